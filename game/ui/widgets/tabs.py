"""A row of tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import SMALL, SMALL_BOLD

NARROWEST_TAB = 96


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
