"""The Spanish of the loops' `--help`."""

HELP = {
    "sobremesa": (
        "Tres juegos de mesa. Sin una orden, muestra un menú.\n\n"
        "órdenes (cada una tiene su --help):\n"
        "  palitos, sticks      jugar a los palitos\n"
        "  serpientes, snakes   jugar a serpientes y escaleras\n"
        "  domino, dominoes     jugar al dominó\n"
        "  problema, puzzle     buscar la mejor jugada de dominó\n"
        "  aconsejar, advise    la mejor jugada, en un archivo o en una mesa real\n"
        "  repasar, review      lo que costó cada jugada de un dominó grabado, y por qué\n"
        "  analizar, analyze    cifras exactas de un tablero de serpientes y escaleras\n"
        "  tablero, board       un tablero como página para imprimir\n"
        "  torneo, arena        un torneo entre jugadores automáticos de dominó\n"
        "  liga, league         una liga entre los jugadores de dominó de una carpeta"
    ),
    "sobremesa sticks": (
        "Palitos: se retiran de 1 a 3 por turno. Pierde quien retira el último.\n\n"
        "En cualquier pregunta, escriba g para grabar, q para salir o ? para la ayuda."
    ),
    "sobremesa snakes": "Serpientes y escaleras: «La escalera a la salvación».",
    "sobremesa dominoes": "Dominó: le reta el PatoEquipo, tres jugadores de la computadora.",
    "sobremesa puzzle": "Problemas de dominó: busque la mejor jugada con lo que sabe su puesto.",
    "repeat the same dice, deals and bots": "repetir los mismos dados, repartos y jugadas",
    "where saves go (default: here)": "dónde se graba (por defecto, aquí)",
    "between the computer's moves (default: 0.6)": (
        "entre las jugadas de la computadora (por defecto, 0.6)"
    ),
    "resume a saved game": "continuar un juego grabado",
    "change one rule, as in max_take=4; it can be repeated": (
        "cambiar una regla, como en max_take=4; se puede repetir"
    ),
    "change one rule, as in start_locked=yes; it can be repeated": (
        "cambiar una regla, como en start_locked=yes; se puede repetir"
    ),
    "change one rule, as in capicua=30; it can be repeated": (
        "cambiar una regla, como en capicua=30; se puede repetir"
    ),
    "who plays second (default: friend)": (
        "quién juega en segundo lugar (por defecto, friend: otra persona)"
    ),
    "the most that a move takes (default: 3)": (
        "el máximo que se retira en una jugada (por defecto, 3)"
    ),
    "whoever takes the last stick wins": "gana quien retira el último palito",
    "keep what the learner learns in this file": (
        "guardar en este archivo lo que aprende la computadora"
    ),
    "draw the sticks between friends too": "dibujar los palitos también entre dos personas",
    "1 to 6 (default: 2)": "de 1 a 6 (por defecto, 2)",
    "the computer plays the last seat, or the last N": (
        "la computadora juega en el último puesto, o en los últimos N"
    ),
    "of the computer (default: expert)": "de la computadora (por defecto, expert)",
    "play a match to this score": "jugar una partida a estos puntos",
    "people at this keyboard": "las personas que juegan en este teclado",
    "their seats; 1 and 3 are partners": "sus puestos; el 1 y el 3 son pareja",
    "only puzzles that are this hard": "solo problemas de esta dificultad",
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
}
