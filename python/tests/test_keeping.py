"""No game is lost: to an interruption, between hands, or to a stream that fails."""

import signal
import subprocess
import sys

import pexpect
import pytest

import sobremesa
from sobremesa import dominoes

# For each game: the answers that lead into it, and its prompt for a move.
OPENINGS = {
    "sticks": ([("]: ", "20\n"), ("(1-3): ", "2\n")], "Player 2 - "),
    "snakes": ([("Option: ", "1\n"), ("1 to move: ", "l 2\n")], "2 to move: "),
    "dominoes": ([("name? ", "Ana\n"), ("begin", " ")], "or tile): "),
}
ENDINGS = {
    "Ctrl-D": lambda child: child.sendeof(),
    "Ctrl-C": lambda child: child.sendintr(),
    "kill": lambda child: child.kill(signal.SIGTERM),
    "closed terminal": lambda child: child.ptyproc.fileobj.close(),
}


@pytest.fixture
def start(terminal):
    return lambda *arguments: terminal(*arguments, "--lang=en", "--seed=3", "--pause=0")


def interrupt(child, game, ending="Ctrl-C"):
    dialogue, prompt = OPENINGS[game]
    for question, answer in dialogue:
        child.expect_exact(question)
        child.send(answer)
    child.expect_exact(prompt)
    ENDINGS[ending](child)
    if ending != "closed terminal":
        child.expect_exact(f"The game was kept in {game}-interrupted")
    child.wait()


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("game", OPENINGS)
def test_an_interrupted_game_is_kept_and_offered(start, tmp_path, game, ending):
    interrupt(start(game), game, ending)
    assert sobremesa.load(tmp_path / f"{game}-interrupted.json").history
    child = start(*[game] * (ending != "Ctrl-D"))
    child.expect_exact("Continue it? (y/n): ")
    child.sendline("y")
    child.expect_exact(OPENINGS[game][1])
    child.send("q\ny\nmine\n")
    child.expect_exact(["Option: ", pexpect.EOF])
    assert [path.name for path in tmp_path.iterdir()] == ["mine.json"]
    assert "kept_as" not in sobremesa.load(tmp_path / "mine.json").metadata


def test_a_save_that_the_person_named_is_never_replaced(start, tmp_path):
    named = tmp_path / "sticks-interrupted.json"
    sobremesa.save(sobremesa.sticks.Game(50), named)
    before = named.read_bytes()
    child = start("sticks", f"--load={named.name}")
    child.expect_exact("(1-3): ")
    child.sendline("3")
    child.expect_exact("Player 2 - ")
    child.sendintr()
    child.expect_exact("kept in sticks-interrupted-2.json")
    assert named.read_bytes() == before


def test_a_declined_game_stays_and_is_not_offered_again(start, tmp_path):
    interrupt(start("sticks"), "sticks")
    child = start("sticks")
    child.expect_exact("Continue it? (y/n): ")
    child.sendline("n")
    child.expect_exact("It stays saved")
    assert start("sticks").expect_exact(["Welcome", "Continue it?"]) == 0
    assert sobremesa.load(tmp_path / "sticks-interrupted.json").history == [2]


def test_in_a_pipe_the_end_of_the_input_writes_nothing(piped, tmp_path):
    piped("sticks", "20", "2")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("target", [1, 100])
def test_a_match_is_saved_and_left_between_hands_and_at_its_end(piped, play, tmp_path, target):
    match = dominoes.Match(dominoes.Rules("partners", target=target), 1)
    play(match.game)
    sobremesa.save(match, tmp_path / "match.json")
    screen = piped("dominoes --lang=en --load=match.json", "g", "first", "q")
    screen += piped("dominoes --lang=en --load=match.json", "q", "y", "second")
    assert "Answer y or n" not in screen
    assert (
        sobremesa.load(tmp_path / "first.json") == sobremesa.load(tmp_path / "second.json") == match
    )


def test_a_resumed_match_shows_the_score(piped, play, tmp_path):
    match = dominoes.Match("partners", 1)
    play(match.game)
    match.next_hand()
    sobremesa.save(match, tmp_path / "match.json")
    screen = piped("dominoes --lang=en --level=easy --load=match.json")
    assert f"Pata {match.scores[0]} · Pato and Patito {match.scores[1]}" in screen


@pytest.mark.parametrize(
    ("command", "status", "complaint"),
    [
        ("sticks >/dev/full", 1, "No space left"),
        ("analyze >/dev/full", 1, "No space left"),
        ("sticks <&-", 0, ""),
        ("advise <&-", 0, ""),
        ("sticks >&-", 0, ""),
    ],
)
def test_a_failed_stream_ends_without_a_traceback(command, status, complaint):
    done = subprocess.run(
        f"'{sys.executable}' -m sobremesa {command}",
        shell=True,
        input="",
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (status, bool(complaint))
    assert complaint in done.stderr


def test_impossible_names_get_a_sentence(piped):
    assert "null character" in piped("sticks --lang=en", "10", "g", "~\0")
    long = "x" * 300
    assert "no saved games" in piped(f"--lang=en --saves={long}", "4")
    assert "no saved games" in piped(f"snakes --lang=en --saves={long}", "2")
    screen = piped(f"sticks --lang=en --saves={long} --hats={long}", "10", "g", "")
    assert "too long" in " ".join(screen.split())


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("moves", "prompt", "file"),
    [("2: 6-6", "Player 3: ", "match.json"), ("2: 1-6, 2-6, 1-2", "on the 2? ", "match.txt")],
)
def test_the_notes_of_a_real_table_are_kept_however_they_end(
    terminal, tmp_path, ending, moves, prompt, file
):
    child = terminal("advise", "--rules=partners", "--budget=99")
    child.sendline(f"0-0 0-1 0-3 3-3 3-4 4-4 5-5\n{moves}")
    child.expect_exact(prompt)
    ENDINGS[ending](child)
    child.wait()
    assert moves[-3:] in (tmp_path / file).read_text()


@pytest.mark.parametrize("game", OPENINGS)
def test_quitting_straight_after_saving_asks_nothing(start, game):
    child = start(game)
    dialogue, prompt = OPENINGS[game]
    for question, answer in [*dialogue, (prompt, "g\nmine\n"), (prompt, "q\n")]:
        child.expect_exact(question)
        child.send(answer)
    assert child.expect_exact(["(y/n)", "Option: ", pexpect.EOF]) > 0
