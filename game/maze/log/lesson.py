"""A lesson is the pseudocode of an algorithm or a solver, with sentences that explain each of its steps.

A line of pseudocode names the act that lights it up. So a lesson follows the acts of the real function, and
the function needs to know nothing about it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.maze.log.acts import END, LOOP, Act

# A line is lit by every act with some verb, by a verb with one particular detail, or by START.
Trigger = int | tuple[int, int]
START = -1  # This stands for the first act, whatever its verb is.


class Line(NamedTuple):
    """One line of pseudocode. A line without code has only its sentences, and is not listed.

    The `did` sentence may name the {room}, the room {ahead} of it, a run of {rooms} and a wall's {weight}.
    When a room is taken from an open list, it may also name that room's {f}, {g} and {h}.
    """

    code: str
    lit_by: Trigger | None = None
    did: str = ""  # This says what has just happened.
    why: str = ""  # This says why it happened, or why it matters.


# Every lesson ends with these lines, for the acts that its own lines may not explain.
_COMMON_LINES = (
    Line(
        "",
        lit_by=LOOP,
        did="The dead end {room} is opened to {ahead}.",
        why="The algorithm is done. This makes a loop.",
    ),
    Line(
        "",
        lit_by=(END, 1),
        did="It gives up.",
        why="It has been everywhere that it can reach, and the exit is not there.",
    ),
    Line(
        "",
        lit_by=END,
        did="The maze is done.",
        why="Every room can be reached: the algorithm carved a spanning tree.",
    ),
)


class Lesson:
    """The lines of a lesson, and the collection of rooms that is shown beside them.

    That collection is titled `holds`, such as "Stack", and consists of the rooms that have the given `mark`.
    They are listed from the oldest, or from the newest if they are a stack. A lesson with a `score` lists a
    best-first search's open list instead, and writes each room's {f}, {g} and {h} in that form.
    """

    def __init__(
        self,
        holds: str,
        mark: int | None,
        lines: Sequence[Line],
        is_stack: bool = False,
        score: str = "",
    ) -> None:
        self.holds = holds
        self.mark = mark
        self.is_stack = is_stack
        self.score = score

        # The lines with code come first, so that a line's number is also its index in `code`.
        listed = [line for line in lines if line.code]
        unlisted = [line for line in lines if not line.code]
        self.lines = (*listed, *unlisted, *_COMMON_LINES)
        self.code = [line.code for line in listed]

        self._line_numbers: dict[Trigger, int] = {}
        for number, line in enumerate(self.lines):
            if line.lit_by is not None:
                self._line_numbers.setdefault(line.lit_by, number)

    def line_of(self, act: Act, is_first: bool = False) -> int | None:
        """Return the number of the line that an act lights, if any. The most specific trigger wins."""
        verb, _room, detail = act
        if is_first and START in self._line_numbers:
            return self._line_numbers[START]
        if (verb, detail) in self._line_numbers:
            return self._line_numbers[verb, detail]
        return self._line_numbers.get(verb)
