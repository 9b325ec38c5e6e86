"""The animation as a GIF: a tile is painted once for each look, and pasted wherever a room takes it on."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil
from typing import BinaryIO

from PIL import Image, ImageDraw

from game.errors import InputError
from game.files.export.caption import text_width
from game.files.export.colours import BLUE, INK, LIME, MUTED, PANEL, PAPER
from game.files.export.drawing import Box, Drawing, Label, Shape
from game.files.export.film import Frame, film
from game.files.export.png import paint
from game.files.export.tiles import Look, palette, tile
from game.maze.algorithms import ALGORITHMS
from game.maze.build import build
from game.maze.carving import Carving
from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.maze.work import finish

# Pillow holds every frame until the last is made, so the board's size is what bounds the memory.
BOARD_SIDE = 800
SMALLEST_ROOM, LARGEST_ROOM = 4, 40
MAX_SIDE = BOARD_SIDE // SMALLEST_ROOM
MARGIN, PADDING, HEADER, FOOTER = 20, 12, 52, 42
TITLE_SIZE, TEXT_SIZE = 18, 14
RINGED_BELOW, RING_RADIUS = 12, 11  # in smaller rooms a marker needs a ring to be found by

# A frame holds only its new tiles, and lets the last one show through. Pillow's `optimize` would work
# that out from whole frames, but takes ten times as long.
UNCHANGED = 255  # an index past the palette's colours
KEEP = 1


def check_filmable(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"a {width}x{height} maze is too large for a GIF; "
            f"choose a size up to {MAX_SIDE}x{MAX_SIDE}, or write it as .png"
        )


def write_gif(file: BinaryIO, recipe: Recipe, caption: str) -> None:
    """Carve a seeded recipe, and film it."""
    carving = Carving(recipe.grid())
    maze = finish(build(recipe, carving))
    algorithm = None if recipe.drawn else ALGORITHMS[recipe.algorithm]
    frames = film(carving, maze, has_head=bool(algorithm and algorithm.has_head))
    images = _images(frames, maze, caption, algorithm.caption if algorithm else "Traced from its entrance.")
    next(images).save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        loop=0,
        transparency=UNCHANGED,
        disposal=KEEP,
        optimize=False,
    )


def _images(frames: Iterable[Frame], maze: Maze, title: str, explanation: str) -> Iterator[Image.Image]:
    grid = maze.grid
    side = min(LARGEST_ROOM, BOARD_SIDE // max(grid.width, grid.height))
    words = max(text_width(title) * TITLE_SIZE, text_width(explanation) * TEXT_SIZE)
    width, height = max(grid.width * side + 2 * PADDING, ceil(words)), grid.height * side + 2 * PADDING
    backdrop: list[Shape] = [
        Label(MARGIN, HEADER - TITLE_SIZE, title, TITLE_SIZE, PAPER, bold=True),
        Box(MARGIN, HEADER, width, height, PADDING, PANEL),
        Label(MARGIN, HEADER + height + (FOOTER + TEXT_SIZE) // 2 - 2, explanation, TEXT_SIZE, MUTED),
    ]
    colours = Image.new("P", (1, 1))
    colours.putpalette([channel for colour in palette() for channel in colour])

    def indexed(drawing: Drawing) -> Image.Image:
        return paint(drawing).quantize(palette=colours, dither=Image.Dither.NONE)

    @cache
    def image_of(look: Look) -> Image.Image:
        return indexed(tile(look, side))

    image = indexed(Drawing(width + 2 * MARGIN, HEADER + height + FOOTER, backdrop, INK))
    left, top = MARGIN + (width - grid.width * side) // 2, HEADER + PADDING
    rings = {}
    for looks, milliseconds in frames:
        for room, look in looks.items():
            column, row = grid.place(room)
            x, y = left + column * side, top + row * side
            image.paste(image_of(look), (x, y))
            if side < RINGED_BELOW and (look.exit or look.entrance is not None):
                rings[x + side // 2, y + side // 2] = BLUE if look.exit else LIME
        pen = ImageDraw.Draw(image)
        for centre, colour in rings.items():
            pen.circle(centre, RING_RADIUS, outline=PAPER, width=5)
            pen.circle(centre, RING_RADIUS - 1, outline=colour, width=3)
        image.info["duration"] = milliseconds
        yield image
        image = image.copy()
        image.paste(UNCHANGED, (0, 0, *image.size))
