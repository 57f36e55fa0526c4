"""Pictures. Each has its own background, so it reads the same on light and dark pages."""

from collections.abc import Iterable
from typing import TypeAlias

from .._files import StrPath, check_name_suits, write_whole
from .._kinds import AnyGame
from .._native import Board, DominoesGame, Match, SnakesGame, SticksGame, Tile, View
from .._words import Words
from . import dominoes, snakes, sticks
from .canvas import Labels, seat_names

Drawable: TypeAlias = AnyGame | Match | Board | View | Tile


def svg(thing: Drawable, *, names: Iterable[str] | None = None, lang: str = "en") -> str:
    """A game, match, board, view or tile as SVG, with a text alternative.

    `names` are those of the seats; by default, `metadata["names"]`. A game of dominoes shows every
    hand, and a view only what its seat knows.

    >>> sobremesa.svg(dominoes.Tile("3-5")).startswith("<svg")
    True
    """
    words = Words(lang)
    if isinstance(thing, Tile):
        return dominoes.one_tile(thing)
    if isinstance(thing, Board):
        return snakes.picture(thing, None, Labels(words, []))
    if not isinstance(thing, SticksGame | SnakesGame | DominoesGame | Match | View):
        raise TypeError(
            f"a game, match, board, view or tile can be drawn, not {type(thing).__name__}"
        )
    labels = Labels(words, seat_names(thing, names, words))
    if isinstance(thing, SticksGame):
        return sticks.picture(thing, labels)
    if isinstance(thing, SnakesGame):
        return snakes.picture(thing.board, thing, labels)
    if isinstance(thing, Match):
        scores = " · ".join(str(thing.scores[side[0]]) for side in thing.rules.sides)
        return dominoes.picture(thing.game, labels, note=words("scores", thing.hand_number, scores))
    return dominoes.picture(thing, labels)


def save_svg(
    thing: Drawable,
    path: StrPath,
    *,
    names: Iterable[str] | None = None,
    lang: str = "en",
    overwrite: bool = True,
) -> None:
    """Write what `svg` draws to a file. A name such as `board.pdf` is refused."""
    check_name_suits(path, "the picture is SVG, so name it .svg and convert that")
    write_whole(path, svg(thing, names=names, lang=lang), overwrite=overwrite)
