"""More things than there may be room for: a list that scrolls, and a row of tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import CENTRE, Painter

NARROWEST_TAB = 96


class Scroller:
    def __init__(self, height: float, gap: float) -> None:
        self.height, self._gap, self._first = height, gap, 0

    def paint_cards(self, painter: Painter, box: Box, count: int, selected: int) -> list[tuple[int, Box]]:
        """Blank cards for the items in view, and a bar if there are more. Returns their places."""
        palette, pitch = painter.palette, self.height + self._gap
        fit = max(1, min(count, int((box.height + self._gap + 0.01) / pitch)))
        # Keeping the selection's neighbours in view shows that the list goes on.
        margin = 1 if fit > 2 else 0
        first = max(selected + margin - fit + 1, min(self._first, selected - margin))
        first = self._first = max(0, min(first, count - fit))
        if fit < count:
            track = Box(box.right + 7, box.y, 4, fit * pitch - self._gap)
            length = max(20, track.height * fit / count)
            top = track.y + (track.height - length) * first / (count - fit)
            painter.panel(track, palette.panel)
            painter.panel(Box(track.x, top, 4, length), palette.muted)
        places = [Box(box.x, box.y + row * pitch, box.width, self.height) for row in range(min(fit, count))]
        for index, place in enumerate(places, first):
            fill, edge = (palette.raised, palette.accent) if index == selected else (palette.panel, None)
            painter.panel(place, fill, edge=edge)
        return list(enumerate(places, first))


def paint_tabs(
    painter: Painter, box: Box, names: Sequence[str], selected: int, choose: Callable[[int], object]
) -> None:
    """As many as fit, round the selected one. An arrow stands for those left out on its side."""
    palette = painter.palette
    box = box.inset(30, 0) if len(names) > box.width / NARROWEST_TAB else box
    fit = max(1, int(box.width / NARROWEST_TAB))
    first = max(0, min(len(names) - fit, selected - fit // 2))
    for label, x, index in (("◄", box.x - 33, first - 1), ("►", box.right + 3, first + fit)):
        if 0 <= index < len(names):
            painter.text(label, arrow := Box(x, box.y, 30, box.height), SMALL, palette.muted, CENTRE)
            painter.spot(arrow, partial(choose, index))
    shown = names[first : first + fit]
    places = box._replace(width=min(box.width, len(shown) * 170)).columns(len(shown), 8)
    for index, (name, place) in enumerate(zip(shown, places, strict=True), first):
        fill, colour = (palette.accent, palette.ink) if index == selected else (palette.panel, palette.muted)
        painter.panel(place, fill, place.height / 2)
        painter.text(name, place.inset(8, 0), SMALL_BOLD, colour, CENTRE)
        painter.spot(place, partial(choose, index))
