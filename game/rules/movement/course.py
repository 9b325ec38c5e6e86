"""The maze as one player meets it: its walls as they stand, and the ways that are open to them."""

from dataclasses import replace

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.movement import moves
from game.maze.state import Passage, State


class Course:
    def __init__(self, maze: Maze, walls_move: bool = False) -> None:
        self.state = maze.start
        self.maze = _with_own_sides(maze) if walls_move else maze
        # In this copy a side is open only if `moves` allows it just now. So a locked door is a wall to the
        # keyboard and the mouse, which need to know nothing else about it.
        self.walkable = self.maze if maze.has_plain_moves else _with_own_sides(maze)
        self._update_walkable()

    def enter(self, room: Room) -> None:
        """Step into a room, and let the things there have their effect."""
        before = self.state
        self.state = self.maze.state_on_entering(room, before.inventory)
        if self.state.inventory != before.inventory:
            self._update_walkable()

    def set_passage(self, passage: Passage, is_open: bool) -> None:
        """Open or close the wall between two rooms."""
        one, other = passage
        for room, behind in ((one, other), (other, one)):
            side = 1 << self.maze.grid.way_to(room, behind)
            sides = self.maze.sides[room]
            _set_sides(self.maze, room, sides | side if is_open else sides & ~side)
            self._update_room(room)

    def _update_walkable(self) -> None:
        for room in self.maze.things_at:
            self._update_room(room)

    def _update_room(self, room: Room) -> None:
        allowed = moves(self.maze, State(room, self.state.inventory))
        _set_sides(self.walkable, room, sum(1 << move.way for move in allowed))


def _with_own_sides(maze: Maze) -> Maze:
    return replace(maze, sides=bytearray(maze.sides))


def _set_sides(maze: Maze, room: Room, sides: int) -> None:
    assert isinstance(maze.sides, bytearray), "only a run's own copy of a maze may change"
    maze.sides[room] = sides
