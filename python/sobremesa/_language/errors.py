"""The Spanish of the errors that only this package has. `{}` stands for any text."""

ERRORS = {
    # The command line.
    "argument {}: {}": "argumento {}: {}",
    "invalid choice: {} (choose from {})": "{} no es válido (elija entre {})",
    "invalid int value: {}": "{} no es un número entero",
    "invalid {} value: {}": "valor de tipo {} no válido: {}",
    "unrecognized arguments: {}": "argumentos desconocidos: {}",
    "the following arguments are required: {}": "faltan estos argumentos: {}",
    "one of the arguments {} is required": "hace falta uno de los argumentos {}",
    "expected one argument": "falta su valor",
    "expected at least one argument": "hace falta al menos un valor",
    "not allowed with argument {}": "no se puede usar con el argumento {}",
    "ignored explicit argument {}": "no admite el valor {}",
    "a seed is a whole number from 0 to 2**64 - 1": (
        "una semilla es un número entero de 0 a 2**64 - 1"
    ),
    "a pause is from 0 to 60 seconds": "una pausa dura de 0 a 60 segundos",
    "a save has its own rules, which cannot be set with --load": (
        "un juego grabado tiene sus propias reglas, que no se pueden cambiar con --load"
    ),
    "a save has its own table: give only --seat with it": (
        "un juego grabado tiene su propia mesa: con él, dé solo --seat"
    ),
    "--moves needs --hand": "--moves necesita --hand",
    "--table needs --hand": "--table necesita --hand",
    "{} is not a game of dominoes": "{} no es un juego de dominó",
    "{} has no notes of a real table to go on with": (
        "{} no tiene notas de una mesa real con las que seguir"
    ),
    "the notes stop short of a position. They need: {}": (
        "las notas no llegan a dar una posición. Falta: {}"
    ),
    (
        "a match opens with the highest tile, which this opener cannot have: give another "
        "--opener, or --lead any"
    ): (
        "una partida sale con la ficha mayor, que este jugador no puede tener: dé otro "
        "--opener, o --lead any"
    ),
    "the notes hold no hand to review": "las notas no tienen ninguna mano que repasar",
    "a name is given as SQUARE=NAME, not {}": "un nombre se da como CASILLA=NOMBRE, no {}",
    "no jump leaves square {}": "de la casilla {} no sale ningún salto",
    "the page is HTML, so name it .html and print it from a browser": (
        "la página es HTML: llámela .html e imprímala desde un navegador"
    ),
    # Files.
    "No such file or directory": "no existe ese archivo o esa carpeta",
    "Not a directory": "no es una carpeta",
    "Is a directory": "es una carpeta",
    "Permission denied": "no hay permiso",
    "Operation not permitted": "no hay permiso",
    "Read-only file system": "el disco es de solo lectura",
    "No space left on device": "el disco está lleno",
    "File name too long": "el nombre es demasiado largo",
    "File exists": "el archivo ya existe",
    "Not a regular file": "no es un archivo normal",
    "embedded null byte": "el nombre tiene un carácter nulo",
    "a {} file cannot be written: {}": "no se puede escribir un archivo {}: {}",
    "a save can have at most {} MiB": "un juego grabado puede tener como mucho {} MiB",
    "a hexadecimal digit is missing": "falta una cifra hexadecimal",
    # Board files.
    "a board is read from 1 to {} files": "un tablero se lee de 1 a {} archivos",
    "a board file can have at most {} MiB": "un archivo de tablero puede tener como mucho {} MiB",
    "this is not a text file; from a spreadsheet, save it as CSV": (
        "no es un archivo de texto; desde una hoja de cálculo, guárdelo como CSV"
    ),
    "no jumps found; write one on each line, such as 4,14": (
        "no hay ningún salto; escriba uno por línea, como 4,14"
    ),
    "this is not valid JSON: {}": "no es JSON válido: {}",
    "check its brackets, commas and quotes": "revise corchetes, llaves, comas y comillas",
    "format version {} needs a newer Sobremesa": (
        "la versión de formato {} necesita un Sobremesa más nuevo"
    ),
    "a jump is a pair of squares, not {}": "un salto es un par de casillas, no {}",
    "this is a saved game, not a board": "esto es un juego grabado, no un tablero",
    "write each jump as a pair, not its ends in separate lists": (
        "escriba cada salto como un par, no sus extremos en listas distintas"
    ),
    "unknown key {}: {}": "clave desconocida {}: {}",
    "expected size, start, jumps, ladders or snakes": (
        "se esperaba size, start, jumps, ladders o snakes"
    ),
    "the size is {} here, but {} in {}": "aquí el tamaño es {}, pero es {} en {}",
    "the size in the title is {} here, but {} in {}": "aquí el título dice {}, pero dice {} en {}",
    "the start is {} here, but {} in {}": "aquí la salida es {}, pero es {} en {}",
    "the rows is {} here, but {} in {}": "aquí las filas son {}, pero son {} en {}",
    "the columns is {} here, but {} in {}": "aquí las columnas son {}, pero son {} en {}",
    "the {} argument": "el argumento {}",
    "the board": "el tablero",
    "the {} in {} is no part of a jump or a setting; {}": (
        "el {} de {} no es parte de un salto ni de un ajuste; {}"
    ),
    "write a jump as 4,14, name any further columns in a header, and put # before a note": (
        "escriba un salto como 4,14, nombre las demás columnas en una cabecera y ponga # "
        "delante de una nota"
    ),
    "the jump from {} to {} is off the board": "el salto de {} a {} se sale del tablero",
    (
        "the jump from {} to {} is off the board, whose squares are 1 to {}; if tokens start on "
        'square 0, say so, as in a line "start 0"'
    ): (
        "el salto de {} a {} se sale del tablero, cuyas casillas van de 1 a {}; si las fichas "
        'salen de la casilla 0, dígalo, como en una línea "salida 0"'
    ),
    (
        "the jump from {} to {} is off the board, whose squares are 1 to {}; for a larger "
        'board, give its size, as in a line "size 120"'
    ): (
        "el salto de {} a {} se sale del tablero, cuyas casillas van de 1 a {}; si es "
        'mayor, dé su tamaño, como en una línea "tamaño 120"'
    ),
    "the snake from {} to {} climbs": "la serpiente de {} a {} sube",
    "the ladder from {} to {} goes down": "la escalera de {} a {} baja",
    "two jumps leave square {}: to {} here, and to {} in {}": (
        "dos saltos salen de la casilla {}: aquí a la {}, y a la {} en {}"
    ),
    "a file can have at most {} numbers": "un archivo puede tener como mucho {} números",
    "write numbers in plain digits": "escriba los números con cifras corrientes",
    "a square is missing": "falta una casilla",
    "{} is not the number of a square": "{} no es el número de una casilla",
    "{} could be the board's size: {}": "{} podría ser el tamaño del tablero: {}",
    'write "size {}" if it is, or put # before the line': (
        'si lo es, escriba "tamaño {}"; si no, ponga # delante de la línea'
    ),
    "write each jump in a row, not in a column": (
        "escriba cada salto en una fila, no en una columna"
    ),
    "a line can have at most {} characters": "una línea puede tener como mucho {} caracteres",
    "this is a date; a spreadsheet may have made it of a jump": (
        "esto es una fecha; puede que una hoja de cálculo haya convertido así un salto"
    ),
    "write where the jump ends, not how far it goes": (
        "escriba dónde termina el salto, no cuánto recorre"
    ),
    "it is not clear whether these steps go forward or back": (
        "no está claro si estos pasos van hacia delante o hacia atrás"
    ),
    "a quotation mark is not closed": "hay unas comillas sin cerrar",
    "write the arrow from left to right, as in 17 -> 7": (
        "escriba la flecha de izquierda a derecha, como en 17 -> 7"
    ),
    "it is not clear which columns are the two ends of a jump": (
        "no está claro qué columnas son los dos extremos de un salto"
    ),
    "games on this board are too long: the chances had not settled after {} turns": (
        "las partidas en este tablero son demasiado largas: las probabilidades no se "
        "habían asentado tras {} turnos"
    ),
    # Tournaments.
    "these rules need {} players, or 2 for the two pairs": (
        "estas reglas necesitan {} jugadores, o 2 para las dos parejas"
    ),
    "{} has no Python file: --template prints one": (
        "{} no tiene ningún archivo de Python: --template imprime uno"
    ),
    "a league needs two players: add a file, or --bot easy": (
        "una liga necesita dos jugadores: añada un archivo, o --bot easy"
    ),
    "a league needs from 2 to {} players, not {}": "una liga necesita de 2 a {} jugadores, no {}",
    "a league can have at most {} games in all": (
        "una liga puede tener como mucho {} juegos en total"
    ),
    "two players would both be shown as {}": "dos jugadores aparecerían como {}",
    "time_limit must be above 0 and at most {} seconds": (
        "time_limit debe ser mayor que 0 y como mucho {} segundos"
    ),
    "the table is CSV, so name it .csv": "la tabla es CSV, así que llámela .csv",
    "the file has no function choose(view)": "el archivo no tiene una función choose(view)",
    "the file did not finish loading in {} s": "el archivo no terminó de cargarse en {} s",
    "the league could not start a process: {}": "la liga no pudo iniciar un proceso: {}",
    "Too many open files": "hay demasiados archivos abiertos",
    "Python did not start": "Python no arrancó",
    "this is not a text file": "no es un archivo de texto",
    "its process ended": "su proceso terminó",
    "no answer in {} s": "no respondió en {} s",
}
