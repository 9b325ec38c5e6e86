"""A log that a lesson can be read from, because each of its steps is what one line of pseudocode did."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.maze.grids.grid import Grid, Room
from game.maze.log import acts
from game.maze.log.acts import Act
from game.maze.log.lesson import Lesson
from game.maze.log.log import Log
from game.maze.log.open_list import OpenList
from game.maze.work import Work

# A wall is named by the rooms on its two sides, in either order.
Wall = frozenset[Room]

# A run of acts with these verbs is a single step, as in "The frontier gains 3 rooms."
_VERBS_IN_RUNS = (acts.MARK, acts.CLEAR, acts.WEIGH)
# A step with one of these verbs is only bookkeeping, and does not count as work.
_VERBS_WITHOUT_WORK = (*_VERBS_IN_RUNS, acts.END)
# The loops that are opened afterwards are no part of the spanning tree, so they add nothing to its weight.
_VERBS_THAT_GROW_THE_TREE = (acts.DIG, acts.JOIN)


class Step(NamedTuple):
    """What one step of a lesson did. The verb and the rooms are those of its first act."""

    line: int  # The number of the line that the step lights.
    verb: int
    room: Room
    ahead: Room  # The room behind the wall that the step is about, or 0 if it is not about a wall.
    act_count: int


_STEP_SIZE = len(Step._fields)
_BEFORE_THE_START = Step(line=0, verb=acts.PASS, room=0, ahead=0, act_count=0)


class _Note(NamedTuple):
    """A number that is written in a room from some step on."""

    since_step: int
    number: int


class LessonLog(Log):
    """A log that also keeps the line of each step, the weights of walls and the numbers noted in rooms.

    A maze whose steps are merged is too large for a lesson. `lesson` is then None, and this is a plain log.
    """

    def __init__(self, grid: Grid, lesson: Lesson | None, sides: bytes | bytearray | None = None) -> None:
        super().__init__(grid, sides)
        self.lesson = lesson if self.moves_per_step == 1 else None
        if self.lesson:
            self._moves_per_step = sys.maxsize  # The lesson's lines decide where each step ends.
        self.weights: dict[Wall, int] = {}
        self.open_list: OpenList | None = None  # A best-first search's attempt sets this.
        self._notes: dict[Room, list[_Note]] = defaultdict(list)
        self._steps = array("I", _BEFORE_THE_START)  # The fields of all the steps, end to end.
        self._work = array("d", [0])
        self._total_weights = array("Q", [0])
        self._open_step: Step | None = None  # The step that the next act may still be added to.

    def step(self, number: int) -> Step:
        first = number * _STEP_SIZE
        return Step(*self._steps[first : first + _STEP_SIZE])

    def work_at(self, step: int) -> float:
        """Return how many digs, moves and decisions have been made by a step.

        A step that only keeps the books gets a fraction, so that the work still rises with every step.
        """
        if self.lesson:
            return self._work[step]
        return step * self.moves_per_step

    def total_weight_at(self, step: int) -> int | None:
        """Return the weight of the walls that the algorithm has opened by a step, if walls have weights."""
        return self._total_weights[step] if self.weights else None

    def note(self, room: Room, step: int) -> int | None:
        """Return the number that is written in a room at a step, if there is one."""
        for note in reversed(self._notes.get(room, [])):
            if note.since_step <= step:
                return note.number
        return None

    def record(self, batch: Iterable[Act]) -> Work[None]:
        if not self.lesson:
            # A plain log ignores a decision about a wall, but here it is work, so it becomes an empty move.
            decisions = (acts.REJECT, acts.PICK)
            empty_move = (acts.VISIT, 0, 0)
            yield from super().record([empty_move if act[0] in decisions else act for act in batch])
            return
        for verb, room, detail in batch:
            if verb != acts.PASS:
                yield from self._record_act(self.lesson, (verb, room, detail))

    def settle(self) -> Work[None]:
        self._close_step()
        yield from super().settle()

    def end(self, failed: bool = False) -> Work[None]:
        if not self.lesson:
            yield from super().end()
            return
        self._close_step()
        self._head = 0
        self._scan = 0
        yield from self._record_act(self.lesson, (acts.END, 0, int(failed)))
        self.complete = True

    def _record_act(self, lesson: Lesson, act: Act) -> Work[None]:
        """Record one act. If it lights no line, its changes are shown with the next step that closes."""
        verb, room, detail = act
        is_first = self.last_step == 0 and self._open_step is None
        line = lesson.line_of(act, is_first)

        # A run of acts ends at an act that lights another line, or at a mark that lights none.
        can_end_run = line is not None or verb == acts.MARK
        if can_end_run and self._open_step and self._open_step.line != line:
            self._close_step()

        yield from super().record([act])
        ahead = self.grid.ahead(room, detail) if verb in acts.AT_A_WALL else 0
        if verb == acts.WEIGH:
            self.weights[Wall((room, ahead))] = len(self.weights) + 1
        elif verb == acts.NOTE:
            self._notes[room].append(_Note(since_step=self.last_step + 1, number=detail))
        elif self.open_list and verb == acts.LIST:
            self.open_list.add(node=room, steps=detail, step=self.last_step + 1)
        elif self.open_list and verb == acts.VISIT:
            self.open_list.take(node=detail, step=self.last_step + 1)

        if line is None:
            return
        if self._open_step:
            self._open_step = self._open_step._replace(act_count=self._open_step.act_count + 1)
        else:
            self._open_step = Step(line, verb, room, ahead, act_count=1)
        if verb not in _VERBS_IN_RUNS:
            self._close_step()

    def _close_step(self) -> None:
        """End the open step, if there is one."""
        step = self._open_step
        if step is None:
            return
        work_so_far = self._work[-1]
        next_whole = int(work_so_far) + 1
        if step.verb in _VERBS_WITHOUT_WORK:
            self._work.append((work_so_far + next_whole) / 2)
        else:
            self._work.append(next_whole)
        total_weight = self._total_weights[-1]
        if self.weights and step.verb in _VERBS_THAT_GROW_THE_TREE:
            total_weight += self.weights.get(Wall((step.room, step.ahead)), 0)
        self._total_weights.append(total_weight)
        self._steps.extend(step)
        self._open_step = None
        self._end_step()
