"""The best domino move and why, in a saved game or at a real table.

With neither FILE nor --hand, it asks for the rules and your tiles, follows the table move by move
and keeps the score. FILE is a save, or notes as you would type them. Players count from 1, in the
order of play.

example: sobremesa advise --rules partners --hand 0-1 0-6 1-2 2-4 3-4 3-6 5-5 \\
             --opener 3 --moves 6-6 pass
"""

import argparse
import re

from .. import dominoes
from .._native import checked_int
from ..dominoes._review import names_of
from . import _sources
from ._positions import report, report_notes
from ._real_table import Follower, ask_rules
from ._shared import add_rules, add_search, say, settings

# Each of these options is a line of the notes, with its name as the keyword.
_NOTED = ("seat", "score", "lead", "hand", "opener", "moves", "table", "ends", "counts")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", nargs="?", metavar="FILE")
    add_rules(parser, dominoes.Rules.PRESETS)
    parser.set_defaults(rules=None)
    parser.add_argument(
        "--players", type=int, metavar="N", help="seats, if not the rules' own number"
    )
    parser.add_argument(
        "--hand", nargs="+", metavar="TILE", help="your tiles, with any that you drew"
    )
    parser.add_argument(
        "--seat", type=int, metavar="N", help="your seat (default: 1; in a save, the one to move)"
    )
    parser.add_argument("--opener", type=int, metavar="N", help="who moved first (default: you)")
    parser.add_argument(
        "--moves", nargs="*", default=[], metavar="MOVE", help="everyone's, with each pass"
    )
    parser.add_argument(
        "--lead",
        choices=("highest", "any"),
        help="what the opener had to play (default: highest in a first hand, as at 0 0)",
    )
    parser.add_argument(
        "--score", nargs="+", metavar="POINTS", help="of each side, to play for the match"
    )
    parser.add_argument(
        "--table", nargs="+", metavar="TILE", help="the tiles played, if their order is not known"
    )
    parser.add_argument("--ends", nargs=2, metavar="N", help="with --table, the two open numbers")
    parser.add_argument(
        "--counts", nargs="+", metavar="N", help="with --table, how many tiles each player holds"
    )
    parser.add_argument("--follow", action="store_true", help="then go on at the prompt")
    parser.add_argument("--shown", action="store_true", help="also say what the table has shown")
    parser.add_argument("--odds", action="store_true", help="also show where the unseen tiles are")
    add_search(parser)


def _blank_notes(options: argparse.Namespace) -> dominoes.Notes:
    rules = dominoes.Rules(options.rules or "duel").with_settings(*settings(options, "players"))
    return dominoes.Notes(rules=rules)


def _noted(notes: dominoes.Notes, options: argparse.Namespace) -> dominoes.Notes:
    """The notes with what the options say."""
    for name in ("seat", "opener"):
        if (number := getattr(options, name)) is not None:
            checked_int(f"--{name}", number, 1, notes.rules.players)
    for name in ("moves", "table"):
        if getattr(options, name) and not options.hand:
            raise ValueError(f"--{name} needs --hand")
    lines = [
        f"{name} {' '.join(value) if isinstance(value, list) else value}"
        for name in _NOTED
        if (value := getattr(options, name))
    ]
    try:
        notes.write("\n".join(lines))
    except ValueError as error:
        # Those lines are not the user's, so their numbers would say nothing.
        raise ValueError(re.sub(r"^line \d+: ", "", str(error))) from None
    return notes


def _advise_on_a_save(saved: dominoes.Game | dominoes.Match, options: argparse.Namespace) -> None:
    given = (getattr(options, name) for name in _NOTED if name != "seat")
    if any(given) or options.players or options.settings:
        raise ValueError("a save has its own table: give only --seat with it")
    if options.follow:
        raise ValueError(f"{options.save} has no notes of a real table to go on with")
    game = saved.game if isinstance(saved, dominoes.Match) else saved
    number = (game.player or 0) + 1 if options.seat is None else options.seat
    view = game.view(checked_int("--seat", number, 1, game.players) - 1)
    report(view, names_of(saved), options)
    _say_who_moves(view)


def _say_who_moves(view: dominoes.View | None) -> None:
    if view and view.player not in (None, view.seat):
        print(say("Player {number} is to move.", number=(view.player or 0) + 1))


def _advise_on_notes(notes: dominoes.Notes, options: argparse.Namespace) -> None:
    if notes.question == "opener":
        notes.write(f"opener {notes.seat + 1}")
    if not (notes.view() or notes.snapshot()):
        raise ValueError(f"the notes stop short of a position. They need: {notes.prompt()}")
    if notes._breaks_the_opening and not notes.moves():
        raise ValueError(
            "a match opens with the highest tile, which this opener cannot have: give another "
            "--opener, or --lead any"
        )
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
