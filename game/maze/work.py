"""Long jobs are generators that pause often, so that a window can run a slice of them in each frame."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Generic, TypeVar

from game.errors import InputError

Result = TypeVar("Result")
# Work yields at each pause: None, or a status that tells the player why it is taking long.
Work = Generator[str | None, None, Result]

# Work yields this status when it has nothing to do until the next frame.
WAITING = "…"

# The number of rooms or acts to handle between two pauses. They take about a millisecond.
SLICE = 1000


def finish(work: Work[Result], report: Callable[[str], object] = lambda status: None) -> Result:
    """Run the work to its end at once, and return its result. `report` is given each status."""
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
        self._work = work
        self.done = False
        self.is_waiting = False  # The last call of `run` ended early, with nothing to do.
        self.result: Result | None = None
        self.status = ""  # The latest status that the work yielded.
        self.problem = ""  # The message of the InputError that ended the work, if one did.

    def run(self, seconds: float) -> None:
        """Go on with the work until it is done, it has to wait, or the seconds have passed."""
        deadline = perf_counter() + seconds
        self.is_waiting = False
        while not self.done and perf_counter() < deadline:
            try:
                status = next(self._work)
            except StopIteration as end:
                self.result = end.value
                self.done = True
            except InputError as error:
                self.problem = str(error)
                self.done = True
            else:
                if status == WAITING:
                    self.is_waiting = True
                    return
                if status:
                    self.status = status

    def cancel(self) -> None:
        """Give up unfinished work. Its `finally` blocks run now, and release whatever it holds."""
        self._work.close()
        self.done = True
