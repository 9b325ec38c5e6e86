"""The table of algorithms. A code names one for good, so a changed algorithm needs a new row."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from unicodedata import normalize

from game.errors import InputError, did_you_mean, quoted
from game.maze.algorithms import (
    aldous_broder,
    binary_tree,
    blobby,
    boruvka,
    dfs,
    division,
    eller,
    growing_forest,
    growing_tree,
    hunt_and_kill,
    kruskal,
    origin_shift,
    prim,
    sidewinder,
    weighted_prim,
    wilson,
)
from game.maze.grids.grid import MAX_SIDE, Grid
from game.maze.log.acts import Acts
from game.maze.log.lesson import Lesson
from game.maze.rng import Rng
from game.words import _


@dataclass(frozen=True)
class Algorithm:
    name: str
    title: str
    carve: Callable[[Grid, Rng], Acts]
    lesson: Lesson
    caption: str
    also_called: tuple[str, ...] = ()
    needs_rectangle: bool = False
    max_rooms: int = MAX_SIDE * MAX_SIDE
    has_head: bool = True  # works in one place at a time, so that a viewer can follow it


# fmt: off
_TABLE = (
    Algorithm("dfs", "Depth-first", dfs.dfs, dfs.LESSON, "Digs one tunnel, and backs up when stuck.",
              ("depth-first search", "recursive backtracker", "recursive backtracking", "backtracker")),
    Algorithm("prim", "Prim", prim.prim, prim.LESSON,
              "Breaks in from a random frontier room.", has_head=False),
    Algorithm("kruskal", "Kruskal", kruskal.kruskal, kruskal.LESSON,
              "Opens any wall between two regions.", has_head=False),
    Algorithm("wilson", "Wilson", wilson.wilson, wilson.LESSON,
              "Wanders to the maze, erasing its own loops.", ("loop-erased random walk",)),
    Algorithm("aldous-broder", "Aldous-Broder", aldous_broder.aldous_broder, aldous_broder.LESSON,
              "Wanders anywhere, and digs only in rock.", max_rooms=40_000),
    Algorithm("hunt-and-kill", "Hunt-and-kill", hunt_and_kill.hunt_and_kill, hunt_and_kill.LESSON,
              "Digs until stuck, then hunts from the top.", ("hunt & kill", "hunt-n-kill")),
    Algorithm("growing-tree", "Growing tree", growing_tree.growing_tree, growing_tree.LESSON,
              "Grows from the newest active room, or any.", has_head=False),
    Algorithm("eller", "Eller", eller.eller, eller.LESSON,
              "Joins one row's sets, and carries each down.", needs_rectangle=True),
    Algorithm("division", "Division", division.division, division.LESSON,
              "Parts an open field with walls, each with a gap.", ("recursive division",),
              needs_rectangle=True),
    Algorithm("sidewinder", "Sidewinder", sidewinder.sidewinder, sidewinder.LESSON,
              "Runs east, then opens the run to the north.", needs_rectangle=True),
    Algorithm("binary-tree", "Binary tree", binary_tree.binary_tree, binary_tree.LESSON,
              "Tosses a coin in each room: north or east.", needs_rectangle=True),
    Algorithm("weighted-prim", "Weighted Prim", weighted_prim.weighted_prim, weighted_prim.LESSON,
              "Opens the lightest wall at the maze's edge.", ("true prim",), has_head=False),
    Algorithm("weighted-kruskal", "Weighted Kruskal", kruskal.weighted_kruskal, kruskal.WEIGHTED_LESSON,
              "Opens the lightest wall between two regions.", has_head=False),
    Algorithm("boruvka", "Borůvka", boruvka.boruvka, boruvka.LESSON,
              "Every region opens its lightest wall at once.", ("sollin",), has_head=False),
    Algorithm("growing-forest", "Growing forest", growing_forest.growing_forest, growing_forest.LESSON,
              "Many diggers at once, whose trees grow together.", has_head=False),
    Algorithm("origin-shift", "Origin shift", origin_shift.origin_shift, origin_shift.LESSON,
              "Turns one maze into another, a wall at a time.", max_rooms=10_000),
    Algorithm("blobby", "Blobby division", blobby.blobby, blobby.LESSON,
              "Grows two blobs, and walls them apart.", ("blobby recursive division",),
              max_rooms=100_000, has_head=False),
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
    cure = did_you_mean(text.casefold(), ALGORITHMS, _("choose from {names}", names=", ".join(ALGORITHMS)))
    raise InputError(_("{text} is not an algorithm; {cure}", text=quoted(text), cure=cure))
