"""What the watch screen shows. The command line needs this before any window."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.solvers import parse_solvers
from game.words import N_, _

MOST_PANES = 4
USUAL_ALGORITHMS = ("dfs", "prim", "kruskal")
_EXTENTS = {1: (38, 15), 2: (24, 18), 3: (18, 20), 4: (14, 20)}  # by the number of panes


def usual_size(panes: int, grid: str = "square") -> tuple[int, int]:
    return GRIDS[grid].size_within(*_EXTENTS[panes])


@dataclass(frozen=True)
class Lineup:
    recipes: tuple[Recipe, ...]  # they differ in their algorithm alone
    solvers: tuple[str, ...] = ()  # with none named, breadth-first search ends the show

    def __post_init__(self) -> None:
        if (count := max(len(self.recipes), len(self.solvers))) > MOST_PANES:
            raise InputError(
                _("up to {most} fit side by side, not {count}; name fewer", most=MOST_PANES, count=count)
            )
        if self.recipes[1:] and self.solvers[1:]:
            raise InputError(_("several solvers race on one maze; name one algorithm, or one solver"))

    @classmethod
    def of(cls, algorithms: str, maze: Recipe, solvers: str = "") -> "Lineup":
        return cls(
            tuple(replace(maze, algorithm=name) for name in algorithms.split()), tuple(solvers.split())
        )

    @property
    def pairs(self) -> list[tuple[Recipe, str]]:
        return list(product(self.recipes, self.solvers or ["bfs"]))

    @property
    def is_of_solvers(self) -> bool:
        return bool(self.solvers) and not self.recipes[1:]

    def stored(self) -> dict[str, list[str]] | None:
        """None for a shaped or drawn maze, which has no code."""
        codes = [replace(recipe, seed=recipe.seed or 0).code or "" for recipe in self.recipes]
        kind = "any_seed" if self.recipes[0].seed is None else "mazes"
        return {kind: codes, "solvers": [*self.solvers]} if all(codes) else None

    @classmethod
    def restored(cls, stored: dict[str, list[str]]) -> "Lineup | None":
        """None unless it is one that `stored` could have given."""
        with suppress(InputError, IndexError):
            recipes = [*map(parse_code, stored.get("mazes") or stored.get("any_seed", []))]
            first = recipes[0] if stored.get("mazes") else replace(recipes[0], seed=None)
            solvers = [name for spelling in stored.get("solvers", ()) for name in parse_solvers(spelling)]
            return cls.of(" ".join(recipe.algorithm for recipe in recipes), first, " ".join(solvers))
        return None


USUAL = Lineup.of(" ".join(USUAL_ALGORITHMS), Recipe("dfs", *usual_size(3)))
# Each with what it shows, and the settings that it switches on.
READY_MADE = {
    N_("Three ways to carve"): (USUAL, N_("Depth-first, Prim and Kruskal, on ever new seeds."), ()),
    N_("Prim against Kruskal"): (
        Lineup.of("weighted-prim weighted-kruskal", Recipe("dfs", 4, 6, 1)),
        N_("Two ways to the same tree, over the same weights."), ("lesson",),
    ),
    N_("Quick and slow"): (
        Lineup.of("prim dfs wilson aldous-broder", Recipe("dfs", 12, 16)),
        N_("At the same steps a second, random walks take their time."), ("true_pace",),
    ),
    N_("Race of the searches"): (
        Lineup.of("kruskal", Recipe("dfs", 29, 11, loops=40, entrance="centre"),
                  "bfs astar greedy bidirectional"),
        N_("Which looks at the fewest rooms, and which finds the shortest path?"), (),
    ),
    N_("Lost among islands"): (
        Lineup.of("kruskal", Recipe("dfs", 17, 13, 8, 60, exit="centre"), "wall-follower tremaux"),
        N_("A hand on the wall is not always enough. Chalk is."), (),
    ),
}  # fmt: skip
