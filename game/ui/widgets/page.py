"""A menu page's fixed parts: the logo, a heading, cards and facts."""

from collections.abc import Sequence

from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import HEADING, LOGO, SMALL, STRONG, Style

WIDEST_PAGE, TALLEST_PAGE = 1400, 1200


def page(box: Box) -> Box:
    """The part of the canvas that a menu screen fills."""
    return box.centred(WIDEST_PAGE, TALLEST_PAGE).inset(min(60, box.width * 0.04), 18)


def paint_card(painter: Painter, box: Box, selected: bool = False) -> None:
    theme = painter.theme
    painter.panel(box, theme.raised if selected else theme.panel, edge=theme.accent if selected else None)


def paint_logo(painter: Painter, x: float, y: float, size: float) -> Box:
    return painter.text("MAZECARVER", x, y, Style(LOGO, size), painter.theme.paper)


def paint_heading(painter: Painter, box: Box, heading: str, aside: str = "") -> Box:
    """Returns the room that is left below."""
    top, rest = box.cut_top(52, 12)
    taken = (
        painter.text(
            aside, top.right, top.centre_y, SMALL, painter.theme.muted, "right", top.width * 0.6
        ).width
        if aside
        else 0
    )
    painter.text(heading, top.x, top.centre_y, HEADING, painter.theme.paper, width=top.width - taken - 16)
    return rest


def paint_facts(painter: Painter, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    """Side by side, each under its name, and sharing out the spare width."""
    widths = [max(painter.measure(name, SMALL), painter.measure(value, STRONG)) + 1 for name, value in facts]
    squeeze = min(1.0, (box.width - 12 * len(facts)) / sum(widths))
    gap, x = (box.width - sum(widths) * squeeze) / len(facts), box.x
    for (name, value), width in zip(facts, widths, strict=True):
        painter.text(name, x, box.y + 10, SMALL, painter.theme.muted, width=width * squeeze + gap - 8)
        painter.text(value, x, box.y + 34, STRONG, painter.theme.paper, width=width * squeeze + gap - 8)
        x += width * squeeze + gap
