"""A carving as a compact log that can be played either way.

A cell is a room's look at one moment: four bits of open sides, then five of mark. A log entry is a
room and the XOR of its cell before and after, so applying an entry a second time undoes it.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable

from game.maze import acts
from game.maze.acts import Act
from game.maze.grid import OPPOSITE, WAYS, Grid, Room
from game.maze.work import SLICE, Work

SIDES_MASK = 0xF
MARK_SHIFT = 4
MARK_MASK = 0x1F0
CELL_BITS = 9
CELL_MASK = 0x1FF

# Past this many rooms no single step can be seen, so several are logged as one. Changes that cancel
# out then cost nothing, which keeps Wilson's walks through a million rooms small.
ROOMS_PER_MERGED_STEP = 5000

# The timeline gives this share of its time to all steps alike, and the rest to those that dig.
# By steps alone a random walk would seem to stand still; by digging alone it would be invisible.
SHARE_BY_STEPS = 0.4

_LAST_PLAIN_CELL = acts.CARVED << MARK_SHIFT | SIDES_MASK

# Digging into a room that is not hollow yet makes it carved; other marks are the algorithm's own.
_DUG = [
    cell & SIDES_MASK | acts.CARVED << MARK_SHIFT
    if cell >> MARK_SHIFT in (acts.ROCK, acts.FRONTIER, acts.LONE)
    else cell
    for cell in range(CELL_MASK + 1)
]


class Carving:
    """The log. Step `n` is the state after `ends[n]` entries; step 0 is untouched rock."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.entries = array("I")
        self.ends = array("I", [0])
        self.heads = array("I", [0])  # where the algorithm stands at each step, or 0
        self.scans = array("I", [0])  # a room in the row that it last searched, or 0
        self.dug = array("I", [0])  # how many walls it has opened or built by then
        self.complete = False
        self.abandoned = False  # nobody will watch the rest, so it is only counted
        self._cells = array("H", [0]) * len(grid)
        self._logged = array("H", [0]) * len(grid)
        self._touched: list[Room] = []
        self._merge = 1 + grid.room_count // ROOMS_PER_MERGED_STEP
        self._unlogged_steps = self._head = self._scan = self._dug = self._regions = 0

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
        return min(1.0, self._dug / self.grid.room_count)

    def record(self, batch: Iterable[Act]) -> Work[None]:
        if self.abandoned:
            self._dug += sum([verb <= acts.WALL for verb, _, _ in batch])
            return
        cells, touch, offsets = self._cells, self._touched.append, self.grid.offsets
        for verb, room, detail in batch:
            if verb == acts.MARK:
                cells[room] = cells[room] & SIDES_MASK | detail << MARK_SHIFT
                touch(room)
                continue
            if verb == acts.VISIT:
                self._head = room
            elif verb == acts.LEAVE:
                cells[room] = cells[room] & SIDES_MASK | acts.CARVED << MARK_SHIFT
                touch(room)
                self._head = detail
            elif verb == acts.PASS:
                continue
            elif verb == acts.CLEAR:
                cells[room] = detail | acts.FIELD << MARK_SHIFT
                touch(room)
                continue
            elif verb == acts.SCAN:
                self._head = self._scan = room
            else:
                behind = room + offsets[detail]
                side, far_side = 1 << detail, 1 << OPPOSITE[detail]
                touch(room)
                touch(behind)
                if verb == acts.PUSH:
                    cells[behind] = cells[behind] & SIDES_MASK | acts.ACTIVE << MARK_SHIFT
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
                self._dug += 1
            self._unlogged_steps += 1
            if self._unlogged_steps >= self._merge:
                yield from self._end_step()
        if len(self._touched) > SLICE:
            yield from self._log_changes()

    def settle(self) -> Work[None]:
        """End the algorithm's work with a step in which every room is plainly carved."""
        if self.abandoned:
            return
        cells, carved = self._cells, acts.CARVED << MARK_SHIFT
        for y in range(self.grid.height):
            for room in self.grid.row(y):
                if cells[room] > _LAST_PLAIN_CELL:
                    cells[room] = cells[room] & SIDES_MASK | carved
                    self._touched.append(room)
            yield from self._log_changes()
            yield
        self._head = self._scan = 0
        yield from self._end_step()
        self.complete = True

    def _take_over(self, room: Room, behind: Room) -> Work[None]:
        """Give the region behind a wall that is still closed the mark of `room`'s region."""
        cells, offsets = self._cells, self.grid.offsets
        if cells[room] >> MARK_SHIFT < acts.FIRST_REGION:
            self._regions += 1
            cells[room] = cells[room] & SIDES_MASK | acts.region_mark(self._regions) << MARK_SHIFT
        mark = cells[room] & MARK_MASK
        waiting = [behind]
        while waiting:
            member = waiting.pop()
            if cells[member] & MARK_MASK != mark:
                sides = cells[member] & SIDES_MASK
                cells[member] = sides | mark
                self._touched.append(member)
                for way in WAYS[sides]:
                    waiting.append(member + offsets[way])
                if len(self._touched) > SLICE:
                    yield from self._log_changes()

    def _log_changes(self) -> Work[None]:
        cells, logged, log = self._cells, self._logged, self.entries.append
        for room in self._touched:
            if change := cells[room] ^ logged[room]:
                logged[room] = cells[room]
                log(room << CELL_BITS | change)
        lengthy = len(self._touched) > SLICE
        self._touched.clear()
        if lengthy:
            yield

    def _end_step(self) -> Work[None]:
        yield from self._log_changes()
        self._unlogged_steps = 0
        self.ends.append(len(self.entries))
        self.heads.append(self._head)
        self.scans.append(self._scan)
        self.dug.append(self._dug)
