"""Calling other people's players, so that one which fails or hangs cannot stop a league."""

import ctypes
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Protocol, Self

from ..._native import DominoesMove as Move
from ..._native import View, printable
from .._players import Policy

_LONGEST_MESSAGE = 200
_PACKAGE = Path(__file__).parents[2]


class EntryError(Exception):
    """An entry gave no move. Unlike what the entry raised, it can always be pickled."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.kind, self.message = kind, printable(message[:_LONGEST_MESSAGE])


def as_entry_error(error: BaseException) -> EntryError:
    """The exception, with the last line of the entry's own that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [it for it in frames if _PACKAGE not in Path(it.filename).parents]
    in_entry = [it for it in own if it.filename == own[0].filename]
    where = f"line {in_entry[-1].lineno}: " if in_entry else ""
    # This copes with an exception whose own `__str__` fails.
    return EntryError("error", where + traceback.format_exception_only(error)[-1].strip())


def move_from(choose: Policy, view: View) -> Move:
    """The player's move, or an `EntryError`."""
    try:
        answer = choose(view)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise as_entry_error(error) from None
    try:
        return Move(answer)
    except (TypeError, ValueError) as error:
        raise EntryError("illegal", str(error)) from None


def _answer_to(call: Callable[[], Any]) -> Any:
    try:
        return call()
    except EntryError as error:
        return error
    except BaseException as error:
        return as_entry_error(error)


class Errand:
    """A thread that makes calls, so that their caller can give up waiting for one."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._is_busy = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        # `close` may raise this at any point.
        with suppress(SystemExit):
            while (call := self._calls.get()) is not None:
                self._answers.put(_answer_to(call))

    def run(self, call: Callable[[], Any], seconds: float | None) -> Any:
        self._is_busy = True
        self._calls.put(call)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise EntryError("timeout", f"no answer in {seconds:g} s") from None
        self._is_busy = False
        if isinstance(answer, EntryError):
            raise answer
        return answer

    def close(self) -> None:
        if self._is_busy:
            # Python cannot kill a thread, but this ends a loop in it at its next instruction.
            thread, exit_now = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, exit_now)
        self._calls.put(None)


class Worker(Protocol):
    def choose(self, view: View, seconds: float | None) -> Move: ...
    def close(self) -> None: ...


class FunctionWorker:
    """A function, which is given a thread of its own if it has a time limit."""

    def __init__(self, choose: Policy) -> None:
        self._choose = choose
        self._errand: Errand | None = None

    def choose(self, view: View, seconds: float | None) -> Move:
        if seconds is None:
            return move_from(self._choose, view)
        self._errand = self._errand or Errand()
        move: Move = self._errand.run(lambda: move_from(self._choose, view), seconds)
        return move

    def close(self) -> None:
        if self._errand is not None:
            self._errand.close()


class Guard:
    """A player that always answers in time: with a move, or with an `EntryError`.

    It has a worker for each thread that calls it at once, and replaces one that hangs or crashes.
    """

    def __init__(self, hire: Callable[[], Worker], seconds: float | None) -> None:
        self._hire, self._seconds = hire, seconds
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._is_closed = False

    def __call__(self, view: View) -> Move:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire()
        is_sound = False
        try:
            move = worker.choose(view, self._seconds)
        except EntryError as error:
            is_sound = error.kind not in ("timeout", "crash")
            raise
        else:
            is_sound = True
            return move
        finally:
            if is_sound and not self._is_closed:
                self._idle.put(worker)
            else:
                worker.close()

    def close(self) -> None:
        self._is_closed = True
        while not self._idle.empty():
            self._idle.get().close()

    # A copy on another process's executor is dropped when its task ends.
    __del__ = close

    def __reduce__(self) -> tuple[type[Self], tuple[Callable[[], Worker], float | None]]:
        return type(self), (self._hire, self._seconds)
