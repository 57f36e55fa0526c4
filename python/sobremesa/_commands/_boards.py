"""What the tools for snakes and ladders have in common."""

import argparse
import sys

from .. import snakes
from .._tables import Grid
from ..examples.arguments import settings
from ._shared import add_rules, say


def add_board(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        nargs="*",
        default=["classic"],
        metavar=say("placeholder_board"),
        help=say("help_board"),
    )
    parser.add_argument("--size", type=int, metavar="N", help=say("help_size"))
    parser.add_argument("--start", type=int, metavar="N", help=say("help_start"))
    add_rules(parser, snakes.Rules.PRESETS)
    parser.add_argument(
        "--overshoot", choices=("stay", "bounce", "win"), help=say("help_overshoot")
    )
    parser.add_argument("--die", type=int, metavar=say("placeholder_faces"))
    parser.add_argument("--players", type=int, default=2, metavar="N")
    parser.add_argument("--passing", choices=("never", "best"), default="never")


def files_of(options: argparse.Namespace) -> list[str]:
    """There are none if the board is a preset."""
    first, *others = options.board
    return [first, *others] if others or first not in snakes.Board.PRESETS else []


def board_of(options: argparse.Namespace) -> snakes.Board:
    if files := files_of(options):
        board = snakes.Board.load(files, size=options.size, start=options.start)
        ladders, chutes = len(board.ladders), len(board.snakes)
        told = say("board_read", ladders=ladders, snakes=chutes, size=board.size)
        print(told, file=sys.stderr)
        return board
    preset = snakes.Board.preset(options.board[0])
    size = preset.size if options.size is None else options.size
    return snakes.Board(preset.jumps, size, options.start)


def analysis_of(board: snakes.Board, options: argparse.Namespace) -> snakes.Analysis:
    rules = snakes.Rules(options.rules).with_settings(*settings(options, "overshoot", "die"))
    return snakes.analyze(board, rules, options.players, options.passing)


def worth_table(analysis: snakes.Analysis) -> Grid:
    def label(source: int, target: int) -> str:
        if target > source:
            return say("ladder_from_to", source=source, target=target)
        return say("snake_from_to", source=source, target=target)

    jumps = analysis.board.jumps
    rows = ((label(at, jumps[at]), f"{worth:+.3f}") for at, worth in analysis.jump_worth.items())
    return Grid(say("jump_worth_title"), [], rows)
