"""How far the player is ahead of a ghost, or behind it."""

from game.maze.maze import Maze
from game.maze.state import State
from game.maze.work import Work
from game.rules.events import Outcome
from game.rules.inputs import Replay
from game.rules.review import without_loops
from game.rules.run import Run
from game.rules.session import Playback, Session
from game.rules.ticks import to_seconds, to_ticks

_TICKS_PER_FRAME = 60  # The ghost's run is played ahead in slices, which take about a millisecond each.
_LONGEST_AFTER_LAST_INPUT = to_ticks(3600)  # so that a damaged replay, which never ends, is given up


class GhostGap:
    """Compares the clock with the time at which the ghost passed the same room.

    Only the ghost's way without its detours counts. Off that way, the last gap stands until the player is
    back on it, or until the ghost is home.
    """

    def __init__(self, maze: Maze, run: Run, replay: Replay) -> None:
        """`maze` is the maze as it was carved."""
        self._run = run
        self._places: dict[State, int] = {}  # for each state of the ghost's way, its index in `_clocks`
        self._clocks: list[int] = []
        self._furthest = 0
        self._preparing = self._play_ghost(maze, replay)
        self.seconds: float | None = None  # negative while the player is ahead
        self.is_current = False  # false while the gap is only the last one that is known

    def _play_ghost(self, maze: Maze, replay: Replay) -> Work[None]:
        session = Session(maze, self._run.rules, Playback(replay))
        (ghost,) = session.runs
        last_tick = _LONGEST_AFTER_LAST_INPUT + (replay[-1][0] if replay else 0)
        states = [_place_of(ghost)]
        clocks = [0]
        while not ghost.outcome and ghost.tick < last_tick:
            session.play(1)
            if _place_of(ghost) != states[-1]:
                states.append(_place_of(ghost))
                clocks.append(ghost.clock)
            if ghost.tick % _TICKS_PER_FRAME == 0:
                yield None
        if ghost.outcome is Outcome.CLEARED:
            kept = without_loops(states)
            self._places = {states[index]: place for place, index in enumerate(kept)}
            self._clocks = [clocks[index] for index in kept]

    def update(self) -> None:
        next(self._preparing, None)
        run = self._run
        if not self._clocks or run.steps == 0:
            return
        place = self._places.get(_place_of(run))
        if run.outcome is Outcome.CLEARED:
            place = len(self._clocks) - 1
        if place is not None and place > self._furthest:
            self._furthest = place
            arrival = run.footsteps[-1].tick + run.clock - run.tick
            self.seconds = to_seconds(arrival - self._clocks[place])
        # A player who has not reached the ghost's next room in time is at least so much behind.
        self.is_current = place == self._furthest or run.clock > self._clocks[-1]
        if self.is_current and not run.outcome:
            next_place = self._furthest + 1 if place == self._furthest else -1
            overdue = to_seconds(run.clock - self._clocks[next_place])
            self.seconds = overdue if self.seconds is None else max(self.seconds, overdue)


def _place_of(run: Run) -> State:
    """The run's state without its digs, so that two runs which dug in different places can meet."""
    room, inventory = run.walker.state
    return State(room, inventory._replace(digs=0))
