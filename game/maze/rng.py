"""Seeded randomness, built on the one method whose sequence Python promises to keep: `random()`."""

from collections.abc import Iterator, MutableSequence, Sequence
from enum import IntEnum
from math import floor
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

# Codes hold seeds of up to this many digits.
SEED_DIGITS = 40
# Any seed fits in this many bits, so a stream's number can stand above them.
_SEED_BITS = 160


class Stream(IntEnum):
    """One seed gives each purpose its own sequence. Codes depend on these numbers: never change one."""

    CARVING = 0
    CROSSINGS = 1
    ENDS = 2
    THINGS = 3
    SOLVERS = 4


class Rng:
    """A random number generator that gives the same numbers in every release and on every machine."""

    def __init__(self, seed: int, stream: Stream = Stream.CARVING) -> None:
        self._random = Random((stream << _SEED_BITS) + seed).random

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        return floor(self._random() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[floor(self._random() * len(items))]

    def drain(self, items: MutableSequence[Item]) -> Iterator[Item]:
        """Empty `items` in random order, one draw at a time, so that a long shuffle never stalls a frame."""
        for left in range(len(items), 0, -1):
            index = floor(self._random() * left)
            yield items[index]
            items[index] = items[-1]
            items.pop()


def fresh_seed() -> int:
    """An unforeseeable seed that is short enough to read out."""
    return int(Random().random() * 1_000_000)


def later_seed(seed: int, steps: int = 1) -> int:
    """After the largest seed comes 0, so that counting on always gives a code that can be read back."""
    return int((seed + steps) % 10**SEED_DIGITS)
