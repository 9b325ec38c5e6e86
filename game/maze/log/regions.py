"""Which rooms a carving has joined up, and a colour for each such region."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator

from game.maze.grids.grid import Grid, Room
from game.maze.log.acts import REGION_MARKS


class Regions:
    """A region goes by one of its rooms."""

    def __init__(self, grid: Grid, keeps_apart: bool) -> None:
        """With `keeps_apart`, no two that touch have one colour. That is too slow for a huge maze."""
        self._grid, self._keeps_apart = grid, keeps_apart
        self._of = array("I", range(len(grid)))
        self._next = self._of[:]  # round the rooms of a region
        self._size = array("I", [1]) * len(grid)
        self._marks = bytearray(len(grid))
        self._turn = 0

    def mark_of(self, room: Room) -> int:
        if not self._marks[region := self._of[room]]:
            self._colour(region)
        return self._marks[region]

    def join(self, room: Room, behind: Room) -> Iterator[Room]:
        """The larger takes over. Yields the rooms whose colour may have changed."""
        kept, lost = sorted((self._of[behind], self._of[room]), key=self._size.__getitem__)[::-1]
        self.mark_of(kept)
        changed = [*self._rooms(lost), kept]
        for member in changed:
            self._of[member] = kept
            yield member
        self._next[kept], self._next[lost] = self._next[lost], self._next[kept]
        self._size[kept] += self._size[lost]
        clashes = [(kept, other) for other in self._touching(changed)]
        for pair in clashes:
            if self._marks[pair[0]] == self._marks[pair[1]] != 0:
                self._colour(smaller := min(pair, key=self._size.__getitem__))
                yield from self._rooms(smaller)
                clashes += [(smaller, other) for other in self._touching(self._rooms(smaller))]

    def _rooms(self, region: Room) -> Iterator[Room]:
        yield (room := region)
        while (room := self._next[room]) != region:
            yield room

    def _touching(self, rooms: Iterable[Room]) -> set[Room]:
        of, offsets, rooms = self._of, self._grid.offsets, rooms if self._keeps_apart else ()
        return {of[room + step] for room in rooms for step in offsets[room] if of[room + step] != of[room]}

    def _colour(self, region: Room) -> None:
        """The next in turn of those that the fewest rooms round it have."""
        around: Counter[int] = Counter()
        for other in self._touching(self._rooms(region)):
            around[self._marks[other]] += self._size[other]
        self._turn = (self._turn + 1) % len(REGION_MARKS)
        in_turn = *REGION_MARKS[self._turn :], *REGION_MARKS[: self._turn]
        self._marks[region] = min(in_turn, key=around.__getitem__)
