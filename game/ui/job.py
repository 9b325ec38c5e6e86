"""Runs long work for a few milliseconds of each frame."""

from time import perf_counter
from typing import Generic

from game.errors import InputError
from game.maze.work import Result, Work


class Job(Generic[Result]):
    def __init__(self, work: Work[Result]) -> None:
        self._work: Work[Result] | None = work
        self.result: Result | None = None
        self.problem: str | None = None

    @property
    def done(self) -> bool:
        return self._work is None

    def run(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        while self._work is not None:
            try:
                next(self._work)
            except StopIteration as end:
                self.result, self._work = end.value, None
            except InputError as error:
                self.problem, self._work = str(error), None
            if perf_counter() > deadline:
                return
