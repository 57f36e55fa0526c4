"""The tools of the `sobremesa` command. Each module has `add_options` and `run`."""

import importlib
import io
import sys

from .._language import translate
from .._language.commands import COMMANDS
from .._native import printable, set_language
from ..examples.arguments import Parser


def run(command: str, arguments: list[str]) -> int:
    tool = importlib.import_module(f"{__name__}.{command}")
    parser = Parser(command, tool.__doc__, COMMANDS)
    tool.add_options(parser)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    options = parser.read(arguments)
    language_before = set_language(parser.language)
    try:
        with parser.telling_warnings(parser.language):
            tool.run(options)
    except EOFError:
        print()
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and not error.filename:
            # It is the screen or the keyboard that failed.
            raise
        print(f"{parser.prog}: {printable(translate(error))}", file=sys.stderr)
        return 1
    finally:
        set_language(language_before)
    return 0
