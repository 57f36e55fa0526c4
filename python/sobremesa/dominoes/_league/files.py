"""An entry that is a Python file. It runs in a process of its own, which can always be stopped.

Each request is a line with a view as JSON, and each answer a JSON pair of a kind and a text.
"""

import json
import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import TextIO

from ... import _native
from ..._native import DominoesMove as Move
from ..._native import View
from .._players import Policy
from .guards import EntryError, Errand, as_entry_error, move_from

# Importing a large library takes far longer than a move.
_SECONDS_TO_LOAD = 20
_LONGEST_ANSWER = 4096
_MODULE_NAME = "sobremesa_entry"


class File:
    def __init__(self, path: Path, seed: int) -> None:
        self.path, self.seed = path.resolve(), seed
        self.path.stat()
        self.hangs_on_loading = False
        """Once that is known, it is not waited for again."""

    def start(self) -> "_Process":
        return _Process(self)


class _Process:
    def __init__(self, file: File) -> None:
        self._file = file
        code = f"from {__name__} import serve; serve()"
        self._process = subprocess.Popen(
            # -P keeps a file in the current folder from standing in for a library.
            [sys.executable, "-B", "-P", "-c", code, file.path, str(file.seed)],
            # Closing a buffered pipe would wait for the thread that is reading it.
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONHASHSEED": "0"},
        )
        self._errand = Errand()
        self._has_loaded = False

    def choose(self, view: View, seconds: float | None) -> Move:
        if not self._has_loaded:
            self._wait_for_loading(seconds and max(seconds, _SECONDS_TO_LOAD))
        return Move(self._errand.run(lambda: self._ask(view), seconds))

    def _wait_for_loading(self, seconds: float | None) -> None:
        if not self._file.hangs_on_loading:
            try:
                self._errand.run(self._answer, seconds)
            except EntryError as error:
                if error.kind != "timeout":
                    raise
                self._file.hangs_on_loading = True
        if self._file.hangs_on_loading:
            raise EntryError("timeout", f"the file did not finish loading in {seconds:g} s")
        self._has_loaded = True

    def _ask(self, view: View) -> str:
        assert self._process.stdin is not None
        # If the process has gone, reading says so.
        with suppress(OSError):
            self._process.stdin.write(view.to_json().replace("\n", "").encode() + b"\n")
        return self._answer()

    def _answer(self) -> str:
        assert self._process.stdout is not None
        try:
            # An answer is written at once, and the next only after another request.
            kind, text = json.loads(self._process.stdout.read(_LONGEST_ANSWER))
        except (TypeError, ValueError):
            raise EntryError("crash", "its process ended") from None
        if kind != "done":
            raise EntryError(kind, text)
        return str(text)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._errand.close()
        for pipe in (self._process.stdin, self._process.stdout):
            if pipe is not None:
                with suppress(OSError):
                    pipe.close()


def _take_streams() -> tuple[TextIO, TextIO]:
    """Keeps the pipes from the entry: its `input` finds nothing, and its `print` goes nowhere."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(nowhere, descriptor)
    return requests, answers


def _load(path: Path) -> Policy:
    sys.argv[:] = [str(path)]
    sys.path.append(str(path.parent))
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except SyntaxError as error:
        raise EntryError("error", f"line {error.lineno}: SyntaxError: {error.msg}") from None
    except BaseException as error:
        raise as_entry_error(error) from None
    if not callable(choose := getattr(module, "choose", None)):
        raise EntryError("error", "the file has no function choose(view)")
    policy: Policy = choose
    return policy


def serve() -> None:
    """The entry's own process."""
    path, seed = Path(sys.argv[1]), sys.argv[2]
    requests, answers = _take_streams()

    def answer(kind: str, text: str) -> None:
        answers.write(json.dumps([kind, text]))
        answers.flush()

    random.seed(seed)
    try:
        choose: Policy | EntryError = _load(path)
    except EntryError as error:
        choose = error
    answer("done", "")
    for request in requests:
        if isinstance(choose, EntryError):
            answer(choose.kind, choose.message)
            continue
        view = _native.from_json(request)
        assert isinstance(view, View)
        # A file that calls `random` then plays the same however the work is split.
        random.seed(seed + request)
        try:
            answer("done", str(move_from(choose, view)))
        except EntryError as error:
            answer(error.kind, error.message)
