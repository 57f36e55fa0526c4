"""Boards as people type them, line by line. All numbers here are the ledger's tags.

Nothing here has to recognise a wrong line: what no method claims, the ledger refuses.
"""

import re
from typing import NamedTuple

from . import text, words
from .ledger import USUAL_SIZE, Ledger, problem, tags_in
from .tables import Header, cells_of, header_of, separator_of
from .words import KINDS, LISTS, Role, is_board, kind_of, meanings, role_of, section_of, setting_of

_LINKED = re.compile(
    rf"(?<!\d)\d+[\"'\]]?\s*(?:{text.ARROW}|[-–—:=/]|\b(?:to|a|al|hasta)\b)\s*[\"']?\d+"
    r"|[(\[{]\s*\d+\s*,\s*\d+\s*[)\]}]"
)
_SETTING = re.compile(
    r"[\W_]*([^\W\d][^\d]{0,40}?)[\s:=,;|\"]+(\d+)(?: ?[x×X, ] ?(\d+)| squares| casillas)?[\W_]*"
)
_SETTINGS = {"size", "rows", "columns", "other"}
_SIZE_IN_PROSE = re.compile(r"(?<!\d)(\d+)(?:[ -](?:squares|casillas)\b| ?[x×] ?(\d+))", re.I)


class Pair(NamedTuple):
    """Two numbers that may be a jump."""

    source: int
    target: int
    role: Role
    line: str
    has_the_shape: bool = False
    """Otherwise the words of the line have to say that they are one."""

    def is_said(self) -> bool:
        return self.has_the_shape or text.says_jump(self.line)


class End(NamedTuple):
    """A number after a label such as `start`."""

    role: Role
    label: str
    tag: int
    is_listed: bool


class Reader:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._draft = ledger, ledger.draft
        self._header: Header | None = None
        # The kind that a title such as "Ladders" gives to the rows, or the columns, below it.
        self._section: str | None = None
        self._headings: list[str | None] = []
        self._is_under_a_heading = self._has_jumps = False
        # The cells of a line such as "rows,columns", whose values come next.
        self._setting_names: list[str] = []
        # What one line cannot settle.
        self._pairs: list[Pair] = []
        self._lone_end: dict[str, End] = {}
        self._numbered: dict[int, Pair] = {}
        self._preamble: list[str] = []
        self._lines_after: dict[int, int] = {}

    def read(self) -> None:
        for where, line in text.lines_of(self._ledger):
            if line.startswith("#") and self._read_header(line.removeprefix("# "), where):
                continue
            line = self.without_comment(line)
            if re.search(r"\w", line) and not line.lower().startswith("sep="):
                self._read_line(line, where)
            elif self._has_jumps and re.search(r"\d", self._ledger.as_written(line)):
                raise problem(where, "error_date")
        self._read_limits(self._lone_end)
        self._settle_pairs()
        self._settle_lone_numbers()

    def without_comment(self, line: str) -> str:
        before, comment = text.split_comment(line, self._header.separator if self._header else None)
        if not before.strip():
            self._section = section_of(comment) or self._section
            if meanings(comment) == {"size"} or is_board(comment):
                self._read_size_in_prose(comment)
        if meanings(comment) == {"size"}:
            self._read_setting(comment)
        self._ledger.excuse(comment)
        return before

    def _read_line(self, line: str, where: str) -> None:
        cells = self._header and self._header.cells_under(line)
        if (self._lines_after or not self._has_jumps) and line.strip(" ").isdecimal() and not cells:
            self._lines_after[int(line)] = 0
            return
        if self._lines_after:
            self._lines_after[next(reversed(self._lines_after))] += 1
        if self._read_row_of_settings(line) or self._read_header(line, where):
            return
        if not tags_in(line) and not (cells and sum(map(bool, cells)) > 1 and separator_of(line)):
            self._read_heading(line)
        elif re.search("<[-=]|[←⇐⟵]", line):
            raise problem(where, "error_backward_arrow")
        elif "summary" in meanings(line) <= {"summary", *KINDS} and self._has_jumps:
            self._ledger.excuse(line if cells or len(tags_in(line)) > 1 else "")
        elif self._read_setting(line):
            pass
        elif self._header and cells:
            self._header.read(cells, self._section, self._ledger, where)
            self._has_jumps = True
        elif not (self._read_ends(line) or self._read_pairs(line, where) or self._has_jumps):
            self._read_title(line)

    def _read_row_of_settings(self, line: str) -> bool:
        """Reads `6,5` under `rows,columns`, which is no jump."""
        names, cells = self._setting_names, cells_of(line, separator_of(line))
        are_names = not tags_in(line) and all(set() < meanings(it) <= _SETTINGS for it in cells)
        self._setting_names = cells if are_names and len(cells) > 1 else []
        if len(names) != len(cells) or not all(map(str.isdecimal, cells)):
            return False
        for name, cell in zip(names, cells, strict=True):
            self._ledger.excuse(cell)
            if setting := setting_of(name):
                self._draft.set(setting, self._ledger.claim(cell))
        return bool(cells)

    def _read_header(self, line: str, where: str) -> bool:
        header = header_of(line, self._headings, self._ledger, where)
        if header and not self._has_jumps and not self._has_a_list_of_names():
            # Whatever prose stands above a table's header is its title.
            self._ledger.excuse([self._preamble, [pair.line for pair in self._pairs]])
            self._pairs = []
        self._header = header or self._header
        return header is not None

    def _read_heading(self, line: str) -> None:
        self._is_under_a_heading = set() < meanings(line) <= LISTS
        # Other words may be a field of a record, such as its name.
        if self._is_under_a_heading or not re.match(r"\s|\w+ ?[:=] ?\S", line):
            self._section = section_of(line)
        cells = cells_of(line, separator_of(line)) if meanings(line) == KINDS else []
        self._headings = [section_of(cell) for cell in cells]

    def _read_setting(self, line: str) -> bool:
        """Leaves a start or an end, which may be a jump's, to `_read_ends`."""
        found = _SETTING.fullmatch(line)
        name = found and setting_of(found[1])
        if not found or not name or (role_of(found[1]) and (found[3] or not self._header)):
            return False
        self._draft.set(name, self._ledger.claim(found[2], times=found[3]))
        return True

    def _read_size_in_prose(self, line: str) -> bool:
        found = _SIZE_IN_PROSE.search(line)
        if found and not self._has_jumps:
            self._draft.set("title", self._ledger.claim(found[1], times=found[2]))
            self._draft.implied_size = self._draft.settings["title"]
        return found is not None

    def _read_ends(self, line: str) -> bool:
        """Reads `Start: 3, End: 12`, `from 3 climb to 12`, or just one of the two ends."""
        *labels, rest = re.split(r"\d+", line)
        roles = [role_of(label[-40:], is_lenient=len(labels) == 2) for label in labels]
        found = zip(roles, labels, tags_in(line), strict=True)
        is_listed = self._is_under_a_heading or line[0] in " \t*•-"
        ends = {role.end: End(role, label, tag, is_listed) for role, label, tag in found if role}
        if not 0 < len(ends) == len(labels) or (len(ends) == 1 and meanings(rest)):
            return False
        if len(ends) == 1 and len(self._lone_end | ends) == 2:
            ends, self._lone_end = self._lone_end | ends, {}
            line = " ".join(f"{end.label} {end.tag}" for end in ends.values())
        if len(ends) == 1:
            self._read_limits(self._lone_end)
            self._lone_end = ends
        elif not self._read_limits(ends):
            self._add(Pair(ends["from"].tag, ends["to"].tag, ends["from"].role, line))
        return True

    def _read_limits(self, ends: dict[str, End]) -> bool:
        """Reads the board's own start and end. "Start: 28, End: 84" is no board."""
        named = {setting_of(end.label) or "": end for end in ends.values()}
        is_listed = any(end.is_listed for end in ends.values())
        starts_high = "start" in named and not self._ledger.value(named["start"].tag) <= 1
        if "" in named or is_listed or (starts_high and len(ends) == 2):
            return False
        for name, end in named.items():
            self._draft.set(name, self._ledger.claim(end.tag))
        return True

    def _read_pairs(self, line: str, where: str) -> bool:
        """Reads `4 14`, `Faith,4,14`, `Sloth: 17 -> 7`, or `ladders = (4, 14), (9, 31)`."""
        tags, role, linked = tags_in(line), Role(kind=kind_of(line)), _LINKED.findall(line)
        if self._header and self._header.jumps[0].target < self._header.jumps[0].source:
            # A bare pair under such a header could be meant either way round.
            return False
        label, row = re.split(r"\d", line)[0], text.squares_of_a_row(line)
        if role_of(label) and not re.search(text.ARROW, line):
            if row:
                raise problem(where, "error_jumps_in_columns")
            return False
        if row:
            self._ledger.excuse(list(set(tags) - set(row)))
            self._add(Pair(row[0], row[1], role, line, has_the_shape=True))
        elif meanings(line) and not all(map(self._ledger.could_be_a_square, tags)):
            return False
        elif len(tags) == 3 and len(linked) < 2 and (meanings(line) <= KINDS or not linked):
            role = Role(kind=role.kind or self._section)
            self._numbered[tags[0]] = Pair(tags[1], tags[2], role, line, has_the_shape=True)
        elif len(linked) > 1 or (linked and len(tags) > 2 and text.says_jump(line)):
            is_a_list = text.is_named(line) and not meanings(line.removeprefix(label))
            for source, target in map(tags_in, linked if is_a_list or text.says_jump(line) else []):
                self._add(Pair(source, target, role, ""))
        elif len(tags) == 2 and not re.search(rf"{text.FAILED_CELL}|\d ?[x×X] ?\d", line):
            has_a_distance = words.DISTANCE.search(self._ledger.as_written(line))
            if has_a_distance and text.says_jump(line) and not re.search(text.ARROW, line):
                raise problem(where, "error_distance")
            has_a_name_after = self._has_jumps and not label.strip() and text.is_named(line)
            self._add(Pair(tags[0], tags[1], role, line, has_a_name_after))
        else:
            return False
        return True

    def _add(self, pair: Pair) -> None:
        own_kind = pair.role.kind or kind_of(pair.line)
        kind, self._section = own_kind or self._section, None if own_kind else self._section
        self._pairs.append(pair._replace(role=pair.role._replace(kind=kind)))
        if pair.is_said() and not self._may_span_the_board(pair):
            self._has_jumps, self._is_under_a_heading = True, False

    def _may_span_the_board(self, pair: Pair) -> bool:
        return self._ledger.value(pair.source) <= 1 and text.may_be_a_span(pair.line)

    def _has_a_list_of_names(self) -> bool:
        return sum(text.is_named(pair.line) for pair in self._pairs) > 1

    def _read_title(self, line: str) -> None:
        """Prose above the jumps. It may give the size, or have one number of its own."""
        if self._is_under_a_heading or not text.is_a_title(line):
            return
        self._preamble.append(line)
        squares = [tag for tag in tags_in(line) if self._ledger.could_be_a_square(tag)]
        if not self._read_size_in_prose(line) and len(squares) == 1:
            self._draft.in_titles[self._ledger.where(line)] = self._ledger.value(squares[0])
            self._ledger.excuse(line)

    def _settle_pairs(self) -> None:
        """A pair is a jump if its line says so, or if it is one of a list of names or numbers."""
        firsts = [*map(self._ledger.value, self._numbered)]
        if len(firsts) > 2 and firsts in ([*range(len(firsts))], [*range(1, len(firsts) + 1)]):
            self._ledger.excuse([*self._numbered])
            self._pairs += self._numbered.values()
        is_a_list = self._has_a_list_of_names()
        squares = [self._ledger.value(tag) for pair in self._pairs for tag in pair[:2]]
        size = self._draft.size()
        last = size.value if size else max([self._draft.highest_square(), *squares])
        for pair in self._pairs:
            if self._may_span_the_board(pair) and self._ledger.value(pair.target) == last:
                self._ledger.excuse(pair.line if size or last == USUAL_SIZE else "")
            elif pair.is_said() or (is_a_list and text.is_named(pair.line)):
                self._ledger.jump(pair.source, pair.target, pair.role, pair.line)

    def _settle_lone_numbers(self) -> None:
        """A number on its own counts the lines below it or, first in the file, is the size."""
        is_first = meanings(self._ledger.text.partition("0")[0]) <= {"size"}
        for tag, lines in self._lines_after.items():
            number = self._ledger.value(tag)
            if number == lines:
                self._ledger.excuse(tag)
            elif is_first and tag == 0 and (not lines or number >= self._draft.highest_square()):
                self._draft.set("size", self._ledger.claim(tag))
