"""A hand or a match gone over, choice by choice."""

from __future__ import annotations

import math
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any, NamedTuple, Self

from .. import _native
from .._kinds import AnyHand, AnyMatch, AnyMove
from .._language import Words
from .._native import DominoesGame as Game
from .._native import DominoesMove as Move
from .._native import Judged, Match, Reason, Reviewed, Tile, View, checked_int
from .._tables import Grid, Prose, Tabular
from ._advice import RatedMove, rated_move
from ._positions import illustrated

_MOST_LESSONS = 5


class _Choice(NamedTuple):
    number: int
    """Its place in the history of its hand, from 1."""
    seat: int
    move: Move
    win_chance: float
    best: Move
    best_chance: float


class Decision(_Choice):
    """A move that was a choice, beside the best that its seat could have found.

    Its two chances are those of the match in the review of a match, and else those of the hand.
    """

    # A decision that was made from just its six fields has these.
    hand_number: int = 1
    grade: str | None = None
    """`best`; `good`, within the margin; or `inaccuracy`, `mistake` or `blunder`."""
    is_fault: bool = False
    """Whether it was worse than the best by more than the margin."""
    margin: float = math.nan
    """The 95% error of `loss`."""
    hindsight: str | None = None
    """`unlucky` if it was no fault but loses as the tiles lay, where another move wins; `lucky` if
    it was a fault that happens to win where the best move loses."""
    reasons: tuple[Reason, ...] = ()
    """Those of the move made: after a fault, its drawbacks."""
    best_reasons: tuple[Reason, ...] = ()
    """Those of the best move: after a fault, what sets it apart from the move made."""
    _judged: Judged | None = None
    _reviewed: AnyHand | AnyMatch | None = None

    @property
    def loss(self) -> float:
        """The chance of winning that the move gave up."""
        return self.best_chance - self.win_chance

    @property
    def view(self) -> View:
        """What the seat knew."""
        return self._whole()[0].view

    def retry(self) -> Game | Match | Any:
        """A copy of the hand or the match as it stood before the move, to play on from."""
        judged, reviewed = self._whole()
        before = judged.before(reviewed)
        before.metadata = reviewed.copy().metadata
        return before

    def instead(self, move: AnyMove | Tile | str) -> Decision:
        """How another move would have been judged."""
        judged, reviewed = self._whole()
        return decision(judged.instead(move), reviewed)

    def verdict(self, lang: str | None = None) -> str:
        """How good the move was, and why. It does not give away a move that is clearly better."""
        judged, reviewed = self._whole()
        return judged.verdict(names_of(reviewed), lang)

    def explanation(self, lang: str | None = None) -> list[str]:
        """Paragraphs that say which move it was, how good, and what was better."""
        judged, reviewed = self._whole()
        return judged.lines(names_of(reviewed), lang)

    def _whole(self) -> tuple[Judged, AnyHand | AnyMatch]:
        if self._judged is None or self._reviewed is None:
            raise ValueError("this decision does not know its position: review the hand again")
        return self._judged, self._reviewed

    def _lesson(self, say: Words) -> Prose:
        return illustrated(self.view, self.explanation(say.lang), names_of(self._whole()[1]), say)

    def _repr_html_(self) -> str | None:
        return None if self._judged is None else self._lesson(Words()).html()

    def _replace(self, /, **changes: Any) -> Self:
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed


def names_of(reviewed: AnyHand | AnyMatch) -> list[str] | None:
    names = reviewed.metadata.get("names")
    is_named = isinstance(names, list) and len(names) == reviewed.players
    return list(_native.Narrator(reviewed).names) if is_named else None


def _chance(rated: RatedMove) -> float:
    return rated.win_chance if rated.match_chance is None else rated.match_chance


def decision(judged: Judged, reviewed: AnyHand | AnyMatch) -> Decision:
    view = judged.view
    played, best = rated_move(judged.played, view), rated_move(judged.best, view)
    made = Decision(
        len(view.history) + 1, view.seat, played.move, _chance(played), best.move, _chance(best)
    )
    made.hand_number, made.grade, made.is_fault = view.hand_number, judged.grade, judged.is_fault
    made.margin, made.hindsight = judged.margin, judged.hindsight
    made.reasons, made.best_reasons = played.reasons, best.reasons
    made._judged, made._reviewed = judged, reviewed
    return made


class Luck(SimpleNamespace):
    """How much of what a hand did to a seat's chance was its own doing."""

    hand_number: int
    seat: int
    before: float
    """Its chance before the deal: of the match, if there is one, and else of the hand."""
    after: float
    lost: float
    """What its faults lost."""
    luck: float
    """The rest of the change: the deal, and how the others played."""


class Review(Tabular, list[Decision]):
    """The decisions of a hand or a match, the costliest first."""

    luck: tuple[Luck, ...] = ()
    """For each hand that has ended, and each seat that was reviewed."""
    lessons: tuple[Decision, ...] = ()
    """The choices worth going over: the faults, worst first, then those that were unlucky."""
    _found: Reviewed | None = None
    _reviewed: AnyHand | AnyMatch | None = None

    def summary(self, lang: str | None = None) -> list[str]:
        """For each seat, its grades, and what was play and what was luck."""
        if self._found is None or self._reviewed is None:
            return []
        return self._found.lines(self._reviewed.players, names_of(self._reviewed), lang)

    def _choices(self, say: Words) -> Grid:
        is_match = isinstance(self._reviewed, AnyMatch) and self._reviewed.rules.target is not None
        is_graded = all(it._judged for it in self)
        header = [
            *[say("hand_label")] * is_match,
            *(
                say("move_label"),
                say("player_label"),
                say("played_label"),
                say("chance_column"),
                say("best_label"),
                say("chance_column"),
                say("lost_label"),
            ),
            *[say("grade_label")] * is_graded,
        ]
        rows = (
            [
                *[it.hand_number] * is_match,
                *(it.number, it.seat + 1, _native.typed(it.move, say.lang), f"{it.win_chance:.1%}"),
                *(_native.typed(it.best, say.lang), f"{it.best_chance:.1%}", f"{it.loss:.1%}"),
                *([it._whole()[0].grade_in(say.lang)] if is_graded else []),
            ]
            for it in self
        )
        title = say("choices_of_a_match") if is_match else say("choices_of_a_hand")
        return Grid(title, header, rows)

    def _luck(self, say: Words) -> Grid:
        header = [
            say("hand_label"),
            say("player_label"),
            say("before_label"),
            say("after_label"),
            say("faults_label"),
            say("luck_label"),
        ]
        rows = (
            [
                *(it.hand_number, it.seat + 1, f"{it.before:.1%}", f"{it.after:.1%}"),
                *(f"{-it.lost or 0.0:+.1%}", f"{it.luck:+.1%}"),
            ]
            for it in self.luck
        )
        return Grid(say("play_and_luck"), header, rows)

    def _figures(self, say: Words) -> list[Grid]:
        has_several_hands = len({it.hand_number for it in self.luck}) > 1
        return [self._choices(say), *([self._luck(say)] if has_several_hands else [])]

    def _tables(self, say: Words) -> list[Grid | Prose]:
        parts: list[Grid | Prose] = [*self._figures(say)]
        if summary := self.summary(say.lang):
            parts.append(Prose(summary))
        return [*parts, *(it._lesson(say) for it in self.lessons[:_MOST_LESSONS])]


def review(
    game: AnyHand | AnyMatch,
    *,
    seat: int | Iterable[int] | None = None,
    hand: int | None = None,
    keep_hidden: int | Iterable[int] | None = None,
    budget: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    progress: bool = True,
) -> Review:
    """Grade the choices of a hand or a match, or those of a `seat` or several.

    Each is judged by `advise`, from what its seat knew then. A `Match` is judged by the chance of
    winning it, in every hand or in the one with the number `hand`; a `Game` is a lone hand.
    A move with no alternative but a free pass is left out, unless the seat did pass.
    The seats in `keep_hidden` are left out of a hand still in play, so as not to show their tiles.
    """
    if not isinstance(game, AnyHand | AnyMatch):
        raise TypeError(f"game must be a dominoes.Game or a Match, not {type(game).__name__}")
    seats, hidden = _seats("seat", seat, game), _seats("keep_hidden", keep_hidden, game)
    if hand is not None:
        last, count = (game.hand_number, len(game.games)) if isinstance(game, AnyMatch) else (1, 1)
        hand = checked_int("hand", hand, last - count + 1, last)
    found = _native.review_choices(game, seats, hidden, hand, budget, seed, threads, progress)
    reviewed = _copy_with_names(game)
    whole = Review(decision(it, reviewed) for it in found.decisions)
    whole.lessons = tuple(decision(it, reviewed) for it in found.lessons)
    whole.luck = tuple(Luck(**figures) for figures in found.luck)
    whole._found, whole._reviewed = found, reviewed
    return whole


def _seats(name: str, given: int | Iterable[int] | None, game: AnyHand | AnyMatch) -> Iterable[int]:
    if given is None:
        return []
    return given if isinstance(given, Iterable) else [checked_int(name, given, 0, game.players - 1)]


def _copy_with_names(game: AnyHand | AnyMatch) -> AnyHand | AnyMatch:
    """The guessed hands go with them. Other metadata is left behind, since it may be anything."""
    copied: AnyHand | AnyMatch = game._clone()
    if names := names_of(game):
        copied.metadata["names"] = [str(name) for name in names]
    if isinstance(guessed := game.metadata.get("guessed_hands"), list):
        copied.metadata["guessed_hands"] = [it for it in guessed if type(it) is int]
    return copied
