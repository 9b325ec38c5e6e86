"""Rendered lines of text, kept in one texture so that a screen's text is one draw call."""

from arcade import ArcadeContext

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import TextStyle, render

MARGIN = 4  # for letters that overhang their advance
_GAP = 2


class Atlas:
    def __init__(self, ctx: ArcadeContext) -> None:
        largest = ctx.info.MAX_TEXTURE_SIZE
        self.texture = ctx.texture((min(4096, largest), min(1024, largest)), components=1)
        self.clear()

    def clear(self) -> None:
        self._patches: dict[tuple[str, TextStyle], Box] = {}
        self._x = self._y = self._row_height = 0

    def patch(self, text: str, style: TextStyle) -> Box | None:
        """Where the text is in the texture. None when the atlas is full."""
        if patch := self._patches.get((text, style)):
            return patch
        image, texture = render(text, style, MARGIN), self.texture
        # The gap round the line is written too: what the atlas held there before would show at its edges.
        width = min(image.width + 2 * _GAP, texture.width)
        height = min(image.height + 2 * _GAP, texture.height)
        if self._x + width > texture.width:
            self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
        if self._y + height > texture.height:
            return None
        place = self._x, self._y, width, height
        texture.write(image.crop((-_GAP, -_GAP, width - _GAP, height - _GAP)).tobytes(), viewport=place)
        patch = self._patches[text, style] = Box(*place).inset(_GAP, _GAP)
        self._x, self._row_height = self._x + width, max(self._row_height, height)
        return patch
