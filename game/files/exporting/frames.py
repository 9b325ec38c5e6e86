"""Painting an animation's frames: a title, the board on its panel, and a line of explanation."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from math import ceil

from PIL import Image, ImageDraw

from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Drawing, Label
from game.files.exporting.film import Frame, Look, Sign
from game.files.exporting.patches import Patch, Pixel, indexed, locate_room, marker_patch, room_patch
from game.files.exporting.png import paint
from game.look.colours import BLUE, LIME, STANDARD, Colour, as_bytes
from game.look.things import sprites_of
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze

# These lengths are in pixels.
# Pillow holds every frame until the last is made, so the board's size is what bounds the memory.
BOARD_SIDE = 800
SMALLEST_ROOM = 4
LARGEST_ROOM = 40
MARGIN = 20  # to the left and right of the panel
PADDING = 12  # between the panel's edge and the board
HEADER_HEIGHT = 52
FOOTER_HEIGHT = 42
TITLE_SIZE = 18
TEXT_SIZE = 14
# In rooms smaller than this, the entrance and the exit are hard to find without a ring round them.
RINGED_BELOW = 12
RING_RADIUS = 11

RING_COLOURS = {Sign.ENTRANCE: LIME, Sign.EXIT: BLUE}
MAX_CACHED_PATCHES = 20_000

# A frame holds only its new rooms. Its other pixels have this transparent index, which is past the
# palette's colours. Pillow's `optimize` would work that out from whole frames, but takes ten times as long.
UNCHANGED = 255


class FramePainter:
    """Paints the frames of one film in order, each as the changes to the frame before."""

    def __init__(self, maze: Maze, title: str, explanation: str, palette: Image.Image) -> None:
        grid = maze.grid
        across, down = grid.extent
        room_size = min(LARGEST_ROOM, int(BOARD_SIDE / max(across, down)))
        board_width = ceil(across * room_size)
        words_width = max(text_width(title) * TITLE_SIZE, text_width(explanation) * TEXT_SIZE)
        panel_width = max(board_width + 2 * PADDING, ceil(words_width))
        panel_height = ceil(down * room_size) + 2 * PADDING

        self._image = _background(title, explanation, panel_width, panel_height, palette)
        self._board_left = MARGIN + (panel_width - board_width) // 2
        self._board_top = HEADER_HEIGHT + PADDING
        self._needs_rings = room_size < RINGED_BELOW
        self._rings: dict[Point, Colour] = {}
        self._locate_room = cache(partial(locate_room, grid, room_size=room_size))
        self._room_patch = lru_cache(MAX_CACHED_PATCHES)(partial(room_patch, maze, room_size, palette))
        self._things = []
        for thing in sprites_of(maze, STANDARD.ink):
            self._things.append(marker_patch(grid, thing.place, thing.marker, room_size, palette))

    def images(self, frames: Iterable[Frame]) -> Iterator[Image.Image]:
        is_carved = False
        for frame in frames:
            for room, look in frame.looks.items():
                self._paint_room(room, look)
                # The exit is marked as soon as the carving is over, and the things appear with it.
                if look.sign is Sign.EXIT:
                    is_carved = True
            if is_carved:
                for corner, patch in self._things:
                    self._paste(patch, corner)
            self._paint_rings()
            self._image.info["duration"] = frame.milliseconds
            yield self._image
            self._image = self._image.copy()
            self._image.paste(UNCHANGED, (0, 0, *self._image.size))

    def _paint_room(self, room: Room, look: Look) -> None:
        corner, footprint = self._locate_room(room)
        self._paste(self._room_patch(look, footprint), corner)
        if self._needs_rings and look.sign in RING_COLOURS:
            left, top = corner
            x, y = footprint.centre
            centre = self._board_left + left + x, self._board_top + top + y
            self._rings[centre] = RING_COLOURS[look.sign]

    def _paste(self, patch: Patch, corner: Pixel) -> None:
        left, top = corner
        self._image.paste(patch.image, (self._board_left + left, self._board_top + top), patch.mask)

    def _paint_rings(self) -> None:
        """Paint the rings afresh, since a room that was pasted in this frame may have covered them."""
        pen = ImageDraw.Draw(self._image)
        for centre, colour in self._rings.items():
            pen.circle(centre, RING_RADIUS, outline=as_bytes(STANDARD.paper), width=5)
            pen.circle(centre, RING_RADIUS - 1, outline=as_bytes(colour), width=3)


def _background(
    title: str, explanation: str, panel_width: int, panel_height: int, palette: Image.Image
) -> Image.Image:
    """Paint the title, the empty panel and the explanation."""
    panel_bottom = HEADER_HEIGHT + panel_height
    title_baseline = HEADER_HEIGHT - TITLE_SIZE
    explanation_baseline = panel_bottom + (FOOTER_HEIGHT + TEXT_SIZE) // 2 - 2
    labels = [
        Label(MARGIN, title_baseline, title, TITLE_SIZE, STANDARD.paper, bold=True),
        Label(MARGIN, explanation_baseline, explanation, TEXT_SIZE, STANDARD.muted),
    ]
    drawing = Drawing(panel_width + 2 * MARGIN, panel_bottom + FOOTER_HEIGHT, labels, STANDARD.ink)
    image = indexed(paint(drawing), palette)
    panel = (MARGIN, HEADER_HEIGHT, MARGIN + panel_width - 1, panel_bottom - 1)
    ImageDraw.Draw(image).rounded_rectangle(panel, radius=PADDING, fill=as_bytes(STANDARD.wall))
    return image
