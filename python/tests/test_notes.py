"""The notes of a real table, as players write them."""

import pickle
import random

import pytest

import sobremesa
from sobremesa import dominoes

HAND = "1-5 0-0 0-3 3-3 3-4 4-4 6-6"


def notes(text, hand=HAND, rules="partners"):
    return dominoes.Notes(f"hand: {hand}\n{text}", rules=rules)


@pytest.mark.parametrize(
    ("written", "ends"),
    [
        ("1-5, 2-5, 1-2 on 2", (1, 1)),
        ("1-5 2-5 1-2 al 2", (1, 1)),
        ("1-5; 2-5; 1-2 POR EL 2", (1, 1)),
        ("1-5,2-5,1-2 on the 1", (2, 2)),
        ("1-5, 2-5, 1-2, pass, 2-3", (2, 3)),
        ("1-5\n2-5\n1-2\n1-4", (1, 4)),
        ("1. 1-5\n2. <2:5>", (1, 2)),
        ("[1|5][5|2]", (1, 2)),
        ("yo 1-5 # a comment\njugador 2 juega 5/2", (1, 2)),
        ("seat 1 plays 1-5, seat 3 plays 5:2", (1, 2)),
        ("names: Ana, Luis Mi, Inés, Eva\nana: 1-5\nLuis Mi pasa\nINÉS 0-5 por el 5", (0, 1)),
    ],
)
def test_ways_of_writing_a_hand(written, ends):
    hand = HAND.replace("0-3", "2-3") if "2-3" in written else HAND
    assert tuple(sorted(notes(written, hand).view().ends)) == ends


def test_the_same_ways_are_read_from_a_list():
    def view(*moves):
        return dominoes.View.from_moves(["5-5", *HAND.split()[1:]], moves=moves, rules="partners")

    assert view((0, "5-5"), (2, "<1:5>")).counts == (6, 7, 6, 7)
    assert view("5-5", "2-5", "1-5", "1-2 al 2").ends == (1, 1)
    with pytest.raises(sobremesa.IllegalMoveError) as refusal:
        view("5-5", "2-5", "1-5", "1-2")
    assert (refusal.value.reason, refusal.value.detail) == ("side_needed", "1-2")
    with pytest.raises(sobremesa.IllegalMoveError, match="cannot be played on a 2"):
        view("5-5", "2-5 on 2")


def test_an_unsettled_tile_is_asked_for_by_number_and_told_by_number():
    kept = notes("1-5, 2-5, 1-2")
    assert (kept.view(), kept.prompt()) == (None, "Was 1-2 played on the 1 or on the 2?")
    kept.write("2")
    assert kept.moves("es")[-1] == "Jugador 3 juega 1-2 por el 2."
    sided = notes("5-3, 3-1, 5-2, pass, 1-2 L", "3-5 1-2 0-0 0-3 3-3 4-4 6-6")
    assert sided.moves()[-1] == "Player 1 plays 1-2 on the 1."


def test_anything_can_be_corrected_and_undone():
    kept = notes("opener 2\n5-6, 4-6, 2-5")
    assert kept.write("fix 3 2-4") == []
    assert kept.view().ends == (5, 2)
    assert kept.write("opener 3") == ["2-4"]
    kept.write("undo")
    assert kept.write(f"mano {HAND.replace('0-0', '4-6')}") == ["4-6", "2-4"]
    kept.write("deshacer")
    kept.write("rules dominican capicua=30")
    kept.write("delete 3")
    assert (kept.rules.capicua, kept.view().movers) == (30, [1, 2])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1-5\n2-5\nfoo", "line 3: 'foo' is not a move"),
        ("1-5\n7: 2-5", "'7' is not a player"),
        ("1-5, 0-1, 0-3", "0-3 is in your own hand"),
        ("hand 1-2", "come to 1"),
        ("fix 9 1-2", "there is no move 9"),
        ("score 100 0", "below the target"),
        ("score 1 2 3", "expected 2 whole numbers"),
        ("1-5\nleft 2: 14", "not over yet"),
        ("left 2: 14", "not over yet"),
        ("table 2-6 1-6\nleft 2: 14", "not over yet"),
        ("1-5\ntable 1-5", "not both"),
        ("table 2-6 1-6\ndrew 2-2", "not both"),
        ("rules chess", "rules must be one of"),
        ("\x1b[2J", r"'\\u\{1b\}\[2J' is not"),
        ("pass\n" * 2_001, "at most 64 KiB and 2,000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refused_text_names_its_cause_and_changes_nothing(text, why):
    kept = notes("")
    before = str(kept)
    with pytest.raises(ValueError, match=why) as refusal:
        kept.write(text)
    assert str(kept) == before
    assert sobremesa.translate(refusal.value, "es") != str(refusal.value)


def answer(kept, match, shows_tiles):
    """Notes the hand on the table as its seat would, answering only what is asked."""
    game, seat = match.game, kept.seat
    replay = game.copy()
    while replay.history:
        replay.undo()
    kept.write(" ".join(map(str, replay.hands[seat])))
    if kept.question == "opener":
        kept.write(
            f"lead {'any' if replay.view().free_lead else 'highest'}\nopener {replay.player + 1}"
        )
    for move in game.history:
        outcome = replay.play(move)
        kept.write(str(move))
        if kept.question == "drawn":
            kept.write(str(outcome.drawn))
    if kept.question == "move":
        kept.write("blocked")
    while kept.question == "left":
        tiles = game.hands[int(kept.prompt().split()[1]) - 1]
        kept.write(" ".join(map(str, tiles)) if shows_tiles else str(sum(it.pips for it in tiles)))


@pytest.mark.parametrize("rules", dominoes.Rules.PRESETS)
def test_the_score_is_kept_through_a_match_and_saved_for_review(rules):
    match, rng = dominoes.Match(rules, seed=5), random.Random(5)
    kept = dominoes.Notes("seat 2", rules=rules)
    for _ in range(4):
        while not match.game.is_over:
            match.game.play(
                rng.choice([it for it in match.game.legal_moves() if it != "pass"] or ["pass"])
            )
        answer(kept, match, shows_tiles=match.hand_number % 2)
        (saved,) = kept.matches()
        assert (saved.scores, saved.is_over) == (match.scores, match.is_over)
        assert (saved.view(1), saved.game.bonuses) == (match.view(1), match.game.bonuses)
        if match.is_over:
            break
        match.next_hand()
    loaded = sobremesa.from_json(saved.to_json())
    assert dominoes.Notes(loaded.metadata["notes"]).matches() == [saved]
    assert str(pickle.loads(pickle.dumps(kept))) == str(kept)
    guessed = loaded.metadata["guessed_hands"]
    review = dominoes.review(loaded, seat=1, budget=2_000, seed=1)
    assert not any(it.hindsight for it in review if it.hand_number in guessed)
    assert all(
        game == match.games[number - 1] or game.stock
        for number, game in enumerate(saved.games, 1)
        if number not in guessed
    )


def test_a_score_that_the_rules_would_not_give_begins_another_match():
    match, bot = dominoes.Match("partners", seed=1), dominoes.Bot("easy")
    while not match.game.is_over:
        match.game.play(bot.choose(match.view()))
    kept = dominoes.Notes(rules="partners")
    answer(kept, match, shows_tiles=False)
    assert kept.summary()[-1] == sobremesa.Narrator(match).score()
    kept.write(f"score 70-10\n{HAND}")
    assert [it.scores for it in kept.matches()] == [match.scores, (70, 10, 70, 10)]


def test_names_are_written_as_they_will_be_read():
    kept = dominoes.Notes("names Ana\x1b, Luis, Eva, " + "x " * 100, rules="partners")
    assert (kept.names[0], kept.names[3][-1]) == ("Ana", "x")
    assert dominoes.Notes(str(kept)).names == kept.names


def test_a_smaller_table_forgets_its_opener_and_needs_the_writers_seat():
    assert "opener" not in str(dominoes.Notes("opener 3\ncounts 7 7 7 7\nrules draw"))
    with pytest.raises(ValueError, match="'4' is not a player"):
        dominoes.Notes("seat 4\nrules draw")
