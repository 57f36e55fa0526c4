### Hints, what the table has shown, review, puzzles and a real table.

tile_on = { $tile } por { $number }
a_pass = pasar
a_draw = robar
best_is = Lo mejor: { $choice }.
chances = Las probabilidades
hand_chance = De la mano: { $chance }

## What the table has shown

shown_button = Lo visto
shown_title = Lo que ha mostrado la mesa
holds = { $name }, con { $tiles }, { $facts }.
has_shown_nothing = aún no ha mostrado nada
favours = ha preferido los { $suits }
must_hold = tiene { $tiles }
likely_holds = probablemente tiene { $tiles }
passes_are_believed = Aquí se puede pasar teniendo ficha. Estas cifras dan por ciertos los pases.
hidden_on_average = Bajo cada nombre, cuántas fichas del palo tiene de media.
suit_column = palo
played_column = jugadas
own_column = suyas
stock_column = pozo

## Review

review_the_hand = Repasar
review_the_match = Repasar la partida
review_title = Repaso
all_choices = Todas las decisiones
use_try_again = Use «{ try_again }» para jugar desde aquí.
review_page = Repaso: { $page } de { $pages }
previous_page = Anterior
next_page = Siguiente
try_again = Reintentar
back_to_the_review = Volver al repaso
find_a_better_move = Busque una jugada mejor.
at_move = Jugada { $number }, { $name }: { $choice }.
in_hand_at_move = Mano { $hand }, jugada { $number }, { $name }: { $choice }.
was_best = Es la mejor jugada.
was_good = Vale lo mismo que { $best }, dentro del margen.
lost_of_the_hand = { $grade }: cede un { $loss } (±{ $margin }) de la mano.
lost_of_the_match = { $grade }: cede un { $loss } (±{ $margin }) de la partida.
better_was = Mejor: { $choice }, con { $chance } frente a { $played }.
was_unlucky =
    Mala suerte: tal como estaban las fichas, otra jugada habría ganado, pero no podía saberlo.
was_lucky = Buena suerte: tal como estaban las fichas, su jugada resultó ser la que podía ganar.
had_no_choice = No hubo nada que decidir.
tally = { $name }, { $choices }: { $grades }.
chance_went = Su probabilidad pasó del { $before } al { $after }.
faults_and_luck =
    Los fallos costaron un { $lost }; las fichas y el juego de los demás, un { $luck }.
only_bad_luck = Fue mala suerte, no mal juego.
no_faults = El experto no habría jugado mejor.

## Puzzles

undo_to_try_another = Deshágala para probar otra.

## A real table

plays_on = { part_subject } juega { $tile } por { $number }.
ask_tiles = Sus { $count } fichas
ask_opener = Usted es el jugador { $number }. ¿Quién sale?
name_and_you = { $name } (usted)
ask_end = ¿El { $tile } se jugó por el { $low } o por el { $high }?
ask_drawn = La ficha que robó
ask_left = { $name } se queda con { $tiles }. ¿Cuáles, o cuántos tantos?
tap_your_tiles = Toque sus { $tiles }
who_opens = ¿Quién sale?
tap_your_move = Su turno: toque la ficha que juega
tap_the_move_of = ¿Qué juega { $name }?
tap_what_is_left = { $name } se queda con { $tiles }: ¿cuáles?
done_choosing = Listo ({ $chosen } de { $wanted })
nobody_can_play = Tranque
hand_is_counted = La mano está contada
not_noted = No se anotó: { $why }.
ask_ends = Las dos puntas
ask_counts = Cuántas fichas tiene cada jugador, desde el 1

## Grades and difficulties

grade = { $grade ->
    [best] óptima
    [good] buena
    [inaccuracy] imprecisión
    [mistake] error
    [blunder] error grave
   *[other] {""}
}
part_difficulty = { $difficulty ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
}
puzzle_task =
    Problema ({ part_difficulty }): busque la jugada con más probabilidad de ganar la mano.
