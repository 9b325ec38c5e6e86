"""Seeded randomness, built on the one method whose sequence Python promises to keep."""

from collections.abc import Callable, Iterator, MutableSequence
from math import floor
from random import Random

# Codes hold seeds of up to this many digits.
SEED_DIGITS = 40

Below = Callable[[int], int]


def seeded(seed: int) -> Below:
    """A function that gives a whole number from 0 up to, but not including, its argument."""
    random = Random(seed).random

    def below(limit: int) -> int:
        return floor(random() * limit)

    return below


def shuffled(items: MutableSequence[int], below: Below) -> Iterator[int]:
    """Empty `items` in random order, one draw at a time so that a long shuffle never stalls a frame."""
    for left in range(len(items), 0, -1):
        index = below(left)
        yield items[index]
        items[index] = items[-1]
        items.pop()


def fresh_seed() -> int:
    """An unforeseeable seed that is short enough to read out."""
    return int(Random().random() * 1_000_000)


def later_seed(seed: int, steps: int = 1) -> int:
    """After the largest seed comes 0, so that counting on always gives a code that can be read back."""
    return int((seed + steps) % 10**SEED_DIGITS)
