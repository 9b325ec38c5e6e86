"""Every colour of the game."""

from typing import NamedTuple

from game.maze.log import acts

Colour = tuple[float, float, float, float]  # red, green, blue and opacity, from 0 to 1


def rgb(value: int) -> Colour:
    return (value >> 16) / 255, (value >> 8 & 255) / 255, (value & 255) / 255, 1.0


def as_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * channel) for channel in colour[:3])


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, opacity = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue, opacity


# On the board these three mean entrance, exit and path, and nothing else uses them.
LIME, BLUE, RED = rgb(0x00FF00), rgb(0x0000FF), rgb(0xF02028)
BLACK, GREY, WHITE = rgb(0x000000), rgb(0x5A5A5A), rgb(0xFFFFFF)


KEY_COLOURS = rgb(0xB8741A), rgb(0x0E9AA0), rgb(0x4F9A3C), rgb(0x4A78C0)
GEM, PORTAL, WATER, STAR = rgb(0xE040A0), rgb(0x7A3FD8), rgb(0x1FA8C9), rgb(0xFFE08A)


class Livery(NamedTuple):
    shape: str
    colour: Colour


# Of a race's runners, in order.
LIVERIES = (
    Livery("disc", rgb(0xFFB020)),
    Livery("square", rgb(0x1FC2B0)),
    Livery("triangle", rgb(0xFF6FB5)),
    Livery("diamond", rgb(0x9C7CFF)),
)


class Palette(NamedTuple):
    ink: Colour = rgb(0x0E1226)
    panel: Colour = rgb(0x1A2040)
    raised: Colour = rgb(0x252D58)
    rule: Colour = rgb(0x4A5388)
    muted: Colour = rgb(0x9AA2C8)
    paper: Colour = rgb(0xF2EEE3)
    accent: Colour = rgb(0xFFB020)
    warning: Colour = rgb(0xFF7B72)
    wall: Colour = rgb(0x1A2040)
    corridor: Colour = rgb(0xF2EEE3)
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

    def look_of(self, mark: int, solver: str = "bfs") -> tuple[Colour, float]:
        """The colour of a room that has been marked so, and its width as a share of a corridor's."""
        pale, deep = map(rgb, _SEARCHES[solver])
        if mark in acts.REGION_MARKS:
            return rgb(_REGIONS[mark - acts.REGION]), 1
        if mark in acts.SHADES:
            return blend(pale, deep, acts.SHADES.index(mark) / (len(acts.SHADES) - 1)), 1
        return {
            acts.ROCK: (blend(self.wall, self.corridor, 0.1), 0.14),
            acts.ACTIVE: (rgb(0xFF9E13), 1),
            acts.FRONTIER: (self.accent, 0.42),
            acts.LONE: (blend(self.wall, rgb(0x9EA8E6), 0.26), 0.7),
            acts.SKETCHED: (self.accent, 0.48),
            acts.FIELD: (blend(self.corridor, self.accent, 0.34), 1),
            acts.BLOB: (rgb(0xA9BCFF), 1),
            acts.OTHER_BLOB: (rgb(0xF7A8B8), 1),
            acts.WAITING: (self.accent, 1),
            acts.ALSO_WAITING: (rgb(0xF078C8), 1),
            acts.SPENT: (blend(self.wall, pale, 0.42), 0.3 if solver == "dead-end-filling" else 0.7),
            acts.ON_TRAIL: (deep, 1),
        }.get(mark, (self.corridor, 1))


# Six hues, light and dark. No two can be mistaken for each other.
_REGIONS = (
    *(0xF7A8B8, 0x2F9AA8, 0xF5E27A, 0x9A5CC0, 0xA8E6A0, 0xC2607A),
    *(0x7FE0F0, 0xA88A48, 0xE0A0FF, 0x4FA060, 0xA0B4F8, 0x5068B8),
)
# Each solver's pale and deep colour.
_SEARCHES = {
    "bfs": (0xB4E8EC, 0x2FBFCF),
    "dfs": (0xC8B8F0, 0xA88CF0),
    "astar": (0xD0F0C0, 0x48B088),
    "greedy": (0xF8D8E8, 0xD088C8),
    "bidirectional": (0x78D0E8, 0xC8A0F0),
    "dead-end-filling": (0xC0D0F8, 0x88A8F0),
    "wall-follower": (0xF0DCA8, 0xE0B050),
    "tremaux": (0xA8D8C8, 0x58C8A8),
    "random-mouse": (0xE4DCF0, 0x7868A8),
}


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
