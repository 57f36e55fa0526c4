"""Exact figures for a board of snakes and ladders."""

import argparse
import json
import math
import sys
import textwrap

from .. import snakes
from .._native import readable_json
from .._tables import Table
from ..snakes._board_files import as_json
from ._shared import add_rules, settings


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="*", default=["classic"], help="classic, milton-bradley, or its files"
    )
    parser.add_argument("--size", type=int, metavar="N", help="the squares, if no file says")
    add_rules(parser, snakes.Rules.PRESETS)
    parser.add_argument(
        "--overshoot", choices=("stay", "bounce", "win"), help="a throw past the finish"
    )
    parser.add_argument("--die", type=int, metavar="FACES")
    parser.add_argument("--players", type=int, default=2, metavar="N")
    parser.add_argument("--passing", choices=("never", "best"), default="never")
    parser.add_argument("--exact", action="store_true", help="also give the mean as a fraction")
    parser.add_argument(
        "--json", action="store_true", help="for programs; what is infinite is null"
    )


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _described(board: snakes.Board) -> str:
    """The board as it was read, to be checked against the one that was meant."""
    lines = [f"A board of {board.size} squares, starting on {board.start}"]
    for name, jumps in (("ladders", board.ladders), ("snakes", board.snakes)):
        listed = " ".join(f"{source}>{target}" for source, target in jumps.items()) or "none"
        lines += textwrap.wrap(listed, 80, initial_indent=f"  {name:9}", subsequent_indent=" " * 11)
    return "\n".join(lines)


def run(options: argparse.Namespace) -> None:
    first, *others = options.board
    if others or first not in snakes.Board.PRESETS:
        board = snakes.Board.load(options.board, size=options.size)
    else:
        board = snakes.Board.preset(first)
        board = board if options.size is None else snakes.Board(board.jumps, options.size)
    rules = snakes.Rules(options.rules).with_settings(*settings(options, "overshoot", "die"))
    analysis = snakes.analyze(board, rules, options.players, options.passing)
    # The fraction can have more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    exact = analysis.expected_turns_exact if options.exact else None
    if not options.json:
        jumps, worth = board.jumps, analysis.jump_worth
        rows = (
            (f"{'ladder' if jumps[at] > at else 'snake'} {at} to {jumps[at]}", f"{worth[at]:+.3f}")
            for at in worth
        )
        print(f"{_described(board)}\n\n{analysis}")
        if jumps:
            print("\n" + Table("Change in expected turns without each jump", [], rows).text())
        if exact is not None:
            print(f"\nExpected turns, exactly\n  {exact}")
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
