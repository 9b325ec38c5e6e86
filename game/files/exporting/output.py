"""The file that an export goes into, and what to tell the user when it cannot be written."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.errors import InputError, MachineError, printable
from game.files.atomic_write import replacing
from game.words import N_, _

_NO_FOLDER = N_("its folder does not exist; create it, or choose another")
_NOT_ALLOWED = N_("you may not write there; choose another place")
# These errors come from a wrong path. Any other error is the machine's fault.
_PATH_PROBLEMS: dict[int | None, str] = {
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: _NOT_ALLOWED,
    errno.EISDIR: N_("it is a folder; name a file"),
    errno.ENAMETOOLONG: N_("the name is too long; choose a shorter one"),
    errno.EINVAL: N_("this disk does not allow the name; choose a plainer one"),
    errno.ELOOP: N_("its links go round in a circle; choose another name"),
}

# Windows gives one of these for a rename over a file that is open.
_ERROR_ACCESS_DENIED = 5
_ERROR_SHARING_VIOLATION = 32
_MAX_PATH = 260  # Windows refuses a path of this many letters, unless it is set to allow long paths.


@contextmanager
def open_output(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` once it is complete, and turn any failure into a message."""
    try:
        with replacing(path) as file:
            yield file
    except OSError as error:
        raise _explained(error, path) from None


def file_replaced_by(output: Path) -> Path | None:
    """Return the file that writing to `output` would replace, if there is one."""
    # `replacing` resolves a path in the same way, so `missing/../maze.txt` does reach `maze.txt`.
    target = Path(os.path.realpath(output))
    return target if os.path.isfile(target) else None  # noqa: PTH113 (Path.is_file raises for some names)


def is_same_file(one: Path, other: Path) -> bool:
    """Say whether two paths lead to one file, through any links and in any spelling."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):  # One of the paths leads to no file.
        return False


def _explained(error: OSError, path: Path) -> InputError | MachineError:
    failure = _("cannot write {path}", path=printable(str(path)))
    if _is_rename_over_open_file(error):
        return InputError(_("{failure}: another program has it open; close it there", failure=failure))
    if problem := _PATH_PROBLEMS.get(_error_number(error, path)):
        return InputError(f"{failure}: {_(problem)}")
    cause = error.strerror or error
    return MachineError(
        _("{failure}: {cause}; free some space, or choose another disk", failure=failure, cause=cause)
    )


def _error_number(error: OSError, path: Path) -> int | None:
    """Return the error's number, or a more exact one for two mistakes that Windows does not tell apart."""
    # Unlike Path.is_dir, os.path.isdir does not raise an error for a name that is too long.
    if error.errno == errno.EACCES and os.path.isdir(path):  # noqa: PTH112
        return errno.EISDIR
    is_long = len(str(path.absolute())) >= _MAX_PATH
    if error.errno in (errno.ENOENT, errno.EINVAL) and is_long and os.path.isdir(path.parent):  # noqa: PTH112
        return errno.ENAMETOOLONG
    return error.errno


def _is_rename_over_open_file(error: OSError) -> bool:
    is_rename = error.filename2 is not None
    windows_code = getattr(error, "winerror", None)
    return is_rename and windows_code in (_ERROR_ACCESS_DENIED, _ERROR_SHARING_VIOLATION)
