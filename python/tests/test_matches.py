"""Playing for the match, from Python. The core's tests check how well the bots do it."""

import copy
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import sobremesa
from sobremesa import dominoes

HAND = ["0-1", "0-6", "1-2", "2-4", "3-4", "3-6", "5-5"]


def notes(rules="partners", **score):
    return dominoes.View.from_moves(HAND, 0, 2, ["6-6", "pass"], rules, **score)


@pytest.fixture
def second_hand(play):
    match = dominoes.Match("dominican", 2)
    play(match.game)
    match.next_hand()
    return match


def test_every_way_to_a_view_of_a_match_knows_the_score(second_hand):
    view = second_hand.view()
    assert (view.scores, view.hand_number, view.free_lead) == (second_hand.scores, 2, True)
    assert any(view.scores)
    game = second_hand.game
    for same in (
        second_hand.copy(),
        sobremesa.from_json(second_hand.to_json()),
        sobremesa.from_bytes(second_hand.to_bytes()).game,
        game,
        game.copy(),
        second_hand.games[-1],
        pickle.loads(pickle.dumps(game)),
        *dominoes.sample_games(view, seed=1),
    ):
        assert same.view() == view
    assert pickle.loads(pickle.dumps(view)) == view
    assert second_hand.games[0].view(1).scores == (0, 0, 0, 0)


def test_a_hand_saved_alone_is_a_lone_hand(second_hand):
    alone = sobremesa.from_json(second_hand.game.to_json())
    assert alone == second_hand.game
    assert (alone.view().scores, alone.view().hand_number) == (None, 1)


def test_notes_take_a_score():
    view = notes("jamaican", scores=iter([2, 0, 2, 0]), hand_number=4, carried=1)
    assert (view.scores, view.hand_number, view.carried) == ((2, 0, 2, 0), 4, 1)
    assert notes(scores=(80, 40, 80, 40)) != notes()


@pytest.mark.parametrize(
    ("score", "error", "message"),
    [
        ({"scores": (80, 40)}, ValueError, "each seat needs one"),
        ({"scores": (80, 40, 70, 40)}, ValueError, "partners share"),
        ({"scores": (100, 40, 100, 40)}, ValueError, "below the target"),
        ({"scores": (80, 40, 80, 40), "hand_number": 1}, ValueError, "this number"),
        ({"scores": (0, 0, 0, 0), "hand_number": 0}, ValueError, "hand_number"),
        ({"scores": (0, 0, 0, 0), "carried": 1}, ValueError, "tie_carries"),
        ({"scores": (3, 2, 3, 2), "rules": "jamaican"}, ValueError, "under love"),
        ({"scores": (3, 2, 0, 0), "rules": "duel"}, ValueError, "no target"),
        ({"scores": (2**40, 0, 0, 0)}, ValueError, "a score"),
        ({"scores": (1.5, 0, 1.5, 0)}, TypeError, "a score"),
        ({"scores": 80}, TypeError, "scores"),
        ({"hand_number": 3}, ValueError, "need scores"),
    ],
)
def test_a_wrong_score_is_refused_with_the_reason(score, error, message):
    with pytest.raises(error, match=message):
        notes(**score)


def test_advice_in_a_match_has_all_its_figures():
    ahead, behind, alone = (
        dominoes.advise(notes(scores=scores), budget=50_000, seed=1)
        for scores in [(80, 10, 80, 10), (10, 80, 10, 80), None]
    )
    assert ahead[0].match_chance > 0.8 > 0.25 > behind[0].match_chance
    assert alone[0].match_chance is None
    for best, _ in (ahead, behind, alone):
        move, chance = best
        assert (move, chance) == (best.move, best.win_chance)
        assert 0 < best.margin < 0.06
        assert -20 < best.points < 20
    assert str(ahead).splitlines()[0] == "Chance of winning the match"
    assert "of the hand" not in str(alone)


def test_a_rating_keeps_its_figures_wherever_it_goes():
    best = dominoes.advise(notes(scores=(5, 0, 5, 0)), budget=999, seed=1)[0]
    for same in (pickle.loads(pickle.dumps(best)), copy.copy(best), best._replace(win_chance=0)):
        assert (same.points, same.match_chance) == (best.points, best.match_chance)
    assert repr(best).startswith("RatedMove(move=")
    bare = dominoes.RatedMove(best.move, 0.5)
    assert math.isnan(bare.margin)
    assert "nan" not in str(dominoes.Advice([bare, (best.move, 0.4)]))


def test_a_hint_in_a_match_is_about_the_match(second_hand):
    assert "ganar la partida" in sobremesa.Narrator(second_hand, lang="es").hint(1)
    assert "match" not in sobremesa.Narrator(dominoes.Match("duel", 1)).hint(1)


def heaviest(view):
    assert view.scores is not None
    return max(view.legal_moves(), key=lambda move: move.pips)


def test_an_arena_of_matches_is_the_same_however_it_is_split():
    def tournament(**options):
        return dominoes.arena(["hard", heaviest] * 2, "dominican", seed=1, matches=41, **options)

    alone = tournament()
    assert alone.matches == 42
    assert alone.games > 4 * 42
    assert alone.interval[0][0] > 0.5
    assert alone.win_share[0] == alone.win_share[2] == pytest.approx(1 - alone.win_share[1])
    assert "42 matches" in repr(alone)
    assert tournament(threads=3) == alone
    with ThreadPoolExecutor(2) as pool:
        assert tournament(executor=pool) == alone
    assert dominoes.arena(["easy"] * 4, games=4, seed=1).matches is None


def test_an_arena_of_matches_names_its_faults():
    with pytest.raises(ValueError, match="not both"):
        dominoes.arena(["easy"] * 4, games=8, matches=8)
    with pytest.raises(ValueError, match="matches"):
        dominoes.arena(["easy"] * 4, matches=0)
    with pytest.raises(sobremesa.ArenaError, match=r"player 1 \(len\) in match 0"):
        dominoes.arena(["easy", len, "easy", "easy"], "partners", seed=1, matches=2)


@pytest.mark.parametrize("level", dominoes.Bot.LEVELS)
def test_a_search_can_be_read_and_taken_up_again(second_hand, level):
    bot, twin = (dominoes.Bot(level, 3, budget=3_000) for _ in range(2))
    for _ in range(8):
        view = second_hand.view()
        search = bot.search(view)
        while not search.is_done:
            assert search.best in view.legal_moves()
            search.step(7)
        assert search.best == twin.choose(view)
        second_hand.game.play(search.best)
    with pytest.raises(ValueError, match="the turn of seat"):
        bot.search(second_hand.view((second_hand.game.player + 1) % 4))
