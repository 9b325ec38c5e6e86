"""What a run sounds like."""

from collections.abc import Sequence
from math import dist

from game.rules.events import Event, EventKind
from game.rules.run import Run
from game.ui.drawing.easing import clamp

TENSE_SECONDS, TENSE_ROOMS = 25, 10  # on the clock, or ahead of the water, when the music tightens
EARSHOT = 5  # rooms, for a wall that closes
STEP_GAP = 7  # ticks: on the fastest levels, every step would be a buzz
_SOUNDS = {
    EventKind.BUMPED: "bump",
    EventKind.HINT_SHOWN: "hint",
    EventKind.HINT_REFUSED: "refuse",
    EventKind.SECOND_RAN_OUT: "tick",
    EventKind.JUMPED: "portal",
    EventKind.WALL_CLOSED: "shift",
    EventKind.WATER_CAME: "water",
}
_PICKUP_SOUNDS = {"doors": "key", "gems": "gem"}


def sounds_of(run: Run, events: Sequence[Event]) -> set[str]:
    centre, footsteps, sounds = run.maze.grid.centre, run.footsteps, set()
    for kind, room in events:
        if kind is EventKind.MOVED and footsteps[-1][0] // STEP_GAP != footsteps[-2][0] // STEP_GAP:
            sounds.add(f"step {run.steps % 2}")
        elif kind is EventKind.PICKED_UP:
            sounds.add(_PICKUP_SOUNDS[run.maze.pickups[room].kind])
        elif kind is EventKind.ENDED:
            sounds.add(str(run.outcome))
        elif kind in _SOUNDS and (
            kind is not EventKind.WALL_CLOSED or dist(centre(room), run.walker.position) < EARSHOT
        ):
            sounds.add(_SOUNDS[kind])
    return sounds


def tension_of(run: Run) -> float:
    left = run.seconds_left
    return clamp(max(0 if left is None else 1 - left / TENSE_SECONDS, 1 - run.lead / TENSE_ROOMS))
