"""From the movement of a pointer to the rooms that it passes through.

A stroke is a list of rooms, each beside the one before it. At a weave's crossing it lists the room on top,
whether it goes over the bridge or under it.
"""

from math import ceil, dist

from game.maze.grids.grid import VECTORS, Grid, Point, Room, Way

_SAMPLES_PER_ROOM = 8
# A stroke leaves a room only once the pointer is this far outside, so a shaky hand opens no extra walls.
_SLACK = 0.12
# A direction leads to a neighbour only if the cosine of the angle between the two is at least this.
_LEAST_AGREEMENT = 0.3
_DECIMALS = 3  # Two directions that agree to so many decimals are a tie.


def top_of(grid: Grid, room: Room) -> Room:
    return grid.stacked(room)[0]


def neighbours_of(grid: Grid, room: Room) -> dict[Way, Room]:
    """Return the rooms beside a room, by the way to each. A crossing counts as one room with four sides."""
    found = {}
    for layer in grid.stacked(room):
        for way in grid.sides_of(layer):
            ahead = grid.ahead(layer, way)
            if grid.inside[ahead]:
                found[way] = top_of(grid, ahead)
    return found


def side_towards(grid: Grid, room: Room, neighbour: Room) -> tuple[Room, Way]:
    """Return the room and the way of the side between two rooms of a stroke. It may lie under a bridge."""
    for layer in grid.stacked(room):
        for way in grid.sides_of(layer):
            if top_of(grid, grid.ahead(layer, way)) == neighbour:
                return layer, way
    raise AssertionError("the rooms of a stroke are neighbours")


def rooms_entered(grid: Grid, room: Room, start: Point, end: Point) -> list[Room]:
    """Return the rooms that a stroke goes on into from `room`, as the pointer moves along a straight line.

    They have no gap between them, however long the line is.
    """
    start_x, start_y = start
    end_x, end_y = end
    samples = max(1, ceil(dist(start, end) * _SAMPLES_PER_ROOM))
    entered: list[Room] = []
    for sample in range(1, samples + 1):
        share = sample / samples
        near = _rooms_near(grid, (start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share))
        if room not in near:
            # A line through a corner skips a room, or on the triangle grid two.
            walks = [_shortest_walk(grid, room, goal) for goal in near]
            shortest_walk = min(walks, key=len)
            entered += shortest_walk
            room = entered[-1]
    return entered


def _rooms_near(grid: Grid, place: Point) -> list[Room]:
    """Return the room at a place, and then the others that lie within the slack of it."""
    x, y = place
    places = [place, *((x + dx * _SLACK, y + dy * _SLACK) for dx, dy in VECTORS)]
    return list(dict.fromkeys(grid.room_at(each) for each in places))


def _shortest_walk(grid: Grid, start: Room, goal: Room) -> list[Room]:
    """Return the rooms after `start` on the way to a nearby room, by breadth-first search through rock."""
    walks: dict[Room, list[Room]] = {start: []}
    ring = [start]
    while goal not in walks:
        next_ring = []
        for room in ring:
            for neighbour in neighbours_of(grid, room).values():
                if neighbour not in walks:
                    walks[neighbour] = [*walks[room], neighbour]
                    next_ring.append(neighbour)
        ring = next_ring
    return walks[goal]


def step_towards(grid: Grid, room: Room, way: Way, came_from: Room | None) -> Room | None:
    """Return the neighbour that an arrow key leads to, or None at the edge of the grid.

    A room may have no side that faces this way. The step then goes to the neighbour that lies most nearly
    in that direction. Of two such neighbours it takes the one nearer to `came_from`, and so zigzags.
    """
    neighbours = neighbours_of(grid, room)
    if way in neighbours:
        return neighbours[way]
    if any(way in grid.sides_of(layer) for layer in grid.stacked(room)):
        return None
    x, y = grid.centre(room)
    wanted_x, wanted_y = VECTORS[way]

    def agreement(neighbour: Room) -> float:
        to_x, to_y = grid.centre(neighbour)
        along = (to_x - x) * wanted_x + (to_y - y) * wanted_y
        return round(along / dist((x, y), (to_x, to_y)), _DECIMALS)

    def preference(neighbour: Room) -> tuple[float, float]:
        return agreement(neighbour), -dist(grid.centre(neighbour), grid.centre(came_from or room))

    candidates = [each for each in neighbours.values() if agreement(each) >= _LEAST_AGREEMENT]
    return max(candidates, key=preference, default=None)
