"""What every `Game` does."""

import copy
import pickle
import threading
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sobremesa
from sobremesa import dominoes, snakes, sticks

domino_rules = st.builds(
    dominoes.Rules,
    st.sampled_from(dominoes.Rules.PRESETS),
    draw=st.booleans(),
    free_pass=st.booleans(),
    two_doubles=st.booleans(),
    hand_size=st.integers(1, 7),
    scoring=st.sampled_from(["losers", "all", "net", "hands"]),
)
snake_rules = st.builds(
    snakes.Rules,
    st.sampled_from(snakes.Rules.PRESETS),
    die=st.integers(3, 8),
    overshoot=st.sampled_from(["stay", "bounce", "win"]),
    start_locked=st.booleans(),
).filter(lambda rules: (rules.dice, rules.overshoot) != (2, "stay"))
seeds = st.integers(0, 2**64 - 1)
games = st.one_of(
    st.builds(sticks.Game, st.integers(1, 60), st.integers(1, 6), last_wins=st.booleans()),
    st.builds(
        snakes.Game, st.sampled_from(snakes.Board.PRESETS), snake_rules, st.integers(1, 6), seeds
    ),
    st.builds(dominoes.Game, domino_rules, seeds),
)
picks = st.lists(st.integers(0, 100), max_size=60)


def follow(game, picks):
    for pick in picks:
        if moves := game.legal_moves():
            seat, outcome = game.player, game.play(str(moves[pick % len(moves)]))
            assert (outcome.seat, outcome.move, outcome) == (
                seat,
                game.history[-1],
                game.last_outcome,
            )
    return game


@given(games, picks, picks)
def test_every_kind_of_copy_goes_on_alike(game, before, after):
    follow(game, before).metadata["names"] = ["Ana", "Begoña"]
    whole = [
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        sobremesa.from_json(game.to_json()),
    ]
    compact = sobremesa.from_bytes(game.to_bytes())
    assert all((other.history, other.metadata) == (game.history, game.metadata) for other in whole)
    follow(game, after)
    for other in (*whole, compact):
        assert follow(other, after) == game
        assert sobremesa.from_json(other.to_json()) == game
        assert (str(other), repr(other)) == (str(game), repr(game))
    assert game.is_over == (game.player is None) == (not game.legal_moves())


@given(games, picks)
def test_undo_goes_back_through_every_position(game, picks):
    positions = []
    for pick in picks:
        if not game.is_over:
            positions.append(game.copy())
            follow(game, [pick])
    for last in reversed(game.history):
        assert (game.undo(), game) == (last, positions.pop())
    with pytest.raises(IndexError, match="no move to undo"):
        game.undo()


@given(
    games,
    picks,
    st.one_of(st.text(), st.from_regex(r"(roll|advance)? ?-?\d(-\d ?[lr]?)?", fullmatch=True)),
)
def test_a_refused_move_changes_nothing(game, picks, text):
    before = follow(game, picks).copy()
    with suppress(sobremesa.NotationError, sobremesa.IllegalMoveError):
        game.play(text)
        game.undo()
    assert (game, game.history) == (before, before.history)


def test_errors_carry_their_reason():
    with pytest.raises(sobremesa.IllegalMoveError) as refusal:
        dominoes.Game(seed=1).play("9-9")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (str(error), error.reason, error.detail) == (
        "9-9 is not in the hand",
        "not_in_hand",
        "9-9",
    )
    with pytest.raises(sobremesa.NotationError, match=r"^'\\u\{1b\}\[2J' is not a move"):
        snakes.Game().play("\x1b[2J")


def test_replaying_a_history_restores_the_dice(play):
    game, replayed = play(snakes.Game(seed=3), 40), snakes.Game(seed=3)
    for move in game.history:
        replayed.play(move)
    assert replayed.play("roll") == game.play("roll")


def test_games_without_a_seed_differ():
    assert len({dominoes.Game().to_bytes() for _ in range(20)}) == 20


@pytest.mark.parametrize(
    "game", [sticks.Game(10**6), snakes.Game(seed=1), dominoes.Game("cuban", 1)], ids=repr
)
def test_two_threads_cannot_corrupt_a_game(game):
    saves = []

    def meddle():
        for turn in range(600):
            with suppress(IndexError, sobremesa.IllegalMoveError):
                game.undo() if turn % 3 == 2 else game.play(game.legal_moves()[0])
            saves.append(game.to_json())

    threads = [threading.Thread(target=meddle) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len([sobremesa.from_json(save) for save in saves]) == 1200
    assert sobremesa.from_json(game.to_json()) == game


@given(domino_rules, snake_rules)
def test_rules_print_as_the_call_that_makes_them(ours, theirs):
    for rules in (ours, theirs, dominoes.Rules("draw", players=3, hand_size=7)):
        assert (
            eval(repr(rules), {"Rules": type(rules)}) == rules == pickle.loads(pickle.dumps(rules))
        )
