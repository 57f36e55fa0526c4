"""The kinds of thing that the package's functions take."""

from typing import TypeAlias

from ._native import DominoesGame, Hats, Match, ScorePad, SnakesGame, SticksGame

AnyGame: TypeAlias = SticksGame | SnakesGame | DominoesGame
Saved: TypeAlias = AnyGame | Match | Hats | ScorePad
