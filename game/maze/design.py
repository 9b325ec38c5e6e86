"""A maze that a person is making. Unlike a `Maze`, it may be unfinished, and it may have no way out.

A design keeps the whole grid, and marks which of its rooms have been carved. The rest is solid rock. A side
can only be open between two carved rooms, and is then open from both of them.
"""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.errors import InputError
from game.maze.depths import with_depths
from game.maze.generate.recipe import objection_to_searching
from game.maze.grids.grid import OPPOSITE, WAYS, Grid, Room
from game.maze.grids.weave import Crossing, WeaveGrid
from game.maze.maze import Maze, survey
from game.maze.route import solved
from game.maze.search import UNREACHED, no_distances
from game.maze.state import Passage, Thing
from game.maze.things import MOST_BY_HAND
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.maze.things.lair import Lair
from game.maze.things.portal import Portal, are_apart
from game.maze.work import Work, finish
from game.words import _


@dataclass(frozen=True)
class Design:
    grid: Grid
    rooms: bytes = field(repr=False)  # a 1 for each room of the grid that has been carved
    sides: bytes = field(repr=False)
    entrance: Room | None = None
    exit: Room | None = None
    things: tuple[Thing, ...] = ()
    digs: int = 0

    @classmethod
    def solid(cls, grid: Grid) -> "Design":
        """Return a design of that kind and size in which nothing has been carved."""
        return cls(grid.whole(), bytes(len(grid)), bytes(len(grid)))

    @classmethod
    def of(cls, maze: Maze) -> "Design":
        grid = maze.grid
        sides = bytes(maze.sides)
        return cls(grid.whole(), grid.inside, sides, maze.entrance, maze.exit, maze.things, maze.digs)

    def is_carved(self, room: Room) -> bool:
        return 0 <= room < len(self.rooms) and self.rooms[room] == 1

    def are_joined(self, room: Room, other: Room) -> bool:
        """Whether an open passage leads from one room straight into the other."""
        return any(self.grid.ahead(room, way) == other for way in WAYS[self.sides[room]])

    def with_crossings(self, crossings: Iterable[Crossing]) -> "Design":
        """Return this weave with another set of crossings, which `objection_to_crossing` must allow.

        A crossing that is added has a passage over it and a passage under it wherever the room had open
        sides. A crossing that is removed becomes one room, with the open sides of both passages.
        """
        assert isinstance(self.grid, WeaveGrid), "only a weave has crossings"
        grid = self.grid.with_crossings(crossings)
        rooms = bytearray(self.rooms)
        sides = bytearray(self.sides)
        ends = [self.entrance, self.exit]
        for cell, _way in set(self.grid.crossings) - set(grid.crossings):
            top, beneath = self.grid.stacked(2 * cell)
            rooms[top] |= rooms[beneath]
            sides[top] |= sides[beneath]
            rooms[beneath] = 0
            sides[beneath] = 0
            ends = [top if end == beneath else end for end in ends]
        for cell, way in set(grid.crossings) - set(self.grid.crossings):
            top, beneath = grid.stacked(2 * cell)
            along_bridge = 1 << way | 1 << OPPOSITE[way]
            sides[beneath] = sides[top] & ~along_bridge
            sides[top] &= along_bridge
            rooms[beneath] = rooms[top]
        entrance, exit_room = ends
        return Design(grid, bytes(rooms), bytes(sides), entrance, exit_room, self.things, self.digs)

    def to_maze(self) -> Work[Maze]:
        """Make the maze, whose grid leaves the rock out. Its route is empty if it cannot be solved.

        Raises InputError with the reason if an end is missing, or if a thing stands where it cannot.
        """
        design = self._without_unfinished_crossings()
        if objection := _objection_to_ends(design) or _objection_to_things(design):
            raise InputError(objection)
        assert design.entrance is not None and design.exit is not None
        grid = design.grid.keeping(design.rooms)
        unmeasured = Maze(
            grid,
            design.sides,
            design.entrance,
            design.exit,
            depths=no_distances(grid),
            deepest=1,
            route=array("I"),
            junctions=0,
            things=design.things,
            digs=design.digs,
        )
        maze = yield from with_depths(unmeasured)
        if maze.has_plain_moves and maze.depths[maze.exit] != UNREACHED:
            # Of several shortest routes, this picks the one that the same maze has when a seed carves it.
            plain = yield from survey(grid, maze.sides, maze.entrance, [maze.exit])
            return replace(plain, things=maze.things)
        return (yield from solved(maze))

    def _without_unfinished_crossings(self) -> "Design":
        """A crossing of which a room is still rock is an ordinary cell in the maze."""
        grid = self.grid
        if not isinstance(grid, WeaveGrid):
            return self
        return self.with_crossings(
            crossing
            for crossing in grid.crossings
            if all(self.rooms[room] for room in grid.stacked(2 * crossing.cell))
        )


def solvable_maze(design: Design) -> Maze:
    """Make the maze at once, and raise InputError unless it can be solved."""
    maze = finish(design.to_maze())
    if maze.route:
        return maze
    if maze.depths[maze.exit] == UNREACHED:
        raise InputError(_("no exit can be reached from the entrance; open a wall between them"))
    raise InputError(_("the things in this maze leave no way to the exit; move one of them, or open a wall"))


class _Taken:
    """The rooms and passages that a design's ends and some of its things take up, and how many those are."""

    def __init__(self, design: Design) -> None:
        self.rooms = {design.entrance, design.exit}
        self.passages: set[Passage | None] = set()
        self.counts: Counter[str] = Counter()

    def add(self, thing: Thing) -> None:
        self.rooms.update(thing.own_rooms)
        self.passages.add(thing.passage)
        self.counts[thing.kind] += 1


def objection_to_placing(design: Design, thing: Thing) -> str | None:
    """Say why a thing cannot be added to a design, or return None if it can."""
    taken = _Taken(design)
    for other in design.things:
        taken.add(other)
    return _objection_to_place(design, thing, taken) or _objection_to_one_more(thing, taken)


def _objection_to_place(design: Design, thing: Thing, taken: _Taken) -> str | None:
    if not all(design.is_carved(room) for room in thing.rooms):
        return _("nothing can stand in solid rock; carve the room first")
    if any(len(design.grid.stacked(room)) > 1 for room in thing.rooms):
        return _("nothing can stand on a bridge or under one; choose another room")
    if isinstance(thing, Portal) and not are_apart(design.grid, thing.room, thing.twin):
        return _("the two rooms of a portal may not touch; move them apart")

    if not taken.rooms.isdisjoint(thing.own_rooms):
        return _("that room is taken; choose another room")
    if thing.passage is None:
        return None
    if len(thing.passage) != 2 or not design.are_joined(*thing.passage):
        return _("a door or a gate stands in an open passage between two rooms; open the wall first")
    if thing.passage in taken.passages:
        return _("that passage has a door or a gate already; choose another passage")
    return None


def _objection_to_one_more(thing: Thing, taken: _Taken) -> str | None:
    most = MOST_BY_HAND[thing.kind]
    if taken.counts[thing.kind] < most:
        return None
    if isinstance(thing, Lair):
        return _("the Minotaur has a start already; move that one")
    return _("a maze holds up to {most} of these; remove one first", most=most)


def _objection_to_ends(design: Design) -> str | None:
    if design.entrance is None or not design.is_carved(design.entrance):
        return _("the maze has no entrance; place one")
    if design.exit is None or not design.is_carved(design.exit):
        return _("the maze has no exit; place one")
    if design.entrance == design.exit:
        return _("the entrance and the exit are in the same room; move one of them")
    return None


def _objection_to_things(design: Design) -> str | None:
    taken = _Taken(design)
    for thing in design.things:
        if objection := _objection_to_place(design, thing, taken) or _objection_to_one_more(thing, taken):
            return objection
        taken.add(thing)
    doors = sum(isinstance(thing, Door) for thing in design.things)
    has_gates = any(isinstance(thing, Gate) for thing in design.things)
    return objection_to_searching(design.grid.keeping(design.rooms).cell_count, design.digs, doors, has_gates)
