"""Ratings on the Elo scale, by the Bradley–Terry model."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._intervals import STANDARD_ERRORS

Array: TypeAlias = NDArray[np.float64]

AVERAGE = 1500
# A lead of 400 points means odds of ten to one.
_POINTS_PER_LOGIT = 400 / math.log(10)
_MOST_STEPS = 200
_CLOSE_ENOUGH = 1e-10


class Ratings(NamedTuple):
    values: Array
    margins: Array
    """Half the width of each 95% interval."""
    net_wins: Array
    """By entry and deal: what it won as the first of a pair, less what those did who met it."""


def rate(wins: NDArray[Any], pairs: list[tuple[int, ...]], entries: int, whole: int = 1) -> Ratings:
    """`wins[pair, deal]` is what the first of the pair won of that deal, out of `whole`.

    Each pair is also given one deal won and one lost, so that an unbeaten entry has a rating.
    """
    first, second = np.array(pairs).T
    deals, won = wins.shape[1] + 2, wins.sum(axis=1) / whole + 1

    def by_entry(by_pair: NDArray[Any]) -> Array:
        # An entry at a time, since a large league's wins would not fit in memory as floats.
        def total(entry: int) -> Array:
            won, lost = (by_pair[end == entry].sum(axis=0, dtype=float) for end in (first, second))
            return np.asarray(won - lost)

        return np.array([total(entry) for entry in range(entries)])

    def laplacian(weights: Array) -> Array:
        matrix = np.zeros((entries, entries))
        matrix[first, second] = matrix[second, first] = -weights
        np.fill_diagonal(matrix, -matrix.sum(axis=1))
        return matrix

    logits = np.zeros(entries)
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(logits[second] - logits[first]))
        # Only differences matter, so the pseudo-inverse keeps the mean at 0.
        inverse = np.linalg.pinv(laplacian(deals * expected * (1 - expected)), 1e-12, True)
        step = inverse @ by_entry(won - deals * expected)
        logits += step / max(1, np.abs(step).max())
        if np.abs(step).max() < _CLOSE_ENOUGH:
            break

    # All pairs play the same deals, so the errors are summed within a deal (a sandwich estimate).
    net_wins = by_entry(wins) / whole
    surprises = net_wins - by_entry(expected)[:, None]
    spread = surprises @ surprises.T + laplacian(expected**2 + (1 - expected) ** 2)
    variances = np.diag(inverse @ spread @ inverse) * deals / (deals - 1)
    margins = STANDARD_ERRORS * np.sqrt(variances)
    return Ratings(AVERAGE + _POINTS_PER_LOGIT * logits, _POINTS_PER_LOGIT * margins, net_wins)
