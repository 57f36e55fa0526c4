"""Boards as people type them, line by line. All numbers here are the ledger's tags.

Nothing here has to recognise a wrong line: what no method claims, the ledger refuses.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .ledger import Ledger, Stated, hide_digits, problem, tags_in
from .tables import Table, cells_of, header_of, separator_of
from .words import (
    KINDS,
    OTHER_THINGS,
    Role,
    is_board,
    kind_of,
    meanings,
    role_of,
    section_of,
    setting_of,
    words,
)

_LONGEST_LINE = 10_000
_ENDS = {"from", "to", "head", "tail", "foot", "top"}
_HARMLESS = re.compile(
    r"\b\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d)?)?"  # a date, and its time
    r"|\b\d\d?[-/.]\d\d?[-/.]\d{4}(?: \d\d?:\d\d(?::\d\d)?)?"
    r"|\b\d+(?:\.?[ºª°]|st\b|nd\b|rd\b|th\b)"
    r"|^ *(?:\d+[.)]|(?:ladder|snake|escalera|serpiente) #?\d+:) (?=\D*\d+\D+\d)"  # a list's own
    rf"|\b(?:{OTHER_THINGS}) ?[:=]? ?\d+(?:\.\d+)*(?![-–\d]| ?(?:a|to|->|→)? ?\d)"
    r"|\b(?:ages?|edad(?:es)?|players|jugadores):? \d+(?: ?(?:-|to|a) ?\d+)?"
    r"|(?<![\d,;\t-])(?<!\d )\b(?:\d+ ?(?:-|to|a) ?)?\d+ (?:players|jugadores|años|years)"
    r"|(?<![\d,;\t>-])(?<![\d>] )\b\d+ (?:ladders|snakes|escaleras|serpientes)",
    re.IGNORECASE | re.MULTILINE,
)
_DECIMAL_COMMA = re.compile(r'(?<![^;\t"])(\d+),(0\d?|\d+[eE][-+]\d+)(?![^;\t"])')
# A spreadsheet's errors, such as #N/A and #REF!, are cells and not comments.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!N/[AD]|¡?[A-Z/\d]+[!?])|//).*")
_ARROW = r"[-=]{0,3}>|[→⇒⟶➔➜➡↦↗↘↑↓]\ufe0f?"
_LINK = rf"{_ARROW}|[-–—:=/]|\b(?:to|a|al|hasta)\b"
_LINKED = re.compile(
    rf"(?<!\d)(\d+)[\"'\]]?\s*(?:{_LINK})\s*[\"']?(\d+)|[(\[{{]\s*(\d+)\s*,\s*(\d+)\s*[)\]}}]"
)
_SETTING = re.compile(
    r"[\W_]*([^\W\d][^\d]{0,40}?)[\s:=,;|\"]+(\d+)(?: ?[x×X] ?(\d+)| squares| casillas)?[\W_]*"
)
_SIZE_IN_PROSE = re.compile(
    r"(?<!\d)(\d+)(?:[ -](?:squares|casillas)\b| ?[x×] ?(\d+))", re.IGNORECASE
)
_FIELD = re.compile(r"([^\d]{1,40})(\d+)")
_NAME = re.compile(r"\D*|[^\d:=]*[^\W\d][ #]*\d+")
_FAILED_CELL = re.compile(r"#[^\W\d]|\b(?i:nan|null|none)\b")


def prepared(text: str) -> str:
    """The text with decimal points for decimal commas, and with dates and counts put aside."""
    lines = (
        _DECIMAL_COMMA.sub(r"\1.\2", line) if re.search('[;\t"]', line) else line
        for line in text.split("\n")
    )
    return _HARMLESS.sub(lambda found: hide_digits(found[0]), "\n".join(lines))


class Field(NamedTuple):
    role: Role
    label: str
    tag: int


class Record(NamedTuple):
    """The labelled ends of a jump, which may lie on different lines."""

    ends: dict[str, Field]
    kind: str | None
    is_listed: bool

    def settings(self) -> dict[str, int]:
        """What it says, if its labels could just as well be the board's own start and end."""
        named = {setting_of(field.label) or "": field.tag for field in self.ends.values()}
        return {} if "" in named else named


class Pair(NamedTuple):
    tags: list[int]
    kind: str | None


class Reader:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._draft = ledger, ledger.draft
        self._table: Table | None = None
        # The kind that a title such as "Ladders" gives to the rows, or the columns, below it.
        self._section: str | None = None
        self._headings: list[str | None] = []
        self._is_under_a_heading = self._has_jumps = False
        # What one line cannot settle.
        self._records: list[Record] = []
        self._labelled: list[Pair] = []
        self._numbered: list[Pair] = []
        self._preamble: list[str] = []
        self._lines_after: dict[int, int] = {}

    def read(self) -> None:
        for where, line in self._lines():
            if line.startswith("#") and self._read_header(line.removeprefix("# "), where):
                continue
            line = self.without_comment(line)
            if re.search(r"\w", line) and not line.lower().startswith("sep="):
                self._read_line(line, where)
            elif self._has_jumps and re.search(r"\d", self._ledger.as_written(line)):
                raise problem(where, "this is a date; a spreadsheet may have made it of a jump")
        self._settle_records()
        self._settle_lists()
        self._settle_lone_numbers()

    def _lines(self) -> Iterator[tuple[str, str]]:
        lines = enumerate(self._ledger.text.split("\n"), 1)
        for number, line in lines:
            where = self._ledger.line(number)
            # A spreadsheet quotes a cell that has a line break in it.
            is_open = re.search('(?:^|[,;\t])"[^"]*$', line.replace('""', ""))
            while is_open and line.count('"') % 2 and len(line) <= _LONGEST_LINE:
                if not (following := next(lines, None)):
                    raise problem(where, "a quotation mark is not closed")
                line += f" {following[1]}"
            if len(line) > _LONGEST_LINE:
                raise problem(where, f"a line can have at most {_LONGEST_LINE:,} characters")
            yield where, re.sub(" +", " ", line.replace("\xa0", " "))

    def without_comment(self, line: str) -> str:
        comment = _COMMENT.search(line)
        if not comment:
            return line
        before, separator = line[: comment.start()], self._table and self._table.separator
        is_a_cell = before.count('"') % 2 or (separator and separator in comment[0])
        if before.strip() and (is_a_cell or before.rstrip().endswith("|")):
            return line
        if not before.strip():
            self._section = section_of(comment[0]) or self._section
            if meanings(comment[0]) == {"size"} or is_board(comment[0]):
                self._read_size_in_prose(comment[0])
        if meanings(comment[0]) == {"size"}:
            self._read_setting(comment[0])
        self._ledger.excuse(comment[0])
        return before

    def _read_line(self, line: str, where: str) -> None:
        cells = self._table and self._table.cells_under(line)
        may_count = self._lines_after or not self._has_jumps
        if may_count and line.strip(" ").isdecimal() and not cells:
            self._lines_after[tags_in(line)[0]] = 0
            return
        if self._lines_after:
            self._lines_after[next(reversed(self._lines_after))] += 1
        if self._read_header(line, where):
            pass
        elif not tags_in(line) and not (cells and sum(map(bool, cells)) > 1 and separator_of(line)):
            self._read_heading(line)
        elif re.search("<[-=]|[←⇐⟵]", line):
            raise problem(where, "write the arrow from left to right, as in 17 -> 7")
        elif "summary" in meanings(line) <= {"summary", *KINDS} and self._has_jumps:
            if cells or len(tags_in(line)) > 1:
                self._ledger.excuse(line)
        elif self._read_setting(line):
            pass
        elif self._table and cells:
            self._table.read(cells, self._section, self._ledger, where)
            self._has_jumps = True
        elif self._read_fields(line) or self._read_cells(line, where) or self._read_pairs(line):
            pass
        elif not (self._has_jumps or any(len(record.ends) == 2 for record in self._records)):
            self._read_title(line)

    def _read_header(self, line: str, where: str) -> bool:
        table = header_of(line, self._headings, self._ledger, where)
        if table and not self._has_jumps and len(self._labelled) < 2:
            # Whatever prose stands above a table's header is its title.
            self._ledger.excuse([self._preamble, self._labelled])
            self._labelled = []
        self._table = table or self._table
        return table is not None

    def _read_heading(self, line: str) -> None:
        if self._records and not meanings(line) <= {"jump", *KINDS}:
            # Another field of a record, such as its name.
            return
        self._section = section_of(line)
        self._is_under_a_heading = bool(meanings(line)) and meanings(line) <= {"jump", *KINDS}
        is_by_column = meanings(line) == KINDS
        cells = cells_of(line, separator_of(line)) if is_by_column else []
        self._headings = [section_of(cell) for cell in cells]

    def _read_setting(self, line: str) -> bool:
        """Leaves a start or an end, which may be a jump's, to `_read_fields`."""
        found = _SETTING.fullmatch(line)
        name = found and setting_of(found[1])
        if not found or not name or (role_of(found[1]) and not self._table):
            return False
        stated = self._ledger.claim(found[2])
        times = self._ledger.claim(found[3]).value if found[3] else 1
        self._draft.set(name, stated._replace(value=stated.value * times))
        return True

    def _read_size_in_prose(self, line: str) -> bool:
        found = _SIZE_IN_PROSE.search(line)
        if found and not self._has_jumps:
            stated = self._ledger.claim(found[1])
            times = self._ledger.claim(found[2]).value if found[2] else 1
            self._draft.implied_size = Stated(stated.value * times, stated.where)
        return found is not None

    def _read_fields(self, line: str) -> bool:
        """Reads `Start: 3, End: 12`, `from 3 climb to 12`, or just one of the two ends."""
        fields = [(label, int(tag)) for label, tag in _FIELD.findall(line)]
        roles = [role_of(label, is_lenient=len(fields) == 2) for label, _ in fields]
        ends = {
            role.end: Field(role, *field) for role, field in zip(roles, fields, strict=True) if role
        }
        is_prose = words(re.split(r"\d+", line)[-1]) and len(fields) == 1
        if is_prose or not 0 < len(ends) == len(tags_in(line)):
            return False
        last = self._records[-1] if self._records else None
        if last and len(last.ends) == len(ends) == 1 and last.ends.keys() != ends.keys():
            last.ends.update(ends)
        else:
            is_listed = self._is_under_a_heading or line.startswith((" ", "\t", "-", "*", "•"))
            self._records.append(Record(ends, kind_of(line) or self._section, is_listed))
        return True

    def _read_cells(self, line: str, where: str) -> bool:
        """Reads a row with no header: two cells are squares, and the others are names or notes."""
        cells = [cell for cell in cells_of(line, separator_of(line) or ",") if cell]
        squares = [int(cell) for cell in cells if cell.isdecimal()]
        names = [cell for cell in cells if _NAME.fullmatch(cell) and not cell.isdecimal()]
        if (
            len(squares) != 2
            or len(names) != len(cells) - 2
            or (section_of(cells[0]) and tags_in(cells[0]))
        ):
            return False
        if role_of(cells[0]):
            raise problem(where, "write each jump in a row, not in a column")
        self._ledger.excuse(names)
        self._add(squares, kind_of(line))
        return True

    def _read_pairs(self, line: str) -> bool:
        """Reads `4 14`, `Snake of sloth: 17 -> 7`, or `ladders = (4, 14), (9, 31)`."""
        tags, kind, linked = tags_in(line), kind_of(line), list(_LINKED.finditer(line))
        lists_one_end = role_of(re.split(r"\d", line)[0]) and not re.search(_ARROW, line)
        if lists_one_end or (words(line) and not all(map(self._ledger.could_be_a_square, tags))):
            return False
        if len(tags) == 3 and len(linked) < 2 and (meanings(line) <= KINDS or not linked):
            self._numbered.append(Pair(tags, kind or self._section))
        elif len(linked) > 1 or (linked and (kind or re.search(_ARROW, line))):
            self._section = None if kind else self._section
            for pair in linked:
                self._add(tags_in(pair[0]), kind)
        elif len(tags) != 2 or _FAILED_CELL.search(line):
            return False
        elif not words(line) or (kind and not is_board(line)):
            self._add(tags, kind)
        elif not (linked or re.search(r"\d[ ,]+\d", line)):
            return False
        elif "?" not in meanings(line) or (self._has_jumps and line.lstrip()[0].isdecimal()):
            self._add(tags, kind)
        else:
            self._labelled.append(Pair(tags, self._section))
        return True

    def _add(self, tags: list[int], kind: str | None) -> None:
        columns = self._table and self._table.jumps[0]
        source, target = tags[::-1] if columns and columns.target < columns.source else tags
        self._ledger.jump(source, target, kind or self._section)
        self._has_jumps, self._is_under_a_heading = True, False

    def _read_title(self, line: str) -> None:
        """Prose above the jumps. It may give the size, or have one number of its own."""
        is_a_row = any(map(str.isdecimal, cells_of(line, separator_of(line) or ",")))
        is_about_jumps = kind_of(line) or ("?" not in meanings(line) and meanings(line) & _ENDS)
        labels_an_end = any(role_of(label) for label in re.findall(r"(\w+): *\d", line))
        is_a_slip = self._is_under_a_heading or labels_an_end or _FAILED_CELL.search(line)
        if is_a_row or is_a_slip or not words(line) or (is_about_jumps and not is_board(line)):
            return
        self._preamble.append(line)
        squares = [tag for tag in tags_in(line) if self._ledger.could_be_a_square(tag)]
        if not self._read_size_in_prose(line) and len(squares) == 1:
            if (number := self._ledger.value(squares[0])).is_integer():
                self._draft.in_titles.append(Stated(int(number), self._ledger.where(line)))
            self._ledger.excuse(line)

    def _settle_records(self) -> None:
        """A start and an end are the board's own if no others stand loose like them."""
        loose = [record for record in self._records if record.settings() and not record.is_listed]
        for record in self._records:
            settings = record.settings()
            starts_low = self._ledger.value(settings.get("start")) <= 1
            # "Start: 28, End: 84" is no board, and a lone "end" in a list has lost its start.
            is_alone = loose == [record] and (starts_low or len(settings) == 1)
            if is_alone or (self._records == [record] and starts_low and len(settings) == 1):
                for name, tag in settings.items():
                    self._draft.set(name, self._ledger.claim(tag))
            elif len(record.ends) == 2:
                (role, _, source), target = record.ends["from"], record.ends["to"].tag
                kind = role.kind or record.kind
                self._ledger.jump(source, target, kind, is_upright=role.is_upright)

    def _settle_lists(self) -> None:
        # One line such as "Unit 2-3" may be a title; a list of them is one of named jumps.
        for tags, kind in self._labelled if len(self._labelled) > 1 else ():
            self._ledger.jump(tags[0], tags[1], kind)
        firsts = [self._ledger.as_written(row.tags[0]) for row in self._numbered]
        countings = ([str(first + row) for row in range(len(firsts))] for first in (0, 1))
        for tags, kind in self._numbered if len(firsts) > 2 and firsts in countings else ():
            self._ledger.excuse(tags[0])
            self._ledger.jump(tags[1], tags[2], kind)

    def _settle_lone_numbers(self) -> None:
        """A number on its own counts the lines below it or, first in the file, is the size."""
        for tag, lines in self._lines_after.items():
            number = self._ledger.value(tag)
            if number == lines:
                self._ledger.excuse(tag)
            elif (
                self._ledger.text.split()[0] == str(tag)
                and number >= self._draft.highest_square() > 0
            ):
                self._draft.set("size", self._ledger.claim(tag))
