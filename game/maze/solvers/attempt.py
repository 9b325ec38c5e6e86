"""One solver's attempt at one maze, with the figures that Watch and `stats` show."""

from array import array
from itertools import islice

from game.maze.grids.grid import Room
from game.maze.log.acts import END, LIST, MARK, VISIT, Acts
from game.maze.log.lesson_log import LessonLog
from game.maze.log.log import Log
from game.maze.log.open_list import OpenList
from game.maze.maze import Maze
from game.maze.rng import Rng, Stream
from game.maze.solvers import SOLVERS
from game.maze.solvers.graph import MazeGraph, Node, obstacles_in
from game.maze.work import SLICE, Work
from game.words import _

_ACTS_PER_PAUSE = SLICE // 4  # a solver's act costs more than an algorithm's


class Attempt:
    def __init__(self, name: str, maze: Maze, seed: int | None) -> None:
        self.solver = SOLVERS[name]
        self.maze = maze
        self._seed = seed or 0
        self.visited = array("I", [0])  # how many different rooms it has been in, after each of its steps
        self.path: list[Room] = []
        self.found: int | None = None  # the steps of that path
        self.failure = ""  # why it has no path, in words for the player

    @property
    def remark(self) -> str:
        """Why the finished search has no path, or that it left the maze's digs unused. Else it is empty."""
        if not self.maze.digs or self.solver.digs:
            return self.failure
        if not self.failure:
            return _("It solved the maze without digging.")
        has_tried = self.visited[-1] > 0
        if has_tried:
            return self.failure + " " + _("It does not dig.")
        return self.failure

    def run(self, log: Log | None = None) -> Work["Attempt"]:
        acts = self._acts(log)
        while batch := list(islice(acts, _ACTS_PER_PAUSE)):
            if log:
                yield from log.record(batch)
            yield None
        if log:
            yield from log.end(failed=bool(self.failure))
        return self

    def _acts(self, log: Log | None) -> Acts:
        """The solver's acts, with its nodes turned into rooms. Only the open list keeps its nodes."""
        if objection := self.solver.objection_to(obstacles_in(self.maze)):
            self.failure = objection
            return
        graph = MazeGraph(self.maze, may_dig=self.solver.digs)
        if isinstance(log, LessonLog) and log.lesson and log.lesson.score:
            log.open_list = OpenList(graph.room, graph.estimate)
        solving = self.solver.solve(graph, Rng(self._seed, Stream.SOLVERS))
        seen = bytearray(len(self.maze.grid))
        rooms_seen = 0
        while True:
            try:
                verb, node, detail = next(solving)
            except StopIteration as end:
                self._finish(graph, end.value)
                return
            if verb == LIST:
                yield verb, node, detail
                continue
            rooms = graph.rooms(node)
            if verb == VISIT:
                if not seen[rooms[0]]:
                    seen[rooms[0]] = True
                    rooms_seen += len(rooms)
                self.visited.append(rooms_seen)
            if verb == MARK:
                for room in rooms:
                    yield verb, room, detail
            else:
                yield verb, rooms[0], detail

    def _finish(self, graph: MazeGraph, path: list[Node] | None) -> None:
        if path:
            self.path = list(graph.rooms_along(path))
            self.found = len(path) - 1
        else:
            lesson = self.solver.lesson
            line = lesson.lines[lesson.line_of((END, 0, 1)) or 0]
            self.failure = f"{_(line.did)} {_(line.why)}"
