"""What the domino tools have in common."""

import argparse

from .. import dominoes
from .._saves import load


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=dominoes.Rules.PRESETS, default="duel")


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--budget", type=int, metavar="N", help="moves that a search may simulate")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same result")
    parser.add_argument("--threads", type=int, default=1, metavar="N")


def load_hands(path: str) -> list[dominoes.Game]:
    saved = load(path)
    if isinstance(saved, dominoes.Match):
        return saved.games
    if isinstance(saved, dominoes.Game):
        return [saved]
    raise ValueError(f"{path} is not a game of dominoes")
