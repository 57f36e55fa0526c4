"""The Spanish of the tables and the plots."""

TABLES = {
    # Shared.
    "player": "jugador",
    "player {number}": "jugador {number}",
    "chance": "probabilidad",
    "move": "jugada",
    "none": "ninguno",
    "{low} to {high}": "{low} a {high}",
    # Sticks.
    "pile": "montón",
    "take {count}": "retirar {count}",
    "balls": "bolas",
    "Balls in each hat after {games}": "Bolas de cada sombrero tras {games}",
    "The hats after {games}": "Los sombreros tras {games}",
    "Chance of the winning move, over the winning piles": (
        "Probabilidad de acertar, en los montones ganadores"
    ),
    "training games": "partidas de entrenamiento",
    # Snakes and ladders.
    "infinite": "infinito",
    "expected turns": "turnos esperados",
    "standard deviation": "desviación típica",
    "expected throws": "lanzamientos esperados",
    "median turns": "mediana de turnos",
    "likeliest number of turns": "número de turnos más probable",
    "9 in 10 finish by turn": "9 de cada 10 terminan hasta el turno",
    "shortest game, in turns": "partida más corta, en turnos",
    "its throws": "sus lanzamientos",
    "chance of finishing": "probabilidad de terminar",
    "One token on {size} squares, {rules}, passing never": (
        "Una ficha en {size} casillas, {rules}, sin ceder el turno"
    ),
    "One token on {size} squares, {rules}, passing best": (
        "Una ficha en {size} casillas, {rules}, cediendo el turno si conviene"
    ),
    "Chance of winning": "Probabilidad de ganar",
    "Where to pass": "Dónde ceder el turno",
    "after one six": "tras un seis",
    "after two sixes": "tras dos seises",
    "after one double": "tras un doble",
    "after two doubles": "tras dos dobles",
    "nowhere": "en ninguna casilla",
    "mean turns": "media de turnos",
    "standard error": "error típico",
    "shortest": "la más corta",
    "longest": "la más larga",
    "{games} of one token": "{games} de una ficha",
    "exact": "exacta",
    "mean {mean:.2f}": "media {mean:.2f}",
    "When one token finishes": "Cuándo termina una ficha",
    "turn": "turno",
    "throws in a game": "lanzamientos por partida",
    "Where a token spends its throws": "Dónde gasta una ficha sus lanzamientos",
    "ladder": "escalera",
    "snake": "serpiente",
    "What each jump is worth": "Cuánto vale cada salto",
    "turns that it saves": "turnos que ahorra",
    # Advice and review.
    "margin": "margen",
    "of the hand": "de la mano",
    "points": "puntos",
    "Chance of winning the hand": "Probabilidad de ganar la mano",
    "Chance of winning the match": "Probabilidad de ganar la partida",
    "Nothing was read from the play, since its order is not known.": (
        "No se dedujo nada del juego, porque no se conoce su orden."
    ),
    "hand": "mano",
    "played": "jugó",
    "best": "mejor",
    "lost": "perdió",
    "grade": "nota",
    "Choices, by the chance of winning that they lost": (
        "Decisiones, según la probabilidad de ganar que perdieron"
    ),
    "Choices, by the chance of the match that they lost": (
        "Decisiones, según la probabilidad de ganar la partida que perdieron"
    ),
    "Play and luck": "Juego y suerte",
    "before": "antes",
    "after": "después",
    "faults": "fallos",
    "luck": "suerte",
    "Line: {line}": "Cadena: {line}",
    "empty": "vacía",
    "Your tiles: {tiles}": "Sus fichas: {tiles}",
    "Moves: {moves}": "Jugadas: {moves}",
    "You are player {number}.": "Usted es el jugador {number}.",
    "tile": "ficha",
    "stock": "pozo",
    "Where the unseen tiles are": "Dónde están las fichas ocultas",
    "Where the unseen tiles are (estimated)": "Dónde están las fichas ocultas (estimación)",
    "Chance of winning through the hand": "Probabilidad de ganar a lo largo de la mano",
    "Chance of winning through the match": "Probabilidad de ganar a lo largo de la partida",
    # Tournaments.
    "wins": "gana",
    "95% interval": "intervalo del 95%",
    "points a hand": "puntos por mano",
    "{played} ({count} different)": "{played} ({count} distintas)",
    "{played} on {deals}": "{played} en {deals}",
    "{played}, {rules}, seed {seed}": "{played}, {rules}, semilla {seed}",
    "{played} for each pair": "{played} por enfrentamiento",
    "rating": "puntuación",
    "forfeits": "faltas",
    "{name} (withdrawn)": "{name} (retirado)",
    "The first fault of each": "La primera falta de cada uno",
    "Ratings, with 95% intervals": "Puntuaciones, con intervalos del 95%",
}
