"""95% intervals from an array with an item for each deal."""

import math

import numpy as np
from numpy.typing import NDArray

STANDARD_ERRORS = 1.96


def of_mean(values: NDArray[np.float64]) -> tuple[float, float]:
    if len(values) < 2:
        return -math.inf, math.inf
    margin = STANDARD_ERRORS * math.sqrt(values.var(ddof=1) / len(values))
    return float(values.mean() - margin), float(values.mean() + margin)


def of_bounded_mean(values: NDArray[np.float64], least: float, most: float) -> tuple[float, float]:
    """As in the arena, a deal added at each bound keeps a short run from seeming certain."""
    low, high = of_mean(np.append(values, [least, most]))
    return max(low, least), min(high, most)
