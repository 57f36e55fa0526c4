"""A command line whose help and errors come in the person's language."""

import argparse
import locale
import os
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sobremesa
from sobremesa.examples import texts


def locale_language() -> str:
    """The language that the locale names, such as `es`, or `c` if it names none."""
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        # `getlocale` would raise for a name that it cannot parse, such as es_419.
        names.append(locale.setlocale(locale.LC_CTYPE))
    name = re.split("[_.@-]", next(filter(None, names), "C"))[0].lower()
    return {"spanish": "es", "posix": "c"}.get(name, name)


def asked_language(arguments: Sequence[str] | None) -> str:
    """That of `--lang`. Without it, the locale's is for a person at a terminal, so that what a
    program reads does not depend on where it runs."""
    given = "\0".join(sys.argv[1:] if arguments is None else arguments)
    wanted = [locale_language()] if sys.stdout.isatty() else []
    wanted += re.findall(r"(?:^|\0)--lang[=\0]([\w-]+)(?=\0|$)", given)
    return next((it for it in reversed(wanted) if it in sobremesa.languages()), "en")


class Parser(argparse.ArgumentParser):
    """Make it and use it within `speaking`."""

    def __init__(self, command: str, language: str) -> None:
        super().__init__(
            prog=f"sobremesa {command}".strip(),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.language = language
        self.add_argument("--lang", choices=sobremesa.languages(), help=self.text("lang"))

    def text(self, key: str, /, **fields: object) -> str:
        return texts.lookup(f"help.{key}", self.language).format(**fields)

    @contextmanager
    def telling_warnings(self, language: str) -> Iterator[None]:
        """Meanwhile a warning is a sentence, without Python's file and line."""

        def tell(message: Warning | str, *_: object, **__: object) -> None:
            print(f"{self.prog}: {sobremesa.translate(message, language)}", file=sys.stderr)

        with warnings.catch_warnings(action="default", category=UserWarning):
            warnings.showwarning = tell
            yield


def settings(options: argparse.Namespace, *fields: str) -> list[str]:
    """Those of `--set`, after those of the `fields` that have options of their own."""
    given = (field for field in fields if getattr(options, field) is not None)
    return [*(f"{field}={getattr(options, field)}" for field in given), *options.settings]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Meanwhile argparse's own words are in that language. It looks each up with its `_`."""
    keys = [key for key in texts.TEXTS if key.startswith("argparse.")]
    words = {texts.lookup(key, "en"): texts.lookup(key, language) for key in keys}
    names, before = vars(argparse), vars(argparse)["_"]
    names["_"] = lambda english: words.get(english, english)
    try:
        yield
    finally:
        names["_"] = before
