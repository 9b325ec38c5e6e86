"""What the animation shows, frame by frame: the carving, the search, and the route."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from game.files.export.markers import way_in
from game.files.export.tiles import FLOODED, WAVE_FRONT, Look
from game.maze.acts import CARVED, FIELD
from game.maze.carving import MARK_MASK, MARK_SHIFT, SIDES_MASK, Carving
from game.maze.cursor import Cursor
from game.maze.grid import DIRECTIONS, OPPOSITE, Room
from game.maze.maze import Maze

# The rooms whose look may have changed, and for how many milliseconds the result stays.
Frame = tuple[dict[Room, Look], int]

CARVING_FRAMES, SEARCH_FRAMES, ROUTE_FRAMES = 120, 24, 30
FRAME_TIME, SLOWEST_FRAME, PAUSE, REST = 50, 200, 700, 3000


def film(carving: Carving, maze: Maze, has_head: bool) -> Iterator[Frame]:
    yield from _carving(carving, has_head)
    yield {room: _finished(maze, room) for room in (maze.entrance, maze.exit)}, PAUSE
    yield from _search(maze)
    yield from _route(maze)
    route = _route_sides(maze)
    yield {room: _finished(maze, room, route=route.get(room, 0)) for room in maze.grid.rooms()}, REST


def _carving(carving: Carving, has_head: bool) -> Iterator[Frame]:
    grid, cursor = carving.grid, Cursor(carving)
    steps = sorted({carving.step_at(frame / CARVING_FRAMES) for frame in range(1, CARVING_FRAMES + 1)})
    # A small maze has few steps, and would be over before it was seen.
    time = min(SLOWEST_FRAME, CARVING_FRAMES // len(steps) * FRAME_TIME)
    highlighted: set[Room] = set()
    for step in steps:
        before = cursor.cells[:]
        changed = {room for room in cursor.seek(step) if cursor.cells[room] != before[room]}
        # A new wall also closes the corners of the rooms that it touches diagonally.
        diagonals = [across + down for across in (-1, 1) for down in (-grid.stride, grid.stride)]
        beside = {room + offset for room in changed if _mark(before[room]) == FIELD for offset in diagonals}
        head = carving.heads[step] if has_head else 0
        scanned = grid.row(grid.place(carving.scans[step])[1]) if carving.scans[step] else range(0)
        stale, highlighted = changed | beside | highlighted, {head, *scanned}
        looks = {
            room: _working(cursor, room, scanned=room in scanned, head=room == head)
            for room in stale | highlighted
            if grid.inside[room]
        }
        yield looks, time


def _mark(cell: int) -> int:
    return (cell & MARK_MASK) >> MARK_SHIFT


def _working(cursor: Cursor, room: Room, scanned: bool, head: bool) -> Look:
    cells, offsets = cursor.cells, cursor.carving.grid.offsets
    sides, mark, corners = cells[room] & SIDES_MASK, _mark(cells[room]), 0
    if mark == FIELD:
        for way in DIRECTIONS:
            turn = (way + 1) % len(DIRECTIONS)
            far = cells[room + offsets[way] + offsets[turn]]
            closed_behind = far & SIDES_MASK and not far >> OPPOSITE[way] & far >> OPPOSITE[turn] & 1
            corners |= (sides >> way & sides >> turn & (not closed_behind)) << way
    return Look(sides, mark, corners, scanned, head)


def _finished(maze: Maze, room: Room, mark: int = CARVED, route: int = 0) -> Look:
    arrow = way_in(maze) if room == maze.entrance else None
    return Look(maze.sides[room], mark, route=route, entrance=arrow, exit=room == maze.exit)


def _search(maze: Maze) -> Iterator[Frame]:
    """A wave from the entrance, as far as the exit."""
    waves = defaultdict(list)
    for room in maze.grid.rooms():
        if 0 <= maze.depths[room] <= maze.steps:
            waves[maze.depths[room] * SEARCH_FRAMES // (maze.steps + 1)].append(room)
    for behind, front in pairwise([[], *(waves[index] for index in sorted(waves)), []]):
        looks = {room: _finished(maze, room, FLOODED) for room in behind}
        yield looks | {room: _finished(maze, room, WAVE_FRONT) for room in front}, FRAME_TIME


def _route_sides(maze: Maze) -> dict[Room, int]:
    """The route's rooms in order, each with the sides that it passes through."""
    sides = dict.fromkeys(maze.route, 0)
    for room, ahead in pairwise(maze.route):
        way = maze.grid.direction(room, ahead)
        sides[room] |= 1 << way
        sides[ahead] |= 1 << OPPOSITE[way]
    return sides


def _route(maze: Maze) -> Iterator[Frame]:
    route = list(_route_sides(maze).items())
    pace = -(-len(route) // ROUTE_FRAMES)
    for start in range(0, len(route), pace):
        stretch = route[start : start + pace]
        yield {room: _finished(maze, room, FLOODED, sides) for room, sides in stretch}, FRAME_TIME
