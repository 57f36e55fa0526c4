"""Reading board files. docs/formats.md has the forms, and `ledger` the one rule for them."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from ... import _files
from ..._files import StrPath
from ..._language import Message
from ..._native import Board, checked_int, printable
from . import data, lines, text
from .ledger import Draft, Ledger, Stated, problem
from .words import meanings

MAX_BYTES = 2**20
MOST_FILES = 16


def draft_of(path: StrPath | Iterable[StrPath], size: int | None, start: int | None) -> Draft:
    draft = Draft()
    for name, given, least in (("size", size, 2), ("start", start, 0)):
        if given is not None:
            value = checked_int(name, given, least, Board.MAX_SIZE)
            draft.set(name, Stated(value, Message("error_the_argument", name=name)))
    paths = [path] if isinstance(path, str | os.PathLike) else list(islice(path, MOST_FILES + 1))
    if not 1 <= len(paths) <= MOST_FILES:
        raise ValueError(Message("error_file_count", most=MOST_FILES))
    for each in paths:
        read(_files.read_at_most(each, MAX_BYTES), printable(Path(each)), draft)
    return draft


def read(content: bytes | None, name: str, draft: Draft) -> None:
    """Adds what one file says to the draft."""
    if content is None:
        raise problem(name, "error_large_board_file", mebibytes=MAX_BYTES // 2**20)
    if (whole := _files.text_of(content)) is None:
        raise problem(name, "error_binary_board")
    if meanings(Path(name).stem) == {"size"} and whole[:1].isdecimal():
        whole = f"size {whole}"
    ledger = Ledger(whole, draft, name)
    if is_data := data.read(ledger):
        for line in ledger.text.split("\n"):
            lines.Reader(ledger).without_comment(line)
    else:
        ledger = Ledger(text.prepared(whole), draft, name)
        lines.Reader(ledger).read()
    ledger.close()
    if not (is_data or ledger.has_claims):
        raise problem(name, "error_no_jumps")
