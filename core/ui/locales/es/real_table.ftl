### A real table that is being followed.

plays_on = { part_subject } juega { $tile } por { $number }.
ask_tiles = Sus { $count } fichas
ask_opener = Usted es el jugador { $number }. ¿Quién sale?
name_and_you = { $name } (usted)
ask_end = ¿El { $tile } se jugó por el { $low } o por el { $high }?
ask_drawn = La ficha que robó
ask_left = ¿Con qué se queda { $name }? Escriba los tantos, o { $tiles }.
tap_your_tiles = Toque sus { $tiles }
who_opens = ¿Quién sale?
tap_your_move = Le toca a usted
tap_the_move_of = ¿Qué juega { $name }?
tap_what_is_left = { $count ->
    [one] ¿Qué ficha le queda a { $name }?
   *[other] ¿Qué { $count } fichas le quedan a { $name }?
}
nobody_can_play = Tranque
hand_is_counted = La mano está contada
not_noted = No se anotó: { $why }.
ask_ends = Las dos puntas
ask_counts = Cuántas fichas tiene cada jugador, desde el 1

## Its keys, and corrections

chosen_so_far = { $chosen } de { $wanted }
moves_button = Jugadas
points_button = Puntos
another_tile = Otra ficha
which_tile = ¿Qué ficha se jugó?
correct_it = Corregir
tap_what_is_wrong = Toque una ficha o una jugada para corregirla
which_tile_instead = ¿Qué ficha lleva en vez del { $tile }?
what_was_it = Jugada { $number }: { $told } ¿Qué fue en realidad?
what_came_before = Jugada { $number }: { $told } ¿Qué falta antes?
remove_the_move = Quitar esta jugada
a_move_is_missing = Falta una jugada antes
score_before_the_hand = El marcador antes de esta mano
later_moves_dropped = { $count ->
    [one] Una jugada posterior ya no cuadra, y se quitó. Con Deshacer vuelve.
   *[other] { $count } jugadas posteriores ya no cuadran, y se quitaron. Con Deshacer vuelven.
}
counts_by_its_points = { $has_ended ->
    [yes] Esa cuenta no parece cuadrar con las jugadas, así que solo quedan los puntos. Deshacer las recupera.
   *[other] De esta mano solo quedan los puntos. Deshacer recupera sus jugadas.
}
just_the_total = Solo el total
