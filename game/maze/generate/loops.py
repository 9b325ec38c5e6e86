"""Opens up the dead ends of a carved maze, so that it has more than one way through."""

from array import array
from math import ceil

from game.maze.grids.grid import OPPOSITE, WAYS, Grid, Room, Way
from game.maze.log.acts import LOOP, PASS, Acts
from game.maze.rng import Rng


def open_dead_ends(grid: Grid, carved: bytes, percent: int, rng: Rng) -> Acts:
    """Dig out of random dead ends until `percent` of them are gone. A dead end has one open side."""
    sides = bytearray(carved)
    dead_ends = array("I")
    for room in grid.rooms():
        if sides[room].bit_count() == 1:
            dead_ends.append(room)
        yield PASS, room, 0

    to_remove = ceil(len(dead_ends) * percent / 100)
    for room in rng.drain(dead_ends):
        if to_remove <= 0:
            return
        if sides[room].bit_count() != 1:
            continue  # An earlier dead end was opened into this one.
        ways = _walls_to_other_rooms(grid, room, sides[room])
        if not ways:
            continue
        way = rng.choice(ways)
        neighbour = grid.ahead(room, way)
        removes_two = sides[neighbour].bit_count() == 1
        to_remove -= 2 if removes_two else 1
        sides[room] |= 1 << way
        sides[neighbour] |= 1 << OPPOSITE[way]
        yield LOOP, room, way


def _walls_to_other_rooms(grid: Grid, room: Room, open_sides: int) -> tuple[Way, ...]:
    """Return the ways in which a room has a closed wall that is not part of the maze's outer wall."""
    return WAYS[grid.open_field(room) & ~open_sides]
