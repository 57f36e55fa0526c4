"""Sticks (palitos): take 1 to 3 sticks in turn. Whoever takes the last one loses."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from rich.text import Text

import sobremesa
from sobremesa import Computer, Person, Sitting, sticks
from sobremesa.examples import keeping, saves
from sobremesa.examples.arguments import Parser
from sobremesa.examples.keeping import Desk
from sobremesa.examples.keyboard import NO, QUIT_KEYS, UNDO_KEYS, YES
from sobremesa.examples.terminal import RefusedError, Terminal, add_settings, number, parser, run

SMALLEST_PILE, LARGEST_PILE = 10, 100
OPPONENTS = ("friend", "learner", "trained", "perfect")
# The menu does not offer this one, which is the browser app's weakest.
RANDOM = "random"
TRAINING_GAMES = 100_000


class Rules(TypedDict):
    max_take: int
    last_wins: bool


def rules_of(played: sticks.Game | sticks.Hats) -> Rules:
    return Rules(max_take=played.max_take, last_wins=played.last_wins)


def chosen_rules(terminal: Terminal, options: argparse.Namespace) -> Rules:
    rules = rules_of(sticks.Game())
    for setting in options.settings:
        match setting.lower().split("="):
            case ["max_take", value] if (most := number(value)) is not None:
                rules["max_take"] = most
            case ["last_wins", value] if value in (*YES, *NO, "true", "false"):
                rules["last_wins"] = value in (*YES, "true")
            case _:
                raise RefusedError(terminal.text("sticks.bad_setting", found=repr(setting)))
    return rules_of(sticks.Game(**rules))


def ask_pile(terminal: Terminal) -> int | None:
    while True:
        answer = terminal.ask("sticks.ask_pile", low=SMALLEST_PILE, high=LARGEST_PILE).lower()
        if answer in QUIT_KEYS:
            return None
        pile = number(answer)
        if pile is None:
            terminal.complain("sticks.not_a_pile", low=SMALLEST_PILE, high=LARGEST_PILE)
        elif SMALLEST_PILE <= pile <= LARGEST_PILE:
            return pile


def show_pile(terminal: Terminal, game: sticks.Game, picture: bool) -> None:
    terminal.show()
    if picture and game.remaining <= LARGEST_PILE:
        head, stem = "●┃" if terminal.has_drawing else "o|"
        for first in range(0, game.remaining, 25):
            groups = [
                min(5, game.remaining - at)
                for at in range(first, min(first + 25, game.remaining), 5)
            ]
            for part, style in ((head, "red"), (stem, "yellow"), (stem, "yellow")):
                terminal.show(
                    Text("  " + "   ".join(" ".join(part * group) for group in groups), style)
                )
    terminal.say(
        "sticks.pile" if game.remaining > 1 else "sticks.pile_of_one", count=game.remaining
    )


def take_turn(desk: Desk, sitting: Sitting, seat: int) -> None:
    """Asks until a move is made or taken back."""
    most = min(sitting.game.max_take, sitting.game.remaining)
    while True:
        answer = desk.ask("sticks.ask_take", player=seat + 1, most=most)
        if answer in UNDO_KEYS:
            desk.undo(sitting)
            return
        if (take := number(answer)) is None:
            desk.terminal.complain("sticks.not_a_take", most=most)
            continue
        # As in the assignment, a number out of range gets only the prompt, with its range.
        with suppress(sobremesa.IllegalMoveError):
            sitting.play(seat, take)
            return


def kept_opponent(game: sticks.Game | None, options: argparse.Namespace) -> object:
    if game and (kept := game.metadata.get("opponent")) in ("friend", "trained"):
        return kept
    seating = Sitting.seating_of(game, people=[0, 1]) if game else ()
    levels = (it.level for it in seating if isinstance(it, Computer))
    return next(levels, "learner" if options.hats else "friend")


def play(
    terminal: Terminal, game: sticks.Game, hats: sticks.Hats | None, options: argparse.Namespace
) -> bool:
    """Plays to the end and returns True, or returns False if someone quits."""
    rival = Person() if options.opponent == "friend" else Computer(hats or options.opponent)
    # The browser app lets the computer move first.
    rival_is_first = isinstance(Sitting.seating_of(game)[0], Computer)
    game.metadata["opponent"] = options.opponent
    seating = [rival, Person()] if rival_is_first else [Person(), rival]
    sitting = Sitting(game, seating, seed=options.seed)
    is_computer = [seat not in sitting.people for seat in (0, 1)]
    with keeping.at_desk(terminal, game, options.saves, options.load) as desk:
        while (seat := game.player) is not None:
            show_pile(terminal, game, options.picture or any(is_computer))
            if is_computer[seat]:
                terminal.pause()
                sitting.move_computer()
                terminal.say("sticks.computer_takes", count=game.history[-1])
            else:
                take_turn(desk, sitting, seat)
    if not game.is_over:
        return False
    (winner,) = game.winners
    if not is_computer[1 - winner]:
        terminal.say("sticks.lost", player=2 - winner)
    elif not game.last_wins:
        terminal.say("sticks.computer_lost")
    terminal.say("sticks.computer_won" if is_computer[winner] else "sticks.won", player=winner + 1)
    return True


def learner_for(
    game: sticks.Game, known: sticks.Hats | None, options: argparse.Namespace
) -> sticks.Hats:
    """The learner that is `known` or was saved with the game, if it can play it; else a new one."""
    with suppress(KeyError, TypeError, sobremesa.SaveError):
        kept = sobremesa.from_json(game.metadata["learner"])
        known = known or (kept if isinstance(kept, sticks.Hats) else None)
    if known and known.pile >= game.pile and rules_of(known) == rules_of(game):
        return known
    # It trains from its largest pile, so one that is not kept is best made for this one.
    is_for_this_pile = options.opponent == "trained" and not options.hats
    return sticks.Hats(
        game.pile if is_for_this_pile else LARGEST_PILE, seed=options.seed, **rules_of(game)
    )


def loop(terminal: Terminal, options: argparse.Namespace) -> int:
    try:
        rules = chosen_rules(terminal, options)
    except ValueError as error:
        terminal.complain("cannot_start", why=terminal.why(error))
        return 1
    hats = None
    if options.hats and saves.exists(options.hats):
        hats = saves.load(terminal, options.hats, sticks.Hats)
        if hats is None:
            return 1
    options.load = options.load or keeping.offer(terminal, options.saves, sticks.Game)
    game = saves.load(terminal, options.load, sticks.Game) if options.load else None
    if options.load and game is None:
        return 1
    options.opponent = options.opponent or kept_opponent(game, options)
    terminal.say("sticks.welcome")
    if game.last_wins if game else rules["last_wins"]:
        terminal.say("sticks.last_wins")
    if game is None:
        terminal.show()
        if (pile := ask_pile(terminal)) is None:
            return 0
        game = sticks.Game(pile, **rules)

    if options.opponent not in ("learner", "trained"):
        play(terminal, game, None, options)
        return 0
    known = hats
    if game.pile > LARGEST_PILE or game.max_take > LARGEST_PILE:
        terminal.complain("sticks.too_large_to_learn", high=LARGEST_PILE)
        return 1
    hats = learner_for(game, known, options)
    if known and known.last_wins != game.last_wins:
        terminal.complain("sticks.learner_wins" if known.last_wins else "sticks.learner_loses")
        return 1
    if known and hats is not known:
        terminal.complain("sticks.other_learner", pile=known.pile, most=known.max_take)
        return 1
    if options.opponent == "trained":
        hats.train(max(0, TRAINING_GAMES - hats.games))
    while play(terminal, game, hats, options):
        terminal.say("sticks.learned", "dim", games=hats.games)
        if options.hats:
            saves.write(terminal, hats, Path(options.hats), overwrite=True)
        if not terminal.confirm("sticks.rematch"):
            break
        game = sticks.Game(game.pile, **rules_of(game))
    return 0


def options(language: str) -> Parser:
    options = parser("sticks", language)
    options.add_argument("--opponent", choices=(*OPPONENTS, RANDOM), help=options.text("opponent"))
    add_settings(options, "max_take=4")
    options.add_argument(
        "--max-take",
        dest="settings",
        action="append",
        type="max_take={}".format,
        metavar="N",
        help=options.text("max_take"),
    )
    options.add_argument(
        "--last-wins",
        dest="settings",
        action="append_const",
        const="last_wins=yes",
        help=options.text("last_wins"),
    )
    options.add_argument("--hats", metavar=options.text("FILE"), help=options.text("hats"))
    options.add_argument("--picture", action="store_true", help=options.text("picture"))
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    return run(loop, options, arguments)


if __name__ == "__main__":
    raise SystemExit(main())
