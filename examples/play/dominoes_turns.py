"""Playing a hand of dominoes: what a person types on their turn, and the computer's moves."""

import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from rich.text import Text

import sobremesa
from sobremesa import Narrator, Sitting, dominoes, fives
from sobremesa.examples import dominoes_screen as screen
from sobremesa.examples import rule_sets
from sobremesa.examples.keeping import Desk
from sobremesa.examples.keyboard import HINT_KEYS, SHOWN_KEYS, UNDO_KEYS
from sobremesa.examples.terminal import Terminal

WORDS = {"-1": "pass", "paso": "pass", "pasar": "pass", "r": "draw", "robar": "draw"}
INDEX = re.compile(r"([+-]?[0-9]{1,12})\s*([a-z]?)")


class Party(NamedTuple):
    """Who is playing, and where."""

    desk: Desk
    sitting: Sitting
    narrator: Narrator
    retried: dominoes.Decision | None = None
    """The choice that is being tried again."""
    shows_counts: bool = True
    """In All Fives, whether to show what each move would count."""
    plays_on: bool = True
    """Whether the hand goes on after the choice that is tried again."""


def nine_is_an_index(rules: rule_sets.Rules) -> bool:
    return rules.hand_size > 9 or rules.draw or isinstance(rules, fives.Rules)


def read_move(terminal: Terminal, view: rule_sets.View, answer: str) -> str | None:
    """The move in the game's notation, or None after saying what was wrong."""
    if answer in ("t", "tapicu", "tapicú") or (answer == "9" and not nine_is_an_index(view.rules)):
        if isinstance(view, dominoes.View) and view.ends and view.ends[0] != view.ends[1]:
            return "+".join(f"{end}-{end}" for end in view.ends)
        terminal.complain("dominoes.no_tapicu")
        return None
    if answer in WORDS or not (typed := INDEX.fullmatch(answer)):
        return WORDS.get(answer, answer)
    if not 0 <= int(typed[1]) < len(view.hand):
        terminal.complain("dominoes.no_such_index", last=len(view.hand) - 1)
        return None
    return f"{view.hand[int(typed[1])]} {typed[2]}"


def ask_end(party: Party, view: fives.View, tile: object) -> fives.Move:
    terminal, ways = party.desk.terminal, [it for it in view.legal_moves() if tile in it.tiles]
    for number, move in enumerate(ways, 1):
        key = "dominoes.end_and_count" if party.shows_counts else "dominoes.end"
        terminal.say(key, number=number, against=move.against, count=view.count_after(move))
    numbered = {str(number): move for number, move in enumerate(ways, 1)}
    by_tile = {str(move.against): move for move in ways}
    while (answer := party.desk.ask("dominoes.ask_end")) not in numbered | by_tile:
        terminal.complain("dominoes.not_an_end", last=len(ways))
    return (numbered | by_tile)[answer]


def ask_side(desk: Desk, view: dominoes.View, tile: object) -> dominoes.Move:
    left, right = view.ends or ("", "")
    while True:
        answer = desk.ask("dominoes.ask_side", left=left, right=right)
        if answer in ("i", "d", "l", "r", "izquierda", "derecha", "left", "right"):
            return dominoes.Move(f"{tile} {answer[0]}")
        desk.terminal.complain("dominoes.not_a_side")


def try_move(party: Party, view: rule_sets.View, move: str) -> bool:
    desk, terminal, play = party.desk, party.desk.terminal, partial(party.sitting.play, view.seat)
    try:
        play(move)
    except sobremesa.NotationError as error:
        # It may name the number that it goes on, as in "1-2 on 2".
        with suppress(ValueError):
            play(view.parse_move(move))
            return True
        why = "dominoes.not_a_side" if error.reason == "not_a_side" else "dominoes.not_a_move"
        why = "dominoes.not_a_move_of_fives" if isinstance(view, fives.View) else why
        terminal.complain(why, last=len(view.hand) - 1)
        return False
    except sobremesa.IllegalMoveError as error:
        if error.reason not in ("side_needed", "end_needed"):
            terminal.tell(party.narrator.refusal(move), style="red")
            return False
        if isinstance(view, fives.View):
            play(ask_end(party, view, error.detail))
        else:
            play(ask_side(desk, view, error.detail))
    return True


def show_keys(terminal: Terminal, view: rule_sets.View) -> None:
    """The moves that are not a tile, where they are possible now, and the other keys."""
    key = "t" if nine_is_an_index(view.rules) else "9"
    offers = [
        terminal.text(f"dominoes.key_{move.kind}", key=key, tiles=" + ".join(map(str, move.tiles)))
        for move in view.legal_moves()
        if move.kind != "place"
    ]
    terminal.show(Text("  ".join([*offers, terminal.text("dominoes.key_others")]), "dim"))


def take_turn(terminal: Terminal, game: rule_sets.Game, party: Party) -> bool:
    """Asks until the person moves or, giving False, takes a move back."""
    view, narrator = game.view(), party.narrator
    party.sitting.show(view.seat)
    is_posed = party.retried is not None and party.retried.view == view
    screen.show_table(terminal, view, narrator.names, with_moves=is_posed)
    if score := narrator.score():
        terminal.tell(score, style="bold")
    if isinstance(view, fives.View) and party.shows_counts:
        screen.show_outcomes(terminal, view)
    show_keys(terminal, view)
    rest_of_the_hint: list[str] = []
    while True:
        answer = party.desk.ask("dominoes.ask_move")
        if answer in HINT_KEYS and rest_of_the_hint:
            terminal.tell("\n".join(rest_of_the_hint), style="cyan")
            rest_of_the_hint = []
        elif answer in HINT_KEYS:
            first, *rest_of_the_hint = narrator.hint(party.sitting.seed).splitlines()
            terminal.tell(first, style="cyan")
            if rest_of_the_hint:
                terminal.say("dominoes.more_of_the_hint", "dim")
        elif answer in SHOWN_KEYS:
            screen.show_text(
                terminal, dominoes.shown(view, names=narrator.names).text(terminal.language)
            )
        elif answer in UNDO_KEYS:
            if party.desk.undo(party.sitting):
                return False
        elif (move := read_move(terminal, view, answer)) is not None and try_move(
            party, view, move
        ):
            return True


def hand_over(terminal: Terminal, party: Party, seat: int) -> bool:
    """Waits for the next person, unless the last one takes their move back instead."""
    names, mover = party.narrator.names, party.sitting.seen()["undo_seat"]
    if mover is not None:
        terminal.say("dominoes.may_undo", "dim", name=names[mover])
    wait = partial(terminal.wait_for_key, "dominoes.hand_over", name=names[seat])
    if party.desk.answer_to(wait) not in UNDO_KEYS:
        return True
    party.desk.undo(party.sitting)
    return False


def is_guessed(game: rule_sets.Game, party: Party) -> bool:
    """Whether the hidden tiles were made up, to fit the notes of a real table."""
    numbers = party.sitting.game.metadata.get("guessed_hands")
    return isinstance(numbers, list) and game.view(0).hand_number in numbers


def play_hand(terminal: Terminal, game: rule_sets.Game, party: Party) -> None:
    narrator, people, at_keyboard = party.narrator, party.sitting.people, None
    while (seat := game.player) is not None:
        if seat not in people:
            terminal.pause()
            party.sitting.move_computer()
            terminal.tell(narrator.last_move(), narrator.names)
        elif len(people) > 1 and seat != at_keyboard:
            at_keyboard = seat if hand_over(terminal, party, seat) else None
        elif take_turn(terminal, game, party):
            if len(people) > 1 and game.player != seat:
                terminal.clear()
            viewer = game.player if party.plays_on else None
            terminal.tell(narrator.last_move(viewer=viewer), narrator.names)
            if party.retried and len(game.history) == party.retried.number:
                verdict = party.retried.instead(game.history[-1]).verdict(terminal.language)
                terminal.tell(verdict, style="cyan")
                terminal.wait_for_key("more")
                if not party.plays_on:
                    return

    with terminal.paging():
        screen.show_ending(terminal, game, narrator, is_guessed(game, party))
