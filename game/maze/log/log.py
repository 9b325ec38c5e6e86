"""A carving as a compact log that can be played either way.

A cell is a room's look at one moment: five bits of mark, then its open sides. A log entry is a
room and the XOR of its cell before and after, so applying an entry a second time undoes it.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from game.maze.grids.grid import COMPASS, OPPOSITE, Grid, Room
from game.maze.log import acts
from game.maze.log.acts import Act
from game.maze.log.regions import Regions
from game.maze.work import SLICE, Work

MARK_BITS = 5
MARK_MASK, SIDES_MASK = 0x1F, 0xFF << MARK_BITS

# Past this many rooms no single step can be seen, so several are logged as one. Changes that cancel
# out then cost nothing, which keeps Wilson's walks through a million rooms small.
ROOMS_PER_MERGED_STEP = 5000

# The timeline gives this share of its time to all steps alike, and the rest to those that dig.
# By steps alone a random walk would seem to stand still; by digging alone it would be invisible.
SHARE_BY_STEPS = 0.4

_SIDE = [1 << MARK_BITS + way for way in COMPASS]
# Digging into a room that is not hollow yet makes it carved; other marks are the algorithm's own.
_SOLID = (acts.ROCK, acts.FRONTIER, acts.LONE)
_DUG = [
    cell & SIDES_MASK | acts.CARVED if cell & MARK_MASK in _SOLID else cell for cell in range(SIDES_MASK + 32)
]
_UNSEEN = [sides << MARK_BITS | acts.UNSEEN for sides in range(256)]


class Log:
    """The log. Step `n` is the state after `ends[n]` entries; step 0 is untouched rock."""

    def __init__(self, grid: Grid, sides: bytes | bytearray | None = None) -> None:
        """With `sides`, step 0 is that maze instead, for a solver to mark."""
        self.grid = grid
        self.start = array("H", map(_UNSEEN.__getitem__, sides)) if sides else array("H", [0]) * len(grid)
        self.cell_bits = MARK_BITS + grid.side_bits
        self.entries = array("I")
        self.ends = array("I", [0])
        self.heads = array("I", [0])  # where the algorithm stands at each step, or 0
        self.scans = array("I", [0])  # a room in the row that it last searched, or 0
        self.dug = array("I", [0])  # how many walls it has opened or built by then
        self.columns = self.entries, self.ends, self.heads, self.scans, self.dug
        self.complete = False
        self.abandoned = False  # nobody will watch the rest, so it is only counted
        self._cells, self._logged = self.start[:], self.start[:]
        self._touched: list[Room] = []
        self.merge = 1 + grid.room_count // ROOMS_PER_MERGED_STEP
        self._unlogged_steps = self._head = self._scan = self.dug_by_now = 0

    @cached_property
    def _regions(self) -> Regions:
        return Regions(self.grid, keeps_apart=self.merge == 1)

    @property
    def last_step(self) -> int:
        return len(self.ends) - 1

    def fraction_at(self, step: int) -> float:
        """How far along the timeline a step lies. Until the log is complete this is an estimate."""
        if not self.complete:
            return min(1.0, self.dug[step] / self.grid.room_count)
        by_steps = step / self.last_step
        by_digging = self.dug[step] / self.dug[-1] if self.dug[-1] else by_steps
        return by_digging + SHARE_BY_STEPS * (by_steps - by_digging)

    def step_at(self, fraction: float) -> int:
        return bisect_left(range(self.last_step), fraction, key=self.fraction_at)

    @property
    def progress(self) -> float:
        """Roughly how much of the maze has been made."""
        return min(1.0, self.dug_by_now / self.grid.room_count)

    def record(self, batch: Iterable[Act]) -> Work[None]:
        if self.abandoned:
            self.dug_by_now += len([1 for act in batch if act[0] <= acts.WALL])
            return
        cells, touch, offsets = self._cells, self._touched.append, self.grid.offsets
        for verb, room, detail in batch:
            if verb == acts.MARK:
                mark = self._regions.mark_of(room) if detail == acts.REGION else detail
                cells[room] = cells[room] & SIDES_MASK | mark
                touch(room)
                continue
            if verb == acts.VISIT:
                self._head = room
            elif verb == acts.LEAVE:
                cells[room] = cells[room] & SIDES_MASK | acts.CARVED
                touch(room)
                self._head = detail
            elif verb >= acts.PASS:
                continue
            elif verb == acts.CLEAR:
                cells[room] = detail << MARK_BITS | acts.FIELD
                touch(room)
                continue
            elif verb == acts.SCAN:
                self._head = self._scan = room
            else:
                behind = room + offsets[room][detail]
                side, far_side = _SIDE[detail], _SIDE[OPPOSITE[detail]]
                touch(room)
                touch(behind)
                if verb == acts.PUSH:
                    cells[behind] = cells[behind] & SIDES_MASK | acts.ACTIVE
                elif verb == acts.JOIN:
                    yield from self._take_over(room, behind)
                if verb in (acts.WALL, acts.SKETCH):
                    cells[room] ^= side
                    cells[behind] ^= far_side
                    if verb == acts.SKETCH:
                        continue
                else:
                    cells[room] = _DUG[cells[room]] | side
                    cells[behind] = _DUG[cells[behind]] | far_side
                self._head = behind
                self.dug_by_now += 1
            self._unlogged_steps += 1
            if self._unlogged_steps >= self.merge:
                yield from self._end_step()
        if len(self._touched) > SLICE:
            yield from self._log_changes()

    def settle(self) -> Work[None]:
        """End the algorithm's work with a step in which every room is plainly carved."""
        if self.abandoned:
            return
        cells = self._cells
        for start in range(0, len(cells), SLICE):
            for room, cell in enumerate(cells[start : start + SLICE], start):
                if cell & MARK_MASK > acts.CARVED:
                    cells[room] = cell & SIDES_MASK | acts.CARVED
                    self._touched.append(room)
            yield from self._log_changes()
            yield None
        yield from self.end()

    def end(self, failed: bool = False) -> Work[None]:
        self._head = self._scan = 0
        yield from self._end_step()
        self.complete = True

    def _take_over(self, room: Room, behind: Room) -> Work[None]:
        """Rooms that the algorithm is done with, or stands in, keep their mark."""
        cells, regions = self._cells, self._regions
        for member in regions.join(room, behind):
            if cells[member] & MARK_MASK not in (acts.CARVED, acts.ACTIVE):
                cells[member] = cells[member] & SIDES_MASK | regions.mark_of(member)
                self._touched.append(member)
                if len(self._touched) > SLICE:
                    yield from self._log_changes()

    def _log_changes(self) -> Work[None]:
        cells, logged, log, bits = self._cells, self._logged, self.entries.append, self.cell_bits
        for room in self._touched:
            if change := cells[room] ^ logged[room]:
                logged[room] = cells[room]
                log(room << bits | change)
        lengthy = len(self._touched) > SLICE
        self._touched.clear()
        if lengthy:
            yield None

    def _end_step(self) -> Work[None]:
        yield from self._log_changes()
        self._unlogged_steps = 0
        self.ends.append(len(self.entries))
        self.heads.append(self._head)
        self.scans.append(self._scan)
        self.dug.append(self.dug_by_now)
