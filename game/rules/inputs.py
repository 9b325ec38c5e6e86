"""What a player can tell a run."""

from enum import IntEnum
from typing import NamedTuple

# Stored with each replay. Raise it if the same inputs could ever give another run: see docs/dev/formats.md.
RULES_VERSION = 1


class Command(IntEnum):
    """Replays store these numbers: never change one."""

    PRESS = 1  # an arrow goes down; the value is its way
    DASH = 2  # the same, with the dash key held
    RELEASE = 3  # an arrow comes up
    LET_GO = 4  # everything comes up, as on pausing
    HINT = 5  # show the path, or hide it
    WALK_TO = 6  # walk to the visited room that is the value, by way of visited rooms
    STEER = 7  # head for the room that is the value, for as long as a step brings it closer; 0 stops
    RAISE_PICK = 8  # the dig key goes down: stop, and take the next arrow as the wall to dig
    LOWER_PICK = 9  # the dig key comes up
    DIG_INTO = 10  # dig into the neighbouring room that is the value


class Input(NamedTuple):
    command: Command
    value: int = 0


# The inputs of a run, each with the tick that took it.
Replay = list[tuple[int, Input]]
