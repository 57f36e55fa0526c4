"""Pickles that a release wrote still open, and the things in them still work.

Each release ran this file as a script to write its folder under data/, which never changes.
"""

import json
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest

import sobremesa
from sobremesa import dominoes, rl, snakes, sticks

DATA = Path(__file__).parent / "data"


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


FIRST_SAMPLES = {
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


def house_match():
    match, bot = dominoes.Match("puerto-rican", 7), dominoes.Bot("easy")
    while match.hand_number == 1 or len(match.game.history) < 6:
        game = match.next_hand() if match.game.is_over else match.game
        game.play(bot.choose(game.view()))
    return match


def outcomes():
    games = sticks.Game(7), snakes.Game(rules="two-dice", seed=1), dominoes.Game("dominican", 1)
    return [game.play(game.legal_moves()[0]) for game in games]


def first_listed(view):
    return view.legal_moves()[0]


def judged(decision):
    reasons = [(it.kind, it.other, it.seat, it.numbers, it.chance) for it in decision.best_reasons]
    figures = attributes("hand_number", "grade", "margin", "hindsight")(decision)
    return [*decision, *figures, reasons, decision.view.hand, decision.retry().to_bytes().hex()]


def tabulated(league):
    faults = [(it.name, it.kind, it.deal, it.game.history) for it in league.faults]
    return [[vars(it) for it in league], faults, league.records[3].to_bytes().hex()]


NOTES = "rules dominican\nnames Ana, José, Eva, 李\nscore 80 40\nhand 1-5 0-0 0-3 3-3 3-4 4-4 6-6"
SECOND_SAMPLES = {
    **FIRST_SAMPLES,
    "last-wins": (lambda: played(sticks.Game(31, 4, last_wins=True), 3), played_on),
    "two-dice": (lambda: played(snakes.Game(rules="two-dice", seed=1), 9), played_on),
    "house-match": (house_match, lambda it: [it.to_json(), it.scores, it.view(0).to_json()]),
    "hand-of-a-match": (lambda: house_match().game, lambda it: it.view(0).to_json()),
    "house-rules": (
        lambda: dominoes.Rules("jamaican", hand_bonuses=(5, 0, 1), reserve=1),
        attributes("love", "tie_carries", "key_tile", "hand_bonuses", "reserve", "scoring"),
    ),
    "outcomes": (outcomes, lambda all_three: [(it.seat, it.move) for it in all_three]),
    "match-view": (lambda: house_match().view(), lambda it: it.to_json()),
    "notes": (
        lambda: dominoes.Notes(f"{NOTES}\n1-5, 2-5, Eva 1-2 on 2"),
        lambda it: [it.names, it.question, it.view().to_json()],
    ),
    "moves-solved": (
        lambda: dominoes.solve(played(dominoes.Game("partners", 1), 9), moves=True, line=True),
        lambda it: [it.value, it.exact, list(it.values.items()), it.line],
    ),
    "match-advice": (
        lambda: dominoes.advise(house_match().view(), budget=999, seed=1),
        lambda advice: [
            (*it, it.points, it.match_chance, it.margin, [reason.kind for reason in it.reasons])
            for it in advice
        ],
    ),
    "match-review": (
        lambda: dominoes.review(house_match(), seat=0, budget=999, seed=1),
        lambda it: [[*map(judged, it)], [*map(vars, it.luck)], [*map(list, it.lessons)]],
    ),
    "puzzle": (
        lambda: dominoes.puzzle("dominican", seed=1),
        lambda it: [it.seed, it.difficulty, it.view.to_json(), judged(it.attempt(it.answer))],
    ),
    "shown": (
        lambda: dominoes.shown(house_match().view()),
        lambda it: [[*map(vars, it.suits)], [seat.passed_on for seat in it.seats.values()]],
    ),
    "kept-matches": (
        lambda: dominoes.arena(["easy", "random"], "jamaican", seed=1, matches=4, keep=True),
        lambda it: [it.matches, it.deal_wins, [match.to_bytes().hex() for match in it.records]],
    ),
    "league": (
        lambda: dominoes.league(
            {"a": "easy", "b": first_listed, "c": lambda view: None}, "block", 4, 1, keep=True
        ),
        tabulated,
    ),
    "batch-2": (lambda: rl.BatchedDominoes(1, "dominican", 1, version=2), stepped_together),
    "examples": (lambda: next(rl.dataset(house_match().games[:1], 2, version=2)), vars),
    "env-match": (lambda: started(rl.env("dominoes", rules="havana", reward="match")), stepped),
    "single-env-rivals": (
        lambda: started(rl.single_env("dominoes", opponent=["random"] * 3, seat="random")),
        stepped_alone,
    ),
}
SAMPLES = {"version-1": FIRST_SAMPLES, "version-2": SECOND_SAMPLES}


def as_data(value):
    if isinstance(value, set):
        return sorted(map(repr, value))
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


def facts(version, name):
    """What the thing in a pickle says and does."""
    thing = pickle.loads((DATA / version / "pickles" / f"{name}.pickle").read_bytes())
    assert str(thing)
    assert repr(thing)
    return json.dumps(SAMPLES[version][name][1](thing), default=as_data)


@pytest.mark.parametrize(
    ("version", "name"), [(version, name) for version in SAMPLES for name in SAMPLES[version]]
)
def test_a_released_pickle_opens_and_works(version, name):
    lines = (DATA / version / "pickles" / "facts.txt").read_text().splitlines()
    assert facts(version, name) == dict(line.split(" ", 1) for line in lines)[name]


if __name__ == "__main__":
    version = sys.argv[1]
    (folder := DATA / version / "pickles").mkdir()
    for name, (make, _) in SAMPLES[version].items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(make(), protocol=4))
    lines = (f"{name} {facts(version, name)}\n" for name in SAMPLES[version])
    (folder / "facts.txt").write_text("".join(lines))
