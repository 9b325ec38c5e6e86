"""Telling that a file has changed without reading it."""

from pathlib import Path

Stamp = tuple[int, ...] | None  # None while the file is not there


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
