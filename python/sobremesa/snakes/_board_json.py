"""Boards in JSON: a mapping of jumps, lists of pairs or records, or ladders and snakes apart."""

import json
import re
from bisect import bisect
from typing import Any

from .. import _json_text
from .._text import excerpt
from ._board_draft import Draft, kind_of, meanings, problem, role_of, setting_of

_NOTES = {
    "name",
    "title",
    "description",
    "comment",
    "notes",
    "author",
    "nombre",
    "titulo",
    "título",
    "descripcion",
    "descripción",
    "comentario",
    "notas",
    "autor",
}
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[^\s\[\]{},:"]+')


class _Object(list[tuple[str, Any]]):
    """A JSON object as its pairs, so that a repeated key is seen and not dropped."""


def looks_like_json(text: str) -> bool:
    # A table may begin with a section such as "[ladders]", or have a "[4, 14]" on each line.
    starts_as_json = re.match(r"\s*(?:\{|\[\s*[\[\]{])", text)
    return bool(starts_as_json or re.search(r'^\{\s*"', text, re.MULTILINE))


def read_json(text: str, draft: Draft) -> None:
    try:
        _json_text.check_depth(text)
        value = json.loads(text, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise problem(f"line {error.lineno}", f"this is not valid JSON: {error.msg}") from None
    except ValueError as error:
        raise problem("", f"this JSON cannot be read: {error}") from None
    draft.may_be_empty = True
    _Reader(text, draft).jumps(value, None)


class _Reader:
    """Walks the values in the order of the text, counting them off to know each one's line."""

    def __init__(self, text: str, draft: Draft) -> None:
        self._draft = draft
        self._offsets = [token.start() for token in _TOKEN.finditer(text)] or [0]
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._passed = 0

    def _where(self) -> str:
        offset = self._offsets[min(self._passed, len(self._offsets) - 1)]
        return f"line {bisect(self._breaks, offset) + 1}"

    def _skip(self, value: object) -> None:
        if isinstance(value, list | tuple):
            for item in value:
                self._skip(item)
        else:
            self._passed += 1

    def jumps(self, value: object, kind: str | None) -> None:
        if isinstance(value, _Object) and {"columns", "data"} <= {key for key, _ in value}:
            self._split_frame(value, kind)
        elif isinstance(value, _Object):
            if not self._records(value, kind):
                for key, item in value:
                    self._entry(key, item, kind)
        elif not isinstance(value, list):
            raise problem(self._where(), f"expected jumps, not {excerpt(value)}")
        elif value and not any(isinstance(item, list) for item in value):
            if len(value) != 2:
                raise problem(self._where(), f"a jump is a pair of squares, not {excerpt(value)}")
            self._draft.add((value[0], value[1]), kind, self._where())
            self._skip(value)
        else:
            for item in value:
                self.jumps(item, kind)

    def _split_frame(self, frame: _Object, kind: str | None) -> None:
        """Read pandas' `orient="split"`."""
        names, rows = (_by_row(dict(frame)[key]).values() for key in ("columns", "data"))
        for row in rows:
            passed = self._passed
            if not self._records(
                _Object(zip(map(str, names), _by_row(row).values(), strict=False)), kind
            ):
                raise problem(self._where(), "the columns must name a jump's from and to")
            self._passed = passed
        self._skip(frame)

    def _records(self, fields: _Object, kind: str | None) -> bool:
        """Read `{"from": 4, "to": 14}`, or the same with a column of squares under each key."""
        roles = [(role, value) for key, value in fields if (role := role_of(key))]
        if {role for (role, _), _ in roles} != {"from", "to"} or any(
            _lists_jumps(*field) for field in fields
        ):
            return False
        where = self._where()
        if len(roles) > 2:
            raise problem(where, "more than two of the keys could be the ends of the jump")
        columns = {role: value for (role, _), value in roles}
        is_upright = roles[0][0][1] == "upright"
        kind = kind if is_upright else roles[0][0][1] or kind
        stated = next((value for key, value in fields if meanings(key) == {"kind"}), None)
        if all(isinstance(column, list) for column in columns.values()):
            sources, targets, kinds = map(_by_row, (columns["from"], columns["to"], stated))
            if sources.keys() != targets.keys():
                raise problem(where, "the two columns of squares do not have the same rows")
        else:
            sources, targets, kinds = (
                {0: value} for value in (columns["from"], columns["to"], stated)
            )
        for row, source in sources.items():
            self._draft.add(
                (source, targets[row]),
                kind_of(str(kinds.get(row))) or kind,
                where,
                is_upright=is_upright,
            )
        for key, value in fields:
            if meanings(key) == {"size"}:
                self._draft.set("size", value, where)
        self._skip(fields)
        return True

    def _entry(self, key: str, value: object, kind: str | None) -> None:
        where, named = self._where(), meanings(key)
        if key.isdigit() and isinstance(value, _Object):
            # A data frame's row.
            self._skip(key)
            self.jumps(value, kind)
            return
        if key.strip().lstrip("+-")[:1].isdigit():
            self._draft.add((key, value), kind, where)
        elif setting := setting_of(key):
            if value is not None:
                self._draft.set(setting, value, where)
        elif named & {"ladder", "snake", "jump"} or key in ("board", "tablero"):
            self._skip(key)
            self.jumps(value, kind_of(key) or kind)
            return
        elif key == "version":
            if isinstance(value, int) and value > 1:
                raise problem(where, f"format version {excerpt(value)} needs a newer Sobremesa")
        elif (key, value) == ("format", "sobremesa"):
            raise problem(where, "this is a saved game, not a board")
        elif not isinstance(value, str) and key.lower() not in _NOTES:
            raise problem(
                where, f"unknown key {excerpt(key)}: expected size, start, jumps, ladders or snakes"
            )
        self._skip((key, value))


def _lists_jumps(key: str, value: object) -> bool:
    """Whether an object with this field is a board, whose start and end are not those of a jump."""
    names_jumps = meanings(key) & {"ladder", "snake", "jump"} and not role_of(key)
    return key[:1].isdigit() or bool(names_jumps and isinstance(value, list))


def _by_row(column: Any) -> dict[Any, Any]:
    if isinstance(column, _Object):
        return dict(column)
    return dict(enumerate(column)) if isinstance(column, list) else {}
