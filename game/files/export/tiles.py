"""How one room looks in the animation. A mark decides the look, so no algorithm is named here."""

from colorsys import hsv_to_rgb
from typing import NamedTuple

from game.files.export.colours import AMBER, BLUE, INK, LIME, MUTED, PANEL, PAPER, RED, WHITE, Colour, blend
from game.files.export.drawing import Box, Drawing, Group, Lines, Shape, disc, square
from game.files.export.markers import entrance_marker, exit_marker
from game.maze import acts
from game.maze.grid import VECTORS, WAYS, Direction

CORRIDOR, CORNER, PENCIL, ROUTE = 0.68, 0.24, 0.28, 0.26
THINNEST_ROUTE = 2  # pixels; any thinner and red turns to pink

# The search's own marks, after those of the carving.
FLOODED = acts.FIRST_REGION + acts.REGION_MARKS
WAVE_FRONT = FLOODED + 1

_SCANNED = blend(PANEL, AMBER, 0.4)
_LONE = blend(PANEL, MUTED, 0.3)


def _region_colour(number: int) -> Colour:
    # Seven hues on, so that regions with neighbouring numbers look least alike.
    hue = number * 7 % acts.REGION_MARKS / acts.REGION_MARKS
    red, green, blue = (round(255 * channel) for channel in hsv_to_rgb(hue, 0.38, 0.92))
    return red, green, blue


_CORRIDORS = {
    acts.CARVED: PAPER,
    acts.ACTIVE: AMBER,
    acts.FIELD: blend(PANEL, MUTED, 0.6),
    FLOODED: blend(PAPER, AMBER, 0.3),
    WAVE_FRONT: AMBER,
    **{acts.region_mark(number): _region_colour(number) for number in range(acts.REGION_MARKS)},
}


class Look(NamedTuple):
    sides: int = 0
    mark: int = acts.ROCK
    open_corners: int = 0  # a bit for the corner clockwise of each side, where no wall meets it
    scanned: bool = False
    head: bool = False
    route: int = 0  # the sides that the solution passes through
    entrance: Direction | None = None  # where its arrow points
    exit: bool = False


def tile(look: Look, side: int) -> Drawing:
    shapes = _ground(look)
    if look.route:
        shapes.append(_spokes(look.route, max(ROUTE, THINNEST_ROUTE / side), RED))
    if look.head:
        shapes += [disc(0, 0, 0.86, INK), disc(0, 0, 0.74, AMBER), disc(0, 0, 0.5, WHITE)]
    if look.entrance is not None:
        shapes.append(Group(0, 0, 1.2, entrance_marker(look.entrance)))
    if look.exit:
        shapes.append(Group(0, 0, 1.25, exit_marker()))
    return Drawing(side, side, [Group(side / 2, side / 2, side, shapes)], _SCANNED if look.scanned else PANEL)


def _ground(look: Look) -> list[Shape]:
    match look.mark:
        case acts.ROCK:
            return []
        case acts.FRONTIER:
            return [disc(0, 0, 0.38, AMBER)]
        case acts.LONE:
            return [square(0, 0, 0.5, 0.14, _LONE)]
        case acts.SKETCHED:
            return [disc(0, 0, PENCIL, AMBER), _spokes(look.sides, PENCIL, AMBER)]
    colour = _CORRIDORS[look.mark]
    shapes: list[Shape] = [square(0, 0, CORRIDOR, CORNER, colour)]
    for way in WAYS[look.sides]:
        dx, dy = VECTORS[way]
        shapes.append(square(dx * CORRIDOR / 2, dy * CORRIDOR / 2, CORRIDOR, 0, colour))
        if look.open_corners >> way & 1:
            shapes.append(Box(min(0, dx - dy), min(0, dy + dx), 1, 1, 0, colour))
    return shapes


def _spokes(sides: int, width: float, colour: Colour) -> Lines:
    return Lines([((0, 0), VECTORS[way]) for way in WAYS[sides]], width, colour)


def palette() -> list[Colour]:
    """Every colour of the animation, and the steps between those that meet at a smooth edge."""
    edges = [(PANEL, colour) for colour in (*_CORRIDORS.values(), _LONE, _SCANNED)]
    edges += [(PAPER, RED), (_CORRIDORS[FLOODED], RED), (WHITE, BLUE), (WHITE, AMBER), (_SCANNED, PAPER)]
    edges += [((0, 0, 0), LIME), (INK, PAPER), (INK, MUTED)]
    return list(dict.fromkeys(blend(*edge, step / 4) for edge in edges for step in range(5)))
