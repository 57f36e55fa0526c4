"""The `sobremesa` command: it hands over to a play loop or to a tool."""

import importlib
import os
import sys
from collections.abc import Sequence

_LOOPS = {
    "sticks": "sticks",
    "palitos": "sticks",
    "snakes": "snakes",
    "serpientes": "snakes",
    "dominoes": "dominoes",
    "domino": "dominoes",
    "dominó": "dominoes",
}
_TOOLS = ("advise", "analyze", "arena", "review")


def _command_at(arguments: list[str]) -> int | None:
    """Where the command is. Options such as `--lang en` may come before it."""
    index = 0
    while index < len(arguments) and arguments[index].startswith("--"):
        index += 1 if "=" in arguments[index] else 2
    return index if index < len(arguments) and arguments[index] in (*_LOOPS, *_TOOLS) else None


def main(arguments: Sequence[str] | None = None) -> int:
    rest = list(sys.argv[1:] if arguments is None else arguments)
    index = _command_at(rest)
    command = "" if index is None else rest.pop(index)
    try:
        if command in _TOOLS:
            from ._commands import run

            status = run(command, rest)
        else:
            status = importlib.import_module(
                f"sobremesa.examples.{_LOOPS.get(command, 'menu')}"
            ).main(rest)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
