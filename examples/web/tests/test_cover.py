"""When two people share a phone, only holding the cover down shows a hand."""

import pytest
from harness import centre_of, offering, open_saved, settle, take_a_turn, tap, uncover
from playwright.sync_api import expect

from sobremesa import dominoes

# Since the first tap, in milliseconds: during the move, at the end of the guard, and after it.
LATER_TAPS = (0, 120, 350, 650, 1100)
TILE = ".sobremesa-tile[data-action]"


def assert_no_second_tap_uncovers(page, target):
    """Taps it, and then the same spot again and again, and then the cover itself."""
    settle(page)
    page.wait_for_timeout(550)
    page.evaluate("""() => new MutationObserver(() => {
        const hands = [...document.querySelectorAll(".sobremesa-rack")];
        window.wasEmpty ||= hands.every((it) => it.childElementCount === 0);
        window.leaked ||= window.wasEmpty && hands.some((it) => it.childElementCount > 0);
    }).observe(document.body, {childList: true, subtree: true, attributes: true})""")
    spot, before = centre_of(page.locator(target).last), 0
    page.touchscreen.tap(*spot)
    for milliseconds in LATER_TAPS:
        page.wait_for_timeout(milliseconds - before)
        page.touchscreen.tap(*spot)
        before = milliseconds
    expect(page.locator(".sobremesa-cover")).to_be_visible()
    spot = centre_of(page.locator(".sobremesa-cover"))
    page.touchscreen.tap(*spot)
    page.mouse.dblclick(*spot)
    page.wait_for_timeout(800)
    assert page.locator(".sobremesa-tile").count() == 0
    assert not page.evaluate("window.leaked")


@pytest.fixture(params=["reduce", "no-preference"])
def phone(request, visit):
    return visit(reduced_motion=request.param, preferences={"automatic": False})


@pytest.fixture
def after_a_move(phone, start):
    start(phone, "dominoes", "partners", seed=7, people=[1, 2, 3])
    uncover(phone)
    take_a_turn(phone)
    return phone


def seated(game, moves=()):
    for move in moves:
        game.play(move)
    game.metadata = {"names": ["Ana", "Luis"], "people": [0, 1]}
    return game


def dealt(*hands):
    rules = dominoes.Rules("block", hand_size=3)
    return dominoes.Game.from_hands([hand.split() for hand in hands], rules, opener=0)


def test_by_playing_a_tile(phone, start):
    start(phone, "dominoes", "partners", seed=7, people=[1, 2, 3])
    uncover(phone)
    assert_no_second_tap_uncovers(phone, TILE)


def test_by_choosing_an_end(phone, site):
    open_saved(phone, site, seated(dealt("3-6 3-5 0-0", "5-6 1-3 1-5"), ["3-6", "5-6"]))
    uncover(phone)
    tap(phone, offering({"pick": "3-5"}))
    assert_no_second_tap_uncovers(phone, ".sobremesa-end[data-action]")


def test_by_passing(phone, site):
    open_saved(phone, site, seated(dealt("6-6 3-6 0-0", "1-2 1-3 1-5"), ["6-6"]))
    uncover(phone)
    assert_no_second_tap_uncovers(phone, offering({"play": "pass"}))


def test_by_undoing(after_a_move):
    assert_no_second_tap_uncovers(after_a_move, offering("undo"))


@pytest.mark.parametrize("way_back", [offering({"look": 1}), "[aria-label='One move on']"])
def test_by_coming_back_from_the_past(after_a_move, way_back):
    after_a_move.get_by_role("button", name="History").tap()
    tap(after_a_move, "[aria-label='One move back']")
    assert_no_second_tap_uncovers(after_a_move, way_back)


def test_by_dealing_the_next_hand(phone, site):
    match = dominoes.Match("block", seed=1)
    while not match.game.is_over:
        match.game.play(match.game.legal_moves()[0])
    open_saved(phone, site, seated(match))
    assert_no_second_tap_uncovers(phone, offering("next_hand"))


def test_by_opening_the_game_again(after_a_move):
    after_a_move.reload()
    assert_no_second_tap_uncovers(after_a_move, ".sobremesa-cover")


def test_a_second_key_uncovers_nothing_and_the_keyboard_can_when_it_is_meant(phone, start):
    start(phone, "dominoes", "partners", seed=7, people=[1, 2, 3])
    uncover(phone)
    phone.locator(TILE).focus()
    for _ in range(8):
        phone.keyboard.press("Enter")
        phone.wait_for_timeout(150)
    settle(phone)
    assert phone.locator(".sobremesa-tile").count() == 0
    phone.locator(".sobremesa-cover").press("Enter")
    expect(phone.locator(".sobremesa-tile")).to_have_count(7)


def test_each_hand_lies_under_its_owners_name_and_letting_go_plays_nothing(page, site):
    game = seated(dealt("6-6 3-6 0-0", "1-6 2-6 4-6"))
    open_saved(page, site, game)
    for seat, name in enumerate(["Ana", "Luis"]):
        uncover(page)
        page.wait_for_timeout(200)
        expect(page.locator(".sobremesa-bottom .sobremesa-name")).to_have_text(name)
        held = page.locator(".sobremesa-tile").evaluate_all("all => all.map(it => it.ariaLabel)")
        assert sorted(held) == sorted(map(str, game.hands[seat]))
        take_a_turn(page)


def test_a_screen_reader_keeps_nothing_that_was_said_of_the_last_hand(page, site):
    open_saved(page, site, seated(dealt("6-6 3-6 0-0", "1-6 2-3 4-5"), ["6-6", "1-6 L"]))
    uncover(page)
    page.touchscreen.tap(*centre_of(page.locator("[data-dimmed]")))
    expect(page.get_by_role("log")).to_contain_text("0-0")
    take_a_turn(page)
    assert "0-0" not in page.locator(".sobremesa").text_content()
