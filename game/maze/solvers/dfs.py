from game.maze.log.acts import END, MARK, ON_TRAIL, SPENT, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Ways

_ON, _BACK = range(2)


def dfs(ways: Ways, rng: Rng) -> Solving:
    """Walk on into new rooms, towards the exit first, and back up when there are none."""
    seen, stack, why = ways.table(), [ways.start], _ON
    while stack:
        seen[spot := stack[-1]] = True
        yield MARK, spot, ON_TRAIL
        yield VISIT, spot, why
        if ways.is_exit(spot):
            return stack
        if new := [near for near in ways(spot) if not seen[near]]:
            stack.append(min(new, key=ways.estimate))
        else:
            yield MARK, stack.pop(), SPENT
        why = _ON if new else _BACK
    return None


LESSON = Lesson(
    "Stack",
    ON_TRAIL,
    Line(
        "put the entrance on the stack",
        START,
        "The walk starts in room {room}.",
        "The stack remembers the way back.",
    ),
    Line("while the top room is not the exit:"),
    Line(
        "  push the new neighbour nearest the exit",
        (VISIT, _ON),
        "It walks into room {room}.",
        "It tries each corridor to its very end.",
    ),
    Line(
        "  if there is none, pop the top room",
        (VISIT, _BACK),
        "It backs up to room {room}.",
        "Nothing new lay beyond.",
    ),
    Line(
        "the stack is the path",
        (END, 0),
        "It has reached the exit.",
        "Among loops, its path need not be the shortest.",
    ),
    is_stack=True,
)
