"""Environments for training agents. docs/research.md has the layouts and the rewards.

`env` and `single_env` need the `rl` extra; the rest needs only NumPy.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._errors import missing_extra as _missing_extra
from ._batch import BatchedDominoes, Step, action_mask, layout, move_of, observe

if TYPE_CHECKING:
    from .._opponents import Opponent
    from ._gymnasium import OneSeatEnv
    from ._pettingzoo import TableEnv

__all__ = [
    "BatchedDominoes",
    "Step",
    "action_mask",
    "env",
    "layout",
    "move_of",
    "observe",
    "single_env",
]


def env(
    name: str, *, render_mode: str | None = None, max_moves: int = 10_000, **options: Any
) -> TableEnv:
    """A PettingZoo AEC environment for `sticks`, `snakes` or `dominoes`.

    `options` are those of the game's `Game`, and any rule fields; the seed goes to `reset`. A game
    is truncated after `max_moves`. An illegal action raises and changes nothing.

    >>> table = rl.env("dominoes", rules="partners")
    >>> table.reset(seed=1)
    >>> int(table.last()[0]["action_mask"].sum())
    1
    """
    try:
        from ._pettingzoo import TableEnv
    except ModuleNotFoundError as error:
        raise _missing_extra("rl", error) from None
    return TableEnv(name, render_mode, max_moves, options)


def single_env(
    name: str,
    *,
    opponent: Opponent = None,
    seat: int = 0,
    strict: bool = False,
    render_mode: str | None = None,
    max_moves: int = 10_000,
    **options: Any,
) -> OneSeatEnv:
    """A Gymnasium environment for one `seat`, with the computer in the others.

    `opponent` is a level or a `Bot` (by default `easy`) in dominoes, `best` or `never` (when it
    passes) in snakes, and `perfect`, `random` or a `Hats` in sticks.

    Gymnasium's tools try actions without looking at the mask. So an illegal action changes nothing
    and is reported in `info["illegal"]`; with `strict` it raises instead. It counts towards
    `max_moves`, and an episode that is truncated on one gets the reward of a loss.
    """
    table = env(name, render_mode=render_mode, max_moves=max_moves, **options)
    from ._gymnasium import OneSeatEnv

    return OneSeatEnv(
        table, "easy" if opponent is None and name == "dominoes" else opponent, seat, strict
    )
