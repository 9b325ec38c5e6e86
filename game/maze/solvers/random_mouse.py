"""The random mouse: follow each corridor, and choose at random where it forks. It remembers nothing."""

from game.maze.log.acts import END, MARK, SHADES, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Solving, Trail

MOST_STEPS = 500_000
# These tell the lesson how the mouse came into a room.
_ON = 0
_CHOSE = 1
_BACK = 2


def random_mouse(graph: MazeGraph, rng: Rng) -> Solving:
    # The visits and the trail are kept for the viewer. The mouse makes no use of them.
    visits = graph.new_table()
    trail = Trail()
    node = graph.start
    previous = NO_NODE
    came = _ON
    for _step in range(MOST_STEPS):
        visits[node] += 1
        trail.extend(node)
        yield MARK, node, _shade(visits[node])
        yield VISIT, node, came
        if graph.is_exit(node):
            return trail.path()

        neighbours = graph.neighbours(node)
        if not neighbours:
            break
        choices = [neighbour for neighbour in neighbours if neighbour != previous]
        if not choices:
            choices = neighbours
            came = _BACK
        elif len(choices) == 1:
            came = _ON
        else:
            came = _CHOSE
        previous = node
        node = rng.choice(choices)
    return None


def _shade(visits: int) -> int:
    """A room grows one shade deeper each time that its visits double."""
    return SHADES[min(len(SHADES), visits.bit_length()) - 1]


LESSON = Lesson(
    holds="",
    mark=None,
    lines=[
        Line(
            "stand at the entrance",
            lit_by=START,
            did="The mouse starts in room {room}.",
            why="It will remember nothing.",
        ),
        Line("until you are at the exit:"),
        Line(
            "  in a corridor, go on",
            lit_by=(VISIT, _ON),
            did="It runs into room {room}.",
            why="There was no other way on.",
        ),
        Line(
            "  at a fork, take any way on",
            lit_by=(VISIT, _CHOSE),
            did="It picks room {room}.",
            why="It may well have been there before.",
        ),
        Line(
            "  in a dead end, turn round",
            lit_by=(VISIT, _BACK),
            did="It turns back to room {room}.",
            why="It will not know this dead end next time.",
        ),
        Line(
            "stop",
            lit_by=(END, 0),
            did="It has stumbled on the exit.",
            why="The path shown is its walk without the detours.",
        ),
        Line(
            "",
            lit_by=(END, 1),
            did="It gives up.",
            why=f"It has not found the exit in {MOST_STEPS:,} steps.",
        ),
    ],
)
