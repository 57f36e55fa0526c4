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
    assert "move 2 (0-6 L) is impossible: Player 4 cannot have 0-6, which is in your own" in run(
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


def test_advise_asks_for_the_rules_and_lets_anything_be_corrected(run):
    typed = [
        "chess",
        "2 capicua=30",
        HAND.replace("0-1", "1-5"),
        "2",
        "3-5",
        "1-3",
        "2-5",
        "opener 1",
        "undo",
        f"hand {HAND}",
        "1-2",
        "2",
        "list",
        "q",
        "y",
        "kept",
    ]
    screen = run("advise --budget 999", "\n".join(typed) + "\n")
    assert "rules must be one of" in screen
    assert "no longer fit, and were dropped: 3-5, 1-3, 2-5" in screen
    assert "Was 1-2 played on the 1 or on the 2?" in screen
    assert "Chance of winning the match" in screen
    assert "  4. Player 1 plays 1-2 on the 2." in screen
    assert sobremesa.load("kept.json").rules == dominoes.Rules("partners", capicua=30)
    assert "Player 2 is to move" in run("advise kept.json")
    assert "Player 1, 1 choice" in run("review kept.json --budget 999")
    assert "Player 2 plays 1-1" in run("advise kept.json --follow", "1-1\nsave\nq\n")
    assert len(sobremesa.load("kept.json").game.history) == 5
    assert "File exists" in run("advise --rules block", f"{HAND}\n1\n5-5\nsave kept\n")


def test_advise_keeps_the_score_and_goes_on_to_the_next_hand(run):
    rules = "--rules block --set hand_size=2 --set capicua=25 --lead any --budget 99"
    screen = run(f"advise {rules}", "1-2 1-3\n1\n1-2\n2-3\n1-3\n12\n0-0 4-4\n")
    assert "12 (the difference in pips) + 25 (capicúa) = 37 points" in screen
    assert screen.partition("Player 1 37 · Player 2 0")[2].startswith("\nYour 2 tiles: ")


def test_advise_on_a_file_of_notes_and_on_a_bare_table(run, tmp_path):
    notes = f"reglas: partners\r\nmarcador: 80 40\r\nmano: {HAND}\r\n3: 6-6\r\npaso\r\n"
    (tmp_path / "notas.txt").write_text(notes, encoding="utf-16")
    assert "Probabilidad de ganar la partida" in run("--lang es aconsejar notas.txt --budget 999")
    (tmp_path / "notas.txt").write_text(f"{notes}6-7")
    assert "notas.txt: line 6: move 3 (6-7) is impossible" in run("advise notas.txt", status=1)
    table = "advise --hand 0-1 1-2 2-4 3-4 4-4 5-5 --table 6-6 1-6 3-6 3-3 --budget 999"
    assert "Nothing was read from the play" in run(f"{table} --counts 6 6 6 6")
    assert "They need: How many tiles each player holds" in run(table, status=1)


def test_a_board_is_written_as_a_page_with_its_names(run, tmp_path):
    assert "tablero.html" in run("tablero --lang es")
    page = (tmp_path / "tablero.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<svg", "4 → 14 <b>Fe</b>", "17 → 7 <b>Pereza</b>"))
    assert "Respuestas" not in page
    assert "tablero-2.html" in run("tablero --lang es")
    (tmp_path / "own.txt").write_text("Ladder from 3 to 12, Love of truth\nsnake 19 -> 4\n27,5")
    run("board own.txt --size 30 --name 27=<i> --title a&b --answers --out own.html")
    page = (tmp_path / "own.html").read_text(encoding="utf-8")
    turns = sobremesa.snakes.analyze(sobremesa.snakes.Board.load("own.txt", size=30)).expected_turns
    parts = ("12 <b>Love of truth</b>", "4 <b></b>", "&lt;i&gt;", "<h1>a&amp;b", f"{turns:.6g}")
    assert all(part in page for part in parts)


@pytest.mark.parametrize("typed", ["?\n7", "rules dominican", "Dominicano", "Reglas: dominicano"])
def test_the_first_prompt_takes_help_the_keyword_and_a_spanish_name(run, typed):
    screen = run("advise --budget 99", f"{typed}\n{HAND}\n2\n6-6\nsave kept\n")
    assert "must be" not in screen
    assert sobremesa.load("kept.json").rules == dominoes.Rules("dominican")


def test_only_the_highest_tile_is_rated_as_the_lead_of_a_match(run):
    start = "advise --rules partners --score 0 0 --budget 99 --hand"
    rated = run(f"{start} {HAND.replace('5-5', '6-6')}")
    assert "6-6" in rated.splitlines()[-1]
    assert "%" not in rated, "a forced move has no chance beside it"
    assert "which this opener cannot have" in run(f"{start} {HAND}", status=1)
    assert "0-1" in run(f"{start} {HAND} --lead any").partition("Chance of winning")[2]
    screen = run("advise --rules partners --budget 99", f"{HAND}\n1\n")
    assert ("write: lead any" in screen, "Chance of winning" in screen) == (True, False)


def test_notes_that_are_too_long_are_told_so(run, tmp_path):
    (tmp_path / "long.txt").write_text(f"hand {HAND}\n# {'x' * 70_000}")
    assert "at most 64 KiB" in run("advise long.txt", status=1)
    (tmp_path / "wide.txt").write_text(f"hand {HAND}\n2: 6-6 # {'x' * 40_000}", encoding="utf-16")
    assert "Player 3 is to move" in run("advise wide.txt")


def test_an_earlier_match_is_saved_once_and_can_be_reviewed(run, data, tmp_path):
    notes = data / "version-2" / "notes" / "two-matches.txt"
    run(f"advise {notes} --follow --budget 99", "save kept\n2-5\nsave\n")
    run("advise kept.json --follow --budget 99", "pass\nsave\n")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept-2.json", "kept.json"]
    assert len(sobremesa.load("kept.json").game.history) == 3
    assert run("review kept-2.json --budget 99 --seed 1") != run(
        "review kept.json --budget 99 --seed 1"
    )
