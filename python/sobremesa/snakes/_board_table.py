"""Boards as tables: a jump on each line, as people type them and spreadsheets save them.

A line is skipped only if it cannot be a jump. One that might be a mistyped jump is an error.
"""

import re

from .._text import excerpt
from ._board_cells import (
    Header,
    cells_of,
    header_of,
    is_number,
    linked_pairs,
    pieces_of,
    separator_of,
)
from ._board_draft import Draft, kind_of, meanings, problem, role_of, section_of, setting_of, words

# A spreadsheet's errors, such as #N/A and #REF!, are cells and not comments.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!N/[AD]|¡?[A-Z/0]+[!?])|//).*")
_LEFT_ARROW = re.compile("<[-=]|[←⇐⟵]")
_SETTING = re.compile(r'[\W_]*([^\W\d][^0-9]{0,40}?)[\s:=,;|"]+([+-]?[0-9].*)')
_SIZE_IN_A_TITLE = re.compile(r'\b([0-9]{1,9})[ -](?:squares|casillas)\b[\s,;.)"]*$', re.IGNORECASE)
_SLIP = re.compile("(?=.*[0-9])(?=.*[lIoO])[0-9lIoO]{2,4}")
_LONGEST_LINE = 10_000
_BLANKS = {"", "nan", "na", "n/a", "none", "null", "<na>", "-"}
_KIND_LETTERS = {"s": "snake", "l": "ladder", "e": "ladder"}
_UNCLEAR = "this could be a title or a jump: put # before a title, or write a jump as two numbers"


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


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._header: Header | None = None
        # The kind that a title such as "Ladders" gives to the rows, or the columns, below it.
        self._section: str | None = None
        self._headings: list[str | None] = []
        self._has_jumps = self._has_labels = False
        # A first line such as "Unit 2-3" is a jump if the next is worded too, and a title if a
        # header follows.
        self._doubtful: tuple[list[str], str] | None = None
        # Rows of three numbers under no header, which are jumps if the first column counts rows.
        self._numbered: list[tuple[list[str], str | None, str]] = []

    def read(self, line: str, where: str) -> None:
        if not self._has_jumps and (size := _SIZE_IN_A_TITLE.search(line)):
            self._draft.set("size", size[1], where)
            return
        line = self._without_comment(line, where)
        if not re.search(r"\w", line) or line.lower().startswith("sep="):
            return
        cells = cells_of(line, separator_of(line))
        if header := header_of(cells, separator_of(line), self._headings):
            if not header.jumps:
                raise problem(where, "it is not clear which columns are the two ends of a jump")
            self._header, self._doubtful = header, None
        elif not re.search(r"\d", line):
            self._title(cells, where)
        elif self._setting(line, where):
            pass
        elif _LEFT_ARROW.search(line):
            raise problem(where, "write the arrow from left to right, as in 17 -> 7")
        elif self._header and (row := self._under_header(line, self._header)):
            self._by_columns(row, self._header, where)
        else:
            self._by_numbers(line, [cell for cell in cells if cell], where)

    def _without_comment(self, line: str, where: str) -> str:
        # A header may be written as a comment, or head its row numbers with "#".
        if line.startswith("#") and header_of(cells_of(line, separator_of(line)), None, []):
            return line[2:] if line[1:2] == " " and line[2:3].isalpha() else line
        comment = _COMMENT.search(line)
        separator = self._header.separator if self._header else None
        if not comment or (
            line[: comment.start()].strip()
            and ('"' in line or (separator and separator in comment[0]))
        ):
            return line
        if not line[: comment.start()].strip():
            self._section = section_of(comment[0]) or self._section
        setting = _SETTING.fullmatch(comment[0])
        if setting and meanings(setting[1]) == {"size"}:
            self._setting(comment[0], where)
        return line[: comment.start()]

    def _setting(self, line: str, where: str) -> bool:
        found = _SETTING.fullmatch(line)
        if not found or not (name := setting_of(found[1])):
            return False
        value = found[2].rstrip(' \t,;|"')
        if name == "size" and (sides := re.fullmatch(r"([0-9]{1,4}) ?[x×X] ?([0-9]{1,4})", value)):
            value = str(int(sides[1]) * int(sides[2]))
        if not is_number(value) and meanings(found[1]) != {"size"}:
            return False
        self._draft.set(name, value, where)
        return True

    def _title(self, cells: list[str], where: str) -> None:
        header = self._header
        if header and header.separator and len(cells) == header.width and sum(map(bool, cells)) > 1:
            self._by_columns(cells, header, where)
        else:
            self._section = section_of(" ".join(cells))
            self._headings = [] if self._section else [section_of(cell) for cell in cells]

    def _under_header(self, line: str, header: Header) -> list[str] | None:
        """The row's cells, if it is laid out as the header is."""
        if header.separator:
            cells = cells_of(line, header.separator)
            return cells if len(cells) > 1 else None
        cells = cells_of(line, separator_of(line))
        # A printed data frame has a column of row numbers with no heading.
        if len(cells) == header.width + 1 and cells[0].isdigit() and sum(map(is_number, cells)) > 2:
            return cells[1:]
        return cells if len(cells) == header.width else None

    def _by_columns(self, cells: list[str], header: Header, where: str) -> None:
        if any(map(is_number, cells[header.width :])):
            raise problem(where, "this row has more columns than the header")
        cells = cells + [""] * header.width
        if header.size_column is not None and cells[header.size_column]:
            self._draft.set("size", cells[header.size_column], where)
        if header.kind_column is None:
            stated = kind_of(
                " ".join(cell for cell in cells if meanings(cell) <= {"ladder", "snake"})
            )
        else:
            stated = kind_of(cells[header.kind_column]) or _KIND_LETTERS.get(
                cells[header.kind_column].lower()
            )
        for source, target, kind in header.jumps:
            ends = cells[source], cells[target]
            if not {end.lower() for end in ends} <= _BLANKS:
                named = kind if kind != "upright" else None
                self._add(ends, stated or named, where, is_upright=kind == "upright")

    def _by_numbers(self, line: str, cells: list[str], where: str) -> None:
        pieces = [
            piece for cell in cells for piece in ([cell] if is_number(cell) else pieces_of(cell))
        ]
        numbers = [piece for piece in pieces if is_number(piece)]
        text = " ".join(piece for piece in pieces if not is_number(piece))
        kind, said = kind_of(text), meanings(text)
        is_small = all(
            len(number) < 4 or not number.isdigit() or number == "1000" for number in numbers
        )
        is_in_columns = separator_of(line) is not None and sum(map(is_number, cells)) == len(
            numbers
        )
        if len(cells) > 2 and role_of(cells[0]) and not kind and all(map(is_number, cells[1:])):
            raise problem(where, "write each jump in a row, not in a column")
        if len(numbers) == 2 * linked_pairs(line) > 2 and is_small:
            for pair in zip(numbers[::2], numbers[1::2], strict=True):
                self._add(pair, kind, where)
        elif len(numbers) == 2 and not words(text):
            self._add(self._in_order(numbers), None, where)
        elif (
            len(numbers) == 2
            and is_small
            and (is_in_columns or (kind and not section_of(text, whole=False)))
        ):
            self._add_worded(numbers, kind, where)
        elif (
            len(numbers) == 2
            and is_small
            and not {"ladder", "snake"} <= said
            and _are_adjacent(numbers, pieces)
        ):
            if (
                "?" not in said
                or self._doubtful
                or self._has_labels
                or (self._has_jumps and pieces[0] == numbers[0])
            ):
                self._add_worded(numbers, kind, where)
            elif self._has_jumps:
                raise problem(where, _UNCLEAR)
            else:
                self._doubtful = numbers, where
        elif (
            len(numbers) == 3
            and not self._header
            and (is_in_columns or not said - {"ladder", "snake"})
        ):
            self._numbered.append((numbers, kind or self._section, where))
        elif (
            self._has_jumps
            or not re.search(r"[^\W\d]{2}", text)
            or any(map(_SLIP.fullmatch, pieces))
        ):
            advice = "; with more columns, add a header" if len(numbers) > 2 else ""
            found = excerpt(" ".join(cells))
            raise problem(where, f"expected two squares, such as 4,14, but found {found}{advice}")
        elif is_in_columns and is_small and len(cells) == 2 and numbers:
            self._doubtful = cells, where

    def _add_worded(self, numbers: list[str], kind: str | None, where: str) -> None:
        if self._doubtful:
            (earlier, said), self._doubtful = self._doubtful, None
            self._add(self._in_order(earlier), None, said)
            self._has_labels = True
        self._add(self._in_order(numbers), kind, where)

    def _in_order(self, numbers: list[str]) -> tuple[str, str]:
        is_reversed = self._header and self._header.jumps[0].target < self._header.jumps[0].source
        return (numbers[1], numbers[0]) if is_reversed else (numbers[0], numbers[1])

    def _add(
        self, ends: tuple[str, str], kind: str | None, where: str, *, is_upright: bool = False
    ) -> None:
        if self._doubtful:
            raise problem(self._doubtful[1], _UNCLEAR)
        self._has_jumps = True
        self._draft.add(ends, kind or self._section, where, is_upright=is_upright)

    def finish(self) -> None:
        if self._doubtful:
            raise problem(self._doubtful[1], _UNCLEAR)
        rows = self._numbered
        countings = ([str(first + row) for row in range(len(rows))] for first in (0, 1))
        if rows and (len(rows) < 3 or [numbers[0] for numbers, _, _ in rows] not in countings):
            raise problem(
                rows[0][2], "there are three numbers here; add a header that names from and to"
            )
        for (_, source, target), kind, where in rows:
            self._draft.add((source, target), kind, where)


def _are_adjacent(numbers: list[str], pieces: list[str]) -> bool:
    return pieces[pieces.index(numbers[0]) :][:2] == numbers
