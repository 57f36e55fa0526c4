"""The catalogue's texts in the chosen language. They are in `core/ui/locales`."""

import errno
from typing import Any, Self

from . import _native

_SYSTEM_ERRORS = {
    errno.EACCES: "error_denied",
    errno.EEXIST: "error_file_exists",
    errno.EISDIR: "error_is_a_folder",
    errno.EMFILE: "error_too_many_files",
    errno.ENAMETOOLONG: "error_long_name",
    errno.ENOENT: "error_no_such_file",
    errno.ENOSPC: "error_disk_full",
    errno.ENOTDIR: "error_not_a_folder",
    errno.EPERM: "error_not_permitted",
    errno.EROFS: "error_read_only",
}


class Message(str):
    """The English of a message, which can still be said in any language. Exceptions hold these."""

    id: str
    arguments: dict[str, Any]

    def __new__(cls, id: str, /, **arguments: object) -> Self:
        self = super().__new__(cls, Words("en")(id, **arguments))
        self.id = id
        self.arguments = {name: _plain(value) for name, value in arguments.items()}
        return self

    def __reduce__(self) -> tuple[object, tuple[object]]:
        return from_data, (as_data(self),)


class Words:
    """Puts texts into one language or, if none is given, into the default as it is at the time."""

    def __init__(self, lang: str | None = None) -> None:
        self._lang = None if lang is None else _native.checked_language(lang)

    @property
    def lang(self) -> str:
        return _native.checked_language(self._lang)

    def __call__(self, id: str, /, **arguments: object) -> str:
        said = {
            name: self.text(value) if isinstance(value, str) else _plain(value)
            for name, value in arguments.items()
        }
        return _native.say(id, said, self._lang)

    def text(self, text: str) -> str:
        """Any text but a `Message` is left as it is."""
        return self(text.id, **text.arguments) if isinstance(text, Message) else text

    def error(self, error: BaseException) -> str:
        return _native.printable(self.text(message_of(error)))


def _plain(value: object) -> str | int:
    return value if isinstance(value, str) or type(value) is int else str(value)


def as_data(text: object) -> Any:
    """A text or a `Message` in a form that JSON has."""
    if not isinstance(text, Message):
        return text
    arguments = {name: as_data(value) for name, value in text.arguments.items()}
    return [str(text), text.id, arguments]


def from_data(data: Any) -> Any:
    """Pickles name this function. A message that has since changed is just its English."""
    if not isinstance(data, list):
        return data
    english, id, arguments = data
    message = Message(id, **{name: from_data(value) for name, value in arguments.items()})
    return message if message == english else english


def system_reason(error: OSError) -> str:
    reason = error.strerror or ""
    is_known = error.errno in _SYSTEM_ERRORS and not isinstance(reason, Message)
    return Message(_SYSTEM_ERRORS[error.errno or 0]) if is_known else reason


def message_of(error: BaseException) -> str:
    """What it says, as a `Message` if it has one."""
    if isinstance(error, OSError) and error.filename:
        return located(error.filename, system_reason(error))
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def located(place: object, why: str) -> Message:
    return Message("error_located", place=place, why=why)


def translate(error: Exception | str, lang: str | None = None) -> str:
    """What an exception says of a person's input or file, in one of `languages()`.

    A message that is only for programmers, such as that of a `TypeError`, stays as it is.

    >>> try:
    ...     dominoes.Rules("partners", players=3)
    ... except ValueError as error:
    ...     sobremesa.translate(error, "es")
    'por parejas hacen falta 4 jugadores; con menos, ponga partners=no'
    """
    say = Words(lang)
    text = message_of(error) if isinstance(error, BaseException) else error
    if isinstance(text, Message) or isinstance(error, TypeError) or say.lang == "en":
        return str(say.text(text))
    return _native.translate_bare_text(str(text), say.lang)
