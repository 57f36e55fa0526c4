"""Boards as data: JSON, TOML, or Python's literals. All numbers here are the ledger's tags."""

import ast
import json
import re
import tomllib
import warnings
from contextlib import suppress
from typing import Any

from ..._text import excerpt
from .ledger import Ledger, problem, tags_in
from .tables import Header, columns_of
from .words import LISTS, NOTES, Role, is_board, kind_of, meanings, role_of, setting_of, words

# A table may begin with a section such as "[ladders]", or have a "[4, 14]" on each line.
_LOOKS_LIKE_JSON = re.compile(r'\A\s*(?:\{|\[\s*[\[\]{(])|^\{\s*"', re.MULTILINE)
_CONTAINERS = (dict, list, tuple)


def read(ledger: Ledger) -> bool:
    """Claims what the text holds, and tells whether it is data."""
    if not (_LOOKS_LIKE_JSON.search(ledger.text) or re.search(r"(?m)^\w+ *=", ledger.text)):
        return False
    try:
        if (value := _parsed(ledger)) is not None:
            _read(value, None, ledger)
    except RecursionError:
        raise problem(ledger.name, "error_save_too_deep", most=32) from None
    return value is not None


def _parsed(ledger: Ledger) -> Any:
    try:
        return json.loads(ledger.text)
    except json.JSONDecodeError as error:
        where = ledger.line(error.lineno)
    for loads in (tomllib.loads, _python_literals):
        with suppress(ValueError, TypeError, SyntaxError, MemoryError):
            return loads(ledger.text)
    if _LOOKS_LIKE_JSON.search(ledger.text):
        raise problem(where, "error_bad_json")
    return None


def _python_literals(text: str) -> list[object]:
    with warnings.catch_warnings(action="ignore"):
        statements = ast.parse(text.strip()).body
    values: list[object] = []
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                values.append({name: ast.literal_eval(value)})
            case ast.Expr(value=ast.Dict() | ast.List() as value):
                values.append(ast.literal_eval(value))
            case _:
                raise ValueError("not a literal")
    return values


def _read(value: object, kind: str | None, ledger: Ledger) -> None:
    if isinstance(value, dict) and {"columns", "data"} <= value.keys():
        # pandas' `orient="split"`.
        ledger.excuse([value["columns"], value.get("index")])
        for row in _column(value["data"]).values():
            cells = zip(_column(value["columns"]).values(), _column(row).values(), strict=False)
            _read({str(name): cell for name, cell in cells}, kind, ledger)
    elif isinstance(value, dict):
        if not _read_table({str(key): item for key, item in value.items()}, kind, ledger):
            for key, item in value.items():
                _read_entry(str(key), item, kind, ledger)
    elif isinstance(value, list | tuple) and all(isinstance(it, _CONTAINERS) for it in value):
        for item in value:
            _read(item, kind, ledger)
    elif isinstance(value, list | tuple) and len(value) == 2:
        ledger.jump(value[0], value[1], Role(kind=kind))
    else:
        found = excerpt(ledger.as_written(value))
        raise problem(ledger.where(value), "error_not_a_pair", found=found)


def _column(value: Any) -> dict[Any, object]:
    items = value if isinstance(value, _CONTAINERS) else [value]
    return value if isinstance(value, dict) else dict(enumerate(items))


def _read_table(fields: dict[str, Any], kind: str | None, ledger: Ledger) -> bool:
    """Reads `{"from": 4, "to": 14}`, or the same with a column of squares under each key."""
    nested = {key for key, value in fields.items() if isinstance(value, _CONTAINERS)}
    # A board's own start and end are not those of a jump.
    has_lists = any(meanings(key) & LISTS for key in nested)
    if has_lists or not all(map(words, fields)):
        return False
    if not (header := Header([*fields], columns_of([*fields], ledger.where(fields), []))).jumps:
        return False
    rows: dict[str, list[str]] = {}
    has_columns = any(map(role_of, nested))
    for place, (key, value) in enumerate(fields.items()):
        is_a_frame = isinstance(value, dict)
        for row, cell in _column(value).items() if has_columns or key not in nested else ():
            name = ledger.as_written(row) if is_a_frame else str(row)
            rows.setdefault(name, [""] * len(fields))[place] = str(cell)
            ledger.excuse([key, row] if is_a_frame else key)
    for cells in rows.values():
        header.read(cells, kind, ledger, ledger.where(cells))
    return True


def _read_entry(key: str, value: object, kind: str | None, ledger: Ledger) -> None:
    where = ledger.where([key, value], key)
    if not words(key) and not isinstance(value, dict):
        ledger.jump(key, value, Role(kind=kind))
        return
    ledger.excuse(key)
    holds_jumps = not words(key) or meanings(key) & LISTS or is_board(key)
    if setting := setting_of(key):
        if value is not None:
            ledger.draft.set(setting, ledger.claim(value, where))
    elif key == "version" and isinstance(value, int) and ledger.value(value) > 1:
        version = excerpt(ledger.as_written(value))
        raise problem(where, "error_newer_board", version=version)
    elif (key, value) == ("format", "sobremesa"):
        raise problem(ledger.name, "error_saved_game")
    elif re.fullmatch(NOTES, " ".join(words(key))):
        ledger.excuse(value)
    elif role_of(key) and meanings(key) & LISTS:
        raise problem(where, "error_separate_lists")
    elif holds_jumps or (kind and isinstance(value, _CONTAINERS)):
        _read(value, kind_of(key) or kind, ledger)
    elif isinstance(value, str) and (words(value) or len(tags_in(value)) != 2):
        ledger.excuse(value)
    else:
        raise problem(where, "error_unknown_key", key=excerpt(ledger.as_written(key)))
