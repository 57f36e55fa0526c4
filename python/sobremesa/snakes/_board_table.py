"""Boards as tables: a jump on each line, as people type them and spreadsheets save them.

A line is skipped only if it cannot be a jump. One that might be a mistyped jump is an error.
"""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from .._text import excerpt
from ._board_draft import Draft, kind_of, meanings, problem, role_of, setting_of

_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_ARROW = re.compile(r"\s*(?:[-=]{0,3}>|[→⇒⟶➔➜➡↦↗↘↑↓])\ufe0f?\s*")
_LEFT_ARROW = re.compile("<[-=]|[←⇐⟵]")
# Between numbers: a dash, a colon, an equals sign, a slash, or a word for "to".
_LINK = re.compile(r"(?<=[0-9])(?:\s?[-–—]\s|[-–—]|\s?[–—:=/]\s?|\s(?:to|a|al|hasta)\s)(?=[0-9])")
_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?")
_SETTING = re.compile(
    r"[\W_]*([^\W\d][^0-9]{0,40}?)[\s:=,;|\"]+([+-]?[0-9]+(?:\.[0-9]+)?)[\s,;|\"]*"
)
_SIZE_IN_A_TITLE = re.compile(
    r"\b([0-9]{1,9})[ -](?:squares|casillas)\b[\s,;.)\"]*$", re.IGNORECASE
)
_LONGEST_LINE = 10_000
_BLANKS = {"", "nan", "na", "n/a", "none", "null", "<na>", "-"}


class _Columns(NamedTuple):
    source: int
    target: int
    kind: str | None


class _Header(NamedTuple):
    width: int
    jumps: list[_Columns]
    kind_column: int | None
    separator: str | None


def read_table(text: str, draft: Draft) -> None:
    lines = text.split("\n")
    reader = _Reader(draft)
    number = 0
    while number < len(lines):
        line, where = lines[number], f"line {number + 1}"
        number += 1
        if len(line) > _LONGEST_LINE:
            raise problem(where, f"a line can have at most {_LONGEST_LINE:,} characters")
        # A spreadsheet quotes a cell that has a line break in it.
        if line.count('"') % 2 and re.search('(?:^|[,;\t])"[^"]*$', line.replace('""', "")):
            while line.count('"') % 2:
                if number == len(lines) or len(line) > _LONGEST_LINE:
                    raise problem(where, "a quotation mark is not closed")
                line, number = f"{line} {lines[number]}", number + 1
        if line and not line.isspace():
            reader.read(line, where)
    reader.finish()


def _separator(line: str) -> str | None:
    unquoted = re.sub('"[^"]*"', "", line.strip(" "))
    return next((mark for mark in "\t;|," if mark in unquoted), None)


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return _pieces(line)
    row = line.strip().strip("|") if separator == "|" else line
    return [
        cell.strip()
        for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    ]


def _pieces(text: str) -> list[str]:
    """Split at arrows, links and spaces."""
    linked = _LINK.sub(" ", _ARROW.sub(" ", " ".join(text.split())))
    return [piece for word in linked.split() if (piece := word.strip("()[]{}\"':*•"))]


def _header(cells: Sequence[str], separator: str | None) -> _Header | None:
    if any(_NUMBER.fullmatch(cell) for cell in cells):
        return None
    roles = [(column, role, cell) for column, cell in enumerate(cells) if (role := role_of(cell))]
    if {role for _, (role, _), _ in roles} != {"from", "to"}:
        return None
    ends = {
        end: [(column, kind) for column, (role, kind), _ in roles if role == end]
        for end in ("from", "to")
    }
    jumps = [
        _Columns(source, target, kind or other_kind)
        for (source, kind), (target, other_kind) in zip(*ends.values(), strict=False)
    ]
    kind_column = next(
        (column for column, cell in enumerate(cells) if meanings(cell) == {"kind"}), None
    )
    return _Header(
        len(cells), jumps if 2 * len(jumps) == len(roles) else [], kind_column, separator
    )


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._header: _Header | None = None
        # The kind that a title such as "Ladders" gives to the rows below it.
        self._section: str | None = None
        self._has_jumps = False
        # A first line such as "Unit 2-3" is a jump if the next has a label too, and a title if a
        # header follows.
        self._doubtful: tuple[list[str], str | None, str] | None = None
        # Rows of three numbers under no header, which are jumps if the first column counts rows.
        self._numbered: list[tuple[list[str], str | None, str]] = []

    def read(self, line: str, where: str) -> None:
        separator = self._header.separator if self._header else None
        if not self._has_jumps and (size := _SIZE_IN_A_TITLE.search(line)):
            self._draft.set("size", size[1], where)
            return
        # A column of row numbers may be headed "#".
        if not (line.startswith("#") and _header(_cells(line, _separator(line)), None)):
            comment = (
                None
                if '"' in line and not line.lstrip().startswith(("#", "//"))
                else _COMMENT.search(line)
            )
            if comment and not (separator and comment.start() and separator in comment[0]):
                setting = _SETTING.fullmatch(comment[0])
                if setting and setting_of(setting[1]) == "size":
                    self._draft.set("size", setting[2], where)
                line = line[: comment.start()]
        elif line.startswith("# ") and line[2:3].isalpha():
            line = line[2:]
        if not re.search(r"\w", line) or line.lower().startswith("sep="):
            return
        if (setting := _SETTING.fullmatch(line)) and (name := setting_of(setting[1])):
            self._draft.set(name, setting[2], where)
            return
        if _LEFT_ARROW.search(line):
            raise problem(where, "write the arrow from left to right, as in 17 -> 7")
        cells = _cells(line, _separator(line))
        if header := _header(cells, _separator(line)):
            if not header.jumps:
                raise problem(where, "it is not clear which columns are the two ends of a jump")
            self._header, self._doubtful = header, None
        elif not re.search(r"\d", line):
            self._title(cells, where)
        elif self._header and (row := self._under_header(line, self._header)):
            self._by_columns(row, self._header, where)
        else:
            self._by_numbers(cells, where)

    def _title(self, cells: list[str], where: str) -> None:
        filled = [cell for cell in cells if cell]
        header = self._header
        if header and header.separator and len(cells) == header.width and len(filled) > 1:
            self._by_columns(cells, header, where)
        else:
            self._section = kind_of(" ".join(cells))

    def _under_header(self, line: str, header: _Header) -> list[str] | None:
        """The row's cells, if it is laid out as the header is."""
        if header.separator:
            cells = _cells(line, header.separator)
            return cells if len(cells) > 1 else None
        cells = _cells(line, _separator(line))
        # A printed data frame has a column of row numbers with no heading.
        if (
            len(cells) == header.width + 1
            and cells[0].isdigit()
            and sum(map(_is_number, cells)) > 2
        ):
            return cells[1:]
        return cells if len(cells) == header.width else None

    def _by_columns(self, cells: list[str], header: _Header, where: str) -> None:
        if any(map(_is_number, cells[header.width :])):
            raise problem(where, "this row has more columns than the header")
        cells = cells + [""] * header.width
        if header.kind_column is None:
            labels = [cell for cell in cells if meanings(cell) <= {"ladder", "snake"}]
        else:
            labels = [cells[header.kind_column]]
        stated = kind_of(" ".join(labels))
        for source, target, kind in header.jumps:
            ends = cells[source], cells[target]
            if not {end.lower() for end in ends} <= _BLANKS:
                # Columns headed "top" and "bottom" may hold snakes too, which start at the top.
                is_upside_down = kind == "ladder" and stated == "snake" and len(header.jumps) == 1
                self._add(ends[::-1] if is_upside_down else ends, stated or kind, where)

    def _by_numbers(self, cells: list[str], where: str) -> None:
        cells = [cell for cell in cells if cell]
        pieces = [
            piece for cell in cells for piece in ([cell] if _is_number(cell) else _pieces(cell))
        ]
        numbers = [piece for piece in pieces if _is_number(piece)]
        kind = kind_of(" ".join(piece for piece in pieces if not _is_number(piece)))
        first = pieces.index(numbers[0]) if numbers else len(pieces)
        lead = meanings(" ".join(pieces[:first]))
        is_labelled = "?" in lead or {"ladder", "snake"} <= lead
        is_pair = len(numbers) == 2 and pieces[first : first + 2] == numbers
        if is_labelled and not self._has_jumps and not self._doubtful and not _is_mistyped(cells):
            if is_pair and all(len(number) < 4 for number in numbers):
                self._doubtful = numbers, kind or self._section, where
            else:
                self._section = kind
        elif len(numbers) == 2 and (is_pair or not is_labelled):
            if is_labelled or kind:
                self._accept_doubtful()
            self._add(self._in_order(numbers), kind, where)
        elif len(numbers) == 3 and not self._header:
            self._numbered.append((numbers, kind or self._section, where))
        elif kind and len(numbers) == 2 * sum(len(_pieces(cell)) > 1 for cell in cells) > 0:
            for pair in zip(numbers[::2], numbers[1::2], strict=True):
                self._add(pair, kind, where)
        else:
            advice = "; with more columns, add a header" if len(numbers) > 2 else ""
            found = excerpt(" ".join(cells))
            raise problem(where, f"expected two squares, such as 4,14, but found {found}{advice}")

    def _accept_doubtful(self) -> None:
        if self._doubtful:
            (numbers, kind, where), self._doubtful = self._doubtful, None
            self._add(self._in_order(numbers), kind, where)

    def _refuse_doubtful(self) -> None:
        if self._doubtful:
            advice = "put # before a title, or take the words off a jump"
            raise problem(self._doubtful[2], f"this could be a title or a jump: {advice}")

    def _in_order(self, numbers: list[str]) -> tuple[str, str]:
        is_reversed = self._header and self._header.jumps[0].target < self._header.jumps[0].source
        return (numbers[1], numbers[0]) if is_reversed else (numbers[0], numbers[1])

    def _add(self, ends: tuple[str, str], kind: str | None, where: str) -> None:
        self._refuse_doubtful()
        self._has_jumps = True
        self._draft.add(ends, kind or self._section, where)

    def finish(self) -> None:
        self._refuse_doubtful()
        rows = self._numbered
        if rows and [numbers[0] for numbers, _, _ in rows] not in (
            [str(row) for row in range(first, first + len(rows))]
            for first in (0, 1)
            if len(rows) > 2
        ):
            raise problem(
                rows[0][2], "there are three numbers here; add a header that names from and to"
            )
        for (_, source, target), kind, where in rows:
            self._draft.add((source, target), kind, where)


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def _is_mistyped(cells: list[str]) -> bool:
    """Whether a line of words and digits looks more like a jump with a slip than like a title."""
    has_slip = any(re.fullmatch("(?=.*[0-9])(?=.*[lIoO])[0-9lIoO]{2,4}", cell) for cell in cells)
    return has_slip or not any(re.search(r"[^\W\d]{2}", cell) for cell in cells)
