"""The table of solvers, and their names as people type them."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from unicodedata import normalize

from game.errors import InputError, did_you_mean, quoted
from game.maze.log.lesson import Lesson
from game.maze.rng import Rng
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
from game.maze.solvers.graph import OPEN_PORTAL, MazeGraph, Solving
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.words import N_, _


@dataclass(frozen=True, kw_only=True)
class Solver:
    name: str
    title: str
    caption: str
    solve: Callable[[MazeGraph, Rng], Solving]
    lesson: Lesson
    walks: bool = False  # it goes from room to room, and knows only what it has seen
    digs: bool = False  # the others solve a maze as if it had no digs
    stumped_by: tuple[str, ...] = ()  # the kinds of thing that it cannot handle

    def objection_to(self, kinds: Container[str]) -> str | None:
        """Why it cannot solve a maze with these kinds of thing, if it cannot."""
        return next((_(_OBJECTIONS[kind]) for kind in self.stumped_by if kind in kinds), None)


_OBJECTIONS = {
    Door.kind: N_("It cannot reckon with doors, since what is open depends on the keys held."),
    Gate.kind: N_("It cannot reckon with gates, since it needs every passage to lead both ways."),
    OPEN_PORTAL: N_("It cannot reckon with these portals, since it needs every passage to lead both ways."),
}


_TABLE = (
    Solver(
        name="bfs",
        title="Breadth-first",
        caption="Spreads out evenly, ring by ring.",
        solve=bfs.bfs,
        lesson=bfs.LESSON,
        digs=True,
    ),
    Solver(
        name="dfs",
        title="Depth-first",
        caption="Tries each corridor to its end.",
        solve=dfs.dfs,
        lesson=dfs.LESSON,
        walks=True,
    ),
    Solver(
        name="astar",
        title="A*",
        caption="Spreads out, leaning to the exit.",
        solve=best_first.astar,
        lesson=best_first.ASTAR_LESSON,
        digs=True,
    ),
    Solver(
        name="greedy",
        title="Greedy",
        caption="Heads straight for the exit.",
        solve=best_first.greedy,
        lesson=best_first.GREEDY_LESSON,
        digs=True,
    ),
    Solver(
        name="bidirectional",
        title="Bidirectional",
        caption="Spreads out from both ends.",
        solve=bidirectional.bidirectional,
        lesson=bidirectional.LESSON,
        stumped_by=(Door.kind, Gate.kind, OPEN_PORTAL),
    ),
    Solver(
        name="dead-end-filling",
        title="Dead-end filling",
        caption="Fills in dead ends until none is left.",
        solve=dead_end_filling.dead_end_filling,
        lesson=dead_end_filling.LESSON,
        stumped_by=(Door.kind, Gate.kind, OPEN_PORTAL),
    ),
    Solver(
        name="wall-follower",
        title="Wall follower",
        caption="Keeps its left hand on the wall.",
        solve=wall_follower.wall_follower,
        lesson=wall_follower.LESSON,
        stumped_by=(Gate.kind, OPEN_PORTAL),
        walks=True,
    ),
    Solver(
        name="tremaux",
        title="Trémaux",
        caption="Chalks every passage.",
        solve=tremaux.tremaux,
        lesson=tremaux.LESSON,
        stumped_by=(Gate.kind, OPEN_PORTAL),
        walks=True,
    ),
    Solver(
        name="random-mouse",
        title="Random mouse",
        caption="Turns at random, and remembers nothing.",
        solve=random_mouse.random_mouse,
        lesson=random_mouse.LESSON,
        walks=True,
    ),
)
SOLVERS = {solver.name: solver for solver in _TABLE}


def _letters(spelling: str) -> str:
    """Reduce a spelling to its letters, so that `A* search` and `astar` are the same."""
    plain = normalize("NFKD", spelling).casefold().replace("*", "star")
    letters = re.sub("[^a-z]", "", plain)
    return re.sub("(bestfirst)?(search|s?algorithm)?$", "", letters)


_SPELLINGS = {_letters(word): solver.name for solver in _TABLE for word in (solver.name, solver.title)}
_SPELLINGS |= {"mouse": "random-mouse", "lefthand": "wall-follower", "deadendfiller": "dead-end-filling"}


def parse_solvers(text: str) -> list[str]:
    """The names in a list such as `bfs, A*`, or `all`."""
    if _letters(text) == "all":
        return list(SOLVERS)
    spellings = [part.strip() for part in text.split(",") if part.strip()]
    return [_parse_solver(spelling) for spelling in spellings or [text]]


def _parse_solver(spelling: str) -> str:
    if name := _SPELLINGS.get(_letters(spelling)):
        return name
    cure = did_you_mean(spelling.casefold(), SOLVERS, f"choose from {', '.join(SOLVERS)}")
    raise InputError(f"{quoted(spelling)} is not a solver; {cure}")
