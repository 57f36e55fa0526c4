"""What pictures and widgets say, in English and in Spanish."""

LANGUAGES = ("en", "es")

_WORDS = {
    "player": ("Player {0}", "Jugador {0}"),
    "computer": ("Computer {0}", "Computadora {0}"),
    "to_move": ("{0} to move", "Turno de {0}"),
    "won": ("{0} won", "Ganó {0}"),
    "several_won": ("{0} won", "Ganaron {0}"),
    "tie": ("Nobody won", "Nadie ganó"),
    "and": (" and ", " y "),
    "sticks": ("Sticks", "Palitos"),
    "sticks_left": ("Sticks left: {0}", "Quedan: {0}"),
    "snakes": ("Snakes and ladders", "Serpientes y escaleras"),
    "board": (
        "{0} squares. Ladders: {1}. Snakes: {2}.",
        "{0} casillas. Escaleras: {1}. Serpientes: {2}.",
    ),
    "on_square": ("square {0}", "casilla {0}"),
    "off_board": ("not on the board yet", "aún fuera del tablero"),
    "locked": ("needs a six", "necesita un seis"),
    "dominoes": ("Dominoes", "Dominó"),
    "line": ("Line: {0}.", "Cadena: {0}."),
    "face_down": ("{0} face down", "{0} boca abajo"),
    "stock": ("Stock: {0}", "Pozo: {0}"),
    "points": ("{0} points", "{0} puntos"),
    "pips": ("{0} pips", "{0} tantos"),
    "passed": ("passed", "pasó"),
    "blocked": ("Blocked", "Trancado"),
    "scores": ("Hand {0}. Scores: {1}", "Mano {0}. Marcador: {1}"),
    "L": ("L", "I"),
    "R": ("R", "D"),
    "take": ("Take {0}", "Retirar {0}"),
    "roll": ("Roll", "Lanzar"),
    "advance": ("Advance", "Avanzar"),
    "pass": ("Pass", "Pasar"),
    "draw": ("Draw", "Robar"),
    "two_doubles": ("Tapicú", "Tapicú"),
    "hint": ("Hint", "Pista"),
    "undo": ("Undo", "Deshacer"),
    "history": ("History", "Historial"),
    "which_end": ("{0} fits both ends: click one.", "{0} encaja en los dos extremos: elija uno."),
    "win_chance": ("Chance of winning: {0}", "Probabilidad de ganar: {0}"),
    "ladder": ("ladder to {0}", "escalera a la {0}"),
    "snake": ("snake to {0}", "serpiente a la {0}"),
    "overshot": ("too many", "se pasa"),
    "third_six": ("third six", "tercer seis"),
    "changed": ("The game was changed from a cell.", "El juego cambió desde una celda."),
}


class Words:
    def __init__(self, language: str) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"lang must be en or es, not {language!r}")
        self._column = LANGUAGES.index(language)

    def __call__(self, key: str, *fields: object) -> str:
        return _WORDS[key][self._column].format(*fields)
