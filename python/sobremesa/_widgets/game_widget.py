"""The widget. Python draws every picture, so the page has no rules and no hidden tile."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .. import dominoes, snakes, sticks
from .._kinds import AnyGame
from .._native import checked_int, checked_seed
from .._opponents import Opponent, computer
from .._svg.canvas import Labels, seat_names
from .._words import Words
from .faces import PICK, Button, DominoesFace, Face, SnakesFace, SticksFace

_FACES: dict[type, Any] = {
    sticks.Game: SticksFace,
    snakes.Game: SnakesFace,
    dominoes.Game: DominoesFace,
}
# The most moves shown one by one, and retold, after a click.
_MOST_FRAMES = 12


class GameWidget(anywidget.AnyWidget):
    """What `sobremesa.widget` returns."""

    _esm = Path(__file__).with_name("widget.js")
    _css = Path(__file__).with_name("widget.css")
    _screen = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: AnyGame,
        seats: Iterable[int],
        opponent: Opponent,
        names: Iterable[str] | None,
        lang: str,
        seed: int | None,
    ) -> None:
        if type(game) not in _FACES:
            raise TypeError(
                f"game must be a Game, such as a match's .game, not {type(game).__name__}"
            )
        people = [checked_int("a seat", seat, 0, game.players - 1) for seat in islice(seats, 100)]
        if not people:
            raise ValueError("seats must have at least one seat for a person")
        words, seed = Words(lang), checked_seed(seed)
        labels = Labels(
            words,
            seat_names(game, names, words, lambda seat: "player" if seat in people else "computer"),
        )
        self._computer = computer(game, opponent, seed)
        self._game, self._people, self._labels, self._seed = game, people, labels, seed
        self._face: Face = _FACES[type(game)](labels)
        self._viewer = people[0]
        self._frames: list[str] = []
        self._news: list[str] = []
        super().__init__()
        self.on_msg(self._receive)
        self.refresh()

    @property
    def game(self) -> AnyGame:
        """The game that the clicks move."""
        return self._game

    def refresh(self) -> None:
        """Let the computer move if it is its turn, and show the game as it now stands."""
        self._news = []
        self._answer()
        self._show()

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if not isinstance(message, dict) or message.get("serial") != self._screen["serial"]:
            # A second click that was on its way while the first was answered.
            return
        if self._game.to_bytes() != self._shown:
            self._news = []
            self._answer()
            self._show(note=self._labels.words("changed"))
            return
        try:
            self._act(str(message.get("action")))
        except ValueError as error:
            self._show(note=str(error))

    def _act(self, action: str) -> None:
        if action.startswith("look "):
            self._show(step=int(action.removeprefix("look ")))
        elif action.startswith(PICK):
            picked = action.removeprefix(PICK)
            self._show(note=self._labels.words("which_end", picked), picked=picked)
        elif action == "hint":
            self._show(note=self._face.hint(self._game, self._seed))
        elif action == "undo":
            for _ in range(self._moves_to_undo()):
                self._game.undo()
            self.refresh()
        else:
            self._news = []
            self._play(action)
            self._answer()
            self._show()

    def _play(self, move: Any) -> None:
        outcome = self._game.play(move)
        self._news = [
            *self._news,
            f"{self._labels.names[outcome.seat]}: {self._face.tell(outcome)}",
        ][-_MOST_FRAMES:]

    def _answer(self) -> None:
        while self._game.player not in (None, *self._people):
            if len(self._frames) < _MOST_FRAMES:
                self._frames.append(self._face.picture(self._game, self._viewer, False, None))
            self._play(self._computer(self._game))

    def _moves_to_undo(self) -> int:
        """The moves since a person last had the turn, or 0 if none has had it."""
        game = self._game.copy()
        for moves in range(1, len(game.history) + 1):
            game.undo()
            if game.player in self._people:
                return moves
        return 0

    def _show(self, *, note: str = "", step: int | None = None, picked: str | None = None) -> None:
        game, words = self._game.copy(), self._labels.words
        self._viewer = self._viewer if game.player is None else game.player
        steps = len(game.history)
        step = steps if step is None else min(max(step, 0), steps)
        for _ in range(steps - step):
            game.undo()
        is_playable = step == steps and not game.is_over
        # Which moves a past position had would tell of the hand that was to move.
        buttons = [
            button._replace(is_enabled=button.is_enabled and is_playable)
            for button in self._face.buttons(self._game)
        ]
        buttons += [
            Button(words("hint"), "hint", is_playable),
            Button(words("undo"), "undo", step == steps and self._moves_to_undo() > 0),
        ]
        self._shown = self._game.to_bytes()
        frames, self._frames = self._frames, []
        self._screen = {
            "serial": self._screen.get("serial", 0) + 1,
            "frames": [*frames, self._face.picture(game, self._viewer, is_playable, picked)],
            "buttons": [button._asdict() for button in buttons],
            "status": self._labels.standing(game.player, game.winners),
            "news": list(self._news) if step == steps else [],
            "note": note,
            "history": {"label": words("history"), "step": step, "steps": steps},
        }
