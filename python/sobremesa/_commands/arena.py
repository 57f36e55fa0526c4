"""A tournament between domino bots. With partners, the first and the third are one side.

example: sobremesa arena medium easy easy easy --games 10000 --threads 2
"""

import argparse

from .. import dominoes
from ._shared import add_rules, add_search


def add_options(parser: argparse.ArgumentParser) -> None:
    levels = ", ".join(dominoes.Bot.LEVELS)
    parser.add_argument(
        "levels", nargs="*", metavar="LEVEL", help=f"for each seat, one of: {levels}"
    )
    add_rules(parser, dominoes.Rules.PRESETS)
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--games", type=int, default=1000, metavar="N", help="hands to play (default: 1000)"
    )
    length.add_argument("--matches", type=int, metavar="N", help="whole matches to play instead")
    add_search(parser)


def run(options: argparse.Namespace) -> None:
    seats = [f"players={len(options.levels)}"] if options.levels else []
    rules = dominoes.Rules(options.rules).with_settings(*seats, *options.settings)
    levels = (
        options.levels
        or ["medium", "easy", "medium" if rules.partners else "easy", "easy"][: rules.players]
    )
    bots = [dominoes.Bot(level, budget=options.budget) for level in levels]
    print(
        dominoes.arena(
            bots, rules, options.games, options.seed, options.threads, matches=options.matches
        )
    )
