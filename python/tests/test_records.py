"""What an arena keeps and says of its games, and the arrays that are made of them."""

import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import sobremesa
from sobremesa import dominoes, rl


def heaviest(view):
    return max(view.legal_moves(), key=lambda move: move.pips)


def always_left(view):
    """With equal ends this is legal, though it is not listed."""
    move = heaviest(view)
    is_even = view.ends and view.ends[0] == view.ends[1] and move.kind == "place"
    return f"{move.tiles[0]} L" if is_even else move


class Lightest:
    def choose(self, view):
        return min(view.legal_moves(), key=lambda move: move.pips)


def lineup(rules):
    return ["random", "hard", always_left, "easy"][: dominoes.Rules(rules).players]


@pytest.mark.parametrize("rules", dominoes.Rules.PRESETS)
@pytest.mark.parametrize("length", [{"games": 60}, {"matches": 8}], ids=str)
def test_the_records_add_up_to_the_result(rules, length):
    result = dominoes.arena(lineup(rules), rules, seed=1, keep=True, **length)
    assert len(result.records) == (result.matches or result.games)
    wins, points = np.zeros((2, result.deals, len(result.names)))
    sides = result.rules.sides
    for record in result.records:
        assert record.is_over
        assert sobremesa.from_json(record.to_json()).metadata == record.metadata
        hands = getattr(record, "games", [record])
        winning = [side for side in sides if side[0] in record.winners] or sides
        for seat, entry in enumerate(record.metadata["entries"]):
            assert record.metadata["names"][seat] == result.names[entry]
            place = record.metadata["deal"], entry
            wins[place] += any(seat in side for side in winning) / len(winning)
            points[place] += sum(hand.points[seat] for hand in hands)
    assert result.deal_wins == pytest.approx(wins * result.deals / len(result.records))
    assert (result.deal_points == points).all()
    assert result.deal_wins.mean(axis=0) == pytest.approx(result.win_share)
    assert points.sum(axis=0) / result.games == pytest.approx(result.mean_points)


def test_a_record_holds_the_very_views_that_the_player_got():
    seen = []

    def watcher(view):
        seen.append(view)
        return always_left(view)

    result = dominoes.arena([watcher, watcher], "jamaican", matches=2, seed=1, keep=True)
    replayed = []
    for game in (game for match in result.records for game in match.games):
        views = []
        while game.history:
            game.undo()
            views.append(game.view())
        replayed += reversed(views)
    assert replayed == seen
    assert dominoes.review(result.records[0].games[0], budget=99, seed=1)


def test_keeping_changes_no_result_and_splitting_changes_no_record():
    def play(**options):
        return dominoes.arena(["random", "easy"] * 2, "partners", 9000, 1, **options)

    kept = play(keep=True)
    assert (play().records, play().win_share) == (None, kept.win_share)
    assert (play().distinct, play().deal_points.tolist()) == (
        kept.distinct,
        kept.deal_points.tolist(),
    )
    with ThreadPoolExecutor(2) as pool:
        assert play(keep=True, threads=3) == play(keep=True, executor=pool) == kept
    assert pickle.loads(pickle.dumps(kept)).records[-1] == kept.records[8999]
    assert list(kept.records[10:20:5]) == [kept.records[10], kept.records[15]]
    assert kept.records[:5] != kept.records[1:6]
    with pytest.raises(IndexError, match="9,000 records"):
        kept.records[9000]


@pytest.mark.parametrize("players", [["easy", heaviest], ["easy", "easy"], ["easy", "random"]])
def test_repeated_hands_are_counted_once(players):
    result = dominoes.arena(players * 2, "partners", 400, 1, keep=True)
    different = {game.to_bytes() for game in result.records}
    assert (result.games, result.deals, result.distinct) == (400, 100, len(different))
    assert dominoes.arena(players * 2, "partners", 400, 1).distinct == len(different)
    assert (len(different) <= 200) == ("random" not in players)
    repeats = f" ({len(different)} different)" * (len(different) < 400)
    assert str(result).startswith(f"400 hands{repeats} on 100 deals")


def test_two_entries_are_two_sides_and_play_each_deal_twice():
    pairs = dominoes.arena({"ana": heaviest, "luis": Lightest()}, "partners", 200, 1)
    seats = dominoes.arena(
        [heaviest, Lightest()] * 2, "partners", 400, 1, names=["a", "b", "c", "d"]
    )
    assert (pairs.names, pairs.games, pairs.deals) == (("ana", "luis"), 200, 100)
    assert seats.names == ("a", "b", "c", "d")
    assert (pairs.win_share, pairs.interval) == (seats.win_share[:2], seats.interval[:2])
    assert pairs.mean_points == seats.mean_points[:2]
    with pytest.raises(ValueError, match=r"need 4 players$"):
        dominoes.arena(["easy", "easy"], "duel")
    with pytest.raises(ValueError, match="names must be a list of 2"):
        dominoes.arena(["easy", "easy"], "partners", names=["one"])


@pytest.mark.e2e
def test_a_paired_difference_covers_the_truth_about_95_times_in_100():
    def difference(games, seed):
        return dominoes.arena(
            ["easy", "random", "random", "casual"], "duel", games, seed
        ).difference("easy", 1)

    truth, runs = difference(200_000, 1000), [difference(400, seed) for seed in range(400)]
    assert truth.interval[0] > 0
    assert 368 <= sum(it.interval[0] <= truth.win_share <= it.interval[1] for it in runs) <= 396
    covering = (it.points_interval[0] <= truth.mean_points <= it.points_interval[1] for it in runs)
    assert 368 <= sum(covering) <= 396


def test_a_difference_needs_two_players_that_can_be_told_apart():
    result = dominoes.arena(["hard", "easy", "easy", "easy"], games=400, seed=1)
    found = result.difference("hard", 2)
    assert found.win_share == pytest.approx(result.win_share[0] - result.win_share[2])
    assert found.mean_points == pytest.approx(result.mean_points[0] - result.mean_points[2])
    for other, message in [("easy", "several rivals"), ("x", "no player"), (4, "from 0 to 3")]:
        with pytest.raises(ValueError, match=message):
            result.difference(0, other)


def test_a_long_tournament_keeps_no_figure_for_each_deal_unless_asked():
    rules = dominoes.Rules("block", hand_size=1)
    result = dominoes.arena(["easy", "easy"], rules, 2_000_002, 1)
    assert len(pickle.dumps(result)) < 2000
    with pytest.raises(ValueError, match="keep=True"):
        result.difference(0, 1)


@pytest.mark.parametrize("length", [{"games": 40}, {"matches": 4}], ids=str)
def test_an_error_carries_its_game(length):
    def fussy(view):
        leads_again = view.hand_number == 2 and not view.history
        if leads_again or ("games" in length and len(view.history) > 9):
            raise LookupError(view)
        return heaviest(view)

    with pytest.raises(sobremesa.ArenaError) as caught:
        dominoes.arena([fussy, "easy"], "partners", seed=1, threads=2, **length)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.game.view() == caught.value.__cause__.args[0]
    assert (error.match is None) == ("games" in length)


def one_by_one(records, version, result_of):
    for number, record in enumerate(records):
        for game in getattr(record, "games", [record]):
            replay = game.copy()
            while replay.history:
                replay.undo()
            for move, seat in zip(game.history, game.movers, strict=True):
                view = replay.view()
                yield (
                    rl.observe(view, version=version).tolist(),
                    rl.action_mask(view).tolist(),
                    rl.action_of(view, move),
                    result_of(record, game, seat),
                    seat,
                    record.metadata["entries"][seat],
                    number,
                )
                replay.play(move)


RESULTS = {
    "wins": lambda _, game, seat: (seat in game.winners) - ((seat + 1) % 4 in game.winners),
    "points": lambda _, game, seat: game.points[seat] - game.points[seat - 1],
    "match": lambda match, _, seat: 1 if seat in match.winners else -1,
}


@pytest.mark.parametrize(
    ("reward", "version", "size"), [("wins", 1, 7), ("points", 2, 100), ("match", 2, 10**6)]
)
def test_a_dataset_has_each_move_once(reward, version, size):
    records = dominoes.arena(
        [always_left, "hard"], "dominican", matches=2, seed=1, keep=True
    ).records
    batches = list(rl.dataset(records, size, version=version, reward=reward))
    assert {len(batch) for batch in batches[:-1]} <= {size}
    rows = [
        row
        for batch in batches
        for row in zip(*(array.tolist() for array in vars(batch).values()), strict=True)
    ]
    assert rows == list(one_by_one(records, version, RESULTS[reward]))
    assert all(mask[action] for _, mask, action, *_ in rows)


def test_a_dataset_takes_no_more_memory_for_more_hands():
    def peak(games):
        records = dominoes.arena(["random", "easy"], "partners", games, 1, keep=True).records
        records[0]
        tracemalloc.start()
        rows = sum(map(len, rl.dataset(records, 4096)))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert rows > 20 * games
        return most

    assert peak(10_000) < 1.2 * peak(1000)


def test_a_dataset_refuses_what_it_cannot_use(play):
    over, going = play(dominoes.Game(seed=1)), play(dominoes.Game(seed=2), 5)
    (batch,) = rl.dataset([going, over])
    assert (set(batch.records), set(batch.entries)) == ({1}, {-1})
    for records, options, message in [
        (None, {}, "keep=True"),
        ([over, 3], {}, "record 1 must be a Game"),
        ([over, dominoes.Game("cuban")], {}, "other rules"),
        ([over], {"reward": "match"}, "needs records of matches"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            list(rl.dataset(records, **options))
