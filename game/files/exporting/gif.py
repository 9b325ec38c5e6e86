"""A maze's carving and solving as an animated GIF."""

from typing import BinaryIO

from PIL import Image

from game.errors import InputError
from game.files.exporting.film import ALL_MARKS, BEHIND_WAVE, DEFAULT_SOLVER, Search, film
from game.files.exporting.frames import BOARD_SIDE, SMALLEST_ROOM, UNCHANGED, Explanation, FramePainter
from game.files.exporting.legend import digs_text, minotaur_text
from game.files.exporting.patches import SCANNED_GROUND
from game.look.colours import (
    BLUE,
    GATE,
    GEM,
    KEY_COLOURS,
    LIME,
    PICK,
    PORTAL,
    RED,
    STANDARD,
    WHITE,
    Colour,
    as_bytes,
    blend,
)
from game.look.things import OPENED_OPACITY
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.solvers.attempt import Attempt
from game.maze.work import finish
from game.words import _

MAX_ROOMS_ACROSS = BOARD_SIDE // SMALLEST_ROOM

# A smooth edge needs shades between its two colours. Small text needs more, or it would be tinted.
EDGE_SHADES = 4
TEXT_SHADES = 16

# These values are defined by the GIF format.
LOOP_FOR_EVER = 0
KEEP_PREVIOUS_FRAME = 1


def check_filmable(recipe: Recipe) -> None:
    """Refuse a maze whose rooms would be too small to see."""
    grid_type = GRIDS[recipe.grid]
    if max(grid_type.extent_of(recipe.width, recipe.height)) > MAX_ROOMS_ACROSS:
        largest_width, largest_height = grid_type.size_within(MAX_ROOMS_ACROSS, MAX_ROOMS_ACROSS)
        raise InputError(
            f"a {recipe.width}x{recipe.height} maze is too large for a GIF; "
            f"choose a size up to {largest_width}x{largest_height}, or write it as .png"
        )


def write_gif(
    file: BinaryIO, recipe: Recipe, title: str, solver: str | None = None, has_minotaur: bool = False
) -> None:
    """Carve a seeded recipe, and film it."""
    log = Log(recipe.lay_out())
    maze = finish(build(recipe, log))
    has_head = not recipe.drawn and ALGORITHMS[recipe.algorithm].has_head
    search = None
    if solver:
        search_log = Log(maze.grid, maze.sides)
        attempt = finish(Attempt(solver, maze, recipe.seed).run(search_log))
        search = Search(attempt, search_log)

    explanation = _explanation(recipe, maze, search, has_minotaur)
    colours = palette(solver or DEFAULT_SOLVER, maze.has_plain_moves)
    painter = FramePainter(maze, title, explanation, _palette_image(colours))
    images = painter.images(film(log, maze, has_head, search))
    first_image = next(images)
    first_image.save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        loop=LOOP_FOR_EVER,
        transparency=UNCHANGED,
        disposal=KEEP_PREVIOUS_FRAME,
        optimize=False,
    )


def _explanation(recipe: Recipe, maze: Maze, search: Search | None, has_minotaur: bool) -> Explanation:
    """Return the lines under the board. A solver is named only once the maze is carved."""
    rules = []
    if maze.digs:
        rules.append(digs_text([maze]))
    if has_minotaur:
        rules.append(minotaur_text())
    while_carving = [recipe.caption, *rules]
    if search is None:
        return Explanation(while_carving, afterwards=while_carving)
    solver = search.attempt.solver
    about_search = [f"{_(solver.title)}: {_(solver.caption)}"]
    if remark := search.attempt.remark:
        about_search.append(remark)
    return Explanation(while_carving, afterwards=about_search + rules)


def palette(solver: str = DEFAULT_SOLVER, has_plain_moves: bool = False) -> list[tuple[int, ...]]:
    """Return every colour of the animation once, with the shades between those that meet at an edge."""
    colours = []
    for one, other in _colours_that_meet(solver):
        colours += [blend(one, other, shade / EDGE_SHADES) for shade in range(EDGE_SHADES + 1)]
    colours += [blend(STANDARD.ink, STANDARD.muted, shade / TEXT_SHADES) for shade in range(TEXT_SHADES)]
    colours += [GEM, PORTAL, *KEY_COLOURS]
    if not has_plain_moves:
        colours += [GATE, PICK]
        colours += [
            blend(STANDARD.paper, shut, OPENED_OPACITY) for shut in (STANDARD.ink, GATE, *KEY_COLOURS)
        ]
    return list(dict.fromkeys(as_bytes(colour) for colour in colours))


def _colours_that_meet(solver: str) -> list[tuple[Colour, Colour]]:
    pairs = []
    for mark in ALL_MARKS:
        room_colour, _width = STANDARD.look_of(mark, solver)
        pairs.append((STANDARD.wall, room_colour))
    return [
        *pairs,
        (STANDARD.wall, BEHIND_WAVE),
        (STANDARD.wall, STANDARD.wave),
        (STANDARD.wall, SCANNED_GROUND),
        (STANDARD.paper, RED),  # the route
        (BEHIND_WAVE, RED),
        (WHITE, BLUE),  # the exit
        (WHITE, STANDARD.accent),  # the digger
        (SCANNED_GROUND, STANDARD.paper),
        (STANDARD.ink, LIME),  # the entrance
        (STANDARD.ink, STANDARD.paper),  # the title
        (STANDARD.ink, STANDARD.muted),  # the explanation
    ]


def _palette_image(colours: list[tuple[int, ...]]) -> Image.Image:
    """Return the palette in the form that Pillow takes: as an image that carries it."""
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in colours for channel in colour])
    return image
