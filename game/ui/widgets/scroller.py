"""A list that is longer than its box."""

from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter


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
