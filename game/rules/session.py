"""The one loop that plays runs: for a person, a ghost, a replay or a simulated player alike."""

from collections.abc import Sequence
from itertools import takewhile

from game.maze.maze import Maze
from game.rules.inputs import Command, Event, Input, Replay
from game.rules.level import Rules
from game.rules.run import Run
from game.rules.ticks import TICK_RATE

# A longer frame is a stall, and counts as this long: 15 frames a second still play at full speed.
LONGEST_FRAME = 1 / 15
# Keys are read once a frame. A press dated to the start of a slow frame would make a tap seem a hold.
MOST_BACKDATED = 2  # ticks


class Seat:
    """Where a run's inputs come from. This one hands on what it is given, as a person's devices do."""

    def __init__(self) -> None:
        self.waiting: list[Input] = []

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        """For one tick, of which the frame has `ticks_left`, this one included."""
        late = ticks_left <= MOST_BACKDATED
        due = list(takewhile(lambda given: late or given.command is not Command.PRESS, self.waiting))
        del self.waiting[: len(due)]
        return due


class Playback(Seat):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._by_tick: dict[int, list[Input]] = {}
        for tick, given in replay:
            self._by_tick.setdefault(tick, []).append(given)

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        return self._by_tick.get(run.tick, ())


class Session:
    """Runs of one maze on one clock, a run to a seat."""

    def __init__(self, maze: Maze, rules: Rules, *seats: Seat) -> None:
        self.seats = list(seats)
        self.runs = [Run(maze, rules) for _ in seats]
        self.between_ticks = 0.0  # the share of a tick that is left over; drawing interpolates by it

    def advance(self, seconds: float, speed: int = 1) -> list[list[Event]]:
        """Play a frame of any length."""
        due = self.between_ticks + min(seconds, LONGEST_FRAME) * TICK_RATE * speed + 1e-9
        # A frame that is shorter than a tick borrows from the next, so that no key waits.
        ticks = max(int(due), int(due > 0 and any(seat.waiting for seat in self.seats)))
        self.between_ticks = due - ticks
        return self.play(ticks)

    def play(self, ticks: int) -> list[list[Event]]:
        """Returns what happened to each run."""
        events: list[list[Event]] = [[] for _ in self.runs]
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
