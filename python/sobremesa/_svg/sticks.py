"""A pile of sticks, with those just taken left as outlines."""

from .._native import SticksGame
from .canvas import GOLD, IVORY, Labels, clickable, document, felt, rect, tag, text, token

_PER_ROW, _MOST_DRAWN = 25, 100
_WIDTH, _STEP, _GROUP_GAP, _ROW_HEIGHT = 640, 20, 18, 104


def _match(x: float, y: float) -> str:
    return (
        rect(x - 1, y + 12, 8, 76, "#000", rx=3, opacity=0.25)
        + rect(x - 4, y + 8, 8, 76, "#efc98a", rx=2)
        + rect(x + 1, y + 10, 3, 74, "#d3a561", rx=1)
        + tag("ellipse", cx=x, cy=y + 10, rx=6.5, ry=10, fill="#d8432e")
        + tag("ellipse", cx=x - 2, cy=y + 6, rx=1.8, ry=3.5, fill="#fff", opacity=0.5)
    )


def picture(game: SticksGame, labels: Labels, *, is_playable: bool = False) -> str:
    last = game.last_outcome
    slots = min(game.pile, _MOST_DRAWN)
    standing = min(game.remaining, slots)
    columns, height = min(slots, _PER_ROW), 76 + _ROW_HEIGHT * -(-slots // _PER_ROW)
    left = (_WIDTH - (columns - 1) * _STEP - (columns - 1) // 5 * _GROUP_GAP) / 2
    parts = [felt(_WIDTH, height)]
    for slot in range(min(slots, standing + (last.move if last else 0))):
        row, column = divmod(slot, _PER_ROW)
        x, y, take = (
            left + column * _STEP + column // 5 * _GROUP_GAP,
            62 + row * _ROW_HEIGHT,
            standing - slot,
        )
        if take <= 0:
            parts.append(
                rect(
                    x - 4,
                    y + 2,
                    8,
                    82,
                    "none",
                    rx=4,
                    stroke=IVORY,
                    stroke_dasharray="3 4",
                    opacity=0.6,
                )
            )
        elif is_playable and take <= game.max_take:
            glow = rect(x - 9, y - 4, 18, 94, GOLD, rx=8, opacity=0.4)
            parts.append(clickable(str(take), labels.words("take", take), glow, _match(x, y)))
        else:
            parts.append(_match(x, y))
    status, count = (
        labels.standing(game.player, game.winners),
        labels.words("sticks_left", f"{game.remaining:,}"),
    )
    parts += [
        token(38, 35, 11, (*game.winners, game.player or 0)[0]),
        text(57, 41, status, 16, IVORY, 340, font_weight=600),
        text(_WIDTH - 28, 41, count, 16, GOLD, text_anchor="end", font_weight=600),
    ]
    return document(_WIDTH, height, labels.words("sticks"), f"{count}. {status}.", *parts)
