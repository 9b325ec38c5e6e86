"""What the animation shows, frame by frame: the carving, the search, and the route."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.look.palette import STANDARD, Colour, blend
from game.maze.grids.grid import Room
from game.maze.log.acts import BLOB, FIELD, OTHER_BLOB
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.solvers import Search
from game.maze.work import finish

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


def film(carving: Log, maze: Maze, has_head: bool, search: Search | None) -> Iterator[Frame]:
    """With no search, a wave stands for it."""
    grid, markers = maze.grid, {maze.entrance: "entrance", maze.exit: "exit"}
    shown: dict[Room, Look] = {}

    def finished(rooms: Iterable[Room], colour: Colour) -> dict[Room, Look]:
        return {room: Look(colour, 1, maze.sides[room]) for room in rooms}

    def searching() -> Iterator[Frame]:
        yield finished(grid.rooms(), STANDARD.paper), PAUSE
        if search:
            finish(search.run(log := Log(grid, maze.sides)))
            yield from _playing(log, search.solver.walks, search.solver.name)
            return
        waves = defaultdict(list)
        for room in grid.rooms():
            if 0 <= maze.depths[room] <= (last := maze.depths[maze.exit]):
                waves[maze.depths[room] * SEARCH_FRAMES // (last + 1)].append(room)
        for behind, front in pairwise([[], *(waves[index] for index in sorted(waves)), []]):
            yield finished(behind, FLOODED) | finished(front, STANDARD.wave), FRAME_TIME

    yield from _playing(carving, has_head)
    for looks, time in searching():
        looks |= {room: looks[room]._replace(marker=name) for room, name in markers.items() if room in looks}
        shown |= looks
        yield looks, time

    path, route = search.path if search else maze.route, Counter[Room]()
    for room, ahead in maze.passages(path):
        route[room] |= 1 << grid.way_to(room, ahead)
        route[ahead] |= 1 << grid.way_to(ahead, room)
    pace = max(1, -(-len(path) // ROUTE_FRAMES))
    for start in range(0, len(path), pace):
        yield (
            {room: shown[room]._replace(route=route[room]) for room in path[start : start + pace]},
            FRAME_TIME,
        )
    # What a solver has visited stays in the last picture.
    rest = (
        {}
        if search
        else {room: look._replace(colour=STANDARD.paper, route=route[room]) for room, look in shown.items()}
    )
    yield rest, REST


def _playing(carving: Log, has_head: bool, solver: str = "bfs") -> Iterator[Frame]:
    grid, cursor = carving.grid, Cursor(carving)
    steps = sorted({carving.step_at(frame / CARVING_FRAMES) for frame in range(1, CARVING_FRAMES + 1)})
    # A small maze has few steps, and would be over before it was seen.
    time = min(SLOWEST_FRAME, CARVING_FRAMES // len(steps) * FRAME_TIME)
    looks = [STANDARD.look_of(mark, solver) for mark in range(32)]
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
            room: Look(
                *looks[mark],
                sides,
                mark in (FIELD, BLOB, OTHER_BLOB),
                room in scanned,
                0,
                "digger" * (room == head),
            )
            for room, (mark, sides) in states.items()
        }
        yield frame, time
