"""Plays the bots of another build of Sobremesa, which runs in a process of its own.

Run as a script, it is that process. It uses only what the first release offers.
"""

import json
import os
import subprocess
import sys
import threading
import zlib
from pathlib import Path

from sobremesa import dominoes

RELEASE = Path(__file__).parents[2] / "target" / "earlier" / "2ff84d9" / "package"


class Released:
    """A level of the first release, which sees each hand as a lone one under `rules`."""

    def __init__(self, level: str, rules: str) -> None:
        self.__name__ = f"the release's {level}"
        self._bot = [level, rules]

    def __call__(self, view: dominoes.View) -> dominoes.Move | str:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        process = self._process()
        assert process.stdin
        assert process.stdout
        hand, history = list(map(str, view.hand)), list(map(str, view.history))
        notes = [hand, view.seat, view.opener, history, view.free_lead]
        print(json.dumps([*self._bot, *notes]), file=process.stdin, flush=True)
        return process.stdout.readline().strip()

    def _process(self) -> "subprocess.Popen[str]":
        """One for each thread, so that they think at the same time."""
        ours = _processes.get(threading.get_ident())
        if ours is None:
            if not RELEASE.is_dir():
                raise FileNotFoundError("the first release is not built: run `make strength`")
            ours = _processes[threading.get_ident()] = subprocess.Popen(
                [sys.executable, __file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env={**os.environ, "PYTHONPATH": str(RELEASE)},
            )
        return ours


_processes: dict[int, "subprocess.Popen[str]"] = {}


def serve() -> None:
    assert Path(dominoes.__file__).is_relative_to(RELEASE)
    for line in sys.stdin:
        level, rules, hand, seat, opener, history, free_lead = json.loads(line)
        view = dominoes.View.from_moves(hand, seat, opener, history, rules, free_lead)
        # The position is the seed, so that the result does not depend on the threads.
        print(dominoes.Bot(level, zlib.crc32(line.encode())).choose(view), flush=True)


if __name__ == "__main__":
    serve()
