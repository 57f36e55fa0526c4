import copy
import pickle
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from sobremesa import IllegalMoveError, dominoes, rl, sticks

TABLES = [
    ("sticks", {}),
    ("snakes", {"players": 3}),
    *(("dominoes", {"rules": name}) for name in dominoes.Rules.PRESETS),
]
# PettingZoo says this of any observation that carries its mask, but spares its own games.
EXPECTED = (
    "Observation is not a NumPy array",
    "Observation space for each agent probably should be",
)


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_pettingzoo_and_gymnasium_accept_it(name, options):
    table, single = (
        rl.env(name, render_mode="ansi", **options),
        rl.single_env(name, render_mode="ansi", **options),
    )
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)
    with warnings.catch_warnings():
        for message in EXPECTED:
            warnings.filterwarnings("ignore", message)
        api_test(table, num_cycles=300)
        seed_test(lambda: rl.env(name, **options))
        render_test(lambda render_mode: rl.env(name, render_mode=render_mode, **options))
    # The render check only warns that an environment made without `gymnasium.make` has no spec.
    check_env(single, skip_render_check=True)
    assert "seat" in single.render()


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_copies_go_on_alike_and_rewards_add_up_to_zero(name, options):
    def finish(table):
        seen = []
        for _ in table.agent_iter():
            observation, reward, done, *_ = table.last()
            seen.append((observation["observation"].tolist(), reward))
            table.step(None if done else observation["action_mask"].argmax())
        table.reset()
        return seen, table.game

    table = rl.env(name, **options)
    table.reset(seed=1)
    table.step(table.last()[0]["action_mask"].argmax())
    copies = [copy.copy(table), copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    expected = finish(table)
    assert all(finish(other) == expected for other in copies)
    assert sum(reward for _, reward in expected[0]) == pytest.approx(0, abs=1e-6)
    assert max(reward for _, reward in expected[0]) == 1
    single = rl.single_env(name, **options)
    action = single.reset(seed=1)[0]["action_mask"].argmax()
    assert str(pickle.loads(pickle.dumps(single)).step(action)) == str(single.step(action))


def test_an_illegal_action_raises_and_changes_nothing():
    table = rl.env("dominoes")
    before = table.game.copy()
    with pytest.raises(IllegalMoveError):
        table.step(0)
    assert table.game == before
    with pytest.raises(IllegalMoveError):
        rl.single_env("dominoes", strict=True).step(58)
    assert "illegal" in rl.single_env("dominoes").step(58)[4]


def test_repeating_an_illegal_action_ends_the_episode_as_a_loss():
    single = rl.single_env("dominoes", rules="partners", max_moves=20)
    single.reset(seed=1)
    steps = [single.step(58)[1:4] for _ in range(20 - len(single._table.game.history))]
    assert steps == [(0, False, False)] * (len(steps) - 1) + [(-1, False, True)]


def test_a_learner_as_opponent_follows_the_seed():
    def piles(single):
        single.reset(seed=1)
        return [single.step(0)[0]["observation"][0] for _ in range(10)]

    single = rl.single_env("sticks", pile=100, opponent=sticks.Hats())
    assert piles(single) == piles(single)


def test_the_layout_is_as_documented():
    hand = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]
    view = dominoes.View.from_moves(hand, 1, 2, ["5-6", "pass", "0-5 L"], "partners")
    parts = {name: rl.observe(view)[where] for name, where in rl.layout("partners").items()}
    ones = {
        name: parts[name].nonzero()[0].tolist() for name in ("hand", "played", "ends", "denied")
    }
    assert ones == {
        "hand": [1, 4, 12, 13, 20, 21, 24],
        "played": [28 + 26, 84 + 15],
        "ends": [0, 13],
        "denied": [19, 20],
    }
    assert [*parts["counts"], *parts["stock"], *parts["passes"]] == [7, 6, 7, 6, 0, 0]
    actions = {
        int(action): str(rl.move_of(view, action)) for action in rl.action_mask(view).nonzero()[0]
    }
    assert actions == {1: "0-1 L", 21: "0-6 L", 49: "0-6 R", 52: "3-6 R"}


@pytest.mark.parametrize("rules", dominoes.Rules.PRESETS)
def test_a_batch_plays_the_same_hand_as_the_single_environment(rules):
    batch, table = rl.BatchedDominoes(5, rules, seed=4), rl.env("dominoes", rules=rules)
    step = batch.reset()
    table.reset(seed=4)
    while not step.dones[0]:
        seen = table.last()[0]
        assert (seen["observation"] == step.observations[0]).all()
        assert (seen["action_mask"] == step.action_masks[0]).all()
        assert (batch.view(0), step.seats[0]) == (table.game.view(), table.game.player)
        batch, actions = pickle.loads(pickle.dumps(batch)), batch.bot_actions("random")
        step = batch.step(actions)
        table.step(actions[0])
    assert step.rewards[0].tolist() == list(table.rewards.values())
    assert batch.view(0).history == []


def test_a_wrong_step_changes_no_hand():
    batch = rl.BatchedDominoes(3, seed=1)
    good, before = batch.bot_actions(), pickle.dumps(batch)
    for actions, error, message in [
        (good[:2], ValueError, r"shape \(3,\)"),
        (good.astype(float), TypeError, "integers"),
        ([*good[:2], 0], IllegalMoveError, "action 0 is not legal in hand 2"),
        (good - np.array([0, 256, 0]), IllegalMoveError, "in hand 1"),
    ]:
        with pytest.raises(error, match=message):
            batch.step(actions)
        assert pickle.dumps(batch) == before


@pytest.mark.e2e
def test_the_training_example_learns(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    script = Path(__file__).parents[2] / "examples" / "train_policy.py"

    def win_share(updates):
        command = [sys.executable, script, f"--updates={updates}", "--games=10000"]
        printed = subprocess.check_output(command, text=True)
        return float(printed.partition("trained")[2].partition("%")[0])

    # A short run's result moves by a point or two with the machine's floating-point sums.
    assert win_share(300) > win_share(0) + 3
