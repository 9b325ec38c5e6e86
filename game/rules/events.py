"""What a run tells back: what happened in a tick, and how the run ended."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.maze.grids.grid import Room


class Outcome(StrEnum):
    """Records store these words."""

    CLEARED = "cleared"
    TIME_UP = "time up"
    FLOODED = "flooded"
    CAUGHT = "caught"


class EventKind(Enum):
    MOVED = auto()
    BUMPED = auto()
    JUMPED = auto()  # into this room, from its twin
    PICKED_UP = auto()  # `Maze.pickups` says what lay in the room
    GATES_TURNED = auto()  # by the lever in this room
    SWUNG = auto()  # the wind-up has begun, at the wall of this room
    DUG = auto()  # the pick has struck, and the player is on the way into this room
    DIG_REFUSED = auto()  # no dig is left, or that wall cannot be dug
    HINT_SHOWN = auto()
    HINT_HIDDEN = auto()
    HINT_REFUSED = auto()
    SECOND_RAN_OUT = auto()  # one of the last few before the time limit
    WALL_OPENED = auto()  # on one of this room's sides; the room behind it has an event too
    WALL_CLOSED = auto()
    WATER_CAME = auto()
    MINOTAUR_WOKE = auto()
    MINOTAUR_STEPPED = auto()  # into this room
    ENDED = auto()  # `Run.outcome` says how


class Event(NamedTuple):
    kind: EventKind
    room: Room
