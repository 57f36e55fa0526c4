"""The widget: it passes actions to the core's table, and screens to the page."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .._kinds import AnyGame
from .._language import Words
from .._native import TABLE_SCRIPT, TABLE_STYLE, Match, Table, checked_seed
from .._opponents import Opponent, checked_opponent
from ..dominoes import Puzzle

# The page gets one module, so the table's script stands in for the line that imports it.
_ADAPTER = Path(__file__).with_name("widget.js").read_text(encoding="utf-8")
_MODULE = TABLE_SCRIPT + re.sub(r"(?m)^import .*", "", _ADAPTER)


class GameWidget(anywidget.AnyWidget):
    """What `sobremesa.widget` returns."""

    _esm = _MODULE
    _css = TABLE_STYLE
    _screen = traitlets.Dict().tag(sync=True)
    _no_answer = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        game: AnyGame | Match | Puzzle,
        seats: Iterable[int],
        opponent: Opponent,
        names: Iterable[str] | None,
        lang: str | None,
        seed: int | None,
    ) -> None:
        puzzle = game if isinstance(game, Puzzle) else None
        if isinstance(game, Puzzle):
            seats, game = [game.view.seat], game.game
        if not isinstance(game, AnyGame | Match):
            raise TypeError(f"game must be a Game or a Match, not {type(game).__name__}")
        seed = checked_seed(seed)
        computer = checked_opponent(game.game if isinstance(game, Match) else game, opponent, seed)
        self._game, self._table = game, Table(game, seats, computer, names, lang, seed)
        if puzzle is not None:
            self._table.pose(puzzle._solution, puzzle.difficulty)
        super().__init__(_no_answer=Words(lang)("no_answer"))
        self.on_msg(self._receive)
        self.refresh()

    @property
    def game(self) -> AnyGame | Match:
        """The game or the match that the clicks move."""
        return self._game

    def refresh(self) -> None:
        """Let the computer move if it is its turn, and show the game as it now stands."""
        self._table.refresh()
        self._screen = json.loads(self._table.screen())

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        self.send("alive")
        match message:
            case {"action": str(action), "serial": int(serial)} if 0 <= serial < 2**63:
                self._table.act(action, serial)
                self._screen = json.loads(self._table.screen())
