"""The choices before a game, and playing it again."""

import pytest
from harness import settle
from playwright.sync_api import expect

import sobremesa
from sobremesa import Computer, Person, Sitting, snakes


@pytest.fixture
def options(visit):
    page = visit("#/options/dominoes", viewport={"width": 360, "height": 640})
    page.get_by_text("House rules", exact=True).tap()
    return page


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def change(page, field, value, then):
    page.get_by_label(field, exact=True).fill(value)
    expect(page.locator("form")).to_contain_text(then)


def test_the_rules_and_the_level_are_in_view_on_a_small_phone(visit):
    page = visit("#/options/dominoes", viewport={"width": 360, "height": 640}, locale="es")
    dock = page.locator(".dock").bounding_box()
    boxes = [radio.bounding_box() for radio in page.get_by_role("radio").all()]
    assert len(boxes) > 15
    assert max(box["y"] + box["height"] for box in boxes) <= dock["y"]


def test_each_rule_set_keeps_its_own_house_rules(options):
    change(options, "Capicúa", "30", then="earns 30 points")
    choose(options, "Cuban")
    expect(options.get_by_label("Capicúa", exact=True)).to_have_value("0")
    change(options, "Target", "77", then="reaches 77 points")
    options.reload()
    choose(options, "Partners")
    expect(options.get_by_label("Capicúa", exact=True)).to_have_value("30")
    choose(options, "Cuban")
    expect(options.get_by_label("Target", exact=True)).to_have_value("77")


def test_a_family_names_its_rules_and_finds_them_at_a_real_table(options, site):
    name = "<b>Los Pérez</b>"
    change(options, "Capicúa", "30", then="earns 30 points")
    options.get_by_label("A name for these rules").fill(name)
    options.keyboard.press("Enter")
    expect(options.get_by_role("radio", name=name)).to_be_checked()
    choose(options, "Partners")
    expect(options.get_by_label("Capicúa", exact=True)).to_have_value("0")
    options.goto(f"{site.url}#/options/real-table")
    choose(options, name)
    options.get_by_role("button", name="Start").tap()
    settle(options)
    expect(options.locator("h1")).to_contain_text(name)


def test_a_setup_that_cannot_start_says_so_and_is_not_remembered(options):
    change(options, "Target", "77", then="reaches 77 points")
    change(options, "Highest number", "12", then="“Highest number” must be from 2 to 9")
    expect(options.get_by_role("button", name="Start")).to_be_disabled()
    options.reload()
    expect(options.get_by_label("Highest number", exact=True)).to_have_value("6")
    expect(options.get_by_label("Target", exact=True)).to_have_value("77")
    options.get_by_label("Who plays as player 1").select_option("computer")
    expect(options.locator(".dock")).to_contain_text("must be a person")


def test_play_again_repeats_an_imported_board_with_its_players(page, site, exported):
    game = snakes.Game(snakes.Board({3: 11}, size=12), "plain", players=3, seed=1)
    seating = (Person("Ana"), Computer("never", "Pato"), Person("Luis"))
    Sitting(game, seating)
    game.play("advance 11")
    page.goto(f"{site.url}#/games")
    file = {"name": "race.json", "mimeType": "text/plain", "buffer": game.to_json().encode()}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".sobremesa-status")).to_have_text("Ana to move")
    again = sobremesa.load(exported(page))
    assert (again.board, again.rules, again.history) == (game.board, game.rules, [])
    assert Sitting(again).seating == seating
