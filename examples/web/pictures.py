"""Draws the app's icons from the core's emblem, and the manual's pictures from the built app."""

import base64
from io import BytesIO

from harness import (
    FOLDER,
    PHONE,
    SIZES,
    Site,
    chromium,
    offering,
    press_keys,
    serving,
    take_a_turn,
    tap,
)
from PIL import Image
from playwright.sync_api import Browser, Page

ICON_SIZES = (192, 512)
# With a palette, the icons take less than a third of the bytes.
ICON_COLOURS = 32


def draw_icons(browser: Browser) -> None:
    emblem = (FOLDER / "generated" / "icon.svg").read_text(encoding="utf-8")
    for size in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        # The margin is for the systems that cut an icon to a circle.
        page.set_content(f"<body style='margin: 8%; background: #1d5c45'>{emblem}")
        drawn = Image.open(BytesIO(page.screenshot())).convert("RGB")
        drawn.quantize(ICON_COLOURS).save(FOLDER / "public" / f"icon-{size}.png", optimize=True)


def open_the_app(browser: Browser, site: Site) -> Page:
    phone = {**PHONE, "viewport": SIZES["with-bars"], "device_scale_factor": 2}
    page = browser.new_page(**phone, reduced_motion="reduce", locale="en")
    page.goto(site.url)
    return page


def screens_of_a_game(page: Page) -> list[bytes]:
    shots = [page.screenshot()]
    page.get_by_role("link", name="Options of Dominoes").tap()
    page.locator("[value=dominican]").check()
    page.locator("summary").last.click()
    page.get_by_label("Seed", exact=True).fill("5")
    page.get_by_role("button", name="Start").tap()
    for _ in range(3):
        take_a_turn(page)
    shots.append(page.screenshot())
    tap(page, offering("hint"))
    shots.append(page.screenshot())
    while not page.locator(offering("review")).count():
        take_a_turn(page)
    return [*shots, page.screenshot()]


def screens_of_a_pad(page: Page) -> list[bytes]:
    page.get_by_role("link", name="Score pad").tap()
    page.locator("[value=dominican]").check()
    page.get_by_role("button", name="Start").tap()
    shots = []
    for labels in (
        "Us, 3, 2, Done, Them, 1, 9, Done, Us, 4, 1, Capicúa +25, Done",
        "Them, 1, 2, +, 7",
        "Cancel, Them, Tiles, 6-6, 3-4",
    ):
        press_keys(page, labels)
        shots.append(page.screenshot())
    return shots


def set_side_by_side(browser: Browser, shots: list[bytes], name: str) -> None:
    sheet = browser.new_page(viewport={"width": 1700, "height": 700})
    sources = (f"data:image/png;base64,{base64.b64encode(it).decode()}" for it in shots)
    images = (f"<img width=390 src='{source}'>" for source in sources)
    sheet.set_content(f"<main style='display: inline-flex; gap: 16px'>{''.join(images)}</main>")
    picture = FOLDER.parents[1] / "docs" / "images" / name
    sheet.locator("main").screenshot(path=picture, omit_background=True)


if __name__ == "__main__":
    with serving() as served, chromium() as launched:
        draw_icons(launched)
        for name, screens in {"web": screens_of_a_game, "score-pad": screens_of_a_pad}.items():
            set_side_by_side(launched, screens(open_the_app(launched, served)), f"{name}.png")
