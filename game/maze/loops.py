"""Opening up dead ends, so that a maze has more than one way through."""

from array import array

from game.maze.acts import DIG, PASS, Acts
from game.maze.dice import Below, shuffled
from game.maze.grids.grid import OPPOSITE, WAYS, Grid


def open_dead_ends(grid: Grid, carved: bytes, percent: int, below: Below) -> Acts:
    """Dig out of random dead ends until `percent` of them are gone."""
    into_rooms, sides = grid.ways_into(grid.inside), bytearray(carved)
    dead_ends = array("I")
    for room in grid.rooms():
        if len(WAYS[sides[room]]) == 1:
            dead_ends.append(room)
        yield PASS, room, 0
    left = -(-len(dead_ends) * percent // 100)
    for room in shuffled(dead_ends, below):
        if left <= 0:
            return
        walls = [way for way in into_rooms(room) if not sides[room] >> way & 1]
        if walls and len(WAYS[sides[room]]) == 1:
            way = walls[below(len(walls))]
            behind = grid.ahead(room, way)
            left -= 1 + (len(WAYS[sides[behind]]) == 1)
            sides[room] |= 1 << way
            sides[behind] |= 1 << OPPOSITE[way]
            yield DIG, room, way
