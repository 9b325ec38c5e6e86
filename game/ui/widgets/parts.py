"""Cards, tabs, medals, facts and scrolling lists."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.par import Medal
from game.ui.drawing.box import Box, Point
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BOLD, HEADING, LOGO, SMALL, SMALL_BOLD, STRONG, WHITE, Style, faded

NARROWEST_TAB = 96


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


def paint_tabs(
    painter: Painter, box: Box, names: Sequence[str], selected: int, choose: Callable[[int], object]
) -> None:
    """As many as fit, round the selected one. An arrow stands for those left out on its side."""
    theme, fit = painter.theme, max(1, int(box.width / NARROWEST_TAB))
    first = 0
    if len(names) > fit:
        box = box.inset(30, 0)
        fit = max(1, int(box.width / NARROWEST_TAB))
        first = max(0, min(len(names) - fit, selected - fit // 2))
        for label, x, index in (("◄", box.x - 18, first - 1), ("►", box.right + 18, first + fit)):
            if 0 <= index < len(names):
                painter.text(label, x, box.centre_y, SMALL, theme.muted, "centre")
                painter.spot(Box(x - 15, box.y, 30, box.height), partial(choose, index))
    shown = names[first : first + fit]
    places = box._replace(width=min(box.width, len(shown) * 170)).columns(len(shown), 8)
    for index, (name, place) in enumerate(zip(shown, places, strict=True), first):
        fill, colour = (theme.accent, theme.ink) if index == selected else (theme.panel, theme.muted)
        painter.panel(place, fill, place.height / 2)
        painter.text(name, place.centre_x, place.centre_y, SMALL_BOLD, colour, "centre", place.width - 16)
        painter.spot(place, partial(choose, index))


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


def paint_facts(painter: Painter, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    """Side by side, each under its name, and sharing out the spare width."""
    widths = [max(painter.measure(name, SMALL), painter.measure(value, STRONG)) + 1 for name, value in facts]
    squeeze = min(1.0, (box.width - 12 * len(facts)) / sum(widths))
    gap, x = (box.width - sum(widths) * squeeze) / len(facts), box.x
    for (name, value), width in zip(facts, widths, strict=True):
        painter.text(name, x, box.y + 10, SMALL, painter.theme.muted, width=width * squeeze + gap - 8)
        painter.text(value, x, box.y + 34, STRONG, painter.theme.paper, width=width * squeeze + gap - 8)
        x += width * squeeze + gap


class Scroller:
    def __init__(self) -> None:
        self._first = 0

    def lay_out(
        self, painter: Painter, box: Box, count: int, selected: int, height: float, gap: float
    ) -> list[tuple[int, Box]]:
        """The visible items and their places, with a bar beside them if there are more."""
        fit = max(1, min(count, int((box.height + gap + 0.01) / (height + gap))))
        # Keeping the selection's neighbours in view shows that the list goes on.
        margin = 1 if fit > 2 else 0
        self._first = max(selected + margin - fit + 1, min(self._first, selected - margin))
        first = self._first = max(0, min(self._first, count - fit))
        if fit < count:
            track = Box(box.right + 7, box.y, 4, fit * (height + gap) - gap)
            length = max(20, track.height * fit / count)
            painter.panel(track, painter.theme.panel)
            painter.panel(
                Box(track.x, track.y + (track.height - length) * first / (count - fit), 4, length),
                painter.theme.muted,
            )
        return [
            (first + row, Box(box.x, box.y + row * (height + gap), box.width, height))
            for row in range(min(fit, count))
        ]
