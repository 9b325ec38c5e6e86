"""The lair is the room in which the Minotaur starts. In a maze without one, he starts at the exit."""

from collections.abc import Mapping
from dataclasses import dataclass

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


def minotaurs_start(maze: Maze) -> Room:
    lairs = maze.things_of(Lair)
    return lairs[0].room if lairs else maze.exit
