"""What an animation shows, frame by frame: the carving, the search, and the route."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from math import ceil
from typing import NamedTuple

from game.look.colours import STANDARD, Colour, blend
from game.look.things import places_of_digs
from game.maze.grids.grid import Grid, Point, Room
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.movement import moves
from game.maze.search import UNREACHED
from game.maze.solvers.attempt import Attempt

# Each part of the film has at most this many frames.
LOG_FRAMES = 120  # for a carving, or for a solver's search
WAVE_FRAMES = 24
ROUTE_FRAMES = 30

# These times are in milliseconds.
FRAME_TIME = 50
SLOWEST_FRAME_TIME = 200
PAUSE_AFTER_CARVING = 700
PAUSE_AT_END = 3000

ALL_MARKS = range(acts.SHADES.stop)
FIELD_MARKS = (acts.FIELD, acts.BLOB, acts.OTHER_BLOB)
DEFAULT_SOLVER = "bfs"  # Its colours serve wherever no solver is shown.
BEHIND_WAVE = blend(STANDARD.paper, STANDARD.wave, 0.3)
NO_ROOM = 0


class Sign(StrEnum):
    """Which marker stands in a room."""

    ENTRANCE = auto()
    EXIT = auto()
    DIGGER = auto()


class Look(NamedTuple):
    """How one room looks in a frame."""

    colour: Colour
    width: float  # as a share of a corridor's
    sides: int  # its open sides, a bit for each way
    is_field: bool = False  # On open ground, the walls are drawn instead of the passages.
    is_scanned: bool = False
    route_sides: int = 0  # the sides that the route passes through
    sign: Sign | None = None


class Frame(NamedTuple):
    looks: dict[Room, Look]  # of only those rooms that may have changed since the frame before
    milliseconds: int
    digs: Sequence[Point] = ()  # where the route goes through a wall in this frame


class Search(NamedTuple):
    """A solver's finished attempt, with the log of its steps."""

    attempt: Attempt
    log: Log


def film(log: Log, maze: Maze, has_head: bool, search: Search | None) -> Iterator[Frame]:
    """Yield the whole film. Without a solver's search, a wave spreads from the entrance instead.

    `has_head` says whether the algorithm stands in one room at a time, where a digger can be shown.
    """
    yield from _replay(log, has_head, DEFAULT_SOLVER)

    shown: dict[Room, Look] = {}
    for frame in _searching(maze, search):
        _mark_ends(frame.looks, maze)
        shown.update(frame.looks)
        yield frame

    path = search.attempt.path if search else maze.route
    route_sides = _sides_along(maze, path)
    yield from _growing_route(maze, path, route_sides, shown)

    # What a solver has visited stays in the last picture, but the wave is cleared away.
    last_looks = {}
    if search is None:
        for room, look in shown.items():
            last_looks[room] = look._replace(colour=STANDARD.paper, route_sides=route_sides[room])
    yield Frame(last_looks, PAUSE_AT_END)


def _replay(log: Log, has_head: bool, solver: str) -> Iterator[Frame]:
    """Yield evenly spaced moments of a carving or of a solver's search."""
    grid = log.grid
    cursor = Cursor(log)
    steps = sorted({log.step_at(frame / LOG_FRAMES) for frame in range(1, LOG_FRAMES + 1)})
    # A small maze has few steps, and at the usual pace would be over before it was seen.
    frame_time = min(SLOWEST_FRAME_TIME, LOG_FRAMES // len(steps) * FRAME_TIME)
    colours_and_widths = [STANDARD.look_of(mark, solver) for mark in ALL_MARKS]

    stale = set(grid.rooms())  # These rooms are drawn again even if the log has not changed them.
    for step in steps:
        cells_before = cursor.cells[:]
        changed = {room for room in cursor.seek(step) if cursor.cells[room] != cells_before[room]}
        head = log.heads[step] if has_head else NO_ROOM
        scanned = _row_of(grid, log.scans[step])
        looks = {}
        for room in {*changed, *stale, *scanned, head}:
            if not grid.inside[room]:
                continue
            mark, sides = cursor.state(room)
            colour, width = colours_and_widths[mark]
            sign = Sign.DIGGER if room == head else None
            looks[room] = Look(
                colour, width, sides, is_field=mark in FIELD_MARKS, is_scanned=room in scanned, sign=sign
            )
        yield Frame(looks, frame_time)
        stale = {head, *scanned}


def _row_of(grid: Grid, room: Room) -> range:
    if room == NO_ROOM:
        return range(0)
    start = room - room % grid.stride
    return range(start, start + grid.stride)


def _searching(maze: Maze, search: Search | None) -> Iterator[Frame]:
    """Yield the finished maze, and then the search for its exit."""
    yield Frame(_plain_looks(maze, maze.grid.rooms(), STANDARD.paper), PAUSE_AFTER_CARVING)
    if search is None:
        yield from _wave(maze)
    else:
        solver = search.attempt.solver
        yield from _replay(search.log, solver.walks, solver.name)


def _wave(maze: Maze) -> Iterator[Frame]:
    """Yield a wave that spreads from the entrance until it reaches the exit."""
    depths = maze.depths if maze.has_plain_moves else _depths_among_things(maze)
    exit_depth = depths[maze.exit]
    fronts: dict[int, list[Room]] = defaultdict(list)
    for room in maze.grid.rooms():
        depth = depths[room]
        if 0 <= depth <= exit_depth:
            frame_number = depth * WAVE_FRAMES // (exit_depth + 1)
            fronts[frame_number].append(room)

    behind: dict[Room, Look] = {}
    for frame_number in sorted(fronts):
        front = fronts[frame_number]
        yield Frame(behind | _plain_looks(maze, front, STANDARD.wave), FRAME_TIME)
        behind = _plain_looks(maze, front, BEHIND_WAVE)
    yield Frame(behind, FRAME_TIME)


def _depths_among_things(maze: Maze) -> list[int]:
    """Return the fewest steps to each room by the rules of movement, so that no wave passes a shut door."""
    depths = [UNREACHED] * len(maze.grid)
    depths[maze.entrance] = 0
    seen = {maze.start}
    ring = [maze.start]
    depth = 0
    while ring and depths[maze.exit] == UNREACHED:
        depth += 1
        next_ring = []
        for state in ring:
            for move in moves(maze, state):
                # The two rooms differ where the move leads into a portal.
                for room in (move.entered, move.state.room):
                    if depths[room] == UNREACHED:
                        depths[room] = depth
                if move.state not in seen:
                    seen.add(move.state)
                    next_ring.append(move.state)
        ring = next_ring
    return depths


def _plain_looks(maze: Maze, rooms: Iterable[Room], colour: Colour) -> dict[Room, Look]:
    return {room: Look(colour, 1, maze.sides[room]) for room in rooms}


def _mark_ends(looks: dict[Room, Look], maze: Maze) -> None:
    for room, sign in ((maze.entrance, Sign.ENTRANCE), (maze.exit, Sign.EXIT)):
        if room in looks:
            looks[room] = looks[room]._replace(sign=sign)


def _sides_along(maze: Maze, path: Sequence[Room]) -> defaultdict[Room, int]:
    """Return the sides of each room that the path passes through, a bit for each way."""
    sides: defaultdict[Room, int] = defaultdict(int)
    for room, ahead in maze.passages(path):
        sides[room] |= 1 << maze.grid.way_to(room, ahead)
        sides[ahead] |= 1 << maze.grid.way_to(ahead, room)
    return sides


def _growing_route(
    maze: Maze, path: Sequence[Room], route_sides: defaultdict[Room, int], shown: dict[Room, Look]
) -> Iterator[Frame]:
    rooms_per_frame = max(1, ceil(len(path) / ROUTE_FRAMES))
    for start in range(0, len(path), rooms_per_frame):
        rooms = path[start : start + rooms_per_frame]
        looks = {room: shown[room]._replace(route_sides=route_sides[room]) for room in rooms}
        with_next_room = path[start : start + rooms_per_frame + 1]
        yield Frame(looks, FRAME_TIME, places_of_digs(maze, with_next_room))
