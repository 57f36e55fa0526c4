"""What the words of a header, a key or a label mean, in English and Spanish."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_VOCABULARY = {
    "from": "from source src origin start starts starting begin beginning entry desde de origen "
    "inicio inicios salida inicial partida comienzo entrada",
    "to": "to target dest destination dst end ends ending finish exit hasta a destino fin final "
    "finales llegada hacia",
    "foot": "foot feet bottom bottoms base pie pies abajo",
    "top": "top tops tope cima arriba",
    "head": "head heads mouth cabeza cabezas boca",
    "tail": "tail tails cola colas",
    "ladder": "ladder ladders escalera escaleras virtudes",
    "snake": "snake snakes chute chutes serpiente serpientes culebra culebras vibora viboras "
    "tobogan toboganes vicios",
    "jump": "jump jumps salto saltos",
    "steps": "steps move moves offset delta change length pasos avance desplazamiento longitud",
    "size": "size squares cells dimension dimensions tamano casillas dimensiones",
    "rows": "rows height filas alto",
    "columns": "columns cols width columnas ancho",
    "kind": "type kind tipo clase",
    "square": "square cell tile space casilla",
    "summary": "total totals sum mean average count min max totales suma media promedio",
    "climb": "climb climbs slide slides fall falls sube suben baja bajan",
    "put": "put add set insert append push connect link agregar anadir poner",
    "other": "player players jugador jugadores dice die dado throw turn turno scores minutes",
    "filler": "go takes you board of the number goes leads up down position pos point tablero "
    "del la el las los numero n va lleva posicion punto",
}
_MEANING = {word: meaning for meaning, words in _VOCABULARY.items() for word in words.split()}
_STARTS = {"start", "starting", "first", "inicio", "salida", "inicial", "primera"}
_FINISHES = {"end", "finish", "goal", "last", "fin", "final", "meta", "ultima"}
_WAYS = {
    "ladder": "forward forwards up ahead advance advances climb climbs avanza adelante sube suben",
    "snake": "back backward backwards down slide slides fall falls retrocede atras baja bajan",
}
# As in "Snake at 27: go back 5", whose last number is no square.
_MOVING = "|".join(f"{_WAYS['ladder']} {_WAYS['snake']} by move moves".split())
DISTANCE = re.compile(
    rf"(?<!\d )\b(?:{_MOVING}) \d+\D*$|\D \+\d"
    r"|\d (?:squares?|spaces?|steps?|casillas?|pasos?)\b\D*$",
    re.IGNORECASE,
)
KINDS = frozenset({"ladder", "snake"})
LISTS = KINDS | {"jump"}
# What people count or number besides squares.
OTHER_THINGS = (
    "players?|jugadores|dice|die|dados?|faces|caras|versi[oó]n|id|unit|unidad|page|p[aá]gina|grade"
    "|grado|class|curso|group|grupo|team|equipo|level|nivel|week|semana|exercise|ejercicio|tarea"
    "|table|tabla|col|column|columna"
)
NOTES = f"{OTHER_THINGS}|name|title|description|comment|notes|authors?|nombre|titulo|descripcion"
NOTES += "|comentario|notas|autor"


class Role(NamedTuple):
    """One end of a jump."""

    end: str = "from"
    kind: str | None = None
    is_upright: bool = False
    """A bottom and a top are a ladder's start and end, unless the jump turns out to be a snake."""


@lru_cache(maxsize=256)
def words(text: str) -> tuple[str, ...]:
    """The words of a label, in lower case and without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced.casefold()))
    return tuple(re.findall(r"[^\W\d_]+", plain))


def meanings(label: str) -> set[str]:
    """What a label's words mean; `?` stands for any that is not known."""
    found = [word for word in words(label) if _MEANING.get(word) != "filler"]
    # Among other words, "de" is "of".
    return {_MEANING.get(word, "?") for word in found if word != "de" or len(found) == 1}


def unknown(label: str) -> list[str]:
    return [word for word in words(label) if word not in _MEANING]


def kind_of(label: str) -> str | None:
    """`ladder` or `snake`, if the label names just one of them."""
    kinds = meanings(label) & KINDS
    return kinds.pop() if len(kinds) == 1 else None


def way_of(label: str) -> str | None:
    """The kind of jump that goes the way that a label such as "back" says."""
    kinds = [kind for kind, said in _WAYS.items() if set(said.split()) & set(words(label))]
    return kinds[0] if len(kinds) == 1 else None


def section_of(title: str) -> str | None:
    """The kind of jump that a title such as "Ladders" heads, but "Snakes board" does not."""
    is_plural = any(word.endswith("s") and _MEANING.get(word) in KINDS for word in words(title))
    return kind_of(title) if is_plural and not (unknown(title) or is_board(title)) else None


def is_board(label: str) -> bool:
    return bool({"board", "tablero"} & set(words(label)))


def setting_of(label: str) -> str | None:
    """`size`, `start`, `rows` or `columns`, if the label names one of them."""
    if (meant := meanings(label) - {"summary"}) in ({"size"}, {"rows"}, {"columns"}):
        return meant.pop()
    named = {it for it in words(label) if _MEANING.get(it) not in ("filler", "square")} - {"de"}
    return "size" if set() < named <= _FINISHES else "start" if set() < named <= _STARTS else None


def role_of(label: str, *, is_lenient: bool = False) -> Role | None:
    """The end of a jump that a label names. If lenient, it may have unknown words too."""
    found, kind = meanings(label), kind_of(label)
    if "?" in found and not is_lenient:
        return None
    if found & {"foot", "top"}:
        return Role("from" if ("top" in found) == (kind == "snake") else "to", kind, not kind)
    if found & {"head", "tail"}:
        return Role("from" if "head" in found else "to", kind or "snake")
    ends = found & {"from", "to"} or ({"from"} if found == {"square"} else set())
    return Role(ends.pop(), kind) if len(ends) == 1 else None
