import io
import json

import pytest

import sobremesa
from sobremesa import dominoes
from sobremesa._cli import main

HAND = "0-1 0-6 1-2 2-4 3-4 3-6 5-5"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(arguments.split()) == status
        return capsys.readouterr()[bool(status)]

    return run


def test_analyze(run, tmp_path):
    table = run("analyze milton-bradley --passing best --exact")
    assert all(
        part in table for part in ("33.7031", "after two sixes", "ladder 80 to 100", "exactly")
    )
    (tmp_path / "wall.txt").write_text("".join(f"{square} 10\n" for square in range(11, 17)))
    report = json.loads(run("analyze wall.txt --size 20 --json --exact"))
    assert (report["finish_probability"], report["expected_turns"], report["shortest"]) == (
        0,
        None,
        None,
    )
    (tmp_path / "up.csv").write_text("3,12")
    assert "30 squares, starting on 1\n  ladders  3>12\n  snakes   11>10 12>10" in run(
        "analyze wall.txt up.csv --size 30"
    )
    assert "infinite" in run("analyze wall.txt")
    assert "nowhere.csv: No such file" in run("analyze nowhere.csv", status=1)


def test_arena(run):
    share = dominoes.arena(
        ["medium", "easy", "easy"], dominoes.Rules("block", players=3), 30, 1
    ).win_share[0]
    assert f"medium  {share:.1%}" in run("arena medium easy easy --rules block --games 30 --seed 1")
    assert "6 matches" in run("arena hard easy --rules draw --matches 5")
    assert "level must be one of" in run("arena wizard easy", status=1)


def test_advise_on_typed_notes(run):
    start = f"advise --rules partners --hand {HAND} --opener 3 --budget 999 --moves 6-6"
    assert all(part in run(f"{start} paso --odds") for part in ("0-6 R", "3-6 R", "53.8%"))
    assert "move 2 (0-6 L) is impossible: 0-6 is in your own hand" in run(
        f"{start} 0-6 i", status=1
    )


def test_advise_knows_a_forced_lead(run):
    start = f"advise --rules block --hand {HAND} --opener 2 --moves 6-6 --budget 99"
    assert "must be opened with 5-5" in run(
        f"advise --rules block --hand {HAND} --moves 0-1", status=1
    )
    assert "impossible" in run(f"advise --hand {HAND} --opener 2 --moves 3-3", status=1)
    assert run(f"{start} --seed 1") == run(f"{start} --seed 1 --lead highest")


def test_advise_follows_a_table(run):
    typed = f"1-2\n{HAND}\n7\n2\n6-6\n3-6\n1-6\n0-0\nundo\ndraw\n5-6\n2-4\nq\n"
    screen = run("advise --rules draw --budget 999", typed)
    assert all(
        part in screen
        for part in ("come to 1", "from 1 to 2", "Chance of winning", "0-0 fits neither")
    )
    assert "Line: [6|6][6|3]\n" in screen.partition("0-0 fits neither")[2]


def test_review_and_advise_on_a_save(run, play):
    sobremesa.save(play(dominoes.Game(seed=1), 9), "hand.json")
    assert "lost" in run("review hand.json --budget 999")
    assert "Chance of winning" in run("advise hand.json --budget 999")
    assert "is to move" in run(
        f"advise hand.json --seat {(sobremesa.load('hand.json').player + 1) % 4 + 1}"
    )
    sobremesa.save(sobremesa.sticks.Game(), "other.json")
    assert "not a game of dominoes" in run("review other.json", status=1)
