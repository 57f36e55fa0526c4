"""Measures the built app against its budgets, on Linux or macOS, and fails if one is missed."""

import gzip
import os
import signal
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event, Thread

from harness import DIST, PHONE, Site, centre_of, chromium, drag, serving, settle, take_a_turn
from playwright.sync_api import Browser, Page

MOST_KIB = 800
MOST_SECONDS_TO_THE_FIRST_SCREEN = 2.0
MOST_SECONDS_FOR_A_MOVE = 1.0
MOST_MILLISECONDS_FOR_A_TAP = 100
# Two frames of a screen at 60 Hz.
MOST_MILLISECONDS_FOR_A_FRAME = 33.4
LEAST_SHARE_OF_FRAMES = 0.95
# Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, and 150 ms there and back.
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200e3, "uploadThroughput": 94e3}
SLOWDOWN = 4
SLICE_SECONDS = 0.002
VISITS = 5
HANDS = 2
# Notes how long the worker takes over each of the computer's moves.
STOPWATCH = """
window.moveTimes = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...more) {
  const asked = performance.now();
  const note = () => moveTimes.push((performance.now() - asked) / 1000);
  const isAMove = JSON.stringify(message).includes('"go_on"');
  if (isAMove) this.addEventListener("message", note, { once: true });
  post.call(this, message, ...more);
};"""

# Notes how long a tapped tile takes to be drawn leaving the hand, and then with the core's answer.
# It also notes the time between frames while a tile is dragged or moves.
TAP_AND_FRAME_WATCH = """
window.times = { taps: [], screens: [], frames: [] };
function noteWhenPainted(list, since, isShown) {
  requestAnimationFrame(() => {
    if (isShown()) setTimeout(() => list.push(performance.now() - since));
    else noteWhenPainted(list, since, isShown);
  });
}
addEventListener("pointerup", ({ target, timeStamp }) => {
  const tile = target.closest(".sobremesa-tile:not([data-dragged])");
  const isAnswered = () => !tile.isConnected || tile.ariaPressed === "true";
  if (!tile) return;
  noteWhenPainted(times.taps, timeStamp, () => "sent" in tile.dataset || isAnswered());
  noteWhenPainted(times.screens, timeStamp, isAnswered);
}, true);
let movingUntil = 0, before;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  const { duration } = animation.effect.getTiming();
  if (this.matches(".sobremesa-piece")) movingUntil = performance.now() + duration;
  return animation;
};
requestAnimationFrame(function watch(now) {
  if (before) times.frames.push(now - before);
  before = (now < movingUntil || document.querySelector("[data-dragged]")) && now;
  requestAnimationFrame(watch);
});"""


@dataclass
class Smoothness:
    """In milliseconds."""

    taps: list[float]
    screens: list[float]
    frames: list[float]

    @property
    def share_in_time(self) -> float:
        return sum(it <= MOST_MILLISECONDS_FOR_A_FRAME for it in self.frames) / len(self.frames)


def gzipped_kib() -> float:
    files = (path.read_bytes() for path in DIST.rglob("*") if path.is_file())
    return sum(len(gzip.compress(file, compresslevel=6)) for file in files) / 1024


def first_visit(browser: Browser, site: Site) -> float:
    """The seconds until the first screen has been painted, with its buttons."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_4G)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(site.url, wait_until="commit")
        page.locator(".featured button").wait_for()
        painted = "new Promise(done => requestAnimationFrame(() => done(performance.now())))"
        return float(page.evaluate(painted)) / 1000


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    """Stops the pages' processes for most of the time. Chromium's own throttle spares workers."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers, is_done = [it["id"] for it in found if it["type"] == "renderer"], Event()

    def send(number: signal.Signals) -> float:
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, number)
        return time.perf_counter()

    def throttle() -> None:
        while not is_done.is_set():
            resumed = send(signal.SIGCONT)
            time.sleep(SLICE_SECONDS)
            time.sleep((SLOWDOWN - 1) * (send(signal.SIGSTOP) - resumed))
        send(signal.SIGCONT)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def choose(page: Page, site: Site, preset: str, level: str) -> None:
    page.goto(f"{site.url}#/options/dominoes")
    for choice in (preset, level):
        page.locator(f"[type=radio][value={choice}]").check()
    page.locator("summary").last.click()
    page.get_by_label("Seed", exact=True).fill("2028")


def is_in_the_first_hands(page: Page) -> bool:
    settle(page)
    return not page.get_by_text(f"Hand {HANDS + 1}").count()


def smoothness(browser: Browser, site: Site, preset: str) -> Smoothness:
    """Over the first hands of a match, in which tiles are tapped and dragged by turns."""
    with browser.new_context(**PHONE, device_scale_factor=2, locale="en") as context:
        context.add_init_script(TAP_AND_FRAME_WATCH)
        page = context.new_page()
        choose(page, site, preset, "medium")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.get_by_role("button", name="Start").tap()
        tiles, ends = page.locator(".sobremesa-tile[data-action]"), page.locator(".sobremesa-end")
        turns = 0
        while is_in_the_first_hands(page):
            turns += 1
            if turns % 3 == 0 and tiles.count() and ends.count():
                drag(page, tiles.first, centre_of(ends.first), steps=30)
                page.wait_for_timeout(500)
            elif not take_a_turn(page):
                break
        return Smoothness(**page.evaluate("times"))


def expert_moves(browser: Browser, site: Site, preset: str) -> list[float]:
    """The seconds of each move in the first hands of a match."""
    with browser.new_context(**PHONE, reduced_motion="reduce", locale="en") as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        choose(page, site, preset, "expert")
        with slowed(browser):
            page.get_by_role("button", name="Start").tap()
            while is_in_the_first_hands(page) and take_a_turn(page):
                pass
        return list(page.evaluate("moveTimes"))


def main() -> int:
    with serving() as site, chromium() as browser:
        visits = [first_visit(browser, site) for _ in range(VISITS)]
        tables = {name: smoothness(browser, site, name) for name in ("partners", "cuban")}
        moves = {name: expert_moves(browser, site, name) for name in ("partners", "cuban", "draw")}
    size = gzipped_kib()
    print("| Budget | Limit | Measured |\n| --- | --- | --- |")
    print(f"| All files, gzipped | {MOST_KIB} KiB | {size:.0f} KiB |")
    print(
        f"| The first screen | {MOST_SECONDS_TO_THE_FIRST_SCREEN:.0f} s "
        f"| {statistics.median(visits):.2f} s, and {max(visits):.2f} s at worst |"
    )
    for name, table in tables.items():
        print(
            f"| The answer to a tap, `{name}` | {MOST_MILLISECONDS_FOR_A_TAP} ms "
            f"| {statistics.median(table.taps):.0f} ms, "
            f"and {max(table.taps):.0f} ms at worst of {len(table.taps)} |\n"
            f"| The move on the table, `{name}` | none "
            f"| {statistics.median(table.screens):.0f} ms, "
            f"and {max(table.screens):.0f} ms at worst |\n"
            f"| Frames within 33 ms, `{name}` | {LEAST_SHARE_OF_FRAMES:.0%} "
            f"| {table.share_in_time:.1%} of {len(table.frames):,} |"
        )
    for name, times in moves.items():
        print(
            f"| An expert's move, `{name}` | {MOST_SECONDS_FOR_A_MOVE:.0f} s "
            f"| {statistics.mean(times):.2f} s, and {max(times):.2f} s at worst of {len(times)} |"
        )
    is_within = (
        size <= MOST_KIB
        and max(visits) <= MOST_SECONDS_TO_THE_FIRST_SCREEN
        and all(max(it.taps) <= MOST_MILLISECONDS_FOR_A_TAP for it in tables.values())
        and all(it.share_in_time >= LEAST_SHARE_OF_FRAMES for it in tables.values())
        and max(map(max, moves.values())) <= MOST_SECONDS_FOR_A_MOVE
    )
    return 0 if is_within else 1


if __name__ == "__main__":
    raise SystemExit(main())
