"""What differs on Windows and macOS, with stand-ins for their parts."""

import errno
import io
import locale
import sys
from types import SimpleNamespace

import pytest

from sobremesa import _cli
from sobremesa.examples import arguments, keyboard
from sobremesa.examples import terminal as screen


@pytest.fixture
def windows(monkeypatch):
    """A `sys` that says it is Windows, for these modules alone."""
    pretence = SimpleNamespace(**{**vars(sys), "platform": "win32"})
    for module in (arguments, keyboard, screen, _cli):
        monkeypatch.setattr(module, "sys", pretence)
    return pretence


@pytest.mark.parametrize(
    ("name", "language"),
    [("es_419", "es"), ("es-419", "es"), ("Spanish_Mexico.1252", "es"), ("en-001", "en")],
)
def test_any_name_of_a_locale_gives_a_language(windows, monkeypatch, name, language):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    for function in ("setlocale", "_setlocale"):
        monkeypatch.setattr(locale, function, lambda *_: name)
    assert screen.system_language() == language


@pytest.mark.parametrize("arrow", [[b"\xe0", b"H"], [b"\x00", b"H"]])
def test_one_key_dismisses_one_prompt(windows, monkeypatch, arrow):
    early, later = [b"x"], [*arrow, b" "]
    console = SimpleNamespace(kbhit=lambda: bool(early), getch=lambda: (early or later).pop(0))
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    keyboard.read_key("")
    assert (early, later) == ([], [b" "])


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_the_hand_over_clears_the_scrollback(terminal, no_colour):
    child = terminal("dominoes", "--people=4", "--seed=1", "--lang=en", NO_COLOR=no_colour)
    child.send("A\nB\nC\nD\n")
    for prompt, answer in [("begin", " "), ("your tiles", " "), ("or tile): ", "6-6\n")]:
        child.expect_exact(prompt)
        child.send(answer)
    child.expect_exact("\x1b[2J\x1b[3J")


@pytest.mark.parametrize("command", ["analyze", "sticks"])
def test_a_closed_pipe_on_windows_is_quiet(windows, monkeypatch, capsys, tmp_path, command):
    class ClosedPipe(io.StringIO):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as stand_in:
        windows.stdout, windows.stderr = stand_in, sys.stderr
        monkeypatch.setattr(sys, "stdout", ClosedPipe())
        monkeypatch.setattr(sys, "stdin", windows.stdin)
        assert _cli.main([command]) == 1
    assert capsys.readouterr().err == ""
