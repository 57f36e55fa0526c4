"""The notes of a real table, as players write them."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor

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
        ("1-5, 0-1, 0-3", "Player 3 cannot have 0-3, which is in your own hand"),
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


NAMED = "names Ana, José, Eva, Drew\n"
OTHERS = "0-0 0-1 0-2 1-1 1-2 2-2 4-5"


def history(text, hand=OTHERS, rules="partners"):
    view = notes(NAMED + text, hand, rules).view()
    return [
        (seat, str(move).split()[0]) for seat, move in zip(view.movers, view.history, strict=True)
    ]


@pytest.mark.parametrize(
    ("written", "tile"),
    [
        *((it, "6-6") for it in ("66", "6 6", "doble seis", "Doble 6", "double six", "6–6")),
        *((f"{it} 6-6", "6-6") for it in ("-", "*", "•", "+", "–", "a)", "1.", "1)")),
        *((it, "6-6") for it in ("- 66", "1. 6 6", "el seis doble", "66.", "2 6 6", "2: 6 6")),
        *((it, "1-6") for it in ("61", "seis uno", "six-one", "2 6,1", "José 61", "61 José")),
        ("blanco tres", "0-3"),
        ("José pone 6-1", "1-6"),
        ("José tiró la mula de seis", "6-6"),
    ],
)
def test_a_tile_may_be_spoken_jotted_or_listed(written, tile):
    assert history(f"opener 2\n{written}") == [(1, tile)]


def test_a_hand_and_several_moves_may_be_jotted_too():
    jotted = "00 01 blanco dos, doble uno, 1 2, 22, 4–5"
    assert str(notes("", jotted)) == str(notes("", OTHERS))
    tiles = [tile for _, tile in history("opener 2\n66. 6 3 tres cuatro 45\n")]
    assert tiles == ["6-6", "3-6", "3-4", "4-5"]
    assert history("opener 1\ndouble one, 10. 1-6") == [(0, "1-1"), (1, "1-6")]


@pytest.mark.parametrize("written", ["2-6 por el dos", "26 on two", "2-6\ndos", "2 6 al 2"])
def test_an_end_may_be_a_word(written):
    assert notes(f"opener 2\n3-6, 2-3\n{written}", OTHERS).view().ends == (6, 6)


@pytest.mark.parametrize(
    "written",
    [
        "paso Eva",
        "pasa Eva",
        "Eva no lleva",
        "Eva no va",
        "Eva no tiene",
        "Eva se pasa",
        "Eva paso\u0301",
        "pass 3",
        "- pasa Eva",
    ],
)
def test_a_pass_may_come_before_or_after_its_player(written):
    assert history(f"José 6-6\n{written}") == [(1, "6-6"), (2, "pass")]


def test_a_name_after_a_pass_goes_with_the_move_that_follows_it():
    expected = [(1, "6-6"), (2, "pass"), (3, "4-6")]
    assert history("José 6-6 paso Drew 4-6") == history("José 6-6, paso Eva, 4-6") == expected
    assert history("1. José 6-6 2. pass 3. 4-6") == expected


@pytest.mark.parametrize(
    "written",
    [
        "salida Eva\n6-6",
        "sale Eva con 6-6",
        "sale Eva con el doble seis",
        "salió Eva con la mula de seis",
        "opener 2\nsalida Eva 66",
    ],
)
def test_the_opener_may_be_named_with_the_lead(written):
    assert history(written) == [(2, "6-6")]


def test_the_last_name_may_follow_an_and():
    assert list(notes("names Ana, Luis, Eva y Juan", OTHERS).names) == [
        "Ana",
        "Luis",
        "Eva",
        "Juan",
    ]
    assert notes("names Ana, Luis, Eva, Ortega y Gasset", OTHERS).names[3] == "Ortega y Gasset"
    assert history("I play 1-2") == [(0, "1-2")]


@pytest.mark.parametrize("name", ["Jose", "JOSÉ", "Jose\u0301"])
def test_a_name_is_known_without_its_accent(name):
    assert history(f"{name} 4-6") == [(1, "4-6")]
    twins = notes("names Jose, José, Eva, Luis\nJosé 4-6", OTHERS)
    assert twins.view().movers == [1]


def test_a_name_that_is_also_a_keyword_makes_a_move_and_is_written_back():
    assert history("Drew 4-6") == history("drew: 46") == [(3, "4-6")]
    kept = notes("names Hand, Mesa, Moves, Left\nMesa 4-6\nMoves 3-4\nLeft 5-6", OTHERS)
    assert kept.view().movers == dominoes.Notes(str(kept)).view().movers == [1, 2, 3]
    drawing = notes("names Ana, Drew\nDrew 6-6\ndraw\ndrew 3-6", OTHERS, "draw")
    assert "3-6" in drawing.view().hand


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_any_line_ending_ends_a_comment(ending):
    text = f"# tonight\nhand {HAND}\n1-5 # the lead\n2-5\n"
    ended = dominoes.Notes(text.replace("\n", ending), rules="partners")
    assert ended.view().history == ["1-5", "2-5 R"]


@pytest.mark.parametrize("opener", [1, 2])
@pytest.mark.parametrize("players", [2, 3])
def test_a_block_ends_the_hand_where_passes_are_free(players, opener):
    hand = OTHERS.replace("4-5", "6-6") if opener == 1 else OTHERS
    kept = notes(f"opener {opener}\n6-6\nblocked", hand, dominoes.Rules("duel", players=players))
    assert (kept.question, kept.view().history) == ("left", ["6-6"])
    kept.write("left 2: 34")
    assert dominoes.Notes(str(kept)).view().ending == "blocked"
    assert "left 2: 34" in str(kept)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_rules_may_be_called_by_any_of_their_names(lang):
    names = {"en": "Puerto Rican", "es": "Puertorriqueño"}
    expected = dominoes.Rules("puerto-rican", capicua=30)
    assert dominoes.Notes(f"reglas {names[lang]} capicua=30").rules == expected


@pytest.mark.parametrize(
    ("heading", "is_free"),
    [
        ("score 0 0", False),
        ("number 1", False),
        ("score 0 0\nnumber 2", True),
        ("score 30 0", True),
        ("score 0 0\nlead any", True),
        ("", True),
    ],
)
def test_the_first_hand_of_a_match_opens_with_the_highest_tile(heading, is_free):
    own = dominoes.Notes(f"{heading}\nhand {HAND}\nopener 1", rules="partners").view()
    assert len(own.legal_moves()) == (7 if is_free else 1)
    other = dominoes.Notes(f"{heading}\nhand {OTHERS}\n2: 6-6", rules="partners").view()
    assert other.free_lead == is_free


def test_two_threads_may_write_and_read_the_same_notes():
    kept = notes("1-5")
    with ThreadPoolExecutor(2) as pool:
        writing = pool.submit(lambda: [kept.write("fix 1 1-5") for _ in range(500)])
        while not writing.done():
            assert kept.view().history == ["1-5"]
    assert writing.result() == [[]] * 500
