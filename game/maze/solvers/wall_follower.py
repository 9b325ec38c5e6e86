from math import atan2

from game.maze.log.acts import END, ON_TRAIL, SHADES, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Spot, Ways, follow

_ON, _BACK = range(2)


def wall_follower(ways: Ways, rng: Rng) -> Solving:
    """Keep the left hand on the wall."""
    centre = ways.maze.grid.centre

    def bearing(near: Spot) -> float:
        (x, y), (to_x, to_y) = centre(ways.room(spot)), centre(ways.room(near))
        return atan2(to_y - y, to_x - x)

    trail: dict[Spot, None] = {}
    spot, before, why, first = ways.start, 0, _ON, (0, 0)
    while True:
        yield from follow(trail, spot, SHADES[1])
        yield VISIT, spot, why
        if ways.is_exit(spot):
            return [*trail]
        if not (clockwise := sorted(ways(spot), key=bearing)):
            return None
        ahead = clockwise[(clockwise.index(before) + 1) % len(clockwise) if before in clockwise else 0]
        if (spot, ahead) == first:
            return None
        if before not in clockwise:  # at the start, or with a new key
            first = spot, ahead
        spot, before, why = ahead, spot, _BACK if ahead == before else _ON


LESSON = Lesson(
    "Its trail, without detours",
    ON_TRAIL,
    Line(
        "put your left hand on the wall",
        START,
        "The walk starts in room {room}.",
        "It needs no map and no memory.",
    ),
    Line("repeat:"),
    Line(
        "  take the leftmost way on",
        (VISIT, _ON),
        "It walks into room {room}.",
        "Its hand never leaves the wall.",
    ),
    Line(
        "  in a dead end, turn round",
        (VISIT, _BACK),
        "It turns back to room {room}.",
        "The wall leads round the dead end and out again.",
    ),
    Line(
        "  at the exit, stop",
        (END, 0),
        "It has reached the exit.",
        "Its wall touched the exit, as all do where there are no loops.",
    ),
    Line(
        "  back at the start, give up",
        (END, 1),
        "It is back where it started.",
        "Its wall is an island that does not touch the exit.",
    ),
    is_stack=True,
)
