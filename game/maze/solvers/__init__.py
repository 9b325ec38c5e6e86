"""The table of solvers, and one solver's search through one maze."""

import re
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from unicodedata import normalize

from game.errors import InputError, did_you_mean, quoted
from game.maze.grids.grid import Room
from game.maze.log.acts import END, MARK, VISIT, Acts
from game.maze.log.lesson import Lesson
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.rng import Rng, Stream
from game.maze.solvers import (
    best_first,
    bfs,
    bidirectional,
    dead_end_filling,
    dfs,
    random_mouse,
    tremaux,
    wall_follower,
)
from game.maze.solvers.ways import Solving, Ways
from game.maze.work import SLICE, Work
from game.words import _


@dataclass(frozen=True)
class Solver:
    name: str
    title: str
    solve: Callable[[Ways, Rng], Solving]
    lesson: Lesson
    caption: str
    walks: bool = False  # from room to room, knowing only what it has seen
    minds_doors: bool = True


# fmt: off
_TABLE = (
    Solver("bfs", "Breadth-first", bfs.bfs, bfs.LESSON, "Spreads out evenly, ring by ring."),
    Solver("dfs", "Depth-first", dfs.dfs, dfs.LESSON, "Tries each corridor to its end.", walks=True),
    Solver("astar", "A*", best_first.astar, best_first.ASTAR_LESSON, "Spreads out, leaning to the exit."),
    Solver("greedy", "Greedy", best_first.greedy, best_first.GREEDY_LESSON, "Heads straight for the exit."),
    Solver("bidirectional", "Bidirectional", bidirectional.bidirectional, bidirectional.LESSON,
           "Spreads out from both ends.", minds_doors=False),
    Solver("dead-end-filling", "Dead-end filling", dead_end_filling.dead_end_filling, dead_end_filling.LESSON,
           "Fills in dead ends until none is left.", minds_doors=False),
    Solver("wall-follower", "Wall follower", wall_follower.wall_follower, wall_follower.LESSON,
           "Keeps its left hand on the wall.", walks=True),
    Solver("tremaux", "Trémaux", tremaux.tremaux, tremaux.LESSON, "Chalks every passage.", walks=True),
    Solver("random-mouse", "Random mouse", random_mouse.random_mouse, random_mouse.LESSON,
           "Turns at random, and remembers nothing.", walks=True),
)
# fmt: on
SOLVERS = {solver.name: solver for solver in _TABLE}


def _letters(spelling: str) -> str:
    letters = re.sub("[^a-z]", "", normalize("NFKD", spelling).casefold().replace("*", "star"))
    return re.sub("(bestfirst)?(search|s?algorithm)?$", "", letters)


_SPELLINGS = {_letters(word): solver.name for solver in _TABLE for word in (solver.name, solver.title)}
_SPELLINGS |= {"mouse": "random-mouse", "lefthand": "wall-follower", "deadendfiller": "dead-end-filling"}


def parse_solvers(text: str) -> list[str]:
    """The names in a list such as `bfs, A*`, or `all`."""
    if _letters(text) == "all":
        return list(SOLVERS)
    spellings = [each.strip() for each in text.split(",") if each.strip()] or [text]
    for spelling in (each for each in spellings if _letters(each) not in _SPELLINGS):
        cure = did_you_mean(spelling.casefold(), SOLVERS, f"choose from {', '.join(SOLVERS)}")
        raise InputError(f"{quoted(spelling)} is not a solver; {cure}")
    return [_SPELLINGS[_letters(spelling)] for spelling in spellings]


class Search:
    def __init__(self, name: str, maze: Maze, seed: int | None) -> None:
        self.solver, self.maze, self._seed = SOLVERS[name], maze, seed or 0
        self.visited = array("I", [0])  # different rooms, after each of its steps
        self.path: list[Room] = []
        self.found: int | None = None  # the steps of that path
        self.failure = ""

    def run(self, log: Log | None = None) -> Work["Search"]:
        acts = self._acts()
        while batch := list(islice(acts, SLICE // 4)):
            yield from log.record(batch) if log else ()
            yield None
        yield from log.end(failed=bool(self.failure)) if log else ()
        return self

    def _acts(self) -> Acts:
        lesson, ways, seen, count = self.solver.lesson, Ways(self.maze), bytearray(len(self.maze.grid)), 0
        if self.maze.doors and not self.solver.minds_doors:
            self.failure = _("It cannot reckon with doors, since what is open depends on the keys held.")
            return
        solving = self.solver.solve(ways, Rng(self._seed, Stream.SOLVERS))
        try:
            while True:
                verb, spot, detail = next(solving)
                rooms = ways.rooms(spot)
                if verb == VISIT:
                    count, seen[rooms[0]] = count + len(rooms) * (not seen[rooms[0]]), True
                    self.visited.append(count)
                for room in rooms if verb == MARK else rooms[:1]:
                    yield verb, room, detail
        except StopIteration as end:
            if end.value:
                self.path, self.found = list(ways.walked(end.value)), len(end.value) - 1
            else:
                line = lesson.lines[lesson.line_of((END, 0, 1)) or 0]
                self.failure = f"{_(line.did)} {_(line.why)}"
