"""Draws snakes and ladders: the grid and the tokens."""

from typing import NamedTuple

from rich.text import Text

from sobremesa import snakes
from sobremesa.examples.terminal import SEAT_STYLES, Terminal

MOST_ROWS = 10
# A lower terminal gets one line for each row, so that the whole grid stays in sight.
ROOMY_HEIGHT = 30
SQUARE_STYLES = ("grey70 on grey15", "grey70 on grey23")
LADDER_STYLE = "bold bright_white on dark_green"
SNAKE_STYLE = "bold bright_white on dark_red"
TOP_STYLE = "bold green1 on grey19"
TAIL_STYLE = "bold salmon1 on grey19"
CELL = 8


class Marks(NamedTuple):
    up: str
    top: str
    down: str
    tail: str


def token(seat: int, label: str = "") -> Text:
    return Text(label or str(seat + 1), f"bold black on {SEAT_STYLES[seat]}")


def tokens_on(game: snakes.Game, square: int | None, room: int) -> Text:
    """The fullest form that fits: `(1)(2)`, `(1,2)`, or a star."""
    seats = [seat for seat, position in enumerate(game.positions) if position == square]
    apart = Text().join(token(seat, f"({seat + 1})") for seat in seats)
    together = Text.assemble("(", Text(",").join(map(token, seats)), ")")
    crowd = Text("(*)" if room >= 3 else "*", "bold black on bright_white")
    return next((form for form in (apart, together) if len(form) <= room), crowd)


def marks_for(terminal: Terminal) -> Marks:
    return Marks(*"▲△▼▽") if terminal.has_drawing else Marks(*"^+v-")


def label_of(board: snakes.Board, square: int, marks: Marks) -> tuple[str, str | None]:
    """The square's text, and its style if a jump starts or ends there."""
    if square in board.ladders:
        return f"{square}{marks.up}{board.jumps[square]}", LADDER_STYLE
    if square in board.snakes:
        return f"{square}{marks.down}{board.jumps[square]}", SNAKE_STYLE
    is_top, is_tail = square in board.ladders.values(), square in board.snakes.values()
    style = TOP_STYLE if is_top else TAIL_STYLE if is_tail else None
    return f"{square}{marks.top * is_top}{marks.tail * is_tail}", style


def show_grid(terminal: Terminal, game: snakes.Game) -> None:
    """Each square has its number, where its jump leads, and a mark if one ends on it."""
    board, rows, marks = game.board, game.board.rows(), marks_for(terminal)
    here = game.positions[(game.winners or (game.player or 0,))[0]]
    middle = next((index for index, row in enumerate(rows) if here in row), len(rows))
    top = max(0, min(middle - MOST_ROWS // 2, len(rows) - MOST_ROWS))
    is_roomy = terminal.height >= ROOMY_HEIGHT
    gap = "" if terminal.has_colour or not is_roomy else "|"
    for index, row in enumerate(rows[top : top + MOST_ROWS], top):
        labels, tokens = Text(), Text()
        for column, square in enumerate(row):
            label, style = label_of(board, square, marks) if square else ("", "")
            style = SQUARE_STYLES[(index + column) % 2] if style is None else style
            if is_roomy:
                below = tokens_on(game, square, CELL - 1)
                below.align("center", CELL - 1)
                labels += Text.assemble(gap, label.center(CELL - 1)[: CELL - 1], style=style)
                tokens += Text.assemble(gap, below, style=style)
            else:
                cell = Text.assemble(label, tokens_on(game, square, CELL - len(label)), style=style)
                cell.align("center", CELL)
                labels += cell
        terminal.show(labels, wrap=False)
        if is_roomy:
            terminal.show(tokens, wrap=False)
    terminal.say("snakes.legend", "dim", **marks._asdict())


def show_standing(terminal: Terminal, game: snakes.Game, names: list[str]) -> None:
    for seat, (name, square) in enumerate(zip(names, game.positions, strict=True)):
        if game.locked[seat]:
            key = "needs_a_six" if game.rules.dice == 1 else "needs_a_double"
        else:
            key = "at_start" if square == game.board.start else "under_way"
        line = Text.assemble(token(seat, f"({seat + 1})"), " ", (name, SEAT_STYLES[seat]), ": ")
        line.append(terminal.text(f"snakes.{key}", square=square))
        if seat == game.player:
            line.append(terminal.text("snakes.to_move"), "bold")
        terminal.show(line)
