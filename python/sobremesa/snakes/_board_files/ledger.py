"""The account of a file's numbers, and the board that they make.

Before a file is parsed, each number in it is replaced by a tag: its place in the ledger. Whatever
a parser makes of the text, a tag leads back to the number and its line. Readers then claim tags
for jumps, for settings, or as harmless, and a file with a number left over is refused.
"""

import math
import re
from typing import NamedTuple

from ..._errors import BoardError
from ..._language import Message, located, message_of
from ..._native import Board
from ..._text import excerpt
from .words import Role

MOST_NUMBERS = 50_000
USUAL_SIZE = 100
# Harmless numbers are written in these, which no reader sees as digits but messages can quote.
HIDDEN_DIGITS = "".join(chr(0xE000 + digit) for digit in range(10))
_TAG = re.compile("[0-9]+")
_NUMBER = re.compile(
    r"\\u[0-9a-fA-F]{4}|\n"  # an escape in a JSON string, and a new line
    r"|(\b(?=[lIoO]*\d)(?=\d*[lIoO])[\dlIoO]{2,4}\b"  # a slip, such as 1O for 10
    r"|(?:(?<![\w-])[-+])?\d+(?:\.\d+)?(?:[eE][-+]?\d\d?\b)?)"
)


def problem(where: str, id: str, /, **arguments: object) -> BoardError:
    return BoardError(located(where, Message(id, **arguments)), "file")


def _text_of(value: object) -> str:
    """Unlike `str`, it writes no escape, whose digits would pass for tags."""
    if isinstance(value, dict | list | tuple):
        items = value.items() if isinstance(value, dict) else value
        return f"[{', '.join(map(_text_of, items))}]"
    return str(value)


def tags_in(value: object) -> list[int]:
    return [int(tag) for tag in _TAG.findall(_text_of(value))]


class Stated(NamedTuple):
    value: int
    where: str

    def agree_with(self, earlier: "Stated", id: str, **arguments: object) -> None:
        """The earlier one's place is given without the file's name, if that is the same."""
        if self.value != earlier.value:
            own, other = (getattr(it.where, "arguments", {}) for it in (self, earlier))
            is_near = "why" in other and other["place"] == own.get("place")
            arguments["place"] = other["why"] if is_near else earlier.where
            raise problem(self.where, id, here=self.value, there=earlier.value, **arguments)


class Draft:
    """A board as one or more files describe it, with the place where each thing was said."""

    def __init__(self) -> None:
        self.jumps: dict[int, Stated] = {}
        self.settings: dict[str, Stated] = {}
        self.words_beside: list[tuple[int, str]] = []
        # A size that is only implied, as by "8 x 8" in a title. A stated one overrules it.
        self.implied_size: Stated | None = None
        # By their places, numbers in titles, which are harmless unless they could be the size.
        self.in_titles: dict[str, float] = {}

    def set(self, name: str, stated: Stated) -> None:
        stated.agree_with(self.settings.setdefault(name, stated), f"error_twice_{name}")
        if name != "size" and {"rows", "columns"} <= self.settings.keys():
            squares = self.settings["rows"].value * self.settings["columns"].value
            self.implied_size = Stated(squares, stated.where)

    def add(self, source: int, target: int, role: Role, where: str, words: str) -> None:
        """`role` is that of the source, and `words` are those beside the jump."""
        kind = role.kind or ("ladder" if role.is_upright else None)
        if role.is_upright and kind == "snake":
            source, target = target, source
        self.words_beside.append((source, words))
        if (kind == "snake" and target > source) or (kind == "ladder" and target < source):
            fault = "error_snake_climbs" if target > source else "error_ladder_goes_down"
            raise problem(where, fault, source=source, target=target)
        jump = Stated(target, where)
        jump.agree_with(self.jumps.setdefault(source, jump), "error_two_targets", square=source)

    def size(self) -> Stated | None:
        return self.settings.get("size", self.implied_size)

    def highest_square(self) -> int:
        return max((max(source, jump.value) for source, jump in self.jumps.items()), default=0)

    def board(self) -> Board:
        size, start = self.size(), self.settings.get("start")
        for where, number in () if size else self.in_titles.items():
            if self.highest_square() <= number != USUAL_SIZE:
                raise problem(where, "error_could_be_the_size", number=f"{number:g}")
        jumps = {source: jump.value for source, jump in self.jumps.items()}
        try:
            return Board(jumps, size.value if size else USUAL_SIZE, start and start.value)
        except BoardError as error:
            setting = start if error.reason == "start" else size
            blamed = self.jumps[error.detail] if isinstance(error.detail, int) else setting
            why = message_of(error)
            if error.reason == "off_board" and blamed and blamed.value == 0:
                why = Message("error_say_start_0", why=why)
            elif isinstance(why, Message) and why.id == "error_board_off_board" and not size:
                why = Message("error_give_the_size", why=why)
            where = blamed.where if blamed else Message("error_the_board")
            raise BoardError(located(where, why), error.reason, error.detail) from None


class Ledger:
    def __init__(self, text: str, draft: Draft, name: str) -> None:
        self.draft, self.name, self.has_claims = draft, name, False
        # By tag, each number as it was written, and its line.
        self._written: list[str] = []
        self._lines: list[int] = []
        self._line = 1
        self.text = _NUMBER.sub(self._tag, text)
        self._unclaimed = set(filter(self.could_be_a_square, range(len(self._lines))))

    def _tag(self, found: re.Match[str]) -> str:
        if found[1] is None:
            self._line += found[0] == "\n"
            letter = "\n" if found[0] == "\n" else chr(int(found[0][2:], 16))
            return letter if letter.isalpha() or letter == found[0] else "_"
        if len(self._lines) == MOST_NUMBERS:
            most = Message("number", count=MOST_NUMBERS)
            raise problem(self.name, "error_many_numbers", most=most)
        self._written.append(found[1])
        self._lines.append(self._line)
        return str(len(self._lines) - 1)

    def line(self, number: int) -> str:
        return located(self.name, Message("error_line", line=number))

    def _checked(self, tag: int) -> int:
        if tag >= len(self._lines):
            # A parser made it up, as Python does of 0x10 or 1_0.
            raise problem(self.name, "error_odd_numerals")
        return tag

    def where(self, tagged: object, key: str = "") -> str:
        """The line of the first number in something or, if it has none, that of its key."""
        if tags := tags_in(tagged):
            return self.line(self._lines[self._checked(tags[0])])
        return self.line(self.text.count("\n", 0, max(self.text.find(key), 0)) + 1)

    def as_written(self, tagged: object) -> str:
        text = _TAG.sub(lambda it: self._written[self._checked(int(it[0]))], _text_of(tagged))
        return text.translate(str.maketrans(HIDDEN_DIGITS, "0123456789"))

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

    def claim(self, tagged: object, where: str = "", *, times: object = None) -> Stated:
        """Claims something that has to be one whole number, or the product of two."""
        where, written = where or self.where(tagged), self.as_written(tagged).strip()
        if tagged is None or not written:
            raise problem(where, "error_missing_square")
        # 1.000 is one in some countries, and a thousand in others.
        if not (value := self.value(tagged)).is_integer() or abs(value) > 1e9 or written == "1.000":
            raise problem(where, "error_not_a_square", text=excerpt(written))
        self.excuse(tagged)
        self.has_claims = True
        return Stated(int(value) * (self.claim(times).value if times else 1), where)

    def jump(self, source: object, target: object, role: Role, words: str = "") -> None:
        where = self.where([source, target])
        ends = self.claim(source, where).value, self.claim(target, where).value
        self.draft.add(*ends, role, where, words)

    def close(self) -> None:
        """The one rule: no number that could be a square is left unexplained."""
        if self._unclaimed:
            tag = min(self._unclaimed)
            line = excerpt(self.as_written(self.text.split("\n")[self._lines[tag] - 1]).strip())
            number = self._written[tag]
            raise problem(self.where(tag), "error_stray_number", number=number, text=line)
