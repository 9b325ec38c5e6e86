"""The table of algorithms, and the reading of their names.

A maze code names its algorithm for good, so an algorithm that would carve differently needs a new row.
"""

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


@dataclass(frozen=True, kw_only=True)
class Algorithm:
    name: str  # Maze codes, level files and commands use this name.
    title: str  # Menus show this one.
    carve: Callable[[Grid, Rng], Acts]
    lesson: Lesson
    caption: str
    also_called: tuple[str, ...] = ()
    needs_rectangle: bool = False  # It works on whole rows of square rooms, so it takes no shape.
    max_rooms: int = MAX_SIDE * MAX_SIDE  # Beyond this many rooms it would be too slow.
    has_head: bool = True  # It works in one place at a time, which a viewer can follow.


_TABLE = (
    Algorithm(
        name="dfs",
        title="Depth-first",
        carve=dfs.dfs,
        lesson=dfs.LESSON,
        caption="Digs one tunnel, and backs up when stuck.",
        also_called=("depth-first search", "recursive backtracker", "recursive backtracking", "backtracker"),
    ),
    Algorithm(
        name="prim",
        title="Prim",
        carve=prim.prim,
        lesson=prim.LESSON,
        caption="Breaks in from a random frontier room.",
        has_head=False,
    ),
    Algorithm(
        name="kruskal",
        title="Kruskal",
        carve=kruskal.kruskal,
        lesson=kruskal.LESSON,
        caption="Opens any wall between two regions.",
        has_head=False,
    ),
    Algorithm(
        name="wilson",
        title="Wilson",
        carve=wilson.wilson,
        lesson=wilson.LESSON,
        caption="Wanders to the maze, erasing its own loops.",
        also_called=("loop-erased random walk",),
    ),
    Algorithm(
        name="aldous-broder",
        title="Aldous-Broder",
        carve=aldous_broder.aldous_broder,
        lesson=aldous_broder.LESSON,
        caption="Wanders anywhere, and digs only in rock.",
        max_rooms=40000,
    ),
    Algorithm(
        name="hunt-and-kill",
        title="Hunt-and-kill",
        carve=hunt_and_kill.hunt_and_kill,
        lesson=hunt_and_kill.LESSON,
        caption="Digs until stuck, then hunts from the top.",
        also_called=("hunt & kill", "hunt-n-kill"),
    ),
    Algorithm(
        name="growing-tree",
        title="Growing tree",
        carve=growing_tree.growing_tree,
        lesson=growing_tree.LESSON,
        caption="Grows from the newest active room, or any.",
        has_head=False,
    ),
    Algorithm(
        name="eller",
        title="Eller",
        carve=eller.eller,
        lesson=eller.LESSON,
        caption="Joins one row's sets, and carries each down.",
        needs_rectangle=True,
    ),
    Algorithm(
        name="division",
        title="Division",
        carve=division.division,
        lesson=division.LESSON,
        caption="Parts an open field with walls, each with a gap.",
        also_called=("recursive division",),
        needs_rectangle=True,
    ),
    Algorithm(
        name="sidewinder",
        title="Sidewinder",
        carve=sidewinder.sidewinder,
        lesson=sidewinder.LESSON,
        caption="Runs east, then opens the run to the north.",
        needs_rectangle=True,
    ),
    Algorithm(
        name="binary-tree",
        title="Binary tree",
        carve=binary_tree.binary_tree,
        lesson=binary_tree.LESSON,
        caption="Tosses a coin in each room: north or east.",
        needs_rectangle=True,
    ),
    Algorithm(
        name="weighted-prim",
        title="Weighted Prim",
        carve=weighted_prim.weighted_prim,
        lesson=weighted_prim.LESSON,
        caption="Opens the lightest wall at the maze's edge.",
        also_called=("true prim",),
        has_head=False,
    ),
    Algorithm(
        name="weighted-kruskal",
        title="Weighted Kruskal",
        carve=kruskal.weighted_kruskal,
        lesson=kruskal.WEIGHTED_LESSON,
        caption="Opens the lightest wall between two regions.",
        has_head=False,
    ),
    Algorithm(
        name="boruvka",
        title="Borůvka",
        carve=boruvka.boruvka,
        lesson=boruvka.LESSON,
        caption="Every region opens its lightest wall at once.",
        also_called=("sollin",),
        has_head=False,
    ),
    Algorithm(
        name="growing-forest",
        title="Growing forest",
        carve=growing_forest.growing_forest,
        lesson=growing_forest.LESSON,
        caption="Many diggers at once, whose trees grow together.",
        has_head=False,
    ),
    Algorithm(
        name="origin-shift",
        title="Origin shift",
        carve=origin_shift.origin_shift,
        lesson=origin_shift.LESSON,
        caption="Turns one maze into another, a wall at a time.",
        max_rooms=10000,
    ),
    Algorithm(
        name="blobby",
        title="Blobby division",
        carve=blobby.blobby,
        lesson=blobby.LESSON,
        caption="Grows two blobs, and walls them apart.",
        also_called=("blobby recursive division",),
        max_rooms=100000,
        has_head=False,
    ),
)
ALGORITHMS = {algorithm.name: algorithm for algorithm in _TABLE}


def _simplified(spelling: str) -> str:
    """Reduce a name to its essential letters: `Prim's algorithm`, `prims` and `PRIM` all become `prim`."""
    lower_case = normalize("NFKC", spelling).casefold()
    letters = re.sub(r"[\W_]+", "", lower_case)
    return re.sub(r"^randomi[sz]ed|s?(algorithm)?$", "", letters)


def _names_by_spelling() -> dict[str, str]:
    names = {}
    for algorithm in _TABLE:
        for spelling in (algorithm.name, algorithm.title, *algorithm.also_called):
            names[_simplified(spelling)] = algorithm.name
    return names


_NAMES_BY_SPELLING = _names_by_spelling()


def parse_algorithm(text: str) -> str:
    """Return the name of the algorithm that `text` spells, or raise an InputError that suggests one."""
    if name := _NAMES_BY_SPELLING.get(_simplified(text)):
        return name
    list_all = _("choose from {names}", names=", ".join(ALGORITHMS))
    cure = did_you_mean(text.casefold(), ALGORITHMS, otherwise=list_all)
    raise InputError(_("{text} is not an algorithm; {cure}", text=quoted(text), cure=cure))
