"""Files that people write: reading no more than a limit, and saying where a mistake is."""

import re
from json import detect_encoding
from pathlib import Path

from game.errors import InputError, printable
from game.words import N_, _

MB = 1024 * 1024
MAX_MEGABYTES = 16  # of a drawing or a picture
NOT_UTF8 = N_("this is not UTF-8 text; save the file as UTF-8")
_SHEET = N_("this is a spreadsheet's or an office program's own format; save it as CSV or as plain text")
_OTHER_FILES = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": _SHEET,
    rb"%PDF-|\{\\rtf": N_("this is a PDF or RTF document; save the maze as plain text, or as a PNG picture"),
    rb"(?s)....ftyp|II\*\0|MM\0\*": N_("this is a photo or a scan in HEIC, AVIF or TIFF; save it as PNG"),
    rb"\s*<(\?xml|svg|!DOCTYPE|html)": N_(
        "this is an SVG picture or a web page; save the maze as PNG or text"
    ),
}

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
        raise Mistake(_("there is no such file; check its name and folder")) from None
    except OSError as error:
        raise Mistake(
            _("it cannot be read ({strerror}); name a file that you may open", strerror=error.strerror)
        ) from None
    if len(data) > megabytes * MB:
        raise Mistake(
            _("the file is larger than the limit of {megabytes} MB; make it smaller", megabytes=megabytes)
        )
    return data


def decode(data: bytes) -> str:
    for start, what in _OTHER_FILES.items():
        if re.match(start, data):
            raise Mistake(what)
    try:
        return data.decode(detect_encoding(data))  # UTF-8, 16 or 32
    except UnicodeDecodeError:
        raise Mistake(NOT_UTF8) from None


def stamp(path: Path) -> Stamp:
    """Tells that a file has changed without reading it."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def is_picture(data: bytes) -> bool:
    return bool(re.match(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP", data))
