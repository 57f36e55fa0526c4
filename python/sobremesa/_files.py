"""Reading files within a limit, and writing them whole or not at all."""

import codecs
import errno
import os
import stat
from pathlib import Path
from typing import TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]

_BINARY_SUFFIXES = {
    *(".avif", ".bmp", ".emf", ".eps", ".gif", ".jpeg", ".jpg", ".pdf", ".png", ".ps", ".svgz"),
    *(".tif", ".tiff", ".webp", ".doc", ".docx", ".ods", ".odt", ".pptx", ".xls", ".xlsx"),
}


def read_at_most(path: StrPath, limit: int) -> bytes | None:
    """The file's bytes, or None if there are more than `limit`."""
    with Path(path).open("rb") as file:
        data = file.read(limit + 1)
    return data if len(data) <= limit else None


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def check_name_suits(path: StrPath, advice: str) -> None:
    """Refuse to write text under the name of a binary format, which no program could then open."""
    if (suffix := Path(path).suffix.lower()) in _BINARY_SUFFIXES:
        raise ValueError(f"a {suffix} file cannot be written: {advice}")


def write_whole(path: StrPath, text: str, *, overwrite: bool) -> None:
    """Write beside the file, then rename, so that a crash or a full disk leaves the earlier one."""
    named = Path(path)
    target = Path(os.path.realpath(named))
    draft = target.parent / f".sobremesa-{os.urandom(6).hex()}.tmp"
    try:
        mode = _mode_to_keep(target, overwrite)
        try:
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                draft.chmod(mode)
            if overwrite:
                draft.replace(target)
            else:
                _move_unless_taken(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(named)) from None


def _failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def _mode_to_keep(target: Path, overwrite: bool) -> int | None:
    """The permissions of the file to be replaced. A rename would not respect them by itself."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        raise _failure(errno.EISDIR)
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if not overwrite:
        raise _failure(errno.EEXIST)
    if not os.access(target, os.W_OK):
        raise _failure(errno.EACCES)
    return stat.S_IMODE(mode)


def _move_unless_taken(draft: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link fails if the name was taken meanwhile.
        os.link(draft, target)
    except OSError:
        # Some file systems, such as FAT, have no links.
        if target.exists():
            raise _failure(errno.EEXIST) from None
        draft.replace(target)
