"""A gate can be passed one way only. Entering a lever's room turns every gate round."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from game.maze.grids.grid import Room
from game.maze.state import Inventory, Passage, State, Thing


@dataclass(frozen=True)
class Gate(Thing):
    kind = "gates"

    # At the start it leads from the first of these rooms into the second.
    tail: Room
    head: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return self.tail, self.head

    @property
    def own_rooms(self) -> tuple[Room, ...]:
        return ()

    @property
    def passage(self) -> Passage:
        return Passage(self.rooms)

    def direction(self, inventory: Inventory) -> tuple[Room, Room]:
        """The room that it now leads from, and the room that it leads into."""
        if inventory.gates_turned:
            return self.head, self.tail
        return self.tail, self.head

    def blocks(self, state: State, ahead: Room) -> bool:
        return (ahead, state.room) == self.direction(state.inventory)

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return [numbers[self.tail], numbers[self.head]]

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        tail, head = data
        return cls(room_of(tail), room_of(head))


@dataclass(frozen=True)
class Lever(Thing):
    kind = "levers"

    room: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return (self.room,)

    def enter(self, state: State) -> State:
        inventory = state.inventory
        return State(state.room, inventory._replace(gates_turned=not inventory.gates_turned))

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return numbers[self.room]

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        return cls(room_of(data))
