"""Keeping a damaged file before it is replaced, so that its owner can still mend it."""

from hashlib import sha256
from pathlib import Path

from game.files.replacing import replacing


def keep_copy(path: Path, content: bytes) -> Path:
    """Named after its content: two games that meet the same damage keep one copy, and overwrite no other."""
    copy = path.with_stem(f"{path.stem}.damaged-{sha256(content).hexdigest()[:8]}")
    with replacing(copy) as file:
        file.write(content)
    return copy
