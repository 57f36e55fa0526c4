"""A server for the built app and a browser to open it in, for the tests and the measurements."""

import gzip
import json
import mimetypes
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Protocol
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Locator, Page, sync_playwright

FOLDER = Path(__file__).parent
DIST = FOLDER / "dist"
# The app has to run under any path.
PREFIX = "/some/club/"
SIZES = {
    "small": {"width": 360, "height": 640},
    "with-bars": {"width": 390, "height": 664},
    "sideways": {"width": 640, "height": 360},
    "sideways-with-bars": {"width": 750, "height": 340},
    "desktop": {"width": 1280, "height": 720},
}
PHONE: dict[str, Any] = {"viewport": SIZES["small"], "has_touch": True, "is_mobile": True}
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
LOOK_EVERY_MILLISECONDS = 25
DOUBLE_TAP_MILLISECONDS = 350
ASKING = ".sobremesa[data-asking='true']"
SETTLED = ".sobremesa[data-serial]:not([data-serial=''])"
# What moves a game on, in order of preference.
MOVES = (
    ".sobremesa-end[data-action]",
    ".sobremesa-tile[data-action]",
    "[data-main='true'][data-action]",
    ".sobremesa-button[data-action*='play'][aria-disabled='false']",
)


class Site(ThreadingHTTPServer):
    """Serves the app with gzip, as a static host would."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        files = (path for path in DIST.rglob("*") if path.is_file())
        self.files = {path.relative_to(DIST).as_posix(): path.read_bytes() for path in files}
        self.requested: list[str] = []
        self.is_reachable = True
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"


class _Handler(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        if not self.server.is_reachable:
            return
        self.server.requested.append(self.path)
        name = urlsplit(self.path).path.removeprefix(PREFIX) or "index.html"
        if name not in self.server.files:
            self.send_error(404)
            return
        body = gzip.compress(self.server.files[name], compresslevel=6)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/json")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        # A page that is closed leaves its downloads unread.
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """It is silent."""


@contextmanager
def serving() -> Iterator[Site]:
    with Site() as site:
        Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()


def find_chromium() -> str | None:
    return next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET.split())


def _wait_for(page: Page, selector: str) -> None:
    """It looks often, where a locator soon looks only twice a second."""
    is_there = "selector => document.querySelector(selector) !== null"
    page.wait_for_function(is_there, arg=selector, polling=LOOK_EVERY_MILLISECONDS)


def settle(page: Page) -> str:
    """Waits until it is a person's turn or the game is over, and returns the screen's number."""
    _wait_for(page, SETTLED)
    return page.locator(SETTLED).get_attribute("data-serial") or ""


def describe(page: Page) -> str:
    """The table in words, once it has settled."""
    settle(page)
    return page.locator(".sobremesa-description").text_content() or ""


def preferring(choices: dict[str, Any]) -> str:
    """A script that gives a new browser these preferences, if it has storage."""
    kept = json.dumps(json.dumps(choices))
    return f"try {{ localStorage['sobremesa.preferences'] ??= {kept} }} catch {{}}\n"


class Saveable(Protocol):
    def to_json(self) -> str: ...


def open_file(page: Page, site: Site, text: bytes) -> None:
    page.goto(f"{site.url}#/games")
    page.locator("[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": text}
    )


def open_saved(page: Page, site: Site, game: Saveable) -> None:
    open_file(page, site, game.to_json().encode())
    settle(page)


def centre_of(part: Locator) -> tuple[float, float]:
    box = part.bounding_box()
    assert box, "it is not in sight"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page: Page, part: Locator, to: tuple[float, float], steps: int = 6) -> None:
    """With a finger, which Playwright can only tap with."""
    tools, (x, y) = page.context.new_cdp_session(page), centre_of(part)
    for step in range(steps + 1):
        point = {"x": x + (to[0] - x) * step / steps, "y": y + (to[1] - y) * step / steps}
        kind = "touchMove" if step else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tools.detach()


def offering(action: object) -> str:
    """The selector of what offers an action, such as `"undo"` or `{"play": "3-5"}`."""
    return f"[data-action='{json.dumps(action, separators=(',', ':'))}']"


def tap(page: Page, selector: str) -> None:
    """Taps something on the table, and waits for all that follows from it."""
    before = settle(page)
    _wait_for(page, ".sobremesa[data-guarded='false']")
    had_a_keypad = page.locator(ASKING).count()
    page.locator(f".sobremesa {selector}").last.tap()
    _wait_for(page, f"{SETTLED}:not([data-serial='{before}'])")
    # Any sooner, a tap in the same place would be the second half of a double tap.
    if page.locator(ASKING).count() != had_a_keypad:
        page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)


def press_keys(page: Page, labels: str) -> None:
    """Taps keys and buttons by their labels, which have commas between them."""
    for label in labels.split(", "):
        tap(page, f">> role=button[name={json.dumps(label, ensure_ascii=False)}s]")


def uncover(page: Page) -> None:
    """Holds the cover down until it lifts."""
    before = settle(page)
    page.locator(".sobremesa-cover").hover()
    page.mouse.down()
    _wait_for(page, f"{SETTLED}:not([data-serial='{before}'])")
    page.mouse.up()


def take_a_turn(page: Page) -> bool:
    """Makes some move, or deals the next hand. It returns `False` if the game is over."""
    settle(page)
    if page.locator(".sobremesa-cover").is_visible():
        uncover(page)
        return True
    for selector in MOVES:
        if page.locator(f".sobremesa {selector}").count():
            tap(page, selector)
            return True
    return False
