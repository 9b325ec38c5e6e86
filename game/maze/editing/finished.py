"""Changing a finished maze by hand. Anything may come of it, even a maze with no way out."""

from dataclasses import replace

from game.errors import InputError
from game.maze.grids.grid import OPPOSITE, Room, Way
from game.maze.guide import solved
from game.maze.maze import Maze
from game.maze.search import measure_distances
from game.maze.state import Passage
from game.maze.work import Work
from game.words import _


def with_wall_toggled(maze: Maze, room: Room, way: Way) -> Maze:
    ahead = maze.grid.ahead(room, way)
    is_crossed = any(thing.passage == Passage((room, ahead)) for thing in maze.things)
    if is_crossed or room in maze.twins or ahead in maze.twins:
        raise InputError(_("The walls of a door or a portal stay"))
    sides = bytearray(maze.sides)
    sides[room] ^= 1 << way
    sides[ahead] ^= 1 << OPPOSITE[way]
    return replace(maze, sides=bytes(sides))


def with_end(maze: Maze, end: str, room: Room) -> Maze:
    """Move one end, which is named "entrance" or "exit"."""
    if room in (maze.entrance, maze.exit) or any(room in thing.own_rooms for thing in maze.things):
        raise InputError(_("That room is taken"))
    if end == "entrance":
        return replace(maze, entrance=room)
    return replace(maze, exit=room)


def resurveyed(maze: Maze) -> Work[Maze]:
    """The maze with its figures brought up to date. Its route is empty if there is none."""
    depths, furthest = yield from measure_distances(maze.grid, maze.sides, maze.entrance)
    return (yield from solved(replace(maze, depths=depths, deepest=max(1, depths[furthest]))))
