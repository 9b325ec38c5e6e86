"""The animation as a GIF: a room is painted once for each look, and pasted wherever one takes it on."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import ceil
from typing import BinaryIO, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from game.errors import InputError
from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Drawing, Element, Label
from game.files.exporting.film import FLOODED, Frame, Look, film
from game.files.exporting.png import paint
from game.look.markers import Group, Strokes, digger_marker, entrance_marker, exit_marker
from game.look.palette import (
    BLACK,
    BLUE,
    GEM,
    KEY_COLOURS,
    LIME,
    PORTAL,
    RED,
    STANDARD,
    WHITE,
    as_bytes,
    blend,
)
from game.look.things import Thing, things_in
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import Point, Room, Way
from game.maze.grids.strokes import Stroke, points_of
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.solvers import Search
from game.maze.work import finish

# Pillow holds every frame until the last is made, so the board's size is what bounds the memory.
BOARD_SIDE = 800
SMALLEST_ROOM, LARGEST_ROOM = 4, 40
MAX_SIDE = BOARD_SIDE // SMALLEST_ROOM
MARGIN, PADDING, HEADER, FOOTER = 20, 12, 52, 42
TITLE_SIZE, TEXT_SIZE = 18, 14
RINGED_BELOW, RING_RADIUS = 12, 11  # in smaller rooms a marker needs a ring to be found by
ROUTE, THINNEST_ROUTE = 0.26, 2  # in rooms, and in pixels: any thinner and red turns to pink
SCANNED = blend(STANDARD.wall, STANDARD.wave, 0.3)

# A frame holds only its new rooms, and lets the last one show through. Pillow's `optimize` would work
# that out from whole frames, but takes ten times as long.
UNCHANGED = 255  # an index past the palette's colours
KEEP = 1

Lines = tuple[tuple[Point, ...], ...]


class Footprint(NamedTuple):
    """A room in the pixels of its own patch."""

    centre: Point
    floor: Lines
    sides: tuple[tuple[Way, Lines, Lines], ...]  # each with its wall and its passage


def check_filmable(recipe: Recipe) -> None:
    kind, size = GRIDS[recipe.grid], (recipe.width, recipe.height)
    if max(kind.extent_of(*size)) > MAX_SIDE:
        cure = "choose a size up to {}x{}, or write it as .png".format(*kind.size_within(MAX_SIDE, MAX_SIDE))
        raise InputError("a {}x{} maze is too large for a GIF; {}".format(*size, cure))


def write_gif(file: BinaryIO, recipe: Recipe, caption: str, solver: str | None = None) -> None:
    """Carve a seeded recipe, and film it."""
    carving = Log(recipe.lay_out())
    maze = finish(build(recipe, carving))
    search = Search(solver, maze, recipe.seed) if solver else None
    frames = film(carving, maze, not recipe.drawn and ALGORITHMS[recipe.algorithm].has_head, search)
    about = f"{search.solver.title}: {search.solver.caption}" if search else recipe.caption
    images = _images(frames, maze, caption, about, palette(solver or "bfs"))
    options = {"loop": 0, "transparency": UNCHANGED, "disposal": KEEP, "optimize": False}
    next(images).save(file, "GIF", save_all=True, append_images=images, **options)


def palette(solver: str = "bfs") -> list[tuple[int, ...]]:
    """Every colour of the animation, and the steps between those that meet at a smooth edge."""
    ink, paper = STANDARD.ink, STANDARD.paper
    edges = [(STANDARD.wall, STANDARD.look_of(mark, solver)[0]) for mark in range(32)]
    edges += [(STANDARD.wall, colour) for colour in (FLOODED, STANDARD.wave, SCANNED)]
    edges += [(paper, RED), (FLOODED, RED), (WHITE, BLUE), (WHITE, STANDARD.accent), (SCANNED, paper)]
    edges += [(ink, LIME), (ink, paper), (ink, STANDARD.muted)]
    steps = (blend(*edge, step / 4) for edge in edges for step in range(5))
    finest = (blend(ink, STANDARD.muted, step / 16) for step in range(16))  # or small text would be tinted
    return list(dict.fromkeys(map(as_bytes, (*steps, *finest, GEM, PORTAL, *KEY_COLOURS))))


def _images(
    frames: Iterable[Frame], maze: Maze, title: str, explanation: str, rgbs: list[tuple[int, ...]]
) -> Iterator[Image.Image]:
    grid, colours = maze.grid, Image.new("P", (1, 1))
    colours.putpalette([channel for colour in rgbs for channel in colour])
    unit = min(LARGEST_ROOM, int(BOARD_SIDE / max(grid.extent)))
    across, down = (ceil(length * unit) for length in grid.extent)
    words = max(text_width(title) * TITLE_SIZE, text_width(explanation) * TEXT_SIZE)
    width, height = max(across + 2 * PADDING, ceil(words)), down + 2 * PADDING
    left, top = MARGIN + (width - across) // 2, HEADER + PADDING

    def indexed(picture: Image.Image) -> Image.Image:
        return picture.quantize(palette=colours, dither=Image.Dither.NONE)

    @cache
    def place(room: Room) -> tuple[tuple[int, int], Footprint]:
        floor = grid.floor(room)
        x0, y0 = (int(min(point[axis] for part in floor for point in part) * unit + 1e-6) for axis in (0, 1))

        def local(*strokes: Stroke) -> Lines:
            lines = map(points_of, strokes)
            return tuple(
                tuple((_snap(x * unit - x0), _snap(y * unit - y0)) for x, y in line) for line in lines
            )

        ways = grid.sides_of(room)
        sides = ((way, local(grid.wall(room, way)), local(*grid.passage(room, way, 0.8))) for way in ways)
        return (left + x0, top + y0), Footprint(local([grid.centre(room)])[0][0], local(*floor), tuple(sides))

    @lru_cache(maxsize=20_000)
    def patch(look: Look, footprint: Footprint) -> tuple[Image.Image, Image.Image]:
        picture = indexed(paint(_room(look, footprint, unit, maze)))
        mask = Image.new("1", picture.size)
        for part in footprint.floor:
            ImageDraw.Draw(mask).polygon(part, 1)
            ImageDraw.Draw(mask).line(part, 1, 2)  # or specks would stay between two rooms
        return picture, mask

    footer = HEADER + height + (FOOTER + TEXT_SIZE) // 2 - 2
    texts = [
        Label(MARGIN, HEADER - TITLE_SIZE, title, TITLE_SIZE, STANDARD.paper, bold=True),
        Label(MARGIN, footer, explanation, TEXT_SIZE, STANDARD.muted),
    ]
    image = indexed(paint(Drawing(width + 2 * MARGIN, HEADER + height + FOOTER, texts, STANDARD.ink)))
    panel = MARGIN, HEADER, MARGIN + width - 1, HEADER + height - 1
    ImageDraw.Draw(image).rounded_rectangle(panel, PADDING, as_bytes(STANDARD.wall))
    rings, is_carved = {}, False
    things = [_sticker(thing, unit, grid.marker, colours) for thing in things_in(maze, STANDARD.ink)]
    for looks, milliseconds in frames:
        for room, look in looks.items():
            (x, y), footprint = place(room)
            picture, mask = patch(look, footprint)
            image.paste(picture, (x, y), mask)
            if unit < RINGED_BELOW and look.marker in ("entrance", "exit"):
                rings[x + footprint.centre[0], y + footprint.centre[1]] = (
                    BLUE if look.marker == "exit" else LIME
                )
        is_carved = is_carved or any(look.marker == "exit" for look in looks.values())
        for (x, y), picture, mask in things * is_carved:
            image.paste(picture, (left + x, top + y), mask)
        for centre, colour in rings.items():
            ImageDraw.Draw(image).circle(centre, RING_RADIUS, outline=as_bytes(STANDARD.paper), width=5)
            ImageDraw.Draw(image).circle(centre, RING_RADIUS - 1, outline=as_bytes(colour), width=3)
        image.info["duration"] = milliseconds
        yield image
        image = image.copy()
        image.paste(UNCHANGED, (0, 0, *image.size))


def _sticker(
    thing: Thing, unit: int, size: float, colours: Image.Image
) -> tuple[tuple[int, int], Image.Image, Image.Image]:
    """Where it goes, its pixels and their mask, which is where painting it on black and on white agree."""
    x, y = (along * unit for along in thing.place)
    group = Group(unit + x % 1, unit + y % 1, size * unit, thing.marker)
    dark, light = (paint(Drawing(2 * unit, 2 * unit, [group], ground)) for ground in (BLACK, WHITE))
    mask = ImageChops.difference(dark, light).convert("L").point([255] * 128 + [0] * 128)
    return (int(x) - unit, int(y) - unit), dark.quantize(palette=colours, dither=Image.Dither.NONE), mask


def _snap(pixels: float) -> float:
    """So that rooms of one shape come to share a few patches."""
    return round(pixels * 4) / 4


def _room(look: Look, footprint: Footprint, unit: int, maze: Maze) -> Drawing:
    (centre, floor, sides), ink = footprint, STANDARD.ink
    ground = SCANNED if look.scanned else STANDARD.wall

    def spokes(open_sides: int) -> list[tuple[Point, ...]]:
        return [line for way, _, passage in sides if open_sides >> way & 1 for line in passage]

    half_width = maze.grid.corridor * look.width * unit
    elements: list[Element] = [Strokes([(centre, centre), *spokes(look.sides)], 2 * half_width, look.colour)]
    if look.is_field:
        walls = [wall for way, (wall,), _ in sides if not look.sides >> way & 1]
        elements, ground = [Strokes(walls, unit - 2 * half_width, ground)], look.colour
    elements.append(Strokes(spokes(look.route), max(ROUTE * unit, THINNEST_ROUTE), RED))
    if look.marker:
        parts = {"entrance": entrance_marker(ink, maze), "exit": exit_marker(ink)}
        elements.append(
            Group(*centre, maze.grid.marker * unit, parts.get(look.marker) or digger_marker(STANDARD.accent))
        )
    width, height = (ceil(max(point[axis] for part in floor for point in part)) for axis in (0, 1))
    return Drawing(width, height, elements, ground)
