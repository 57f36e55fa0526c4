"""One line that shows a long call's progress on a terminal or in a notebook, and nowhere else."""

import sys
import time
from typing import TextIO

from ._language import Words

_BAR_WIDTH = 24
_REDRAW_EVERY = 0.2


def _screen() -> TextIO | None:
    if type(sys.stdout).__module__.startswith("ipykernel"):
        return sys.stdout
    is_terminal = sys.stderr is not None and not sys.stderr.closed and sys.stderr.isatty()
    return sys.stderr if is_terminal else None


class ProgressLine:
    def __init__(self, label: str, quiet_for: float = 0.0, is_wanted: bool = True) -> None:
        self._label = Words()(label)
        self._screen = _screen() if is_wanted else None
        self._started = time.monotonic()
        self._next_draw = self._started + quiet_for
        self._width = 0

    def show(self, done: float | None) -> None:
        now = time.monotonic()
        if now < self._next_draw:
            return
        self._next_draw = now + _REDRAW_EVERY
        bar = (
            ""
            if done is None
            else f" [{'#' * round(done * _BAR_WIDTH):.<{_BAR_WIDTH}}] {done:4.0%}"
        )
        self._draw(f"{self._label}{bar} {now - self._started:.0f} s")

    def close(self) -> None:
        if self._width:
            self._draw("")

    def _draw(self, text: str) -> None:
        if self._screen is not None:
            self._screen.write(f"\r{text:<{self._width}}" + ("" if text else "\r"))
            self._screen.flush()
            self._width = len(text)
