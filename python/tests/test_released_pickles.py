"""Pickles that the first release wrote still open, and the things in them still work.

That release ran this file as a script to write data/version-1/pickles, which never changes.
"""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import sobremesa
from sobremesa import dominoes, rl, snakes, sticks

FOLDER = Path(__file__).parent / "data" / "version-1" / "pickles"


def played(game, moves):
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    game.metadata["names"] = ("Ana", "李")
    game.metadata[7] = {b"not", "JSON"}
    return game


def second_hand():
    match = dominoes.Match("cuban", 3)
    while not match.game.is_over:
        played(match.game, 1)
    played(match.next_hand(), 5)
    return match


def hats():
    learner = sticks.Hats(12, seed=1)
    learner.train(50)
    return learner


def view():
    return played(dominoes.Game("draw", 3), 6).view()


def started(environment):
    environment.reset(seed=1)
    return environment


def attributes(*names):
    return lambda thing: [getattr(thing, name) for name in names]


def played_on(game):
    game.play(game.legal_moves()[0])
    return [game.history, game.to_bytes().hex(), sorted(map(str, game.metadata)), game.metadata[7]]


def stepped(table):
    table.step(table.last()[0]["action_mask"].argmax())
    return table.last()[:4]


def stepped_alone(single):
    return single.step(single.action_masks().argmax())


def stepped_together(batch):
    return batch.step(batch.bot_actions("random"))


def explained(error):
    return [type(error).__name__, str(error), vars(error)]


SAMPLES = {
    "sticks": (lambda: played(sticks.Game(31, 4), 3), played_on),
    "snakes": (lambda: played(snakes.Game("milton-bradley", players=3, seed=1), 9), played_on),
    "dominoes": (lambda: played(dominoes.Game("duel", 1), 9), played_on),
    "match": (second_hand, lambda it: [it.to_bytes().hex(), [game.history for game in it.games]]),
    "hats": (hats, lambda it: [it.games, it.hat(9), it.choose(sticks.Game(12))]),
    "board": (lambda: snakes.Board({3: 12, 19: 4}, 30, 0), attributes("jumps", "size", "start")),
    "snakes-rules": (
        lambda: snakes.Rules("plain", die=8, overshoot="win"),
        attributes("die", "overshoot", "six_repeats", "three_sixes"),
    ),
    "dominoes-rules": (
        lambda: dominoes.Rules("draw", players=3, target=None),
        lambda it: it == dominoes.Rules("draw", players=3, target=None),
    ),
    "notation": (
        lambda: [dominoes.Tile("3-5"), dominoes.Move("3-5 L"), snakes.Move("roll 4")],
        lambda all_three: [(type(it).__module__, repr(it)) for it in all_three],
    ),
    "view": (view, attributes("seat", "hand", "history", "counts", "stock_size")),
    "bot": (
        lambda: dominoes.Bot("random", 5),
        lambda bot: [bot.choose(dominoes.Game("cuban", seed).view()) for seed in range(5)],
    ),
    "expert": (lambda: dominoes.Bot("expert", 5, 999), attributes("level", "budget")),
    "solution": (
        lambda: dominoes.solve(dominoes.Game("partners", 1)),
        attributes("value", "bounds", "best", "nodes", "seat", "goal"),
    ),
    "odds": (lambda: dominoes.odds(view()), lambda it: [list(it.items()), it.seat, it.exact]),
    "advice": (
        lambda: dominoes.advise(dominoes.Game("cuban", 1).view(), budget=999, seed=1),
        lambda advice: [(*it, it.move, it.win_chance) for it in advice],
    ),
    "review": (
        lambda: dominoes.review(played(dominoes.Game("cuban", 1), 4), budget=999, seed=1),
        lambda review: [(*it, it.loss) for it in review],
    ),
    "arena": (
        lambda: dominoes.arena(["easy", "random"] * 2, "partners", 40, 1),
        attributes("names", "games", "seed", "win_share", "interval", "mean_points"),
    ),
    "analysis": (
        lambda: snakes.analyze("classic", "classic", 3, "best"),
        lambda it: [it.players, it.passing, round(it.expected_turns, 6)],
    ),
    "state": (lambda: snakes.State(9, 2), list),
    "simulation": (
        lambda: snakes.simulate(games=50, seed=1),
        attributes("games", "seed", "mean_turns", "histogram"),
    ),
    "error": (
        lambda: sobremesa.IllegalMoveError("no", "not_in_hand", dominoes.Tile("1-2")),
        explained,
    ),
    "arena-error": (lambda: sobremesa.ArenaError("no", 2, 7), explained),
    "batch": (lambda: rl.BatchedDominoes(2, "block", 1), stepped_together),
    "step": (lambda: rl.BatchedDominoes(1, "block", 1).reset(), list),
    **{
        f"env-{name}": (lambda name=name: started(rl.env(name)), stepped)
        for name in ("sticks", "snakes", "dominoes")
    },
    **{
        f"single-env-{name}": (lambda name=name: started(rl.single_env(name)), stepped_alone)
        for name in ("sticks", "snakes", "dominoes")
    },
}


def as_data(value):
    if isinstance(value, set):
        return sorted(map(repr, value))
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


def facts(name):
    """What the thing in a pickle says and does."""
    thing = pickle.loads((FOLDER / f"{name}.pickle").read_bytes())
    assert str(thing)
    assert repr(thing)
    return json.dumps(SAMPLES[name][1](thing), default=as_data)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_released_pickle_opens_and_works(name):
    recorded = dict(line.split(" ", 1) for line in (FOLDER / "facts.txt").read_text().splitlines())
    assert facts(name) == recorded[name]


if __name__ == "__main__":
    FOLDER.mkdir()
    for name, (make, _) in SAMPLES.items():
        (FOLDER / f"{name}.pickle").write_bytes(pickle.dumps(make(), protocol=4))
    (FOLDER / "facts.txt").write_text("".join(f"{name} {facts(name)}\n" for name in SAMPLES))
