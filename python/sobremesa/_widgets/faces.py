"""How each game looks and speaks in the widget. Moves come from the game's own legal list."""

from typing import Any, NamedTuple, Protocol

from .. import dominoes, snakes, sticks
from .._svg import dominoes as dominoes_picture
from .._svg import snakes as snakes_picture
from .._svg import sticks as sticks_picture
from .._svg.canvas import Labels

PICK = "pick "
_MOST_BUTTONS = 10


class Button(NamedTuple):
    label: str
    action: str
    is_enabled: bool


class Face(Protocol):
    def picture(self, game: Any, seat: int, is_playable: bool, picked: str | None) -> str: ...
    def buttons(self, game: Any) -> list[Button]: ...
    def tell(self, outcome: Any) -> str: ...
    def hint(self, game: Any, seed: int) -> str: ...


class SticksFace(NamedTuple):
    labels: Labels

    def picture(self, game: sticks.Game, seat: int, is_playable: bool, picked: str | None) -> str:
        return sticks_picture.picture(game, self.labels, is_playable=is_playable)

    def buttons(self, game: sticks.Game) -> list[Button]:
        takes = range(1, min(game.max_take, _MOST_BUTTONS) + 1)
        return [
            Button(self.labels.words("take", take), str(take), take <= game.remaining)
            for take in takes
        ]

    def tell(self, outcome: sticks.Outcome) -> str:
        return self.labels.words("take", outcome.move)

    def hint(self, game: sticks.Game, seed: int) -> str:
        return self.labels.words("take", sticks.best_move(game))


class SnakesFace(NamedTuple):
    labels: Labels

    def picture(self, game: snakes.Game, seat: int, is_playable: bool, picked: str | None) -> str:
        return snakes_picture.picture(game.board, game, self.labels, is_playable=is_playable)

    def buttons(self, game: snakes.Game) -> list[Button]:
        return [
            Button(self.labels.words(kind), kind, kind in game.legal_moves())
            for kind in ("roll", "pass")
        ]

    def tell(self, outcome: snakes.Outcome) -> str:
        words, move = self.labels.words, outcome.move
        if move.number is None:
            return words(move.kind)
        told = [f"{words(move.kind)} {move.number}"]
        if outcome.event in ("overshot", "third_six"):
            told.append(words(outcome.event))
        told.append(words("on_square", outcome.landed))
        return ", ".join(told + ([words(outcome.jump, outcome.square)] if outcome.jump else []))

    def hint(self, game: snakes.Game, seed: int) -> str:
        analysis, words = snakes.analyze(game.board, game.rules, passing="best"), self.labels.words
        chance = analysis.win_probability_from(game)[game.player or 0]
        return f"{words(analysis.choose(game).kind)}. {words('win_chance', f'{chance:.0%}')}"


class DominoesFace(NamedTuple):
    labels: Labels

    def picture(self, game: dominoes.Game, seat: int, is_playable: bool, picked: str | None) -> str:
        placings = [move for move in game.legal_moves() if is_playable and move.kind == "place"]
        tiles: dict[dominoes.Tile, str] = {}
        for move in placings:
            tiles[move.tiles[0]] = f"{PICK}{move.tiles[0]}" if move.tiles[0] in tiles else str(move)
        ends: dict[str, str] = {
            move.side or "": str(move) for move in placings if move.tiles[0] == picked
        }
        shown = game if game.is_over else game.view(seat)
        return dominoes_picture.picture(shown, self.labels, tiles=tiles, ends=ends)

    def buttons(self, game: dominoes.Game) -> list[Button]:
        legal: dict[str, str] = {move.kind: str(move) for move in game.legal_moves()}
        kinds = [*["two_doubles"] * game.rules.two_doubles, *["draw"] * game.rules.draw, "pass"]
        return [
            Button(self.labels.words(kind), legal.get(kind, kind), kind in legal) for kind in kinds
        ]

    def tell(self, outcome: dominoes.Outcome) -> str:
        return self._spoken(outcome.move)

    def hint(self, game: dominoes.Game, seed: int) -> str:
        advice = dominoes.advise(game.view(), seed=seed, progress=False)
        return self.labels.words(
            "win_chance",
            " · ".join(f"{self._spoken(move)} {chance:.0%}" for move, chance in advice),
        )

    def _spoken(self, move: dominoes.Move) -> str:
        if move.kind == "place":
            return f"{move.tiles[0]} {self.labels.words(move.side)}" if move.side else str(move)
        return " ".join([self.labels.words(move.kind), *map(str, move.tiles)])
