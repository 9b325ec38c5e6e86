"""What a run sounds like."""

from bisect import bisect_left
from collections.abc import Sequence
from math import dist

from game.maze.grids.grid import Room
from game.maze.things.gate import Gate
from game.rules.events import Event, EventKind
from game.rules.movement.diagonals import Aim
from game.rules.run import Run
from game.ui.drawing.easing import clamp

# The music starts to tighten with so many seconds on the clock, or so many steps ahead of a hazard.
TENSE_SECONDS = 25
TENSE_STEPS = 10
EARSHOT = 5  # rooms, for a wall that closes
STEP_GAP = 7  # ticks; on the fastest levels, a sound for every step would be a buzz
# The Minotaur's steps get one level softer beyond each of these distances in rooms. Then they are silent.
HOOF_DISTANCES = (2, 4, 7, 11, 16, 24)

_SOUNDS = {
    EventKind.SWUNG: "wind-up",
    EventKind.DUG: "strike",
    EventKind.DIG_REFUSED: "clink",
    EventKind.GATES_TURNED: "lever",
    EventKind.MINOTAUR_WOKE: "roar",
    EventKind.HINT_SHOWN: "hint",
    EventKind.HINT_REFUSED: "refuse",
    EventKind.SECOND_RAN_OUT: "tick",
    EventKind.JUMPED: "portal",
    EventKind.WATER_CAME: "water",
}
_PICKUP_SOUNDS = {"doors": "key", "gems": "gem"}


def sounds_of(run: Run, events: Sequence[Event]) -> set[str]:
    """The names of the sounds for one frame's events."""
    sounds = set()
    for event in events:
        if sound := _sound_of(run, event):
            sounds.add(sound)
    return sounds


def _sound_of(run: Run, event: Event) -> str | None:
    match event.kind:
        case EventKind.MOVED:
            return _footstep_sound(run)
        case EventKind.BUMPED:
            return "gate" if _faces_a_gate(run, event.room) else "bump"
        case EventKind.MINOTAUR_STEPPED if not run.outcome:  # The catch has a sound of its own.
            level = bisect_left(HOOF_DISTANCES, run.lead)
            return f"hoof {level}" if level < len(HOOF_DISTANCES) else None
        case EventKind.PICKED_UP:
            return _PICKUP_SOUNDS[run.maze.pickups[event.room].kind]
        case EventKind.ENDED:
            return str(run.outcome)
        case EventKind.WALL_CLOSED:
            distance = dist(run.maze.grid.centre(event.room), run.walker.position)
            return "shift" if distance < EARSHOT else None
        case _:
            return _SOUNDS.get(event.kind)


def _faces_a_gate(run: Run, room: Room) -> bool:
    way = Aim(run.maze, run.walker.facing).way(room)
    if way is None:
        return False
    ahead = run.maze.grid.ahead(room, way)
    return any(
        gate.direction(run.walker.state.inventory) == (ahead, room) for gate in run.maze.things_of(Gate)
    )


def _footstep_sound(run: Run) -> str | None:
    """The two feet take turns. Only the first step in each span of `STEP_GAP` ticks is heard."""
    before, latest = run.footsteps[-2:]
    if latest.tick // STEP_GAP == before.tick // STEP_GAP:
        return None
    return f"step {run.steps % 2}"


def tension_of(run: Run) -> float:
    """How close a run is to being lost, from 0 to 1."""
    tension = 1 - run.lead / TENSE_STEPS
    seconds_left = run.seconds_left
    if seconds_left is not None:
        tension = max(tension, 1 - seconds_left / TENSE_SECONDS)
    return clamp(tension)
