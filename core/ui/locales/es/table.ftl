### The buttons and the captions of the table.

hint = Pista
undo = Deshacer
history_label = Historial
next_hand = Siguiente mano
previous_hand = Mano anterior
following_hand = Mano posterior
step_back = Una jugada atrás
step_on = Una jugada adelante
tile_chosen = { $tile }, elegida
back_to_the_game = Volver al juego
looking_back = Repasando: jugada { $step } de { $steps }
looking_at_the_start = Repasando: antes de la primera jugada
hand_over = Pase la pantalla a { $name }.
reveal = Soy { $name }: ver mis fichas
taken_back = Se deshizo la jugada.
has_learned = La computadora ya aprendió de { $games }.
