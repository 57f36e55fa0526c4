"""One seat of any of the games as a Gymnasium environment."""

import copy
from collections.abc import Sequence
from typing import Any, Literal, Self

import gymnasium
import numpy as np

from .._errors import IllegalMoveError
from .._native import checked_int
from ._encoder import Array
from ._pettingzoo import Observation, TableEnv
from ._rivals import Rival, Rivals

_MOST_DEALS = 1000


class OneSeatEnv(gymnasium.Env[Observation, int]):
    """What `rl.single_env` returns."""

    # For the first release's pickles.
    _draws_seat = False

    def __init__(
        self,
        table: TableEnv,
        opponent: Rival | Sequence[Rival],
        seat: int | Literal["random"],
        strict: bool,
    ) -> None:
        self._table, self._strict = table, strict
        self._draws_seat = isinstance(seat, str) and seat == "random"
        last = table.game.players - 1
        self._sit(0 if self._draws_seat else checked_int("seat", seat, 0, last))
        self._rivals = Rivals(table.game, opponent)
        self.metadata, self.render_mode = table.metadata, table.render_mode
        self.observation_space = table.observation_space(self._agent)
        self.action_space = table.action_space(self._agent)
        self.reset()

    @property
    def seat(self) -> int:
        """The agent's seat in this episode."""
        return self._seat

    def _sit(self, seat: int) -> None:
        self._seat, self._agent = seat, self._table.possible_agents[seat]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_DEALS):
            game_seed, bot_seed = map(int, self.np_random.integers(2**63, size=2))
            if self._draws_seat:
                self._sit(int(self.np_random.integers(self._table.game.players)))
            self._table.reset(game_seed)
            self._rivals.reseed(self._table.game, bot_seed)
            self._let_others_move()
            if not self._has_ended():
                info = {"seat": self._seat} if self._draws_seat else {}
                return self._table.observe(self._agent), info
        raise ValueError("under these options the game ends before this seat moves")

    def _has_ended(self) -> bool:
        return self._table.terminations[self._agent] or self._table.truncations[self._agent]

    def _let_others_move(self) -> None:
        while not self._has_ended() and self._table.game.player != self._seat:
            self._table._play(self._rivals.choose(self._table.game, self._seat))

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
                table.rewards[agent] = table._reward_for_stalling()
        self._let_others_move()
        if self.render_mode == "human":
            self.render()
        return (
            self._observe(),
            table.rewards[agent],
            table.terminations[agent],
            table.truncations[agent],
            info,
        )

    def _observe(self) -> Observation:
        seen = self._table.observe(self._agent)
        if self._has_ended():
            # A vector environment asks for one more action, and a softmax over none gives NaN.
            seen["action_mask"] = np.ones_like(seen["action_mask"])
        return seen

    def action_masks(self) -> Array:
        """The legal actions, under the name that maskable agents look for."""
        return self._observe()["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._table._rendered(self._seat)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "_rivals" not in state:
            self._rivals = Rivals.resumed(state["_opponent"], state["_computer"])
