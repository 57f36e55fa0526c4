### The help and the messages of the package's commands.

## Boards

placeholder_board = TABLERO
help_board = classic, milton-bradley, o sus archivos
help_size = las casillas, si ningún archivo lo dice
help_start = la casilla de salida, si ningún archivo lo dice
help_overshoot = qué pasa al pasarse de la meta
placeholder_faces = CARAS
board_read = Tablero leído. Escaleras: { $ladders }. Serpientes: { $snakes }. Casillas: { $size }.
ladder_from_to = escalera de { $source } a { $target }
snake_from_to = serpiente de { $source } a { $target }
jump_worth_title = Cambio en los turnos esperados sin cada salto

## Notes file

match_label = partida
earlier_hands_saved = Las manos anteriores al cambio de marcador o de salida están en { $name }.
notes_saved = Grabado. Para repasarlo: sobremesa repasar { $name }

## Positions

the_hand_is_over = La mano terminó.
opening_is_forced = Una partida sale con la ficha mayor. Corrija la salida, o escriba: salida libre

## Real table

ask_rules = ¿Con qué reglas? Puede añadir cambios, como capicua=30:{" "}
rules_help = Escriba el número o el nombre de las reglas, como 2 o dominicano capicua=30.
real_table_help =
    Escriba cada jugada: 3-5, 3-5 por el 3, 3-3+5-5, paso o roba. Si dice de quién
    es, como en 3: 1-5, puede omitir los pases anteriores. En cualquier momento:
      deshacer            retirar la última línea
      lista               numerar las jugadas
      corregir 4 2-5      cambiar una jugada; también borrar 4, e insertar 4 paso
      cambiar 3-4 3-5     corregir una ficha suya, o todas con mano 0-1 0-6 ...
      sale 2              quién sale; también puesto 3, y reglas cuban
      puntos Eva 25       anotar solo los puntos de esta mano
      marcador 80 40      poner el marcador; también nombres Ana, Luis, Eva, Juan
      tranque             nadie puede jugar
      mesa 6-6 1-6 ...    dar la mesa sin el orden de juego
      visto               lo que ha mostrado la mesa
      grabar ARCHIVO      guardar la partida, para repasarla o seguirla
      q                   salir
real_table_welcome =
    Escriba cada jugada según se hace, como 3-5 o paso. Con ? hay ayuda, con q sale.
ask_to_save = ¿Grabar la partida? (s/n):{" "}
ask_file_name = Nombre del archivo [{ $name }]:{" "}
ask_after_the_match = Escriba grabar, deshacer o q
moves_dropped = Estas jugadas ya no cuadran y se quitaron: { $moves }. Con deshacer vuelven.

## Shared

placeholder_field_value = REGLA=VALOR
help_set = cambiar una regla; se puede repetir
help_games = las manos que se juegan (por defecto, 1000)
help_matches = jugar partidas enteras en su lugar
help_budget = las jugadas que puede simular una búsqueda
help_seed = repetir el mismo resultado

## Advise

about_advise =
    La mejor jugada de dominó y por qué, en un juego grabado o en una mesa real.

    Sin ARCHIVO ni --hand, pregunta las reglas y sus fichas, sigue la mesa jugada a
    jugada y lleva el marcador. ARCHIVO es un juego grabado, o notas como las que
    escribiría aquí. Los jugadores se cuentan desde 1, en el orden de juego.

    ejemplo: sobremesa aconsejar --rules partners --opener 3 --moves 6-6 paso \
                 --hand 0-1 0-6 1-2 2-4 3-4 3-6 5-5
placeholder_file = ARCHIVO
help_advise_players = los puestos, si no son los de las reglas
placeholder_tile = FICHA
help_advise_hand = sus fichas, con las que haya robado
help_advise_seat = su puesto (por defecto, el 1; en un juego grabado, el que tiene el turno)
help_advise_opener = quién salió (por defecto, usted)
placeholder_move = JUGADA
help_advise_moves = las de todos, con cada pase
help_advise_lead =
    con qué había que salir: la ficha mayor o cualquiera (por defecto, la mayor en una primera mano, como con 0 0)
placeholder_points = PUNTOS
help_advise_score = de cada lado, para jugar a ganar la partida
help_advise_table = las fichas jugadas, si no se conoce su orden
help_advise_ends = con --table, las dos puntas
help_advise_counts = con --table, cuántas fichas tiene cada jugador
help_advise_follow = seguir después jugada a jugada
help_advise_shown = decir también lo que ha mostrado la mesa
help_advise_odds = mostrar también dónde están las fichas ocultas
player_to_move = Le toca al jugador { $number }.

## Analyze

about_analyze = Cifras exactas de un tablero de serpientes y escaleras.
help_analyze_exact = dar también la media como fracción
help_analyze_json = para programas; lo infinito es null
board_heading = Un tablero de { $size } casillas, con la salida en la { $start }
ladders_label = escaleras
snakes_label = serpientes
expected_turns_exactly = Turnos esperados, exactamente

## Arena

about_arena =
    Un torneo entre jugadores automáticos de dominó. Por parejas, el primero y el
    tercero van juntos, o dos niveles son las dos parejas.

    ejemplo: sobremesa torneo medium easy easy easy --games 10000 --threads 2
placeholder_level = NIVEL

## Board

about_board =
    Escribe un tablero de serpientes y escaleras como página para imprimir, con los
    nombres de sus saltos.

    Los nombres son los del tablero clásico, los de su archivo o los de --name. La
    página es HTML: ábrala en un navegador, e imprímala o guárdela como PDF.

    ejemplo: sobremesa tablero classic --answers --out clase.html
placeholder_text = TEXTO
help_board_title = el título de la página
placeholder_square_name = CASILLA=NOMBRE
help_board_name = dar nombre al salto de una casilla; se puede repetir
help_board_answers = añadir una página con las respuestas exactas, según las reglas
help_board_out = dónde escribirla (por defecto, tablero.html)
exact_answers = Respuestas exactas
ladders_heading = Escaleras
snakes_heading = Serpientes
board_label = tablero
page_written = La página está en { $name }. Ábrala en un navegador para imprimirla.

## League

about_league =
    Una liga entre los jugadores de dominó de una carpeta o de un zip.

    Cada uno es un archivo de Python que define choose(view), o un programa en cualquier lenguaje
    que responde consultas; --template imprime uno para empezar. No entran los archivos cuyo nombre
    empieza por un guion bajo. No quedan aislados: se ejecutan con sus permisos, y pueden hacer
    todo lo que usted puede, así que use solo código de confianza.

    ejemplo: sobremesa liga clase/ --rules partners --bot easy --bot hard
placeholder_folder = CARPETA
help_league_bot = inscribir también este nivel; se puede repetir
placeholder_seconds = SEGUNDOS
help_league_time_limit = para una jugada (por defecto, 2)
help_league_csv = dónde escribir la tabla (por defecto, liga.csv)
it_is_a_folder = es una carpeta
it_is_not_a_py_file = no es un archivo .py. Otros lenguajes pueden necesitar --run
its_name_begins_with = su nombre empieza por { $mark }
not_entered = { $name } no se inscribe: { $why }.
league_label = liga
table_written = La tabla está en { $name }.

## Review

about_review =
    Califica las decisiones de un dominó grabado, con la posición y las razones de
    cada error.

    ARCHIVO es un juego grabado, o las notas de una mesa real. En una terminal,
    puede reintentar cada error. En una mano sin terminar se omiten las
    decisiones de la computadora.
help_review_seat =
    solo este jugador, contando desde 1. Puede mostrar fichas ocultas de la computadora
help_review_hand = de una partida (por defecto, la última terminada, si la hay)
help_review_match = todas las manos de una partida

## Other

help_arena_levels = para cada puesto, el archivo o la orden de un programa, o uno de estos: { $levels }
template_title = Un jugador de dominó. Ponga su nombre al archivo, y mejore `choose`.
template_advice =
    Devuelve una de `view.legal_moves()`, que nunca está vacía.

    view.hand: sus fichas. Cada una tiene `low`, `high`, `pips` e `is_double`.
    view.ends: los dos números abiertos, o None si usted sale.
    view.history, view.movers: las jugadas hasta ahora, y el puesto que hizo cada una.
    view.seat, view.counts, view.unseen: su puesto, cuántas fichas tiene cada puesto, y las
        fichas que no ha visto.
    Cada jugada tiene `tiles`, `pips`, `side` y `kind`.

## Score

about_score =
    Lleva los puntos de un dominó jugado con fichas de verdad.

    Lo anotado se graba en ARCHIVO tras cada línea. Dé ese archivo otra vez para seguir.
help_score_target = los puntos con que se gana; sin --rules, no hay premios
help_score_names = de los lados, o de los jugadores en el orden de juego
help_score_score = los puntos de cada lado, si la partida ya empezó
placeholder_name = NOMBRE
score_rules = Las reglas son { $presets }.
ask_rules_or_target = ¿Con qué reglas, o solo a cuánto? [100]{" "}
ask_names = Los nombres de los lados o de los jugadores, con comas, o Intro:{" "}
score_welcome = Tras cada mano, escriba quién ganó y los tantos: { $name } 25. Con ? hay ayuda.
ask_hand = ¿Quién ganó, y cuánto?{" "}
ask_after_the_pad = Escriba otra para jugar otra partida, o q para salir:{" "}
score_help =
    Escriba un nombre, o sus primeras letras, y después los puntos:
      Ana 25              los tantos; o una suma, 12+7, o las fichas, 6-6 3-4
      Ana 25 capicúa      con premio; también ficha llave y chuchazo
      Luis pase corrido   un premio a media mano; también pase de salida
      Ana domina 23       en Cincos, donde Ana 15 es una jugada; o tranque 23
      empate              nadie ganó
      lista               ver todas las manos
      corregir 3 Ana 52   cambiar una mano; también borrar 3, y deshacer
      marcador 80 40      con cuánto empezó la partida; también número 5
      sale Eva            quién sale en esta mano
      otra                empezar otra partida
      q                   salir
hands_so_far = Las manos hasta ahora
pad_label = puntos
pad_saved = Lo anotado queda en { $name }. Para seguir: sobremesa anotar { $name }
error_not_a_pad = { $file } no es un anotador
error_pad_has_its_rules = { $file } ya tiene sus reglas, sus nombres y su marcador
score_welcome_of_fives = Escriba cada jugada, como { $name } 15, y al final { $name } domina 23, con los tantos.
score_told = Marcador: { $scores }
template_advice_in_fives =
    Devuelve una de `view.legal_moves()`, que nunca está vacía.

    view.hand: sus fichas. Cada una tiene `low`, `high`, `pips` e `is_double`.
    view.ends, view.count: los números abiertos, y lo que suman.
    view.count_after(move), view.points_for(move): lo que sumaría una jugada, y lo que anotaría.
    view.history, view.movers: las jugadas hasta ahora, y el puesto que hizo cada una.
    Cada jugada tiene `tiles`, `pips`, `against` y `kind`.
help_records = escribir cada mano o partida en este archivo, una por línea en JSON
records_written = Las partidas están en { $name }.
