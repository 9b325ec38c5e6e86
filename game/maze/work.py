"""Long jobs are generators that pause often, so that a window can run them a slice per frame."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Generic, TypeVar

from game.errors import InputError

Result = TypeVar("Result")
# At a pause it may say what it is doing, if that is more than was asked for.
Work = Generator[str | None, None, Result]

WAITING = "…"  # said instead when it has nothing to do until the next frame

# Rooms or acts handled between two pauses: about a millisecond.
SLICE = 1000


def finish(work: Work[Result], report: Callable[[str], object] = lambda status: None) -> Result:
    """Run a job to its end at once."""
    try:
        while True:
            if status := next(work):
                report(status)
    except StopIteration as end:
        result: Result = end.value
        return result


class Job(Generic[Result]):
    """Work that is run for a few milliseconds of each frame."""

    def __init__(self, work: Work[Result]) -> None:
        self._work, self.done, self.is_waiting = work, False, False
        self.result: Result | None = None
        self.status = self.problem = ""

    def run(self, seconds: float) -> None:
        deadline, self.is_waiting = perf_counter() + seconds, False
        while not self.done and perf_counter() < deadline:
            try:
                if (status := next(self._work)) == WAITING:
                    self.is_waiting = True
                    return
                self.status = status or self.status
            except StopIteration as end:
                self.result, self.done = end.value, True
            except InputError as error:
                self.problem, self.done = str(error), True
