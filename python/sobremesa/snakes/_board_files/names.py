"""The names that a board's file gives to its jumps, as in `Faith,4,14`."""

import re
from collections.abc import Mapping

from .words import meanings

_LONGEST_NAME = 40
_LONGEST_LINE = 1_000
_PHRASE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


def _name_in(line: str) -> str | None:
    """The first phrase that is more than words such as "ladder from", without any at its ends."""
    for phrase in _PHRASE.findall(line):
        words = phrase.split()
        own = [place for place, word in enumerate(words) if "?" in meanings(word)]
        if own:
            return " ".join(words[own[0] : own[-1] + 1])[:_LONGEST_NAME]
    return None


def jump_names(text: str, jumps: Mapping[int, int]) -> dict[int, str]:
    """By the square that a jump leaves. A name is taken from a line that has only that jump."""
    names = {}
    # In JSON, each object stands for a line, and its keys are no names.
    is_json = text.lstrip().startswith(("{", "["))
    lines = re.sub(r'"[^"\n]{0,99}"\s*:', "", text).split("}") if is_json else text.splitlines()
    for line in (line for line in lines if len(line) <= _LONGEST_LINE):
        numbers = {int(number) for number in re.findall(r"(?<!\d)[0-9]{1,5}(?!\d)", line)}
        held = [source for source in numbers if jumps.get(source) in numbers]
        if len(held) == 1 and (name := _name_in(line)):
            names[held[0]] = name
    return names
