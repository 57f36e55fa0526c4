"""Tasks on an executor."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Result = TypeVar("Result")


def _not_an_executor(thing: object) -> TypeError:
    expected = "a concurrent.futures.Executor or a Dask client"
    return TypeError(f"executor must be {expected}, not {type(thing).__name__}")


def checked_executor(executor: Any) -> Executor:
    if hasattr(executor, "get_executor"):
        # A Dask client, whose own futures are not those of `concurrent.futures`.
        executor = executor.get_executor()
    if not hasattr(executor, "submit"):
        raise _not_an_executor(executor)
    checked: Executor = executor
    return checked


def submit(executor: Executor, task: Callable[..., Result], *arguments: Any) -> Future[Result]:
    from concurrent.futures import Future

    future = executor.submit(task, *arguments)
    if not isinstance(future, Future):
        raise _not_an_executor(executor)
    return future


def result_of(future: Future[Result], meanwhile: Callable[[], None]) -> Result:
    from concurrent.futures import wait

    # Short waits leave room for Ctrl-C, on Windows too.
    while not future.done():
        wait([future], timeout=0.1)
        meanwhile()
    return future.result()
