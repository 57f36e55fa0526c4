"""Trains a small network to play dominoes, with NumPy alone, then measures it against `easy`."""

import argparse
import time

import numpy as np
from numpy.typing import NDArray

from sobremesa import dominoes, rl

Array = NDArray[np.float32]

RULES = dominoes.Rules("partners")
HANDS, MOVES_PER_UPDATE, UNITS, RATE = 1024, 64, 64, 0.003
PARTS = rl.layout(RULES)
# For each tile, in the encoder's order, and each number: whether the tile has it.
TILES = sorted(RULES.tiles, key=lambda tile: (tile.high, tile.low))
SUITS = np.array([[number in tile for number in range(7)] for tile in TILES], np.float32)


def features(observations: NDArray[np.int8]) -> Array:
    """The observation, and the tiles of each number that the seat holds and each has played."""
    seen = observations.astype(np.float32)
    seen[:, PARTS["counts"]] /= RULES.hand_size
    by_suit = seen[:, : PARTS["played"].stop].reshape(-1, len(TILES)) @ SUITS
    return np.hstack([seen, by_suit.reshape(len(seen), -1) - 0.5])


def policy(weights: list[Array], seen: Array, masks: NDArray[np.int8]) -> tuple[Array, Array]:
    """The hidden layer, and the chance of each action."""
    hidden = np.maximum(seen @ weights[0], 0)
    logits = np.where(masks, hidden @ weights[1] + seen @ weights[2], -1e9)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def train(updates: int, seed: int) -> list[Array]:
    """REINFORCE with Adam. The learner has seats 0 and 2, and `easy` the others."""
    rng, batch = np.random.default_rng(seed), rl.BatchedDominoes(HANDS, RULES, seed)
    step = batch.reset()
    inputs, actions = features(step.observations).shape[1], step.action_masks.shape[1]
    shapes = {(inputs, UNITS): 0.1, (UNITS, actions): 0.01, (inputs, actions): 0.0}
    weights = [rng.normal(0, scale, shape).astype(np.float32) for shape, scale in shapes.items()]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    for update in range(updates):
        trace = []
        for _ in range(MOVES_PER_UPDATE):
            chosen = batch.bot_actions("easy")
            (own,) = np.nonzero((step.seats % 2 == 0) & (step.action_masks.sum(axis=1) > 1))
            seen = (
                features(step.observations[own]) if len(own) else np.zeros((0, inputs), np.float32)
            )
            hidden, chances = policy(weights, seen, step.action_masks[own])
            sums = chances.cumsum(axis=1)
            chosen[own] = (sums > rng.random((len(own), 1)) * sums[:, -1:]).argmax(axis=1)
            surprise = np.eye(actions, dtype=np.float32)[chosen[own]] - chances
            step = batch.step(chosen)
            trace.append((own, seen, hidden, surprise, step.rewards[:, 0], step.dones))

        # Each move is credited with how its hand ended; with 0 if that is not known yet.
        slopes, results = [np.zeros_like(layer) for layer in weights], np.zeros(HANDS, np.float32)
        for own, seen, hidden, surprise, rewards, dones in reversed(trace):
            results = np.where(dones, rewards, results)
            push = surprise * results[own, None]
            slopes[0] += seen.T @ (push @ weights[1].T * (hidden > 0))
            slopes[1] += hidden.T @ push
            slopes[2] += seen.T @ push
        for layer, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer += RATE * (1 - update / updates) * mean / (np.sqrt(square) + 1e-3)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1100)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    started = time.perf_counter()
    weights = train(options.updates, options.seed)
    moves = options.updates * MOVES_PER_UPDATE * HANDS
    print(f"Trained on {moves:,} moves in {time.perf_counter() - started:.0f} s")

    def trained(view: dominoes.View) -> dominoes.Move:
        _, chances = policy(weights, features(rl.observe(view)[None]), rl.action_mask(view)[None])
        return rl.move_of(view, int(chances.argmax()))

    print(dominoes.arena([trained, "easy"], RULES, options.games, options.seed + 1))


if __name__ == "__main__":
    main()
