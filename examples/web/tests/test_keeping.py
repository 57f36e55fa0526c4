"""No game is lost, whatever happens to the page, its storage or its files."""

import json
import re

import pytest
from harness import describe, offering, open_file, settle, take_a_turn, tap
from playwright.sync_api import expect

import sobremesa
from sobremesa import dominoes, snakes, sticks

NO_STORAGE = """
for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILLING_UP = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""
DEAF_TO_OTHER_TABS = "BroadcastChannel.prototype.postMessage = () => {};"


def begun(start, page):
    start(page, "dominoes", "easy")
    take_a_turn(page)
    return describe(page)


def test_back_and_a_closed_tab_lose_nothing(page, site, start):
    before = begun(start, page)
    page.go_back()
    page.get_by_role("link", name="Continue").tap()
    assert describe(page) == before
    later = page.context.new_page()
    page.close()
    later.goto(site.url)
    later.get_by_role("link", name="Continue").tap()
    assert describe(later) == before


def test_a_second_tab_takes_the_game_over_and_gives_it_back(page, start):
    begun(start, page)
    second = page.context.new_page()
    second.goto(page.url)
    take_a_turn(second)
    moved = describe(second)
    page.get_by_role("button", name="Go on here").tap()
    assert describe(page) == moved
    expect(second.get_by_text("now open in another tab")).to_be_visible()


def test_two_tabs_that_both_moved_keep_both_games(visit, site, start):
    page = visit(script=DEAF_TO_OTHER_TABS)
    begun(start, page)
    second = page.context.new_page()
    second.goto(page.url)
    settle(second)
    take_a_turn(page)
    second.get_by_role("button", name="Undo").tap()
    expect(second.get_by_text("Both are kept")).to_be_visible()
    expect(second).not_to_have_url(page.url)
    moved = describe(page)
    page.reload()
    assert describe(page) == moved != describe(second)


def test_an_update_waits_to_be_asked_for_and_keeps_the_game(page, site, start):
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    before = begun(start, page)
    site.files["index.html"] = site.files["index.html"].replace(b"<body", b"<body id='newer'")
    site.files["sw.js"] = re.sub(rb'(url:"index.html",revision:")', rb"\1x", site.files["sw.js"])
    page.reload()
    page.get_by_role("button", name="Update").tap()
    page.locator("#newer").wait_for()
    assert describe(page) == before


def test_with_storage_blocked_a_game_is_played_and_saved_as_a_file(visit, start, exported):
    page = visit(script=NO_STORAGE)
    before = begun(start, page)
    expect(page.get_by_text("does not let games be kept")).to_be_visible()
    page.get_by_role("link", name="Home").tap()
    page.get_by_role("link", name="Continue").tap()
    assert describe(page) == before
    assert sobremesa.load(exported(page)).game.history


def test_full_storage_is_told_and_the_game_is_kept_once_there_is_room(visit, site, start):
    page = visit(script=FILLING_UP)
    begun(start, page)
    page.evaluate("window.isFull = true")
    take_a_turn(page)
    expect(page.get_by_text("storage is full")).to_be_visible()
    page.evaluate("window.isFull = false")
    take_a_turn(page)
    expect(page.get_by_text("storage is full")).to_be_hidden()
    before = describe(page)
    page.reload()
    assert describe(page) == before
    page.goto(f"{site.url}#/games")
    expect(page.locator(".card")).to_have_count(1)


@pytest.mark.parametrize(
    "game",
    [dominoes.Match("jamaican", seed=1), snakes.Game(players=3, seed=1), sticks.Game(17)],
    ids=["match", "snakes", "sticks"],
)
def test_a_save_from_python_goes_on_and_comes_back(page, site, exported, game):
    game.metadata["class"] = {"group": "B"}
    open_file(page, site, game.to_json().encode())
    take_a_turn(page)
    back = sobremesa.load(exported(page))
    assert (type(back), back.metadata["class"]) == (type(game), {"group": "B"})
    assert isinstance(sobremesa.Sitting.seating_of(back, people=[0, 1])[1], sobremesa.Computer)
    assert getattr(back, "game", back).history


def test_bad_files_and_links_get_a_sentence_and_harm_nothing(page, site, start):
    before, address = begun(start, page), page.url
    good = dominoes.Game(seed=1).to_json()
    files = {
        good[:200]: "the save is damaged",
        "\x00PNG": "this is not a Sobremesa save",
        good + " " * 2**21: "it is larger than 1 MiB",
        json.dumps({**json.loads(good), "version": 9}): "needs a newer Sobremesa",
        json.dumps({**json.loads(good), "history": ["<b>"]}): "move 1 ('<b>')",
        sticks.Hats(10).to_json(): "not of a game that can be played",
    }
    for text, cause in files.items():
        open_file(page, site, text.encode())
        expect(page.locator(".notice").last).to_contain_text(cause)
    fragments = {
        "hand/1.U28BAw": "cut short or altered",
        "hand/1." + "A" * 100_000: "too long",
        "game/none": "not kept in this browser",
        "puzzle/chess/easy/1": "rules must be one of",
    }
    for fragment, cause in fragments.items():
        page.goto(f"{site.url}#/{fragment}")
        expect(page.locator(".halt")).to_contain_text(cause)
    page.goto(address)
    assert describe(page) == before


def test_a_deleted_game_can_be_brought_back(page, site, start):
    before = begun(start, page)
    page.goto(f"{site.url}#/games")
    page.get_by_role("button", name="Delete").tap()
    expect(page.get_by_text("There are no games yet")).to_be_visible()
    page.get_by_role("button", name="Undo").tap()
    page.locator("a.card-main").tap()
    assert describe(page) == before


def tally(page, site):
    """The number of games in the record."""
    page.goto(f"{site.url}#/record")
    page.reload()
    page.locator(".tally").wait_for()
    return sum(map(int, page.locator(".tally td").all_inner_texts()))


def test_a_double_tap_on_delete_removes_one_game(page, site, start):
    for seed in (1, 2):
        start(page, "sticks", seed=seed)
    page.goto(f"{site.url}#/games")
    box = page.get_by_role("button", name="Delete").first.bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.locator(".deleted").wait_for()
    page.reload()
    expect(page.locator(".card")).to_have_count(1)


def test_each_deleted_game_has_its_own_undo(page, site, start):
    for seed in (1, 2):
        start(page, "sticks", seed=seed)
    page.goto(f"{site.url}#/games")
    for button, left in [("Delete", 1), ("Delete", 2), ("Undo", 1), ("Undo", 0)]:
        page.get_by_role("button", name=button).first.tap()
        expect(page.locator(".deleted")).to_have_count(left)
    page.reload()
    expect(page.locator(".card")).to_have_count(2)


def test_a_game_deleted_in_another_tab_comes_back_only_on_request(page, site, start):
    begun(start, page)
    second = page.context.new_page()
    second.goto(f"{site.url}#/games")
    second.get_by_role("button", name="Delete").tap()
    second.locator(".deleted").wait_for()
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_text("deleted in another tab")).to_be_visible()
    expect(page.get_by_text("There are no games yet")).to_be_visible()
    page.get_by_role("button", name="Bring it back").tap()
    settle(page)
    second.reload()
    expect(second.locator(".card")).to_have_count(1)


def test_a_tab_that_was_taken_over_saves_the_latest_position(page, start, exported):
    begun(start, page)
    second = page.context.new_page()
    second.goto(page.url)
    take_a_turn(second)
    assert exported(page).read_text() == exported(second).read_text()


def test_a_game_that_has_ended_is_never_kept_without_its_result(visit, site, start):
    page = visit(script=FILLING_UP.replace("window.isFull", "this.name === 'results'"))
    start(page, "sticks")
    while take_a_turn(page):
        pass
    expect(page.get_by_text("storage is full")).to_be_visible()
    later = page.context.new_page()
    later.goto(f"{site.url}#/games")
    expect(later.locator(".card")).to_contain_text("In play")


def test_a_game_counts_once_however_often_its_file_is_opened(page, site, start, exported):
    def finish():
        while take_a_turn(page):
            pass

    start(page, "sticks", seed=4)
    take_a_turn(page)
    file, address = exported(page).read_bytes(), page.url
    open_file(page, site, file)
    expect(page).to_have_url(address)
    take_a_turn(page)
    for _ in range(2):
        open_file(page, site, file)
        finish()
    page.goto(address)
    finish()
    assert tally(page, site) == 1
    start(page, "sticks", seed=5)
    finish()
    assert tally(page, site) == 2


def test_a_connection_that_is_dropped_with_no_event_is_made_again(visit, start):
    spy = """
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };"""
    page = visit(script=spy)
    begun(start, page)
    page.evaluate("window.connection.close()")
    take_a_turn(page)
    before = describe(page)
    expect(page.locator(".warning")).to_have_count(0)
    page.reload()
    assert describe(page) == before


def test_a_saved_file_has_the_persons_own_date(visit, start):
    page = visit(timezone_id="America/Santo_Domingo")
    page.clock.set_fixed_time("2027-02-01T01:30:00Z")
    start(page, "sticks")
    page.get_by_role("button", name="Menu").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").tap()
    assert download.value.suggested_filename == "sticks-2027-01-31.json"


def test_the_focus_follows_a_game_that_is_deleted_and_brought_back(page, site, start):
    start(page, "sticks")
    page.goto(f"{site.url}#/games")
    page.get_by_role("button", name="Delete").press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("a.card-main")).to_be_focused()


@pytest.mark.parametrize("pastime", ["snakes", "real-table"])
def test_numbered_seats_follow_the_language(page, site, start, pastime):
    start(page, pastime, names=["Ana"], people=[1] * (pastime == "snakes"))
    page.goto(f"{site.url}#/")
    page.get_by_role("button", name="Español").tap()
    if pastime == "snakes":
        expect(page.locator(".side bdi")).to_have_text(["Ana", "Jugador 2"])
        return
    page.locator("a.card-main").first.tap()
    for tile in ("0-0", "0-1", "0-2", "0-3", "0-4", "0-5", "0-6"):
        tap(page, offering({"pick": tile}))
    expect(page.locator(".sobremesa")).to_contain_text("Jugador 2")


def test_no_heading_of_the_record_breaks_in_a_word(visit, site, start):
    page = visit(viewport={"width": 320, "height": 640}, locale="es")
    start(page, "dominoes", "duel", "easy")
    while take_a_turn(page):
        pass
    page.goto(f"{site.url}#/record")
    page.locator(".tally").wait_for()
    lines = page.locator(".tally th").evaluate_all("""(cells) => cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    })""")
    assert max(lines) == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 320
