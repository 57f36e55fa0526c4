"""Playing a hand of dominoes: what a person types on their turn, and the computer's moves."""

import re
from contextlib import suppress
from typing import NamedTuple

from rich.text import Text

import sobremesa
from sobremesa import Narrator, dominoes
from sobremesa.examples import dominoes_screen as screen
from sobremesa.examples.keeping import Desk
from sobremesa.examples.terminal import HINT_KEYS, SHOWN_KEYS, UNDO_KEYS, Terminal

WORDS = {"-1": "pass", "paso": "pass", "pasar": "pass", "r": "draw", "robar": "draw"}
INDEX = re.compile(r"([+-]?[0-9]{1,12})\s*([a-z]?)")


class Sitting(NamedTuple):
    """Who is playing, and where."""

    desk: Desk
    narrator: Narrator
    people: list[int]
    level: str
    seed: int
    retried: dominoes.Decision | None = None
    """The choice that is being tried again, before which nothing can be undone."""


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
        # It may name the number that it goes on, as in "1-2 on 2".
        with suppress(ValueError):
            return game.play(game.view().parse_move(move))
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


def undo(game: dominoes.Game, sitting: Sitting) -> bool:
    """Takes back a person's last move, and all since. It tells whether there was one."""
    movers = game.view().movers
    first = sitting.retried.number - 1 if sitting.retried else 0
    own = [step for step in range(first, len(movers)) if movers[step] in sitting.people]
    for _ in movers[own[-1] :] if own else ():
        game.undo()
    return bool(own)


def take_turn(terminal: Terminal, game: dominoes.Game, sitting: Sitting) -> dominoes.Outcome | None:
    """Asks until the person moves or, giving None, takes a move back."""
    view, narrator = game.view(), sitting.narrator
    is_posed = sitting.retried is not None and sitting.retried.view == view
    screen.show_table(terminal, view, narrator.names, with_moves=is_posed)
    if score := narrator.score():
        terminal.tell(score, style="bold")
    show_keys(terminal, view)
    while True:
        answer = sitting.desk.ask("dominoes.ask_move")
        if answer in HINT_KEYS:
            terminal.tell(narrator.hint(sitting.seed), style="cyan")
        elif answer in SHOWN_KEYS:
            screen.show_text(
                terminal, dominoes.shown(view, names=narrator.names).text(terminal.language)
            )
        elif answer in UNDO_KEYS:
            if undo(game, sitting):
                return None
            terminal.complain("dominoes.nothing_to_undo")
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
        outcome = take_turn(terminal, game, sitting)
        if is_shared and game.player != seat:
            terminal.clear()
        if outcome is None:
            terminal.say("dominoes.taken_back")
            continue
        terminal.tell(narrator.last_move(viewer=game.player), narrator.names)
        if sitting.retried and len(game.history) == sitting.retried.number:
            verdict = sitting.retried.instead(outcome.move).verdict(terminal.language)
            terminal.tell(verdict, style="cyan")
            terminal.wait_for_key("more")

    with terminal.paging():
        screen.show_ending(terminal, game, narrator)
