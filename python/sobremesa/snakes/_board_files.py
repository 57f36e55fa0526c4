"""Board files: JSON, or a table of jumps as people and spreadsheets write it."""

from pathlib import Path

from .. import _files, _json_text
from .._documents import board_document
from .._errors import BoardError
from .._files import StrPath
from .._native import Board, checked_int
from .._text import printable
from ._board_draft import Draft, problem
from ._board_json import looks_like_json, read_json
from ._board_table import read_table

MAX_BYTES = 2**20


def load(path: StrPath, size: int | None, start: int | None) -> Board:
    draft = Draft()
    if size is not None:
        draft.set("size", checked_int("size", size, 2, Board.MAX_SIZE), "the size argument")
    if start is not None:
        draft.set("start", checked_int("start", start, 0, Board.MAX_SIZE), "the start argument")
    try:
        return parse(_files.read_at_most(path, MAX_BYTES), draft)
    except BoardError as error:
        raise BoardError(f"{printable(Path(path))}: {error}", error.reason, error.detail) from None


def parse(data: bytes | None, draft: Draft) -> Board:
    if data is None:
        raise problem("", f"a board file can have at most {MAX_BYTES // 2**20} MiB")
    try:
        text = _files.decode(data).replace("\r\n", "\n").replace("\r", "\n")
    except ValueError:
        text = "\0"
    if "\0" in text:
        raise problem("", "this is not a text file; from a spreadsheet, save it as CSV")
    (read_json if looks_like_json(text) else read_table)(text, draft)
    return draft.board()


def save(board: Board, path: StrPath, overwrite: bool) -> None:
    separator = {".csv": ",", ".txt": " ", ".tsv": "\t"}.get(Path(path).suffix.lower())
    if separator is None:
        text = _json_text.write(
            {"format": "sobremesa-board", "version": 1, **board_document(board)}
        )
    else:
        rows = [("size", board.size), ("start", board.start), ("from", "to"), *board.jumps.items()]
        text = "".join(f"{left}{separator}{right}\n" for left, right in rows)
    _files.write_whole(path, text, overwrite=overwrite)
