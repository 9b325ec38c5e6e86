"""The file that an export goes to, and whose fault it is when that fails."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.errors import InputError, MachineError, printable
from game.files.replacing import replacing

_NO_FOLDER = "its folder does not exist; create it, or choose another"
_FORBIDDEN = "you may not write there; choose another place"
_WRONG_PATHS = {
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EROFS: _FORBIDDEN,
    errno.EISDIR: "it is a folder; name a file",
    errno.ENAMETOOLONG: "the name is too long; choose a shorter one",
    errno.EINVAL: "this disk does not allow the name; choose a plainer one",
    errno.ELOOP: "its links go round in a circle; choose another name",
}


@contextmanager
def destination(path: Path) -> Iterator[BinaryIO]:
    try:
        with replacing(path) as file:
            yield file
    except OSError as error:
        failure = f"cannot write {printable(str(path))}"
        if error.errno in _WRONG_PATHS:
            raise InputError(f"{failure}: {_WRONG_PATHS[error.errno]}") from None
        cause = error.strerror or error
        raise MachineError(f"{failure}: {cause}; free some space, or choose another disk") from None
