"""What a player can tell a run, and what a run tells back."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Command(IntEnum):
    """Replays store these numbers: never change one."""

    PRESS = 1  # a direction
    DASH = 2  # a direction
    RELEASE = 3  # a direction
    LET_GO = 4  # of everything, as on pausing
    HINT = 5  # show the path, or hide it
    WALK_TO = 6  # a visited room, by way of visited rooms
    STEER = 7  # towards a room, for as long as that leads straight closer; 0 stops


class Input(NamedTuple):
    command: Command
    value: int = 0


# The inputs of a run, each with the tick that took it.
Replay = list[tuple[int, Input]]


class Event(Enum):
    MOVED = auto()
    BUMPED = auto()
    HINT_SHOWN = auto()
    HINT_HIDDEN = auto()
    HINT_REFUSED = auto()
    CLEARED = auto()
    TIME_UP = auto()
