"""Dominoes (dominó): the PatoEquipo, three computer players, challenges you."""

import argparse
import random
import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

import sobremesa
from sobremesa import Narrator, dominoes
from sobremesa.examples import dominoes_screen as screen
from sobremesa.examples import keeping, saves
from sobremesa.examples.keeping import Desk
from sobremesa.examples.terminal import (
    HINT_KEYS,
    Terminal,
    add_settings,
    clean_name,
    harmless,
    parser,
    run,
    settings,
)

DUCKS = ("Pato", "Pata", "Patito")
WORDS = {"-1": "pass", "paso": "pass", "pasar": "pass", "r": "draw", "robar": "draw"}
INDEX = re.compile(r"([+-]?[0-9]{1,12})\s*([a-z]?)")


class Sitting(NamedTuple):
    """Who is playing, and where."""

    desk: Desk
    narrator: Narrator
    people: list[int]
    level: str
    seed: int


def nine_is_an_index(rules: dominoes.Rules) -> bool:
    return rules.hand_size > 9 or rules.draw


def read_move(terminal: Terminal, view: dominoes.View, answer: str) -> str | None:
    """The move in the game's notation, or None after saying what was wrong."""
    if answer in ("t", "tapicu", "tapicú") or (answer == "9" and not nine_is_an_index(view.rules)):
        if view.ends and view.ends[0] != view.ends[1]:
            return "+".join(f"{end}-{end}" for end in view.ends)
        terminal.complain("dominoes.no_tapicu")
        return None
    if answer in WORDS or not (typed := INDEX.fullmatch(answer)):
        return WORDS.get(answer, answer)
    if not 0 <= int(typed[1]) < len(view.hand):
        terminal.complain("dominoes.no_such_index", last=len(view.hand) - 1)
        return None
    return f"{view.hand[int(typed[1])]} {typed[2]}"


def ask_side(desk: Desk, game: dominoes.Game, tile: object) -> dominoes.Move:
    left, right = game.ends or ("", "")
    while True:
        answer = desk.ask("dominoes.ask_side", left=left, right=right)
        if answer in ("i", "d", "l", "r", "izquierda", "derecha", "left", "right"):
            return dominoes.Move(f"{tile} {answer[0]}")
        desk.terminal.complain("dominoes.not_a_side")


def try_move(sitting: Sitting, game: dominoes.Game, move: str) -> dominoes.Outcome | None:
    desk, terminal = sitting.desk, sitting.desk.terminal
    try:
        return game.play(move)
    except sobremesa.NotationError as error:
        is_side = error.reason == "not_a_side"
        terminal.complain(
            "dominoes.not_a_side" if is_side else "dominoes.not_a_move",
            last=len(game.view().hand) - 1,
        )
    except sobremesa.IllegalMoveError as error:
        if error.reason == "side_needed":
            return game.play(ask_side(desk, game, error.detail))
        terminal.tell(sitting.narrator.refusal(move), style="red")
    return None


def show_keys(terminal: Terminal, view: dominoes.View) -> None:
    """The moves that are not a tile, where they are possible now, and the other keys."""
    key = "t" if nine_is_an_index(view.rules) else "9"
    offers = [
        terminal.text(f"dominoes.key_{move.kind}", key=key, tiles=" + ".join(map(str, move.tiles)))
        for move in view.legal_moves()
        if move.kind != "place"
    ]
    terminal.show(Text("  ".join([*offers, terminal.text("dominoes.key_others")]), "dim"))


def take_turn(terminal: Terminal, game: dominoes.Game, sitting: Sitting) -> dominoes.Outcome:
    """Asks until the person moves."""
    view = game.view()
    screen.show_table(terminal, view, sitting.narrator.names)
    if score := sitting.narrator.score():
        terminal.tell(score, style="bold")
    show_keys(terminal, view)
    while True:
        answer = sitting.desk.ask("dominoes.ask_move")
        if answer in HINT_KEYS:
            terminal.tell(sitting.narrator.hint(sitting.seed), style="cyan")
        elif (move := read_move(terminal, view, answer)) is not None and (
            outcome := try_move(sitting, game, move)
        ):
            return outcome


def play_hand(terminal: Terminal, game: dominoes.Game, sitting: Sitting) -> None:
    narrator, at_keyboard = sitting.narrator, None
    while (seat := game.player) is not None:
        if seat not in sitting.people:
            terminal.pause()
            # A seed for each move, so that a resumed game goes on as it would have.
            bot = dominoes.Bot(sitting.level, seed=(sitting.seed + len(game.history)) % 2**64)
            game.play(bot.choose(game.view()))
            terminal.tell(narrator.last_move(), narrator.names)
            continue
        is_shared = len(sitting.people) > 1
        if is_shared and seat != at_keyboard:
            terminal.wait_for_key("dominoes.hand_over", name=narrator.names[seat])
            at_keyboard = seat
        take_turn(terminal, game, sitting)
        if is_shared and game.player != seat:
            terminal.clear()
        terminal.tell(narrator.last_move(viewer=game.player), narrator.names)

    screen.show_ending(terminal, game, narrator)


def offer_review(terminal: Terminal, game: dominoes.Game, sitting: Sitting) -> None:
    terminal.say("dominoes.keys_between_hands", "dim")
    if terminal.yes_or_no(lambda: sitting.desk.ask("dominoes.ask_review")):
        reviews = (
            dominoes.review(game, seat=seat, seed=sitting.seed, progress=False)
            for seat in sitting.people
        )
        decisions = sorted(
            (decision for review in reviews for decision in review), key=lambda it: -it.loss
        )
        screen.show_review(terminal, decisions, sitting.narrator)


def play_match(terminal: Terminal, match: dominoes.Match, sitting: Sitting) -> None:
    while True:
        if not match.game.is_over:
            terminal.tell(sitting.narrator.score(), style="bold")
        play_hand(terminal, match.game, sitting)
        terminal.tell(sitting.narrator.score(), style="bold")
        offer_review(terminal, match.game, sitting)
        if match.is_over:
            return
        match.next_hand()
        terminal.show()


def default_names(terminal: Terminal, rules: dominoes.Rules, people: list[int]) -> list[str]:
    numbered, ducks = Narrator(dominoes.Game(rules), lang=terminal.language).names, iter(DUCKS)
    return [name if seat in people else next(ducks) for seat, name in enumerate(numbered)]


def new_play(terminal: Terminal, options: argparse.Namespace) -> dominoes.Game | dominoes.Match:
    rules = dominoes.Rules(options.rules).with_settings(*settings(options, "players", "target"))
    people = sorted({seat - 1 for seat in options.seats or range(1, options.people + 1)})
    if people[-1] >= rules.players:
        raise ValueError(terminal.text("too_few_seats", players=rules.players))
    terminal.say("dominoes.welcome", "bold")
    names = default_names(terminal, rules, people)
    for seat in people:
        key = "dominoes.ask_name" if len(people) == 1 else "dominoes.ask_seat_name"
        names[seat] = clean_name(terminal.ask(key, seat=seat + 1)) or names[seat]
    play = (dominoes.Game if rules.target is None else dominoes.Match)(rules, options.seed)
    play.metadata = {"names": names, "people": people}
    narrator = Narrator(play, lang=terminal.language)
    if len(people) < rules.players:
        terminal.say("dominoes.challenge", names=narrator.together(people))
    if rules.partners:
        one, other = map(narrator.together, rules.sides)
        terminal.say("dominoes.pairs", one=one, other=other)
    terminal.wait_for_key("any_key")
    return play


def loop(terminal: Terminal, options: argparse.Namespace) -> int:
    kinds: list[type[dominoes.Game | dominoes.Match]] = [dominoes.Game, dominoes.Match]
    options.load = options.load or keeping.offer(terminal, options.saves, *kinds)
    try:
        found = (
            saves.load(terminal, options.load, *kinds)
            if options.load
            else new_play(terminal, options)
        )
    except ValueError as error:
        terminal.complain("cannot_start", why=harmless(error))
        return 1
    if found is None:
        return 1
    players, level, seed = (
        found.rules.players,
        found.metadata.get("level"),
        found.metadata.get("seed"),
    )
    people = saves.seats(found, "people", players, [0]) or [0]
    level = options.level or (level if level in dominoes.Bot.LEVELS else "expert")
    if type(seed) is not int or not 0 <= seed < 2**64:
        seed = random.getrandbits(32) if options.seed is None else options.seed
    found.metadata.update(level=level, seed=seed)
    names = saves.names(found, default_names(terminal, found.rules, people))
    with keeping.at_desk(terminal, found, options.saves, options.load) as desk:
        sitting = Sitting(
            desk, Narrator(found, names=names, lang=terminal.language), people, level, seed
        )
        if isinstance(found, dominoes.Match):
            play_match(terminal, found, sitting)
        else:
            play_hand(terminal, found, sitting)
            offer_review(terminal, found, sitting)
    return 0


def options() -> argparse.ArgumentParser:
    options = parser("dominoes", __doc__)
    options.add_argument("--rules", choices=dominoes.Rules.PRESETS, default="duel")
    add_settings(options, "capicua=30")
    options.add_argument(
        "--level", choices=dominoes.Bot.LEVELS, help="of the computer (default: expert)"
    )
    options.add_argument(
        "--players", type=int, choices=range(2, 5), help="seats, if not the rules' own number"
    )
    options.add_argument("--target", type=int, metavar="POINTS", help="play a match to this score")
    who = options.add_mutually_exclusive_group()
    who.add_argument(
        "--people", type=int, choices=range(1, 5), default=1, help="people at this keyboard"
    )
    who.add_argument(
        "--seats",
        type=int,
        choices=range(1, 5),
        nargs="+",
        help="their seats; 1 and 3 are partners",
    )
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    return run(loop, options(), arguments)


if __name__ == "__main__":
    raise SystemExit(main())
