"""Odd arguments, huge inputs and Ctrl-C."""

import inspect
import json
import math
import subprocess
import sys

import pytest
from matplotlib import pyplot

import sobremesa
from sobremesa import dominoes, plots, rl, snakes, sticks

ODD = [
    None,
    True,
    -1,
    0,
    2**32,
    2**64,
    -(10**40),
    10**5000,
    1.5,
    math.nan,
    math.inf,
    "",
    "\ud800",
    b"x",
    [],
    [[]],
    {},
    object(),
]


def calls():
    """Public functions and methods, each with arguments that work."""
    hand, race, pile, hats = (
        dominoes.Game("block", 1),
        snakes.Game(seed=1),
        sticks.Game(9),
        sticks.Hats(9),
    )
    view, board, analysis, batch = hand.view(), race.board, snakes.analyze(), rl.BatchedDominoes(1)
    return [
        (sobremesa.from_json, [pile.to_json()]),
        (sobremesa.from_bytes, [pile.to_bytes()]),
        (sobremesa.save, [pile, "a.json"]),
        (sobremesa.load, ["a.json"]),
        (sobremesa.svg, [race]),
        (sobremesa.save_svg, [race, "a.svg"]),
        (sobremesa.widget, [pile.copy()]),
        *(
            (function, [])
            for function in (sticks.Game, sticks.Hats, snakes.Game, snakes.Rules, snakes.analyze)
        ),
        *(
            (function, [])
            for function in (dominoes.Game, dominoes.Rules, dominoes.Match, dominoes.Bot)
        ),
        *(
            (function, [])
            for function in (
                snakes.Board.random,
                board.rows,
                hand.view,
                batch.reset,
                batch.bot_actions,
            )
        ),
        *(
            (function, [9])
            for function in (sticks.is_winning, sticks.winning_piles, sticks.losing_piles, hats.hat)
        ),
        *((function, [pile]) for function in (sticks.best_move, hats.choose)),
        *((function, [race]) for function in (analysis.choose, analysis.win_probability_from)),
        *(
            (function, [view])
            for function in (dominoes.odds, dominoes.sample_games, rl.observe, rl.action_mask)
        ),
        *(
            (function, [analysis])
            for function in (plots.game_length, plots.visits, plots.jump_worth)
        ),
        *((function, ["snakes"]) for function in (rl.env, rl.single_env)),
        (hats.learn, [sobremesa.from_json(_finished_pile()), 0]),
        (hats.train, [1]),
        (snakes.Board, [{}]),
        (snakes.Board.preset, ["classic"]),
        (board.save, ["b.json"]),
        (snakes.Board.load, ["b.json"]),
        (snakes.Move, ["roll"]),
        (snakes.simulate, ["classic", "plain", 10]),
        (analysis.pmf, [9]),
        (analysis.quantile, [0.5]),
        (dominoes.Tile, ["1-2"]),
        (dominoes.Move, ["1-2"]),
        (dominoes.Game.from_hands, [hand.hands, "block"]),
        (dominoes.View.from_moves, [view.hand]),
        (dominoes.Bot("easy").choose, [view]),
        (dominoes.solve, [hand]),
        (dominoes.advise, [view]),
        (dominoes.review, [hand]),
        (dominoes.arena, [["easy"] * 4, "duel", 4]),
        (dominoes.league, [{"a": "easy", "b": "random"}, "duel", 4]),
        (dominoes.arena(["easy"] * 4, games=8).difference, [0, 1]),
        (plots.league, [dominoes.league({"a": "easy", "b": "random"}, games=4)]),
        (rl.dataset, [[hand]]),
        (rl.action_of, [view, view.legal_moves()[0]]),
        (rl.BatchedDominoes, [1]),
        (rl.layout, []),
        (rl.move_of, [view, int(rl.action_mask(view).argmax())]),
        (batch.view, [0]),
        (batch.step, [batch.bot_actions()]),
        (pile.copy().play, [1]),
        (race.copy().play, ["roll"]),
        (hand.copy().play, [view.legal_moves()[0]]),
        (plots.hats, [hats]),
        (plots.tile_odds, [dominoes.odds(view)]),
        (plots.win_chance, [dominoes.review(hand)]),
    ]


def _finished_pile():
    game = sticks.Game(1)
    game.play(1)
    return game.to_json()


def test_odd_arguments_get_ordinary_exceptions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = 0
    for function, arguments in calls():
        signature = inspect.signature(function)
        good = signature.bind(*arguments).arguments
        function(**good)
        for name in (
            name
            for name, parameter in signature.parameters.items()
            if parameter.kind != parameter.VAR_KEYWORD
        ):
            # So many games are a fair request, which would take hours.
            for odd in (odd for odd in ODD if not (name in ("games", "matches") and odd == 2**32)):
                try:
                    function(**{**good, name: odd})
                except (TypeError, ValueError, OverflowError, OSError):
                    refused += 1
                pyplot.close("all")
    assert refused > 2000


@pytest.mark.parametrize("rules", [snakes.Rules(), dominoes.Rules()], ids=repr)
def test_odd_rule_fields_are_refused(rules):
    for name in [*rules.to_dict(), "unknown"]:
        for odd in (-1, 10**5000, math.nan, "x", [-1] if name == "hand_bonuses" else []):
            with pytest.raises((TypeError, ValueError)):
                type(rules)(**{name: odd})


def too_many_moves():
    return json.dumps({**json.loads(snakes.Game().to_json()), "history": ["pass"] * 1_000_001})


HEAD = '{"format": "sobremesa", "a": '


@pytest.mark.parametrize(
    ("reader", "make", "message"),
    [
        ("load", None, "at most 16 MiB"),
        ("load", lambda: HEAD + "[" * 10**7, "nested more than 32"),
        ("load", lambda: HEAD + "9" * 10**7, "damaged"),
        ("load", lambda: HEAD + '"' + '\\"[' * 10**6, "damaged"),
        ("load", too_many_moves, "more than 1,000,000 moves"),
        ("snakes.Board.load", None, "at most 1 MiB"),
        ("snakes.Board.load", lambda: "[" * 10**6, "nested more than 32"),
        ("snakes.Board.load", lambda: "size 1001\n4,14", "line 1: a board has 2 to 1000"),
        ("snakes.Board.load", lambda: "a " * 500_000, "a line can have at most"),
        ("snakes.Board.load", lambda: "4 " * 500_000, "at most 50,000 numbers"),
        (
            "snakes.Board.load",
            lambda: ("title" + " " * 9000 + "1 x\n") * 100 + "4,14\n5",
            "line 102",
        ),
    ],
)
def test_beyond_a_limit_the_refusal_needs_little_memory(reader, make, message, tmp_path):
    path = tmp_path / "huge"
    if make:
        path.write_text(make())
    else:
        with path.open("wb") as file:
            file.truncate(2**33)
    cap = "resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))"
    code = f"import resource, sobremesa; {cap}; sobremesa.{reader}('huge')"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, timeout=120
    )
    assert message in done.stderr.splitlines()[-1]


LONG_CALLS = [
    "sticks.Hats().train(10**12)",
    "snakes.simulate(games=10**14)",
    "snakes.simulate(games=10**14, threads=2)",
    "snakes.Board.random(size=1000, snakes=200, ladders=200, mean_turns=1, seed=1)",
    "snakes.analyze(board).jump_worth",
    "snakes.analyze(board, snakes.Rules(die=100), passing='best')",
    "rl.BatchedDominoes(10**6, 'cuban', 1).reset()",
    "snakes.analyze(board).expected_turns_exact",
    "dominoes.solve(dominoes.Game(dominoes.Rules('cuban', hand_size=13, free_pass=True), 1))",
    "dominoes.Bot('medium', budget=4 * 10**9).choose(dominoes.Game('cuban', 1).view())",
    "dominoes.advise(dominoes.Game('cuban', 1).view(), budget=4 * 10**9, threads=2)",
    "dominoes.sample_games(dominoes.Game('cuban', 1).view(), 200_000)",
    "dominoes.arena(['random'] * 4, games=10**14)",
    "dominoes.league({'a': 'expert', 'b': lambda view: view.legal_moves()[0]}, games=10**6)",
    "dominoes.arena(['expert', lambda view: view.legal_moves()[0]] * 2, games=10**9, threads=2)",
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_is_heard_during_a_long_call_and_stops_it(call):
    # A call that is deaf to signals hears them just once, as it returns.
    code = f"""
import signal
from sobremesa import dominoes, rl, snakes, sticks

def hear(number, frame):
    if (frame, frame.f_lasti) in places:
        signal.setitimer(signal.ITIMER_PROF, 0)
        raise KeyboardInterrupt
    places.add((frame, frame.f_lasti))

places = set()
board = snakes.Board.random(size=1000, snakes=200, ladders=200, seed=1)
rl.BatchedDominoes(1), snakes.analyze().jump_worth, dominoes.league(dict(a="easy", b="easy"))
signal.signal(signal.SIGPROF, hear)
signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
try:
    while True:
        places.clear()
        {call}
except KeyboardInterrupt:
    print("stopped")
"""
    assert subprocess.check_output([sys.executable, "-c", code], timeout=120) == b"stopped\n"


@pytest.mark.parametrize(
    ("thing", "work", "meddling"),
    [
        ("sticks.Hats()", "train(10**12)", "hat(1)"),
        ("sticks.Hats()", "train(10**12)", "to_json()"),
        ("rl.BatchedDominoes(10**4, 'cuban')", "bot_actions('expert')", "view(0)"),
        (
            "dominoes.Bot('medium', 1, 4 * 10**9).search(dominoes.Game('cuban', 1).view())",
            "step(10**15)",
            "best",
        ),
    ],
)
def test_a_second_thread_is_told_that_the_object_is_busy(thing, work, meddling):
    code = f"""
import os, threading
from sobremesa import dominoes, rl, sticks
thing = {thing}
threading.Thread(target=lambda: thing.{work}).start()
try:
    while True:
        thing.{meddling}
except RuntimeError as error:
    print(error, flush=True)
os._exit(0)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60)
    assert "is busy in another thread: wait" in printed


def test_importing_loads_neither_numpy_nor_rich():
    code = "import sys; from sobremesa import dominoes, snakes, sticks; print(*sys.modules)"
    assert not {"numpy", "rich", "json"} & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )


def test_a_missing_extra_gives_the_install_line():
    for module, use, extra in [
        ("anywidget", "widget(0)", "notebook"),
        ("matplotlib", "plots", "notebook"),
        ("gymnasium", "rl.env('sticks')", "rl"),
    ]:
        code = f"import sys, sobremesa; sys.modules['{module}'] = None; sobremesa.{use}"
        assert (
            f'pip install ".[{extra}]"'
            in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
        )
