"""The chance of winning with each domino move, in a saved game or at a real table.

With neither SAVE nor --hand, it asks for your tiles and follows the table move by move.
Players count from 1, in the order of play.

example: sobremesa advise --rules partners --hand 0-1 0-6 1-2 2-4 3-4 3-6 5-5 \\
             --opener 3 --moves 6-6 pass
"""

import argparse
import re

from .. import dominoes
from .._native import checked_int, printable
from ._shared import add_rules, add_search, load_hands, settings

_TILE = r"(?:[\[(]?[0-9] ?[-|/,:] ?[0-9](?![0-9])[\])]?|[\U0001F031-\U0001F093])"
_ENTRY = re.compile(rf"{_TILE}(?: ?\+ ?{_TILE}| ?[lrid]\b)?|[^\s,;]+", re.IGNORECASE)
_SYNONYMS = {
    "-1": "pass",
    "pasar": "pass",
    "robar": "draw",
    "paso": "pass",
    "pasa": "pass",
    "robo": "draw",
    "roba": "draw",
    "deshacer": "undo",
    "salir": "q",
}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", nargs="?", metavar="SAVE")
    add_rules(parser, dominoes.Rules.PRESETS)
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
        help="what the opener had to play (default: any, unless every hand opens highest)",
    )
    parser.add_argument("--odds", action="store_true", help="also show where the unseen tiles are")
    add_search(parser)


def _entries(*texts: str) -> list[str]:
    return [
        _SYNONYMS.get(entry.lower(), entry.lower()) for entry in _ENTRY.findall(" ".join(texts))
    ]


def _report(view: dominoes.View, options: argparse.Namespace) -> None:
    line = "".join(f"[{left}|{right}]" for left, right in view.line)
    print(f"Line: {line or 'empty'}\nYour tiles: {' '.join(map(str, view.hand))}")
    if options.odds:
        print(dominoes.odds(view))
    if view.player is None:
        print("The hand is over.")
    elif view.player == view.seat:
        print(
            dominoes.advise(view, budget=options.budget, seed=options.seed, threads=options.threads)
        )
    else:
        print(f"Player {view.player + 1} is to move.")


def _ask_hand(rules: dominoes.Rules) -> list[str]:
    while True:
        hand = _entries(input(f"Your {rules.hand_size} tiles: "))
        if hand == ["q"]:
            raise EOFError
        try:
            dominoes.View.from_moves(hand, rules=rules)
        except ValueError as error:
            print(printable(error))
        else:
            return hand


def _ask_opener(rules: dominoes.Rules, seat: int) -> int:
    seats = [str(number + 1) for number in range(rules.players)]
    while (answer := input(f"You are player {seat + 1}. Who opens? ").strip()) not in seats:
        print(f"Type a number from 1 to {rules.players}.")
    return seats.index(answer)


def _is_free_lead(rules: dominoes.Rules, options: argparse.Namespace) -> bool:
    if options.lead:
        return bool(options.lead == "any")
    return rules.opening == "lot" or rules.rotate_lead or rules.winner_leads


def _follow(rules: dominoes.Rules, seat: int, options: argparse.Namespace) -> None:
    hand = _ask_hand(rules)
    opener = _ask_opener(rules, seat) if options.opener is None else options.opener - 1
    view = dominoes.View.from_moves(hand, seat, opener, (), rules, _is_free_lead(rules, options))
    print("Type each move as it is made: 3-5 L, 3-3+5-5, pass or draw. Or undo, or q to quit.")
    past: list[tuple[list[str], list[str]]] = [(hand, [])]
    _report(view, options)
    while view.player is not None:
        typed = _entries(input(f"Player {view.player + 1}{' (you)' * (view.player == seat)}: "))
        if typed in (["q"], ["quit"]):
            return
        if typed == ["undo"]:
            past = past[:-1] or past
            hand, moves = past.pop()
        else:
            drawn = (
                _entries(input("The tile that you drew: "))
                if typed == ["draw"] and view.player == seat
                else []
            )
            hand, moves = past[-1][0] + drawn, past[-1][1] + typed
        try:
            view = dominoes.View.from_moves(
                hand, seat, view.opener, moves, rules, _is_free_lead(rules, options)
            )
        except ValueError as error:
            print(printable(error))
            continue
        past.append((hand, moves))
        _report(view, options)


def run(options: argparse.Namespace) -> None:
    if options.save:
        notes = (options.hand, options.moves, options.opener, options.lead)
        if any(notes) or options.players or options.settings:
            raise ValueError("a save has its own table: give only --seat with it")
        game = load_hands(options.save)[-1]
        number = (game.player or 0) + 1 if options.seat is None else options.seat
        _report(game.view(checked_int("--seat", number, 1, game.players) - 1), options)
        return
    rules = dominoes.Rules(options.rules).with_settings(*settings(options, "players"))
    seat = 0 if options.seat is None else checked_int("--seat", options.seat, 1, rules.players) - 1
    opener = (
        seat
        if options.opener is None
        else checked_int("--opener", options.opener, 1, rules.players) - 1
    )
    if options.hand:
        hand, moves = _entries(*options.hand), _entries(*options.moves)
        _report(
            dominoes.View.from_moves(
                hand, seat, opener, moves, rules, _is_free_lead(rules, options)
            ),
            options,
        )
    elif options.moves:
        raise ValueError("--moves needs --hand")
    else:
        _follow(rules, seat, options)
