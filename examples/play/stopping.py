"""Being stopped from outside: by a closed terminal, or by a request to end."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# A closed terminal, on Unix and on Windows, and a request to end.
STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGHUP", "SIGBREAK", "SIGTERM") if hasattr(signal, name)
]


def stop_as_on_ctrl_c() -> None:
    """There is then time to save."""
    for stop in (stop for stop in STOP_SIGNALS if signal.getsignal(stop) == signal.SIG_DFL):
        signal.signal(stop, signal.default_int_handler)


def _ignore_stops() -> None:
    for number in (signal.SIGINT, *STOP_SIGNALS):
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def if_cut_short(save: Callable[[], None]) -> Iterator[None]:
    """Calls `save` if anything is raised, and lets no signal interrupt it."""
    try:
        yield
    except BaseException:
        # A closing terminal ends the input and then sends signals, and people press Ctrl-C twice.
        try:
            _ignore_stops()
        finally:
            _ignore_stops()
            save()
        raise
