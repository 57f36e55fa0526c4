"""Exact figures for a board of snakes and ladders."""

import argparse
import json
import math
import sys
import textwrap

from .. import snakes
from .._native import readable_json
from ..snakes._board_files import as_json
from ._boards import add_board, analysis_of, board_of, worth_table
from ._shared import say


def add_options(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--exact", action="store_true", help="also give the mean as a fraction")
    parser.add_argument(
        "--json", action="store_true", help="for programs; what is infinite is null"
    )


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _described(board: snakes.Board) -> str:
    """The board as it was read, to be checked against the one that was meant."""
    lines = [
        say("A board of {size} squares, starting on {start}", size=board.size, start=board.start)
    ]
    kinds = {say("ladders"): board.ladders, say("snakes"): board.snakes}
    width = max(map(len, kinds)) + 4
    for name, jumps in kinds.items():
        listed = " ".join(f"{source}>{target}" for source, target in jumps.items()) or say("none")
        first, later = f"  {name}".ljust(width), " " * width
        lines += textwrap.wrap(listed, 80, initial_indent=first, subsequent_indent=later)
    return "\n".join(lines)


def run(options: argparse.Namespace) -> None:
    board = board_of(options)
    analysis = analysis_of(board, options)
    # The fraction can have more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    exact = analysis.expected_turns_exact if options.exact else None
    if not options.json:
        print(f"{_described(board)}\n\n{analysis}")
        if board.jumps:
            print("\n" + worth_table(analysis).text())
        if exact is not None:
            print(f"\n{say('Expected turns, exactly')}\n  {exact}")
        return
    report = {
        "board": as_json(board),
        "rules": analysis.rules.to_dict(),
        "players": analysis.players,
        "passing": analysis.passing,
        "finish_probability": analysis.finish_probability,
        "expected_turns": _finite(analysis.expected_turns),
        **({"expected_turns_exact": exact and str(exact)} if options.exact else {}),
        "expected_throws": _finite(analysis.expected_throws),
        "variance": _finite(analysis.variance),
        "median": analysis.median,
        "mode": analysis.mode,
        "shortest": analysis.shortest,
        "shortest_throws": analysis.shortest_throws,
        "win_probability": list(analysis.win_probability),
        "passes": [{"square": state.square, "sixes": state.sixes} for state in analysis.passes],
        "jump_worth": {
            str(square): _finite(worth) for square, worth in analysis.jump_worth.items()
        },
    }
    print(readable_json(json.dumps(report)), end="")
