"""Boards as tables: a header names the columns, and each row below it holds jumps."""

import csv
import re
from dataclasses import dataclass
from typing import NamedTuple

from .ledger import Ledger, Stated, problem
from .words import KINDS, LISTS, Role, kind_of, meanings, role_of, way_of

_BLANKS = {"", "nan", "na", "n/a", "none", "null", "<na>", "-"}
_KIND_LETTERS = {"s": "snake", "l": "ladder", "e": "ladder"}
# How pandas heads columns that have no names. No jump leaves square 0.
_UNNAMED = {",0": "from,to", "0,1": "from,to", ",0,1": ",from,to"}


def separator_of(line: str) -> str | None:
    unquoted = re.sub('"[^"]*"', "", line.strip(" "))
    return next((mark for mark in "\t;|," if mark in unquoted), None)


def cells_of(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return [cell for word in line.split() if (cell := word.strip("\"':->=→"))]
    row = line.strip().strip("|") if separator == "|" else line
    rows = csv.reader([row], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]


class Columns(NamedTuple):
    source: int
    target: int
    role: Role


@dataclass
class Header:
    names: list[str]
    jumps: list[Columns]
    separator: str | None = ","
    squares_listed: int = 0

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
        ledger.excuse([] if self.separator else cells[len(self.names) :])
        named = list(zip(map(meanings, self.names), cells, strict=False))
        kinds = [it for meant, it in named if meant == {"kind"} or set() < meanings(it) <= KINDS]
        kind = kind_of(" ".join(kinds)) or _KIND_LETTERS.get("".join(kinds).lower())
        targets = [named[it.target] for it in self.jumps if it.target < len(named)]
        for steps in (ledger.as_written(cell) for meant, cell in targets if "steps" in meant):
            kind = kind or way_of(" ".join(cells))
            if any(kinds) and not kind and re.match("[1-9]", steps):
                raise problem(where, "error_unclear_steps")
        for column, (meant, cell) in enumerate(named):
            # The header says what such a column is, or it numbers the rows, as in pandas.
            is_explained = self.names[column] or column == self.names.index("")
            if meant == {"size"} and cell:
                ledger.draft.set("size", ledger.claim(cell, where))
            elif is_explained and not set() < meant <= LISTS:
                ledger.excuse(cell)
        for columns in self.jumps:
            self._read_jump(cells, columns, kind or columns.role.kind or section, ledger, where)

    def _read_jump(
        self, cells: list[str], columns: Columns, kind: str | None, ledger: Ledger, where: str
    ) -> None:
        source, target = (cells[at] if at < len(cells) else "" for at in columns[:2])
        if {source.lower(), target.lower()} <= _BLANKS:
            return
        square = ledger.claim(source, where).value
        is_next_square = square == self.squares_listed + 1
        self.squares_listed += is_next_square
        is_blank = is_next_square and not kind and target.lower() in _BLANKS
        number = 0 if is_blank else ledger.claim(target, where).value
        if "steps" in meanings(self.names[columns.target]):
            number = square + (-abs(number) if kind == "snake" else number)
        if is_next_square and (number == square or (number == 0 and kind != "snake")):
            # A row for each square, and this one is plain.
            ledger.draft.implied_size = Stated(square, where)
        else:
            words = ledger.as_written(cells) if len(self.jumps) == 1 else ""
            ledger.draft.add(square, number, columns.role._replace(kind=kind), where, words)


def header_of(line: str, headings: list[str | None], ledger: Ledger, where: str) -> Header | None:
    """`headings` are the kinds of jump that the line above names, by column."""
    separator = separator_of(line)
    names = cells_of(line, separator)
    if unnamed := _UNNAMED.get(",".join(map(ledger.as_written, names))):
        names = unnamed.split(",")
    if any(re.search(r"(?<![^\W\d])(?<![\d.])\d", name) for name in names):
        return None
    jumps = columns_of(names, where, headings)
    if not (jumps := jumps or columns_of(names, where, headings, is_lenient=bool(separator))):
        return None
    ledger.excuse(line)
    return Header(names, jumps, separator)


def columns_of(
    names: list[str], where: str, headings: list[str | None], *, is_lenient: bool = False
) -> list[Columns]:
    found = (role_of(name, is_lenient=is_lenient) for name in names)
    roles = {at: role for at, role in enumerate(found) if role}
    if len(roles) == 1:
        # The other end is a number of steps, or the only other column.
        ((known, role),) = roles.items()
        others = [at for at, name in enumerate(names) if meanings(name) == {"steps"}]
        is_short = all(len(name.split()) < 3 for name in names) and names[known].lower() != "a"
        for at in [1 - known] if is_lenient and len(names) == 2 and is_short else others:
            roles[at] = role._replace(end="to" if role.end == "from" else "from")
    sources = [at for at in sorted(roles) if roles[at].end == "from"]
    targets = [at for at in sorted(roles) if roles[at].end == "to"]
    if sources and targets and len(sources) != len(targets):
        raise problem(where, "error_unclear_columns")
    jumps = []
    for source, target in zip(sources, targets, strict=False):
        above = [kind for kind in headings[: min(source, target) + 1] if kind]
        kind = roles[source].kind or roles[target].kind or (above[-1] if above else None)
        jumps.append(Columns(source, target, roles[source]._replace(kind=kind)))
    return jumps
