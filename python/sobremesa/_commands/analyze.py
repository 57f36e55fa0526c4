"""Exact figures for a board of snakes and ladders."""

import argparse
import json
import math
import sys
import textwrap

from .. import snakes
from .._native import readable_json
from ..snakes._board_saving import as_json
from ._boards import add_board, analysis_of, board_of, worth_table
from ._shared import say


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = say("about_analyze")
    add_board(parser)
    parser.add_argument("--exact", action="store_true", help=say("help_analyze_exact"))
    parser.add_argument("--json", action="store_true", help=say("help_analyze_json"))


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _described(board: snakes.Board) -> str:
    """The board as it was read, to be checked against the one that was meant."""
    lines = [say("board_heading", size=board.size, start=board.start)]
    kinds = {say("ladders_label"): board.ladders, say("snakes_label"): board.snakes}
    width = max(map(len, kinds)) + 4
    for name, jumps in kinds.items():
        listed = " ".join(f"{source}>{target}" for source, target in jumps.items()) or say(
            "none_label"
        )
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
            print(f"\n{say('expected_turns_exactly')}\n  {exact}")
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
