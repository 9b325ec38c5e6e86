"""Chooses the entrance and the exit of a carved maze. Nothing here changes its walls."""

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

# The first name of each is the default. Either end may also be a column and a row, such as `3,7`.
ENTRANCES = ("corner", "centre", "random", "far")
EXITS = ("furthest", "edge", "opposite", "centre")

# The searches for the longest route among loops visit at most this many rooms between them.
_MOST_ROOMS_SEARCHED = 2_000_000
# In a maze so large that this allows fewer searches than these, they are not tried.
_FEWEST_SEARCHES = 20

# Distances are rounded to this many decimals, so that every machine sees the same ties.
_DECIMALS = 6


def fixed_room(grid: Grid, end: str) -> Room | None:
    """Return the room that an entrance or an exit stands for, or None if that depends on the seed."""
    if end == "corner":
        return grid.first_room
    if end == "opposite":
        return grid.last_room
    if end == "centre":
        return _central_room(grid)
    if "," in end:
        return _room_at_column_and_row(grid, end)
    return None


def _central_room(grid: Grid) -> Room:
    """Return the room at the middle of the grid, or the nearest room if a shape leaves that one out."""
    room = grid.room_at(grid.middle)
    if grid.inside[room]:
        return room
    return min(grid.rooms(), key=lambda room: round(dist(grid.centre(room), grid.middle), _DECIMALS))


def _room_at_column_and_row(grid: Grid, end: str) -> Room:
    """Return the room that text such as `3,7` names, where columns and rows are counted from 1."""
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
    room = grid.room(column - 1, row - 1)
    if not grid.inside[room]:
        raise InputError(
            _("{end} lies outside the shape; choose a room inside it, or name the place", end=end)
        )
    return room


def check_ends(grid: Grid, entrance: str, exit: str) -> None:
    """Raise an InputError if an end names a room that the grid lacks, or if both ends are the same room."""
    start = fixed_room(grid, entrance)
    goal = fixed_room(grid, exit)
    if start is not None and start == goal:
        raise InputError(
            _(
                "the entrance ({entrance}) and the exit ({exit}) are the same room; move one of them",
                entrance=entrance,
                exit=exit,
            )
        )


def place_ends(grid: Grid, sides: bytes, entrance: str, exit: str, seed: int) -> Work[Maze]:
    """Return the maze with these open sides, and with its entrance and exit where their names say."""
    start = fixed_room(grid, entrance)
    goal = fixed_room(grid, exit)
    if entrance == "far":
        start = yield from _far_entrance(grid, sides, goal)

    # The entrance is drawn at random if that was asked for, or if the room chosen so far will not do.
    rng = Rng(seed, Stream.ENDS)
    while start is None or not _can_be_entrance(grid, start, goal):
        start = rng.below(len(grid))

    if exit == "edge":
        goal = yield from _furthest_on_rim(grid, sides, start)
    exits = [goal] if goal else []  # Without any exits, `survey` takes the furthest room.
    return (yield from survey(grid, sides, start, exits))


def _can_be_entrance(grid: Grid, room: Room, goal: Room | None) -> bool:
    """Whether this is a room of the grid that is neither the exit nor hidden under a bridge."""
    if not grid.inside[room] or room == goal:
        return False
    room_on_top = grid.stacked(room)[0]
    return room == room_on_top


def _far_entrance(grid: Grid, sides: bytes, goal: Room | None) -> Work[Room]:
    """Return an end of the maze's longest route. If the exit is fixed, take the end further from it."""
    one_end, other_end = yield from _longest_route(grid, sides)
    if goal is None:
        return one_end
    from_goal, _furthest = yield from measure_distances(grid, sides, goal)
    if from_goal[other_end] > from_goal[one_end]:
        return other_end
    return one_end


def _furthest_on_rim(grid: Grid, sides: bytes, start: Room) -> Work[Room]:
    """Return the room beside the outer wall that is most steps from `start`. Of several, take the last."""
    distances, _furthest = yield from measure_distances(grid, sides, start)
    best_room = 0
    best_distance = 0
    for count, room in enumerate(grid.rooms(), start=1):
        if distances[room] >= best_distance and grid.is_on_rim(room):
            best_room = room
            best_distance = distances[room]
        if count % SLICE == 0:
            yield None
    return best_room


def _longest_route(grid: Grid, sides: bytes) -> Work[tuple[Room, Room]]:
    """Return the two rooms that are most steps apart. In a large maze with loops, they may fall short."""
    # In a tree, the room furthest from any room is one end of the longest route, so two searches find it.
    _distances, start = yield from measure_distances(grid, sides, grid.first_room)
    from_start, end = yield from measure_distances(grid, sides, start)
    steps = from_start[end]
    most_searches = _MOST_ROOMS_SEARCHED // grid.room_count
    if most_searches < _FEWEST_SEARCHES:
        return start, end

    # Loops may allow a longer route. One of its ends must then lie more than half of these steps from the
    # middle of this route. So search from each such room, beginning with the furthest.
    route = downhill(grid, sides, from_start, end)
    middle = next(islice(route, steps // 2, None))
    from_middle, _furthest = yield from measure_distances(grid, sides, middle)
    candidates = [room for room in grid.rooms() if 2 * from_middle[room] > steps]
    candidates.sort(key=lambda room: from_middle[room])
    candidates.reverse()
    for room in candidates[:most_searches]:
        if 2 * from_middle[room] <= steps:
            break  # A longer route has been found meanwhile, which rules out the remaining rooms.
        from_room, furthest = yield from measure_distances(grid, sides, room)
        if from_room[furthest] > steps:
            start, end = room, furthest
            steps = from_room[furthest]
    return start, end
