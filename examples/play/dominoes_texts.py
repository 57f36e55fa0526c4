"""What the dominoes loop says."""

TEXTS = {
    "welcome": ("DOMINÓ", "DOMINOES"),
    "ask_name": ("¿Cuál es su nombre? ", "What is your name? "),
    "ask_seat_name": (
        "Nombre de quien juega en el puesto {seat}: ",
        "Name of the person in seat {seat}: ",
    ),
    "challenge": ("¡El PatoEquipo reta a {names}!", "The PatoEquipo challenges {names}!"),
    "pairs": ("Juegan {one} contra {other}.", "{one} play against {other}."),
    "file": ("domino", "dominoes"),
    "hand_over": (
        "Turno de {name}. Pulse una tecla para ver sus fichas…",
        "{name} to move. Press a key to see your tiles…",
    ),
    "may_undo": (
        "{name} aún puede deshacer su jugada, con u.",
        "{name} can still undo their move, with u.",
    ),
    # The table.
    "left": ("I", "L"),
    "right": ("D", "R"),
    "counts": ("Fichas de los demás: ", "Tiles held: "),
    "stock": ("pozo {count}", "stock {count}"),
    "your_tiles": (
        "Sus fichas, {name} (* se puede jugar):",
        "Your tiles, {name} (* can be played):",
    ),
    "key_pass": ("(-1) pasar", "(-1) pass"),
    "key_draw": ("(r) robar", "(r) draw"),
    "key_two_doubles": (
        "({key}) tapicú: jugar {tiles} de una vez",
        "({key}) tapicú: play {tiles} at once",
    ),
    "key_others": (
        "(h) pista  (v) visto  (u) deshacer  (?) ayuda  (g) grabar  (q) salir",
        "(h) hint  (v) seen  (u) undo  (?) help  (g) save  (q) quit",
    ),
    "keys_between_hands": ("(g) grabar  (q) salir", "(g) save  (q) quit"),
    "keys_in_a_match": (
        "(p) repasar toda la partida  (g) grabar  (q) salir",
        "(m) review the whole match  (g) save  (q) quit",
    ),
    "help": (
        "Escriba el índice de una ficha, o la ficha (3-5). Si encaja en los dos extremos, puede "
        "añadir el lado, I o D. Con -1 pasa, y con r roba si las reglas tienen pozo.\n"
        "El tapicú (t), si las reglas lo permiten, es jugar de una vez los dobles de los dos "
        "extremos: con un 3 y un 5 a la vista, el 3-3 y el 5-5.\n"
        "Con h pide una pista, con v ve lo que ha mostrado la mesa, con u deshace su última "
        "jugada, con g graba el juego y con q sale.",
        "Type a tile's index, or the tile (3-5). If it fits both ends, you may add the side, L or "
        "R. Type -1 to pass, or r to draw if the rules have a stock.\n"
        "Tapicú (t), where the rules allow it, is playing the doubles of both ends at once: with "
        "a 3 and a 5 showing, the 3-3 and the 5-5.\n"
        "Type h for a hint, v for what the table has shown, u to undo your last move, g to save "
        "the game or q to quit.",
    ),
    "ask_move": ("Su jugada (índice o ficha): ", "Your move (index or tile): "),
    "ask_side": (
        "¿Por qué lado? (I) izquierda, el {left}; (D) derecha, el {right}: ",
        "Which side? (L) left, the {left}; (R) right, the {right}: ",
    ),
    # All Fives.
    "branch": ("Desde la cruz, {tile}:", "From the spinner, {tile}:"),
    "free_branch": (
        "La cruz, {tile}, tiene una cabeza libre.",
        "The spinner, {tile}, has a free end.",
    ),
    "free_branches": (
        "La cruz, {tile}, tiene libres las dos cabezas.",
        "The spinner, {tile}, has two free ends.",
    ),
    "help_in_fives": (
        "Escriba el índice de una ficha, o la ficha (3-5). Si va por varias puntas, nombre la "
        "punta por su ficha, como en 3-5@5-5, o por su número: 3-5 al 5. Con r roba, y con -1 "
        "pasa.\nTras cada ficha se suman las puntas, y un doble cuenta sus dos mitades. Se anota "
        "si la suma es múltiplo de 5 o, en Cincos y treses, también de 3.\n"
        "Con h pide una pista, con v ve lo que ha mostrado la mesa, con u deshace su última "
        "jugada, con g graba el juego y con q sale.",
        "Type a tile's index, or the tile (3-5). If it fits several ends, name the end by its "
        "tile, as in 3-5@5-5, or by its number: 3-5 on 5. Type r to draw, or -1 to pass.\n"
        "After each tile the ends are added up, and a double counts both its halves. A multiple "
        "of 5 scores, and in Fives and Threes so does a multiple of 3.\n"
        "Type h for a hint, v for what the table has shown, u to undo your last move, g to save "
        "the game or q to quit.",
    ),
    "count": ("Puntas: {ends} · Suma: {count}", "Ends: {ends} · Count: {count}"),
    "would_count": ("  {move} suma {count}", "  {move} makes {count}"),
    "would_score": ("  {move} suma {count}: +{points}", "  {move} makes {count}: +{points}"),
    "end": ("({number}) junto al {against}", "({number}) against {against}"),
    "end_and_count": (
        "({number}) junto al {against}, que suma {count}",
        "({number}) against {against}, which makes {count}",
    ),
    "ask_end": ("¿Por qué punta? ", "Which end? "),
    "not_an_end": ("Escriba un número del 1 al {last}.", "Type a number from 1 to {last}."),
    "not_a_move_of_fives": (
        "Escriba un índice del 0 al {last}, una ficha como 3-5, o con su punta, como 3-5@5-5.",
        "Type an index from 0 to {last}, a tile such as 3-5, or one with its end, as 3-5@5-5.",
    ),
    # Why an answer is refused.
    "no_such_index": (
        "No tiene esa ficha: los índices van del 0 al {last}.",
        "There is no such tile: the indices are 0 to {last}.",
    ),
    "not_a_move": (
        "Escriba un índice del 0 al {last}, una ficha como 3-5, o -1 para pasar.",
        "Type an index from 0 to {last}, a tile such as 3-5, or -1 to pass.",
    ),
    "no_tapicu": (
        "Ahora no puede hacer tapicú; con ? verá qué es.",
        "You cannot play tapicú now; type ? to see what it is.",
    ),
    "not_a_side": ("El lado es I (izquierda) o D (derecha).", "The side is L (left) or R (right)."),
    # The end.
    "left_with": (": {tiles} suma {pips}", ": {tiles} adds up to {pips}"),
    "ask_review": ("¿Repasar sus jugadas? (s/n): ", "Review your moves? (y/n): "),
    # Review and puzzles.
    "did_pass": ("pasa", "passes"),
    "did_draw": ("roba", "draws"),
    "tiles_held": ("Sus fichas: {tiles}", "Your tiles: {tiles}"),
    "ask_lesson": (
        "{number} de {count}. (Intro) seguir  (r) reintentar  (q) dejar el repaso: ",
        "{number} of {count}. (Enter) go on  (r) try again  (q) leave the review: ",
    ),
    "more_of_the_hint": ("(h) otra vez, para saber más", "(h) again, for more"),
    "retry": (
        "Busque una jugada mejor y siga desde ahí. Con q vuelve al repaso.",
        "Find a better move, and play on from there. Type q to go back to the review.",
    ),
    "retry_one_move": (
        "Busque una jugada mejor. Con q vuelve al repaso.",
        "Find a better move. Type q to go back to the review.",
    ),
    "puzzle_seed": ("Semilla {seed}. {task}", "Seed {seed}. {task}"),
    "ask_try_again": ("¿Probar otra jugada? (s/n): ", "Try another move? (y/n): "),
    "ask_another": ("¿Otro problema? (s/n): ", "Another puzzle? (y/n): "),
}
