"""Files that people write: reading no more than a limit, and saying where a mistake is."""

import re
from json import detect_encoding
from pathlib import Path

from game.errors import InputError, printable
from game.words import N_, _

MB = 1024 * 1024
MAX_MEGABYTES = 16  # of a drawing or a picture
NOT_UTF8 = N_("this is not UTF-8 text; save the file as UTF-8")

# These patterns match the first bytes of a file, which tell its format.
_PICTURE_SIGNATURES = rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP"
_REFUSED_SIGNATURES = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": N_(
        "this is a spreadsheet's or an office program's own format; save it as CSV or as plain text"
    ),
    rb"%PDF-|\{\\rtf": N_("this is a PDF or RTF document; save the maze as plain text, or as a PNG picture"),
    rb"(?s)....ftyp|II\*\0|MM\0\*": N_("this is a photo or a scan in HEIC, AVIF or TIFF; save it as PNG"),
    rb"\s*<(\?xml|svg|!DOCTYPE|html)": N_(
        "this is an SVG picture or a web page; save the maze as PNG or text"
    ),
}

Stamp = tuple[int, ...] | None  # A file that is not there has the stamp None.


class Mistake(InputError):
    """A mistake in a file. Its message gives the cause and the cure, and its line may be known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    def within(self, source: Path | str) -> str:
        """Return the message in the form `FILE:LINE: cause; cure`."""
        place = printable(str(source))
        if self.line:
            place += f":{self.line}"
        return f"{place}: {self}"


def read_at_most(path: Path, megabytes: int) -> bytes:
    """Return the file's content, or raise a Mistake if it is unreadable or larger than the limit."""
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
    """Return the text of a file in UTF-8, UTF-16 or UTF-32. A file of another kind is refused by name."""
    for signature, message in _REFUSED_SIGNATURES.items():
        if re.match(signature, data):
            raise Mistake(message)
    try:
        return data.decode(detect_encoding(data))
    except UnicodeDecodeError:
        raise Mistake(NOT_UTF8) from None


def file_stamp(path: Path) -> Stamp:
    """Return a value that changes whenever the file does, without reading the file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def is_picture(data: bytes) -> bool:
    return re.match(_PICTURE_SIGNATURES, data) is not None
