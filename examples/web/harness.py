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
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

FOLDER = Path(__file__).parent
DIST = FOLDER / "dist"
# The app has to run under any path.
PREFIX = "/some/club/"
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 680},
    "has_touch": True,
    "is_mobile": True,
}
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
LOOK_EVERY_MILLISECONDS = 25
SETTLED = ".sobremesa[data-serial]:not([data-serial=''])"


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


def offering(action: object) -> str:
    """The selector of what offers an action, such as `"undo"` or `{"play": "3-5"}`."""
    return f"[data-action='{json.dumps(action, separators=(',', ':'))}']"


def tap(page: Page, selector: str) -> None:
    """Taps something on the table, and waits for all that follows from it."""
    before = settle(page)
    _wait_for(page, ".sobremesa[data-guarded='false']")
    page.locator(f".sobremesa {selector}").last.tap()
    _wait_for(page, f"{SETTLED}:not([data-serial='{before}'])")


def take_a_turn(page: Page) -> bool:
    """Makes some move, or deals the next hand. It returns `False` if the game is over."""
    settle(page)
    for selector in ["svg [data-action]", "[data-main='true']"]:
        if page.locator(f".sobremesa {selector}").count():
            tap(page, selector)
            return True
    return False
