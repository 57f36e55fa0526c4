"""`sobremesa.Sitting`, and the play loops that drive it."""

import io
import json

import pytest

import sobremesa
from sobremesa import Computer, IllegalMoveError, Person, Sitting, dominoes, snakes, sticks
from sobremesa._cli import main


def for_two(*hands):
    rules = dominoes.Rules("block", hand_size=len(hands[0]), target=None)
    return dominoes.Game.from_hands(hands, rules, opener=0)


def test_a_match_is_played_from_what_each_seat_sees():
    match = dominoes.Match("dominican", seed=1)
    sitting = Sitting(match, [Person("Ana"), Computer("easy")] * 2, seed=1)
    while not (seen := sitting.seen())["is_over"]:
        hand = seen["game"]["dominoes"]
        assert hand["view"] is None
        if hand["result"]:
            assert sobremesa.from_json(hand["result"]["record"]).scores == match.scores
            sitting.next_hand(0)
        elif not sitting.move_computer():
            view = sitting.seen(seen["player"])["game"]["dominoes"]["view"]
            sitting.play(seen["player"], view["now"]["legal_moves"][0])
    assert tuple(seen["winners"]) == match.winners != ()


def test_two_deals_that_a_seat_cannot_tell_apart_are_seen_alike(play):
    game = play(dominoes.Game("draw", seed=1), 6)
    twins = [game, *dominoes.sample_games(game.view(0), 20, seed=1)]
    assert len({twin.to_json() for twin in twins}) > 10
    assert len({json.dumps(Sitting(twin).seen(0)) for twin in twins}) == 1


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (lambda it: it.play(1, "0-6"), "out_of_turn"),
        (lambda it: it.play(0, "0-6"), "not_in_hand"),
        (lambda it: it.undo(0), "nothing_to_undo"),
        (lambda it: it.next_hand(0), "not_a_match"),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(command, reason):
    sitting = Sitting(for_two(["6-6", "1-2"], ["0-6", "3-3"]), [Person(), Person()])
    with pytest.raises(IllegalMoveError) as refusal:
        command(sitting)
    assert (refusal.value.reason, sitting.game.history) == (reason, [])
    assert sobremesa.translate(refusal.value, "es") != str(refusal.value)


@pytest.mark.parametrize(
    ("seating", "error", "message"),
    [
        ([Person()], ValueError, "for each of 2 seats"),
        ([Person(), Computer("grandmaster")], ValueError, "there is no level 'grandmaster'"),
        ([Person(), Computer("easy")], ValueError, "easy cannot play this game"),
        ([Person(None), Person()], TypeError, "a name must be a str, not NoneType"),
        ([Computer(sticks.Hats()), Computer(sticks.Hats())], ValueError, "has one Hats"),
        (["Ana", "Luis"], TypeError, "a Person or a Computer, not str"),
    ],
)
def test_a_wrong_seating_is_refused_and_leaves_no_metadata(seating, error, message):
    with pytest.raises(error, match=message):
        Sitting(game := sticks.Game(), seating)
    assert game.metadata == {}


def test_a_game_goes_on_alike_from_a_save_and_keeps_metadata_of_its_own():
    game = snakes.Game(players=3, seed=1)
    game.metadata = {"level": "3B", "opponent": {"class": 4}, "seed": "mine"}
    seating = (Computer("never", "Pato"), Person("Ana"), Computer("perfect"))
    Sitting(game, seating).move_computer()
    loaded = sobremesa.from_json(game.to_json())
    assert Sitting(loaded).seating == seating
    assert [loaded.metadata[key] for key in ("level", "opponent", "seed")] == [
        "3B",
        {"class": 4},
        "mine",
    ]
    assert sobremesa.Narrator(loaded).names == ("Pato", "Ana", "Player 3")


def test_the_seed_that_was_last_given_is_the_one_that_is_saved():
    game = sticks.Game()
    for seed in (1, 2, 1):
        Sitting(game, seed=seed)
        assert Sitting(sobremesa.from_json(game.to_json())).seed == seed
    assert game.metadata["seed"] == 1


def test_a_hand_that_two_people_saw_end_is_not_resumed_by_one_of_them():
    Sitting(game := for_two(["6-6"], ["0-6"]), [Person(), Person()]).play(0, "6-6")
    with pytest.raises(IllegalMoveError, match="no longer"):
        Sitting(game, [Person(), Computer()]).undo(0)


def test_only_real_dice_let_a_player_choose_a_throw():
    with pytest.raises(IllegalMoveError, match="throws the dice"):
        Sitting(game := snakes.Game(seed=1)).play(0, "advance 3")
    Sitting(game, real_dice=True).play(0, "roll 3")
    assert game.positions == (14, 1)


def loop(monkeypatch, capsys, typed, *arguments):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main([*map(str, arguments), "--lang=en", "--pause=0"]) == 0
    return capsys.readouterr().out


def test_in_the_terminal_a_move_is_taken_back_only_before_the_next_person_looks(
    tmp_path, monkeypatch, capsys
):
    Sitting(game := for_two(["6-6", "1-2"], ["0-6", "3-3"]), [Person("Ana"), Person("Luis")])
    sobremesa.save(game, path := tmp_path / "two.json")
    said = loop(monkeypatch, capsys, "\n6-6\nu\n\n6-6\n\nu\n", "dominoes", "--load", path)
    assert said.count("Ana can still undo") == 2
    assert said.count("Your tiles, Ana") == 2
    assert said.index("Your tiles, Luis") < said.lower().rindex("undo")
    assert said.count("taken back") == 1


def test_the_terminal_restores_a_computer_that_moves_first_at_sticks(tmp_path, monkeypatch, capsys):
    Sitting(game := sticks.Game(12), [Computer("perfect"), Person()])
    sobremesa.save(game, path := tmp_path / "first.json")
    said = loop(monkeypatch, capsys, "", "sticks", "--load", path)
    assert said.index("The computer takes 3.") < said.index("Player 2 - Enter")


@pytest.mark.parametrize(
    ("game", "command", "move"),
    [
        (sticks.Game(12), "sticks", "2"),
        (snakes.Game(seed=1), "snakes", "l 2"),
        (for_two(["6-6"], ["0-6"]), "dominoes", "6-6"),
    ],
)
def test_every_loop_takes_a_move_back(tmp_path, monkeypatch, capsys, game, command, move):
    Sitting(game)
    sobremesa.save(game, path := tmp_path / "game.json")
    typed = f"{move}\nu\nu\ng\nback\n"
    said = loop(monkeypatch, capsys, typed, command, "--load", path, "--saves", tmp_path)
    assert (said.count("taken back"), said.count("no move of yours")) == (1, 1)
    assert sobremesa.load(tmp_path / "back.json").history == []


def test_saving_or_quitting_at_the_hand_over_shows_no_tiles(tmp_path, monkeypatch, capsys):
    Sitting(game := for_two(["6-6", "1-2"], ["0-6", "3-3"]), [Person("Ana"), Person("Luis")])
    sobremesa.save(game, path := tmp_path / "two.json")
    typed = "\n6-6\ng\nback\nq\n"
    said = loop(monkeypatch, capsys, typed, "dominoes", "--load", path, "--saves", tmp_path)
    assert "Your tiles, Luis" not in said
    assert sobremesa.load(tmp_path / "back.json").history == ["6-6"]
