"""The one loop that plays runs, for a person, a ghost, a replay or a simulated player alike."""

from collections.abc import Sequence

from game.maze.maze import Maze
from game.rules.events import Event
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Rules
from game.rules.run import Run
from game.rules.ticks import TICK_RATE

# A longer frame is a stall, and counts as this long. So 15 frames a second still play at full speed.
LONGEST_FRAME = 1 / 15
# Keys are read once a frame. A press that was dated to the start of a slow frame would make a tap seem a
# hold, so a press waits until at most so many ticks of the frame are left.
MOST_BACKDATED = 2


class Seat:
    """Where a run's inputs come from. This base class hands on whatever a person's devices put into it."""

    def __init__(self) -> None:
        self.waiting: list[Input] = []

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        """The inputs for one tick. The frame has `ticks_left` ticks to play, counting this one."""
        due = []
        while self.waiting:
            if self.waiting[0].command is Command.PRESS and ticks_left > MOST_BACKDATED:
                break
            due.append(self.waiting.pop(0))
        return due


class Playback(Seat):
    """Gives the inputs of a stored run again."""

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._by_tick: dict[int, list[Input]] = {}
        for tick, given in replay:
            self._by_tick.setdefault(tick, []).append(given)

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        return self._by_tick.get(run.tick, ())


class Session:
    """Several runs of one maze on one clock, with a seat for each."""

    def __init__(self, maze: Maze, rules: Rules, *seats: Seat) -> None:
        self.seats = list(seats)
        self.runs = [Run(maze, rules) for _seat in seats]
        self.between_ticks = 0.0  # the share of a tick that is left over; drawing interpolates by it

    def advance(self, seconds: float, speed: int = 1) -> list[list[Event]]:
        """Play a frame of any length, and return what happened to each run."""
        # The tiny extra keeps 1.9999… ticks from being rounded down to one.
        due = self.between_ticks + min(seconds, LONGEST_FRAME) * TICK_RATE * speed + 1e-9
        ticks = int(due)
        if 0 < due < 1 and any(seat.waiting for seat in self.seats):
            ticks = 1  # borrowed from the next frame, so that no key has to wait
        self.between_ticks = due - ticks
        return self.play(ticks)

    def play(self, ticks: int) -> list[list[Event]]:
        """Play whole ticks, and return what happened to each run."""
        events: list[list[Event]] = [[] for _run in self.runs]
        for ticks_left in range(ticks, 0, -1):
            if self.is_over:
                break
            for index, run in enumerate(self.runs):
                if not run.outcome:
                    events[index] += run.advance(self.inputs_of(index, ticks_left))
        return events

    def inputs_of(self, index: int, ticks_left: int) -> Sequence[Input]:
        return self.seats[index].inputs(self.runs[index], ticks_left)

    @property
    def is_over(self) -> bool:
        return all(run.outcome for run in self.runs)
