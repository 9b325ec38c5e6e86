"""Colours and type."""

from typing import NamedTuple

Colour = tuple[float, float, float, float]


def rgb(value: int) -> Colour:
    return (value >> 16) / 255, (value >> 8 & 255) / 255, (value & 255) / 255, 1.0


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


# On the board these three mean entrance, exit and path, and nothing else uses them.
LIME = rgb(0x00FF00)
BLUE = rgb(0x0000FF)
RED = rgb(0xF02028)
WHITE = rgb(0xFFFFFF)


class Theme(NamedTuple):
    ink: Colour = rgb(0x0E1226)
    panel: Colour = rgb(0x1A2040)
    raised: Colour = rgb(0x252D58)
    rule: Colour = rgb(0x4A5388)
    muted: Colour = rgb(0x9AA2C8)
    paper: Colour = rgb(0xF2EEE3)
    accent: Colour = rgb(0xFFB020)
    warning: Colour = rgb(0xFF7B72)
    wall: Colour = rgb(0x1A2040)
    thread: Colour = rgb(0xE89410)
    route: Colour = rgb(0xE88A08)
    wrong_turn: Colour = rgb(0x8A4FD0)
    wave: Colour = rgb(0x2FBFCF)
    ghost: Colour = rgb(0xA9B4E8)
    silver: Colour = rgb(0xC9CEDC)
    bronze: Colour = rgb(0xC9834E)
    # Half widths, in rooms. The path is also the wider line, for those who see no hue between them.
    thread_width: float = 0.048
    path_width: float = 0.08


STANDARD = Theme()
HIGH_CONTRAST = Theme(
    ink=rgb(0x000000),
    panel=rgb(0x20222C),
    raised=rgb(0x383C50),
    rule=rgb(0xB0B6D0),
    muted=rgb(0xE0E4F4),
    paper=WHITE,
    wall=rgb(0x000000),
    thread=rgb(0x3A2A00),
    thread_width=0.05,
    path_width=0.11,
)


class Style(NamedTuple):
    face: str
    size: float


SANS = "Liberation/Liberation_Sans_Regular.ttf"
BOLD = "Liberation/Liberation_Sans_Bold.ttf"
MONO = "Liberation/Liberation_Mono_Bold.ttf"
LOGO = "Kenney/Kenney_Future.ttf"

SMALL = Style(SANS, 15)
SMALL_BOLD = Style(BOLD, 15)
BODY = Style(SANS, 17)
STRONG = Style(BOLD, 17)
NAME = Style(BOLD, 21)
HEADING = Style(BOLD, 30)
FIGURES = Style(MONO, 19)
CODE = Style(MONO, 15)
CLOCK = Style(MONO, 42)
RESULT = Style(MONO, 54)
