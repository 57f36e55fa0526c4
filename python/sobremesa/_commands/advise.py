"""The best domino move and why, in a saved game or at a real table."""

import argparse

from .. import dominoes
from .._language import Message, message_of
from .._native import checked_int
from ..dominoes._review import names_of
from ..examples import rule_sets
from ..examples.arguments import settings
from . import _sources
from ._positions import report, report_notes
from ._real_table import Follower, ask_rules
from ._shared import add_rules, add_search, say

# Each of these options is a line of the notes, with its name as the keyword.
_NOTED = ("seat", "score", "lead", "hand", "opener", "moves", "table", "ends", "counts")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = say("about_advise")
    parser.add_argument("save", nargs="?", metavar=say("placeholder_file"))
    add_rules(parser, rule_sets.PRESETS)
    parser.set_defaults(rules=None)
    parser.add_argument("--players", type=int, metavar="N", help=say("help_advise_players"))
    parser.add_argument(
        "--hand", nargs="+", metavar=say("placeholder_tile"), help=say("help_advise_hand")
    )
    parser.add_argument("--seat", type=int, metavar="N", help=say("help_advise_seat"))
    parser.add_argument("--opener", type=int, metavar="N", help=say("help_advise_opener"))
    parser.add_argument(
        "--moves",
        nargs="*",
        default=[],
        metavar=say("placeholder_move"),
        help=say("help_advise_moves"),
    )
    parser.add_argument("--lead", choices=("highest", "any"), help=say("help_advise_lead"))
    parser.add_argument(
        "--score", nargs="+", metavar=say("placeholder_points"), help=say("help_advise_score")
    )
    parser.add_argument(
        "--table", nargs="+", metavar=say("placeholder_tile"), help=say("help_advise_table")
    )
    parser.add_argument("--ends", nargs=2, metavar="N", help=say("help_advise_ends"))
    parser.add_argument("--counts", nargs="+", metavar="N", help=say("help_advise_counts"))
    parser.add_argument("--follow", action="store_true", help=say("help_advise_follow"))
    parser.add_argument("--shown", action="store_true", help=say("help_advise_shown"))
    parser.add_argument("--odds", action="store_true", help=say("help_advise_odds"))
    add_search(parser)


def _blank_notes(options: argparse.Namespace) -> dominoes.Notes:
    rules = rule_sets.named(options.rules or "duel").with_settings(*settings(options, "players"))
    return dominoes.Notes(rules=rules)


def _noted(notes: dominoes.Notes, options: argparse.Namespace) -> dominoes.Notes:
    """The notes with what the options say."""
    for name in ("seat", "opener"):
        if (number := getattr(options, name)) is not None:
            checked_int(f"--{name}", number, 1, notes.rules.players)
    for name in ("moves", "table"):
        if getattr(options, name) and not options.hand:
            raise ValueError(Message("error_needs_a_hand", option=f"--{name}"))
    lines = [
        f"{name} {' '.join(value) if isinstance(value, list) else value}"
        for name in _NOTED
        if (value := getattr(options, name))
    ]
    try:
        notes.write("\n".join(lines))
    except ValueError as error:
        # Those lines are not the user's, so their numbers would say nothing.
        why = message_of(error)
        if isinstance(why, Message) and why.id == "error_located":
            raise ValueError(why.arguments["why"]) from None
        raise
    return notes


def _advise_on_a_save(saved: rule_sets.Play, options: argparse.Namespace) -> None:
    given = (getattr(options, name) for name in _NOTED if name != "seat")
    if any(given) or options.players or options.settings:
        raise ValueError(Message("error_save_has_its_table"))
    if options.follow:
        raise ValueError(Message("error_no_notes", file=options.save))
    game = rule_sets.latest_hand(saved)
    number = (game.player or 0) + 1 if options.seat is None else options.seat
    view = game.view(checked_int("--seat", number, 1, game.players) - 1)
    report(view, names_of(saved), options)
    _say_who_moves(view)


def _say_who_moves(view: rule_sets.View | None) -> None:
    if view and view.player not in (None, view.seat):
        print(say("player_to_move", number=(view.player or 0) + 1))


def _advise_on_notes(notes: dominoes.Notes, options: argparse.Namespace) -> None:
    if notes.question == "opener":
        notes.write(f"opener {notes.seat + 1}")
    if not (notes.view() or notes.snapshot()):
        raise ValueError(Message("error_notes_stop_short", question=notes.prompt()))
    if notes._breaks_the_opening and not notes.moves():
        raise ValueError(Message("error_cannot_open"))
    for told in notes.moves()[-1:]:
        print(told)
    report_notes(notes, options)
    _say_who_moves(notes.view())


def run(options: argparse.Namespace) -> None:
    is_at_the_prompt = options.follow or not (options.save or options.hand)
    if options.save:
        found = _sources.read(options.save, lambda: _noted(_blank_notes(options), options))
        if not isinstance(found, dominoes.Notes):
            _advise_on_a_save(found, options)
            return
        notes = found
    else:
        has_rules = any(
            getattr(options, name)
            for name in ("rules", "settings", "players", "hand", "moves", "table")
        )
        notes = _noted(_blank_notes(options) if has_rules else ask_rules(), options)
    if not is_at_the_prompt:
        _advise_on_notes(notes, options)
        return
    if notes.rules.target and not (options.save or options.score):
        notes.write("score" + " 0" * notes.rules.players)
    Follower(notes, options).follow()
