"""What the second release kept in a browser, and the links that it gave out, still open whole.

A build of that release was played to fill data/version-2, which never changes.
"""

import json
from base64 import urlsafe_b64decode
from pathlib import Path

import pytest
from harness import settle, take_a_turn
from playwright.sync_api import expect

import sobremesa
from sobremesa import dominoes

FOLDER = Path(__file__).parent / "data" / "version-2"
STORAGE = json.loads((FOLDER / "storage.json").read_text(encoding="utf-8"))
GAMES = STORAGE["indexedDB"]["stores"]["games"]
LINKS = dict(line.split() for line in (FOLDER / "links.txt").read_text().splitlines())
FILL = """async ({ localStorage: items, indexedDB: { name, version, stores } }) => {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [store, rows] of Object.entries(stores)) {
      const created = opening.result.createObjectStore(store, { keyPath: "id" });
      for (const row of rows) created.put(row);
    }
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


@pytest.fixture
def returning(visit, site):
    """A browser that last ran the second release."""
    site.files["blank.html"] = b"<link rel=icon href=data:,>"
    page = visit("blank.html")
    page.evaluate(FILL, STORAGE)
    page.goto(site.url)
    return page


def in_english(page):
    page.get_by_role("button", name="English").tap()
    return page


def test_the_preferences_and_the_record_are_kept(returning, site):
    expect(returning.locator("html")).to_have_attribute("lang", "es")
    expect(returning.locator("html")).to_have_attribute("data-theme", "dark")
    page = in_english(returning)
    expect(page.locator(".featured")).to_contain_text("Draw with house rules · Veteran")
    page.goto(f"{site.url}#/record")
    for pastime, level in [("Dominoes", "Easy"), ("Puzzles", "Easy"), ("Sticks", "Random")]:
        row = page.get_by_role("table", name=pastime).get_by_role("row", name=level)
        expect(row.locator("td").nth(1)).to_have_text("1")
    page.goto(f"{site.url}#/games")
    expect(page.locator(".card")).to_have_count(len(GAMES))
    page.locator("a.card-main", has_text="Sticks").first.tap()
    page.get_by_role("button", name="Settings").tap()
    expect(page.get_by_label("Quick")).to_be_checked()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["summary"]["pastime"])
def test_a_kept_game_opens_whole_and_goes_on(returning, site, exported, game):
    page = in_english(returning)
    page.goto(f"{site.url}#/game/{game['id']}")
    settle(page)
    text = exported(page).read_text(encoding="utf-8")
    if game["save"].startswith("rules:"):
        assert str(dominoes.Notes(text)) == str(dominoes.Notes(game["save"]))
        return
    now, then = sobremesa.from_json(text), sobremesa.from_json(game["save"])
    assert now == then
    assert now.metadata["names"] == then.metadata["names"]
    if "taps" in then.metadata:
        page.get_by_role("button", name="Undo").tap()
        page.locator(".sobremesa[data-serial='1']").wait_for()
        assert sobremesa.load(exported(page)).metadata["taps"] == then.metadata["taps"][:-1]
    else:
        assert take_a_turn(page) != game["summary"]["is_over"]


@pytest.mark.parametrize(("name", "points"), [("duel", 0), ("puerto-rican", 12)])
def test_a_link_still_shows_its_hand(visit, exported, name, points):
    page = visit(LINKS[name])
    settle(page)
    hand = sobremesa.load(exported(page))
    assert hand == sobremesa.from_bytes(urlsafe_b64decode(LINKS[name].rpartition(".")[2] + "=="))
    assert (hand.is_over, hand.points[3]) == (True, points)
