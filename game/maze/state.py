"""The state of a player in a maze, and what a thing in the maze can do to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, Self

from game.maze.grids.grid import Room

Passage = frozenset[Room]  # the two rooms on either side of an opening or a wall


class Inventory(NamedTuple):
    """Everything but the room that decides where a player can go."""

    keys: frozenset[Room] = frozenset()  # each is known by the room that it lay in
    digs: int = 0
    gates_turned: bool = False  # whether the gates point the other way than they did at the start

    def after_dig(self) -> "Inventory":
        return Inventory(self.keys, self.digs - 1, self.gates_turned)


class State(NamedTuple):
    room: Room
    inventory: Inventory = Inventory()


class Thing(ABC):
    """Something that lies in a maze. Each kind is a frozen dataclass in `game.maze.things`."""

    kind: ClassVar[str]  # its name in codes, level files and JSON
    changes_moves: ClassVar[bool] = True  # false for a thing that searches can ignore

    @property
    @abstractmethod
    def rooms(self) -> tuple[Room, ...]:
        """Every room in which it can block a move or change a state, in the order of its fields."""

    @property
    def own_rooms(self) -> tuple[Room, ...]:
        """The rooms that it stands in, which no other thing may share. Only there may it change a state."""
        return self.rooms

    @property
    def passage(self) -> Passage | None:
        """The passage that it stands across, if there is one. Only there may it block a move."""
        return None

    @property
    def pickup(self) -> Room | None:
        """The room in which the player picks something up, if there is one."""
        return None

    @property
    def identity(self) -> str:
        """Its kind and rooms as one word. Record keys hold this word, so it must never change."""
        return ".".join([self.kind, *map(str, self.rooms)])

    def blocks(self, state: State, ahead: Room) -> bool:
        """Whether it stops a player who is in one of its rooms from stepping into the room ahead."""
        return False

    def enter(self, state: State) -> State:
        """What becomes of a player who has just stepped into one of its rooms."""
        return state

    @abstractmethod
    def as_data(self, numbers: Mapping[Room, int]) -> object:
        """Its form in JSON, where rooms go by the given numbers."""

    @classmethod
    @abstractmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        """Read what `as_data` gave. `room_of` turns a room's number into the room."""
