"""What a program that searches needs: views as keys, the values of all moves, and pickles."""

import json
import pickle

import pytest

import sobremesa
from sobremesa import dominoes, snakes, sticks


def views(rules, seed):
    """Every seat's view at every move of a match's first two hands."""
    match, bot = dominoes.Match(rules, seed), dominoes.Bot("random", seed)
    while match.hand_number < 3 and not match.is_over:
        game = match.next_hand() if match.game.is_over else match.game
        game.play(bot.choose(game.view()))
        yield from map(game.view, range(game.players))


def test_views_are_one_key_exactly_when_the_seat_knows_the_same(play):
    game = play(dominoes.Game("draw", 3), 9)
    worlds = dominoes.sample_games(game.view(0), 50, seed=1)
    assert {world.view(0) for world in worlds} == {game.view(0)}
    assert len({world.view(1) for world in worlds}) == len({world.hands[1] for world in worlds}) > 9
    seen = list(views("dominican", 1))
    assert len(set(seen)) == len(set(map(hash, seen))) == len(seen)


def test_the_order_of_the_moves_and_the_score_tell_views_apart():
    def view(*moves, **score):
        hand = ["0-0", "0-1", "0-2", "0-3", "0-4", "0-5", "0-6"]
        return dominoes.View.from_moves(hand, 0, 1, moves, "partners", **score)

    one, other = view("1-2", "1-3", "2-4"), view("1-2", "2-4", "1-3")
    assert one.line == other.line
    assert len({one, other, view("1-2", "1-3", "2-4", scores=(9, 0, 9, 0))}) == 3


@pytest.mark.parametrize("rules", dominoes.Rules.PRESETS)
def test_a_view_saves_as_json(rules, tmp_path):
    for view in views(rules, 2):
        loaded = sobremesa.from_json(view.to_json())
        assert (loaded, hash(loaded), loaded.ending) == (view, hash(view), view.ending)
    assert view.ending in ("went_out", "blocked") or view.hand_number == 3
    sobremesa.save(view, tmp_path / "view.json")
    assert sobremesa.load(tmp_path / "view.json") == view


def test_the_saved_view_still_opens(data):
    path = data / "version-2" / "view.json"
    view = sobremesa.load(path)
    assert (view.seat, view.scores, view.history) == (0, (80, 40, 80, 40), ["6-6", "pass"])
    assert view.to_json() == path.read_text()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"history": ["0-1"]}, "move 1 .* in your own hand"),
        ({"history": ["6-6", "x"]}, "move 2 .*x"),
        ({"history": ["pass"] * 9999}, "at most 495 moves"),
        ({"ending": "blocked"}, "do not fit the ending"),
        ({"ending": 3}, '"ending" must be'),
        ({"seat": 4}, "seat"),
        ({"match": {"scores": [1, 2, 3, 4], "hand_number": 2, "carried": 0}}, "partners share"),
        ({"match": {}}, '"scores" is missing'),
    ],
)
def test_an_altered_view_is_refused_with_the_cause(data, change, message):
    saved = json.loads((data / "version-2" / "view.json").read_text())
    with pytest.raises(sobremesa.SaveError, match=message):
        sobremesa.from_json(json.dumps({**saved, **change}))


def minimax(game, seat):
    if game.is_over:
        return game.points[seat] - game.points[(seat + 1) % 2]
    values = [minimax(after(game, move), seat) for move in game.legal_moves()]
    return max(values) if game.player % 2 == seat % 2 else min(values)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


@pytest.mark.parametrize("rules", ["partners", "dominican", "block"])
def test_every_move_has_its_value_and_the_line_earns_the_best(rules, play):
    for seed in range(10):
        game = play(dominoes.Game(rules, seed), 4 if rules == "block" else 14, seed)
        solution = dominoes.solve(game, seat=0, moves=True, line=True)
        expected = {move: minimax(after(game, move), 0) for move in game.legal_moves()}
        assert solution.values == expected
        for move in solution.line:
            game.play(move)
        assert game.is_over
        assert minimax(game, 0) == solution.value
        loaded = pickle.loads(pickle.dumps(solution))
        assert (loaded.values, loaded.line) == (solution.values, solution.line)


def test_the_moves_and_the_line_share_one_budget():
    game = dominoes.Game("cuban", 1)
    cut = dominoes.solve(game, 1000, moves=True, line=True)
    assert (cut.nodes, cut.line, cut.values) == (1000, [], dict.fromkeys(game.legal_moves()))
    plain = dominoes.solve(game, 1000)
    assert (plain.values, plain.line) == (None, None)


def test_outcomes_pickle():
    games = [sticks.Game(9), snakes.Game(rules="two-dice", seed=1), dominoes.Game("draw", 3)]
    for game in games:
        while not game.is_over:
            outcome = game.play(game.legal_moves()[0])
            assert pickle.loads(pickle.dumps(outcome)) == outcome
