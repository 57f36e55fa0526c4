"""The account of a file's numbers, and the board that they make.

Before a file is parsed, each number in it is replaced by a tag: its place in the ledger. Whatever
a parser makes of the text, a tag leads back to the number and its line. Readers then claim tags
for jumps, for settings, or as harmless, and a file with a number left over is refused.
"""

import math
import re
from typing import NamedTuple

from ..._errors import BoardError
from ..._native import Board
from ..._text import excerpt

MOST_NUMBERS = 50_000
_ADVICE = "write a jump as 4,14, name any further columns in a header, and put # before a note"
_NUMBER = re.compile(
    r"\\u[0-9a-fA-F]{4}|\n"  # an escape in a JSON string, and a new line
    r"|(\b(?=[lIoO]*\d)(?=\d*[lIoO])[\dlIoO]{2,4}\b"  # a slip, such as 1O for 10
    r"|(?:(?<![\w-])[-+])?\d+(?:\.\d+)?(?:[eE][-+]?\d\d?\b)?)"
)
_HIDDEN_DIGITS = "".join(chr(0xE000 + digit) for digit in range(10))


def problem(where: str, why: str) -> BoardError:
    return BoardError(f"{where}: {why}", "file")


def hide_digits(text: str) -> str:
    """Harmless numbers, in a form that no reader sees as numbers but messages can still quote."""
    return text.translate(str.maketrans("0123456789", _HIDDEN_DIGITS))


def _text_of(value: object) -> str:
    """Unlike `str`, it writes no escape, whose digits would pass for tags."""
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_text_of, value))}]"
    return str(value)


def tags_in(value: object) -> list[int]:
    return [int(tag) for tag in re.findall("[0-9]+", _text_of(value))]


class Stated(NamedTuple):
    value: int
    where: str

    def seen_from(self, where: str) -> str:
        """Its value and its place, without the file's name if that is the same."""
        return f"{self.value} in {self.where.removeprefix(where.rpartition('line')[0])}"


class Draft:
    """A board as one or more files describe it, with the place where each thing was said."""

    def __init__(self) -> None:
        self.jumps: dict[int, Stated] = {}
        self.settings: dict[str, Stated] = {}
        # A size that is only implied, as by "8 x 8" in a title. A stated one overrules it.
        self.implied_size: Stated | None = None
        # Numbers in titles, which are harmless unless they could be the size.
        self.in_titles: list[Stated] = []

    def set(self, name: str, stated: Stated) -> None:
        earlier = self.settings.setdefault(name, stated)
        if earlier.value != stated.value:
            why = f"the {name} is {stated.value} here, but {earlier.seen_from(stated.where)}"
            raise problem(stated.where, why)
        if name != "size" and {"rows", "columns"} <= self.settings.keys():
            squares = self.settings["rows"].value * self.settings["columns"].value
            self.implied_size = Stated(squares, stated.where)

    def add(self, source: int, target: int, kind: str | None, where: str) -> None:
        if not (1 <= source <= Board.MAX_SIZE and 1 <= target <= Board.MAX_SIZE):
            squares = f"squares are numbered from 1, to {Board.MAX_SIZE} at most"
            raise problem(where, f"the jump from {source} to {target} is off the board: {squares}")
        if kind == "snake" and target > source:
            raise problem(where, f"the snake from {source} to {target} climbs")
        if kind == "ladder" and target < source:
            raise problem(where, f"the ladder from {source} to {target} goes down")
        earlier = self.jumps.setdefault(source, Stated(target, where))
        if earlier.value != target:
            both = f"to {target} here, and to {earlier.seen_from(where)}"
            raise problem(where, f"two jumps leave square {source}: {both}")

    def highest_square(self) -> int:
        return max((max(source, jump.value) for source, jump in self.jumps.items()), default=0)

    def board(self) -> Board:
        size, start = self.settings.get("size", self.implied_size), self.settings.get("start")
        for number in () if size else self.in_titles:
            if self.highest_square() <= number.value != 100:
                advice = f'write "size {number.value}" if it is, or put # before the line'
                raise problem(number.where, f"{number.value} could be the board's size: {advice}")
        jumps = {source: jump.value for source, jump in self.jumps.items()}
        try:
            return Board(jumps, size.value if size else 100, start.value if start else None)
        except BoardError as error:
            setting = start if error.reason == "start" else size
            blamed = self.jumps[error.detail] if isinstance(error.detail, int) else setting
            needs_size = error.reason == "off_board" and not size
            hint = '; for a larger board, give its size, as in a line "size 120"' * needs_size
            where = blamed.where if blamed else "the board"
            raise BoardError(f"{where}: {error}{hint}", error.reason, error.detail) from None


class Entry(NamedTuple):
    written: str
    line: int


class Ledger:
    def __init__(self, text: str, draft: Draft, name: str) -> None:
        self.draft, self.name = draft, name
        self._entries: list[Entry] = []
        self._line = 1
        self.has_claims = False
        self.text = _NUMBER.sub(self._tag, text)
        self._unclaimed = {tag for tag in range(len(self._entries)) if self.could_be_a_square(tag)}

    def _tag(self, found: re.Match[str]) -> str:
        if found[1] is None:
            self._line += found[0] == "\n"
            letter = "\n" if found[0] == "\n" else chr(int(found[0][2:], 16))
            return letter if letter.isalpha() or letter == found[0] else "_"
        if len(self._entries) == MOST_NUMBERS:
            raise problem(
                self.line(self._line), f"a file can have at most {MOST_NUMBERS:,} numbers"
            )
        self._entries.append(Entry(found[1], self._line))
        return str(len(self._entries) - 1)

    def line(self, number: int) -> str:
        return f"{self.name}: line {number}"

    def _entry(self, tag: int) -> Entry:
        if tag >= len(self._entries):
            # A parser made it up, as Python does of 0x10 or 1_0.
            raise problem(self.name, "write numbers in plain digits")
        return self._entries[tag]

    def where(self, tagged: object, key: str = "") -> str:
        """The line of the first number in something or, if it has none, that of its key."""
        if tags := tags_in(tagged):
            return self.line(self._entry(tags[0]).line)
        return self.line(self.text.count("\n", 0, max(self.text.find(key), 0)) + 1)

    def as_written(self, tagged: object) -> str:
        text = re.sub("[0-9]+", lambda tag: self._entry(int(tag[0])).written, _text_of(tagged))
        return text.translate(str.maketrans(_HIDDEN_DIGITS, "0123456789"))

    def value(self, tagged: object) -> float:
        """The number for a tag, or NaN for anything else."""
        try:
            return float(self.as_written(tagged)) if str(tagged).strip().isdecimal() else math.nan
        except ValueError:
            return math.nan

    def could_be_a_square(self, tag: int) -> bool:
        return not abs(self.value(tag)) > Board.MAX_SIZE

    def excuse(self, tagged: object) -> None:
        """Claims every number in something as harmless."""
        self._unclaimed.difference_update(tags_in(tagged))

    def claim(self, tagged: object, where: str = "") -> Stated:
        """Claims something that has to be one whole number."""
        where, written = where or self.where(tagged), self.as_written(tagged).strip()
        if tagged is None or not written:
            raise problem(where, "a square is missing")
        # 1.000 is one in some countries, and a thousand in others.
        if not (value := self.value(tagged)).is_integer() or abs(value) > 1e9 or written == "1.000":
            raise problem(where, f"{excerpt(written)} is not the number of a square")
        self.excuse(tagged)
        self.has_claims = True
        return Stated(int(value), where)

    def jump(
        self, source: object, target: object, kind: str | None, *, is_upright: bool = False
    ) -> None:
        where = self.where([source, target])
        if is_upright and kind == "snake":
            source, target = target, source
        ends = self.claim(source, where).value, self.claim(target, where).value
        self.draft.add(*ends, kind or ("ladder" if is_upright else None), where)

    def close(self) -> None:
        """The one rule: no number that could be a square is left unexplained."""
        if self._unclaimed:
            tag = min(self._unclaimed)
            line = self.as_written(self.text.split("\n")[self._entries[tag].line - 1]).strip()
            number = self._entries[tag].written
            why = f"the {number} in {excerpt(line)} is no part of a jump or a setting; {_ADVICE}"
            raise problem(self.where(tag), why)
