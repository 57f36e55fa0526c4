"""A tournament between domino bots. With partners, the first and the third are one side,
or two levels are the two sides.

example: sobremesa arena medium easy easy easy --games 10000 --threads 2
"""

import argparse

from .. import dominoes
from ._shared import add_length, add_rules, add_search


def add_options(parser: argparse.ArgumentParser) -> None:
    levels = ", ".join(dominoes.Bot.LEVELS)
    parser.add_argument(
        "levels", nargs="*", metavar="LEVEL", help=f"for each seat, one of: {levels}"
    )
    add_rules(parser, dominoes.Rules.PRESETS)
    add_length(parser)
    add_search(parser)


def run(options: argparse.Namespace) -> None:
    preset = dominoes.Rules(options.rules)
    seats = [f"players={len(options.levels)}"] if options.levels else []
    try:
        rules = preset.with_settings(*seats, *options.settings)
    except ValueError:
        if len(options.levels) != 2:
            raise
        # The two are not seats, but may be the two pairs.
        rules = preset.with_settings(*options.settings)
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
