"""The one rule of movement. The walker, the hint, par, `check`, the solvers and the rivals all follow it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.maze.grids.grid import WAYS, Room, Way
from game.maze.maze import Maze
from game.maze.state import Inventory, State


class Move(NamedTuple):
    way: Way
    entered: Room  # the neighbour that is stepped into
    state: State  # afterwards, which is in another room if a portal was entered
    is_dig: bool = False

    @property
    def rooms(self) -> tuple[Room, ...]:
        """The room that is entered, and after a jump also the twin in which the player lands."""
        return (self.entered,) if self.entered == self.state.room else (self.entered, self.state.room)


def moves(maze: Maze, state: State) -> list[Move]:
    """Every move that can be made from a state. Each is one step, and digs come last."""
    found = []
    offsets = maze.grid.offsets[state.room]
    for way in WAYS[maze.sides[state.room]]:
        ahead = state.room + offsets[way]
        if after := after_walking(maze, state, ahead):
            found.append(Move(way, ahead, after))
    if state.inventory.digs:
        for way in maze.diggable(state.room):
            ahead = state.room + offsets[way]
            found.append(Move(way, ahead, after_digging(maze, state, ahead), is_dig=True))
    return found


def after_walking(maze: Maze, state: State, ahead: Room) -> State | None:
    """The state after a step through an open passage, or None if a thing blocks it."""
    for thing in maze.things_at.get(state.room, ()):
        if thing.blocks(state, ahead):
            return None
    return maze.state_on_entering(ahead, state.inventory)


def after_digging(maze: Maze, state: State, ahead: Room) -> State:
    """The state after a step through a wall that can be dug. The player must have a dig left."""
    return maze.state_on_entering(ahead, state.inventory.after_dig())


def open_sides(maze: Maze, state: State) -> int:
    """A bit for each side of the room through which the player can walk just now."""
    return sum(1 << move.way for move in moves(maze, state) if not move.is_dig)


def states_along(maze: Maze, walk: Iterable[Room]) -> Iterator[State]:
    """Each room of a walk from the entrance, with the keys and gates as they are there. Digs are left out."""
    inventory = Inventory()
    for room in walk:
        inventory = maze.state_on_entering(room, inventory).inventory
        yield State(room, inventory)


def all_inventories(maze: Maze) -> list[Inventory]:
    """Every inventory that a player could have in the maze."""
    inventories = [Inventory(digs=digs) for digs in range(maze.digs + 1)]
    for room in maze.things_at:
        for inventory in list(inventories):
            changed = maze.state_on_entering(room, inventory).inventory
            if changed not in inventories:
                inventories.append(changed)
    return inventories
