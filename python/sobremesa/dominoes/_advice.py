"""The expert's opinion of a position, and of a whole hand."""

import math
from typing import Any, NamedTuple, Self

from .. import _native
from .._native import DominoesGame as Game
from .._native import DominoesMove as Move
from .._native import View
from .._tables import Table, Tabular


class _MoveAndChance(NamedTuple):
    move: Move
    win_chance: float


class RatedMove(_MoveAndChance):
    """What the expert expects of a move. It unpacks as the move and its chance of winning the hand.

    A tie counts as a part of a win.
    """

    # A rating that was made from just the pair has these.
    points: float = math.nan
    """The side's points in this hand less its rivals', with all bonuses, on average."""
    match_chance: float | None = None
    """The chance of winning the match, or `None` in a lone hand."""
    margin: float = math.nan
    """The 95% error of sampling in the chance of the match or, in a lone hand, in `win_chance`."""

    def _replace(self, /, **changes: Any) -> Self:
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed


def _rated(figures: dict[str, Any]) -> RatedMove:
    rated = RatedMove(figures.pop("move"), figures.pop("win_chance"))
    vars(rated).update(figures)
    return rated


class Advice(Tabular, list[RatedMove]):
    """Every legal move, best first."""

    def _tables(self) -> list[Table]:
        rated = [it if isinstance(it, RatedMove) else RatedMove(*it) for it in self]
        is_match = any(it.match_chance not in (None, it.win_chance) for it in rated)
        columns = {
            "move": [str(it.move) for it in rated],
            "chance": [f"{it.match_chance if is_match else it.win_chance:.1%}" for it in rated],
        }
        if not any(math.isnan(it.margin) for it in rated):
            columns["margin"] = [f"±{it.margin:.1%}" for it in rated]
            if is_match:
                columns["of the hand"] = [f"{it.win_chance:.1%}" for it in rated]
            columns["points"] = [f"{it.points:+.1f}" for it in rated]
        title = f"Chance of winning the {'match' if is_match else 'hand'}"
        return [Table(title, list(columns), zip(*columns.values(), strict=True))]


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
    """Each legal move's chances and points, from what the seat to move knows.

    The moves are ranked by the chance of the match if the view knows a score, and otherwise by
    that of the hand. Among equal chances, more points come first.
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
    return Advice(map(_rated, rated))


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

    Each is judged by `advise` as part of a lone hand, from what its seat knew then.
    A move with no alternative but a free pass is left out, unless the seat did pass.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a dominoes.Game, not {type(game).__name__}")
    choices = _native.rate_choices(game, seat, budget, seed, threads, progress)
    return Review(
        Decision(number, mover, *_rated(played), *_rated(best))
        for number, mover, played, best in choices
    )
