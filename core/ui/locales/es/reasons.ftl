### The reasons for a move. Each is what the move does, without its subject.

part_who = { $role ->
    [only_rival] su rival
    [next] el siguiente jugador
    [partner] su pareja
    [opposite] el jugador de enfrente
   *[previous] el jugador anterior
}
part_to_who = { $role ->
    [only_rival] a su rival
    [next] al siguiente jugador
    [partner] a su pareja
    [opposite] al jugador de enfrente
   *[previous] al jugador anterior
}
part_of_who = { $role ->
    [only_rival] de su rival
    [next] del siguiente jugador
    [partner] de su pareja
    [opposite] del jugador de enfrente
   *[previous] del jugador anterior
}
end = { $number ->
    [0] el blanco
   *[other] el { $number }
}
suit = { $number ->
    [0] blancos
    [1] unos
    [2] doses
    [3] treses
    [4] cuatros
    [5] cincos
    [6] seises
    [7] sietes
    [8] ochos
    [9] nueves
   *[other] {""}
}
reason_for = { $does }
reason_against = es mejor que { $other }, que { $does }
in_nearly_every_deal = en casi todos los repartos
in_hardly_any_deal = en casi ningún reparto
in_one_deal = en 1 de cada 10 repartos
in_some_deals = en { $tenths } de cada 10 repartos
to_pass = pasar
to_draw = robar
has_passed_on = ya pasó a { $suits }
has_drawn_on = ya tuvo que robar a { $suits }
unless_bluffing = { $claim }, salvo que fuera un farol

## What speaks for a move

only_move = es la única jugada
equal_to = vale lo mismo que { $other }, dentro del margen
unexplained =
    resulta mejor que { $other } al jugar la mano hasta el final, aunque ninguna regla sencilla lo explica
goes_out = gana la mano de inmediato
two_tiles = coloca dos fichas en un solo turno
blocks = tranca el juego, y usted gana el conteo { $odds }
likely_block = probablemente tranca el juego, y entonces usted gana el conteo { $odds }
makes_all_pass = deja sin jugada a todos los demás: los { $suits } que quedan son todos suyos
forces_pass = hace { $must } { part_to_who }, que { $has_failed }
likely_pass = hace { $must } { part_to_who } { $odds }
stops_going_out = impide jugar { part_to_who }, que tiene una sola ficha, { $odds }
leaves_void = deja abierto { $number }, y { part_who } { $has_failed }
covers_void = tapa { $number }, y { part_who } { $has_failed }
leaves_suit = deja abiertos los { $suits }, el palo { part_of_who }
leaves_partners_suit = deja abiertos los { $suits } de su pareja
covers_suit = tapa { $number }, el palo { part_of_who }
covers_partners_suit = tapa { $number }, el palo de su pareja
own_suit = deja abiertos los { $suits }, y usted tiene { $held } de los { $left } que quedan
squares_to = cuadra a { $suits }, y usted tiene { $held } de los { $left } que quedan
keeps_last_of_suit =
    deja { $number } para su { $tile }: nadie más tiene { $suits }, así que esa punta es suya
keeps_only_of_suit = conserva el { $tile }, sin el cual se quedaría sin { $suits }
saves_double =
    suelta el { $tile }, un doble que podría quedar ahorcado, con solo { $others } de su palo por salir
sheds_double = suelta el { $tile } mientras puede: un doble es lo más difícil de colocar
opens_for_double = deja abierto { $number } para su { $tile }
kills_double = ahorca el { $tile }, que tiene un rival { $odds }
sets_up_capicua = prepara la capicúa: su última ficha, el { $tile }, encaja en las dos puntas
sets_up_chuchazo = guarda el 0-0 para terminar con chuchazo
sheds_pips = suelta { $count } tantos más que { $other }
few_fit =
    da menos juego a los demás: las puntas admiten { $few } de las fichas ocultas, frente a { $many } con { $other }
for_the_score =
    juega al marcador: no gana la mano más veces que { $other }, pero rinde { $points } más de media

## What speaks against one

wastes_turn = pierde un turno
bad_block = puede trancar el juego, y usted ganaría el conteo { $odds }
lets_play = deja jugar { part_to_who } { $odds }
lets_go_out = deja que { part_who } se quede sin fichas { $odds }
covers_own_suit = tapa { $number }, su propio palo: tenía { $held } de los { $left } que quedaban
opens_weak_suit = abre los { $suits }, de los que no le queda ninguno y hay { $hidden } ocultos
spends_last_of_suit = gasta el { $tile }, el último de los { $suits }, que le reservaba una punta
spends_only_of_suit = le deja sin { $suits }
keeps_double = le deja con el doble { $tile } sin colocar
kills_own_double = ahorca su propio { $tile }, y así no podrá terminar
