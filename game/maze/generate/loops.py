"""Opening up dead ends, so that a maze has more than one way through."""

from array import array

from game.maze.grids.grid import OPPOSITE, WAYS, Grid
from game.maze.log.acts import LOOP, PASS, Acts
from game.maze.rng import Rng


def open_dead_ends(grid: Grid, carved: bytes, percent: int, rng: Rng) -> Acts:
    """Dig out of random dead ends until `percent` of them are gone."""
    sides = bytearray(carved)
    dead_ends = array("I")
    for room in grid.rooms():
        if len(WAYS[sides[room]]) == 1:
            dead_ends.append(room)
        yield PASS, room, 0
    left = -(-len(dead_ends) * percent // 100)
    for room in rng.drain(dead_ends):
        if left <= 0:
            return
        closed = (way for way in grid.sides_of(room) if not sides[room] >> way & 1)
        walls = [way for way in closed if grid.inside[grid.ahead(room, way)]]
        if walls and len(WAYS[sides[room]]) == 1:
            way = rng.choice(walls)
            behind = grid.ahead(room, way)
            left -= 1 + (len(WAYS[sides[behind]]) == 1)
            sides[room] |= 1 << way
            sides[behind] |= 1 << OPPOSITE[way]
            yield LOOP, room, way
