"""Dominoes from a file: a save, or the notes of a real table."""

from collections.abc import Callable

from .. import _files, dominoes
from .._errors import SaveError
from .._saves import load

Source = dominoes.Game | dominoes.Match | dominoes.Notes


def _text_of_notes(path: str) -> str | None:
    """None if the file is no text, or is meant as JSON."""
    data = _files.read_at_most(path, dominoes.Notes.MAX_BYTES)
    try:
        text = _files.decode(data or b"")
    except ValueError:
        return None
    return None if text.lstrip()[:1] in ("", "{") or "\0" in text else text


def _written(notes: dominoes.Notes, text: str, path: str) -> dominoes.Notes:
    try:
        notes.write(text)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return notes


def read(path: str, begin_notes: Callable[[], dominoes.Notes]) -> Source:
    """A save that was made from notes gives those, since its hidden tiles may be made up."""
    try:
        saved = load(path)
    except SaveError as error:
        if error.reason != "foreign" or (text := _text_of_notes(path)) is None:
            raise
        return _written(begin_notes(), text, path)
    if not isinstance(saved, dominoes.Game | dominoes.Match):
        raise ValueError(f"{path} is not a game of dominoes")
    kept = saved.metadata.get("notes")
    if isinstance(kept, str) and "guessed_hands" in saved.metadata:
        return _written(dominoes.Notes(), kept, path)
    return saved
