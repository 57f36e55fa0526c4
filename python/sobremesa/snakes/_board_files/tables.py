"""Boards as tables: a header names the columns, and each row below it holds jumps."""

import csv
import re
from typing import NamedTuple

from .ledger import Ledger, Stated, problem
from .words import KINDS, LISTS, Role, kind_of, meanings, role_of

_BLANKS = {"", "nan", "na", "n/a", "none", "null", "<na>", "-"}
_KIND_LETTERS = {"s": "snake", "l": "ladder", "e": "ladder"}
# How pandas heads columns that have no names. No jump leaves square 0.
_UNNAMED = {
    ("", "0"): ["from", "to"],
    ("0", "1"): ["from", "to"],
    ("", "0", "1"): ["", "from", "to"],
}


def separator_of(line: str) -> str | None:
    unquoted = re.sub('"[^"]*"', "", line.strip(" "))
    return next((mark for mark in "\t;|," if mark in unquoted), None)


def cells_of(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return [cell for word in line.split() if (cell := word.strip("\"':->=→"))]
    row = line.strip().strip("|") if separator == "|" else line
    return [
        cell.strip()
        for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    ]


class Columns(NamedTuple):
    source: int
    target: int
    role: Role


class Table:
    def __init__(self, names: list[str], separator: str | None, jumps: list[Columns]) -> None:
        self.names, self.separator, self.jumps = names, separator, jumps
        self._squares_listed = 0

    def cells_under(self, line: str) -> list[str] | None:
        """The row's cells, if it is laid out as the header is."""
        cells = cells_of(line, self.separator or separator_of(line))
        if self.separator:
            return cells if len(cells) > 1 else None
        # A printed data frame has a column of row numbers with no heading.
        is_numbered = len(cells) == len(self.names) + 1 and sum(map(str.isdecimal, cells)) > 2
        if is_numbered and cells[0].isdecimal():
            return [*cells[1:], cells[0]]
        return cells if len(cells) == len(self.names) else None

    def read(self, cells: list[str], section: str | None, ledger: Ledger, where: str) -> None:
        if not self.separator:
            ledger.excuse(cells[len(self.names) :])
        named = list(zip(map(meanings, self.names), cells, strict=False))
        stated = [
            cell for meant, cell in named if meant == {"kind"} or set() < meanings(cell) <= KINDS
        ]
        kind = kind_of(" ".join(stated)) or _KIND_LETTERS.get("".join(stated).lower())
        for column, (meant, cell) in enumerate(named):
            if meant == {"size"} and cell:
                ledger.draft.set("size", ledger.claim(cell, where))
            elif (self.names[column] or column == self.names.index("")) and not (
                meant and meant <= LISTS
            ):
                # The header says what this column is, or it numbers the rows, as in pandas.
                ledger.excuse(cell)
        cells = cells + [""] * len(self.names)
        for columns in self.jumps:
            self._read_jump(cells, columns, kind or columns.role.kind or section, ledger, where)

    def _read_jump(
        self, cells: list[str], columns: Columns, kind: str | None, ledger: Ledger, where: str
    ) -> None:
        source, target = cells[columns.source], cells[columns.target]
        if {source.lower(), target.lower()} <= _BLANKS:
            return
        square = ledger.claim(source, where).value
        is_next_square = square == self._squares_listed + 1
        self._squares_listed += is_next_square
        is_blank = is_next_square and not kind and target.lower() in _BLANKS
        number = 0 if is_blank else ledger.claim(target, where).value
        counts_steps = "steps" in meanings(self.names[columns.target])
        if is_next_square and (number == 0 or (number == square and not counts_steps)):
            # A row for each square, and this one is plain.
            ledger.draft.implied_size = Stated(square, where)
        elif counts_steps:
            steps = -abs(number) if kind == "snake" else number
            ledger.draft.add(square, square + steps, kind, where)
        else:
            ledger.jump(source, target, kind, is_upright=columns.role.is_upright)


def header_of(line: str, headings: list[str | None], ledger: Ledger, where: str) -> Table | None:
    """`headings` are the kinds of jump that the line above names, by column."""
    separator = separator_of(line)
    names = cells_of(line, separator)
    names = _UNNAMED.get(tuple(map(ledger.as_written, names)), names)
    if any(re.search(r"(?<![^\W\d])(?<![\d.])\d", name) for name in names):
        return None
    roles = _roles(names, is_lenient=False) or (separator and _roles(names, is_lenient=True))
    if not roles:
        return None
    sources, targets = (
        [at for at in sorted(roles) if roles[at].end == end] for end in ("from", "to")
    )
    if len(sources) != len(targets):
        raise problem(where, "it is not clear which columns are the two ends of a jump")
    jumps = []
    for source, target in zip(sources, targets, strict=True):
        above = [kind for kind in headings[: min(source, target) + 1] if kind]
        kind = roles[source].kind or roles[target].kind or (above[-1] if above else None)
        jumps.append(Columns(source, target, roles[source]._replace(kind=kind)))
    ledger.excuse(line)
    return Table(names, separator, jumps)


def _roles(names: list[str], *, is_lenient: bool) -> dict[int, Role] | None:
    roles = {
        at: role for at, name in enumerate(names) if (role := role_of(name, is_lenient=is_lenient))
    }
    if len(roles) == 1:
        ((known, role),) = roles.items()
        others = [at for at, name in enumerate(names) if meanings(name) == {"steps"}]
        if (
            is_lenient
            and len(names) == 2
            and all(len(name.split()) < 3 for name in names)
            and names[known].lower() != "a"
        ):
            others = [1 - known]
        roles |= {at: role._replace(end="to" if role.end == "from" else "from") for at in others}
    return roles if {role.end for role in roles.values()} == {"from", "to"} else None
