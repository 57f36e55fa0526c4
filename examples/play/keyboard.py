"""What may be typed at any prompt, and reading one key without waiting for Enter."""

import os
import sys

QUIT_KEYS = ("q", "quit", "salir")
SAVE_KEYS = ("g", "save", "grabar", "guardar")
HINT_KEYS = ("h", "hint", "pista")
UNDO_KEYS = ("u", "undo", "deshacer")
SHOWN_KEYS = ("v", "seen", "shown", "visto")
HELP_KEYS = ("?", "help", "ayuda")
YES, NO = ("s", "si", "sí", "y", "yes"), ("n", "no")
END_OF_INPUT = (b"", b"\x04", b"\x1a")
CTRL_C, ESCAPE = b"\x03", b"\x1b"
# On Windows, an arrow or a function key is one of these and then a second byte.
PREFIXES = (b"\x00", b"\xe0")


def read_key(prompt: str) -> str:
    """Waits for a key pressed after the prompt shows, so that an earlier one cannot dismiss it."""
    if (pressed := _read(prompt)) in END_OF_INPUT:
        raise EOFError
    return pressed.decode(errors="replace")


def _read(prompt: str) -> bytes:
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getch()
        print(prompt, end="", flush=True)
        pressed = msvcrt.getch()
        if pressed in PREFIXES:
            msvcrt.getch()
        if pressed == CTRL_C:
            raise KeyboardInterrupt
        return pressed

    import termios
    import tty

    keyboard = sys.stdin.fileno()
    try:
        before = termios.tcgetattr(keyboard)
        try:
            tty.setcbreak(keyboard, termios.TCSAFLUSH)
            print(prompt, end="", flush=True)
            pressed = os.read(keyboard, 1)
            if pressed == ESCAPE or not pressed.isascii():
                # An arrow or an accented letter sends several bytes.
                termios.tcflush(keyboard, termios.TCIFLUSH)
            return pressed
        finally:
            termios.tcsetattr(keyboard, termios.TCSANOW, before)
    except termios.error:
        # The terminal was closed.
        return b""
