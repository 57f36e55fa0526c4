"""Draws dominoes: the line, a hand, and the end of a hand."""

from collections.abc import Sequence

from rich.text import Text

from sobremesa import dominoes
from sobremesa.examples.terminal import SEAT_STYLES, Terminal

# For each number, its pips on a grid of three by three.
PIPS = (
    "... ... ...",
    "... .o. ...",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "o.o o.o o.o",
    "o.o ooo o.o",
    "ooo o.o ooo",
    "ooo ooo ooo",
)
INKS = (
    "grey35",
    "blue3",
    "green4",
    "red3",
    "purple4",
    "deep_sky_blue4",
    "dark_orange3",
    "deep_pink4",
    "turquoise4",
    "grey3",
)
IVORY = "grey50 on cornsilk1"
REVIEWED_MOVES = 5


def name_of(seat: int, names: list[str]) -> Text:
    return Text(names[seat], SEAT_STYLES[seat])


def lying(left: int, right: int) -> str:
    return f"[{left}|{right}]"


def show_line(terminal: Terminal, view: dominoes.View) -> None:
    """The line from left to right, wrapped like text."""
    per_row = max(1, (terminal.width - 4) // 5)
    line = view.line
    for first in range(0, len(line), per_row):
        tiles = line[first : first + per_row]
        before = terminal.text("dominoes.left") + " " if first == 0 else "  "
        after = " " + terminal.text("dominoes.right") if first + per_row >= len(line) else ""
        if not terminal.has_drawing:
            terminal.show(before + "".join(lying(*tile) for tile in tiles) + after, wrap=False)
            continue
        # Solid tiles where there is colour, and outlines where there is none.
        top, sides, bottom = (
            ("▗▄▄▄▖", "▐▌", "▝▀▀▀▘") if terminal.has_colour else ("╭─┬─╮", "││", "╰─┴─╯")
        )
        faces = Text().join(
            Text.assemble(
                sides[0], half(left), ("│", IVORY), half(right), sides[1], style="cornsilk1"
            )
            for left, right in tiles
        )
        terminal.show(Text("  " + top * len(tiles), "cornsilk1"), wrap=False)
        terminal.show(Text.assemble((before, "bold"), faces, (after, "bold")), wrap=False)
        terminal.show(Text("  " + bottom * len(tiles), "cornsilk1"), wrap=False)


def half(number: int) -> Text:
    return Text(str(number), f"bold {INKS[number]} on cornsilk1")


def standing(tile: dominoes.Tile, has_colour: bool) -> list[Text]:
    """The rows of a tile that stands on end, seven columns wide."""

    def pips(number: int) -> list[Text]:
        rows = (" ".join(row).replace(".", " ").replace("o", "●") for row in PIPS[number].split())
        edge = " " if has_colour else "│"
        return [Text(f"{edge}{row}{edge}", f"{INKS[number]} on cornsilk1") for row in rows]

    if has_colour:
        return [*pips(tile.low), Text(" ───── ", IVORY), *pips(tile.high)]
    return [Text("╭─────╮"), *pips(tile.low), Text("├─────┤"), *pips(tile.high), Text("╰─────╯")]


def show_hand(terminal: Terminal, view: dominoes.View) -> None:
    """The seat's tiles with their indices. Those that can be played are marked."""
    playable = {tile for move in view.legal_moves() for tile in move.tiles}
    hand = list(enumerate(view.hand))
    per_row = max(1, terminal.width // (8 if terminal.has_drawing else 11))
    for first in range(0, len(hand), per_row):
        tiles = hand[first : first + per_row]
        if not terminal.has_drawing:
            labels = (f"{index}:{lying(*tile)}{'*' * (tile in playable)}" for index, tile in tiles)
            terminal.show("  ".join(labels), wrap=False)
            continue
        for row in zip(*(standing(tile, terminal.has_colour) for _, tile in tiles), strict=True):
            terminal.show(Text(" ").join(row), wrap=False)
        marked = (
            Text(
                f"{index}:{tile}{'*' * (tile in playable)}".center(7),
                "bold green" if tile in playable else "dim",
            )
            for index, tile in tiles
        )
        terminal.show(Text(" ").join(marked), wrap=False)


def show_table(terminal: Terminal, view: dominoes.View, names: list[str]) -> None:
    terminal.show()
    show_line(terminal, view)
    held = [
        Text.assemble(name_of(seat, names), f" {count}")
        for seat, count in enumerate(view.counts)
        if seat != view.seat
    ]
    if view.rules.draw:
        held.append(Text(terminal.text("dominoes.stock", count=view.stock_size)))
    terminal.show(Text.assemble(terminal.text("dominoes.counts"), Text(" · ").join(held)))
    terminal.say("dominoes.your_tiles", "bold", name=names[view.seat])
    show_hand(terminal, view)


def show_move(terminal: Terminal, outcome: dominoes.Outcome, names: list[str]) -> None:
    move = outcome.move
    key = f"place_{move.side or 'first'}" if move.kind == "place" else move.kind
    told = terminal.text(f"dominoes.did_{key}", tiles=" ".join(lying(*tile) for tile in move.tiles))
    terminal.show(Text.assemble(name_of(outcome.seat, names), " ", told))


def spoken(terminal: Terminal, move: dominoes.Move) -> str:
    """A move as the person would type it."""
    if move.kind == "place":
        side = {
            "L": " " + terminal.text("dominoes.left"),
            "R": " " + terminal.text("dominoes.right"),
        }
        return f"{move.tiles[0]}{side.get(move.side or '', '')}"
    return terminal.text(f"dominoes.say_{move.kind}")


def show_winners(
    terminal: Terminal, key: str, winners: Sequence[int], names: list[str], points: int
) -> None:
    together = terminal.text("and").join(names[seat] for seat in winners)
    number = ("nobody", "one", "several")[min(len(winners), 2)]
    terminal.say(f"dominoes.{key}_{number}", "bold green", names=together, points=points)


def show_ending(terminal: Terminal, game: dominoes.Game, names: list[str]) -> None:
    terminal.show()
    show_line(terminal, game.view(0))
    terminal.say(f"dominoes.{game.ending}", "bold", name=names[game.movers[-1]])
    for seat, hand in enumerate(game.hands):
        if hand:
            tiles, pips = " ".join(lying(*tile) for tile in hand), sum(tile.pips for tile in hand)
            left = terminal.text("dominoes.left_with", tiles=tiles, pips=pips)
            terminal.show(Text.assemble("  ", name_of(seat, names), left))
    show_winners(
        terminal, "won", game.winners, names, game.points[game.winners[0]] if game.winners else 0
    )


def show_scores(terminal: Terminal, match: dominoes.Match, names: list[str]) -> None:
    sides = (
        f"{terminal.text('and').join(names[seat] for seat in side)} {match.scores[side[0]]}"
        for side in match.rules.sides
    )
    terminal.say("dominoes.scores", "bold", target=match.rules.target, scores=" · ".join(sides))


def show_review(terminal: Terminal, decisions: list[dominoes.Decision], names: list[str]) -> None:
    slips = [decision for decision in decisions if decision.loss >= 0.01]
    if not slips:
        terminal.say("dominoes.no_slips")
    for slip in slips[:REVIEWED_MOVES]:
        terminal.say(
            "dominoes.slip",
            number=slip.number,
            name=names[slip.seat],
            move=spoken(terminal, slip.move),
            chance=slip.win_chance,
            best=spoken(terminal, slip.best),
            best_chance=slip.best_chance,
        )
