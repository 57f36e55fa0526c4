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
        "(L) Throw the die  (C) End the turn  (P) Custom advance\n"
        "(G) Save game  (H) Hint  (?) Help  (Q) Quit to the menu",
    ),
    "help": (
        "L lanza el dado, y L 4 anota un dado de verdad. C cede el turno. P avanza las casillas "
        "que usted diga. H da una pista, G graba el juego y Q sale al menú.",
        "L throws the die, and L 4 enters the throw of a real one. C ends your turn. P advances "
        "as far as you say. H gives a hint, G saves the game and Q quits to the menu.",
    ),
    "legend": (
        "{up} sube a  {top} fin de escalera  {down} baja a  {tail} cola de serpiente",
        "{up} climbs to  {top} top of a ladder  {down} slides to  {tail} tail of a snake",
    ),
    "ask_move": ("Turno de {name}: ", "{name} to move: "),
    "ask_advance": ("¿Cuántas casillas? ", "How many squares? "),
    "unknown_key": (
        "Escriba L, C, P, G, H o Q; o L y un número para un dado de verdad.",
        "Type L, C, P, G, H or Q; or L and a number for a real die.",
    ),
    "hint_roll": ("Pista: lance el dado.", "Hint: throw the die."),
    "hint_pass": (
        "Pista: ceda el turno, no arriesgue el tercer seis.",
        "Hint: end the turn rather than risk a third six.",
    ),
    "hint_chance": ("Probabilidad de ganar: {chance:.0%}.", "Chance of winning: {chance:.0%}."),
    # Where a token stands.
    "at_start": ("aún no ha salido", "has not left the start"),
    "needs_a_six": ("aún no ha salido; necesita un seis", "has not left the start; needs a six"),
    "under_way": ("ya salió, casilla {square}", "has left the start, on square {square}"),
    "to_move": ("  < su turno", "  < to move"),
    # What a move did, after the player's name.
    "advanced": (
        "avanza {number}, a la casilla {square}.",
        "advances {number}, to square {square}.",
    ),
    "bounced": (
        "saca {number} y rebota a la casilla {square}.",
        "throws {number} and bounces to square {square}.",
    ),
    "moved": (
        "saca {number} y va a la casilla {square}.",
        "throws {number} and goes to square {square}.",
    ),
    "overshot": (
        "saca {number} y se pasa: necesita {left} y sigue en la casilla {square}.",
        "throws {number}, too many: needs {left} and stays on square {square}.",
    ),
    "passed": ("cede el turno.", "ends the turn."),
    "still_locked": ("saca {number} y sigue sin salir.", "throws {number} and stays locked."),
    "third_six": (
        "saca el tercer {number} seguido y vuelve a la salida.",
        "throws a third {number} in a row and goes back to the start.",
    ),
    "unlocked": (
        "saca {number} y sale a la casilla {square}.",
        "throws {number} and gets out, to square {square}.",
    ),
    "ladder": (
        "¡La escalera{title} sube a la {square}!",
        "The ladder{title} leads up to {square}!",
    ),
    "snake": (
        "¡La serpiente{title} baja a la {square}!",
        "The snake{title} leads down to {square}!",
    ),
    "again": ("Lanza otra vez.", "Throws again."),
    "won": ("¡Ganó {name}!", "{name} wins!"),
    "throws": ("Lanzamientos de {name}: {throws}", "Throws by {name}: {throws}"),
    # Why a move is refused.
    "no_such_face": ("El dado va del 1 al {detail}.", "The die shows 1 to {detail}."),
    "past_finish": (
        "Así pasaría la meta, que está a {detail}.",
        "That would pass the finish, which is {detail} away.",
    ),
    "too_few": ("Hay que avanzar al menos 1 casilla.", "An advance is of at least 1 square."),
    "locked": ("Esa ficha solo sale con un seis.", "That token moves only on a six."),
    # The classic board's virtues and vices, by the square that they leave.
    "jump_4": ("Fe", "Faith"),
    "jump_9": ("Esperanza", "Hope"),
    "jump_20": ("Humildad", "Humility"),
    "jump_28": ("Caridad", "Charity"),
    "jump_40": ("Paciencia", "Patience"),
    "jump_51": ("Templanza", "Temperance"),
    "jump_63": ("Generosidad", "Generosity"),
    "jump_71": ("Diligencia", "Diligence"),
    "jump_17": ("Pereza", "Sloth"),
    "jump_54": ("Gula", "Gluttony"),
    "jump_62": ("Envidia", "Envy"),
    "jump_64": ("Mentira", "Deceit"),
    "jump_87": ("Soberbia", "Pride"),
    "jump_93": ("Ira", "Wrath"),
    "jump_95": ("Avaricia", "Greed"),
    "jump_99": ("Vanidad", "Vanity"),
}
