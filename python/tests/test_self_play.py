"""Environments with the caller's own opponents, other rewards, and the second layout."""

import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

from sobremesa import IllegalMoveError, dominoes, rl, sticks


def first(seen):
    return seen.legal_moves()[0]


def episode(single, seed):
    single.reset(seed=seed)
    rewards = []
    while True:
        _, reward, terminated, *_ = single.step(single.action_masks().argmax())
        rewards.append(reward)
        if terminated:
            return rewards


class Witness:
    def __init__(self):
        self.seats = set()

    def choose(self, view):
        assert isinstance(view, dominoes.View)
        self.seats.add(view.seat)
        return first(view)


def test_each_seat_can_have_an_opponent_of_its_own():
    by_seat = [Witness(), None, Witness(), Witness()]
    episode(rl.single_env("dominoes", opponent=by_seat, seat=1), 1)
    assert [it and it.seats for it in by_seat] == [{0}, None, {2}, {3}]
    partner = Witness()
    single = rl.single_env(
        "dominoes", rules="partners", opponent=["easy", partner, first], seat="random"
    )
    seats = []
    for seed in range(40):
        partner.seats.clear()
        episode(single, seed)
        assert partner.seats == {(single.seat + 2) % 4}
        seats.append(single.seat)
    assert set(seats) == {0, 1, 2, 3}
    assert [single.reset(seed=seed)[1]["seat"] for seed in range(40)] == seats
    with pytest.raises(ValueError, match="4 by seat, or 3 in turn"):
        rl.single_env("dominoes", opponent=["easy"])


def test_a_function_plays_the_other_games_on_a_copy():
    def meddler(game):
        move = sticks.best_move(game)
        game.play(move)
        return move

    assert episode(rl.single_env("sticks", opponent=meddler), 1) == [0] * 5 + [-1]
    assert abs(episode(rl.single_env("snakes", opponent=first), 1)[-1]) == 1


@pytest.mark.parametrize("rules", ["duel", "dominican", "jamaican"])
def test_rewards_of_points_and_of_matches(rules):
    for reward in ("points", "match"):
        table = rl.env("dominoes", rules=rules, reward=reward)
        table.reset(seed=1)
        while not any(table.terminations.values()):
            assert not any(table.rewards.values())
            table = (
                pickle.loads(pickle.dumps(copy.copy(table))) if table.game.ends is None else table
            )
            table.step(table.last()[0]["action_mask"].argmax())
        rewards = list(table.rewards.values())
        assert sum(rewards) == pytest.approx(0, abs=1e-6)
        ended = dominoes.Match(rules, 1) if reward == "match" else dominoes.Game(rules, 1)
        while not ended.is_over:
            game = getattr(ended, "game", ended)
            game = ended.next_hand() if game.is_over else game
            game.play(min(game.legal_moves(), key=lambda move: rl.action_of(game.view(), move)))
        if reward == "match":
            assert table.match == ended
            assert [seat for seat in range(4) if rewards[seat] > 0] == list(ended.winners)
        else:
            rivals = [
                it for seat, it in enumerate(ended.points) if seat not in ended.rules.sides[0]
            ]
            assert rewards[0] == pytest.approx(ended.points[0] - np.mean(rivals))


def test_stalling_costs_more_points_than_a_lost_hand():
    single = rl.single_env("dominoes", rules="partners", reward="points", max_moves=5)
    single.reset(seed=1)
    while not (step := single.step(58))[3]:
        pass
    assert step[1] == -168


@pytest.mark.parametrize("name", ["Sticks", "Snakes", "Dominoes"])
def test_gymnasium_makes_it(name):
    single = gymnasium.make(f"sobremesa/{name}-v1", render_mode="ansi", opponent=first)
    check_env(single)
    assert (single.reset(seed=1)[0]["action_mask"] == single.action_masks()).all()
    vector = gymnasium.make_vec(f"sobremesa/{name}-v1", 2)
    assert vector.reset(seed=1)[0]["action_mask"].shape[0] == 2


def test_a_match_in_the_second_layout_passes_the_checks():
    options = {"rules": "dominican", "reward": "match", "scoring": "net"}
    check_env(rl.single_env("dominoes", seat="random", **options), skip_render_check=True)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Observation (is not a NumPy|space for each agent)")
        api_test(table := rl.env("dominoes", **options), num_cycles=300)
    assert table.metadata["name"] == "sobremesa_dominoes_v2"


@pytest.mark.parametrize("name", ["sticks", "snakes", "dominoes"])
def test_the_state_has_every_observation_and_the_turn(name):
    table = rl.env(name)
    table.reset(seed=1)
    state, players = table.state(), table.game.players
    assert table.state_space.contains(state)
    rows = state[:-players].reshape(players, -1).tolist()
    assert rows == [table.observe(agent)["observation"].tolist() for agent in table.agents]
    assert state[-players:].nonzero()[0].tolist() == [table.game.player]


def test_the_second_layout_is_as_documented():
    hand = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]
    moves, score = ["5-6", "pass", "0-5 L"], {"scores": (80, 40, 80, 40), "hand_number": 5}
    view = dominoes.View.from_moves(hand, 1, 2, moves, "partners", **score)
    seen = rl.observe(view, version=2)
    assert (seen.dtype, len(seen), seen[:188].tolist()) == (
        np.int16,
        447,
        rl.observe(view).tolist(),
    )
    parts = {name: seen[where].tolist() for name, where in rl.layout("partners", version=2).items()}
    assert {tile: place for tile, place in enumerate(parts["order"]) if place} == {26: 1, 15: 2}
    assert (parts["history"][:4], parts["movers"][:4]) == ([55, 58, 16, 0], [2, 3, 4, 0])
    rest = [parts[name] for name in ("free_lead", "scores", "hand_number", "carried")]
    assert rest == [[1], [40, 80, 40, 80], [5], [0]]


@pytest.mark.parametrize(
    "rules", [*dominoes.Rules.PRESETS, dominoes.Rules("draw", free_pass=True, reserve=0)], ids=str
)
def test_the_second_layout_has_room_for_the_longest_hands(rules):
    batch, history = (
        rl.BatchedDominoes(20, rules, 1, version=2),
        rl.layout(rules, version=2)["history"],
    )
    step = batch.reset()
    for _ in range(500):
        assert (step.observations[0] == rl.observe(batch.view(0), version=2)).all()
        assert np.count_nonzero(step.observations[0, history]) == len(batch.view(0).history)
        assert not step.observations[:, history][:, -1].any()
        # The last legal action is a pass whenever there can be one.
        step = batch.step(
            step.action_masks.shape[1] - 1 - step.action_masks[:, ::-1].argmax(axis=1)
        )


def test_action_of_takes_any_form_of_a_legal_move():
    game = dominoes.Game("partners", 3)
    game.play("6-6")
    view = game.view()
    assert {rl.action_of(view, it) for it in ("5-6", "6-5 L", "5-6 R", dominoes.Tile("5-6"))} == {
        54
    }
    with pytest.raises(IllegalMoveError):
        rl.action_of(view, "pass")
    with pytest.raises(ValueError, match="turn of seat"):
        rl.action_of(game.view(game.opener), "pass")


@pytest.mark.parametrize("name", ["Sticks", "Snakes", "Dominoes"])
def test_a_registered_id_draws_frames_of_one_size(name):
    single = gymnasium.make(f"sobremesa/{name}-v1", render_mode="rgb_array_list")
    single.reset(seed=1)
    single.step(single.get_wrapper_attr("action_masks")().argmax())
    before, after = single.render()
    assert (before.shape, after.shape, after.dtype) == ((640, 640, 3), (640, 640, 3), np.uint8)
    assert (before != after).any()


def test_a_frame_shows_no_hidden_tile():
    table = rl.env("dominoes", rules="partners", render_mode="rgb_array")
    table.reset(seed=1)
    before, dealt = table.render(), table.game
    table.game = dominoes.sample_games(dealt.view(), seed=1)[0]
    assert table.game.hands != dealt.hands
    assert (table.render() == before).all()


@pytest.mark.parametrize("name", ["Sticks", "Snakes", "Dominoes"])
def test_every_mask_of_a_vector_environment_allows_an_action(name):
    vector = gymnasium.make_vec(f"sobremesa/{name}-v1", 2, strict=True, max_moves=25)
    seen, ended = vector.reset(seed=1)[0], 0
    for _ in range(60):
        assert seen["action_mask"].any(axis=1).all()
        seen, _, terminated, truncated, _ = vector.step(seen["action_mask"].argmax(axis=1))
        ended += (terminated | truncated).sum()
    assert ended > 2
