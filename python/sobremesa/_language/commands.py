"""The Spanish of the commands' help and messages. A description is under its command's name."""

COMMANDS = {
    "sobremesa advise": (
        "La mejor jugada de dominó y por qué, en un juego grabado o en una mesa real.\n\n"
        "Sin ARCHIVO ni --hand, pregunta las reglas y sus fichas, sigue la mesa jugada a\n"
        "jugada y lleva el marcador. ARCHIVO es un juego grabado, o notas como las que\n"
        "escribiría aquí. Los jugadores se cuentan desde 1, en el orden de juego.\n\n"
        "ejemplo: sobremesa aconsejar --rules partners --opener 3 --moves 6-6 paso \\\n"
        "             --hand 0-1 0-6 1-2 2-4 3-4 3-6 5-5"
    ),
    "sobremesa analyze": "Cifras exactas de un tablero de serpientes y escaleras.",
    "sobremesa arena": (
        "Un torneo entre jugadores automáticos de dominó. Por parejas, el primero y el\n"
        "tercero van juntos, o dos niveles son las dos parejas.\n\n"
        "ejemplo: sobremesa torneo medium easy easy easy --games 10000 --threads 2"
    ),
    "sobremesa board": (
        "Escribe un tablero de serpientes y escaleras como página para imprimir, con los\n"
        "nombres de sus saltos.\n\n"
        "Los nombres son los del tablero clásico, los de su archivo o los de --name. La\n"
        "página es HTML: ábrala en un navegador, e imprímala o guárdela como PDF.\n\n"
        "ejemplo: sobremesa tablero classic --answers --out clase.html"
    ),
    "sobremesa league": (
        "Una liga entre los jugadores de dominó de una carpeta, uno por archivo de Python.\n\n"
        "Cada archivo define choose(view); --template imprime uno para empezar. No entran\n"
        "los archivos cuyo nombre empieza por un guion bajo. Los archivos se ejecutan con\n"
        "sus permisos, y pueden hacer todo lo que usted puede: use solo código de confianza.\n\n"
        "ejemplo: sobremesa liga clase/ --rules partners --bot easy --bot hard"
    ),
    "sobremesa review": (
        "Califica las decisiones de un dominó grabado, con la posición y las razones de\n"
        "cada error.\n\n"
        "ARCHIVO es un juego grabado, o las notas de una mesa real. En una terminal, puede\n"
        "reintentar cada error."
    ),
    # Options.
    "TILE": "FICHA",
    "MOVE": "JUGADA",
    "LEVEL": "NIVEL",
    "TEXT": "TEXTO",
    "SQUARE=NAME": "CASILLA=NOMBRE",
    "change one field of the rules; it can be repeated": "cambiar una regla; se puede repetir",
    "hands to play (default: 1000)": "las manos que se juegan (por defecto, 1000)",
    "whole matches to play instead": "jugar partidas enteras en su lugar",
    "moves that a search may simulate": "las jugadas que puede simular una búsqueda",
    "repeat the same result": "repetir el mismo resultado",
    "your tiles, with any that you drew": "sus fichas, con las que haya robado",
    "your seat (default: 1; in a save, the one to move)": (
        "su puesto (por defecto, el 1; en un juego grabado, el que tiene el turno)"
    ),
    "who moved first (default: you)": "quién salió (por defecto, usted)",
    "everyone's, with each pass": "las de todos, con cada pase",
    "what the opener had to play (default: highest in a first hand, as at 0 0)": (
        "con qué había que salir: la ficha mayor o cualquiera (por defecto, la mayor en "
        "una primera mano, como con 0 0)"
    ),
    "of each side, to play for the match": "de cada lado, para jugar a ganar la partida",
    "the tiles played, if their order is not known": "las fichas jugadas, si no se conoce su orden",
    "with --table, the two open numbers": "con --table, las dos puntas",
    "with --table, how many tiles each player holds": (
        "con --table, cuántas fichas tiene cada jugador"
    ),
    "then go on at the prompt": "seguir después jugada a jugada",
    "also say what the table has shown": "decir también lo que ha mostrado la mesa",
    "also show where the unseen tiles are": "mostrar también dónde están las fichas ocultas",
    "only this player, counting from 1": "solo este jugador, contando desde 1",
    "of a match (default: the last one finished)": (
        "de una partida (por defecto, la última terminada)"
    ),
    "every hand of a match": "todas las manos de una partida",
    "also give the mean as a fraction": "dar también la media como fracción",
    "for programs; what is infinite is null": "para programas; lo infinito es null",
    "for each seat, one of: random, easy, casual, medium, hard, veteran, expert": (
        "para cada puesto, uno de estos: random, easy, casual, medium, hard, veteran, expert"
    ),
    "print a file to start from": "imprimir un archivo para empezar",
    "also enter this level; it can be repeated": "inscribir también este nivel; se puede repetir",
    "for a move (default: 2)": "para una jugada (por defecto, 2)",
    "where to write the table (default: league.csv)": (
        "dónde escribir la tabla (por defecto, liga.csv)"
    ),
    "the page's heading": "el título de la página",
    "name the jump from a square; it can be repeated": (
        "dar nombre al salto de una casilla; se puede repetir"
    ),
    "add a page with the exact answers, under the rules": (
        "añadir una página con las respuestas exactas, según las reglas"
    ),
    "where to write it (default: board.html)": "dónde escribirla (por defecto, tablero.html)",
    "FOLDER": "CARPETA",
    "FILE": "ARCHIVO",
    "SECONDS": "SEGUNDOS",
    "FIELD=VALUE": "REGLA=VALOR",
    "FACES": "CARAS",
    "NAME": "NOMBRE",
    "POINTS": "PUNTOS",
    "BOARD": "TABLERO",
    "classic, milton-bradley, or its files": "classic, milton-bradley, o sus archivos",
    "the squares, if no file says": "las casillas, si ningún archivo lo dice",
    "where tokens begin, if no file says": "la casilla de salida, si ningún archivo lo dice",
    "a throw past the finish": "qué pasa al pasarse de la meta",
    "seats, if not the rules' own number": "los puestos, si no son los de las reglas",
    # Boards.
    "board": "tablero",
    "A board of {size} squares, starting on {start}": (
        "Un tablero de {size} casillas, con la salida en la {start}"
    ),
    "Board read. Ladders: {ladders}. Snakes: {snakes}. Squares: {size}.": (
        "Tablero leído. Escaleras: {ladders}. Serpientes: {snakes}. Casillas: {size}."
    ),
    "ladders": "escaleras",
    "snakes": "serpientes",
    "Ladders": "Escaleras",
    "Snakes": "Serpientes",
    "Snakes and ladders": "Serpientes y escaleras",
    "ladder {source} to {target}": "escalera de {source} a {target}",
    "snake {source} to {target}": "serpiente de {source} a {target}",
    "Change in expected turns without each jump": "Cambio en los turnos esperados sin cada salto",
    "Expected turns, exactly": "Turnos esperados, exactamente",
    "Exact answers": "Respuestas exactas",
    "The page is in {name}. Open it in a browser to print it.": (
        "La página está en {name}. Ábrala en un navegador para imprimirla."
    ),
    # Dominoes.
    "league": "liga",
    "match": "partida",
    "{name} is not entered: {why}.": "{name} no se inscribe: {why}.",
    "it is a folder": "es una carpeta",
    "it is not a .py file": "no es un archivo .py",
    "its name begins with {mark}": "su nombre empieza por {mark}",
    "The table is in {name}.": "La tabla está en {name}.",
    "Nobody has had a choice to make.": "Nadie ha tenido nada que decidir.",
    "The hand is over.": "La mano terminó.",
    "Player {number} is to move.": "Le toca al jugador {number}.",
    "Which rules? You may add changes, such as capicua=30: ": (
        "¿Con qué reglas? Puede añadir cambios, como capicua=30: "
    ),
    "Type each move as it is made, such as 3-5 or pass. Type ? for help, q to quit.": (
        "Escriba cada jugada según se hace, como 3-5 o paso. Con ? hay ayuda, con q sale."
    ),
    (
        "Type each move as it is made: 3-5, 3-5 on 3, 3-3+5-5, pass or draw. With its\n"
        "player, as in 3: 1-5, you may leave out the passes before it. At any time:\n"
        "  undo                take back the last line\n"
        "  list                number the moves\n"
        "  fix 4 2-5           replace a move; also delete 4, and insert 4 pass\n"
        "  hand 0-1 0-6 ...    correct your tiles; also opener 2, seat 3, rules cuban\n"
        "  score 80 40         set the score; also names Ana, Luis, Eva, Juan\n"
        "  blocked             nobody can play\n"
        "  table 6-6 1-6 ...   give the table without the order of play\n"
        "  seen                what the table has shown\n"
        "  save FILE           keep the match, to review or to go on with\n"
        "  q                   quit"
    ): (
        "Escriba cada jugada: 3-5, 3-5 por el 3, 3-3+5-5, paso o roba. Si dice de quién\n"
        "es, como en 3: 1-5, puede omitir los pases anteriores. En cualquier momento:\n"
        "  deshacer            retirar la última línea\n"
        "  lista               numerar las jugadas\n"
        "  corregir 4 2-5      cambiar una jugada; también borrar 4, e insertar 4 paso\n"
        "  mano 0-1 0-6 ...    sus fichas; también sale 2, puesto 3 y reglas cuban\n"
        "  marcador 80 40      poner el marcador; también nombres Ana, Luis, Eva, Juan\n"
        "  tranque             nadie puede jugar\n"
        "  mesa 6-6 1-6 ...    dar la mesa sin el orden de juego\n"
        "  visto               lo que ha mostrado la mesa\n"
        "  grabar ARCHIVO      guardar la partida, para repasarla o seguirla\n"
        "  q                   salir"
    ),
    "Type the number or the name of the rules, as in 2 or dominican capicua=30.": (
        "Escriba el número o el nombre de las reglas, como 2 o dominicano capicua=30."
    ),
    "A match opens with the highest tile. Correct the opening, or write: lead any": (
        "Una partida sale con la ficha mayor. Corrija la salida, o escriba: salida libre"
    ),
    "Type save, undo or q": "Escriba grabar, deshacer o q",
    "These moves no longer fit, and were dropped: {moves}. Undo brings them back.": (
        "Estas jugadas ya no cuadran y se quitaron: {moves}. Con deshacer vuelven."
    ),
    "Save the match? (y/n): ": "¿Grabar la partida? (s/n): ",
    "File name [{name}]: ": "Nombre del archivo [{name}]: ",
    "The hands before the score or the opener was changed are in {name}.": (
        "Las manos anteriores al cambio de marcador o de salida están en {name}."
    ),
    "Saved. To go over it: sobremesa review {name}": (
        "Grabado. Para repasarlo: sobremesa repasar {name}"
    ),
    # Progress.
    "thinking": "pensando",
    "playing": "jugando",
    "analysing": "analizando",
    "sampling": "muestreando",
    "simulating": "simulando",
    "solving": "resolviendo",
    "training": "entrenando",
    "weighing jumps": "valorando los saltos",
}
