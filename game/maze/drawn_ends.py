"""Moving the ends of a drawn maze to the places that `--entrance` and `--exit` name."""

from dataclasses import replace

from game.maze.design import Design
from game.maze.generate.ends import fixed_room
from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.rng import Rng, fresh_seed
from game.maze.search import UNREACHED, measure_distances
from game.maze.work import finish


def with_named_ends(maze: Maze, entrance: str | None, exit: str | None) -> Design:
    """Return the maze's design with those ends moved that are named. It may no longer be solvable."""
    start = fixed_room(maze.grid, entrance) if entrance else maze.entrance
    goal = fixed_room(maze.grid, exit) if exit else maze.exit
    if start is None:
        choices = _free_rooms_from(maze, goal or maze.exit)
        start = choices[-1] if entrance == "far" else Rng(fresh_seed()).choice(choices)
    if goal is None:
        choices = _free_rooms_from(maze, start)
        on_rim = [room for room in choices if maze.grid.is_on_rim(room)]
        goal = on_rim[-1] if exit == "edge" and on_rim else choices[-1]
    return replace(Design.of(maze), entrance=start, exit=goal)


def _free_rooms_from(maze: Maze, other_end: Room) -> list[Room]:
    """Return the rooms without a thing that corridors join to the other end, from the nearest on.

    If there are none, the list holds the other end itself, which `Design.to_maze` then refuses.
    """
    distances, _furthest = finish(measure_distances(maze.grid, maze.sides, other_end))
    taken = {other_end, *(room for thing in maze.things for room in thing.own_rooms)}
    rooms = [room for room in maze.grid.rooms() if distances[room] != UNREACHED and room not in taken]
    return sorted(rooms, key=lambda room: distances[room]) or [other_end]
