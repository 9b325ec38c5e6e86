"""Long jobs are generators that pause often, so that a window can run them a slice per frame."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[None, None, Result]

# Rooms or acts handled between two pauses: about a millisecond.
SLICE = 1000


def finish(work: Work[Result]) -> Result:
    """Run a job to its end at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
