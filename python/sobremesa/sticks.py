"""Sticks (palitos): players take turns at a pile, and whoever takes the last stick loses.

>>> game = sticks.Game(10)
>>> while not game.is_over:
...     _ = game.play(sticks.best_move(game))
>>> game.history, game.winners
([1, 1, 3, 1, 3, 1], (0,))
"""

from ._language import Words as _Words
from ._native import Hats, best_move, is_winning
from ._native import SticksGame as Game
from ._native import SticksOutcome as Outcome
from ._tables import Grid as _Table

__all__ = ["Game", "Hats", "Outcome", "best_move", "is_winning", "losing_piles", "winning_piles"]

_MOST_LISTED = 1_000_000


def _piles(up_to: int, max_take: int, last_wins: bool, winning: bool) -> list[int]:
    if Game(up_to, max_take, last_wins=last_wins).pile > _MOST_LISTED:
        raise ValueError(f"up_to can be at most {_MOST_LISTED}; ask is_winning about larger piles")
    piles = range(1, up_to + 1)
    return [pile for pile in piles if is_winning(pile, max_take, last_wins=last_wins) == winning]


def winning_piles(up_to: int, max_take: int = 3, *, last_wins: bool = False) -> list[int]:
    """The piles from which the player to move wins with best play.

    >>> sticks.winning_piles(10)
    [2, 3, 4, 6, 7, 8, 10]
    """
    return _piles(up_to, max_take, last_wins, winning=True)


def losing_piles(up_to: int, max_take: int = 3, *, last_wins: bool = False) -> list[int]:
    """The piles from which the player to move loses against best play.

    >>> sticks.losing_piles(20, max_take=4)
    [1, 6, 11, 16]
    >>> sticks.losing_piles(20, max_take=4, last_wins=True)
    [5, 10, 15, 20]
    """
    return _piles(up_to, max_take, last_wins, winning=False)


def _hats_table(hats: Hats, lang: str | None = None) -> _Table:
    say = _Words(lang)
    takes = list(hats.hat(hats.pile))
    piles = range(1, hats.pile + 1)
    rows = ([pile, *(hats.hat(pile).get(take, "") for take in takes)] for pile in piles)
    header = [say("pile_label"), *(say("take_label", count=take) for take in takes)]
    title = say("balls_in_each_hat_after", games=say("games", count=hats.games))
    return _Table(title, header, rows)
