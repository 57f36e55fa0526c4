### Hints, what the table has shown, review and puzzles.

tile_on = { $tile } por { $number }
a_pass = pasar
a_draw = robar
best_is = Lo mejor es { $choice }.
hand_chance = Probabilidad de ganar la mano: { $chance }

## What the table has shown

shown_button = Lo visto
shown_title = Lo que se ha visto en la mesa
holds = { $name }, con { $tiles }, { $facts }.
has_shown_nothing = todavía no ha dejado ver nada
favours = viene jugando a { $suits }
must_hold = lleva { $tiles }
likely_holds = lo más seguro es que lleve { $tiles }
passes_are_believed = Aquí se puede pasar llevando ficha. Estas cifras suponen que nadie lo hizo.
hidden_on_average = Bajo cada nombre, cuántas fichas de ese palo suele llevar.
suit_column = palo
played_column = jugadas
own_column = suyas
stock_column = pozo

## Review

review_the_hand = Repasar
review_the_match = Repasar la partida
review_title = Repaso
use_try_again = Use «{ try_again }» para jugar desde aquí.
review_page = Repaso: { $page } de { $pages }
previous_page = Anterior
next_page = Siguiente
try_again = Reintentar
back_to_the_review = Volver al repaso
find_a_better_move = Busque una jugada mejor.
at_move = Jugada { $number }, { $name }: { $choice }.
in_hand_at_move = Mano { $hand }, jugada { $number }, { $name }: { $choice }.
was_best = Bien jugado
was_good = Tan buena como { $best }
was_unlucky = Mala suerte: jugó bien, pero tal como estaban las fichas ganaba otra.
was_lucky = Tuvo suerte: tal como estaban las fichas, la suya era la que podía ganar.
had_no_choice = No tuvo nada que decidir.
no_choice_to_review = No hay ninguna decisión que repasar.
tally = { $name }, { $choices }: { $grades }.
chance_went = De principio a fin, pasó de un { $before } de ganar a un { $after }.
chance_went_in_finished_hands =
    En las manos terminadas, pasó de un { $before } de ganar a un { $after }.
no_faults = El experto no lo habría hecho mejor.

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
puzzle_task = Problema ({ part_difficulty }): busque la mejor jugada.

## Hints and verdicts

the_tile = el { $tile }
more = Más
best_since = Lo mejor es { $choice }: { $reason }.
best_since_other = Lo mejor es { $choice }, porque { $other } { $does }.
either_will_do = Da lo mismo { $choice } que { $other }.
has_to_pass = No lleva: le toca pasar.
has_to_draw = No lleva: le toca robar.
margin_is = Margen de error: ±{ $margin }.
fault_since = { $grade }: { $choice } { $does }. Era mejor { $better }.
better_since = { $grade }: era mejor { $better }, que { $does }.
fault_since_nothing = { $grade }: era mejor { $better }.
move_does = { $choice } { $does }.
chances_compared =
    Con { $better } gana{ part_prize } el { $chance } de las veces; con { $choice }, el { $worse }.
only_the_tiles = Fue cosa de las fichas, no de su juego.
in_spite_of_faults = Sin sus fallos le habría ido todavía mejor.
mostly_faults = Fue sobre todo por sus fallos.
mostly_the_tiles = Fue sobre todo por las fichas y por cómo jugaron los demás.

## Puzzles

not_that_one = Esa no
solved = ¡Resuelto!
the_answer = La solución
see_the_answer = Ver la solución
play_it_out = Seguir jugando
keep_trying = Seguir pensando
hint_is_a_miss = La pista da la solución, así que el problema contaría como fallado.
only_one_fits = Solo le va { $choice }.
on_either_end = Juegue el { $tile }, por cualquier punta.
not_that_move = Esa no, porque { $does }.
