"""The expert's opinion of a position, and of a whole hand."""

from typing import NamedTuple

from .. import _native
from .._native import DominoesGame as Game
from .._native import DominoesMove as Move
from .._native import View
from .._tables import Table, Tabular


class RatedMove(NamedTuple):
    """A move and its chance of winning the hand. A tie counts as a part of a win."""

    move: Move
    win_chance: float


class Advice(Tabular, list[RatedMove]):
    """Every legal move, best first."""

    def _tables(self) -> list[Table]:
        rows = ((move, f"{chance:.1%}") for move, chance in self)
        return [Table("Chance of winning the hand", ["move", "chance"], rows)]


class Decision(NamedTuple):
    """A move that was a choice, beside the best that its seat could have found."""

    number: int
    """Its place in the history, from 1."""
    seat: int
    move: Move
    win_chance: float
    best: Move
    best_chance: float

    @property
    def loss(self) -> float:
        """The chance of winning that the move gave up."""
        return self.best_chance - self.win_chance


class Review(Tabular, list[Decision]):
    """A hand's decisions, the costliest first."""

    def _tables(self) -> list[Table]:
        header = ["move", "player", "played", "chance", "best", "chance", "lost"]
        rows = (
            (
                it.number,
                it.seat + 1,
                it.move,
                f"{it.win_chance:.1%}",
                it.best,
                f"{it.best_chance:.1%}",
                f"{it.loss:.1%}",
            )
            for it in self
        )
        return [Table("Choices, by the chance of winning that they lost", header, rows)]


def advise(
    view: View,
    *,
    budget: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    progress: bool = True,
) -> Advice:
    """Each legal move's chance of winning the hand, from what the seat to move knows.

    `budget` is the number of moves to simulate; by default, twice what the expert spends.

    >>> hand = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]
    >>> view = dominoes.View.from_moves(hand, 0, 2, ["6-6", "pass"], "partners")
    >>> best, other = dominoes.advise(view, seed=1)
    >>> 1 > best.win_chance > other.win_chance > 0
    True
    """
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as game.view(), not {type(view).__name__}")
    rated = _native.rate_moves(view, budget, seed, threads, progress)
    return Advice(RatedMove(*pair) for pair in rated)


def review(
    game: Game,
    *,
    seat: int | None = None,
    budget: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    progress: bool = True,
) -> Review:
    """Rank a hand's choices, or those of one `seat`, by the chance of winning that they lost.

    Each is judged by `advise`, from what its seat knew then. A move with no alternative but a
    free pass is left out, unless the seat did pass.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a dominoes.Game, not {type(game).__name__}")
    choices = _native.rate_choices(game, seat, budget, seed, threads, progress)
    return Review(
        Decision(number, mover, *played, *best) for number, mover, played, best in choices
    )
