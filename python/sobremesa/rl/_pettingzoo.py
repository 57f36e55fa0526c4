"""Any of the games as a PettingZoo AEC environment."""

import copy
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .._kinds import AnyGame
from .._native import checked_int, checked_seed, reward
from ..dominoes import Game as DominoesGame
from ._codecs import CODECS, Array

Observation = dict[str, Array]


class TableEnv(AECEnv[str, Observation, int | None]):
    """What `rl.env` returns. The agents are `player_0`, `player_1`, and so on, by seat."""

    game: AnyGame
    """The game being played, hidden tiles and all."""

    def __init__(
        self, name: str, render_mode: str | None, max_moves: int, options: dict[str, Any]
    ) -> None:
        if name not in CODECS:
            raise ValueError(f"name must be one of {', '.join(CODECS)}, not {name!r}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self._codec = codec = CODECS[name](**options)
        self._max_moves = checked_int("max_moves", max_moves, 1, 1_000_000)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"sobremesa_{name}_v{codec.version}",
            "render_modes": ["ansi", "human"],
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(codec.new_game(0).players)]
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(codec.actions) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, codec.highest, dtype=codec.highest.dtype.type),
                action_mask=spaces.Box(0, 1, (codec.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the game is `Game(seed=seed)`, and later resets follow from it."""
        if seed is None:
            seed = int(self._seeds.integers(2**63))
        else:
            self._seeds = np.random.default_rng(seed := checked_seed(seed))
        self.game, self._moves = self._codec.new_game(seed), 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.player or 0]

    def observe(self, agent: str) -> Observation:
        observation, mask = self._codec.observe(self.game, self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("the game is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._play(self._move_of(action))
            if self.render_mode == "human":
                self.render()

    def _move_of(self, action: int | None) -> Any:
        return self._codec.move(
            self.game, checked_int("action", action, 0, self._codec.actions - 1)
        )

    def _play(self, move: Any) -> None:
        self.game.play(move)
        if (seat := self.game.player) is not None:
            self.agent_selection = self.agents[seat]
            self._count_move()
            return
        winners, sides = self.game.winners, self._codec.sides
        winning_sides = len(winners) * sides // len(self.agents)
        self.rewards = {
            agent: reward(seat in winners, winning_sides, sides)
            for seat, agent in enumerate(self.agents)
        }
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _count_move(self) -> None:
        self._moves += 1
        if self._moves >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)

    def render(self) -> str | None:
        """The table as text, as the agent to move sees it. In `human` mode it is printed."""
        return self._text(self.possible_agents.index(self.agent_selection))

    def _text(self, seat: int) -> str | None:
        shown = self.game.view(seat) if isinstance(self.game, DominoesGame) else self.game
        if self.render_mode == "human":
            print(shown, end="\n\n")
        return str(shown) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
