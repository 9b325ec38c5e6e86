"""Trémaux's algorithm: chalk each passage as it is walked, and walk no passage a third time."""

from collections import Counter

from game.maze.log.acts import END, ON_TRAIL, SPENT, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, Trail

_CLOSED = 2  # chalk marks
# These tell the lesson how the solver came into a room.
_NEW = 0
_OLD = 1
_LOOP = 2


def tremaux(graph: MazeGraph, rng: Rng) -> Solving:
    chalk: Counter[tuple[Node, Node]] = Counter()
    trail = Trail()
    node = graph.start
    previous = NO_NODE
    came = _NEW
    while True:
        marks = {neighbour: chalk[_passage(node, neighbour)] for neighbour in graph.neighbours(node)}
        # A new passage that leads into a room with other marks has come round a loop.
        closes_loop = marks.get(previous) == 1 and sum(marks.values()) > 1
        if not closes_loop:
            yield from trail.extend_and_mark(node, SPENT)
        yield VISIT, node, came
        if graph.is_exit(node):
            return trail.path()

        fewest = min(marks.values(), default=_CLOSED)
        if fewest >= _CLOSED:
            return None
        if closes_loop:
            choices = [previous]
            came = _LOOP
        else:
            choices = [neighbour for neighbour in marks if marks[neighbour] == fewest]
            came = _NEW if fewest == 0 else _OLD
        previous = node
        node = rng.choice(choices)
        chalk[_passage(previous, node)] += 1


def _passage(node: Node, other: Node) -> tuple[Node, Node]:
    """A name that is the same from both ends."""
    return min(node, other), max(node, other)


LESSON = Lesson(
    holds="Chalked once",
    mark=ON_TRAIL,
    is_stack=True,
    lines=[
        Line(
            "stand at the entrance with chalk",
            lit_by=START,
            did="The walk starts in room {room}.",
            why="It chalks each passage as it walks it.",
        ),
        Line("chalk a passage each time you walk it"),
        Line("until you are at the exit:"),
        Line("  if a new passage led to an old room,"),
        Line(
            "    go back",
            lit_by=(VISIT, _LOOP),
            did="It turns back to room {room}.",
            why="It had come round a loop.",
        ),
        Line(
            "  else take a passage with no chalk",
            lit_by=(VISIT, _NEW),
            did="It walks into room {room}.",
            why="Any new passage will do.",
        ),
        Line(
            "  or else the one chalked once",
            lit_by=(VISIT, _OLD),
            did="It backs up to room {room}.",
            why="A second mark closes that passage for good.",
        ),
        Line("  or, with neither, give up"),
        Line(
            "what is chalked once is the path",
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="It walked no passage more than twice.",
        ),
    ],
)
