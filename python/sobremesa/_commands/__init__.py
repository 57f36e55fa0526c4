"""The tools of the `sobremesa` command. Each module has `add_options` and `run`."""

import argparse
import importlib
import io
import sys

from .._native import printable


def run(command: str, arguments: list[str]) -> int:
    tool = importlib.import_module(f"{__name__}.{command}")
    parser = argparse.ArgumentParser(
        prog=f"sobremesa {command}",
        description=tool.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    tool.add_options(parser)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    try:
        tool.run(parser.parse_args(arguments))
    except EOFError:
        print()
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and not error.filename:
            # It is the screen or the keyboard that failed.
            raise
        why = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        print(f"{parser.prog}: {printable(why)}", file=sys.stderr)
        return 1
    return 0
