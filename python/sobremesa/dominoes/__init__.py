"""Dominoes (dominó): ten rule sets, bots, a solver, odds, advice and tournaments.

>>> game, bot = dominoes.Game(rules="partners", seed=1), dominoes.Bot("easy")
>>> while not game.is_over:
...     _ = game.play(bot.choose(game.view()))
>>> len(game.winners)
2
"""

from .._native import Bot, Match, Search, Solution, Tile, View, sample_games, solve
from .._native import DominoesGame as Game
from .._native import DominoesMove as Move
from .._native import DominoesOutcome as Outcome
from .._native import DominoesRules as Rules
from ._advice import Advice, Decision, RatedMove, Review, advise, review
from ._arena import ArenaResult, Difference, arena
from ._league import Fault, LeagueResult, Standing, league
from ._odds import Odds, odds
from ._players import Player
from ._records import Records

__all__ = [
    "Advice",
    "ArenaResult",
    "Bot",
    "Decision",
    "Difference",
    "Fault",
    "Game",
    "LeagueResult",
    "Match",
    "Move",
    "Odds",
    "Outcome",
    "Player",
    "RatedMove",
    "Records",
    "Review",
    "Rules",
    "Search",
    "Solution",
    "Standing",
    "Tile",
    "View",
    "advise",
    "arena",
    "league",
    "odds",
    "review",
    "sample_games",
    "solve",
]
