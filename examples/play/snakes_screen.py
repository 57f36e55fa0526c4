"""Draws snakes and ladders: the grid, the tokens, and what a move did."""

from rich.text import Text

from sobremesa import snakes
from sobremesa.examples.terminal import SEAT_STYLES, Terminal

MOST_ROWS = 10
# A lower terminal gets one line for each row, so that the whole grid stays in sight.
ROOMY_HEIGHT = 30
SQUARE_STYLES = ("grey70 on grey15", "grey70 on grey23")
LADDER_STYLE = "bold bright_white on dark_green"
SNAKE_STYLE = "bold bright_white on dark_red"


def token(seat: int, label: str = "") -> Text:
    return Text(label or str(seat + 1), f"bold black on {SEAT_STYLES[seat]}")


def tokens_on(game: snakes.Game, square: int | None, room: int) -> Text:
    seats = [seat for seat, position in enumerate(game.positions) if position == square]
    if 3 * len(seats) <= room:
        return Text().join(token(seat, f"({seat + 1})") for seat in seats)
    if len(seats) + 2 <= room:
        return Text.assemble("(", *map(token, seats), ")")
    return Text("*", "bold black on bright_white")


def show_grid(terminal: Terminal, game: snakes.Game) -> None:
    """Each square has its number and, after an arrow, where its ladder or its snake leads."""
    jumps, rows = game.board.jumps, game.board.rows()
    here = game.positions[(game.winners or (game.player or 0,))[0]]
    middle = next((index for index, row in enumerate(rows) if here in row), len(rows))
    top = max(0, min(middle - MOST_ROWS // 2, len(rows) - MOST_ROWS))
    up, down = "▲▼" if terminal.has_drawing else "^v"
    is_roomy = terminal.height >= ROOMY_HEIGHT
    gap = "" if terminal.has_colour or not is_roomy else "|"
    for index, row in enumerate(rows[top : top + MOST_ROWS], top):
        labels, tokens = Text(), Text()
        for column, square in enumerate(row):
            label, style = str(square or ""), SQUARE_STYLES[(index + column) % 2] if square else ""
            if square in jumps:
                climbs = jumps[square] > square
                label += f"{up if climbs else down}{jumps[square]}"
                style = LADDER_STYLE if climbs else SNAKE_STYLE
            if is_roomy:
                below = tokens_on(game, square, 7)
                below.align("center", 7)
                labels += Text.assemble(gap, f"{label:^7}"[:7], style=style)
                tokens += Text.assemble(gap, below, style=style)
            else:
                cell = Text.assemble(f"{label:>3}" if square not in jumps else label.rjust(5))
                cell = Text.assemble(cell, tokens_on(game, square, 8 - len(cell)), style=style)
                cell.align("left", 8)
                labels += cell
        terminal.show(labels, wrap=False)
        if is_roomy:
            terminal.show(tokens, wrap=False)


def show_standing(terminal: Terminal, game: snakes.Game, names: list[str]) -> None:
    for seat, (name, square) in enumerate(zip(names, game.positions, strict=True)):
        key = (
            "needs_a_six"
            if game.locked[seat]
            else "at_start"
            if square == game.board.start
            else "under_way"
        )
        line = Text.assemble(token(seat, f"({seat + 1})"), " ", (name, SEAT_STYLES[seat]), ": ")
        line.append(terminal.text(f"snakes.{key}", square=square))
        if seat == game.player:
            line.append(terminal.text("snakes.to_move"), "bold")
        terminal.show(line)


def account(terminal: Terminal, game: snakes.Game, outcome: snakes.Outcome, name: str) -> Text:
    """What a move did, in words."""
    move = outcome.move
    key = "advanced" if move.kind == "advance" else outcome.event
    fields = {
        "number": move.number,
        "square": outcome.landed,
        "left": game.board.size - outcome.origin,
    }
    line = Text.assemble(
        (name, SEAT_STYLES[outcome.seat]), " ", terminal.text(f"snakes.{key}", **fields)
    )
    if outcome.jump:
        is_classic = game.board == snakes.Board.preset("classic")
        title = f" «{terminal.text(f'snakes.jump_{outcome.landed}')}»" if is_classic else ""
        jump = terminal.text(f"snakes.{outcome.jump}", title=title, square=outcome.square)
        line.append(f" {jump}", "green" if outcome.jump == "ladder" else "red")
    if outcome.again:
        line.append(f" {terminal.text('snakes.again')}", "bold")
    return line
