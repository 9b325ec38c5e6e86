"""A maze as JSON, for game engines and scripts. docs/commands.md gives the fields."""

import json
import zlib
from base64 import b64encode
from dataclasses import replace

from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze

SOURCE = "Maze"  # the name that a PNG keeps its source under
_DIRECTIONS = "n", "e", "s", "w", "ne", "se", "sw", "nw"


def source_of(recipe: Recipe) -> str | None:
    """What gives a carved maze again: its code, and after a space any shape that it has."""
    code = replace(recipe, outline=None, shape=None).code
    return f"{code} {b64encode(zlib.compress(recipe.outline)).decode()}" if recipe.outline else code


def maze_json(maze: Maze, recipe: Recipe) -> str:
    grid, last = maze.grid, maze.grid.last_room
    # A round grid's table ends at its centre.
    number = {room: index for index, room in enumerate(sorted(grid.rooms(), key=lambda room: room == last))}

    def described(room: Room) -> dict[str, object]:
        x, y = grid.centre(room)
        ways = {_DIRECTIONS[way]: number[grid.ahead(room, way)] for way in WAYS[maze.sides[room]]}
        return {"x": round(x, 4), "y": round(y, 4), "ways": ways}

    whole = {
        "code": recipe.code,
        "grid": grid.name,
        "entrance": number[maze.entrance],
        "exit": number[maze.exit],
        "solution": [number[room] for room in maze.route],
        "rooms": list(map(described, number)),
        "doors": [{"between": [number[a], number[b]], "key": number[key]} for a, b, key, _ in maze.doors],
        "portals": [[number[room] for room in pair] for pair in maze.portals],
        "gems": [number[room] for room in maze.gems],
    }
    return json.dumps(whole | ({"source": source_of(recipe)} if recipe.outline else {})) + "\n"
