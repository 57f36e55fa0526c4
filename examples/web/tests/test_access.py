"""Every screen at every size, the keyboard alone, installing, and the budget of bytes."""

import pytest
from harness import FOLDER, offering, settle, take_a_turn, tap
from measure import MOST_KIB, gzipped_kib
from playwright.sync_api import expect

DEVICES = {
    "upright": {"color_scheme": "light", "locale": "es"},
    "sideways": {"viewport": {"width": 640, "height": 360}, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 720}, "is_mobile": False},
}


def screens(page, site, start):
    """Stops at each screen, with its name."""
    start(page, "dominoes", "easy", seed=5)
    for action in ["hint", "tiles_seen"]:
        tap(page, offering(action))
        yield action
    while not page.locator(offering("review")).count():
        take_a_turn(page)
    yield "the end of a hand"
    for opener in [*page.locator("button.tool").all(), page.locator(".sobremesa-button").last]:
        opener.tap()
        yield "a dialog"
        page.keyboard.press("Escape")
    for tool in page.locator("[data-name=settings], [data-name=history]:visible").all()[::-1]:
        tool.tap()
        yield "the table's tools"
    tap(page, offering("review"))
    yield "review"
    start(page, "dominoes", people=[1])
    yield "the cover"
    start(page, "score-pad", "dominican")
    for action in [{"open": {"points": 0}}, {"press": {"digit": 7}}, {"press": "done"}]:
        tap(page, offering(action))
        yield "a score pad"
    page.goto(f"{site.url}#/lesson/passes/1")
    take_a_turn(page)
    yield "a lesson"
    for pastime in ["snakes", "real-table", "puzzle", "sticks"]:
        start(page, pastime)
        yield pastime
    while take_a_turn(page):
        pass
    for name in ["", "games", "record", "help", "learn", "options/score-pad", "options/dominoes"]:
        page.goto(f"{site.url}#/{name}")
        page.reload()
        page.locator({"games": ".card", "record": ".tally"}.get(name, "h1")).first.wait_for()
        for summary in page.locator("summary").all():
            summary.click()
        yield name


@pytest.mark.parametrize("device", DEVICES)
def test_every_screen_fits_and_has_no_serious_axe_finding(visit, site, start, device):
    page = visit(
        script=(FOLDER / "node_modules/axe-core/axe.min.js").read_text(), **DEVICES[device]
    )
    for name in screens(page, site, start):
        found = page.evaluate("axe.run()")["violations"]
        serious = [it for it in found if it["impact"] in ("serious", "critical")]
        assert [(it["id"], it["nodes"][0]["html"]) for it in serious] == [], name
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], name


def test_a_hand_is_played_with_the_keyboard_alone(visit):
    page = visit(**DEVICES["desktop"], has_touch=False)

    def tab_to(selector):
        for _ in range(20):
            if page.locator(f":focus:is({selector})").count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {selector}")

    tab_to(".featured button")
    page.keyboard.press("Enter")
    while (serial := settle(page)) and not page.locator(offering("review")).count():
        tab_to(".sobremesa-end, .sobremesa-tile[data-action]")
        page.keyboard.press("Enter")
        expect(page.locator(".sobremesa")).not_to_have_attribute("data-serial", serial)
    expect(page.locator(":focus")).to_have_text("Next hand")


def test_it_can_be_installed(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"


@pytest.mark.usefixtures("site")
def test_all_of_it_is_within_the_budget():
    assert gzipped_kib() <= MOST_KIB
