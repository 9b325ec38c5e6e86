"""A page's fixed parts: the logo, a heading, facts, medals and stars."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from game.files.fonts import BOLD, LOGO
from game.look.palette import STAR, WHITE, faded
from game.maze.grids.grid import Point
from game.rules.par import Medal
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import HEADING, SMALL, STRONG, TextStyle
from game.ui.drawing.painter import CENTRE, RIGHT, Painter

WIDEST_PAGE, TALLEST_PAGE = 1400, 1200


def page(box: Box) -> Box:
    """The part of the canvas that a menu screen fills."""
    return box.centred(WIDEST_PAGE, TALLEST_PAGE).inset(min(60, box.width * 0.04), 18)


def paint_logo(painter: Painter, box: Box, size: float) -> None:
    painter.text(
        "MAZECARVER", box._replace(width=box.width + 30), TextStyle(LOGO, size), painter.palette.paper
    )


def paint_heading(painter: Painter, box: Box, heading: str, aside: str = "") -> Box:
    """Returns the room that is left below."""
    top, rest = box.cut_top(52, 12)
    taken = painter.text(aside, top.cut_right(top.width * 0.6)[1], SMALL, painter.palette.muted, RIGHT)
    painter.text(heading, top.left_of(taken, 16), HEADING, painter.palette.paper)
    return rest


def paint_facts(painter: Painter, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    """Side by side, each under its name, and sharing out the spare width."""
    widths = [max(painter.measure(name, SMALL), painter.measure(value, STRONG)) + 1 for name, value in facts]
    squeeze = min(1.0, (box.width - 12 * len(facts)) / sum(widths))
    gap = (box.width - sum(widths) * squeeze) / len(facts)
    for (name, value), width in zip(facts, widths, strict=True):
        place, box = box.cut_left(width * squeeze + gap - 8, 8)
        painter.text(name, place.line(10), SMALL, painter.palette.muted)
        painter.text(value, place.line(34), STRONG, painter.palette.paper)


def paint_medal(
    painter: Painter, centre: Point, radius: float, medal: Medal | None, cleared: bool, ace: bool = False
) -> None:
    """Its number tells it apart without colour. An ace has rays, and a plain clear a tick."""
    palette, (x, y) = painter.palette, centre
    if medal:
        place = list(Medal).index(medal)
        for turn in range(3 * ace):
            painter.tile(centre, (radius * 0.9,) * 2, radius * 0.05, STAR, angle=turn * pi / 6)
        radius *= 0.85 if ace else 1
        painter.disc(centre, radius, (palette.accent, palette.silver, palette.bronze)[place])
        painter.ring(centre, radius, faded(WHITE, 0.5), radius * 0.08)
        face = Box(x - radius, y, 2 * radius, 0)
        if radius < 8:
            return
        painter.text(
            "A" if ace else str(place + 1), face, TextStyle(BOLD, round(radius)), palette.ink, CENTRE
        )
        return
    painter.ring(centre, radius, palette.muted if cleared else palette.rule, max(1.5, radius * 0.06))
    if cleared:
        corner = x - radius * 0.1, y + radius * 0.3
        painter.line((x - radius * 0.4, y), corner, radius * 0.08, palette.paper)
        painter.line(corner, (x + radius * 0.42, y - radius * 0.3), radius * 0.08, palette.paper)


def paint_star(painter: Painter, centre: Point, radius: float, earned: bool) -> None:
    """Five spokes that taper. One that is still to be earned is dim."""
    colour = STAR if earned else painter.palette.rule
    for angle in (point * tau / 5 - pi / 2 for point in range(5)):
        for out, half in ((0.3, 0.3), (0.58, 0.2), (0.8, 0.11)):
            place = centre[0] + cos(angle) * radius * out, centre[1] + sin(angle) * radius * out
            painter.triangle(place, radius * half * 1.7, angle, colour)
