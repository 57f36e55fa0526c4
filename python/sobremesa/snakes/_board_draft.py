"""A board as a file describes it, with the place where each thing was said."""

import re
import unicodedata
from functools import lru_cache

from .._errors import BoardError
from .._native import Board
from .._text import excerpt

# What each word of a header, a key or a label means, in English and Spanish.
_WORDS = {
    "from": "from source src origin start starting begin beginning entry desde de origen inicio "
    "salida inicial partida comienzo entrada",
    "to": "to target dest destination dst end ending finish exit hasta a destino fin final "
    "llegada hacia",
    "foot": "foot bottom base pie abajo",
    "top": "top tope cima arriba",
    "head": "head mouth cabeza boca",
    "tail": "tail cola",
    "ladder": "ladder ladders escalera escaleras virtudes",
    "snake": "snake snakes chute chutes serpiente serpientes culebra culebras vibora viboras "
    "tobogan toboganes vicios",
    "jump": "jump jumps salto saltos",
    "size": "size squares cells tamano casillas",
    "kind": "type kind tipo clase",
    "square": "square cell tile space casilla",
}
_MEANING = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_STARTS = {"start", "starting", "inicio", "salida", "inicial"}
_FINISHES = {"end", "finish", "goal", "last", "fin", "final", "meta", "ultima"}
_FILLER_WORDS = (
    "board of the number goes leads up down position pos point tablero del la el las los numero n "
    "va lleva posicion punto"
)
_FILLERS = set(_FILLER_WORDS.split())
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,30})?[eE][+-]?[0-9]{1,2}")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?:[.,]0{1,2}|\.0{4,})?")


def problem(where: str, why: str) -> BoardError:
    return BoardError(f"{where}: {why}" if where else why, "file")


@lru_cache(maxsize=256)
def words(text: str) -> tuple[str, ...]:
    """The words of a label, in lower case and without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])
    plain = unicodedata.normalize("NFKD", spaced.casefold()).encode("ascii", "ignore").decode()
    return tuple(re.findall("[a-z]+", plain))


def meanings(label: str) -> set[str]:
    """What a label's words mean; `?` stands for any that is not known."""
    found = [word for word in words(label) if word not in _FILLERS]
    if len(found) > 1:
        # Among other words, "de" is "of".
        found = [word for word in found if word != "de"]
    return {_MEANING.get(word, "?") for word in found}


def kind_of(label: str) -> str | None:
    """`ladder` or `snake`, if the label names just one of them."""
    kinds = meanings(label) & {"ladder", "snake"}
    return kinds.pop() if len(kinds) == 1 else None


def section_of(title: str, *, whole: bool = True) -> str | None:
    """The kind of jump that a title such as "Ladders" heads, but "The ladder game" does not."""
    is_plural = any(
        word.endswith("s") and _MEANING.get(word) in ("ladder", "snake") for word in words(title)
    )
    says_more = "?" in meanings(title) or {"board", "tablero"} & set(words(title))
    return kind_of(title) if is_plural and not (whole and says_more) else None


def setting_of(label: str) -> str | None:
    """`size` or `start`, if the label names one of them."""
    named = set(words(label)) - _FILLERS - {"de", "square", "casilla"}
    if meanings(label) == {"size"} or (named and named <= _FINISHES):
        return "size"
    return "start" if named and named <= _STARTS else None


def role_of(label: str, is_lenient: bool = False) -> tuple[str, str | None] | None:
    """For a column or a key: whether it is a jump's `from` or `to`, and of what kind of jump.

    A bottom and a top are `upright`: those of a ladder, unless something says that it is a snake.
    """
    found, kind = meanings(label), kind_of(label)
    if "?" in found and not is_lenient:
        return None
    if found & {"foot", "top"}:
        return ("from" if ("top" in found) == (kind == "snake") else "to"), kind or "upright"
    if found & {"head", "tail"}:
        return ("from" if "head" in found else "to"), kind or "snake"
    roles = found & {"from", "to"} or ({"from"} if found == {"square"} else set())
    return (roles.pop(), kind) if len(roles) == 1 else None


def whole_number(value: object, where: str) -> int:
    if isinstance(value, str) and _SCIENTIFIC.fullmatch(value):
        value = float(value.replace(",", "."))
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip()):
        return int(re.split("[.,]", value)[0])
    if (
        isinstance(value, int | float)
        and not isinstance(value, bool)
        and abs(value) < 10**9
        and value == int(value)
    ):
        return int(value)
    raise problem(
        where,
        "a square is missing"
        if value in ("", None)
        else f"{excerpt(value)} is not the number of a square",
    )


class Draft:
    def __init__(self) -> None:
        self._jumps: dict[int, tuple[int, str]] = {}
        self._settings: dict[str, tuple[int, str]] = {}
        self.may_be_empty = False

    def set(self, name: str, value: object, where: str) -> None:
        number = whole_number(value, where)
        earlier, said = self._settings.setdefault(name, (number, where))
        if earlier != number:
            raise problem(where, f"the {name} is {number} here, but {earlier} in {said}")

    def add(
        self, ends: tuple[object, object], kind: str | None, where: str, *, is_upright: bool = False
    ) -> None:
        source, target = (whole_number(end, where) for end in ends)
        if is_upright:
            kind = kind or "ladder"
            source, target = (target, source) if kind == "snake" else (source, target)
        if kind == "snake" and target > source:
            raise problem(where, f"the snake from {source} to {target} climbs")
        if kind == "ladder" and target < source:
            raise problem(where, f"the ladder from {source} to {target} goes down")
        if not (1 <= source <= Board.MAX_SIZE and 1 <= target <= Board.MAX_SIZE):
            squares = f"squares are numbered from 1, to {Board.MAX_SIZE} at most"
            raise problem(where, f"the jump from {source} to {target} is off the board: {squares}")
        earlier, said = self._jumps.setdefault(source, (target, where))
        if earlier != target:
            raise problem(
                where,
                f"two jumps leave square {source}: to {target} here, and to {earlier} in {said}",
            )

    def board(self) -> Board:
        if not (self._jumps or self._settings or self.may_be_empty):
            raise problem("", "no jumps found; write one on each line, such as 4,14")
        jumps = {source: target for source, (target, _) in self._jumps.items()}
        settings = {name: number for name, (number, _) in self._settings.items()}
        try:
            return Board(jumps, **settings)
        except BoardError as error:
            if isinstance(error.detail, int):
                _, where = self._jumps[error.detail]
            else:
                _, where = self._settings.get(error.reason, (0, "the board"))
            needs_size = error.reason == "off_board" and "size" not in settings
            hint = (
                '; for a larger board, give its size, as in a line "size 120"' if needs_size else ""
            )
            raise BoardError(f"{where}: {error}{hint}", error.reason, error.detail) from None
