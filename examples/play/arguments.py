"""A command line whose help and errors come in Spanish or English."""

import argparse
import locale
import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

import sobremesa

LANGUAGES = ("es", "en")
ARGPARSE_IN_SPANISH = {
    "options": "opciones",
    "positional arguments": "argumentos",
    "show this help message and exit": "mostrar esta ayuda y salir",
    "show program's version number and exit": "mostrar la versión y salir",
    "Spanish or English": "español o inglés",
}


def locale_language() -> str:
    """The language that the locale names, such as `es`, or `c` if it names none."""
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        # `getlocale` would raise for a name that it cannot parse, such as es_419.
        names.append(locale.setlocale(locale.LC_CTYPE))
    name = re.split("[_.@-]", next(filter(None, names), "C"))[0].lower()
    return {"spanish": "es", "posix": "c"}.get(name, name)


def asked_language(arguments: Sequence[str]) -> str:
    """That of `--lang`. Without it, Spanish is for a person at a terminal in a Spanish locale, so
    that what a program reads does not depend on where it runs."""
    asked = re.findall(r"(?:^|\0)--lang[=\0](es|en)(?=\0|$)", "\0".join(arguments))
    return (
        asked[-1] if asked else "es" if locale_language() == "es" and sys.stdout.isatty() else "en"
    )


class SpanishFormatter(argparse.RawDescriptionHelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        super().add_usage(usage, actions, groups, prefix or "uso: ")


class Parser(argparse.ArgumentParser):
    """`spanish` has the Spanish of each help text and placeholder, and of the description under
    the command's name."""

    def __init__(self, command: str, description: str | None, spanish: Mapping[str, str]) -> None:
        super().__init__(
            prog=f"sobremesa {command}".strip(),
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.language = "en"
        self._spanish = {**ARGPARSE_IN_SPANISH, **spanish}
        self.add_argument("--lang", choices=LANGUAGES, help="Spanish or English")

    def read(self, arguments: Sequence[str] | None) -> argparse.Namespace:
        arguments = sys.argv[1:] if arguments is None else arguments
        self.language = asked_language(arguments)
        if self.language == "es":
            self._speak_spanish()
        return self.parse_args(arguments)

    @contextmanager
    def telling_warnings(self, language: str) -> Iterator[None]:
        """Meanwhile a warning is a sentence, without Python's file and line."""

        def tell(message: Warning | str, *_: object, **__: object) -> None:
            print(f"{self.prog}: {sobremesa.translate(str(message), language)}", file=sys.stderr)

        with warnings.catch_warnings(action="default", category=UserWarning):
            warnings.showwarning = tell
            yield

    def _speak_spanish(self) -> None:
        self.formatter_class = SpanishFormatter
        self.description = self._spanish[self.prog]
        for group in self._action_groups:
            group.title = self._spanish.get(group.title or "", group.title)
        for action in self._actions:
            action.help = self._spanish.get(action.help or "", action.help)
            if isinstance(action.metavar, str):
                action.metavar = self._spanish.get(action.metavar, action.metavar)

    def error(self, message: str) -> NoReturn:
        super().error(sobremesa.translate(message, self.language))
