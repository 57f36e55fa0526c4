"""The hands or matches of a tournament, kept as their moves."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, overload

from .. import _native
from .._native import DominoesGame as Game
from .._native import Match
from ._fixtures import Fixture, Report


class _Played(NamedTuple):
    """A fixture's records, deal by deal and seating by seating. Pickles hold it."""

    fixture: Fixture
    moves: bytes
    """A byte for each move, as in a byte save. The deals follow from the seed."""
    lengths: bytes
    """The moves in each record, as little-endian 32-bit numbers."""
    abandoned: frozenset[int]


class _Archive:
    """Fixtures of one size, one after another."""

    def __init__(self, parts: list[_Played]) -> None:
        self.parts = parts
        self.part_size = len(parts[0].lengths) // 4
        self._seatings = parts[0].fixture.seatings

    @cached_property
    def _ends(self) -> list[Any]:
        import numpy as np

        return [np.frombuffer(part.lengths, "<u4").cumsum(dtype=np.int64) for part in self.parts]

    def record(self, number: int) -> Game | Match:
        which, index = divmod(number, self.part_size)
        part, ends = self.parts[which], self._ends[which]
        moves = part.moves[ends[index - 1] if index else 0 : ends[index]]
        deal, seating = divmod(index, self._seatings)
        return _native.replay_record(part.fixture, deal, seating, moves, index in part.abandoned)

    def __reduce__(self) -> tuple[type[_Archive], tuple[list[_Played]]]:
        return _Archive, (self.parts,)


class Records(Sequence[Game | Match]):
    """The hands or the matches that were played, in order. Each is made anew when it is asked for.

    Its `metadata` has the `names` by seat, their places among the `entries`, and the `deal`.

    >>> result = dominoes.arena(["easy", "random"], "partners", 100, seed=1, keep=True)
    >>> result.records
    <dominoes.Records: 100 hands>
    >>> result.records[3].metadata
    {'names': ['random', 'easy', 'random', 'easy'], 'entries': [1, 0, 1, 0], 'deal': 1}
    """

    def __init__(self, archive: _Archive, numbers: Sequence[int]) -> None:
        self._archive, self._numbers = archive, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Game | Match: ...
    @overload
    def __getitem__(self, index: slice) -> Records: ...
    def __getitem__(self, index: int | slice) -> Game | Match | Records:
        if isinstance(index, slice):
            return Records(self._archive, self._numbers[index])
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there are {len(self):,} records")
        return self._archive.record(self._numbers[index])

    def __iter__(self) -> Iterator[Game | Match]:
        return map(self._archive.record, self._numbers)

    def of(self, name: str) -> Records:
        """Those in which the player of this name took part."""
        size, parts = self._archive.part_size, self._archive.parts
        is_in = [name in part.fixture.names for part in parts]
        if not any(is_in):
            raise ValueError(f"no player is called {name!r}")
        return Records(self._archive, [it for it in self._numbers if is_in[it // size]])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Records):
            return NotImplemented
        if self._archive.parts == other._archive.parts and self._numbers == other._numbers:
            return True
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __repr__(self) -> str:
        unit = "matches" if self._archive.parts[0].fixture.of_matches else "hands"
        return f"<dominoes.Records: {len(self):,} {unit}>"


def records_of(fixtures: Iterable[tuple[Fixture, list[Report]]]) -> Records:
    archive = _Archive([_played(fixture, reports) for fixture, reports in fixtures])
    return Records(archive, range(archive.part_size * len(archive.parts)))


def _played(fixture: Fixture, reports: list[Report]) -> _Played:
    seatings = fixture.seatings
    forfeits = (forfeit for report in reports for forfeit in report.forfeits)
    return _Played(
        fixture,
        moves=b"".join(report.moves for report in reports),
        lengths=b"".join(report.lengths for report in reports),
        abandoned=frozenset(it["deal"] * seatings + it["seating"] for it in forfeits),
    )
