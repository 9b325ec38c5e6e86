"""The parts that many pages share: their margins, the logo, a heading, facts, medals and stars."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from game.files.fonts import FREDOKA_BOLD, LOGO
from game.look.colours import STAR, WHITE, faded
from game.maze.grids.grid import Point
from game.rules.par import Medal
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import HEADING, SMALL, STRONG, TextStyle
from game.ui.drawing.painter import CENTRE, RIGHT, Painter

WIDEST_PAGE = 1400
TALLEST_PAGE = 1200
_LEAST_FACT_GAP = 12
_SMALLEST_NUMBERED_MEDAL = 8  # A medal of a smaller radius has no room for its number.
_PLACES = {Medal.GOLD: 1, Medal.SILVER: 2, Medal.BRONZE: 3}
_STAR_POINTS = 5
# A point of a star is three ever smaller triangles. Each has a distance and a size, as shares of the radius.
_STAR_TRIANGLES = ((0.3, 0.3), (0.58, 0.2), (0.8, 0.11))


def page(box: Box) -> Box:
    """Returns the part of the canvas that a menu screen fills."""
    side_margin = min(60, box.width * 0.04)
    return box.centred(WIDEST_PAGE, TALLEST_PAGE).inset(side_margin, 18)


def paint_logo(painter: Painter, box: Box, size: float) -> None:
    # The logo may run a little over its box, which is better than being cut short.
    wider = box._replace(width=box.width + 30)
    painter.text("MAZECARVER", wider, TextStyle(LOGO, size), painter.palette.paper)


def paint_heading(painter: Painter, box: Box, heading: str, aside: str = "") -> Box:
    """Paints a heading, with `aside` in small text at the right. Returns the space that is left below."""
    top, below = box.cut_top(52, gap=12)
    _left, right = top.cut_right(top.width * 0.6)
    aside_box = painter.text(aside, right, SMALL, painter.palette.muted, RIGHT)
    painter.text(heading, top.left_of(aside_box, gap=16), HEADING, painter.palette.paper)
    return below


def paint_facts(painter: Painter, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    """Paints pairs of a name and a value side by side. They share out the spare width, or all shrink."""
    widths = []
    for name, value in facts:
        widths.append(max(painter.measure(name, SMALL), painter.measure(value, STRONG)) + 1)
    squeeze = min(1.0, (box.width - _LEAST_FACT_GAP * len(facts)) / sum(widths))
    spare_each = (box.width - sum(widths) * squeeze) / len(facts)
    gap = 8
    rest = box
    for (name, value), width in zip(facts, widths, strict=True):
        column, rest = rest.cut_left(width * squeeze + spare_each - gap, gap)
        painter.text(name, column.line(10), SMALL, painter.palette.muted)
        painter.text(value, column.line(34), STRONG, painter.palette.paper)


def paint_medal(
    painter: Painter,
    centre: Point,
    radius: float,
    medal: Medal | None,
    cleared: bool,
    ace: bool = False,
    crown: bool = False,
) -> None:
    """Paints a medal. With none it paints a ring, which has a tick in it if the level was cleared."""
    if medal is None:
        _paint_empty_medal(painter, centre, radius, cleared)
    elif crown:
        _paint_rays(painter, centre, radius)
        _paint_coin(painter, centre, radius * 0.85, medal, "")
        _paint_crown(painter, centre, radius * 0.5)
    elif ace:
        _paint_rays(painter, centre, radius)
        _paint_coin(painter, centre, radius * 0.85, medal, "A")
    else:
        # The number tells the medals apart without colour.
        _paint_coin(painter, centre, radius, medal, str(_PLACES[medal]))


def _paint_rays(painter: Painter, centre: Point, radius: float) -> None:
    """Paints three squares, each turned 30 degrees further, whose corners stick out as twelve rays."""
    half_side = radius * 0.9
    for turn in range(3):
        painter.tile(centre, (half_side, half_side), radius * 0.05, STAR, angle=turn * pi / 6)


def _paint_crown(painter: Painter, centre: Point, half_width: float) -> None:
    """Paints a band with three points, of which the middle one is the tallest."""
    x, y = centre
    ink = painter.palette.ink
    painter.tile((x, y + half_width * 0.42), (half_width, half_width * 0.24), half_width * 0.08, ink)
    for side, reach in ((-1, 0.5), (0, 0.62), (1, 0.5)):
        point = x + side * half_width * 0.57, y + half_width * (0.25 - reach / 2)
        painter.triangle(point, half_width * reach, -pi / 2, ink)
        painter.disc((point[0], point[1] - half_width * reach), half_width * 0.16, ink)


def _paint_coin(painter: Painter, centre: Point, radius: float, medal: Medal, face: str) -> None:
    palette = painter.palette
    colours = {Medal.GOLD: palette.accent, Medal.SILVER: palette.silver, Medal.BRONZE: palette.bronze}
    painter.disc(centre, radius, colours[medal])
    painter.ring(centre, radius, faded(WHITE, 0.5), radius * 0.08)
    if radius >= _SMALLEST_NUMBERED_MEDAL:
        x, y = centre
        face_box = Box(x - radius, y, 2 * radius, 0)
        painter.text(face, face_box, TextStyle(FREDOKA_BOLD, round(radius)), palette.ink, CENTRE)


def _paint_empty_medal(painter: Painter, centre: Point, radius: float, cleared: bool) -> None:
    palette = painter.palette
    painter.ring(centre, radius, palette.muted if cleared else palette.rule, max(1.5, radius * 0.06))
    if cleared:
        x, y = centre
        tick_start = (x - radius * 0.4, y)
        tick_corner = (x - radius * 0.1, y + radius * 0.3)
        tick_end = (x + radius * 0.42, y - radius * 0.3)
        half_width = radius * 0.08
        painter.line(tick_start, tick_corner, half_width, palette.paper)
        painter.line(tick_corner, tick_end, half_width, palette.paper)


def paint_star(painter: Painter, centre: Point, radius: float, earned: bool) -> None:
    """Paints a star, which is dim until it is earned."""
    colour = STAR if earned else painter.palette.rule
    x, y = centre
    for point in range(_STAR_POINTS):
        angle = point * tau / _STAR_POINTS - pi / 2  # The first point is at the top.
        for distance, size in _STAR_TRIANGLES:
            middle = (x + cos(angle) * radius * distance, y + sin(angle) * radius * distance)
            reach = radius * size * 1.7
            painter.triangle(middle, reach, angle, colour)
