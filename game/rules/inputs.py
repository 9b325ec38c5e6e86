"""What a player can tell a run, and what a run tells back."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from game.maze.grids.grid import Room

# Stored with each replay. Raise it if the same inputs could ever give another run: see docs/storage.md.
RULES_VERSION = 1


class Command(IntEnum):
    """Replays store these numbers: never change one."""

    PRESS = 1  # a way
    DASH = 2  # a way
    RELEASE = 3  # a way
    LET_GO = 4  # of everything, as on pausing
    HINT = 5  # show the path, or hide it
    WALK_TO = 6  # a visited room, by way of visited rooms
    STEER = 7  # towards a room, for as long as that leads straight closer; 0 stops


class Input(NamedTuple):
    command: Command
    value: int = 0


# The inputs of a run, each with the tick that took it.
Replay = list[tuple[int, Input]]


class EventKind(Enum):
    MOVED = auto()
    BUMPED = auto()
    HINT_SHOWN = auto()
    HINT_HIDDEN = auto()
    HINT_REFUSED = auto()
    SECOND_RAN_OUT = auto()  # one of the last few
    JUMPED = auto()  # into this room, from its twin
    KEY_TAKEN = auto()
    GEM_TAKEN = auto()
    WALL_OPENED = auto()  # on one of this room's sides; the room behind it has an event too
    WALL_CLOSED = auto()
    WATER_CAME = auto()
    CLEARED = auto()
    FLOODED = auto()
    TIME_UP = auto()


class Event(NamedTuple):
    kind: EventKind
    room: Room
