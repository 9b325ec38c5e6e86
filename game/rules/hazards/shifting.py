"""Walls that move, by origin shift.

Every room points along a tree towards the origin. The origin steps to a neighbour, which opens the wall
between them and gives up the passage that the neighbour pointed along. That one closes only later, so at
every moment a whole tree is open, and the exit can be reached.
"""

from zlib import crc32

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.rules.level import Rules
from game.rules.ticks import TICK_RATE, to_ticks

WARNING_SECONDS = 1.0
MOST_IDLE_STEPS = 50  # along open passages, in search of one wall to move

Passage = frozenset[Room]


class Shifting:
    def __init__(self, maze: Maze, rules: Rules) -> None:
        self._maze, self._rng = maze, Rng(crc32(maze.sides))
        self._every = max(1, round(TICK_RATE * rules.slowdown / rules.shifting))
        self.warning = to_ticks(WARNING_SECONDS * rules.slowdown)
        self.closing: dict[Passage, int] = {}  # each with the tick at which it is due
        self.origin = maze.route[len(maze.route) // 2]
        self._towards = {self.origin: self.origin}
        for room in (rooms := [self.origin]):
            rooms += (further := [near for near in maze.neighbours(room) if near not in self._towards])
            self._towards |= dict.fromkeys(further, room)
        self._zones = self._by_reach({Passage(door[:2]) for door in maze.doors})

    def _by_reach(self, doors: set[Passage]) -> dict[Room, Room]:
        """For each room, one that stands for all that it can reach without passing a door or the exit."""
        zones = {self._maze.exit: self._maze.exit}
        for first in self._towards:
            for room in (rooms := [first] * (first not in zones)):
                zones[room] = first
                for near in self._maze.neighbours(room):
                    if near not in zones and Passage((room, near)) not in doors:
                        zones[near] = first
                        rooms.append(near)
        return zones

    def advance(self, tick: int, occupied: Passage) -> tuple[list[Passage], list[Passage]]:
        """The passages that open at this tick, and those that close. One that is occupied waits."""
        opened = self._move(tick) if tick % self._every == self._every - 1 else []
        closed = [passage for passage, due in self.closing.items() if due <= tick and passage != occupied]
        for passage in closed:
            del self.closing[passage]
        return opened, closed

    def _move(self, tick: int) -> list[Passage]:
        grid, towards = self._maze.grid, self._towards
        for _ in range(MOST_IDLE_STEPS):
            ways = grid.sides_of(origin := self.origin)
            near = grid.ahead(origin, ways[self._rng.below(len(ways))])
            behind = towards.get(near)
            if behind is None or (behind != origin and not self._may_move(origin, near, behind)):
                continue
            towards[origin], towards[near], self.origin = near, near, near
            if behind != origin:
                self.closing.pop(opened := Passage((origin, near)), None)
                self.closing[Passage((near, behind))] = tick + self.warning
                return [opened]
        return []

    def _may_move(self, *rooms: Room) -> bool:
        """No wall opens round a door or the exit, and none of a portal or a crossing moves."""
        maze = self._maze
        is_fixed = (room in maze.twins or len(maze.grid.stacked(room)) > 1 for room in rooms)
        return len({self._zones[room] for room in rooms}) == 1 and not any(is_fixed)
