"""Which sound goes with what happens in a run."""

from collections.abc import Sequence

from game.rules.inputs import Event
from game.rules.run import Run
from game.rules.ticks import TICK_RATE
from game.ui.sound.speaker import Speaker
from game.ui.widgets.hud import LAST_SECONDS

STEP_GAP = 7  # ticks: on the fastest levels, every step would be a buzz
_SOUNDS = {
    Event.BUMPED: "bump",
    Event.HINT_SHOWN: "hint",
    Event.HINT_REFUSED: "refuse",
    Event.CLEARED: "cleared",
    Event.TIME_UP: "time up",
}


def play_events(speaker: Speaker, run: Run, events: Sequence[Event]) -> None:
    for event in events:
        if event is Event.MOVED:
            if run.tick // STEP_GAP != run.footsteps[-2][0] // STEP_GAP:
                speaker.play(f"step {run.steps % 2}")
        elif event in _SOUNDS:
            speaker.play(_SOUNDS[event])
    if run.limit is not None and not run.outcome:
        seconds, ticks = divmod(run.limit - run.clock, TICK_RATE)
        if seconds <= LAST_SECONDS and not ticks:
            speaker.play("tick")
