"""Rendered lines of text, kept in one texture so that all of a screen's text is one draw call."""

from arcade import ArcadeContext

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import TextStyle, render

# These are in pixels.
MARGIN = 4  # The room at each end of a line for letters that overhang their advance.
_GAP = 2  # The empty band round each line.
_WIDTH, _HEIGHT = 4096, 1024


class Atlas:
    """Lines are packed from left to right in rows. When the atlas is full, its owner clears it."""

    def __init__(self, ctx: ArcadeContext) -> None:
        largest = ctx.info.MAX_TEXTURE_SIZE
        self.texture = ctx.texture((min(_WIDTH, largest), min(_HEIGHT, largest)), components=1)
        self.clear()

    def clear(self) -> None:
        self._boxes: dict[tuple[str, TextStyle], Box] = {}
        self._next_x = 0
        self._row_top = 0
        self._row_height = 0

    def locate(self, text: str, style: TextStyle) -> Box | None:
        """Return where a line is in the texture, adding it if it is new. Return None if there is no room."""
        return self._boxes.get((text, style)) or self._add(text, style)

    def _add(self, text: str, style: TextStyle) -> Box | None:
        image = render(text, style, MARGIN)
        width = min(image.width + 2 * _GAP, self.texture.width)
        height = min(image.height + 2 * _GAP, self.texture.height)
        if self._next_x + width > self.texture.width:
            self._start_row()
        if self._row_top + height > self.texture.height:
            return None

        # The gap is written too, or what the atlas held there before would show at the line's edges.
        with_gap = image.crop((-_GAP, -_GAP, width - _GAP, height - _GAP))
        self.texture.write(with_gap.tobytes(), viewport=(self._next_x, self._row_top, width, height))
        box = Box(self._next_x, self._row_top, width, height).inset(_GAP, _GAP)
        self._boxes[text, style] = box
        self._next_x += width
        self._row_height = max(self._row_height, height)
        return box

    def _start_row(self) -> None:
        self._next_x = 0
        self._row_top += self._row_height
        self._row_height = 0
