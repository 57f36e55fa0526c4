"""Thousands of hands of dominoes, stepped in one call."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._native import checked_int, checked_seed
from ..dominoes import Bot, Rules, View
from ._encoder import DTYPES, Array, checked_version

_MOST_HANDS = 1_000_000


class Step(NamedTuple):
    """A batch after a step. Each array has a row for each hand, and is the caller's to keep."""

    observations: Array
    """What the seat to move knows; where a hand has ended, in the new hand."""
    action_masks: NDArray[np.int8]
    seats: NDArray[np.int8]
    """The seat to move."""
    rewards: NDArray[np.float32]
    """By seat; 0 except where a hand has just ended."""
    dones: NDArray[np.bool_]
    """Whether the hand ended, and another was dealt."""


class BatchedDominoes:
    """Many hands, stepped together. One that ends is dealt again at once.

    >>> batch = rl.BatchedDominoes(1000, rules="partners", seed=1)
    >>> step = batch.reset()
    >>> step = batch.step(step.action_masks.argmax(axis=1))
    >>> step.observations.shape, step.action_masks.shape, step.rewards.shape
    ((1000, 188), (1000, 59), (1000, 4))
    """

    # For the first release's pickles.
    _version = 1

    def __init__(
        self, size: int, rules: Rules | str = "duel", seed: int | None = None, *, version: int = 1
    ) -> None:
        self._version = checked_version(version)
        self._size = checked_int("size", size, 1, _MOST_HANDS)
        self._rules = Rules(rules)
        self._seed = checked_seed(seed)
        self._hands = _native.Batch(self._rules, self._size, self._seed)

    @property
    def size(self) -> int:
        """The number of hands."""
        return self._size

    @property
    def rules(self) -> Rules:
        """The rules."""
        return self._rules

    def reset(self, seed: int | None = None) -> Step:
        """Start over from `seed`; by default, from the last one given."""
        self._seed = self._seed if seed is None else checked_seed(seed)
        self._hands = _native.Batch(self._rules, self._size, self._seed)
        return self._after(bytearray(4 * self._size * self._rules.players), bytearray(self._size))

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in each hand. If any action is wrong, no hand changes."""
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {chosen.dtype}")
        if chosen.shape != (self._size,):
            raise ValueError(f"actions must have shape ({self._size},), not {chosen.shape}")
        return self._after(*self._hands.step(chosen.astype(np.int64, copy=False).tobytes()))

    def bot_actions(self, bot: Bot | str = "easy") -> NDArray[np.int64]:
        """The action that a bot would take in each hand, drawing on the batch's seed."""
        actions = self._hands.bot_actions(bot if isinstance(bot, Bot) else Bot(bot, seed=0))
        return np.frombuffer(actions, np.uint8).astype(np.int64)

    def view(self, index: int) -> View:
        """The view of the seat to move in one hand."""
        return self._hands.view(checked_int("index", index, 0, self._size - 1))

    def _after(self, rewards: bytearray, dones: bytearray) -> Step:
        observations, masks, seats = self._hands.observe(self._version)
        return Step(
            np.frombuffer(observations, DTYPES[self._version]).reshape(self._size, -1),
            np.frombuffer(masks, np.int8).reshape(self._size, -1),
            np.frombuffer(seats, np.int8),
            np.frombuffer(rewards, np.float32).reshape(self._size, -1),
            np.frombuffer(dones, np.bool_),
        )

    def __copy__(self) -> "BatchedDominoes":
        from copy import deepcopy

        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<rl.BatchedDominoes: {self._size} hands, {self._rules!r}>"
