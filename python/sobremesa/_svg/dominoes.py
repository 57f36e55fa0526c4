"""A table of dominoes: the line, turning its corners, and the hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .._native import DominoesGame, Tile, View
from .canvas import (
    GOLD,
    INK,
    IVORY,
    Labels,
    circle,
    clickable,
    document,
    felt,
    pips,
    rect,
    tag,
    text,
    token,
)

_WIDTH, _MARGIN, _GAP = 760, 22, 8
_HALF = 27
# The halves of a tile that fit across the table, leaving room for the markers of the ends.
_ROW_HALVES = 22


class Placed(NamedTuple):
    """The centres of a tile's two halves, in units of half a tile."""

    first: complex
    second: complex
    heading: complex


def lay_out(line: Sequence[tuple[int, int]]) -> list[Placed]:
    """Left to right, down, and back again, with the doubles crosswise."""
    placed: list[Placed] = []
    end, heading, across, row = 0j, 1 + 0j, 1 + 0j, 0.0
    was_double = False
    for left, right in line:
        is_double = left == right
        if heading == across:
            turns = not is_double and not 0 <= (end + 2 * heading).real <= _ROW_HALVES
        else:
            turns = not is_double and end.imag - row >= 3
        if turns:
            across = across if heading == across else -across
            onward = 1j if heading.imag == 0 else across
            # The line leaves from the side of the last half, or from the tip of a double.
            end += onward * (1 if was_double else 0.5) - heading / 2
            heading, row = onward, end.imag if onward == across else row
        if is_double:
            placed.append(
                Placed(end + heading * (0.5 - 0.5j), end + heading * (0.5 + 0.5j), heading)
            )
        else:
            placed.append(Placed(end + heading * 0.5, end + heading * 1.5, heading))
        end, was_double = end + heading * (1 if is_double else 2), is_double
    return placed


def _tile(
    first: complex,
    second: complex,
    half: float,
    numbers: Sequence[int] | None,
    *,
    is_marked: bool = False,
) -> str:
    """With no `numbers` it lies face down."""
    is_lying, middle = first.imag == second.imag, (first + second) / 2
    width, height = (2 * half - 1, half - 1) if is_lying else (half - 1, 2 * half - 1)
    x, y, corner = middle.real - width / 2, middle.imag - height / 2, half * 0.16
    edge = (
        {"stroke": GOLD, "stroke_width": 3.5}
        if is_marked
        else {"stroke": "#b9ad94", "stroke_width": 0.8}
    )
    parts = [
        rect(x + 1, y + 2, width, height, "#000", rx=corner, opacity=0.35),
        rect(
            x,
            y,
            width,
            height,
            ("#fff0b8" if is_marked else IVORY) if numbers else "#e4d7b8",
            rx=corner,
            **edge,
        ),
    ]
    if numbers:
        bar = (1.2, half * 0.72) if is_lying else (half * 0.72, 1.2)
        parts.append(rect(middle.real - bar[0] / 2, middle.imag - bar[1] / 2, *bar, "#7d7461"))
        parts += [
            pips(at.real, at.imag, half, number, turned=is_lying)
            for at, number in zip((first, second), numbers, strict=True)
        ]
    parts.append(circle(middle.real, middle.imag, half * 0.05, "#b8860b"))
    return "".join(parts)


def one_tile(tile: Tile) -> str:
    return document(
        102, 54, str(tile), f"[{tile.low}|{tile.high}]", _tile(26 + 26j, 74 + 26j, 48, tuple(tile))
    )


def _line(
    view: View, labels: Labels, top: float, ends: Mapping[str, str]
) -> tuple[list[str], float]:
    """The line, and the height that it takes."""
    placed = lay_out(view.line)
    points = [point for tile in placed for point in tile[:2]] or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    height = max(6.0, max(ys) - min(ys) + 3.6) * _HALF
    shift = (
        complex(_WIDTH / 2, top + height / 2)
        - _HALF * complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    )
    newest = next((move.tiles for move in reversed(view.history) if move.tiles), ())
    marked = {tuple(tile) for tile in newest}
    parts = [
        _tile(
            shift + _HALF * tile.first,
            shift + _HALF * tile.second,
            _HALF,
            halves,
            is_marked=tuple(sorted(halves)) in marked,
        )
        for tile, halves in sorted(
            zip(placed, view.line, strict=True), key=lambda pair: tuple(sorted(pair[1])) in marked
        )
    ]
    for side, index, way in (("L", 0, -1), ("R", -1, 1)) if placed and not view.is_over else ():
        tile, (left, right) = placed[index], view.line[index]
        at = shift + _HALF * (
            (tile.first + tile.second) / 2 + way * tile.heading * (1.1 if left == right else 1.6)
        )
        is_open = side in ends
        disc = circle(at.real, at.imag, 14 if is_open else 10, GOLD if is_open else "#164a37")
        letter = text(
            at.real,
            at.imag + 4.5,
            labels.words(side),
            13,
            INK if is_open else "#bfe0d0",
            text_anchor="middle",
            font_weight=700,
        )
        parts.append(clickable(ends.get(side), labels.words(side), disc, letter))
    return parts, height


class _Hand(NamedTuple):
    seat: int
    tiles: Sequence[Tile | None]
    note: str
    is_active: bool


def _panels(
    hands: list[_Hand], top: float, half: float, labels: Labels, actions: Mapping[Tile, str]
) -> tuple[list[str], float]:
    """A row of hands, each with its name, and the height that it takes."""
    width = (_WIDTH - 2 * _MARGIN + _GAP) / len(hands) - _GAP
    step = half * 1.14
    per_row = int((width - 20) // step)
    rows = max(1, *(-(-len(hand.tiles) // per_row) for hand in hands))
    height, parts = 42 + rows * (2 * half + 6), []
    for column, hand in enumerate(hands):
        x = _MARGIN + column * (width + _GAP)
        parts += [
            rect(
                x,
                top,
                width,
                height,
                "#164a37",
                rx=10,
                stroke=GOLD if hand.is_active else None,
                stroke_width=1.5,
            ),
            token(x + 19, top + 18, 9, hand.seat),
            text(
                x + 35,
                top + 23,
                labels.names[hand.seat],
                14,
                IVORY,
                width - 48 - 7 * len(hand.note),
                font_weight=600,
            ),
            text(x + width - 10, top + 23, hand.note, 12, GOLD, text_anchor="end"),
        ]
        left = x + (width - step * (min(per_row, len(hand.tiles)) - 1)) / 2
        for index, tile in enumerate(hand.tiles):
            row, place = divmod(index, per_row)
            action = actions.get(tile) if tile else None
            at = complex(
                left + place * step,
                top + 38 + half / 2 + row * (2 * half + 6) - (5 if action else 0),
            )
            drawn = _tile(
                at, at + half * 1j, half, tuple(tile) if tile else None, is_marked=bool(action)
            )
            parts.append(clickable(action, str(tile), drawn))
    return parts, height


def _hands(shown: DominoesGame | View, view: View, labels: Labels) -> list[_Hand]:
    last_moves = dict(zip(view.movers, view.history, strict=True))
    winners = shown.winners if isinstance(shown, DominoesGame) else ()
    hands = []
    for seat, count in enumerate(view.counts):
        note = labels.words("passed") if last_moves.get(seat) == "pass" else ""
        tiles: Sequence[Tile | None] = view.hand if seat == view.seat else [None] * count
        if isinstance(shown, DominoesGame):
            tiles = shown.hands[seat]
            if shown.is_over:
                note = labels.words("pips", sum(tile.pips for tile in shown.hands[seat]))
        hands.append(_Hand(seat, tiles, note, seat == view.player or seat in winners))
    return hands


def _status(shown: DominoesGame | View, labels: Labels) -> str:
    if isinstance(shown, View):
        return "" if shown.is_over else labels.standing(shown.player, ())
    status = labels.standing(shown.player, shown.winners)
    if shown.winners:
        status += f": {labels.words('points', shown.points[shown.winners[0]])}"
    return f"{labels.words('blocked')}. {status}" if shown.ending == "blocked" else status


def picture(
    shown: DominoesGame | View,
    labels: Labels,
    *,
    note: str = "",
    tiles: Mapping[Tile, str] | None = None,
    ends: Mapping[str, str] | None = None,
) -> str:
    """In a widget, `tiles` and `ends` say what a click on each does."""
    view = shown if isinstance(shown, View) else shown.view(0)
    hands = _hands(shown, view, labels)
    if isinstance(shown, View):
        above, below = hands[view.seat + 1 :] + hands[: view.seat], [hands[view.seat]]
        sizes = 17, 38
    else:
        # Clockwise round the table.
        above, below = hands[: (len(hands) + 1) // 2], hands[(len(hands) + 1) // 2 :][::-1]
        sizes = 26, 26
    parts, height = _panels(above, _MARGIN, sizes[0], labels, {})
    line, line_height = _line(view, labels, _MARGIN + height, ends or {})
    top = _MARGIN + height + line_height + 24
    panels, height = _panels(below, top, sizes[1], labels, tiles or {})
    status = _status(shown, labels)
    note = " · ".join(
        filter(None, [note, labels.words("stock", view.stock_size) if view.rules.draw else ""])
    )
    captions = [
        text(
            _MARGIN + 4, top - 9, status, 15, GOLD, _WIDTH - 60 - 7.5 * len(note), font_weight=700
        ),
        text(_WIDTH - _MARGIN - 4, top - 9, note, 13, IVORY, text_anchor="end"),
    ]
    held = (
        f"{labels.names[hand.seat]}: "
        + (
            " ".join(map(str, hand.tiles))
            if all(hand.tiles)
            else labels.words("face_down", len(hand.tiles))
        )
        for hand in hands
    )
    chain = labels.words("line", "".join(f"[{left}|{right}]" for left, right in view.line))
    height += top + _MARGIN
    body = tag("g", felt(_WIDTH, height), *parts, *line, *panels, *captions)
    return document(
        _WIDTH, height, labels.words("dominoes"), f"{status}. {chain} {'. '.join(held)}.", body
    )
