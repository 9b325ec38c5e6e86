"""A log that a lesson can be read from: each of its steps is what one line of pseudocode did."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.maze.grids.grid import Grid, Room
from game.maze.log import acts
from game.maze.log.acts import Act
from game.maze.log.lesson import Lesson
from game.maze.log.log import Log
from game.maze.work import Work

Wall = frozenset[Room]

# A run of these is one step, and counts as no work.
_IN_RUNS = acts.MARK, acts.CLEAR, acts.WEIGH


class Step(NamedTuple):
    line: int
    verb: int  # of its first act
    room: Room
    ahead: Room  # behind the wall that it is about, or 0
    acts: int


class LessonLog(Log):
    def __init__(self, grid: Grid, lesson: Lesson | None, sides: bytes | bytearray | None = None) -> None:
        super().__init__(grid, sides)
        self.lesson = lesson if self.merge == 1 else None
        self.weights: dict[Wall, int] = {}
        self._notes: dict[Room, list[tuple[int, int]]] = defaultdict(list)
        self._steps, self._work = array("I", Step(0, acts.PASS, 0, 0, 0)), array("d", [0])
        self._run: Step | None = None

    def step(self, number: int) -> Step:
        size = len(Step._fields)
        return Step(*self._steps[size * number : size * number + size])

    def work_at(self, step: int) -> float:
        """The digs, moves and decisions so far. A step that only marks rooms lies between two."""
        return self._work[step] if self.lesson else step * self.merge

    def note(self, room: Room, step: int) -> int | None:
        return next((note for since, note in reversed(self._notes.get(room, ())) if since <= step), None)

    def record(self, batch: Iterable[Act]) -> Work[None]:
        if not self.lesson:
            counted = acts.REJECT, acts.PICK
            yield from super().record([(acts.VISIT, 0, 0) if act[0] in counted else act for act in batch])
            return
        for act in batch:
            if act[0] != acts.PASS:
                yield from self._tell(self.lesson, act)

    def end(self, failed: bool = False) -> Work[None]:
        if self.lesson:
            yield from self._end_run()
            self._head = self._scan = 0
            yield from self._tell(self.lesson, (acts.END, 0, failed))
            self.complete = True
        else:
            yield from super().end()

    def settle(self) -> Work[None]:
        yield from self._end_run()
        yield from super().settle()

    def _tell(self, lesson: Lesson, act: Act) -> Work[None]:
        verb, room, detail = act
        line, run = lesson.line_of(act, is_first=not self.last_step and not self._run), self._run
        if run and run.line != line and (line is not None or verb == acts.MARK):
            yield from self._end_run()
        self._unlogged_steps = -1  # so that the log ends no step by itself
        yield from super().record([act])
        ahead = self.grid.ahead(room, detail) if verb in acts.AT_A_WALL else 0
        if verb == acts.WEIGH:
            self.weights[Wall((room, ahead))] = len(self.weights) + 1
        elif verb == acts.NOTE:
            self._notes[room].append((self.last_step + 1, detail))
        if line is not None:
            run = self._run or Step(line, verb, room, ahead, 0)
            self._run = run._replace(acts=run.acts + 1)
            if verb not in _IN_RUNS:
                yield from self._end_run()

    def _end_run(self) -> Work[None]:
        if run := self._run:
            work, whole = self._work[-1], int(self._work[-1]) + 1
            self._work.append((work + whole) / 2 if run.verb in (*_IN_RUNS, acts.END) else whole)
            self._steps.extend(run)
            self._run = None
            yield from self._end_step()
