"""A carving or a search as a compact log, which can be played forwards and backwards.

A cell is the look of one room at one moment. It is a number that holds the room's open sides and its mark:

    | open sides: 4 or 8 bits | mark: 5 bits |

An entry of the log is a room, with the XOR of its cell before and after a change:

    | room | XOR of the two cells: `cell_bits` bits |

Applying an entry a second time undoes it, so rewinding is the same work as playing. A step of the animation
is a run of entries. `Cursor` plays a log back.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from game.maze.grids.grid import COMPASS, OPPOSITE, Grid, Room, Way
from game.maze.log import acts
from game.maze.log.acts import Act
from game.maze.log.regions import Regions
from game.maze.work import SLICE, Work

MARK_BITS = 5
MARK_MASK = (1 << MARK_BITS) - 1

# In a maze of more rooms than this no single step can be seen, so several steps are merged into one. Changes
# that cancel out then cost nothing, which keeps the log of Wilson's walks through a million rooms small.
ROOMS_PER_MERGED_STEP = 5000

# The timeline gives this share of its time to all steps alike, and the rest to the steps that dig.
# By steps alone a random walk would seem to stand still, and by digging alone it would be invisible.
SHARE_BY_STEPS = 0.4

# For each way, these are the bits of a cell that stand for the side in that way, and for the opposite side.
_SIDE_BIT = [1 << (MARK_BITS + way) for way in COMPASS]
_OPPOSITE_SIDE_BIT = [_SIDE_BIT[OPPOSITE[way]] for way in COMPASS]

# Digging into a room with one of these marks makes it CARVED. It leaves any other mark as it is.
_SOLID_MARKS = (acts.ROCK, acts.FRONTIER, acts.LONE)
_MARK_AFTER_DIGGING = [acts.CARVED if mark in _SOLID_MARKS else mark for mark in range(MARK_MASK + 1)]

# For each set of open sides, this is the cell of a room that a solver has not seen yet.
_UNSEEN_CELL = [(sides << MARK_BITS) | acts.UNSEEN for sides in range(256)]

# For every possible cell, these are the cell without its mark, and the cell after digging into its room.
# A table is the quickest way to them.
_UNMARKED = [sides << MARK_BITS for sides in range(256) for _mark in range(MARK_MASK + 1)]
_CELL_AFTER_DIGGING = [(sides << MARK_BITS) | mark for sides in range(256) for mark in _MARK_AFTER_DIGGING]


class Log:
    """Records acts as entries and steps. Step `n` is the state after the first `ends[n]` entries."""

    def __init__(self, grid: Grid, sides: bytes | bytearray | None = None) -> None:
        """Step 0 is solid rock. If `sides` is given, it is that finished maze, for a solver to mark."""
        self.grid = grid
        self.cell_bits = MARK_BITS + grid.way_count
        self.moves_per_step = 1 + grid.room_count // ROOMS_PER_MERGED_STEP  # So many moves make one step.
        if sides:
            self.start = array("H", map(_UNSEEN_CELL.__getitem__, sides))
        else:
            self.start = array("H", [0]) * len(grid)

        self.entries = array("I")
        # Each of these four arrays has one item for every step.
        self.ends = array("I", [0])  # How many entries there are up to the end of the step.
        self.heads = array("I", [0])  # The room where the algorithm stands, or 0.
        self.scans = array("I", [0])  # A room in the row that the algorithm last searched, or 0.
        self.dug = array("I", [0])  # How many walls the algorithm has opened or built by then.
        # These are all of the arrays that grow, for a worker process to send.
        self.columns = (self.entries, self.ends, self.heads, self.scans, self.dug)

        self.dug_by_now = 0
        self.complete = False
        self.abandoned = False  # When nobody will watch the rest, acts are only counted.

        # These lists are quicker than arrays but larger, so they stay empty while a worker process records.
        self._cells: list[int] = []  # The cells after the latest act.
        self._logged_cells: list[int] = []  # The cells after the latest entry.
        self._touched: list[Room] = []  # The rooms in which those two may differ.
        self._head = 0
        self._scan = 0
        self._moves_per_step = self.moves_per_step
        self._moves_in_step = 0

    @cached_property
    def _regions(self) -> Regions:
        return Regions(self.grid, distinct_neighbours=self.moves_per_step == 1)

    @property
    def last_step(self) -> int:
        return len(self.ends) - 1

    @property
    def progress(self) -> float:
        """Roughly what share of the maze has been made."""
        return min(1.0, self.dug_by_now / self.grid.room_count)

    def fraction_at(self, step: int) -> float:
        """Return how far along the timeline a step lies. Until the log is complete, this is an estimate."""
        if not self.complete:
            return min(1.0, self.dug[step] / self.grid.room_count)
        by_steps = step / self.last_step
        if not self.dug[-1]:
            return by_steps  # A solver digs nothing.
        by_digging = self.dug[step] / self.dug[-1]
        return by_digging + SHARE_BY_STEPS * (by_steps - by_digging)

    def step_at(self, fraction: float) -> int:
        """Return the first step that lies at least so far along the timeline."""
        return bisect_left(range(self.last_step), fraction, key=self.fraction_at)

    def record(self, batch: Iterable[Act]) -> Work[None]:
        """Apply acts to the cells, and end a step whenever enough of them have been moves.

        Every act is a move of the algorithm's head, except for those that only change how a room looks.
        """
        if self.abandoned:
            self.dug_by_now += len([verb for verb, _room, _detail in batch if verb <= acts.WALL])
            return

        if not self._cells:
            self._cells = self.start.tolist()
            self._logged_cells = self._cells.copy()

        # This is the hot loop of every carving that is watched, so the common acts are handled in place.
        cells = self._cells
        touched = self._touched
        offsets = self.grid.offsets
        for verb, room, detail in batch:
            if verb == acts.MARK:
                mark = self._regions.mark_of(room) if detail == acts.REGION else detail
                cells[room] = _UNMARKED[cells[room]] + mark
                touched.append(room)
                continue
            if verb < acts.WALL:  # These verbs open a wall.
                behind = room + offsets[room][detail]
                touched.append(room)
                touched.append(behind)
                if verb == acts.PUSH:
                    cells[behind] = _UNMARKED[cells[behind]] + acts.ACTIVE
                elif verb == acts.JOIN:
                    yield from self._join_regions(room, behind)
                cells[room] = _CELL_AFTER_DIGGING[cells[room]] | _SIDE_BIT[detail]
                cells[behind] = _CELL_AFTER_DIGGING[cells[behind]] | _OPPOSITE_SIDE_BIT[detail]
                self._head = behind
                self.dug_by_now += 1
            elif verb == acts.VISIT:
                self._head = room
            elif verb == acts.LEAVE:
                cells[room] = _UNMARKED[cells[room]] + acts.CARVED
                touched.append(room)
                self._head = detail
            elif verb >= acts.PASS:
                continue
            elif verb == acts.SKETCH:
                self._toggle_wall(room, detail)
                continue
            elif verb == acts.CLEAR:
                cells[room] = (detail << MARK_BITS) | acts.FIELD
                touched.append(room)
                continue
            elif verb == acts.WALL:
                self._head = self._toggle_wall(room, detail)
                self.dug_by_now += 1
            elif verb == acts.SCAN:
                self._head = room
                self._scan = room

            self._moves_in_step += 1
            if self._moves_in_step >= self._moves_per_step:
                is_long_step = len(touched) > SLICE
                self._end_step()
                if is_long_step:
                    yield None

        if len(touched) > SLICE:
            self._log_changes()
            yield None

    def settle(self) -> Work[None]:
        """End a carving with a step in which every room loses its working mark and is simply CARVED."""
        if self.abandoned:
            return
        cells = self._cells
        for first in range(0, len(cells), SLICE):
            for room, cell in enumerate(cells[first : first + SLICE], first):
                if cell & MARK_MASK > acts.CARVED:
                    cells[room] = _UNMARKED[cell] + acts.CARVED
                    self._touched.append(room)
            self._log_changes()
            yield None
        yield from self.end()

    def end(self, failed: bool = False) -> Work[None]:
        """Record the last step. `failed` says that a solver found no path, which only a lesson tells."""
        self._head = 0
        self._scan = 0
        self._end_step()
        self.complete = True
        yield from ()  # This method has no pause of its own, but it is `Work` like `record` and `settle`.

    def _toggle_wall(self, room: Room, way: Way) -> Room:
        """Open a closed wall or close an open one, and return the room behind it."""
        behind = room + self.grid.offsets[room][way]
        self._cells[room] ^= _SIDE_BIT[way]
        self._cells[behind] ^= _OPPOSITE_SIDE_BIT[way]
        self._touched.append(room)
        self._touched.append(behind)
        return behind

    def _join_regions(self, room: Room, behind: Room) -> Work[None]:
        """Merge the regions of two rooms and recolour them. CARVED and ACTIVE rooms keep their marks."""
        cells = self._cells
        regions = self._regions
        for member in regions.join(room, behind):
            if cells[member] & MARK_MASK not in (acts.CARVED, acts.ACTIVE):
                cells[member] = _UNMARKED[cells[member]] + regions.mark_of(member)
                self._touched.append(member)
                if len(self._touched) > SLICE:
                    self._log_changes()
                    yield None

    def _log_changes(self) -> None:
        """Add an entry for every touched room whose cell has changed since its last entry."""
        cells = self._cells
        logged_cells = self._logged_cells
        for room in self._touched:
            cell = cells[room]
            logged_cell = logged_cells[room]
            if cell != logged_cell:
                logged_cells[room] = cell
                self.entries.append((room << self.cell_bits) + (cell ^ logged_cell))
        self._touched.clear()

    def _end_step(self) -> None:
        self._log_changes()
        self._moves_in_step = 0
        self.ends.append(len(self.entries))
        self.heads.append(self._head)
        self.scans.append(self._scan)
        self.dug.append(self.dug_by_now)
