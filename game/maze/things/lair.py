"""The lair is the room in which the Minotaur starts. In a maze without one, he starts at the exit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.state import Thing


@dataclass(frozen=True)
class Lair(Thing):
    kind = "lairs"
    changes_moves = False

    room: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return (self.room,)

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return numbers[self.room]

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        return cls(room_of(data))


def minotaurs_start(maze: Maze) -> Room:
    lairs = maze.things_of(Lair)
    return lairs[0].room if lairs else maze.exit
