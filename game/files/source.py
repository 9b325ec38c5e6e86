"""Files that people write: reading no more than a limit, and saying where a mistake is."""

from pathlib import Path

from game.errors import InputError, printable

MB = 1024 * 1024
NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"

Stamp = tuple[int, ...] | None  # None while the file is not there


class Mistake(InputError):
    """A cause and its cure, with the line where there is one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    def within(self, source: Path | str) -> str:
        """`FILE:LINE: cause; cure`."""
        return f"{printable(str(source))}{f':{self.line}' if self.line else ''}: {self}"


def read_at_most(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MB + 1)
    except FileNotFoundError:
        raise Mistake("there is no such file; check its name and folder") from None
    except OSError as error:
        raise Mistake(f"it cannot be read ({error.strerror}); name a file that you may open") from None
    if len(data) > megabytes * MB:
        raise Mistake(f"the file is larger than the limit of {megabytes} MB; make it smaller")
    return data


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Mistake(NOT_UTF8) from None


def stamp(path: Path) -> Stamp:
    """Tells that a file has changed without reading it."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
