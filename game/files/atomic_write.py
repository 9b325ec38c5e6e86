"""Writing a file so that a failure half-way never costs the old one."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path, only_if: Callable[[], bool] = lambda: True) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` only when the block ends without an error."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        # A rename would sweep away a pipe or a read-only file. Opening it writes through, or fails.
        with target.open("wb") as stream:
            yield stream
        return
    # Beside the target, because a rename is only atomic within one file system.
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
    """Of a damaged file. Named after its content, so that each damage is kept, and kept once."""
    copy = path.with_stem(f"{path.stem}.damaged-{sha256(content).hexdigest()[:8]}")
    with replacing(copy) as file:
        file.write(content)
    return copy
