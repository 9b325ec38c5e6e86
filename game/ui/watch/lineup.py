"""Which mazes and solvers the watch screen shows. The command line uses this before any window is open."""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.solvers import parse_solvers
from game.words import N_, _

MOST_PANES = 4
USUAL_ALGORITHMS = ("dfs", "prim", "kruskal")
USUAL_SOLVER = "bfs"
# The width and height, in square rooms, that fill the window with that many panes.
_EXTENTS = {1: (38, 15), 2: (24, 18), 3: (18, 20), 4: (14, 20)}


def usual_size(panes: int, grid: str = "square") -> tuple[int, int]:
    width, height = _EXTENTS[panes]
    return GRIDS[grid].size_within(width, height)


@dataclass(frozen=True)
class Lineup:
    recipes: tuple[Recipe, ...]  # They differ only in their algorithm.
    solvers: tuple[str, ...] = ()  # If none is named, the usual solver solves each maze.

    def __post_init__(self) -> None:
        count = max(len(self.recipes), len(self.solvers))
        if count > MOST_PANES:
            raise InputError(
                _("up to {most} fit side by side, not {count}; name fewer", most=MOST_PANES, count=count)
            )
        if len(self.recipes) > 1 and len(self.solvers) > 1:
            raise InputError(_("several solvers race on one maze; name one algorithm, or one solver"))

    @classmethod
    def of(cls, algorithms: str, maze: Recipe, solvers: str = "") -> "Lineup":
        """Makes a line-up from names that are separated by spaces. The algorithm of `maze` is ignored."""
        recipes = tuple(replace(maze, algorithm=name) for name in algorithms.split())
        return cls(recipes, tuple(solvers.split()))

    @property
    def pairs(self) -> list[tuple[Recipe, str]]:
        """The recipe and the solver of each pane."""
        return list(product(self.recipes, self.solvers or [USUAL_SOLVER]))

    @property
    def is_of_solvers(self) -> bool:
        """Whether it compares solvers on one maze, and not algorithms."""
        return len(self.recipes) == 1 and len(self.solvers) > 0

    def stored(self) -> dict[str, list[str]] | None:
        """Returns its form in the settings file, or None for a shaped or drawn maze, which has no code."""
        codes = []
        for recipe in self.recipes:
            # A code needs a seed, so 0 stands in. The key "any_seed" says to ignore it.
            code = replace(recipe, seed=recipe.seed or 0).code
            if not code:
                return None
            codes.append(code)
        key = "any_seed" if self.recipes[0].seed is None else "mazes"
        return {key: codes, "solvers": list(self.solvers)}

    @classmethod
    def restored(cls, stored: dict[str, list[str]]) -> "Lineup | None":
        """Reads what `stored` gave. Returns None if the settings file holds something else."""
        codes = stored.get("mazes") or stored.get("any_seed")
        if not codes:
            return None
        try:
            recipes = [parse_code(code) for code in codes]
            algorithms = [recipe.algorithm for recipe in recipes]
            maze = recipes[0] if stored.get("mazes") else replace(recipes[0], seed=None)
            solvers = []
            for spelling in stored.get("solvers", []):
                solvers += parse_solvers(spelling)
            return cls.of(" ".join(algorithms), maze, " ".join(solvers))
        except InputError:
            return None


class ReadyMade(NamedTuple):
    """A line-up that teaches one thing, with the settings that it is best watched with."""

    lineup: Lineup
    description: str
    lesson: bool = False
    true_pace: bool = False


USUAL = Lineup.of(" ".join(USUAL_ALGORITHMS), Recipe("dfs", *usual_size(len(USUAL_ALGORITHMS))))
READY_MADE = {
    N_("Three ways to carve"): ReadyMade(USUAL, N_("Depth-first, Prim and Kruskal, on ever new seeds.")),
    N_("Prim against Kruskal"): ReadyMade(
        Lineup.of("weighted-prim weighted-kruskal", Recipe(width=4, height=6, seed=1)),
        N_("Two ways to the same minimum spanning tree, over the same weights."),
        lesson=True,
    ),
    N_("Quick and slow"): ReadyMade(
        Lineup.of("prim dfs wilson aldous-broder", Recipe(width=12, height=16)),
        N_("At the same steps a second, random walks take their time."),
        true_pace=True,
    ),
    N_("Race of the searches"): ReadyMade(
        Lineup.of(
            "kruskal",
            Recipe(width=29, height=11, loops=40, entrance="centre"),
            "bfs astar greedy bidirectional",
        ),
        N_("Which looks at the fewest rooms, and which finds the shortest path?"),
    ),
    N_("Lost among islands"): ReadyMade(
        Lineup.of(
            "kruskal",
            Recipe(width=17, height=13, seed=8, loops=60, exit="centre"),
            "wall-follower tremaux",
        ),
        N_("A hand on the wall is not always enough. Chalk is."),
    ),
}
