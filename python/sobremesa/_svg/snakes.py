"""A board with its jumps and tokens. Points are complex numbers, so turning is a product."""

import cmath
import math

from .._native import Board, SnakesGame
from .canvas import (
    GOLD,
    INK,
    IVORY,
    WOOD,
    Labels,
    circle,
    clickable,
    document,
    path,
    pips,
    rect,
    tag,
    text,
    token,
)

_CELL, _FRAME, _PANEL = 56, 16, 30
_CELL_COLOURS = ("#fdf3dc", "#f3ddb0", "#fdf3dc", "#d9e8d2")
_SKINS = (
    ("#2e8b57", "#d6f0a8"),
    ("#b23a48", "#ffd9a0"),
    ("#5b4b9a", "#e3d4ff"),
    ("#1f7a99", "#c4f0f5"),
)


def columns_for(board: Board) -> int:
    return 10 if 60 < board.size <= 140 else math.isqrt(board.size - 1) + 1


def _ladder(foot: complex, top: complex, thickness: float) -> str:
    along = (top - foot) / abs(top - foot)
    across, rungs = along * 8j * thickness, max(2, round(abs(top - foot) / 17))
    steps = (foot + (top - foot) * (rung + 0.5) / rungs for rung in range(rungs))
    shapes = (
        ("".join(path([step - across, step + across]) for step in steps), 2.6),
        (path([foot - across, top - across]) + path([foot + across, top + across]), 3.6),
    )
    return tag(
        "g",
        *(
            tag("path", d=shape, stroke=colour, stroke_width=(width + edge) * thickness)
            for shape, width in shapes
            for colour, edge in (("#5c3a1c", 2), ("#d9a05b", 0))
        ),
        stroke_linecap="round",
    )


def _snake(head: complex, tail: complex, thickness: float, number: int) -> str:
    skin, marks = _SKINS[number % len(_SKINS)]
    length = abs(tail - head)
    bends, sway = max(2, round(length / 60)), min(13.0, length / 8) * (-1) ** number
    count = min(12 * bends, 96)
    parts = [step / count for step in range(count + 1)]
    spine = [
        head + (tail - head) * (part + 1j * sway / length * math.sin(bends * math.pi * part))
        for part in parts
    ]
    ahead = [
        after - before
        for before, after in zip([spine[0], *spine[:-1]], [*spine[1:], spine[-1]], strict=True)
    ]
    widths = [thickness * (0.6 + 6.4 * min(1, 0.7 + 2 * part) * (1 - part**3)) for part in parts]
    sides = [1j * width * way / abs(way) for way, width in zip(ahead, widths, strict=True)]
    outline = [point + side for point, side in zip(spine, sides, strict=True)]
    outline += [point - side for point, side in zip(spine[::-1], sides[::-1], strict=True)]
    face = [
        tag(
            "path", d="M-9 0H-17M-21-3L-17 0L-21 3", stroke="#c1121f", stroke_width=1.5, fill="none"
        ),
        tag("ellipse", rx=11.5, ry=8.5, fill=skin, stroke=INK, stroke_width=1.2),
        *(circle(-2, y, 3, "#fff") + circle(-2.8, y, 1.5, INK) for y in (-4, 4)),
    ]
    turn = math.degrees(cmath.phase(ahead[0]))
    placing = f"translate({head.real:.1f} {head.imag:.1f})rotate({turn:.0f})scale({thickness})"
    return (
        tag(
            "path",
            d=path(outline) + "Z",
            fill=skin,
            stroke=INK,
            stroke_width=1.2 * thickness,
            stroke_linejoin="round",
        )
        + tag(
            "path",
            d=path(spine[: count * 5 // 6]),
            fill="none",
            stroke=marks,
            stroke_width=4 * thickness,
            stroke_dasharray="1 10",
            stroke_linecap="round",
        )
        + tag(
            "g",
            *face,
            transform=placing,
        )
    )


def _grid(board: Board, centres: dict[int, complex]) -> tuple[list[str], list[str]]:
    """The squares, and their numbers, which go on top of the jumps."""
    jumps, squares, numbers = board.jumps, [], []
    for square, centre in centres.items():
        x, y = centre.real - _CELL / 2, centre.imag - _CELL / 2
        colour = GOLD if square == board.size else _CELL_COLOURS[square % 4]
        squares.append(rect(x, y, _CELL, _CELL, colour))
        numbers.append(text(x + 4, y + 14, square, 12, INK))
        if square in jumps:
            arrow = "▲" if jumps[square] > square else "▼"
            numbers.append(
                text(
                    x + _CELL - 3,
                    y + _CELL - 4,
                    f"{arrow}{jumps[square]}",
                    10,
                    INK,
                    text_anchor="end",
                )
            )
    finish = centres[board.size] + 5j
    star = (
        finish + cmath.rect(7 if point % 2 else 16, math.pi * (point / 5 - 0.5))
        for point in range(10)
    )
    squares.append(tag("path", d=path(star) + "Z", fill=IVORY, stroke="#b07d00", stroke_width=1.5))
    return squares, numbers


def _tokens(game: SnakesGame, centres: dict[int, complex]) -> list[str]:
    parts, last = [], game.last_outcome
    for square, dashes in ((last.origin, "5 5"), (last.square, None)) if last else ():
        if square in centres:
            corner = centres[square] - (_CELL / 2 - 2) * (1 + 1j)
            style = {"rx": 6, "stroke": INK, "stroke_width": 2.5, "stroke_dasharray": dashes}
            parts.append(rect(corner.real, corner.imag, _CELL - 4, _CELL - 4, "none", **style))
    for seat, square in enumerate(game.positions):
        sharing = [other for other, position in enumerate(game.positions) if position == square]
        if square in centres:
            spread = 0 if len(sharing) == 1 else 11 if len(sharing) < 4 else 14
            at = (
                centres[square]
                + 4j
                + cmath.rect(spread, math.pi + 2 * math.pi * sharing.index(seat) / len(sharing))
            )
            parts.append(token(at.real, at.imag, (15, 12, 11, 9, 8, 8)[len(sharing) - 1], seat))
    return parts


def _whereabouts(game: SnakesGame, seat: int, labels: Labels) -> str:
    key = "locked" if game.locked[seat] else "on_square" if game.positions[seat] else "off_board"
    return f"{labels.names[seat]}: {labels.words(key, game.positions[seat])}"


def _panel(game: SnakesGame, labels: Labels, is_playable: bool) -> list[str]:
    """Who is where, whose turn it is, and the last throw; drawn 592 wide."""
    parts = [
        text(
            _FRAME + 2,
            20,
            labels.standing(game.player, game.winners),
            17,
            GOLD,
            480,
            font_weight=700,
        )
    ]
    for seat in range(game.players):
        x, y = _FRAME + 12 + 250 * (seat % 2), 44 + _PANEL * (seat // 2)
        parts += [
            token(x, y, 10, seat),
            text(x + 17, y + 5, _whereabouts(game, seat, labels), 12.5, IVORY, 235),
        ]
    last = game.last_outcome
    face = (last.move.number or 0) if last and last.move.kind == "roll" else 0
    if face or is_playable:
        body = rect(
            526, 6, 48, 48, IVORY, rx=9, stroke=GOLD if is_playable else None, stroke_width=3
        )
        shown = (
            pips(550, 30, 48, face)
            if 0 < face < 10
            else text(550, 38, face or "?", 22, INK, text_anchor="middle")
        )
        parts.append(clickable("roll" if is_playable else None, labels.words("roll"), body, shown))
    return parts


def picture(
    board: Board, game: SnakesGame | None, labels: Labels, *, is_playable: bool = False
) -> str:
    rows = board.rows(columns_for(board))
    width, height = len(rows[0]) * _CELL + 2 * _FRAME, len(rows) * _CELL + 2 * _FRAME
    centres = {
        square: complex(_FRAME + (column + 0.5) * _CELL, _FRAME + (index + 0.5) * _CELL)
        for index, row in enumerate(rows)
        for column, square in enumerate(row)
        if square
    }
    squares, numbers = _grid(board, centres)
    thickness = 1.0 if len(board.jumps) <= board.size / 4 else 0.6
    # Jumps start a little below the centre, clear of the number.
    ladders = [
        _ladder(centres[foot] + 4j, centres[top] + 4j, thickness)
        for foot, top in board.ladders.items()
    ]
    snakes = [
        _snake(centres[head] + 4j, centres[tail] + 4j, thickness, number)
        for number, (head, tail) in enumerate(board.snakes.items())
    ]
    halo = {
        "font_weight": 700,
        "stroke": IVORY,
        "stroke_width": 2.5,
        "paint_order": "stroke",
        "stroke_linejoin": "round",
    }
    parts = [*squares, *ladders, *snakes, tag("g", *numbers, **halo)]
    listed = (
        ", ".join(f"{at}→{to}" for at, to in jumps.items()) or "0"
        for jumps in (board.ladders, board.snakes)
    )
    description = labels.words("board", board.size, *listed)
    scale = width / 592
    if game is not None:
        panel = tag(
            "g",
            *_panel(game, labels, is_playable),
            transform=f"translate(0 {height - 8})scale({scale:.3f})",
        )
        parts += [*_tokens(game, centres), panel]
        height += round((32 + _PANEL * -(-game.players // 2)) * scale)
        places = ". ".join(_whereabouts(game, seat, labels) for seat in range(game.players))
        description = f"{labels.standing(game.player, game.winners)}. {places}. {description}"
    frame = rect(0, 0, width, height, WOOD, rx=14)
    return document(
        width,
        height,
        labels.words("snakes"),
        description,
        frame,
        *parts,
        most_width=max(540, 0.7 * width),
    )
