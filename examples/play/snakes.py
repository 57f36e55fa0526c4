"""Snakes and ladders (serpientes y escaleras): «La escalera a la salvación»."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import sobremesa
from sobremesa import Computer, Narrator, Person, Sitting, snakes
from sobremesa.examples import keeping, saves
from sobremesa.examples.arguments import Parser, settings
from sobremesa.examples.keeping import Desk
from sobremesa.examples.keyboard import HINT_KEYS, UNDO_KEYS
from sobremesa.examples.snakes_screen import show_grid, show_standing
from sobremesa.examples.terminal import RefusedError, Terminal, add_settings, number, parser, run

# The moves retold under the grid.
RECENT_MOVES = 3
TWO_FACES = re.compile(r"[0-9]{1,3} ?\+ ?[0-9]{1,3}")


def seated(terminal: Terminal, game: snakes.Game, seating: Sequence[saves.Occupant]) -> Sitting:
    computers = [seat for seat, it in enumerate(seating) if isinstance(it, Computer)]
    nameless = Narrator(
        snakes.Game(players=game.players), lang=terminal.language, computers=computers
    )
    return Sitting(game, saves.named(seating, nameless.names), real_dice=True)


def read_move(desk: Desk, answer: str) -> str | None:
    """The move for a key, in the game's notation, or None after saying what was wrong."""
    key, amount = answer[:1], answer[1:].strip()
    if answer == "l":
        return "roll"
    if answer == "c":
        return "pass"
    if key == "l" and TWO_FACES.fullmatch(amount):
        return f"roll {amount}"
    if key not in ("l", "p") or (amount and number(amount) is None):
        desk.terminal.complain("snakes.unknown_key")
        return None
    while number(amount) is None:
        amount = desk.ask("snakes.ask_advance")
        if number(amount) is None:
            desk.terminal.complain("not_a_number")
    return f"{'roll' if key == 'l' else 'advance'} {amount}"


def take_turn(desk: Desk, sitting: Sitting, narrator: Narrator, seat: int) -> bool:
    """Asks until the person moves or, giving False, takes a move back."""
    desk.terminal.say("snakes.keys", "dim")
    while True:
        answer = desk.ask("snakes.ask_move", name=narrator.names[seat])
        if answer in HINT_KEYS:
            sitting.show(seat)
            desk.terminal.tell(narrator.hint(), style="cyan")
        elif answer in UNDO_KEYS:
            if desk.undo(sitting):
                return False
        elif move := read_move(desk, answer):
            if refusal := narrator.refusal(move):
                desk.terminal.tell(refusal, style="red")
            else:
                sitting.play(seat, move)
                return True


def play_saved(terminal: Terminal, game: snakes.Game, folder: str, source: str) -> None:
    seating = Sitting.seating_of(game, people=range(game.players))
    play(terminal, seated(terminal, game, seating), folder, source)


def play(terminal: Terminal, sitting: Sitting, folder: str, source: str | None = None) -> None:
    with keeping.at_desk(terminal, sitting.game, folder, source) as desk:
        play_to_the_end(desk, sitting)


def play_to_the_end(desk: Desk, sitting: Sitting) -> None:
    terminal, game = desk.terminal, sitting.game
    computers = [seat for seat in range(game.players) if seat not in sitting.people]
    narrator = Narrator(game, lang=terminal.language)
    names = list(narrator.names)
    news: list[str | None] = []
    while True:
        seat = game.player
        if seat is None or seat not in computers:
            terminal.show()
            show_grid(terminal, game)
            for line in news[-RECENT_MOVES if terminal.is_live else -1 :]:
                terminal.tell(line, names)
            show_standing(terminal, game, names)
            news = []
        if seat is None:
            break
        if seat in computers:
            terminal.pause()
            sitting.move_computer()
        elif not take_turn(desk, sitting, narrator, seat):
            continue
        news.append(narrator.last_move())
        if game.player in computers:
            terminal.tell(news[-1], names)

    terminal.show()
    terminal.say("snakes.won", "bold green", name=names[game.winners[0]])
    for name, throws in zip(names, game.throws, strict=True):
        terminal.say("snakes.throws", name=name, throws=throws)


def chosen_board(terminal: Terminal, options: argparse.Namespace) -> snakes.Board:
    first, *others = options.board
    if others or first not in snakes.Board.PRESETS:
        board = snakes.Board.load(options.board, size=options.size, start=options.start)
        counts = {"ladders": len(board.ladders), "snakes": len(board.snakes), "size": board.size}
        print(terminal.text("snakes.board_read", **counts), file=sys.stderr)
        return board
    preset = snakes.Board.preset(first)
    size = preset.size if options.size is None else options.size
    return snakes.Board(preset.jumps, size, options.start)


def new_game(
    terminal: Terminal, board: snakes.Board, options: argparse.Namespace, number_played: int
) -> Sitting:
    rules = snakes.Rules(options.rules).with_settings(*settings(options, "overshoot", "die"))
    players = options.players or max(2, len(options.names) + options.computers)
    seed = None if options.seed is None else (options.seed + number_played) % 2**64
    game = snakes.Game(board, rules, players, seed)
    if max(options.computers, len(options.names)) > players:
        raise RefusedError(terminal.text("too_few_seats", players=players))
    names = [*options.names, *[""] * players][:players]
    people = players - options.computers
    seating = [Person(it) if seat < people else Computer(name=it) for seat, it in enumerate(names)]
    return seated(terminal, game, seating)


def resume(terminal: Terminal, folder: str) -> None:
    files = saves.in_folder(folder, snakes.Game)
    if not files:
        terminal.say("snakes.no_saves", folder=saves.shown(Path(folder).absolute()))
        return
    saves.show_numbered(terminal, files)
    while answer := terminal.ask("snakes.ask_save"):
        choice = number(answer) or 0
        path = files[choice - 1] if 1 <= choice <= len(files) else Path(folder, answer)
        if game := saves.load(terminal, path, snakes.Game):
            play_saved(terminal, game, folder, str(path))
            return


def show_about(terminal: Terminal, rules: snakes.Rules) -> None:
    terminal.say("snakes.about", version=sobremesa.__version__)
    game = snakes.Game("classic")
    fields, classic = rules.to_dict(), game.rules.to_dict()
    if changes := [f"{name}={value}" for name, value in fields.items() if value != classic[name]]:
        terminal.say("snakes.other_rules", "bold", changes=", ".join(changes))
    board, narrator = game.board, Narrator(game, lang=terminal.language)
    for key, jumps, style in (("virtues", board.ladders, "green"), ("vices", board.snakes, "red")):
        named = (f"{narrator.jump_name(at)} {at}>{to}" for at, to in jumps.items())
        terminal.say(f"snakes.{key}", style, names=", ".join(named))


def loop(terminal: Terminal, options: argparse.Namespace) -> int:
    if source := options.load or keeping.offer(terminal, options.saves, snakes.Game):
        if (game := saves.load(terminal, source, snakes.Game)) is None:
            return 1
        play_saved(terminal, game, options.saves, source)
    played, board = 0, None
    while True:
        try:
            board = board or chosen_board(terminal, options)
            fresh = new_game(terminal, board, options, played)
        except OSError as error:
            terminal.complain(
                "load.failed", file=saves.shown(error.filename), why=saves.reason(terminal, error)
            )
            return 1
        except ValueError as error:
            terminal.complain("cannot_start", why=terminal.why(error))
            return 1
        terminal.show()
        terminal.say("snakes.title", "bold")
        terminal.say("snakes.menu")
        match terminal.choose("ask_option", 4):
            case 1:
                play(terminal, fresh, options.saves)
                played += 1
            case 2:
                resume(terminal, options.saves)
            case 3:
                show_about(terminal, fresh.game.rules)
            case _:
                return 0


def options(language: str) -> Parser:
    options = parser("snakes", language)
    options.add_argument(
        "--board",
        nargs="+",
        default=["classic"],
        metavar=options.text("BOARD"),
        help=options.text("board"),
    )
    options.add_argument("--size", type=int, metavar="N", help=options.text("size"))
    options.add_argument("--start", type=int, metavar="N", help=options.text("start"))
    options.add_argument("--die", type=int, metavar=options.text("FACES"))
    options.add_argument("--rules", choices=snakes.Rules.PRESETS, default="classic")
    add_settings(options, "start_locked=yes")
    options.add_argument(
        "--overshoot", choices=("stay", "bounce", "win"), help=options.text("overshoot")
    )
    options.add_argument(
        "--players", type=int, choices=range(1, 7), metavar="N", help=options.text("players")
    )
    options.add_argument("--names", nargs="+", default=[], metavar=options.text("NAME"))
    options.add_argument(
        "--computer",
        dest="computers",
        type=int,
        choices=range(7),
        nargs="?",
        const=1,
        default=0,
        metavar="N",
        help=options.text("computer"),
    )
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    return run(loop, options, arguments)


if __name__ == "__main__":
    raise SystemExit(main())
