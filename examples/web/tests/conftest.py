import pytest
from harness import DIST, PHONE, chromium, find_chromium, preferring, serving, settle
from playwright.sync_api import expect

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def site():
    if not (DIST / "index.html").exists():
        pytest.skip("the browser app is not built: make web")
    with serving() as site:
        yield site


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("the browser app is driven in Chromium: apt install chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, site):
    """Opens the app on a new phone. Any error, refusal by the policy or outside request fails."""
    contexts, faults = [], []

    def visit(fragment="", script="", may_fail=False, preferences=(), **options):
        context = browser.new_context(**{**PHONE, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(preferring({"pace": "quick", **dict(preferences)}) + script)
        context.on("weberror", lambda error: faults.append(error.error))
        if not may_fail:
            context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        context.on("request", lambda it: site.url in it.url or faults.append(it.url))
        page = context.new_page()
        page.goto(site.url + fragment)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def start(site):
    """Starts a game from its options, with a seed."""

    def start(page, pastime, *choices, seed=1, names=(), people=()):
        page.goto(f"{site.url}#/options/{pastime}")
        for choice in choices:
            page.locator(f"[type=radio][value='{choice}']").check()
        for seat, name in enumerate(names):
            page.locator(".seat input").nth(seat).fill(name)
        for seat in people:
            page.locator(".seat select").nth(seat).select_option("person")
        if pastime not in ("real-table", "score-pad"):
            page.locator("summary").last.click()
            page.locator("details").last.locator("input").fill(str(seed))
        page.locator("[type=submit]").click()
        settle(page)
        return page

    return start


@pytest.fixture
def exported():
    """The file that the menu saves."""

    def exported(page):
        page.get_by_role("button", name="Menu").tap()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save as a file").tap()
        page.keyboard.press("Escape")
        return download.value.path()

    return exported
