"""The small images that an animation's frames are pasted together from.

Most rooms of a maze have the same shape and one of a few looks, so each patch is painted only once.
A room's Footprint is its shape, and its Look (see `film.py`) is how it appears in one frame.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from game.files.exporting.drawing import Drawing, Element
from game.files.exporting.film import Look, Sign
from game.files.exporting.png import paint
from game.look.colours import BLACK, RED, STANDARD, WHITE, as_bytes, blend
from game.look.markers import Group, Marker, Strokes, digger_marker, entrance_marker, exit_marker
from game.maze.grids.grid import Grid, Point, Room, Way
from game.maze.grids.strokes import Stroke, points_of
from game.maze.maze import Maze

SCANNED_GROUND = blend(STANDARD.wall, STANDARD.wave, 0.3)  # for the row that an algorithm is searching
ROUTE_WIDTH = 0.26  # in rooms
THINNEST_ROUTE = 2  # In pixels. A thinner red line turns pink.
PASSAGE_SHARE = 0.8  # of the way to the next room's centre, which is well past the edge of the patch
# Points are rounded to a quarter of a pixel, so that rooms of one shape come to share a few patches.
STEPS_PER_PIXEL = 4
ROUNDING_ERROR = 1e-6  # This is added before rounding down, so that 6.9999999 counts as pixel 7.

Pixel = tuple[int, int]
Line = tuple[Point, ...]


class Patch(NamedTuple):
    image: Image.Image
    mask: Image.Image  # which of the image's pixels are pasted


class Side(NamedTuple):
    way: Way
    wall: Line
    passage: tuple[Line, ...]


class Footprint(NamedTuple):
    """The shape of a room, in pixels from the top left corner of its patch."""

    centre: Point
    floor: tuple[Line, ...]  # polygons
    sides: tuple[Side, ...]


def indexed(image: Image.Image, palette: Image.Image) -> Image.Image:
    """Return the image in the nearest colours of the palette."""
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def locate_room(grid: Grid, room: Room, room_size: int) -> tuple[Pixel, Footprint]:
    """Return the top left corner of a room's patch on the board, and the room's shape within that patch."""
    floor = grid.floor(room)
    left = int(min(x for polygon in floor for x, _ in polygon) * room_size + ROUNDING_ERROR)
    top = int(min(y for polygon in floor for _, y in polygon) * room_size + ROUNDING_ERROR)

    def point_in_patch(point: Point) -> Point:
        x, y = point
        return _snapped(x * room_size - left), _snapped(y * room_size - top)

    def line_in_patch(stroke: Stroke) -> Line:
        return tuple(map(point_in_patch, points_of(stroke)))

    def lines_in_patch(strokes: Iterable[Stroke]) -> tuple[Line, ...]:
        return tuple(map(line_in_patch, strokes))

    sides = []
    for way in grid.sides_of(room):
        wall = line_in_patch(grid.wall(room, way))
        passage = lines_in_patch(grid.passage(room, way, PASSAGE_SHARE))
        sides.append(Side(way, wall, passage))
    footprint = Footprint(point_in_patch(grid.centre(room)), lines_in_patch(floor), tuple(sides))
    return (left, top), footprint


def _snapped(pixels: float) -> float:
    return round(pixels * STEPS_PER_PIXEL) / STEPS_PER_PIXEL


def room_patch(maze: Maze, room_size: int, palette: Image.Image, look: Look, footprint: Footprint) -> Patch:
    image = indexed(paint(_room_drawing(maze, room_size, look, footprint)), palette)
    mask = Image.new("1", image.size)
    pen = ImageDraw.Draw(mask)
    for polygon in footprint.floor:
        pen.polygon(polygon, fill=1)
        pen.line(polygon, fill=1, width=2)  # Without this outline, specks would stay between two rooms.
    return Patch(image, mask)


def _room_drawing(maze: Maze, room_size: int, look: Look, footprint: Footprint) -> Drawing:
    wall_colour = SCANNED_GROUND if look.is_scanned else STANDARD.wall
    corridor_width = 2 * maze.grid.corridor_half_width * look.width * room_size
    elements: list[Element] = []
    if look.is_field:  # Open ground is floor with walls drawn on it. Any other room is passages in rock.
        background = look.colour
        walls = [side.wall for side in footprint.sides if not look.sides & (1 << side.way)]
        elements.append(Strokes(walls, room_size - corridor_width, wall_colour))
    else:
        background = wall_colour
        dot = (footprint.centre, footprint.centre)  # A room with no open side still shows this.
        elements.append(Strokes([dot, *_passages(footprint, look.sides)], corridor_width, look.colour))

    route_width = max(ROUTE_WIDTH * room_size, THINNEST_ROUTE)
    elements.append(Strokes(_passages(footprint, look.route_sides), route_width, RED))
    if look.sign is not None:
        elements.append(
            Group(*footprint.centre, maze.grid.marker_radius * room_size, _marker(look.sign, maze))
        )

    width = ceil(max(x for polygon in footprint.floor for x, _ in polygon))
    height = ceil(max(y for polygon in footprint.floor for _, y in polygon))
    return Drawing(width, height, elements, background)


def _passages(footprint: Footprint, open_sides: int) -> Sequence[Line]:
    lines: list[Line] = []
    for side in footprint.sides:
        if open_sides & (1 << side.way):
            lines += side.passage
    return lines


def _marker(sign: Sign, maze: Maze) -> Marker:
    match sign:
        case Sign.ENTRANCE:
            return entrance_marker(STANDARD.ink, maze)
        case Sign.EXIT:
            return exit_marker(STANDARD.ink)
        case Sign.DIGGER:
            return digger_marker(STANDARD.accent)


def marker_patch(
    grid: Grid, place: Point, marker: Marker, room_size: int, palette: Image.Image, opacity: float = 1
) -> tuple[Pixel, Patch]:
    """Return the top left corner on the board of a patch two rooms wide, and that patch with the marker.

    A GIF has no partly transparent pixels, so a lower `opacity` mixes the corridors' colour into the marker.
    """
    across, down = place
    x = across * room_size
    y = down * room_size
    group = Group(room_size + x % 1, room_size + y % 1, grid.marker_radius * room_size, marker)
    on_black = paint(Drawing(2 * room_size, 2 * room_size, [group], BLACK))
    on_white = paint(Drawing(2 * room_size, 2 * room_size, [group], WHITE))
    # `paint` has no transparency, so the two pictures are compared. They are alike where the marker is solid,
    # and differ by 255 where it is absent. The mask selects the pixels that are more than half covered.
    difference = ImageChops.difference(on_black, on_white).convert("L")
    mask = difference.point([255 if level < 128 else 0 for level in range(256)])
    corner = int(x) - room_size, int(y) - room_size
    corridor = Image.new("RGB", on_black.size, as_bytes(STANDARD.paper))
    return corner, Patch(indexed(Image.blend(corridor, on_black, opacity), palette), mask)
