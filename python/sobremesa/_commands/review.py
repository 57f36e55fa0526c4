"""The choices in saved dominoes, graded and explained."""

import argparse
import sys
from collections.abc import Sequence

from .. import dominoes
from .._native import Narrator, Sitting, checked_int, checked_seed
from .._seating import Person
from ..examples import rule_sets
from . import _sources
from ._shared import add_search, say

Reviewable = rule_sets.Play


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = say("about_review")
    parser.add_argument("save", metavar=say("placeholder_file"))
    parser.add_argument("--seat", type=int, metavar="N", help=say("help_review_seat"))
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--hand", type=int, metavar="N", help=say("help_review_hand"))
    which.add_argument("--match", action="store_true", help=say("help_review_match"))
    add_search(parser)


def _hand_number(play: Reviewable, options: argparse.Namespace) -> int | None:
    """`--hand` counts the hands that the save holds, which may not begin at the match's first."""
    hands: Sequence[rule_sets.Game] = play.games if isinstance(play, rule_sets.Match) else [play]
    if options.hand is None:
        game = next((hand for hand in reversed(hands) if hand.is_over), hands[-1])
    else:
        game = hands[checked_int("--hand", options.hand, 1, len(hands)) - 1]
    return None if options.match else game.view(0).hand_number


def _computers_against_people(play: Reviewable) -> list[int]:
    seating = Sitting.seating_of(play, people=range(play.players))
    computers = [seat for seat, who in enumerate(seating) if not isinstance(who, Person)]
    return computers if len(computers) < play.players else []


def _go_over(play: Reviewable, review: dominoes.Review, seed: int) -> None:
    from ..examples.dominoes_review import go_over
    from ..examples.dominoes_screen import show_text
    from ..examples.dominoes_turns import Party
    from ..examples.keeping import Desk
    from ..examples.terminal import Terminal

    terminal = Terminal(say.lang, pause=0.6)
    show_text(terminal, "\n\n".join(table.text() for table in review._figures(say)) + "\n\n")
    go_over(
        terminal, review, Party(Desk(terminal, play, "."), Sitting(play, seed=seed), Narrator(play))
    )


def run(options: argparse.Namespace) -> None:
    play, seat = _sources.read(options.save, dominoes.Notes), None
    if isinstance(play, dominoes.Notes):
        # Nobody else's tiles are known.
        seat, options.seat = play.seat, None
        play, options.match = _sources.match_of(play, options.save), options.hand is None
    if options.seat is not None:
        seat = checked_int("--seat", options.seat, 1, play.players) - 1
    hand, seed = _hand_number(play, options), checked_seed(options.seed)
    review = dominoes.review(
        play,
        seat=seat,
        hand=hand,
        keep_hidden=_computers_against_people(play) if seat is None else [],
        budget=options.budget,
        seed=seed,
        threads=options.threads,
    )
    if review and sys.stdin.isatty() and sys.stdout.isatty():
        _go_over(play, review, seed)
    else:
        print(review or say("no_choice_to_review"))
