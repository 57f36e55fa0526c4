"""Tournaments between bots and Python functions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .. import _native
from .._native import Bot, Tile, View, checked_int, checked_seed, printable
from .._native import DominoesMove as Move
from .._native import DominoesRules as Rules
from .._progress import ProgressLine
from .._tables import Table, Tabular

if TYPE_CHECKING:
    from concurrent.futures import Executor

Player: TypeAlias = str | Bot | Callable[[View], Move | Tile | str]
_Entry: TypeAlias = tuple[str, Any]

# Enough pieces to keep a cluster busy, and few enough that scheduling them costs little.
_MOST_TASKS = 256
_DEFAULT_GAMES = 1000


class _Plan(NamedTuple):
    rules: Rules
    entries: list[_Entry]
    seed: int
    of_matches: bool


class ArenaResult(Tabular):
    """What `arena` returns. Each tuple has an item for each entry; partners share one figure."""

    names: tuple[str, ...]
    rules: Rules
    games: int
    """The hands played: those asked for, rounded up to whole deals, or those in the matches."""
    matches: int | None = None
    """The matches played, or `None` in a tournament of single hands."""
    seed: int
    """The seed that repeats the tournament."""
    win_share: tuple[float, ...]
    """The part of the hands won, or of the matches. A tie is split."""
    interval: tuple[tuple[float, float], ...]
    """A 95% interval for the win share, with a deal, or a match's deals, as the unit."""
    mean_points: tuple[float, ...]
    """The points scored in a hand, on average."""

    def __init__(self, plan: _Plan, tallies: list[Any]) -> None:
        self.names = tuple(name for name, _ in plan.entries)
        self.rules, self.seed = plan.rules, plan.seed
        self.games = sum(tally["hands"] for tally in tallies)
        if plan.of_matches:
            self.matches = len(plan.rules.sides) * sum(tally["deals"] for tally in tallies)
        self.win_share, self.interval, points = zip(
            *_native.summarise_tallies(plan, tallies), strict=True
        )
        self.mean_points = tuple(total / self.games for total in points)

    def _played(self) -> str:
        return f"{self.games:,} hands" if self.matches is None else f"{self.matches:,} matches"

    def _tables(self) -> list[Table]:
        figures = zip(self.names, self.win_share, self.interval, self.mean_points, strict=True)
        rows = (
            (name, f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"{points:.1f}")
            for name, share, (low, high), points in figures
        )
        header = ["player", "wins", "95% interval", "points a hand"]
        return [Table(f"{self._played()}, {self.rules!r}, seed {self.seed}", header, rows)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ArenaResult) and vars(self) == vars(other)

    def __repr__(self) -> str:
        shares = (
            f"{name} {share:.1%}" for name, share in zip(self.names, self.win_share, strict=True)
        )
        return f"<dominoes.ArenaResult: {', '.join(shares)} in {self._played()}>"


def _entry(player: Player) -> _Entry:
    if isinstance(player, str):
        player = Bot(player, seed=0)
    if isinstance(player, Bot):
        is_default = player.budget == Bot(player.level, seed=0).budget
        return player.level if is_default else f"{player.level} ({player.budget:,})", player
    if not callable(player):
        raise TypeError(
            f"a player is a level, a Bot or a function of a view, not {type(player).__name__}"
        )
    return printable(getattr(player, "__name__", type(player).__name__)), player


def _play(plan: _Plan, first: int, end: int, threads: int) -> Any:
    return _native.play_deals(plan, first, end - first, threads, False)


def _not_an_executor(thing: object) -> TypeError:
    expected = "a concurrent.futures.Executor or a Dask client"
    return TypeError(f"executor must be {expected}, not {type(thing).__name__}")


def _spread(
    executor: Executor,
    plan: _Plan,
    deals: int,
    threads: int,
    progress: bool,
) -> list[Any]:
    from concurrent.futures import Future, wait

    tasks = min(deals, _MOST_TASKS)
    cuts = [deals * piece // tasks for piece in range(tasks + 1)]
    futures = []
    tallies: list[Any] = []
    line = ProgressLine("playing", quiet_for=0.5)
    try:
        for first, end in pairwise(cuts):
            future = executor.submit(_play, plan, first, end, threads)
            if not isinstance(future, Future):
                raise _not_an_executor(executor)
            futures.append(future)
        for future in futures:
            # Short waits leave room for Ctrl-C, on Windows too.
            while not future.done():
                wait([future], timeout=0.1)
                if progress:
                    line.show(len(tallies) / tasks)
            tallies.append(future.result())
    finally:
        line.close()
        for future in futures:
            future.cancel()
    return tallies


def arena(
    players: Iterable[Player],
    rules: Rules | str = "duel",
    games: int = _DEFAULT_GAMES,
    seed: int | None = None,
    threads: int = 1,
    *,
    matches: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> ArenaResult:
    """Play `games` hands, each deal once with the players in every rotation of the seats.

    With `matches`, play so many whole matches instead. Each run of deals is played once for each
    side, and the views that the players get know the score.

    A player is a level's name, a `Bot`, or a function from a `View` to a move. With partners,
    players 0 and 2 are one side. Bots draw their random numbers from the tournament's `seed`.
    So long as each function depends on its view alone, the result is the same for any `threads`
    and any `executor`. An exception or an illegal move raises `ArenaError`.

    >>> def first_listed(view):
    ...     return view.legal_moves()[0]
    >>> result = dominoes.arena(["medium", first_listed, "easy", "easy"], games=400, seed=1)
    >>> result.win_share[0] > result.win_share[1]
    True
    """
    if isinstance(players, str):
        raise TypeError("players must be a list, with one player for each seat")
    rules, seed = Rules(rules), checked_seed(seed)
    entries = [_entry(player) for player in islice(players, rules.players + 1)]
    if len(entries) != rules.players:
        raise ValueError(f"these rules need {rules.players} players")
    plan = _Plan(rules, entries, seed, of_matches=matches is not None)
    if matches is None:
        deals = -(-checked_int("games", games, 1, 10**15) // rules.players)
    elif games == _DEFAULT_GAMES:
        deals = -(-checked_int("matches", matches, 1, 10**12) // len(rules.sides))
    else:
        raise ValueError("give games or matches, not both")
    if executor is not None and hasattr(executor, "get_executor"):
        # A Dask client, whose own futures are not those of `concurrent.futures`.
        executor = executor.get_executor()
    if executor is None:
        tallies = [_native.play_deals(plan, 0, deals, threads, progress)]
    elif hasattr(executor, "submit"):
        tallies = _spread(executor, plan, deals, threads, progress)
    else:
        raise _not_an_executor(executor)
    return ArenaResult(plan, tallies)
