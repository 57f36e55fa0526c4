"""What the tools have in common."""

import argparse
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from .._language import Words

say = Words()
LIST_KEYS = ("list", "lista")


def add_rules(parser: argparse.ArgumentParser, presets: Sequence[str]) -> None:
    parser.add_argument("--rules", choices=presets, default=presets[0])
    parser.add_argument(
        "--set",
        dest="settings",
        action="append",
        default=[],
        metavar=say("placeholder_field_value"),
        help=say("help_set"),
    )


def add_length(parser: argparse.ArgumentParser) -> None:
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--games", type=int, default=1000, metavar="N", help=say("help_games"))
    length.add_argument("--matches", type=int, metavar="N", help=say("help_matches"))


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--budget", type=int, metavar="N", help=say("help_budget"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("help_seed"))
    parser.add_argument("--threads", type=int, default=1, metavar="N")


def unused_name(stem: str, suffix: str) -> Path:
    names = (Path(stem + ("" if number == 1 else f"-{number}") + suffix) for number in count(1))
    return next(name for name in names if not name.exists())
