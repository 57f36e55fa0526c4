"""The domino engine from Python. The core's tests check its answers against enumeration."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

import sobremesa
from sobremesa import dominoes


def heaviest(view):
    return max(view.legal_moves(), key=lambda move: move.pips)


def tournament(**options):
    return dominoes.arena(
        [heaviest, "random", dominoes.Bot("medium", budget=99), "easy"],
        games=1203,
        seed=5,
        **options,
    )


def test_a_tournament_is_the_same_however_it_is_split():
    alone = tournament()
    assert (alone.games, sum(alone.win_share)) == (1204, pytest.approx(1))
    assert all(
        low < share < high
        for share, (low, high) in zip(alone.win_share, alone.interval, strict=True)
    )
    assert tournament(threads=3) == alone
    with ThreadPoolExecutor(2) as pool:
        assert tournament(executor=pool) == alone


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_process_pools(method):
    alone = tournament(threads=2)
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert tournament(executor=pool, threads=2) == alone
        with pytest.raises(
            sobremesa.ArenaError, match=r"player 0 \(len\) in deal 0 failed with TypeError"
        ):
            dominoes.arena([len, "easy", "easy", "easy"], executor=pool)


@pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)
@pytest.mark.e2e
def test_a_dask_cluster():
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster) as client:
        assert tournament(executor=client.get_executor()) == tournament()
        assert tournament(executor=client) == tournament()


def test_equal_players_split_every_deal_and_partners_share():
    assert dominoes.arena(["easy"] * 4, games=400, seed=1).win_share == (0.25,) * 4
    result = dominoes.arena(["easy", "random"] * 2, "partners", 4000, seed=1)
    assert result.win_share[0] == result.win_share[2] == pytest.approx(1 - result.win_share[1])


def test_intervals_cover_the_truth_about_95_times_in_100():
    runs = (dominoes.arena(["random"] * 4, games=400, seed=seed).interval[0] for seed in range(400))
    assert 368 <= sum(low <= 0.25 <= high for low, high in runs) <= 396


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("player", "message", "cause"),
    [
        (lambda view: "9-9", "played 9-9, which is illegal", sobremesa.IllegalMoveError),
        (lambda view: None, "failed with TypeError", TypeError),
        (lambda view: 1 / 0, "failed with ZeroDivisionError", ZeroDivisionError),
    ],
)
def test_a_faulty_player_is_named_with_the_deal(player, message, cause, threads):
    with pytest.raises(sobremesa.ArenaError, match=f"player 2 .* in deal 0 {message}") as fault:
        dominoes.arena(["easy", "easy", player, "easy"], threads=threads)
    assert isinstance(fault.value.__cause__, cause)


def test_seeded_bots_are_pinned_and_pickle():
    game, bots = (
        dominoes.Game("partners", 1),
        [dominoes.Bot(level, 1) for level in ("random", "easy", "medium", "expert")],
    )
    while not game.is_over:
        bots = pickle.loads(pickle.dumps(bots))
        game.play(bots[game.player].choose(game.view()))
    assert ", ".join(map(str, game.history)) == (
        "6-6, 3-6 R, 3-3 R, 0-6 L, 3-4 R, 0-2 L, 2-6 L, 4-5 R, 5-6 L, 3-5 R, 5-5 L, 2-5 L, 1-3 R, "
        "0-1 R, 2-3 L, 0-0 R, 0-5 R, pass, 0-3 L, pass, 0-4 L, 4-4 L, 1-5 R, 1-4 R, 4-6 R"
    )


def test_a_view_pickles_without_the_hidden_tiles(play):
    game = play(dominoes.Game("draw", 3), 9)
    view = game.view(0)
    (swapped,) = dominoes.sample_games(view, seed=1)
    assert swapped.hands != game.hands
    assert pickle.dumps(swapped.view(0)) == pickle.dumps(view)
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_free_pass_is_evidence_only_when_trusted():
    hand = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]
    view = dominoes.View.from_moves(hand, 0, 2, ["6-6", "pass"], "duel")
    assert dominoes.odds(view)["1-6"][3] == pytest.approx(7 / 20)
    assert dominoes.odds(view, trust_passes=True)["1-6"][3] == 0


def test_advice_and_review_find_a_thrown_away_win():
    hands = [["3-5", "0-0"], ["3-3", "5-5"], ["1-3", "1-1"], ["1-2", "2-2"]]
    game = dominoes.Game.from_hands(hands, dominoes.Rules(hand_size=2), opener=0)
    game.play("3-5")
    advice = dominoes.advise(game.view(), budget=20_000, seed=1)
    assert advice[0] == ("3-3+5-5", 1.0)
    assert advice == dominoes.advise(game.view(), budget=20_000, seed=1, threads=2)
    assert dominoes.solve(game).value == 1
    game.play("pass")
    worst = dominoes.review(game, budget=20_000, seed=1)[0]
    assert (worst.number, worst.seat, worst.move, worst.best) == (2, 1, "pass", "3-3+5-5")
    assert worst.loss > 0.2


def test_the_solver_says_when_its_budget_ran_out():
    game = dominoes.Game("partners", 1)
    cut, value = dominoes.solve(game, budget=100), dominoes.solve(game).value
    assert (cut.exact, cut.value, cut.nodes) == (False, None, 100)
    assert repr(pickle.loads(pickle.dumps(cut))) == repr(cut)
    assert cut.bounds[0] <= value <= cut.bounds[1]


def test_a_match_keeps_score_and_its_hands(play):
    match = dominoes.Match("cuban", 1)
    with pytest.raises(ValueError, match="not over"):
        match.next_hand()
    while play(match.game) and not match.is_over:
        match.next_hand()
    assert match.scores == tuple(map(sum, zip(*(game.points for game in match.games), strict=True)))
    assert match.scores[match.winners[0]] >= 150
    assert sobremesa.from_json(match.to_json()).games == match.games
    compact = sobremesa.from_bytes(match.to_bytes())
    assert sobremesa.from_json(compact.to_json()) == compact == match


def test_a_solution_is_exact_only_if_the_budget_covered_all_that_was_asked_for():
    game = dominoes.Game("partners", seed=3)
    game.play("6-6")
    whole = dominoes.solve(game, moves=True, line=True)
    partly = dominoes.solve(game, 50_000, moves=True)
    assert (whole.exact, partly.exact, None in partly.values.values()) == (True, False, True)
    assert partly.values[partly.best] == partly.value == whole.value
    cut = dominoes.solve(game, dominoes.solve(game).nodes + 1, line=True)
    assert (cut.value, cut.exact, pickle.loads(pickle.dumps(cut)).exact) == (
        whole.value,
        False,
        False,
    )
