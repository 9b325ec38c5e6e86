"""What the animation shows, frame by frame: the carving, the search, and the route."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.look.palette import STANDARD, Colour, blend
from game.maze.acts import FIELD
from game.maze.carving import Carving
from game.maze.cursor import Cursor
from game.maze.grids.grid import Room
from game.maze.maze import Maze

CARVING_FRAMES, SEARCH_FRAMES, ROUTE_FRAMES = 120, 24, 30
FRAME_TIME, SLOWEST_FRAME, PAUSE, REST = 50, 200, 700, 3000  # milliseconds
FLOODED = blend(STANDARD.paper, STANDARD.wave, 0.3)


class Look(NamedTuple):
    """Of one room."""

    colour: Colour
    width: float
    sides: int
    is_field: bool = False  # open ground, on which the walls are drawn instead of the passages
    scanned: bool = False
    route: int = 0  # the sides that the solution passes through
    marker: str = ""


# The rooms whose look may have changed, and how long the result stays.
Frame = tuple[dict[Room, Look], int]


def film(carving: Carving, maze: Maze, has_head: bool) -> Iterator[Frame]:
    grid, markers = maze.grid, {maze.entrance: "entrance", maze.exit: "exit"}
    route: dict[Room, int] = defaultdict(int)

    def finished(rooms: list[Room], colour: Colour) -> dict[Room, Look]:
        return {
            room: Look(colour, 1, maze.sides[room], route=route.get(room, 0), marker=markers.get(room, ""))
            for room in rooms
        }

    yield from _carving(carving, has_head)
    yield finished([*markers], STANDARD.paper), PAUSE

    waves = defaultdict(list)
    for room in grid.rooms():
        if 0 <= maze.depths[room] <= (last := maze.depths[maze.exit]):
            waves[maze.depths[room] * SEARCH_FRAMES // (last + 1)].append(room)
    for behind, front in pairwise([[], *(waves[index] for index in sorted(waves)), []]):
        yield finished(behind, FLOODED) | finished(front, STANDARD.wave), FRAME_TIME

    for room, ahead in maze.passages(maze.route):
        route[room] |= 1 << grid.way_to(room, ahead)
        route[ahead] |= 1 << grid.way_to(ahead, room)
    pace = -(-len(maze.route) // ROUTE_FRAMES)
    for start in range(0, len(maze.route), pace):
        yield finished([*maze.route[start : start + pace]], FLOODED), FRAME_TIME
    yield finished([*grid.rooms()], STANDARD.paper), REST


def _carving(carving: Carving, has_head: bool) -> Iterator[Frame]:
    grid, cursor = carving.grid, Cursor(carving)
    steps = sorted({carving.step_at(frame / CARVING_FRAMES) for frame in range(1, CARVING_FRAMES + 1)})
    # A small maze has few steps, and would be over before it was seen.
    time = min(SLOWEST_FRAME, CARVING_FRAMES // len(steps) * FRAME_TIME)
    looks = [STANDARD.look_of(mark) for mark in range(32)]
    stale = set(grid.rooms())
    for step in steps:
        before = cursor.cells[:]
        changed = {room for room in cursor.seek(step) if cursor.cells[room] != before[room]}
        head, scan = carving.heads[step] * has_head, carving.scans[step]
        scanned = range(row := scan - scan % grid.stride, row + grid.stride * bool(scan))
        states = {
            room: cursor.state(room) for room in {*changed, *stale, *scanned, head} if grid.inside[room]
        }
        stale = {head, *scanned}
        frame = {
            room: Look(*looks[mark], sides, mark == FIELD, room in scanned, 0, "digger" * (room == head))
            for room, (mark, sides) in states.items()
        }
        yield frame, time
