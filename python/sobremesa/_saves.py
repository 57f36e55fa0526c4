"""Saving and loading."""

import re

from . import _files, _json_text, _native
from ._documents import FORMAT, MAX_MOVES, Saved, damaged, from_document, to_document
from ._errors import SaveError
from ._files import StrPath

MAX_BYTES = 16 * 2**20
_BYTE_FORM = b"So"
_BYTE_FORM_IN_HEX = re.compile(r"\s*536[fF][0-9a-fA-F\s]*")


def _too_large() -> SaveError:
    return SaveError(
        f"a save can have at most {MAX_BYTES // 2**20} MiB and {MAX_MOVES:,} moves", "too_large"
    )


def to_json(thing: Saved) -> str:
    """The JSON form. It refuses to write what could not be read back."""
    document = to_document(thing)
    try:
        metadata = _json_text.write({"metadata": document["metadata"]})
        comes_back = _json_text.parse(metadata)["metadata"]
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"the metadata cannot be saved as JSON: {error}") from None
    text = _json_text.write({**document, "metadata": comes_back})
    if len(document.get("history", ())) > MAX_MOVES or len(text.encode()) > MAX_BYTES:
        raise _too_large()
    return text


def from_json(text: str | bytes) -> Saved:
    """Read what `to_json()` wrote: a game, a `Match` or `Hats`. Raise `SaveError` if it is not one.

    >>> sobremesa.from_json(sticks.Game(7).to_json())
    <sticks.Game: 7 of 7 left, seat 0 to move>
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if len(text) > MAX_BYTES:
        raise _too_large()
    try:
        text = _files.decode(text) if isinstance(text, bytes) else text
        document = _json_text.parse(text.removeprefix("\ufeff"))
    except ValueError as error:
        if not text or (isinstance(text, str) and f'"{FORMAT}"' in text):
            raise damaged(error if text else "it is empty") from None
        document = None
    return from_document(document)


def from_bytes(data: bytes | bytearray | memoryview) -> Saved:
    """Read what `to_bytes()` wrote: a game or a `Match`. Raise `SaveError` if it is not one.

    >>> sobremesa.from_bytes(sticks.Game(7).to_bytes())
    <sticks.Game: 7 of 7 left, seat 0 to move>
    """
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError(f"data must be bytes, not {type(data).__name__}")
    if len(data) > MAX_BYTES:
        raise _too_large()
    return _native.from_bytes(bytes(data))


def save(game: Saved, path: StrPath, *, overwrite: bool = True) -> None:
    """Write a game, a `Match` or `Hats` as JSON. If that fails, an earlier file is left whole.

    With `overwrite=False`, an existing file raises `FileExistsError`.
    """
    _files.write_whole(path, to_json(game), overwrite=overwrite)


def load(path: StrPath) -> Saved:
    """Read a save: JSON, the byte form, or the byte form in hexadecimal as the firmware prints it.

    Raise `OSError` if the file cannot be read, and `SaveError` if it is not a valid save.
    """
    data = _files.read_at_most(path, MAX_BYTES)
    if data is None:
        raise _too_large()
    if data.startswith(_BYTE_FORM) and not data[2:3].isalpha():
        return from_bytes(data)
    try:
        text = _files.decode(data)
    except ValueError:
        return from_json(data)
    if not _BYTE_FORM_IN_HEX.fullmatch(text):
        return from_json(text)
    digits = "".join(text.split())
    if len(digits) % 2:
        raise damaged("a hexadecimal digit is missing")
    return from_bytes(bytes.fromhex(digits))
