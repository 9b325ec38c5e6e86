"""Rendered lines of text, kept in one texture so that a screen's text is one draw call."""

from typing import NamedTuple

from arcade import ArcadeContext

from game.ui.drawing.fonts import render

MARGIN = 4  # for letters that overhang their advance
_GAP = 2


class Line(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Atlas:
    def __init__(self, ctx: ArcadeContext) -> None:
        largest = ctx.info.MAX_TEXTURE_SIZE
        self.texture = ctx.texture((min(4096, largest), min(1024, largest)), components=1)
        self.lines: dict[tuple[str, str, int], Line] = {}
        self.clear()

    def clear(self) -> None:
        self.lines.clear()
        self._x = self._y = self._shelf_height = 0

    def add(self, text: str, face: str, size: int) -> Line | None:
        """None when the atlas is full."""
        image = render(text, face, size, MARGIN)
        # The gap round the line is written too: what the atlas held there before would show at its edges.
        width, height = (
            min(image.width + 2 * _GAP, self.texture.width),
            min(image.height + 2 * _GAP, self.texture.height),
        )
        image = image.crop((-_GAP, -_GAP, width - _GAP, height - _GAP))
        if self._x + width > self.texture.width:
            self._x, self._y, self._shelf_height = 0, self._y + self._shelf_height, 0
        if self._y + height > self.texture.height:
            return None
        self.texture.write(image.tobytes(), viewport=(self._x, self._y, width, height))
        line = self.lines[text, face, size] = Line(
            self._x + _GAP, self._y + _GAP, width - 2 * _GAP, height - 2 * _GAP
        )
        self._x += width
        self._shelf_height = max(self._shelf_height, height)
        return line
