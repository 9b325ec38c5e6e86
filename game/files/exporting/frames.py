"""Painting an animation's frames: a title, the board on its panel, and a few lines of explanation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Drawing, Label
from game.files.exporting.film import Frame, Look, Sign
from game.files.exporting.patches import Patch, Pixel, indexed, locate_room, marker_patch, room_patch
from game.files.exporting.png import paint
from game.look.colours import BLUE, LIME, STANDARD, Colour, as_bytes
from game.look.markers import Group, Marker
from game.look.things import DIG_SCALE, OPENED_OPACITY, dig_marker, rooms_that_open, sprites_of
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
FOOTER_HEIGHT = 42  # with one line of explanation
LINE_HEIGHT = 20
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


class _Thing(NamedTuple):
    """A marker that is pasted over the rooms in every frame."""

    corner: Pixel
    patch: Patch
    opened_patch: Patch  # It takes the place of `patch` once the search has been in one of the rooms below.
    opened_by: Sequence[Room]


class Explanation(NamedTuple):
    """The lines under the board, which change when the carving is over."""

    while_carving: Sequence[str]
    afterwards: Sequence[str]


class FramePainter:
    """Paints the frames of one film in order, each as the changes to the frame before."""

    def __init__(self, maze: Maze, title: str, explanation: Explanation, palette: Image.Image) -> None:
        grid = maze.grid
        across, down = grid.extent
        room_size = min(LARGEST_ROOM, int(BOARD_SIDE / max(across, down)))
        board_width = ceil(across * room_size)
        all_lines = [*explanation.while_carving, *explanation.afterwards]
        explanation_width = max(text_width(line) for line in all_lines) * TEXT_SIZE
        words_width = max(text_width(title) * TITLE_SIZE, explanation_width)
        panel_width = max(board_width + 2 * PADDING, ceil(words_width))
        panel_height = ceil(down * room_size) + 2 * PADDING

        line_count = max(len(lines) for lines in explanation)
        background = partial(_background, title, line_count, panel_width, panel_height, palette)
        self._image = background(explanation.while_carving)
        self._footer_box = (0, HEADER_HEIGHT + panel_height, *self._image.size)
        self._later_footer = None
        if explanation.afterwards != explanation.while_carving:
            self._later_footer = background(explanation.afterwards).crop(self._footer_box)
        self._board_left = MARGIN + (panel_width - board_width) // 2
        self._board_top = HEADER_HEIGHT + PADDING
        self._needs_rings = room_size < RINGED_BELOW
        self._rings: dict[Point, Colour] = {}
        self._locate_room = cache(partial(locate_room, grid, room_size=room_size))
        self._room_patch = lru_cache(MAX_CACHED_PATCHES)(partial(room_patch, maze, room_size, palette))
        self._marker_patch = partial(marker_patch, grid, room_size=room_size, palette=palette)
        self._searched: set[Room] = set()
        self._things: list[_Thing] = []
        for sprite in sprites_of(maze, STANDARD.ink):
            self._add_thing(sprite.place, sprite.marker, rooms_that_open(sprite, maze))

    def _add_thing(self, place: Point, marker: Marker, opened_by: Sequence[Room] = ()) -> None:
        corner, patch = self._marker_patch(place, marker)
        opened_patch = patch
        if opened_by:
            _corner, opened_patch = self._marker_patch(place, marker, opacity=OPENED_OPACITY)
        self._things.append(_Thing(corner, patch, opened_patch, opened_by))

    def images(self, frames: Iterable[Frame]) -> Iterator[Image.Image]:
        is_carved = False
        for frame in frames:
            for room, look in frame.looks.items():
                self._paint_room(room, look)
                # The exit is marked as soon as the carving is over, and the things appear with it.
                if look.sign is Sign.EXIT and not is_carved:
                    is_carved = True
                    if self._later_footer:
                        self._image.paste(self._later_footer, self._footer_box)
            for place in frame.digs:
                self._add_thing(place, [Group(0, 0, DIG_SCALE, dig_marker(STANDARD.ink))])
            if is_carved:
                self._paint_things(frame)
            self._paint_rings()
            self._image.info["duration"] = frame.milliseconds
            yield self._image
            self._image = self._image.copy()
            self._image.paste(UNCHANGED, (0, 0, *self._image.size))

    def _paint_things(self, frame: Frame) -> None:
        for room, look in frame.looks.items():
            if look.colour != STANDARD.paper:
                self._searched.add(room)
        for thing in self._things:
            is_opened = any(room in self._searched for room in thing.opened_by)
            self._paste(thing.opened_patch if is_opened else thing.patch, thing.corner)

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
    title: str,
    line_count: int,
    panel_width: int,
    panel_height: int,
    palette: Image.Image,
    explanation: Sequence[str],
) -> Image.Image:
    """Paint the title, the empty panel and the explanation, with space for `line_count` lines of it."""
    panel_bottom = HEADER_HEIGHT + panel_height
    title_baseline = HEADER_HEIGHT - TITLE_SIZE
    first_baseline = panel_bottom + (FOOTER_HEIGHT + TEXT_SIZE) // 2 - 2
    labels = [Label(MARGIN, title_baseline, title, TITLE_SIZE, STANDARD.paper, bold=True)]
    for number, line in enumerate(explanation):
        labels.append(Label(MARGIN, first_baseline + number * LINE_HEIGHT, line, TEXT_SIZE, STANDARD.muted))
    height = panel_bottom + FOOTER_HEIGHT + (line_count - 1) * LINE_HEIGHT
    drawing = Drawing(panel_width + 2 * MARGIN, height, labels, STANDARD.ink)
    image = indexed(paint(drawing), palette)
    panel = (MARGIN, HEADER_HEIGHT, MARGIN + panel_width - 1, panel_bottom - 1)
    ImageDraw.Draw(image).rounded_rectangle(panel, radius=PADDING, fill=as_bytes(STANDARD.wall))
    return image
