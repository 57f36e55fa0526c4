"""Following a real table at the prompt."""

import argparse
import os
import sys
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from textwrap import fill

from .. import dominoes
from .._files import write_whole
from .._language import translate
from .._native import printable
from .._saves import save
from ._positions import report_notes
from ._shared import say, unused_name

_QUIT = ("q", "quit", "salir")
_SAVE = ("g", "save", "grabar", "guardar")
_HELP = ("?", "help", "ayuda")
_LIST = ("list", "lista")
_SHOWN = ("v", "seen", "shown", "visto")
_YES = ("s", "si", "sí", "y", "yes")


def _complain(error: Exception) -> None:
    print(printable(translate(error)))


def ask_rules() -> dominoes.Notes:
    presets = dominoes.Rules.PRESETS
    for number, preset in enumerate(presets, 1):
        print(
            fill(
                f"({number}) {preset}. {dominoes.Rules.about(preset)}", 79, subsequent_indent="    "
            )
        )
    by_number = {str(number): preset for number, preset in enumerate(presets, 1)}
    while True:
        answer = input(say("Which rules? You may add changes, such as capicua=30: ")).strip()
        if answer.lower() in _QUIT:
            raise EOFError
        preset, _, changes = answer.lower().partition(" ")
        try:
            return dominoes.Notes(f"rules {by_number.get(preset, preset)} {changes}")
        except ValueError as error:
            # A program may begin with the tiles, and mean the default rules.
            with suppress(ValueError):
                return dominoes.Notes(f"hand {answer}")
            _complain(error)


def _print_help() -> None:
    print(
        say(
            "Type each move as it is made: 3-5, 3-5 on 3, 3-3+5-5, pass or draw. With its\n"
            "player, as in 3: 1-5, you may leave out the passes before it. At any time:\n"
            "  undo                take back the last line\n"
            "  list                number the moves\n"
            "  fix 4 2-5           replace a move; also delete 4, and insert 4 pass\n"
            "  hand 0-1 0-6 ...    correct your tiles; also opener 2, seat 3, rules cuban\n"
            "  score 80 40         set the score; also names Ana, Luis, Eva, Juan\n"
            "  blocked             nobody can play\n"
            "  table 6-6 1-6 ...   give the table without the order of play\n"
            "  seen                what the table has shown\n"
            "  save FILE           keep the match, to review or to go on with\n"
            "  q                   quit"
        )
    )


class Follower:
    """The notes, and the file that they were last saved in."""

    def __init__(self, notes: dominoes.Notes, options: argparse.Namespace) -> None:
        self._notes, self._options = notes, options
        # A person's own text may have comments, so it is not written over.
        is_a_save = options.save and options.save.lower().endswith(".json")
        self._file = Path(options.save) if is_a_save else None
        self._saved_text = str(notes)
        self._told = notes.moves()

    def follow(self) -> None:
        print(say("Type each move as it is made, such as 3-5 or pass. Type ? for help, q to quit."))
        report_notes(self._notes, self._options)
        try:
            while self._obey(self._ask()):
                pass
            if self._has_news() and input(say("Save the match? (y/n): ")).strip().lower() in _YES:
                while not self._save(input(say("File name [{name}]: ", name=self._default_name()))):
                    pass
        except (EOFError, KeyboardInterrupt):
            if sys.stdin.isatty() and self._has_news():
                print()
                self._save("")
            raise

    def _has_news(self) -> bool:
        has_begun = any(it.games[0].history for it in self._notes.matches())
        return has_begun and str(self._notes) != self._saved_text

    def _ask(self) -> str:
        prompt = self._notes.prompt() or say("Type save, undo or q")
        return input(prompt + (" " if prompt.endswith("?") else ": ")).strip()

    def _obey(self, line: str) -> bool:
        """Tells whether to go on."""
        word, _, rest = line.partition(" ")
        view = self._notes.view()
        if line.lower() in _QUIT:
            return False
        if line.lower() in _HELP:
            _print_help()
        elif word.lower() in _SAVE:
            self._save(rest)
        elif line.lower() in _LIST:
            for number, told in enumerate(self._notes.moves(), 1):
                print(f"{number:3}. {told}")
        elif line.lower() in _SHOWN and view:
            print(dominoes.shown(view, names=self._notes.names))
        elif line:
            self._write(line)
        return True

    def _write(self, line: str) -> None:
        try:
            given_up = self._notes.write(line)
        except ValueError as error:
            _complain(error)
            return
        moves = self._notes.moves()
        unchanged = len(
            list(takewhile(lambda pair: pair[0] == pair[1], zip(self._told, moves, strict=False)))
        )
        for told in moves[unchanged:]:
            print(told)
        # There are none while a move is incomplete.
        self._told = moves if self._notes.question not in ("end", "drawn") else self._told
        if given_up:
            told = say(
                "These moves no longer fit, and were dropped: {moves}. Undo brings them back.",
                moves=", ".join(given_up),
            )
            print(fill(told, 79))
        report_notes(self._notes, self._options)

    def _default_name(self) -> Path:
        return self._file or unused_name(say("match"), ".json")

    def _save(self, name: str) -> bool:
        """A file that was not made or read by these notes is never replaced."""
        try:
            typed = os.path.expanduser(name.strip())  # noqa: PTH111 (leaves an unknown user as it is)
            path = Path(typed) if typed else self._default_name()
            path = path if path.suffix else path.with_suffix(".json")
            matches = self._notes.matches() if path.suffix.lower() == ".json" else []
            if matches:
                *earlier, latest = matches
                save(latest, path, overwrite=path == self._file)
                for match in earlier:
                    save(match, part := unused_name(str(path.with_suffix("")), ".json"))
                    print(
                        say(
                            "The hands before the score or the opener was changed are in {name}.",
                            name=printable(part),
                        )
                    )
            else:
                path = path.with_suffix(".txt") if path.suffix.lower() == ".json" else path
                write_whole(path, str(self._notes), overwrite=path == self._file)
        except (OSError, ValueError) as error:
            _complain(error)
            return False
        self._file, self._saved_text = path, str(self._notes)
        print(say("Saved. To go over it: sobremesa review {name}", name=printable(path)))
        return True
