"""Calls that their caller can give up waiting for."""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias, TypeVar

from ..._language import Message
from .faults import EntryError

Answer = TypeVar("Answer")
_Call: TypeAlias = tuple[Callable[[], Any], Future[Any]]


class _Runner:
    def __init__(self) -> None:
        self.calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        # `abandon` may raise this at any point.
        with suppress(SystemExit):
            while errand := self.calls.get():
                call, answer = errand
                try:
                    answer.set_result(call())
                except BaseException as error:
                    answer.set_exception(error)

    def abandon(self) -> None:
        # Python cannot kill a thread, but this ends a loop in it at its next instruction.
        thread, exit_now = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, exit_now)
        self.calls.put(None)


class Errands:
    """It has a thread for each call that is under way at once."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[_Runner] = SimpleQueue()
        self._is_closed = False

    def run(self, call: Callable[[], Answer], seconds: float | None) -> Answer:
        try:
            runner = self._idle.get_nowait()
        except Empty:
            runner = _Runner()
        answer: Future[Answer] = Future()
        runner.calls.put((call, answer))
        is_done = False
        try:
            is_done = bool(wait([answer], seconds).done)
        finally:
            if is_done and not self._is_closed:
                self._idle.put(runner)
            else:
                runner.abandon()
        if not is_done:
            raise EntryError("timeout", Message("error_no_answer", seconds=f"{seconds:g}"))
        return answer.result()

    def close(self) -> None:
        self._is_closed = True
        while not self._idle.empty():
            self._idle.get().calls.put(None)
