"""Where a carved maze is entered and left. None of this changes its walls."""

from itertools import islice
from math import dist

from game.errors import InputError
from game.maze.grids.grid import Grid, Room
from game.maze.grids.rows import RowGrid
from game.maze.maze import Maze, survey
from game.maze.rng import Rng, Stream
from game.maze.search import downhill, measure_distances
from game.maze.work import SLICE, Work
from game.words import _

# The first of each is the default. Either end may also be a column and a row: `3,7`.
ENTRANCES = "corner", "centre", "random", "far"
EXITS = "furthest", "edge", "opposite", "centre"

_MOST_SEARCHED = 2_000_000  # rooms, in all the searches for a longest route among loops


def fixed_room(grid: Grid, end: str) -> Room | None:
    """The room that an end stands for, unless that depends on the seed."""
    if end in ("corner", "opposite"):
        return grid.first_room if end == "corner" else grid.last_room
    if end == "centre":
        if grid.inside[room := grid.room_at(grid.middle)]:
            return room
        return min(grid.rooms(), key=lambda room: round(dist(grid.centre(room), grid.middle), 6))
    if "," not in end:
        return None
    column, row = map(int, end.split(","))
    if not isinstance(grid, RowGrid):
        raise InputError(
            _(
                "a {name} maze has no column and row {end}; name the place, such as centre",
                name=grid.name,
                end=end,
            )
        )
    if column > grid.width or row > grid.height:
        cure = _(
            "choose a column up to {width} and a row up to {height}", width=grid.width, height=grid.height
        )
        raise InputError(_("there is no room at {end}; {cure}", end=end, cure=cure))
    if not grid.inside[room := grid.room(column - 1, row - 1)]:
        raise InputError(
            _("{end} lies outside the shape; choose a room inside it, or name the place", end=end)
        )
    return room


def check_ends(grid: Grid, entrance: str, exit: str) -> None:
    start, goal = fixed_room(grid, entrance), fixed_room(grid, exit)
    if start and start == goal:
        raise InputError(
            _(
                "the entrance ({entrance}) and the exit ({exit}) are the same room; move one of them",
                entrance=entrance,
                exit=exit,
            )
        )


def place_ends(grid: Grid, sides: bytes, entrance: str, exit: str, seed: int) -> Work[Maze]:
    start, goal = fixed_room(grid, entrance), fixed_room(grid, exit)
    if entrance == "far":
        ends = yield from _longest_route(grid, sides)
        start = (
            max(ends, key=(yield from measure_distances(grid, sides, goal))[0].__getitem__)
            if goal
            else ends[0]
        )
    rng = Rng(seed, Stream.ENDS)
    while not start or not grid.inside[start] or start == goal or start != grid.stacked(start)[0]:
        start = rng.below(len(grid))
    if exit == "edge":
        goal = yield from _furthest_on_rim(grid, sides, start)
    return (yield from survey(grid, sides, start, [goal] if goal else ()))


def _furthest_on_rim(grid: Grid, sides: bytes, start: Room) -> Work[Room]:
    depths, _ = yield from measure_distances(grid, sides, start)
    rooms, furthest = grid.rooms(), (0, 0)
    while some := list(islice(rooms, SLICE)):
        furthest = max([furthest, *((depths[room], room) for room in some if grid.is_on_rim(room))])
        yield None
    return furthest[1]


def _longest_route(grid: Grid, sides: bytes) -> Work[tuple[Room, Room]]:
    """Its two ends. Without loops, the furthest room from anywhere is one of them."""
    _, start = yield from measure_distances(grid, sides, grid.first_room)
    depths, end = yield from measure_distances(grid, sides, start)
    steps = depths[end]
    if grid.room_count > _MOST_SEARCHED // 20:
        return start, end
    # Loops may hold a longer one, but one of its ends must lie over half as far from this one's middle.
    middle = next(islice(downhill(grid, sides, depths, end), steps // 2, None))
    from_middle, _ = yield from measure_distances(grid, sides, middle)
    outlying = sorted(
        (room for room in grid.rooms() if 2 * from_middle[room] > steps), key=from_middle.__getitem__
    )
    for room in outlying[::-1][: _MOST_SEARCHED // grid.room_count]:
        if 2 * from_middle[room] > steps:
            depths, furthest = yield from measure_distances(grid, sides, room)
            if depths[furthest] > steps:
                start, end, steps = room, furthest, depths[furthest]
    return start, end
