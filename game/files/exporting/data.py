"""A maze as JSON, for game engines and scripts. docs/scripts.md gives the fields."""

import json
import zlib
from base64 import b64encode
from dataclasses import replace

from game.files.design_data import design_as_data
from game.maze.design import Design
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import Grid, Room
from game.maze.maze import Maze
from game.maze.things import THINGS
from game.maze.things.lair import Lair

PNG_SOURCE_KEY = "Maze"  # the name that a PNG keeps its source under
DESIGN_MEMBER = "design"  # the one member of the JSON that a PNG keeps for a drawn maze
DIRECTIONS = "n", "e", "s", "w", "ne", "se", "sw", "nw"


def source_of(recipe: Recipe) -> str | None:
    """The text that gives a carved maze again: its code, and after a space any shape that it has."""
    if recipe.drawn:
        return None
    code = replace(recipe, outline=None, shape=None).code
    if not recipe.outline:
        return code
    packed_outline = b64encode(zlib.compress(recipe.outline)).decode()
    return f"{code} {packed_outline}"


def design_source(maze: Maze) -> str:
    """The compact text that gives any maze again, with its things."""
    return json.dumps({DESIGN_MEMBER: design_as_data(Design.of(maze))})


def maze_json(maze: Maze, recipe: Recipe) -> str:
    numbers = _number_rooms(maze.grid)
    data: dict[str, object] = {
        "code": recipe.code,
        "grid": maze.grid.name,
        "entrance": numbers[maze.entrance],
        "exit": numbers[maze.exit],
        "solution": [numbers[room] for room in maze.route],
        "rooms": [_room_as_data(maze, room, numbers) for room in numbers],
    }
    for kind in THINGS:
        things = [thing.as_data(numbers) for thing in maze.things if thing.kind == kind]
        if things or kind != Lair.kind:  # No seed places a lair, so few mazes have one.
            data[kind] = things
    data["digs"] = maze.digs
    if recipe.drawn and not maze.is_bare_square:
        # Rock may lie along an edge, so the rooms do not tell the size.
        data["size"] = [maze.grid.width, maze.grid.height]
        if maze.grid.has_halls:
            data["halls"] = True
    if recipe.outline:
        data["source"] = source_of(recipe)
    return json.dumps(data) + "\n"


def _number_rooms(grid: Grid) -> dict[Room, int]:
    """Number the rooms row by row, but give the last number to the one opposite the first.

    That changes only a round grid, whose rows end at its centre.
    """
    last = grid.last_room
    rooms = [room for room in grid.rooms() if room != last]
    return {room: number for number, room in enumerate([*rooms, last])}


def _room_as_data(maze: Maze, room: Room, numbers: dict[Room, int]) -> dict[str, object]:
    x, y = maze.grid.centre(room)
    ways = {DIRECTIONS[way]: numbers[maze.grid.ahead(room, way)] for way in maze.onward(room)}
    return {"x": round(x, 4), "y": round(y, 4), "ways": ways}
