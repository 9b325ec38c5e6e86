"""Fitting text into a width."""

from bisect import bisect_right
from functools import lru_cache

from game.errors import printable
from game.ui.drawing.fonts import TextStyle, text_width

# No line on any screen has room for more.
LONGEST_LINE = 240


@lru_cache(maxsize=1024)
def shortened(text: str, style: TextStyle, width: int) -> str:
    """The text on one line, cut short with an ellipsis if it is wider than `width` pixels."""
    line = printable(" ".join(text[:LONGEST_LINE].splitlines()))
    if len(text) <= LONGEST_LINE and text_width(line, style) <= width:
        return line
    fits = bisect_right(range(1, len(line)), width, key=lambda end: text_width(line[:end] + "…", style))
    return line[:fits].rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, style: TextStyle, width: int, most: int) -> tuple[str, ...]:
    """Up to `most` lines, broken at spaces where there are any. The last holds all that is left."""
    lines: list[str] = []
    rest = " ".join(text[: LONGEST_LINE * most].split())
    while len(lines) < most - 1 and text_width(rest[:LONGEST_LINE], style) > width:
        fits = len(shortened(rest, style, width)) - 1
        end = rest.rfind(" ", 0, fits + 1)
        end = end if end > 0 else max(1, fits)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return (*lines, rest)
