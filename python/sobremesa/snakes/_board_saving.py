"""Writing a board to a file."""

import json
from pathlib import Path

from .. import _files
from .._files import StrPath
from .._language import Message
from .._native import Board, readable_json


def as_json(board: Board) -> dict[str, object]:
    return {"size": board.size, "start": board.start, "jumps": board.jumps}


def save(board: Board, path: StrPath, overwrite: bool) -> None:
    _files.check_name_suits(path, Message("error_board_formats"))
    if separator := {".csv": ",", ".txt": " ", ".tsv": "\t"}.get(Path(path).suffix.lower()):
        rows = [("size", board.size), ("start", board.start), ("from", "to"), *board.jumps.items()]
        written = "".join(f"{left}{separator}{right}\n" for left, right in rows)
    else:
        fields = {"format": "sobremesa-board", "version": 1, **as_json(board)}
        written = readable_json(json.dumps(fields))
    _files.write_whole(path, written, overwrite=overwrite)
