"""Hands the inputs that came during a frame to that frame's ticks."""

from itertools import takewhile

from game.rules.inputs import Command, Input

# Keys are read once a frame. A press dated to the start of a slow frame would make a tap seem a hold.
MOST_BACKDATED = 2  # ticks


class InputQueue:
    def __init__(self) -> None:
        self._waiting: list[Input] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, given: Input) -> None:
        self._waiting.append(given)

    def take(self, ticks_left: int) -> list[Input]:
        """The inputs for one tick, of which the frame has `ticks_left`, this one included."""
        late = ticks_left <= MOST_BACKDATED
        due = list(takewhile(lambda given: late or given.command is not Command.PRESS, self._waiting))
        del self._waiting[: len(due)]
        return due
