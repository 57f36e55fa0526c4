"""Cutting a line of a board's table into cells, and recognising a header."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from ._board_draft import meanings, role_of

_ARROW = re.compile(r" ?(?:[-=]{0,3}>|[→⇒⟶➔➜➡↦↗↘↑↓])\ufe0f? ?")
# Between numbers: a dash, a colon, an equals sign, a slash, or a word for "to".
_LINK = re.compile(r"(?<=[0-9])(?: ?[-–—] |[-–—]| ?[–—:=/] ?| (?:to|a|al|hasta) )(?=[0-9])")
_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?(?:[eE][+-]?[0-9]{1,2})?")
# How pandas heads columns that have no names. No jump leaves square 0.
_UNNAMED = {("", "0"): (0, 1), ("0", "1"): (0, 1), ("", "0", "1"): (1, 2)}


class Columns(NamedTuple):
    source: int
    target: int
    kind: str | None


class Header(NamedTuple):
    width: int
    separator: str | None
    jumps: list[Columns]
    """Empty if it is not clear which columns go together."""
    kind_column: int | None = None
    size_column: int | None = None


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def separator_of(line: str) -> str | None:
    unquoted = re.sub('"[^"]*"', "", line.strip(" "))
    return next((mark for mark in "\t;|," if mark in unquoted), None)


def cells_of(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return pieces_of(line)
    row = line.strip().strip("|") if separator == "|" else line
    return [
        cell.strip()
        for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    ]


def _with_dashes(text: str) -> str:
    return _ARROW.sub(" - ", " ".join(text.split()))


def pieces_of(text: str) -> list[str]:
    """Split at arrows, links and spaces."""
    words = _LINK.sub(" ", _with_dashes(text)).split()
    return [
        piece
        for word in words
        if (piece := word.strip("()[]{}\"':*•").rstrip(".")) not in ("", "-")
    ]


def linked_pairs(line: str) -> int:
    """The number of places where an arrow or a link joins two numbers."""
    return len(_LINK.findall(_with_dashes(line)))


def header_of(
    cells: Sequence[str], separator: str | None, headings: Sequence[str | None]
) -> Header | None:
    """`headings` are the kinds of jump that the line above names, by column."""
    if unnamed := _UNNAMED.get(tuple(cells)):
        return Header(len(cells), separator, [Columns(*unnamed, None)])
    if any(map(is_number, cells)):
        return None
    for is_lenient in (False, True) if separator else (False,):
        roles = {
            column: role for column, cell in enumerate(cells) if (role := role_of(cell, is_lenient))
        }
        if (
            is_lenient
            and len(cells) == 2
            and len(roles) == 1
            and all(len(cell.split()) < 3 for cell in cells)
        ):
            ((column, (end, kind)),) = roles.items()
            roles[1 - column] = ("to" if end == "from" else "from"), kind
        sources, targets = (
            [column for column in sorted(roles) if roles[column][0] == end]
            for end in ("from", "to")
        )
        if sources and targets:
            break
    else:
        return None

    def kind_at(source: int, target: int) -> str | None:
        above = [kind for kind in headings[: min(source, target) + 1] if kind]
        return roles[source][1] or roles[target][1] or (above[-1] if above else None)

    def column_for(meaning: str) -> int | None:
        return next(
            (column for column, cell in enumerate(cells) if meanings(cell) == {meaning}), None
        )

    pairs = zip(sources, targets, strict=True) if len(sources) == len(targets) else ()
    jumps = [Columns(source, target, kind_at(source, target)) for source, target in pairs]
    return Header(len(cells), separator, jumps, column_for("kind"), column_for("size"))
