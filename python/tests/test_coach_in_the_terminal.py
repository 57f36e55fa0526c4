"""Undo, review with a second try, and puzzles, at a terminal of 80 by 24."""

import re

import pexpect
import pytest

import sobremesa
from sobremesa import dominoes

MOVE = "Your move"


def rows(text):
    return re.sub(r"\x1b\[[0-9;]*m", "", text).count("\n") + 1


def test_undo_takes_back_a_persons_move_and_the_replies(piped, tmp_path):
    game = dominoes.Game("partners", seed=4)
    bot = dominoes.Bot("easy")
    while game.player != 0:
        game.play(bot.choose(game.view()))
    sobremesa.save(game, tmp_path / "start.json")
    move = game.legal_moves()[0]
    screen = piped("dominoes --lang en --load start.json", "u", move, "v", "u", "g", "after")
    assert all(part in screen for part in ("no move of yours", "has shown", "was taken back"))
    assert sobremesa.load(tmp_path / "after.json") == game


def test_a_review_waits_to_be_read_and_lets_a_mistake_be_tried_again(terminal, tmp_path, play):
    game = play(dominoes.Game("cuban", seed=2))
    sobremesa.save(game, tmp_path / "hand.json")
    lessons = dominoes.review(game, seed=1, budget=20_000).lessons
    child = terminal("review", "hand.json", "--seed=1", "--budget=20000", rows=24)
    while child.expect(["Press a key for more…", "leave the review: "]) == 0:
        assert rows(child.before) <= 24
        child.send(" ")
    assert rows(child.before) <= 24
    assert "of the time with" in child.before
    child.sendline("r")
    child.expect(MOVE)
    assert rows(child.before) <= 24
    child.sendline(str(lessons[0].best))
    child.expect("Best move")
    child.expect("Press a key for more…")
    child.send(" ")
    while (waits := child.expect([MOVE, "Press a key for more…", "leave the review: "])) < 2:
        child.send("q\n" if waits == 0 else " ")
    child.sendline("q")
    child.expect(pexpect.EOF)
    assert sobremesa.load(tmp_path / "hand.json") == game


def test_puzzles_are_played(terminal):
    first, second = (dominoes.puzzle("dominican", seed) for seed in (3, 4))
    child = terminal("puzzle", "--lang=en", "--rules=dominican", "--seed=3", rows=24)
    child.expect(MOVE)
    assert rows(child.before) <= 24
    child.sendline(str(dominoes.Bot("easy").choose(first.view)))
    child.expect("Try another move")
    assert "Blunder: it spends the last of the fours" in child.before
    child.sendline("n")
    child.expect("Play 0-2: ")
    child.sendline("y")
    child.expect(MOVE)
    child.sendline(str(second.answer))
    child.expect("Best move")
    child.sendline("n")
    child.expect(pexpect.EOF)


def saved_in_play(folder, hand_number):
    """One person's match against the computer, in the middle of that hand."""
    match, bot = dominoes.Match("partners", seed=4), dominoes.Bot("easy")
    sobremesa.Sitting(match, [sobremesa.Person(), *[sobremesa.Computer("easy")] * 3])
    while match.hand_number < hand_number or len(match.game.history) < 14:
        game = match.next_hand() if match.game.is_over else match.game
        game.play(bot.choose(game.view()))
    sobremesa.save(match, folder / "now.json")
    return match


@pytest.mark.parametrize("options", ["", "--match"])
def test_a_review_of_a_hand_in_play_leaves_out_the_computer(piped, tmp_path, options):
    saved_in_play(tmp_path, 1)
    command = f"review now.json --lang en --seed 1 --budget 2000 {options}"
    assert piped(command) == piped(f"{command} --seat 1") != piped(f"{command} --seat 2")


def test_a_review_of_a_match_keeps_the_computer_in_the_hands_that_are_over(piped, tmp_path):
    match = saved_in_play(tmp_path, 2)
    review = dominoes.review(match, keep_hidden=[1, 2, 3], seed=1, budget=2000)
    reviewed = {(it.hand_number, it.seat) for it in review}
    assert reviewed == {(1, 0), (1, 1), (1, 2), (1, 3), (2, 0)}
    printed = piped("review now.json --lang en --seed 1 --budget 2000 --match")
    assert str(review) in printed
    spans = [line.partition(",")[0] for line in review.summary()[1::2]]
    assert spans == ["Over the finished hands", *["Over all that play"] * 3]


def test_choices_that_are_hidden_are_not_denied(tmp_path):
    match = saved_in_play(tmp_path, 1)
    assert dominoes.review(match, seat=1, keep_hidden=None, budget=99)
    assert dominoes.review(match, seat=1, keep_hidden=1).summary() == [
        "There is no choice to review."
    ]


@pytest.mark.parametrize(("hand", "plays_on"), [(1, True), (2, False)])
def test_a_second_try_plays_on_only_in_a_hand_that_is_over(
    terminal, play, tmp_path, hand, plays_on
):
    match = dominoes.Match(dominoes.Rules("cuban", target=500), seed=2)
    play(match.game)
    play(match.next_hand(), moves=24)
    sobremesa.save(match, tmp_path / "now.json")
    lesson = dominoes.review(match, hand=hand, seed=1, budget=20_000).lessons[0]
    child = terminal("review", "now.json", f"--hand={hand}", "--seed=1", "--budget=20000")
    while child.expect(["Press a key for more…", "leave the review: "]) == 0:
        child.send(" ")
    child.sendline("r")
    child.expect(MOVE)
    assert ("play on from there" in child.before) == plays_on
    child.sendline(str(lesson.best))
    child.expect("Press a key for more…")
    assert "Best move" in child.before
    child.send(" ")
    child.expect([MOVE, "Press a key for more…", "leave the review: "])
    assert ("Player" in child.before) == plays_on
