"""Widgets for more items than may fit: a list that scrolls, and a row of tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import CENTRE, CORNER_RADIUS, Click, Painter

NARROWEST_TAB = 96
WIDEST_TAB = 170
_ARROW_WIDTH = 30
_ARROW_GAP = 3
_SCROLL_BAR_WIDTH = 4
_SHORTEST_THUMB = 20
_ROUNDING_ERROR = 0.01  # A box that was measured for a number of cards must hold that many.


class Scroller:
    """A column of cards of one height, which scrolls to keep the selected card in view."""

    def __init__(self, height: float, gap: float) -> None:
        self.height = height  # of a card
        self._gap = gap
        self._first = 0  # the index of the top card in view

    def paint_cards(self, painter: Painter, box: Box, count: int, selected: int) -> list[tuple[int, Box]]:
        """Paints a blank card for each item in view, and returns the index and the box of each."""
        palette = painter.palette
        radius = min(CORNER_RADIUS, self.height / 4)  # A low card would otherwise look like a tab.
        cards = self.place_cards(painter, box, count, selected)
        for index, card in cards:
            if index == selected:
                painter.panel(card, palette.raised, radius, edge=palette.accent)
            else:
                painter.panel(card, palette.panel, radius)
        return cards

    def place_cards(self, painter: Painter, box: Box, count: int, selected: int) -> list[tuple[int, Box]]:
        """Paints only the scroll bar, and returns the index and the box of each item in view."""
        pitch = self.height + self._gap
        cards_that_fit = max(1, int((box.height + self._gap + _ROUNDING_ERROR) / pitch))
        in_view = min(count, cards_that_fit)
        self._scroll_to(selected, count, in_view)
        if in_view < count:
            track = Box(box.right + 7, box.y, _SCROLL_BAR_WIDTH, in_view * pitch - self._gap)
            self._paint_scroll_bar(painter, track, count, in_view)
        cards = []
        for row in range(in_view):
            card = Box(box.x, box.y + row * pitch, box.width, self.height)
            cards.append((self._first + row, card))
        return cards

    def _scroll_to(self, selected: int, count: int, in_view: int) -> None:
        """Scrolls as little as it takes to bring the selected card into view."""
        # Keeping the selected card's neighbours in view too shows that the list goes on.
        neighbours = 1 if in_view > 2 else 0
        latest_first = selected - neighbours
        earliest_first = selected + neighbours - in_view + 1
        first = max(earliest_first, min(self._first, latest_first))
        self._first = max(0, min(first, count - in_view))

    def _paint_scroll_bar(self, painter: Painter, track: Box, count: int, in_view: int) -> None:
        length = max(_SHORTEST_THUMB, track.height * in_view / count)
        top = track.y + (track.height - length) * self._first / (count - in_view)
        painter.panel(track, painter.palette.panel)
        painter.panel(Box(track.x, top, track.width, length), painter.palette.muted)


def paint_tabs(
    painter: Painter, box: Box, names: Sequence[str], selected: int, choose: Callable[[int], object]
) -> None:
    """Paints as many tabs as fit, round the selected tab. An arrow stands for those left out on its side."""
    if len(names) > box.width / NARROWEST_TAB:
        box = box.inset(_ARROW_WIDTH, 0)
    in_view = max(1, int(box.width / NARROWEST_TAB))
    first = max(0, min(len(names) - in_view, selected - in_view // 2))
    end = min(len(names), first + in_view)
    if first > 0:
        left = Box(box.x - (_ARROW_GAP + _ARROW_WIDTH), box.y, _ARROW_WIDTH, box.height)
        _paint_arrow(painter, left, "◄", partial(choose, first - 1))
    if end < len(names):
        right = Box(box.right + _ARROW_GAP, box.y, _ARROW_WIDTH, box.height)
        _paint_arrow(painter, right, "►", partial(choose, end))
    shown = range(first, end)
    row = box._replace(width=min(box.width, len(shown) * WIDEST_TAB))
    for index, tab in zip(shown, row.columns(len(shown), gap=8), strict=True):
        _paint_tab(painter, tab, names[index], is_selected=index == selected)
        painter.add_hotspot(tab, partial(choose, index))


def _paint_arrow(painter: Painter, box: Box, arrow: str, click: Click) -> None:
    painter.text(arrow, box, SMALL, painter.palette.muted, CENTRE)
    painter.add_hotspot(box, click)


def _paint_tab(painter: Painter, box: Box, name: str, is_selected: bool) -> None:
    palette = painter.palette
    fill = palette.accent if is_selected else palette.panel
    text_colour = palette.ink if is_selected else palette.muted
    painter.panel(box, fill, radius=box.height / 2)
    painter.text(name, box.inset(8, 0), SMALL_BOLD, text_colour, CENTRE)
