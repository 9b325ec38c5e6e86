"""Going to the next or the previous of a row's values."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TypeVar

Choice = TypeVar("Choice")


def cycled(choices: Sequence[Choice], current: Choice, change: int) -> Choice:
    return choices[(choices.index(current) + change) % len(choices)] if current in choices else choices[0]


def stepped(ladder: Sequence[float], current: float, change: int) -> int:
    """The index of the next rung up or down from a value that may lie between two."""
    index = bisect_right(ladder, current) if change > 0 else bisect_left(ladder, current) - 1
    return max(0, min(len(ladder) - 1, index))
