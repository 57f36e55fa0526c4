"""Ratings on the Elo scale, by the Bradley–Terry model."""

import math
from typing import NamedTuple, TypeAlias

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


def rate(shares: Array, pairs: list[tuple[int, ...]], entries: int) -> Ratings:
    """`shares[pair, deal]` is the part of that deal which the first of the pair won.

    Each pair is also given one deal won and one lost, so that an unbeaten entry has a rating.
    """
    first, second = np.array(pairs).T
    deals, won = shares.shape[1] + 2, shares.sum(axis=1) + 1

    def by_entry(by_pair: Array) -> Array:
        totals = np.zeros((entries, *by_pair.shape[1:]))
        np.add.at(totals, first, by_pair)
        np.subtract.at(totals, second, by_pair)
        return totals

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
    surprises = by_entry(shares - expected[:, None])
    spread = surprises @ surprises.T + laplacian(expected**2 + (1 - expected) ** 2)
    variances = np.diag(inverse @ spread @ inverse) * deals / (deals - 1)
    margins = STANDARD_ERRORS * np.sqrt(variances)
    return Ratings(AVERAGE + _POINTS_PER_LOGIT * logits, _POINTS_PER_LOGIT * margins)
