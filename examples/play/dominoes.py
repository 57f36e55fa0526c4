"""Dominoes (dominó): the PatoEquipo, three computer players, challenges you."""

import argparse
import random
from collections.abc import Sequence

from sobremesa import Narrator, dominoes
from sobremesa.examples import keeping, saves
from sobremesa.examples.arguments import Parser
from sobremesa.examples.dominoes_review import go_over
from sobremesa.examples.dominoes_turns import Sitting, play_hand
from sobremesa.examples.terminal import (
    NO,
    YES,
    RefusedError,
    Terminal,
    add_settings,
    clean_name,
    parser,
    run,
    settings,
)

DUCKS = ("Pato", "Pata", "Patito")
MATCH_KEYS = ("m", "match", "p", "partida")


def offer_review(
    terminal: Terminal, play: dominoes.Game | dominoes.Match, sitting: Sitting
) -> None:
    """It is of the hand that has ended or, on request, of the whole match."""
    is_match = isinstance(play, dominoes.Match) and play.hand_number > 1
    terminal.say("dominoes.keys_in_a_match" if is_match else "dominoes.keys_between_hands", "dim")
    while (answer := sitting.desk.ask("dominoes.ask_review")) not in YES + NO + MATCH_KEYS:
        terminal.complain("yes_or_no")
    if answer in NO:
        return
    hand = play.hand_number if isinstance(play, dominoes.Match) and answer in YES else None
    review = dominoes.review(
        play, seat=sitting.people, hand=hand, seed=sitting.seed, progress=False
    )
    go_over(terminal, review, sitting)


def play_match(terminal: Terminal, match: dominoes.Match, sitting: Sitting) -> None:
    while True:
        if not match.game.is_over:
            terminal.tell(sitting.narrator.score(), style="bold")
        play_hand(terminal, match.game, sitting)
        terminal.tell(sitting.narrator.score(), style="bold")
        offer_review(terminal, match, sitting)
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
        raise RefusedError(terminal.text("too_few_seats", players=rules.players))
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
        terminal.complain("cannot_start", why=terminal.why(error))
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


def options(language: str) -> Parser:
    options = parser("dominoes", language)
    options.add_argument("--rules", choices=dominoes.Rules.PRESETS, default="duel")
    add_settings(options, "capicua=30")
    options.add_argument("--level", choices=dominoes.Bot.LEVELS, help=options.text("level"))
    options.add_argument(
        "--players", type=int, choices=range(2, 5), help=options.text("dominoes_players")
    )
    options.add_argument(
        "--target", type=int, metavar=options.text("POINTS"), help=options.text("target")
    )
    who = options.add_mutually_exclusive_group()
    who.add_argument(
        "--people", type=int, choices=range(1, 5), default=1, help=options.text("people")
    )
    who.add_argument(
        "--seats",
        type=int,
        choices=range(1, 5),
        nargs="+",
        help=options.text("seats"),
    )
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    return run(loop, options, arguments)


if __name__ == "__main__":
    raise SystemExit(main())
