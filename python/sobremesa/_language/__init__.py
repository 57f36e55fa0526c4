"""The package's own texts in the chosen language. They are written in English where they are used,
and the modules beside this one have their Spanish."""

from .._native import checked_language, counted, error_in_spanish


class Words:
    """Puts texts into one language or, if none is given, into the default as it is at the time."""

    def __init__(self, lang: str | None = None) -> None:
        self._lang = None if lang is None else checked_language(lang)

    @property
    def lang(self) -> str:
        return checked_language(self._lang)

    def __call__(self, english: str, /, **fields: object) -> str:
        if self.lang == "en":
            return english.format(**fields)
        from .commands import COMMANDS
        from .tables import TABLES

        return (TABLES.get(english) or COMMANDS[english]).format(**fields)

    def count(self, count: int, noun: str = "") -> str:
        """A whole number, with `game`, `hand`, `match` or `deal` in the singular or the plural."""
        return counted(count, noun, self.lang)


def translate(error: Exception | str, lang: str | None = None) -> str:
    """What an exception says of a person's input or file, in English (`en`) or Spanish (`es`).

    A message that is only for programmers, such as that of a `TypeError`, stays as it is.

    >>> try:
    ...     dominoes.Rules("partners", players=3)
    ... except ValueError as error:
    ...     sobremesa.translate(error, "es")
    'por parejas hacen falta 4 jugadores; con menos, ponga partners=no'
    """
    message = str(error)
    if isinstance(error, OSError) and error.filename:
        message = f"{error.filename}: {error.strerror}"
    if checked_language(lang) == "en":
        return message
    from .errors import ERRORS

    return error_in_spanish(message.encode(errors="replace").decode(), list(ERRORS.items()))
