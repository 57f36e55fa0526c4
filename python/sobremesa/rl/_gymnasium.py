"""One seat of any of the games as a Gymnasium environment."""

import copy
from typing import Any, Self

import gymnasium

from .._errors import IllegalMoveError
from .._native import checked_int, reward
from .._opponents import Opponent, computer
from ..dominoes import Bot
from ..dominoes import Game as DominoesGame
from ..snakes import Game as SnakesGame
from ..sticks import Hats
from ._codecs import Array
from ._pettingzoo import Observation, TableEnv

_MOST_DEALS = 1000


class OneSeatEnv(gymnasium.Env[Observation, int]):
    """What `rl.single_env` returns."""

    def __init__(self, table: TableEnv, opponent: Opponent, seat: int, strict: bool) -> None:
        self._table, self._opponent, self._strict = table, opponent, strict
        self._seat = checked_int("seat", seat, 0, table.game.players - 1)
        self._agent = table.possible_agents[self._seat]
        self._computer = computer(table.game, opponent, None)
        self.metadata, self.render_mode = table.metadata, table.render_mode
        self.observation_space = table.observation_space(self._agent)
        self.action_space = table.action_space(self._agent)
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_DEALS):
            game_seed, bot_seed = map(int, self.np_random.integers(2**63, size=2))
            self._table.reset(game_seed)
            self._seat_opponent(bot_seed)
            self._let_others_move()
            if not self._has_ended():
                return self._table.observe(self._agent), {}
        raise ValueError("under these options the game ends before this seat moves")

    def _seat_opponent(self, seed: int) -> None:
        game, opponent = self._table.game, self._opponent
        if isinstance(opponent, Bot) and isinstance(game, DominoesGame):
            opponent = Bot(opponent.level, seed, opponent.budget)
        if isinstance(opponent, Hats):
            opponent = opponent.copy()
            opponent._reseed(seed)
        # In snakes the opponent has no chance in it, and takes a while to work out.
        if not isinstance(game, SnakesGame):
            self._computer = computer(game, opponent, seed)

    def _has_ended(self) -> bool:
        return self._table.terminations[self._agent] or self._table.truncations[self._agent]

    def _let_others_move(self) -> None:
        while not self._has_ended() and self._table.game.player != self._seat:
            self._table._play(self._computer(self._table.game))

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended():
            raise ValueError("the game is over: call reset()")
        table, agent, info = self._table, self._agent, {}
        try:
            table._play(table._move_of(action))
        except IllegalMoveError as error:
            if self._strict:
                raise
            info["illegal"] = str(error)
            table._count_move()
            if self._has_ended():
                # Otherwise stalling would pay better than losing.
                table.rewards[agent] = reward(False, 1, table._codec.sides)
        self._let_others_move()
        if self.render_mode == "human":
            self.render()
        return (
            table.observe(agent),
            table.rewards[agent],
            table.terminations[agent],
            table.truncations[agent],
            info,
        )

    def action_masks(self) -> Array:
        """The legal actions, under the name that maskable agents look for."""
        return self._table.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._table._text(self._seat)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
