import os
import random
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pexpect
import psutil
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
os.environ["MPLBACKEND"] = "agg"


@pytest.fixture
def data():
    return Path(__file__).parent / "data"


@pytest.fixture
def play():
    """Makes random legal moves, and returns the game."""

    def play(game, moves=10_000, seed=1):
        rng = random.Random(seed)
        for _ in range(moves):
            if game.is_over:
                break
            game.play(rng.choice(game.legal_moves()))
        return game

    return play


def hear_signals():
    """A background job ignores Ctrl-C, and `nohup` a closed terminal. Children inherit that."""
    for number in (signal.SIGINT, signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)


class Command(pexpect.spawn):
    """It is signalled once it waits for a key, as it is by the time that a person reacts.

    Python hears a signal from the microseconds between a prompt and its read only after that read.
    """

    def sendintr(self):
        self._wait_until(self._is_waiting)
        super().sendintr()

    def kill(self, sig):
        self._wait_until(self._is_waiting)
        super().kill(sig)

    def wait(self):
        """Unlike pexpect's, it gives up."""
        self._wait_until(lambda: not self.isalive())
        return self.exitstatus

    def _is_waiting(self):
        return psutil.Process(self.pid).status() == psutil.STATUS_SLEEPING

    def _wait_until(self, is_ready):
        deadline = time.monotonic() + self.timeout
        while not is_ready():
            assert time.monotonic() < deadline, "the command kept the test waiting"
            time.sleep(0.01)


@pytest.fixture
def terminal(tmp_path):
    """Starts the `sobremesa` command on a pseudo-terminal, in an empty folder."""
    with ExitStack() as children:

        def start(*arguments, rows=40, **variables):
            settings = {"LC_ALL": "C.UTF-8", "TERM": "xterm-256color", "NO_COLOR": "", **variables}
            child = Command(
                sys.executable,
                ["-m", "sobremesa", *arguments],
                cwd=tmp_path,
                env={**os.environ, **settings},
                dimensions=(rows, 80),
                encoding="utf-8",
                codec_errors="replace",
                timeout=60,
                preexec_fn=hear_signals,
            )
            child.delaybeforesend = None
            return children.enter_context(child)

        yield start


@pytest.fixture
def piped(tmp_path):
    def run(arguments, *answers, status=0, errors=b"", **variables):
        done = subprocess.run(
            [sys.executable, "-m", "sobremesa", *arguments.split()],
            input="".join(f"{answer}\n" for answer in answers).encode(),
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, "LC_ALL": "C.UTF-8", **variables},
            timeout=60,
        )
        assert (done.returncode, done.stderr) == (status, errors)
        assert b"\x1b" not in done.stdout
        return done.stdout.decode(variables.get("PYTHONIOENCODING", "utf-8"))

    return run
