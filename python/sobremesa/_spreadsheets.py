"""CSV in which other people's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ._files import StrPath, check_name_suits, write_whole
from ._native import printable

_MONTH_NAMES = """
    january february march april may june july august september sept october november december
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
"""
_MONTHS = "|".join(f"{month}|{month[:3]}" for month in _MONTH_NAMES.split())
# What begins with a letter, and is taken for a truth value or a date all the same.
_NOT_TEXT = re.compile(rf"true|false|verdadero|falso|({_MONTHS})[-./ ]*\d[-./\d ]*", re.I)


def _as_text(text: str) -> str:
    # Where the list separator is a semicolon, one would begin a new cell, quoted or not.
    text = printable(text).replace(";", ",")
    is_safe = not text or (text[0].isalpha() and not _NOT_TEXT.fullmatch(text.strip()))
    return text if is_safe else f"'{text}"


def write_csv(path: StrPath, rows: Iterable[Sequence[object]], *, overwrite: bool) -> None:
    check_name_suits(path, "the table is CSV, so name it .csv")
    text = io.StringIO()
    cells = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(cells)
    # Without the byte-order mark, Excel misreads accents.
    write_whole(path, "\ufeff" + text.getvalue(), overwrite=overwrite)
