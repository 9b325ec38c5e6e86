"""The regions of rooms that a carving has joined up so far, and a colour for each of them."""

from array import array
from collections import Counter, deque
from collections.abc import Iterable, Iterator

from game.maze.grids.grid import Grid, Room
from game.maze.log.acts import REGION_MARKS

# A region is named after one of its rooms.
Region = Room

_NO_COLOUR = 0


class Regions:
    """Disjoint sets of rooms. Unlike a union-find, this can list the rooms of a set, to recolour them."""

    def __init__(self, grid: Grid, distinct_neighbours: bool) -> None:
        """With `distinct_neighbours`, regions that touch never share a colour, which takes more time."""
        self._grid = grid
        self._distinct_neighbours = distinct_neighbours
        self._region_of = array("I", range(len(grid)))
        self._next_room = self._region_of[:]  # The rooms of a region form a circular linked list.
        self._sizes = array("I", [1]) * len(grid)
        self._marks = bytearray(len(grid))  # A region has no colour until it is first shown.
        self._turn = 0  # The colours are handed out in rotation, and this is an index into REGION_MARKS.

    def mark_of(self, room: Room) -> int:
        """Return the colour of the room's region, as one of REGION_MARKS."""
        region = self._region_of[room]
        if self._marks[region] == _NO_COLOUR:
            self._choose_colour(region)
        return self._marks[region]

    def join(self, room: Room, other: Room) -> Iterator[Room]:
        """Merge two rooms' regions, the smaller into the larger. Yield each room that may change colour."""
        kept = self._region_of[room]
        absorbed = self._region_of[other]
        if self._sizes[absorbed] > self._sizes[kept]:
            kept, absorbed = absorbed, kept
        if self._marks[kept] == _NO_COLOUR:
            self._choose_colour(kept)

        # The room that names the larger region is included, in case it was alone and had no colour.
        changed = self._rooms_of(absorbed)
        changed.append(kept)
        for member in changed:
            self._region_of[member] = kept
            yield member

        # Swapping one link of each circular list splices the two into one.
        next_room = self._next_room
        next_room[kept], next_room[absorbed] = next_room[absorbed], next_room[kept]
        self._sizes[kept] += self._sizes[absorbed]

        if self._distinct_neighbours:
            yield from self._resolve_clashes(kept, changed)

    def _resolve_clashes(self, grown: Region, new_rooms: list[Room]) -> Iterator[Room]:
        """Recolour the smaller of any two regions that now touch and look alike, and yield its rooms."""
        pairs = deque((grown, neighbour) for neighbour in self._regions_beside(new_rooms))
        while pairs:
            region, neighbour = pairs.popleft()
            if self._marks[region] != self._marks[neighbour]:
                continue
            smaller = neighbour if self._sizes[neighbour] < self._sizes[region] else region
            self._choose_colour(smaller)
            rooms = self._rooms_of(smaller)
            yield from rooms
            # If every colour was in use around that region, its new colour clashes with another neighbour.
            pairs.extend((smaller, other) for other in self._regions_beside(rooms))

    def _rooms_of(self, region: Region) -> list[Room]:
        rooms = [region]
        room = self._next_room[region]
        while room != region:
            rooms.append(room)
            room = self._next_room[room]
        return rooms

    def _regions_beside(self, rooms: Iterable[Room]) -> set[Region]:
        region_of = self._region_of
        offsets = self._grid.offsets
        regions = set()
        for room in rooms:
            for offset in offsets[room]:
                if region_of[room + offset] != region_of[room]:
                    regions.add(region_of[room + offset])
        return regions

    def _choose_colour(self, region: Region) -> None:
        """Give a region the colour that the fewest rooms around it have, or of several the next in turn."""
        self._turn = (self._turn + 1) % len(REGION_MARKS)
        if not self._distinct_neighbours:
            self._marks[region] = REGION_MARKS[self._turn]
            return
        rooms_with_mark: Counter[int] = Counter()
        for neighbour in self._regions_beside(self._rooms_of(region)):
            rooms_with_mark[self._marks[neighbour]] += self._sizes[neighbour]
        marks_in_turn = [*REGION_MARKS[self._turn :], *REGION_MARKS[: self._turn]]
        self._marks[region] = min(marks_in_turn, key=lambda mark: rooms_with_mark[mark])
