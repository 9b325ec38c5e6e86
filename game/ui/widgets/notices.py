"""Short messages that float over any screen."""

from collections import deque

from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BODY

BRIEF_SECONDS, WARNING_SECONDS = 1.8, 10.0


class Notices:
    def __init__(self) -> None:
        self.warnings: deque[str] = deque()
        self._brief = ""
        self._brief_age = self._warning_age = 0.0

    def say(self, text: str) -> None:
        self._brief, self._brief_age = text, 0.0

    def warn(self, text: str) -> None:
        """Something that must be read. It waits for a screen that it may cover."""
        self.warnings.append(text)

    def update(self, seconds: float, may_cover: bool) -> None:
        self._brief_age += seconds
        if self.warnings and may_cover:
            self._warning_age += seconds
            if self._warning_age > WARNING_SECONDS:
                self._dismiss()

    def _dismiss(self) -> None:
        if self.warnings:
            self.warnings.popleft()
        self._warning_age = 0.0

    def paint(self, painter: Painter, may_cover: bool) -> None:
        theme = painter.theme
        if self._brief and self._brief_age < BRIEF_SECONDS:
            text, left, edge, warning = self._brief, BRIEF_SECONDS - self._brief_age, theme.rule, False
        elif self.warnings and may_cover:
            text, left, edge, warning = (
                self.warnings[0],
                WARNING_SECONDS - self._warning_age,
                theme.warning,
                True,
            )
        else:
            return
        painter.flush()
        painter.opacity = smooth(left / 0.25)
        lines = painter.wrap(text, BODY, 620, 5)
        width = min(620, max(painter.measure(line, BODY) for line in lines))
        height = len(lines) * BODY.size * 1.4 + 24
        box = painter.canvas.cut_bottom(height + 60)[1].cut_top(height)[0].centred(width + 48, height)
        painter.panel(box, theme.raised, edge=edge)
        painter.paragraph(text, box.inset(22, 11.5), BODY, theme.paper, "centre")
        if warning:
            painter.spot(box, self._dismiss)
