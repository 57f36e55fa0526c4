"""What the snakes and ladders loop says."""

TEXTS = {
    "title": (
        "SERPIENTES Y ESCALERAS: «La escalera a la salvación»",
        "SNAKES AND LADDERS: «The ladder to salvation»",
    ),
    "menu": (
        "(1) Nuevo Juego\n(2) Recuperar Juego\n(3) Acerca de…\n(4) Salir",
        "(1) New Game\n(2) Resume Game\n(3) About…\n(4) Quit",
    ),
    "about": (
        "\nAutores: el proyecto Sobremesa\nFecha: diciembre de 2026\nVersión: {version}\n\n"
        "Cómo se juega: lance el dado (L) y avance; gana quien llegue a la última casilla con el "
        "número exacto. Las escaleras suben y las serpientes bajan: la casilla dice adónde. Un "
        "seis da otro lanzamiento, pero el tercero seguido devuelve la ficha a la salida, y solo "
        "otro seis la libera. También puede ceder el turno (C), avanzar las casillas que quiera "
        "(P) o anotar un dado de verdad (L 4).\n",
        "\nAuthors: the Sobremesa project\nDate: December 2026\nVersion: {version}\n\n"
        "How to play: throw the die (L) and advance; the first to reach the last square with the "
        "exact number wins. Ladders lead up and snakes down: the square says where. A six earns "
        "another throw, but the third in a row sends the token back to the start, and only "
        "another six frees it. You may also end your turn (C), advance as far as you choose (P) "
        "or enter the throw of a real die (L 4).\n",
    ),
    "board_read": (
        "Tablero leído. Escaleras: {ladders}. Serpientes: {snakes}. Casillas: {size}.",
        "Board read. Ladders: {ladders}. Snakes: {snakes}. Squares: {size}.",
    ),
    "other_rules": (
        "Esas son las reglas clásicas. Hoy cambian en: {changes}.\n",
        "Those are the classic rules. Today's differ in: {changes}.\n",
    ),
    "virtues": ("Las escaleras son virtudes: {names}.", "The ladders are virtues: {names}."),
    "vices": ("Las serpientes son vicios: {names}.", "The snakes are vices: {names}."),
    "file": ("serpientes", "snakes"),
    "no_saves": ("No hay juegos grabados en {folder}", "There are no saved games in {folder}"),
    "ask_save": (
        "Número o nombre del archivo (Intro para volver): ",
        "Number or file name (Enter to go back): ",
    ),
    "keys": (
        "(L) Lanzar Dados  (C) Ceder el Turno  (P) Avance Personalizado\n"
        "(G) Grabar juego  (H) Pista  (?) Ayuda  (Q) Salir al menú",
        "(L) Throw  (C) End the turn  (P) Custom advance\n"
        "(G) Save game  (H) Hint  (?) Help  (Q) Quit to the menu",
    ),
    "help": (
        "L lanza el dado, y L 4 anota un dado de verdad (L 3+4, si son dos). C cede el turno. P "
        "avanza las casillas que usted diga. H da una pista, U deshace la jugada, G graba el "
        "juego y Q sale al menú.",
        "L throws the die, and L 4 enters the throw of a real one (L 3+4 for two). C ends your "
        "turn. P advances as far as you say. H gives a hint, U undoes the move, G saves the game "
        "and Q quits to the menu.",
    ),
    "legend": (
        "{up} sube a  {top} fin de escalera  {down} baja a  {tail} cola de serpiente",
        "{up} climbs to  {top} top of a ladder  {down} slides to  {tail} tail of a snake",
    ),
    "ask_move": ("Turno de {name}: ", "{name} to move: "),
    "ask_advance": ("¿Cuántas casillas? ", "How many squares? "),
    "unknown_key": (
        "Escriba L, C, P, G, H o Q; o L 4 para un dado de verdad, y L 3+4 para dos.",
        "Type L, C, P, G, H or Q; or L 4 for a real die, and L 3+4 for two.",
    ),
    # Where a token stands.
    "at_start": ("aún no ha salido", "has not left the start"),
    "needs_a_six": ("aún no ha salido; necesita un seis", "has not left the start; needs a six"),
    "needs_a_double": (
        "aún no ha salido; necesita un doble",
        "has not left the start; needs a double",
    ),
    "under_way": ("ya salió, casilla {square}", "has left the start, on square {square}"),
    "to_move": ("  < su turno", "  < to move"),
    "won": ("¡Ganó {name}!", "{name} wins!"),
    "throws": ("Lanzamientos de {name}: {throws}", "Throws by {name}: {throws}"),
}
