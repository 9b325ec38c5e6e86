from game.maze.log.acts import ALSO_WAITING, END, MARK, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Ways, traced


def bidirectional(ways: Ways, rng: Rng) -> Solving:
    """Search breadth-first from both ends until the two meet. A ring at a time keeps the path shortest."""
    rings = [[ways.start], [ways.maze.exit]]
    came_from = (ways.table(), ways.table())
    marks = (WAITING, ALSO_WAITING)
    for side, (spot,) in enumerate(rings):
        came_from[side][spot] = spot
        yield MARK, spot, marks[side]
    while all(rings):
        side = int(len(rings[1]) < len(rings[0]))
        ring, rings[side] = rings[side], []
        for spot in ring:
            yield MARK, spot, SHADES[-side]
            yield VISIT, spot, side
            for near in ways(spot):
                if not came_from[side][near]:
                    came_from[side][near] = spot
                    rings[side].append(near)
                    yield MARK, near, marks[side]
                    if came_from[1 - side][near]:
                        yield VISIT, near, side
                        return traced(came_from[0], near) + traced(came_from[1], near)[-2::-1]
    return None


LESSON = Lesson(
    "The entrance's ring",
    WAITING,
    Line(
        "start a ring at each end",
        START,
        "One search starts in room {room}.",
        "Two small circles hold fewer rooms than one large one.",
    ),
    Line("repeat, with the smaller ring:"),
    Line(
        "  visit the entrance's ring",
        (VISIT, 0),
        "From the entrance, it visits room {room}.",
        "This ring is the smaller, so it is cheaper to widen.",
    ),
    Line(
        "    and note the next",
        (MARK, WAITING),
        "The entrance's ring gains {rooms}.",
        "Each remembers the room that it was reached from.",
    ),
    Line(
        "  or visit the exit's ring",
        (VISIT, 1),
        "From the exit, it visits room {room}.",
        "This ring is the smaller, so it is cheaper to widen.",
    ),
    Line(
        "    and note the next",
        (MARK, ALSO_WAITING),
        "The exit's ring gains {rooms}.",
        "Each remembers the room that it was reached from.",
    ),
    Line(
        "until they meet; join the two halves",
        (END, 0),
        "The two searches have met.",
        "Both went ring by ring, so no path is shorter.",
    ),
)
