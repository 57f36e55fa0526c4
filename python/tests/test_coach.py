"""Reasons, what the table has shown, review and puzzles."""

import copy
import pickle

import pytest

import sobremesa
from sobremesa import dominoes, plots

HAND = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]


def choices(rules, seeds):
    """The views in which a veteran had more than one play, in first hands of matches."""
    for seed in seeds:
        match, bot = dominoes.Match(rules, seed), dominoes.Bot("veteran", seed)
        while not match.game.is_over:
            view = match.view()
            if len(set(view.legal_moves()) - {"pass"}) > 1:
                yield view
            match.game.play(bot.choose(view))


def played_out(play, level):
    bot = dominoes.Bot(level, seed=1)
    while not play.is_over:
        game = play if isinstance(play, dominoes.Game) else play.game
        game = play.next_hand() if game.is_over else game
        game.play(bot.choose(game.view()))
    return play


@pytest.fixture(scope="module")
def match():
    played = played_out(dominoes.Match(dominoes.Rules("partners", target=60), seed=3), "easy")
    played.metadata["names"] = ["Ana", "<b>Luis</b>", "Eva", "Juan"]
    return played


@pytest.fixture(scope="module")
def review(match):
    return dominoes.review(match, seat=[0, 1], seed=1, budget=60_000)


def test_best_moves_have_reasons_and_equal_ones_say_so():
    clear = explained = 0
    for view in choices("dominican", range(8)):
        best, second, *_ = advice = dominoes.advise(view, seed=1, budget=60_000)
        assert all(len(rated.reasons) <= 3 for rated in advice)
        gap = best.match_chance - second.match_chance
        is_equal = gap <= (best.margin**2 + second.margin**2) ** 0.5
        assert is_equal == any(reason.kind == "equal" for reason in best.reasons)
        if not is_equal:
            assert all(reason.is_drawback for reason in second.reasons)
            clear, explained = clear + 1, explained + (best.reasons[0].kind != "unexplained")
    assert clear > 30
    assert explained >= 0.8 * clear


def test_a_reason_is_data_and_words_in_either_language():
    hand = ["0-0", "0-5", "1-1", "2-6", "3-5", "4-5", "5-6"]
    moves = ["4-5", "pass", "4-6", "5-5"]
    view = dominoes.View.from_moves(hand, 0, 0, moves, "partners")
    (rated,) = [it for it in dominoes.advise(view, seed=1) if it.move == "5-6 L"]
    (reason,) = [it for it in rated.reasons if it.kind == "forces_pass"]
    assert (reason.seat, reason.numbers, reason.chance) == (1, (5,), None)
    assert str(reason) == "it makes the next player pass, who has passed on fives"
    assert reason.text("es") == "hace pasar al que sigue, que ya pasó a cincos"
    assert pickle.loads(pickle.dumps(rated)).reasons == rated.reasons
    with pytest.raises(ValueError, match="lang must be one of en, es"):
        reason.text("fr")


def test_what_the_table_has_shown_agrees_with_the_odds():
    for view in list(choices("cuban", [1]))[::4]:
        shown, odds = dominoes.shown(view), dominoes.odds(view)
        for suit in shown.suits:
            hidden = [odds[it] for it in view.unseen if suit.number in (it.low, it.high)]
            assert (suit.hidden, suit.played + suit.own + suit.hidden) == (len(hidden), 10)
            assert suit.expected == pytest.approx(
                [sum(it[seat] for it in hidden) for seat in range(4)]
            )
        for seat, facts in shown.seats.items():
            has_passed = (seat, "pass") in zip(view.movers, view.history, strict=True)
            assert bool(facts.passed_on) == has_passed
            assert all(shown.suits[number].expected[seat] == 0 for number in facts.passed_on)


def test_a_review_blames_nothing_inside_the_margin(review):
    assert [it.loss for it in review] == sorted((it.loss for it in review), reverse=True)
    assert len({it.hand_number for it in review}) > 1
    assert {it.seat for it in review} == {0, 1}
    for it in review:
        assert it.is_fault == (it.loss > it.margin)
        expected = "blunder" if it.loss >= 0.05 else "mistake" if it.loss >= 0.02 else "inaccuracy"
        assert it.grade == expected if it.is_fault else it.grade in ("best", "good")
    assert review.lessons[0] == next(it for it in review if it.is_fault)


def test_play_and_luck_add_up_to_the_result(review, match):
    hands = [it for it in review.luck if it.seat == 0]
    assert [it.hand_number for it in hands] == list(range(1, match.hand_number + 1))
    assert [it.before for it in hands] == pytest.approx([0.5] + [it.after for it in hands[:-1]])
    assert 0.5 + sum(it.luck - it.lost for it in hands) == pytest.approx(int(0 in match.winners))
    faults = sum(it.loss for it in review if it.is_fault and it.seat == 0)
    assert sum(it.lost for it in hands) == pytest.approx(faults)


def test_hindsight_is_what_the_solver_finds():
    def wins(decision, move):
        game = decision.retry()
        game.play(move)
        return dominoes.solve(game, seat=decision.seat, goal="win").value == 1

    games = (played_out(dominoes.Game("partners", seed), "random") for seed in range(10))
    decisions = [it for game in games for it in dominoes.review(game, seed=1, budget=20_000)]
    assert {it.hindsight for it in decisions} == {None, "lucky", "unlucky"}
    for it in decisions:
        if it.hindsight == "lucky":
            assert (it.is_fault, wins(it, it.move), wins(it, it.best)) == (True, True, False)
        if it.hindsight == "unlucky":
            assert (it.is_fault, wins(it, it.move)) == (False, False)
            assert any(wins(it, move) for move in it.view.legal_moves())


def test_a_mistake_can_be_tried_again(review, match):
    before, worst = match.to_json(), review.lessons[0]
    again = worst.retry()
    assert (again.view(), again.metadata["names"]) == (worst.view, match.metadata["names"])
    assert worst.instead(worst.best).grade == "best"
    played_out(again, "easy")
    assert match.to_json() == before
    with pytest.raises(sobremesa.IllegalMoveError):
        worst.instead("pass")


def test_a_review_is_the_same_on_threads_by_hand_and_after_pickling(review, match):
    options = {"seat": [0, 1], "seed": 1, "budget": 60_000}
    second = dominoes.review(match, hand=2, threads=2, **options)
    assert second == [it for it in review if it.hand_number == 2]
    for copied in (pickle.loads(pickle.dumps(review)), copy.deepcopy(review)):
        assert copied.text("es") == review.text("es")
    with pytest.raises(ValueError, match="hand must be from 1 to"):
        dominoes.review(match, hand=99)


def test_a_review_shows_positions_and_its_names_stay_text(review):
    assert all(part in str(review) for part in ("Play and luck", "Your tiles:", "Better: "))
    assert max(map(len, review.text("es").splitlines())) <= 80
    assert "<svg" in review.html()
    assert "<b>Luis" not in review.html()
    assert plots.win_chance(review).get_title() == "Chance of winning through the match"


@pytest.mark.parametrize("rules", ["dominican", "duel", "draw", "cuban"])
def test_a_puzzle_has_one_clear_answer_that_is_not_the_obvious_one(rules):
    puzzle = dominoes.puzzle(rules, seed=1)
    assert puzzle == dominoes.puzzle(rules, seed=1) == pickle.loads(pickle.dumps(puzzle))
    assert puzzle.game.view() == puzzle.view
    assert dominoes.advise(puzzle.view, seed=2, budget=1_000_000)[0].move == puzzle.answer
    assert puzzle.attempt(dominoes.Bot("easy").choose(puzzle.view)).is_fault
    assert puzzle.reasons[0].text("es")[1:] in puzzle.explanation("es")
    assert "Best" not in str(puzzle)


def test_puzzles_of_a_difficulty():
    for difficulty in ("easy", "medium", "hard"):
        puzzle = dominoes.puzzle("partners", 2, difficulty=difficulty)
        is_seen = dominoes.Bot("veteran").choose(puzzle.view) == puzzle.answer
        assert (puzzle.difficulty, is_seen) == (difficulty, difficulty != "hard")
    with pytest.raises(ValueError, match="too little choice"):
        dominoes.puzzle(dominoes.Rules("block", hand_size=1), 1)


def test_a_snapshot_is_advised_on_without_reading_the_play():
    table, hand = ["6-6", "1-6", "3-6", "3-3"], ["0-1", "1-2", "2-4", "3-4", "4-4", "5-5"]
    snapshot = dominoes.Snapshot(hand, table, [6] * 4, rules="partners", scores=[80, 40] * 2)
    advice = dominoes.advise(snapshot, seed=1)
    assert sorted(it.move for it in advice) == sorted(snapshot.legal_moves())
    assert not advice.has_read_the_play
    assert advice[0].match_chance > 0.6
    assert "Nothing was read from the play" in str(advice)


def test_a_snapshot_with_no_hidden_choice_is_exact():
    rules = dominoes.Rules("block", max_pips=2, hand_size=3)
    snapshot = dominoes.Snapshot(["0-1", "1-1"], ["2-2", "1-2"], [2, 2], rules=rules)
    game = dominoes.Game.from_hands([["2-2", "0-1", "1-1"], ["1-2", "0-0", "0-2"]], rules)
    for move in ("2-2", "1-2"):
        game.play(move)
    exact = {
        move.tiles: value
        for move, value in dominoes.solve(game, goal="win", moves=True).values.items()
    }
    assert {it.move.tiles: it.win_chance for it in dominoes.advise(snapshot, seed=1)} == exact


@pytest.mark.parametrize(
    ("table", "counts", "ends", "why"),
    [
        (["6-6", "1-3"], [6, 7, 7, 6], None, "one line"),
        (["6-6", "1-6"], [6, 7, 7, 6], (1, 3), "one line"),
        (["1-6", "1-3", "3-6"], [6, 6, 6, 7], None, "ends must be given"),
        (["6-6", "1-6"], [6, 7, 7, 7], None, "do not fit the 2 tiles"),
        (["6-6", "1-6"], [5, 7, 7, 7], None, "yours must be"),
        (["6-6", "0-1"], [6, 7, 7, 6], None, "0-1 appears twice"),
    ],
)
def test_an_impossible_snapshot_is_refused(table, counts, ends, why):
    with pytest.raises(ValueError, match=why):
        dominoes.Snapshot(["0-1", "1-2", "2-4", "3-4", "4-4", "5-5"], table, counts, ends=ends)


def test_the_tiles_that_a_real_table_guessed_stay_face_down_and_give_no_hindsight(play):
    game = next(
        game
        for seed in range(200)
        if (game := play(dominoes.Game("partners", seed), seed=seed))
        and any(it.hindsight for it in dominoes.review(game, seat=0, seed=1, budget=3000))
    )
    assert "face down" not in game._repr_svg_()
    game.metadata["guessed_hands"] = [1]
    assert not any(it.hindsight for it in dominoes.review(game, seat=0, seed=1, budget=3000))
    assert "face down" in game._repr_svg_()
