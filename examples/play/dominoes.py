"""Dominoes (dominó): the PatoEquipo, three computer players, challenges you."""

import argparse
from collections.abc import Sequence

from sobremesa import Computer, Narrator, Person, Sitting, dominoes
from sobremesa.examples import keeping, rule_sets, saves
from sobremesa.examples.arguments import Parser, settings
from sobremesa.examples.dominoes_review import go_over
from sobremesa.examples.dominoes_turns import Party, play_hand
from sobremesa.examples.keyboard import NO, UNDO_KEYS, YES
from sobremesa.examples.saves import Occupant
from sobremesa.examples.terminal import RefusedError, Terminal, add_settings, parser, run

Play = rule_sets.Play
DUCKS = ("Pato", "Pata", "Patito")
MATCH_KEYS = ("m", "match", "p", "partida")


def offer_review(terminal: Terminal, play: Play, party: Party) -> bool:
    """It is of the hand or, on request, of the match. False means that a move was taken back."""
    is_match = isinstance(play, rule_sets.Match) and play.hand_number > 1
    terminal.say("dominoes.keys_in_a_match" if is_match else "dominoes.keys_between_hands", "dim")
    while (answer := party.desk.ask("dominoes.ask_review")) not in YES + NO + MATCH_KEYS:
        if answer not in UNDO_KEYS:
            terminal.complain("yes_or_no")
        elif party.desk.undo(party.sitting):
            return False
    if answer in NO:
        return True
    hand = play.hand_number if isinstance(play, rule_sets.Match) and answer in YES else None
    review = dominoes.review(
        play, seat=party.sitting.people, hand=hand, seed=party.sitting.seed, progress=False
    )
    go_over(terminal, review, party)
    return True


def play_to_the_end(terminal: Terminal, play: Play, party: Party) -> None:
    def tell_the_score() -> None:
        if score := party.narrator.score():
            terminal.tell(score, style="bold")

    while True:
        game = rule_sets.latest_hand(play)
        if not game.is_over:
            tell_the_score()
        play_hand(terminal, game, party)
        tell_the_score()
        if offer_review(terminal, play, party):
            if play.is_over:
                return
            party.sitting.next_hand(party.sitting.people[0])
            terminal.show()


def with_ducks(terminal: Terminal, play: Play, seating: Sequence[Occupant]) -> list[Occupant]:
    """A seat with no name gets its number or, if it is the computer's, a duck's."""
    numbered, ducks = (
        Narrator(rule_sets.deal(play.rules), lang=terminal.language).names,
        iter(DUCKS),
    )
    seats = zip(seating, numbered, strict=True)
    return saves.named(
        seating, [name if isinstance(it, Person) else next(ducks) for it, name in seats]
    )


def begin(terminal: Terminal, options: argparse.Namespace) -> Sitting:
    rules = rule_sets.named(options.rules).with_settings(*settings(options, "players", "target"))
    people = sorted({seat - 1 for seat in options.seats or range(1, options.people + 1)})
    if people[-1] >= rules.players:
        raise RefusedError(terminal.text("too_few_seats", players=rules.players))
    terminal.say("dominoes.welcome", "bold")
    key = "dominoes.ask_name" if len(people) == 1 else "dominoes.ask_seat_name"
    seating = [
        Person(terminal.ask(key, seat=seat + 1)) if seat in people else Computer(options.level)
        for seat in range(rules.players)
    ]
    play = rule_sets.deal(rules, options.seed)
    sitting = Sitting(play, with_ducks(terminal, play, seating), seed=options.seed)
    narrator = Narrator(play, lang=terminal.language)
    if len(people) < rules.players:
        terminal.say("dominoes.challenge", names=narrator.together(people))
    if rules.partners:
        one, other = map(narrator.together, rules.sides)
        terminal.say("dominoes.pairs", one=one, other=other)
    terminal.wait_for_key("any_key")
    return sitting


def resume(terminal: Terminal, play: Play, options: argparse.Namespace) -> Sitting:
    seating = [
        Computer(options.level, it.name) if options.level and isinstance(it, Computer) else it
        for it in Sitting.seating_of(play)
    ]
    if all(isinstance(it, Computer) for it in seating):
        seating[0] = Person(seating[0].name)
    seed = None if "seed" in play.metadata else options.seed
    return Sitting(play, with_ducks(terminal, play, seating), seed=seed)


def loop(terminal: Terminal, options: argparse.Namespace) -> int:
    options.load = options.load or keeping.offer(terminal, options.saves, *rule_sets.KINDS)
    found = saves.load(terminal, options.load, *rule_sets.KINDS) if options.load else None
    if options.load and found is None:
        return 1
    try:
        sitting = resume(terminal, found, options) if found else begin(terminal, options)
    except ValueError as error:
        terminal.complain("cannot_start", why=terminal.why(error))
        return 1
    play: Play = sitting.game
    with keeping.at_desk(terminal, play, options.saves, options.load) as desk:
        narrator = Narrator(play, lang=terminal.language)
        play_to_the_end(
            terminal, play, Party(desk, sitting, narrator, shows_counts=not options.no_counts)
        )
    return 0


def options(language: str) -> Parser:
    options = parser("dominoes", language)
    options.add_argument("--rules", choices=rule_sets.PRESETS, default="duel")
    add_settings(options, "capicua=30")
    options.add_argument("--level", choices=dominoes.Bot.LEVELS, help=options.text("level"))
    options.add_argument(
        "--players", type=int, choices=range(2, 5), help=options.text("dominoes_players")
    )
    options.add_argument(
        "--target", type=int, metavar=options.text("POINTS"), help=options.text("target")
    )
    options.add_argument("--no-counts", action="store_true", help=options.text("no_counts"))
    who = options.add_mutually_exclusive_group()
    who.add_argument(
        "--people", type=int, choices=range(1, 5), default=1, help=options.text("people")
    )
    who.add_argument(
        "--seats", type=int, choices=range(1, 5), nargs="+", help=options.text("seats")
    )
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    return run(loop, options, arguments)


if __name__ == "__main__":
    raise SystemExit(main())
