"""Quoting other people's text."""


def excerpt(value: object, length: int = 40) -> str:
    """A short, quoted and harmless form of something from a file, for a message."""
    text = repr(value[: length + 1] if isinstance(value, str) else value)
    return text if len(text) <= length + 2 else f"{text[:length]}..."
