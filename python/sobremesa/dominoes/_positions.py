"""A position, to go above some words about it."""

from collections.abc import Iterable, Sequence

from .. import _native
from .._language import Words
from .._native import View
from .._tables import Prose


def sketch(view: View, say: Words) -> list[str]:
    line = "".join(f"[{left}|{right}]" for left, right in view.line)
    return [
        say("line_told", line=line or say("empty_label")),
        say("your_tiles_told", tiles=" ".join(map(str, view.hand))),
    ]


def illustrated(
    view: View, paragraphs: Iterable[str], names: Sequence[str] | None, say: Words
) -> Prose:
    return Prose(paragraphs, lambda: _native.draw(view, names, say.lang, None), sketch(view, say))
