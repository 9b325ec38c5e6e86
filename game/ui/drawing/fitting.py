"""Fits text into a width in pixels, by cutting it short or by breaking it into lines."""

from bisect import bisect_right
from functools import lru_cache

from game.errors import printable
from game.ui.drawing.fonts import TextStyle, text_width

# No line on any screen has room for more letters, so text beyond this is never measured.
LONGEST_LINE = 240
_ELLIPSIS = "…"


@lru_cache(maxsize=1024)
def shortened(text: str, style: TextStyle, width: int) -> str:
    """Return the text on one line, cut short with an ellipsis if it is wider than `width`."""
    line = printable(" ".join(text[:LONGEST_LINE].splitlines()))
    if len(text) <= LONGEST_LINE and text_width(line, style) <= width:
        return line

    def width_if_cut_to(length: int) -> int:
        return text_width(line[:length] + _ELLIPSIS, style)

    # This is a binary search. The number of lengths that fit is also the greatest length that does.
    length = bisect_right(range(1, len(line)), width, key=width_if_cut_to)
    return line[:length].rstrip() + _ELLIPSIS


@lru_cache(maxsize=256)
def wrapped(text: str, style: TextStyle, width: int, most: int) -> tuple[str, ...]:
    """Break the text into at most `most` lines. The last holds all that is left, and may be too wide."""
    lines: list[str] = []
    rest = " ".join(text[: LONGEST_LINE * most].split())
    while len(lines) < most - 1 and text_width(rest[:LONGEST_LINE], style) > width:
        end = _end_of_first_line(rest, style, width)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    lines.append(rest)
    return tuple(lines)


def _end_of_first_line(text: str, style: TextStyle, width: int) -> int:
    """Return the index of the last space that fits, or break inside the first word if there is none."""
    letters_that_fit = len(shortened(text, style, width)) - len(_ELLIPSIS)
    last_space = text.rfind(" ", 0, letters_that_fit + 1)
    if last_space > 0:
        return last_space
    return max(1, letters_that_fit)
