"""Exact answers about a board. The core computes them; each is worked out when first read."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .. import _native
from .._language import Words
from .._native import Board, checked_int
from .._native import SnakesGame as Game
from .._native import SnakesMove as Move
from .._native import SnakesRules as Rules
from .._progress import ProgressLine
from .._tables import Grid, Tabular

if TYPE_CHECKING:
    from fractions import Fraction

    import numpy as np
    from numpy.typing import NDArray

Passing = Literal["never", "best"]
_MOST_TURNS = 10_000_000


class State(NamedTuple):
    """All that decides a token's future."""

    square: int
    sixes: int = 0
    """The sixes thrown so far in this turn, where the rules punish the third."""
    locked: bool = False

    def __str__(self) -> str:
        after = ("", " after one six", " after two sixes")[self.sixes]
        return "locked" if self.locked else f"{self.square}{after}"


class Analysis(Tabular):
    """What `analyze` returns. The figures are for one token, unless they are by seat."""

    def __init__(
        self,
        board: Board | str = "classic",
        rules: Rules | str = "classic",
        players: int = 2,
        passing: Passing = "never",
    ) -> None:
        self._players = checked_int("players", players, 1, _native.MAX_SNAKES_PLAYERS)
        self._passing = passing
        self._chain = _native.Chain(board, rules, passing)

    @property
    def board(self) -> Board:
        """The board."""
        return self._chain.board

    @property
    def rules(self) -> Rules:
        """The rules."""
        return self._chain.rules

    @property
    def players(self) -> int:
        """The number of seats in `win_probability`."""
        return self._players

    @property
    def passing(self) -> Passing:
        """When the player passes after a six: `never`, or where that is `best`."""
        return self._passing

    @property
    def finish_probability(self) -> float:
        """The chance of ever finishing. It is below 1 on a board with a trap."""
        return self._chain.finish_probability()

    @property
    def expected_turns(self) -> float:
        """The mean number of turns; infinite unless the token is sure to finish."""
        return self._chain.expected_turns()

    @cached_property
    def expected_turns_exact(self) -> Fraction | None:
        """The mean number of turns as a fraction, or None if it is infinite."""
        from ._exact import exact_turns

        return exact_turns(self._chain) if math.isfinite(self.expected_turns) else None

    @property
    def expected_throws(self) -> float:
        """The mean number of throws."""
        return self._chain.expected_throws()

    @property
    def variance(self) -> float:
        """The variance of the number of turns."""
        return self._chain.variance()

    @cached_property
    def _distribution(self) -> _native.Distribution:
        return self._chain.distribution(self._chain.start())

    def pmf(self, turns: int) -> NDArray[np.float64]:
        """An array whose item k, from 0 to `turns`, is the chance of finishing on turn k."""
        import numpy as np

        chances = self._distribution.chances(checked_int("turns", turns, 0, _MOST_TURNS))
        return np.frombuffer(chances, np.float64).copy()

    def quantile(self, probability: float) -> int | None:
        """The first turn by which the token has finished with this chance, if there is one."""
        if not 0 <= probability <= 1:
            raise ValueError("probability must be from 0 to 1")
        turn = self._distribution.quantile(probability)
        return int(turn) if math.isfinite(turn) else None

    @property
    def median(self) -> int | None:
        """The turn by which half of all tokens have finished; None if half never do."""
        return self.quantile(0.5)

    @property
    def mode(self) -> int | None:
        """The likeliest turn to finish on; None if the token cannot finish."""
        return self._distribution.mode()

    @cached_property
    def _shortest(self) -> tuple[int, list[Move]] | None:
        return self._chain.shortest()

    @property
    def shortest(self) -> int | None:
        """The fewest turns in which a token can finish; None if it cannot."""
        return self._shortest[0] if self._shortest else None

    @property
    def shortest_moves(self) -> list[Move] | None:
        """The moves of a shortest game, which a one-player `Game` can play."""
        return list(self._shortest[1]) if self._shortest else None

    @property
    def shortest_throws(self) -> list[int] | None:
        """The faces thrown in `shortest_moves`; with two dice, their sums."""
        return (
            [move.number for move in self._shortest[1] if move.number] if self._shortest else None
        )

    @property
    def visits(self) -> NDArray[np.float64]:
        """An array whose item k is the mean number of throws made from square k.

        The last square has the chance of getting there, and a trap has infinity.
        """
        import numpy as np

        return np.array(self._chain.visits())

    @cached_property
    def win_probability(self) -> tuple[float, ...]:
        """Each seat's chance of winning, from the start."""
        return tuple(_native.win_chances([self._distribution] * self.players))

    def win_probability_from(self, game: Game) -> tuple[float, ...]:
        """Each seat's chance of winning a game in progress, which may have any number of seats."""
        game = self._own(game).copy()
        if game.is_over:
            return tuple(float(seat in game.winners) for seat in range(game.players))
        return tuple(self._chain.win_chances_from(game))

    @property
    def passes(self) -> list[State]:
        """The states, of those that can come up, in which the player passes rather than throw."""
        return [State(*state) for state in self._chain.passes()]

    def choose(self, game: Game) -> Move:
        """`roll` or `pass`: what a player who passes as analysed does now."""
        if self._own(game).is_over:
            raise ValueError("the game is over")
        return self._chain.choose(game)

    def _own(self, game: Game) -> Game:
        if not isinstance(game, Game):
            raise TypeError(f"game must be a snakes.Game, not {type(game).__name__}")
        if (game.board, game.rules) != (self.board, self.rules):
            raise ValueError("the game has another board or other rules than this analysis")
        return game

    @cached_property
    def jump_worth(self) -> dict[int, float]:
        """For the square that each jump leaves, the change in expected turns without that jump.

        It is positive for a jump that shortens the game, and NaN if both means are infinite.
        """
        board, worth = self.board, {}
        line = ProgressLine("progress_weighing_jumps", quiet_for=0.5)
        try:
            for done, square in enumerate(jumps := board.jumps):
                line.show(done / len(jumps))
                others = {source: target for source, target in jumps.items() if source != square}
                chain = _native.Chain(
                    Board(others, board.size, board.start), self.rules, self.passing
                )
                worth[square] = chain.expected_turns() - self.expected_turns
        finally:
            line.close()
        return worth

    @property
    def states(self) -> list[State]:
        """The labels of `transition_matrix`: where a turn can begin, and the finish."""
        reached = {State(*state) for state in self._chain.states() if state[1] == 0}
        return sorted(reached | {State(self.board.size)})

    @property
    def transition_matrix(self) -> NDArray[np.float64]:
        """Item [i, j] is the chance that a turn begun in `states[i]` ends in `states[j]`."""
        import numpy as np

        place: dict[tuple[int, int, bool], int] = {
            state: index for index, state in enumerate(self.states)
        }
        matrix = np.zeros((len(place), len(place)))
        for state, row in place.items():
            for end, chance in self._chain.turn_ends(state):
                matrix[row, place[end]] += chance
        matrix[-1, -1] = 1
        return matrix

    def _tables(self, say: Words) -> list[Grid]:
        def figure(value: float | None) -> str:
            return (
                say("none_label")
                if value is None
                else f"{value:.6g}".replace("inf", say("infinite_label"))
            )

        moves = self.shortest_moves or []
        throws = ["+".join(map(str, move.faces)) for move in moves if move.faces]
        shown = " ".join(throws[:20]) + (" ..." if len(throws) > 20 else "")
        figures = [
            (say("expected_turns"), figure(self.expected_turns)),
            (say("standard_deviation"), figure(math.sqrt(self.variance))),
            (say("expected_throws"), figure(self.expected_throws)),
            (say("median_turns"), figure(self.median)),
            (say("likeliest_number_of_turns"), figure(self.mode)),
            (say("nine_in_ten_finish"), figure(self.quantile(0.9))),
            (say("shortest_game_in_turns"), figure(self.shortest)),
            (say("its_throws"), shown or say("none_label")),
            (say("chance_of_finishing"), figure(self.finish_probability)),
        ]
        size, rules = self.board.size, repr(self.rules)
        title = (
            say("one_token_passing_best", size=size, rules=rules)
            if self.passing == "best"
            else say("one_token_passing_never", size=size, rules=rules)
        )
        seats = (
            (say("numbered_player", number=number), f"{chance:.2%}")
            for number, chance in enumerate(self.win_probability, 1)
        )
        tables = [Grid(title, [], figures), Grid(say("chance_of_winning"), [], seats)]
        if passes := self.passes:
            tables.append(Grid(say("where_to_pass"), [], _pass_rows(passes, self.rules, say)))
        return tables

    def __repr__(self) -> str:
        return f"<snakes.Analysis: {self.expected_turns:.6g} turns on {self.board.size} squares>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Analysis, (self.board, self.rules, self.players, self.passing)


def _pass_rows(passes: list[State], rules: Rules, say: Words) -> list[tuple[str, str]]:
    from itertools import groupby
    from textwrap import wrap

    rows = []
    of_one_die = (say("after_one_six"), say("after_two_sixes"))
    of_two_dice = (say("after_one_double"), say("after_two_doubles"))
    for sixes, label in enumerate(of_one_die if rules.dice == 1 else of_two_dice, 1):
        squares = [state.square for state in passes if state.sixes == sixes]
        runs = [
            [square for _, square in run]
            for _, run in groupby(enumerate(squares), lambda at: at[1] - at[0])
        ]
        spans = " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        lines = wrap(spans or say("nowhere_label"), 56, break_on_hyphens=False)
        rows += [(label if number == 0 else "", line) for number, line in enumerate(lines)]
    return rows


def analyze(
    board: Board | str = "classic",
    rules: Rules | str = "classic",
    players: int = 2,
    passing: Passing = "never",
) -> Analysis:
    """Solve a board as a Markov chain. One with a trap is analysed like any other.

    With `passing="best"` the player passes after a six wherever that makes the game shortest.

    >>> analysis = snakes.analyze("milton-bradley", "plain")
    >>> analysis.shortest, analysis.mode, analysis.median
    (7, 22, 32)
    >>> snakes.analyze(snakes.Board({}, size=10, start=0), "plain").expected_turns_exact
    Fraction(1639, 216)
    """
    return Analysis(board, rules, players, passing)
