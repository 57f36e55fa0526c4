"""The pieces that the pictures share. All text and attributes are escaped here."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import islice
from typing import NamedTuple

from .._kinds import AnyGame
from .._native import Match, View
from .._text import printable
from .._words import Words

INK, IVORY, GOLD, WOOD, FELT = "#22252a", "#fffaf0", "#ffc93c", "#4a2f1e", "#1d5c45"
# Okabe and Ito's colours, which stay apart for colour-blind readers. Tokens are numbered too.
SEAT_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_LONGEST_NAME = 60
_PIP_PLACES = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


class Labels(NamedTuple):
    words: Words
    names: list[str]

    def standing(self, player: int | None, winners: Sequence[int]) -> str:
        if player is not None:
            return self.words("to_move", self.names[player])
        together = self.words("and").join(self.names[seat] for seat in winners)
        return self.words(("tie", "won", "several_won")[min(len(winners), 2)], together)


def seat_names(
    thing: AnyGame | Match | View,
    names: Iterable[object] | None,
    words: Words,
    role: Callable[[int], str] = lambda _: "player",
) -> list[str]:
    players = thing.rules.players if isinstance(thing, View | Match) else thing.players
    if names is None:
        kept = None if isinstance(thing, View) else thing.metadata.get("names")
        is_usable = isinstance(kept, list) and len(kept) == players
        names = (
            kept if kept and is_usable else [words(role(seat), seat + 1) for seat in range(players)]
        )
    listed = [] if isinstance(names, str) else list(islice(names, players + 1))
    if len(listed) != players:
        raise ValueError(f"names must be a list of {players}")
    return [printable(str(name)[:_LONGEST_NAME]) for name in listed]


def _attribute(key: str, value: object) -> str:
    written = round(value, 2) if isinstance(value, float) else escape(str(value))
    return f' {key.replace("_", "-")}="{written}"'


def tag(name: str, *children: str, **attributes: object) -> str:
    """`children` are markup. In a keyword, `_` stands for `-`; a None is left out."""
    pairs = "".join(_attribute(*pair) for pair in attributes.items() if pair[1] is not None)
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def rect(x: float, y: float, width: float, height: float, fill: str, **style: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def path(points: Iterable[complex]) -> str:
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def text(
    x: float,
    y: float,
    content: object,
    size: float,
    fill: str,
    room: float | None = None,
    **style: object,
) -> str:
    """What would not fit the `room` is cut short."""
    words = str(content)
    most = len(words) if room is None else max(int(room / (0.58 * size)), 2)
    words = words if len(words) <= most else words[: most - 1] + "…"
    return tag("text", escape(words), x=x, y=y, font_size=size, fill=fill, **style)


def token(x: float, y: float, radius: float, seat: int) -> str:
    return (
        circle(x + radius / 10, y + radius / 6, radius * 1.1, "#000", opacity=0.3)
        + circle(x, y, radius, SEAT_COLOURS[seat], stroke="#fff", stroke_width=radius / 5)
        + text(
            x,
            y + radius * 0.42,
            seat + 1,
            radius * 1.2,
            "#fff" if seat < 3 else INK,
            text_anchor="middle",
            font_weight=700,
        )
    )


def pips(x: float, y: float, side: float, number: int, *, turned: bool = False) -> str:
    """The pips of a die's face or half a tile, whose centre is at x, y."""
    places = (divmod(int(place), 3)[:: 1 if turned else -1] for place in _PIP_PLACES[number])
    step = side * 0.26
    return "".join(
        circle(x + (across - 1) * step, y + (down - 1) * step, side * 0.092, INK)
        for across, down in places
    )


def clickable(action: str | None, label: str, *children: str) -> str:
    """In a widget, a click on the group sends `action` to Python."""
    if action is None:
        return "".join(children)
    return tag("g", *children, data_action=action, role="button", tabindex=0, aria_label=label)


def document(
    width: float,
    height: float,
    title: str,
    description: str,
    *children: str,
    most_width: float = 760,
) -> str:
    scale = min(1.0, most_width / width)
    is_interactive = any("data-action=" in child for child in children)
    return tag(
        "svg",
        tag("title", escape(title)),
        tag("desc", escape(description)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=round(width * scale),
        height=round(height * scale),
        role="group" if is_interactive else "img",
        aria_label=f"{title}. {description}",
        font_family="Avenir Next, Segoe UI, Helvetica, Arial, sans-serif",
    )


def felt(width: float, height: float) -> str:
    return rect(0, 0, width, height, WOOD, rx=18) + rect(
        9, 9, width - 18, height - 18, FELT, rx=11, stroke="#12402f", stroke_width=3
    )
