"""Writing a file so that a failure half-way never costs the old one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` only when the block ends without an error."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        # A rename would sweep away a pipe or a read-only file. Opening it writes through, or fails.
        with target.open("wb") as stream:
            yield stream
        return
    # Beside the target, because a rename is only atomic within one file system.
    draft = target.parent / f".mazecarver-{os.urandom(6).hex()}.tmp"
    file = draft.open("xb")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
