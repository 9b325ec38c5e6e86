"""A maze as a solver sees it: a graph whose nodes are states and whose edges are moves.

A node is a whole number, so that a solver can keep flat tables. In a maze with no things it is simply the
room. Otherwise it also says what the player has, and the twins of a portal are usually one node.
"""

from array import array
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.maze.grids.grid import WAYS, Room
from game.maze.log.acts import MARK, ON_TRAIL, Act
from game.maze.maze import Maze
from game.maze.movement import all_inventories, moves
from game.maze.state import Passage, State
from game.maze.things.gate import Gate, Lever

Node = int
NO_NODE: Node = 0  # room 0 always lies on the rim

# A solver yields acts that name nodes instead of rooms. It returns its path, or None if it has found none.
Solving = Generator[Act, None, Sequence[Node] | None]


# This stands among the kinds of thing that a maze holds if `has_open_portal` is true of it.
OPEN_PORTAL = "open portals"


def has_open_portal(maze: Maze) -> bool:
    """Whether some portal is more than a passage between two dead ends, as one placed by hand may be.

    A player who steps into such a portal cannot always come straight back, or cannot do so unchanged.
    """
    barred = {thing.passage for thing in maze.things}
    not_plain = set(maze.twins)
    if _has_gates(maze):
        not_plain.update(lever.room for lever in maze.things_of(Lever))
    for twin in maze.twins:
        neighbours = list(maze.neighbours(twin))
        if len(neighbours) != 1 or neighbours[0] in not_plain or Passage((twin, neighbours[0])) in barred:
            return True
    return False


def obstacles_in(maze: Maze) -> set[str]:
    """The kinds of thing in a maze, as `Solver.objection_to` takes them."""
    kinds = {thing.kind for thing in maze.things}
    if has_open_portal(maze):
        kinds.add(OPEN_PORTAL)
    return kinds


def _has_gates(maze: Maze) -> bool:
    return len(maze.things_of(Gate)) > 0


class MazeGraph:
    def __init__(self, maze: Maze, start: State | None = None, may_dig: bool = True) -> None:
        start = start or maze.start
        if maze.digs and not may_dig:
            maze = replace(maze, digs=0)
            start = State(start.room, start.inventory._replace(digs=0))
        if maze.things_of(Lever) and not _has_gates(maze):
            # These levers turn nothing, and would only make every room two nodes.
            maze = replace(maze, things=tuple(thing for thing in maze.things if not isinstance(thing, Lever)))
            start = State(start.room, start.inventory._replace(gates_turned=False))
        self.maze = maze
        # A dig could lead into a portal and out at the back, so with digs it matters which twin one is in.
        self._merges_twins = not maze.digs and not has_open_portal(maze)
        self._size = len(maze.grid)
        self._inventories = all_inventories(maze)
        self._numbers = {inventory: number for number, inventory in enumerate(self._inventories)}
        self.start = self._node(start)
        from_portals = [maze.grid.fewest_steps(portal, maze.exit) for portal in maze.twins]
        self._least_from_a_portal = min(from_portals, default=0)

    def _node(self, state: State) -> Node:
        room = state.room
        if self._merges_twins:
            room = min(room, self.maze.twins.get(room, room))
        return self._numbers[state.inventory] * self._size + room

    def room(self, node: Node) -> Room:
        return node % self._size

    def rooms(self, node: Node) -> Sequence[Room]:
        """The node's room, or both twins of a portal."""
        room = node % self._size
        if room in self.maze.twins:
            return room, self.maze.twins[room]
        return (room,)

    def doorsteps(self, node: Node) -> Sequence[Room]:
        """The rooms that a walker may step into, in order to be at the node."""
        if self._merges_twins:
            return self.rooms(node)
        room = self.room(node)
        return (self.maze.twins.get(room, room),)

    def is_exit(self, node: Node) -> bool:
        return node % self._size == self.maze.exit

    def neighbours(self, node: Node) -> list[Node]:
        """The nodes that are one step away."""
        maze = self.maze
        if maze.has_plain_moves:
            offsets = maze.grid.offsets[node]
            return [node + offsets[way] for way in WAYS[maze.sides[node]]]
        inventory = self._inventories[node // self._size]
        found = []
        for room in self.rooms(node) if self._merges_twins else [self.room(node)]:
            for move in moves(maze, State(room, inventory)):
                neighbour = self._node(move.state)
                if neighbour not in found:
                    found.append(neighbour)
        return found

    def can_step_back(self, node: Node, previous: Node) -> bool:
        return self.maze.has_plain_moves or previous in self.neighbours(node)

    def estimate(self, node: Node) -> float:
        """A heuristic for the steps to the exit. It is never too high, even where a portal is a short cut."""
        grid = self.maze.grid
        room = self.room(node)
        least = grid.fewest_steps(room, self.maze.exit)
        for portal in self.maze.twins:
            least = min(least, grid.fewest_steps(room, portal) + self._least_from_a_portal)
        return least

    def new_table(self) -> "array[int]":
        """A table with a 0 for each node."""
        return array("I", [0]) * (self._size * len(self._inventories))

    def rooms_along(self, path: Sequence[Node]) -> Iterator[Room]:
        """The rooms of a path. Of a portal it gives the twin that is entered, and then the other."""
        yield self.room(path[0])
        for node, ahead in pairwise(path):
            rooms = self.rooms(ahead)
            lands_in_first = not self._merges_twins or self.room(node) not in self.maze.neighbours(rooms[0])
            yield from reversed(rooms) if lands_in_first else rooms


def path_to(node: Node, came_from: "array[int]") -> list[Node]:
    """Trace the way back to the start, which came from itself, and return it from the start on."""
    path = [node]
    while came_from[node] != node:
        node = came_from[node]
        path.append(node)
    path.reverse()
    return path


class Trail:
    """The way that a walking solver has come, with its detours taken out."""

    def __init__(self) -> None:
        self._nodes: dict[Node, None] = {}  # an ordered set

    def extend(self, node: Node) -> list[Node]:
        """Walk on to a node. If it is on the trail already, drop the nodes since then and return them."""
        dropped = []
        while node in self._nodes and next(reversed(self._nodes)) != node:
            last, _nothing = self._nodes.popitem()
            dropped.append(last)
        self._nodes[node] = None
        return dropped

    def extend_and_mark(self, node: Node, dropped_mark: int) -> Iterator[Act]:
        for dropped in self.extend(node):
            yield MARK, dropped, dropped_mark
        yield MARK, node, ON_TRAIL

    def path(self) -> list[Node]:
        return list(self._nodes)
