"""Rendered lines of text, kept in one texture so that all of a screen's text is one draw call."""

from typing import NamedTuple

from arcade import ArcadeContext

from game.ui.drawing.fonts import TextStyle, render, text_width

# These are in pixels.
_MARGIN = 4  # The room at each end of a line for letters that overhang their advance.
_GAP = 2  # The empty band round each line.
_WIDTH, _HEIGHT = 4096, 1024


class Line(NamedTuple):
    """A line of text in the atlas. Only its ink is kept, since blank pixels cost as much to draw."""

    width: int  # The whole line's, with any spaces at its ends.
    ink_left: int  # This is measured from the line's left end.
    ink_top: int  # This is measured from the line's middle height.
    ink_width: int
    ink_height: int
    atlas_left: int
    atlas_top: int


class Atlas:
    """Lines are packed from left to right in rows. When the atlas is full, its owner clears it."""

    def __init__(self, ctx: ArcadeContext) -> None:
        largest = ctx.info.MAX_TEXTURE_SIZE
        self.texture = ctx.texture((min(_WIDTH, largest), min(_HEIGHT, largest)), components=1)
        self.clear()

    def clear(self) -> None:
        self._lines: dict[tuple[str, TextStyle], Line] = {}
        self._next_x = 0
        self._row_top = 0
        self._row_height = 0

    def locate(self, text: str, style: TextStyle) -> Line | None:
        """Return where a line is in the texture, adding it if it is new. Return None if there is no room."""
        return self._lines.get((text, style)) or self._add(text, style)

    def _add(self, text: str, style: TextStyle) -> Line | None:
        image = render(text, style, _MARGIN)
        left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
        width = min(right - left + 2 * _GAP, self.texture.width)
        height = min(bottom - top + 2 * _GAP, self.texture.height)
        if self._next_x + width > self.texture.width:
            self._start_row()
        if self._row_top + height > self.texture.height:
            return None

        # The gap is written too, or what the atlas held there before would show at the line's edges.
        with_gap = image.crop((left - _GAP, top - _GAP, left - _GAP + width, top - _GAP + height))
        self.texture.write(with_gap.tobytes(), viewport=(self._next_x, self._row_top, width, height))
        line = Line(
            text_width(text, style),
            ink_left=left - _MARGIN,
            ink_top=top - image.height // 2,
            ink_width=width - 2 * _GAP,
            ink_height=height - 2 * _GAP,
            atlas_left=self._next_x + _GAP,
            atlas_top=self._row_top + _GAP,
        )
        self._lines[text, style] = line
        self._next_x += width
        self._row_height = max(self._row_height, height)
        return line

    def _start_row(self) -> None:
        self._next_x = 0
        self._row_top += self._row_height
        self._row_height = 0
