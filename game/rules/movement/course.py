"""The maze as one player meets it: its walls as they stand, and the ways that are open to them."""

from dataclasses import replace

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.movement import open_sides
from game.maze.state import Passage, State


class Course:
    def __init__(self, maze: Maze, walls_move: bool = False) -> None:
        self.state = maze.start
        self.maze = _with_own_sides(maze) if walls_move else maze
        # In this copy a side is open only if `moves` allows it just now. So a locked door is a wall to the
        # keyboard and the mouse, which need to know nothing else about it.
        self.walkable = self.maze if maze.has_plain_moves else _with_own_sides(maze)
        self._update_walkable()

    def state_after(self, room: Room, by_digging: bool) -> State:
        """The state that a step into a neighbouring room would lead to."""
        inventory = self.state.inventory
        return self.maze.state_on_entering(room, inventory.after_dig() if by_digging else inventory)

    def enter(self, room: Room, by_digging: bool) -> None:
        before = self.state
        self.state = self.state_after(room, by_digging)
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
        _set_sides(self.walkable, room, open_sides(self.maze, State(room, self.state.inventory)))


def _with_own_sides(maze: Maze) -> Maze:
    return replace(maze, sides=bytearray(maze.sides))


def _set_sides(maze: Maze, room: Room, sides: int) -> None:
    assert isinstance(maze.sides, bytearray), "only a run's own copy of a maze may change"
    maze.sides[room] = sides
