"""A gem lies in a dead end. The player never needs it, but all the gems in one run earn a star."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

from game.maze.grids.grid import Room
from game.maze.state import Thing
from game.maze.things.site import Site, no_room_for
from game.maze.work import Work
from game.words import _


@dataclass(frozen=True)
class Gem(Thing):
    kind = "gems"
    changes_moves = False

    room: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return (self.room,)

    @property
    def pickup(self) -> Room:
        return self.room

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return numbers[self.room]

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        return cls(room_of(data))


def place_gems(site: Site, count: int) -> Work[None]:
    free = [dead_end.room for dead_end in site.free_dead_ends()]
    if count > len(free):
        raise no_room_for(
            _(
                "{gems} gems: each needs a dead end of its own, and it has {free} to spare",
                gems=count,
                free=len(free),
            )
        )
    rooms = sorted(islice(site.rng.drain(free), count))
    yield from site.add([Gem(room) for room in rooms])
