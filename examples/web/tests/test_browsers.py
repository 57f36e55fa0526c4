"""Downloads that fail, updates, and what some browsers and addresses lack."""

import re

import pytest
from harness import settle, take_a_turn
from playwright.sync_api import expect

PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Navigator.prototype.serviceWorker;"


@pytest.mark.parametrize("part", [r"\.wasm$", r"/worker-.*\.js$"])
def test_a_failed_download_of_the_core_is_tried_again(visit, site, part):
    (name,) = (name for name in site.files if re.search(part, name))
    missing = site.files.pop(name)
    page = visit(may_fail=True, service_workers="block")
    page.get_by_role("button", name="Play Sticks").tap()
    expect(page.locator(".notice")).to_contain_text("check the connection")
    site.files[name] = missing
    page.get_by_role("button", name="Play Sticks").tap()
    settle(page)


def test_a_wrong_answer_for_the_core_is_not_kept_and_can_be_tried_again(visit, site):
    (name,) = (name for name in site.files if name.endswith(".wasm"))
    right, site.files[name] = site.files[name], b"<html>not found</html>"
    page = visit("#/puzzle/partners/easy/1", may_fail=True)
    expect(page.locator(".halt")).to_contain_text("check the connection")
    is_installing = "async () => !!(await navigator.serviceWorker.getRegistration())?.installing"
    while not any("sw.js" in path for path in site.requested) or page.evaluate(is_installing):
        page.wait_for_timeout(100)
    site.files[name] = right
    page.get_by_role("button", name="Try again").tap()
    settle(page)
    page.reload()
    settle(page)


@pytest.mark.parametrize(
    "lack", ["WebAssembly.validate = () => false", "delete window.WebAssembly"]
)
def test_a_browser_without_vector_instructions_is_told_so(visit, lack):
    page = visit(script=lack)
    expect(page.locator(".warning")).to_contain_text("Update it")
    page.get_by_role("button", name="Play Sticks").tap()
    expect(page.locator(".notice")).to_contain_text("vector instructions")


def test_a_tab_that_has_been_open_since_the_first_visit_finds_an_update_and_takes_it(page, site):
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    site.files["index.html"] = site.files["index.html"].replace(b"<body", b"<body id='newer'")
    site.files["sw.js"] = re.sub(rb'(url:"index.html",revision:")', rb"\1x", site.files["sw.js"])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Update").tap()
    page.locator("#newer").wait_for()


def test_over_plain_http_offline_play_is_not_promised_and_a_link_is_copied(visit, start):
    page = visit(script=PLAIN_HTTP)
    expect(page.get_by_text("Here it needs a connection")).to_be_visible()
    start(page, "dominoes", "duel", "easy")
    while take_a_turn(page):
        pass
    page.get_by_role("button", name="Share this hand").tap()
    link = page.get_by_label("Link to this hand").input_value()
    page.get_by_role("button", name="Copy the link").tap()
    expect(page.get_by_text("It was copied.")).to_be_visible()
    page.set_content("<input>")
    page.locator("input").press("Control+V")
    expect(page.locator("input")).to_have_value(link)


@pytest.mark.parametrize(
    ("is_installed", "told"), [("false", "seven days"), ("true", "stay there")]
)
def test_an_iphone_is_told_where_its_games_are_kept(visit, page, is_installed, told):
    for fragment in ("", "#/games"):
        iphone = visit(fragment, f"navigator.standalone = {is_installed}")
        expect(iphone.get_by_text(told)).to_be_visible()
    expect(page.get_by_text("works offline")).to_be_visible()
    expect(page.get_by_text("Safari")).to_have_count(0)
