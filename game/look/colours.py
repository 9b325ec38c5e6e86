"""Colours: how to mix them, those that never change, and the `Palette` that holds all the others."""

from typing import NamedTuple

from game.maze.log import acts

Colour = tuple[float, float, float, float]  # Red, green, blue and opacity, each from 0 to 1.


def rgb(value: int) -> Colour:
    """Return the opaque colour that is written 0xRRGGBB."""
    red = value >> 16
    green = (value >> 8) & 0xFF
    blue = value & 0xFF
    return red / 255, green / 255, blue / 255, 1.0


def as_bytes(colour: Colour) -> tuple[int, ...]:
    """Return a colour's red, green and blue, each from 0 to 255."""
    red, green, blue, _opacity = colour
    return round(255 * red), round(255 * green), round(255 * blue)


def faded(colour: Colour, opacity: float) -> Colour:
    """Return the colour with its opacity multiplied by `opacity`."""
    red, green, blue, own_opacity = colour
    return red, green, blue, own_opacity * opacity


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """Return the colour that lies this share of the way from `start` to `end`."""
    red, green, blue, opacity = (old + (new - old) * share for old, new in zip(start, end, strict=True))
    return red, green, blue, opacity


# On the board these three mean the entrance, the exit and the path. Nothing else there may use them.
LIME = rgb(0x00FF00)
BLUE = rgb(0x0000FF)
RED = rgb(0xF02028)

BLACK = rgb(0x000000)
GREY = rgb(0x5A5A5A)
WHITE = rgb(0xFFFFFF)

KEY_COLOURS = (rgb(0xBC8014), rgb(0x0E9AA0), rgb(0x4F9A3C), rgb(0x4A78C0))  # A door has its key's colour.
GEM = rgb(0xE040A0)
PORTAL = rgb(0x7A3FD8)
PORTAL_COLOURS = (PORTAL, rgb(0xDCC0FF), rgb(0xB45CE8), rgb(0xA898F0))  # There is one for each pair.
OPENING = rgb(0x48E0A8)  # A wall that has just moved out of the way.
WATER = rgb(0x1FA8C9)
STAR = rgb(0xFFE08A)
GATE = rgb(0x16B8A6)  # A lever has its gates' colour.
PICK = rgb(0xFFB020)  # The pick's handle, and the mark that it leaves on a wall.
STEEL = rgb(0xE8ECF4)
HIDE = rgb(0x6B4028)  # The Minotaur's head.
MUZZLE = rgb(0xD9A070)
HORN = rgb(0xFFF6E0)


class Livery(NamedTuple):
    """The shape and colour that tell one runner from the others."""

    shape: str
    colour: Colour


# The runners of a race take these in order.
LIVERIES = (
    Livery("disc", rgb(0xFFB020)),
    Livery("square", rgb(0x1FC2B0)),
    Livery("triangle", rgb(0xFF6FB5)),
    Livery("diamond", rgb(0x9C7CFF)),
)


class SearchColours(NamedTuple):
    """The two ends of the range of colours in which a solver marks rooms."""

    pale: Colour
    deep: Colour


_SEARCH_COLOURS = {
    "bfs": SearchColours(rgb(0xB4E8EC), rgb(0x2FBFCF)),
    "dfs": SearchColours(rgb(0xC8B8F0), rgb(0xA88CF0)),
    "astar": SearchColours(rgb(0xD0F0C0), rgb(0x48B088)),
    "greedy": SearchColours(rgb(0xF8D8E8), rgb(0xD088C8)),
    "bidirectional": SearchColours(rgb(0x78D0E8), rgb(0xC8A0F0)),
    "dead-end-filling": SearchColours(rgb(0xC0D0F8), rgb(0x88A8F0)),
    "wall-follower": SearchColours(rgb(0xF0DCA8), rgb(0xE0B050)),
    "tremaux": SearchColours(rgb(0xA8D8C8), rgb(0x58C8A8)),
    "random-mouse": SearchColours(rgb(0xE4DCF0), rgb(0x7868A8)),
}

# The regions of a carving have six light and six dark hues. No two can be mistaken for each other.
_REGION_COLOURS = (
    rgb(0xF7A8B8),
    rgb(0x2F9AA8),
    rgb(0xF5E27A),
    rgb(0x9A5CC0),
    rgb(0xA8E6A0),
    rgb(0xC2607A),
    rgb(0x7FE0F0),
    rgb(0xA88A48),
    rgb(0xE0A0FF),
    rgb(0x4FA060),
    rgb(0xA0B4F8),
    rgb(0x5068B8),
)


class RoomLook(NamedTuple):
    colour: Colour
    width: float = 1  # As a share of a corridor's width.


class Palette(NamedTuple):
    """The colours that depend on the level or the settings. The defaults are the standard palette."""

    ink: Colour = rgb(0x0E1226)  # The window's background, and the outlines of markers.
    panel: Colour = rgb(0x1A2040)
    raised: Colour = rgb(0x252D58)  # What stands out from a panel.
    rule: Colour = rgb(0x4A5388)  # Dividing lines and borders.
    muted: Colour = rgb(0x9AA2C8)  # Less important text.
    paper: Colour = rgb(0xF2EEE3)  # Ordinary text.
    accent: Colour = rgb(0xFFB020)
    warning: Colour = rgb(0xFF7B72)
    wall: Colour = rgb(0x1A2040)
    corridor: Colour = rgb(0xF2EEE3)
    thread: Colour = rgb(0xE89410)  # The line that the player leaves behind.
    route: Colour = rgb(0xE88A08)  # The route that was walked, in the review of a run.
    wrong_turn: Colour = rgb(0x8A4FD0)
    wave: Colour = rgb(0x2FBFCF)  # The search that spreads out before a hint's path appears.
    ghost: Colour = rgb(0xA9B4E8)
    silver: Colour = rgb(0xC9CEDC)
    bronze: Colour = rgb(0xC9834E)
    # These are half widths, in rooms. The path is the wider line, for players who cannot tell the hues apart.
    thread_width: float = 0.048
    path_width: float = 0.08

    def look_of(self, mark: int, solver: str = "bfs") -> RoomLook:
        """Return the look of a room that an algorithm, or this solver, has given a mark from `acts`."""
        pale, deep = _SEARCH_COLOURS[solver]
        if mark in acts.REGION_MARKS:
            return RoomLook(_REGION_COLOURS[mark - acts.REGION])
        if mark in acts.SHADES:
            depth = acts.SHADES.index(mark) / (len(acts.SHADES) - 1)
            return RoomLook(blend(pale, deep, depth))
        # Dead ends that have been filled in are drawn thin, so that the route which is left stands out.
        spent_width = 0.3 if solver == "dead-end-filling" else 0.7
        looks = {
            acts.ROCK: RoomLook(blend(self.wall, self.corridor, 0.1), width=0.14),
            acts.ACTIVE: RoomLook(rgb(0xFF9E13)),
            acts.FRONTIER: RoomLook(self.accent, width=0.42),
            acts.LONE: RoomLook(blend(self.wall, rgb(0x9EA8E6), 0.26), width=0.7),
            acts.SKETCHED: RoomLook(self.accent, width=0.48),
            acts.FIELD: RoomLook(blend(self.corridor, self.accent, 0.34)),
            acts.BLOB: RoomLook(rgb(0xA9BCFF)),
            acts.OTHER_BLOB: RoomLook(rgb(0xF7A8B8)),
            acts.WAITING: RoomLook(self.accent),
            acts.ALSO_WAITING: RoomLook(rgb(0xF078C8)),
            acts.SPENT: RoomLook(blend(self.wall, pale, 0.42), width=spent_width),
            acts.ON_TRAIL: RoomLook(deep),
        }
        return looks.get(mark, RoomLook(self.corridor))


STANDARD = Palette()
HIGH_CONTRAST = Palette(
    ink=BLACK,
    panel=rgb(0x20222C),
    raised=rgb(0x383C50),
    rule=rgb(0xB0B6D0),
    muted=rgb(0xE0E4F4),
    paper=WHITE,
    wall=BLACK,
    corridor=WHITE,
    thread=rgb(0x3A2A00),
    thread_width=0.05,
    path_width=0.11,
)
