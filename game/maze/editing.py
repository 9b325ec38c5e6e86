"""Changing a finished maze by hand. Anything may come of it, even a maze with no way out."""

from array import array
from dataclasses import replace

from game.errors import InputError
from game.maze.grids.grid import OPPOSITE, Room, Way
from game.maze.guide import with_route
from game.maze.maze import Maze
from game.maze.search import measure_distances
from game.maze.solvers import Search
from game.maze.work import Work
from game.words import _


def with_wall_toggled(maze: Maze, room: Room, way: Way) -> Maze:
    grid, sides = maze.grid, bytearray(maze.sides)
    ahead = grid.ahead(room, way)
    if {room, ahead} & maze.twins.keys() or any({room, ahead} == {*door[:2]} for door in maze.doors):
        raise InputError(_("The walls of a door or a portal stay"))
    sides[room] ^= 1 << way
    sides[ahead] ^= 1 << OPPOSITE[way]
    return replace(maze, sides=bytes(sides))


def with_end(maze: Maze, end: str, room: Room) -> Maze:
    if room in (*maze.twins, *maze.gems, *(door.key for door in maze.doors), maze.entrance, maze.exit):
        raise InputError(_("That room is taken"))
    return replace(maze, entrance=room) if end == "entrance" else replace(maze, exit=room)


def resurveyed(maze: Maze) -> Work[Maze]:
    """With its figures brought up to date. Its route is empty if there is none."""
    depths, furthest = yield from measure_distances(maze.grid, maze.sides, maze.entrance)
    route = array("I", (yield from Search("bfs", maze, None).run()).path)
    return with_route(replace(maze, depths=depths, deepest=max(1, depths[furthest])), route)
