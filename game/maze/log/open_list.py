"""The open list of a best-first search at every step of its lesson, in the order in which it is taken.

The marks of rooms cannot tell this, because a room may wait several times over, with different keys or digs.
So the list is kept by the search's own nodes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from game.maze.grids.grid import Room


class Entry(NamedTuple):
    """A node on the open list. Entries sort as the search's priority queue sorts them."""

    score: float  # The textbook's f.
    estimate: float  # The textbook's h.
    node: int
    steps: int  # The textbook's g.
    room: Room

    def figures(self) -> dict[str, str]:
        """Return f, g and h as a lesson writes them. An estimate is a whole number only on some grids."""
        estimate = round(self.estimate, 1)
        return {"f": f"{self.steps + estimate:g}", "g": str(self.steps), "h": f"{estimate:g}"}


@dataclass
class _Stay:
    """The steps of the lesson during which an entry is on the list."""

    entry: Entry
    from_step: int
    until_step: float = inf


class OpenList:
    def __init__(self, room_of: Callable[[int], Room], estimate_of: Callable[[int], float]) -> None:
        self._room_of = room_of
        self._estimate_of = estimate_of
        self._stays: list[_Stay] = []
        self._waiting: dict[int, _Stay] = {}  # by node
        self.taken: dict[int, Entry] = {}  # by step

    def add(self, node: int, steps: int, step: int) -> None:
        """List a node from a step on, in place of any entry that it has already."""
        if earlier := self._waiting.get(node):
            earlier.until_step = step
        estimate = self._estimate_of(node)
        stay = _Stay(Entry(steps + estimate, estimate, node, steps, self._room_of(node)), step)
        self._stays.append(stay)
        self._waiting[node] = stay

    def take(self, node: int, step: int) -> None:
        stay = self._waiting.pop(node)
        stay.until_step = step
        self.taken[step] = stay.entry

    def at(self, step: int) -> list[Entry]:
        """Return the entries that wait after a step. The first is the next to be taken."""
        return sorted(stay.entry for stay in self._stays if stay.from_step <= step < stay.until_step)
