"""Playing a league's fixtures, in an order that makes the result the same on any executor."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..._native import Bot
from ..._progress import ProgressLine
from .. import _spreading
from .._fixtures import Fixture, Plan, Report, play
from .._players import Player, checked_player
from .files import File
from .guards import FunctionWorker, Guard

_ROUNDS = 16
_TASKS_IN_A_ROUND = 64


class _Task(NamedTuple):
    fixture: Fixture
    deals: range


def _entrant(player: Player | PathLike[str], seed: int, seconds: float | None) -> Bot | Guard:
    if isinstance(player, PathLike):
        return Guard(File(Path(player), seed).start, seconds)
    checked = checked_player(player)
    return checked if isinstance(checked, Bot) else Guard(partial(FunctionWorker, checked), seconds)


def _rounds(deals: int) -> Iterator[range]:
    """The first are short, so that an entry which hangs is found before it has cost much time."""
    start, longest = 0, max(deals // _ROUNDS, _ROUNDS)
    while start < deals:
        end = min(start + min(max(start, 1), longest), deals)
        yield range(start, end)
        start = end


def _pieces(deals: range, count: int) -> list[range]:
    size = -(-len(deals) // count)
    return [deals[start : start + size] for start in range(0, len(deals), size)]


def _play(plan: Plan, deals: range, threads: int) -> Report:
    """As `play`, with the cause of each forfeit as a kind and a message."""
    report = play(plan, deals, threads)
    for forfeit in report.forfeits:
        cause = forfeit.pop("cause")
        forfeit["kind"] = (
            "illegal" if forfeit.pop("is_illegal") else getattr(cause, "kind", "error")
        )
        forfeit["message"] = getattr(cause, "message", str(cause))
    return report


class Season:
    """Results are taken in one fixed order. Only they decide who is withdrawn, and when."""

    def __init__(
        self,
        fixtures: list[Fixture],
        players: list[Player | PathLike[str]],
        keep: bool,
        time_limit: float | None,
        patience: int | None,
    ) -> None:
        self.reports: dict[Fixture, list[Report]] = {fixture: [] for fixture in fixtures}
        self.keep = keep
        self.withdrawn: set[int] = set()
        self.unplayed: Counter[int] = Counter()
        """For each entry, what it forfeited after it was withdrawn."""
        self._entrants = [_entrant(player, fixtures[0].seed, time_limit) for player in players]
        self._patience = patience
        self._breakdowns: Counter[int] = Counter()

    def play(self, deals: int, threads: int, executor: Executor | None, progress: bool) -> None:
        line = ProgressLine("playing", quiet_for=0.5, is_wanted=progress)
        done, pieces = 0, -(-_TASKS_IN_A_ROUND // len(self.reports))

        def show() -> None:
            line.show(done / (deals * len(self.reports)))

        try:
            for dealt in _rounds(deals):
                tasks = [
                    _Task(it, piece) for piece in _pieces(dealt, pieces) for it in self.reports
                ]
                for task, report in self._results(tasks, threads, executor, show):
                    self._note(task, report)
                    done += len(task.deals)
                    show()
        finally:
            line.close()
            for entrant in self._entrants:
                if isinstance(entrant, Guard):
                    entrant.close()

    def _plan(self, fixture: Fixture) -> Plan:
        players = [None if it in self.withdrawn else self._entrants[it] for it in fixture.places]
        return Plan(
            fixture, players, keeps_outcomes=True, keeps_records=self.keep, has_forfeits=True
        )

    def _results(
        self,
        tasks: list[_Task],
        threads: int,
        executor: Executor | None,
        meanwhile: Callable[[], None],
    ) -> Iterator[tuple[_Task, Report]]:
        futures: dict[_Task, Future[Report]] = {}
        try:
            if executor is not None:
                for task in filter(self._is_contested, tasks):
                    arguments = (self._plan(task.fixture), task.deals, threads)
                    futures[task] = _spreading.submit(executor, _play, *arguments)
            for task in tasks:
                if task not in futures or not self._is_contested(task):
                    yield task, _play(self._plan(task.fixture), task.deals, threads)
                    continue
                before = len(self.withdrawn)
                yield task, _spreading.result_of(futures[task], meanwhile)
                if len(self.withdrawn) > before:
                    for waiting in (it for it in futures if not self._is_contested(it)):
                        futures[waiting].cancel()
        finally:
            for future in futures.values():
                future.cancel()

    def _is_contested(self, task: _Task) -> bool:
        return self.withdrawn.isdisjoint(task.fixture.places)

    def _note(self, task: _Task, report: Report) -> None:
        self.reports[task.fixture].append(report)
        for place in self.withdrawn.intersection(task.fixture.places):
            self.unplayed[place] += len(task.deals) * task.fixture.seatings
        for forfeit in report.forfeits:
            place = task.fixture.places[forfeit["entry"]]
            self._breakdowns[place] += forfeit["kind"] in ("timeout", "crash")
            if self._breakdowns[place] == self._patience:
                self.withdrawn.add(place)
