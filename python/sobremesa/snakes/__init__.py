"""Snakes and ladders (serpientes y escaleras): the game, and exact answers about any board.

>>> game = snakes.Game(seed=1)
>>> while not game.is_over:
...     _ = game.play("roll")
>>> game.positions[game.winners[0]]
100
>>> round(snakes.analyze("milton-bradley", "plain").expected_turns, 4)
39.2251
"""

from .._native import Board
from .._native import SnakesGame as Game
from .._native import SnakesMove as Move
from .._native import SnakesOutcome as Outcome
from .._native import SnakesRules as Rules
from ._analysis import Analysis, State, analyze
from ._simulation import Simulation, simulate

__all__ = [
    "Analysis",
    "Board",
    "Game",
    "Move",
    "Outcome",
    "Rules",
    "Simulation",
    "State",
    "analyze",
    "simulate",
]
