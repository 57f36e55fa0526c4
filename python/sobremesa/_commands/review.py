"""Rank the choices in a saved hand of dominoes by the chance of winning that they lost."""

import argparse

from .. import dominoes
from .._native import checked_int
from ._shared import add_search, load_hands


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE")
    parser.add_argument("--seat", type=int, metavar="N", help="only this player, counting from 1")
    parser.add_argument(
        "--hand", type=int, metavar="N", help="of a match (default: the last one finished)"
    )
    add_search(parser)


def run(options: argparse.Namespace) -> None:
    hands = load_hands(options.save)
    if options.hand is None:
        game = next((hand for hand in reversed(hands) if hand.is_over), hands[-1])
    else:
        game = hands[checked_int("--hand", options.hand, 1, len(hands)) - 1]
    seat = (
        None if options.seat is None else checked_int("--seat", options.seat, 1, game.players) - 1
    )
    review = dominoes.review(
        game, seat=seat, budget=options.budget, seed=options.seed, threads=options.threads
    )
    print(review or "Nobody has had a choice to make.")
