"""Keeping other people's text harmless."""

import unicodedata

_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: object) -> str:
    """The text with a `?` for each character that a terminal would act on, or XML would refuse."""
    return "".join("?" if _is_unsafe(letter) else letter for letter in str(text))


def _is_unsafe(letter: str) -> bool:
    category = unicodedata.category(letter)
    return category in ("Cc", "Cs", "Zl", "Zp") or letter in _BIDI_CONTROLS | {"\ufffe", "\uffff"}


def excerpt(value: object, length: int = 40) -> str:
    """A short, quoted and harmless form of something from a file, for a message."""
    text = repr(value[: length + 1] if isinstance(value, str) else value)
    return text if len(text) <= length + 2 else f"{text[:length]}..."
