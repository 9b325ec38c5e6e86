"""Writing a file so that a failure half-way never costs the old one."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from game.errors import printable
from game.words import _


@contextmanager
def replacing(path: Path, only_if: Callable[[], bool] = lambda: True) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` when the block ends without an error.

    `only_if` is asked at the last moment. If it returns False, the draft is thrown away.
    """
    target = Path(os.path.realpath(path))  # A link must keep pointing at the file.
    is_writable_file = target.is_file() and os.access(target, os.W_OK)
    if target.exists() and not is_writable_file:
        # A rename would sweep away a pipe or a read-only file. Opening it writes through, or fails.
        with target.open("wb") as stream:
            yield stream
        return
    # The draft lies beside the target, because a rename is only atomic within one file system.
    draft = target.parent / f".mazecarver-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        if only_if():
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def keep_copy(path: Path, content: bytes) -> Path:
    """Keep the content of a damaged file beside it, and return the copy's path.

    The copy is named after its content, so that each damaged version is kept, and kept only once.
    """
    digest = sha256(content).hexdigest()[:8]
    copy = path.with_stem(f"{path.stem}.damaged-{digest}")
    with replacing(copy) as file:
        file.write(content)
    return copy


def cause_of(error: Exception, path: Path) -> str:
    """Return the words that tell the player why a file could not be saved."""
    if isinstance(error, OSError):
        return printable(_("{strerror}; check {path}", strerror=error.strerror, path=path))
    return printable(str(error))
