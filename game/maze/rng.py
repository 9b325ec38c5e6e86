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
# A seed that the game draws for itself is one of this many, so it has at most six digits.
_FRESH_SEEDS = 1_000_000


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
        self.random = Random((stream << _SEED_BITS) + seed).random  # It gives a fraction from 0 up to 1.

    def below(self, limit: int) -> int:
        """Return a whole number from 0 up to, but not including, the limit."""
        return floor(self.random() * limit)

    def toss(self) -> bool:
        """Toss a fair coin. It comes up True exactly when `below(2)` would have given 1."""
        return self.random() >= 0.5

    def choice(self, items: Sequence[Item]) -> Item:
        return items[floor(self.random() * len(items))]

    def take(self, items: MutableSequence[Item]) -> Item:
        """Remove a random item and return it. The last item fills the gap, so that no other has to move."""
        index = floor(self.random() * len(items))
        item = items[index]
        items[index] = items[-1]
        items.pop()
        return item

    def drain(self, items: MutableSequence[Item]) -> Iterator[Item]:
        """Empty `items` in random order, one draw at a time, so that a long shuffle never stalls a frame."""
        # This is `take` in a loop. It is written out because it runs for each of millions of walls.
        random = self.random
        for count in range(len(items), 0, -1):
            index = floor(random() * count)
            yield items[index]
            items[index] = items[-1]
            items.pop()


def fresh_seed() -> int:
    """Return an unforeseeable seed that is short enough to read out."""
    return floor(Random().random() * _FRESH_SEEDS)


def later_seed(seed: int, steps: int = 1) -> int:
    """Count on from a seed. After the largest seed comes 0, so that the result always fits in a code."""
    seed_count: int = 10**SEED_DIGITS
    return (seed + steps) % seed_count
