"""JSON that people can read, and a reader that does not guess."""

import json
import re
from typing import Any

from ._text import excerpt

MAX_DEPTH = 32
_WIDTH = 96
_STRING_OR_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[][{}]', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


def parse(text: str) -> Any:
    """Raise ValueError for bad syntax, a repeated key, an infinite number or deep nesting."""
    check_depth(text)
    return json.loads(
        text, object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
    )


def check_depth(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} deep")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {excerpt(key)} appears twice")
        found[key] = value
    return found


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError(f"{excerpt(text)} is not a finite number")
    return number


def write(value: object) -> str:
    """Indented, with short things on one line and long lists filling their lines."""
    text = _layout(value, "") + "\n"
    # A name read from a terminal in the wrong encoding has these, and UTF-8 cannot hold them.
    return _SURROGATE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


_flat = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def _layout(value: object, indent: str) -> str:
    flat = _flat(value)
    if not isinstance(value, dict | list) or (indent and len(indent) + len(flat) <= _WIDTH - 12):
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{_flat(key)}: {_layout(item, inner)}" for key, item in value.items()]
    elif any(isinstance(item, dict | list) for item in value):
        lines = [_layout(item, inner) for item in value]
    else:
        lines = [_flat(value[first : first + 8])[1:-1] for first in range(0, len(value), 8)]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{flat[-1]}"
