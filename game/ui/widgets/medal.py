"""A medal, or the ring where one would be."""

from game.rules.par import Medal
from game.ui.drawing.box import Point
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BOLD, WHITE, Style, faded


def paint_medal(
    painter: Painter, centre: Point, radius: float, medal: Medal | None, cleared: bool = False
) -> None:
    """Its number tells it apart without colour. A level that was cleared without one gets a tick."""
    theme, (x, y) = painter.theme, centre
    if medal is None:
        painter.ring(centre, radius, theme.muted if cleared else theme.rule, max(1.5, radius * 0.06))
        if cleared:
            corner = x - radius * 0.1, y + radius * 0.3
            painter.line((x - radius * 0.4, y), corner, radius * 0.08, theme.paper)
            painter.line(corner, (x + radius * 0.42, y - radius * 0.3), radius * 0.08, theme.paper)
        return
    place = list(Medal).index(medal)
    painter.disc(centre, radius, (theme.accent, theme.silver, theme.bronze)[place])
    painter.ring(centre, radius, faded(WHITE, 0.5), radius * 0.08)
    painter.text(str(place + 1), x, y, Style(BOLD, round(radius)), theme.ink, "centre")
