"""What a lesson says of an algorithm or a solver. Each line names the act that lights it."""

from typing import NamedTuple

from game.maze.log.acts import END, LOOP, Act

START = -1  # stands for the first act, whatever it is

Key = int | tuple[int, int]  # a verb, or a verb with its detail


class Line(NamedTuple):
    """The sentences may name the {room}, the one {ahead}, a run of {rooms} and a wall's {weight}."""

    code: str
    key: Key | None = None
    did: str = ""
    why: str = ""


_UNLISTED = (
    Line("", LOOP, "The dead end {room} is opened to {ahead}.", "The algorithm is done. This makes a loop."),
    Line(
        "", (END, 1), "It gives up.", "It has been everywhere that it can reach, and the exit is not there."
    ),
    Line("", END, "The maze is done.", "Every room can be reached."),
)


class Lesson:
    def __init__(self, holds: str, mark: int | None, *lines: Line, is_stack: bool = False) -> None:
        """What it holds in mind is the rooms that have a mark: oldest first, unless they are a stack."""
        self.holds, self.mark, self.is_stack = holds, mark, is_stack
        self.code = [line.code for line in lines if line.code]
        self.lines = *(line for line in lines if line.code), *(line for line in lines if not line.code)
        self.lines += _UNLISTED
        self._numbers = {line.key: number for number, line in reversed([*enumerate(self.lines)])}

    def line_of(self, act: Act, is_first: bool = False) -> int | None:
        verb, _, detail = act
        if is_first and START in self._numbers:
            return self._numbers[START]
        return self._numbers.get((verb, detail), self._numbers.get(verb))
