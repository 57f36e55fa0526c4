"""Many games of one token, to set beside the exact figures."""

from __future__ import annotations

import math
from array import array
from typing import TYPE_CHECKING

from .. import _native
from .._language import Words
from .._native import Board, checked_int, checked_seed
from .._native import SnakesRules as Rules
from .._tables import Grid, Tabular
from ._analysis import Passing

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Simulation(Tabular):
    """What `simulate` returns."""

    games: int
    """The number of games played."""
    seed: int
    """The seed that repeats them."""
    mean_turns: float
    """Their mean number of turns."""
    variance: float
    """The sample variance of the number of turns; NaN after one game."""
    standard_error: float
    """The standard error of `mean_turns`."""

    def __init__(self, counts: array[int], seed: int) -> None:
        self._counts = counts
        self.seed = seed
        self.games = games = sum(counts)
        turns = sum(length * count for length, count in enumerate(counts))
        squares = sum(length * length * count for length, count in enumerate(counts))
        self.mean_turns = turns / games
        self.variance = (
            (games * squares - turns**2) / (games * (games - 1)) if games > 1 else math.nan
        )
        self.standard_error = math.sqrt(self.variance / games)

    @property
    def histogram(self) -> NDArray[np.int64]:
        """An array whose item k is the number of games that took k turns."""
        import numpy as np

        return np.array(self._counts, np.int64)

    def _tables(self, say: Words) -> list[Grid]:
        rows = [
            (say("mean_turns"), f"{self.mean_turns:.4f}"),
            (say("standard_error"), f"{self.standard_error:.4f}"),
            (
                say("shortest_label"),
                next(length for length, count in enumerate(self._counts) if count),
            ),
            (say("longest_label"), len(self._counts) - 1),
        ]
        return [Grid(say("games_of_one_token", games=say("games", count=self.games)), [], rows)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Simulation) and self._counts == other._counts

    def __repr__(self) -> str:
        mean = f"{self.mean_turns:.4f} +- {self.standard_error:.4f}"
        return f"<snakes.Simulation: {mean} turns in {Words('en')('games', count=self.games)}>"


def simulate(
    board: Board | str = "classic",
    rules: Rules | str = "classic",
    games: int = 100_000,
    seed: int | None = None,
    threads: int = 1,
    *,
    passing: Passing = "never",
    progress: bool = True,
) -> Simulation:
    """Play one token from start to finish, `games` times. A board with a trap is refused.

    The result depends on the seed, but not on the number of threads.

    >>> run = snakes.simulate("milton-bradley", "plain", games=100_000, seed=1)
    >>> abs(run.mean_turns - 39.2251) < 4 * run.standard_error
    True
    """
    games, seed = checked_int("games", games, 1, 10**15), checked_seed(seed)
    chain = _native.Chain(board, rules, passing)
    return Simulation(
        array("q", _native.simulate_lengths(chain, games, seed, threads, progress)), seed
    )
