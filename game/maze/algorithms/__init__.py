"""The table of algorithms. A code names one for good, so a changed algorithm needs a new row."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from unicodedata import normalize

from game.errors import InputError, did_you_mean, quoted
from game.maze.acts import Acts
from game.maze.algorithms.aldous_broder import aldous_broder
from game.maze.algorithms.binary_tree import binary_tree
from game.maze.algorithms.dfs import dfs
from game.maze.algorithms.division import division
from game.maze.algorithms.eller import eller
from game.maze.algorithms.growing_tree import growing_tree
from game.maze.algorithms.hunt_and_kill import hunt_and_kill
from game.maze.algorithms.kruskal import kruskal
from game.maze.algorithms.prim import prim
from game.maze.algorithms.sidewinder import sidewinder
from game.maze.algorithms.wilson import wilson
from game.maze.dice import Below
from game.maze.grids.grid import MAX_SIDE, Grid


@dataclass(frozen=True)
class Algorithm:
    name: str
    title: str
    carve: Callable[[Grid, Below], Acts]
    caption: str
    also_called: tuple[str, ...] = ()
    needs_rectangle: bool = False
    max_rooms: int = MAX_SIDE * MAX_SIDE
    has_head: bool = True  # works in one place at a time, so that a viewer can follow it


# fmt: off
_TABLE = (
    Algorithm("dfs", "Depth-first", dfs, "Digs one tunnel, and backs up when stuck.",
              ("depth-first search", "recursive backtracker", "recursive backtracking", "backtracker")),
    Algorithm("prim", "Prim", prim, "Breaks in from a random frontier room.", has_head=False),
    Algorithm("kruskal", "Kruskal", kruskal, "Opens any wall between two regions.", has_head=False),
    Algorithm("wilson", "Wilson", wilson, "Wanders to the maze, erasing its own loops.",
              ("loop-erased random walk",)),
    Algorithm("aldous-broder", "Aldous-Broder", aldous_broder, "Wanders anywhere, and digs only in rock.",
              max_rooms=40_000),
    Algorithm("hunt-and-kill", "Hunt-and-kill", hunt_and_kill, "Digs until stuck, then hunts from the top.",
              ("hunt & kill", "hunt-n-kill")),
    Algorithm("growing-tree", "Growing tree", growing_tree, "Grows from the newest active room, or any.",
              has_head=False),
    Algorithm("eller", "Eller", eller, "Joins one row's sets, and carries each down.", needs_rectangle=True),
    Algorithm("division", "Division", division, "Parts an open field with walls, each with a gap.",
              ("recursive division",), needs_rectangle=True),
    Algorithm("sidewinder", "Sidewinder", sidewinder, "Runs east, then opens the run to the north.",
              needs_rectangle=True),
    Algorithm("binary-tree", "Binary tree", binary_tree, "Tosses a coin in each room: north or east.",
              needs_rectangle=True),
)
# fmt: on
ALGORITHMS = {algorithm.name: algorithm for algorithm in _TABLE}


def _letters(spelling: str) -> str:
    """`Prim's algorithm`, `prims` and `PRIM` are all `prim`."""
    letters = re.sub(r"[\W_]+", "", normalize("NFKC", spelling).casefold())
    return re.sub(r"^randomi[sz]ed|s?(algorithm)?$", "", letters)


_SPELLINGS = {
    _letters(spelling): algorithm.name
    for algorithm in _TABLE
    for spelling in (algorithm.name, algorithm.title, *algorithm.also_called)
}


def parse_algorithm(text: str) -> str:
    """The name of the algorithm that `text` spells."""
    if name := _SPELLINGS.get(_letters(text)):
        return name
    cure = did_you_mean(text.casefold(), ALGORITHMS, f"choose from {', '.join(ALGORITHMS)}")
    raise InputError(f"{quoted(text)} is not an algorithm; {cure}")
