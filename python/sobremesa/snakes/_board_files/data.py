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
from .words import LISTS, OTHER_THINGS, is_board, kind_of, meanings, role_of, setting_of, words

# A table may begin with a section such as "[ladders]", or have a "[4, 14]" on each line.
_LOOKS_LIKE_JSON = re.compile(r'\A\s*(?:\{|\[\s*[\[\]{(])|^\{\s*"', re.MULTILINE)
_MAX_DEPTH = 32
_ASSIGNS = re.compile(r"^\w+ *=", re.MULTILINE)
_NOTE = re.compile(
    f"{OTHER_THINGS}|name|title|description|comment|notes|author|nombre|titulo|descripcion"
    "|comentario|notas|autor"
)


def check_depth(text: str) -> None:
    """Parsers, and `read`, would run out of stack."""
    depth = 0
    for bracket in re.findall(r"[][{}]", text):
        depth += 1 if bracket in "[{" else -1
        if depth > _MAX_DEPTH:
            raise ValueError(f"it is nested more than {_MAX_DEPTH} deep")


def parse(ledger: Ledger) -> Any:
    """What the text holds if it is data, and otherwise None."""
    text = ledger.text
    looks_like_json = _LOOKS_LIKE_JSON.search(text)
    if not (looks_like_json or _ASSIGNS.search(text)):
        return None
    try:
        check_depth(text)
        return json.loads(text)
    except json.JSONDecodeError as error:
        failure = problem(ledger.line(error.lineno), f"this is not valid JSON: {error.msg}")
    except ValueError as error:
        raise problem(ledger.name, str(error)) from None
    for loads in (tomllib.loads, _python_literals):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            parsed = loads(text)
            check_depth(repr(parsed))
            return parsed
    if looks_like_json:
        raise failure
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


def read(value: object, kind: str | None, ledger: Ledger) -> None:
    """Claims the jumps and the settings in a value."""
    if isinstance(value, dict):
        fields = {str(key): item for key, item in value.items()}
        if {"columns", "data"} <= fields.keys():
            # pandas' `orient="split"`.
            ledger.excuse([fields["columns"], fields.get("index")])
            names = _column(fields["columns"])
            for row in _column(fields["data"]):
                read(dict(zip(map(str, names), _column(row), strict=False)), kind, ledger)
        elif not _read_records(fields, kind, ledger):
            for key, item in fields.items():
                _read_entry(key, item, kind, ledger)
    elif isinstance(value, list | tuple) and all(map(_is_container, value)):
        for item in value:
            read(item, kind, ledger)
    elif isinstance(value, list | tuple) and len(value) == 2:
        ledger.jump(value[0], value[1], kind)
    else:
        found = excerpt(ledger.as_written(value))
        raise problem(ledger.where(value), f"a jump is a pair of squares, not {found}")


def _is_container(value: object) -> bool:
    return isinstance(value, dict | list | tuple)


def _column(value: Any) -> list[object]:
    return list(
        value.values() if isinstance(value, dict) else value if _is_container(value) else [value]
    )


def _read_records(fields: dict[str, Any], kind: str | None, ledger: Ledger) -> bool:
    """Reads `{"from": 4, "to": 14}`, or the same with a column of squares under each key."""
    roles = {key: role for key in fields if (role := role_of(key))}
    others = {key: value for key, value in fields.items() if key not in roles}
    # A board's own start and end are not those of a jump.
    is_a_board = any(
        not words(key) or (meanings(key) & LISTS and _is_container(value))
        for key, value in others.items()
    )
    if {role.end for role in roles.values()} != {"from", "to"} or is_a_board:
        return False
    if len(roles) > 2:
        raise problem(ledger.where(fields), "more than two keys could be the ends of the jump")
    source, target = sorted(roles, key=lambda key: roles[key].end)
    sources, targets = _column(fields[source]), _column(fields[target])
    if len(sources) != len(targets) or _rows(fields[source], ledger) != _rows(
        fields[target], ledger
    ):
        raise problem(ledger.where(fields), "the two columns of squares do not have the same rows")
    kinds = next((_column(value) for key, value in others.items() if meanings(key) == {"kind"}), [])
    for row, ends in enumerate(zip(sources, targets, strict=True)):
        stated = kind_of(str(kinds[row : row + 1])) or roles[source].kind or kind
        ledger.jump(*ends, stated, is_upright=roles[source].is_upright)
    for key, value in others.items():
        if meanings(key) == {"size"}:
            ledger.draft.set("size", ledger.claim(value))
        elif not _is_container(value) or _is_container(fields[source]):
            ledger.excuse([key, value])
    return True


def _rows(column: object, ledger: Ledger) -> list[str]:
    """Claims the names of a data frame's rows."""
    names = list(column) if isinstance(column, dict) else []
    ledger.excuse(names)
    return [ledger.as_written(name) for name in names]


def _read_entry(key: str, value: object, kind: str | None, ledger: Ledger) -> None:
    where = ledger.where([key, value], key)
    if not words(key) and not isinstance(value, dict):
        ledger.jump(key, value, kind)
        return
    ledger.excuse(key)
    if setting := setting_of(key):
        if value is not None:
            ledger.draft.set(setting, ledger.claim(value, where))
    elif key == "version":
        if isinstance(value, int) and ledger.value(value) > 1:
            why = f"format version {excerpt(ledger.as_written(value))} needs a newer Sobremesa"
            raise problem(where, why)
        ledger.excuse(value)
    elif (key, value) == ("format", "sobremesa"):
        raise problem(ledger.name, "this is a saved game, not a board")
    elif _NOTE.fullmatch(" ".join(words(key))):
        ledger.excuse(value)
    elif role_of(key) and meanings(key) & LISTS:
        raise problem(where, "write each jump as a pair, not its ends in separate lists")
    elif (
        not words(key) or meanings(key) & LISTS or is_board(key) or (kind and _is_container(value))
    ):
        read(value, kind_of(key) or kind, ledger)
    elif isinstance(value, str) and (words(value) or len(tags_in(value)) != 2):
        ledger.excuse(value)
    else:
        expected = "expected size, start, jumps, ladders or snakes"
        raise problem(where, f"unknown key {excerpt(ledger.as_written(key))}: {expected}")
