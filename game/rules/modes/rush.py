"""Rush: one clock, ever larger mazes, and time won at every exit."""

from dataclasses import dataclass, replace
from typing import Any

from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.rng import Rng
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.rules.run import Run

START_SECONDS = 30.0
MOST_SECONDS = 90.0
POINTS_PER_STEP = 10
POINTS_PER_JUNCTION = 25
POINTS_PER_SECOND_UNDER_PAR = 50
POINTS_PER_GEM = 150

# Saved Rushes are restored from their seed, so this list stays as it is when algorithms are added.
_ALGORITHMS = (
    *("dfs", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill"),
    *("growing-tree", "eller", "division", "sidewinder", "binary-tree"),
)
_LAST_GROWTH = 60
_WILD_GRIDS = {"square": "brass", "hex": "honey", "triangle": "sand", "round": "orbit", "weave": "loom"}
_WILD_THINGS = "gems", "doors", "portals", "flood", "shifting"


@dataclass(frozen=True)
class Rush(Game):
    seed: int
    gentle: bool
    cleared: int
    score: int
    seconds_left: float  # at the normal pace; the slower one stretches them
    wild: bool = False  # it mixes grids and things, and has a table of its own
    mode = "rush"

    @classmethod
    def at(
        cls,
        seed: int,
        gentle: bool = False,
        cleared: int = 0,
        score: int = 0,
        left: float = START_SECONDS,
        wild: bool = False,
    ) -> "Rush":
        """With the maze that comes after those cleared. Its time limit is what is left on the clock."""
        order = list(Rng(seed).drain(list(range(len(_ALGORITHMS)))))
        growth = min(cleared, _LAST_GROWTH)
        recipe = Recipe(_ALGORITHMS[order[cleared % len(order)]], 7 + 2 * growth, 5 + growth, seed + cleared)
        rules = Rules(time_limit=left, hint_cost=8, hint_time=3, gentle=gentle)
        level = Level(recipe, rules, carve_time=1, name=f"Rush {cleared + 1}")
        return cls(_wild(level, seed, cleared) if wild else level, seed, gentle, cleared, score, left, wild)

    def seconds_won(self, run: Run) -> float:
        """A share of par that shrinks with every maze, so that even a perfect player's clock runs out."""
        return max(1, round(run.par * 1.2 * 0.92**self.cleared))

    def after(self, run: Run) -> "Rush":
        """The Rush once `run` has cleared its maze. A hint halves the maze's points."""
        slowdown = run.rules.slowdown
        under_par = max(0, run.par - run.seconds) / slowdown
        points = POINTS_PER_STEP * run.maze.steps + POINTS_PER_JUNCTION * run.maze.junctions
        points += POINTS_PER_GEM * run.gems
        points += round(POINTS_PER_SECOND_UNDER_PAR * under_par)
        left = self.seconds_left + (self.seconds_won(run) - run.seconds) / slowdown
        score = self.score + (points // 2 if run.hints else points)
        return Rush.at(
            self.seed, self.gentle, self.cleared + 1, score, min(MOST_SECONDS, round(left, 3)), self.wild
        )


def _wild(plain: Level, seed: int, cleared: int) -> Level:
    """Every five mazes bring each grid and each thing once. After the first five, things mix."""
    rng, growth = Rng(seed + cleared // 5), min(cleared, 30)
    grids, things = (list(rng.drain(list(range(5)))) for _ in range(2))
    grid, palette = list(_WILD_GRIDS.items())[grids[cleared % 5]]
    chosen = {_WILD_THINGS[things[cleared % 5]], *["portals" if cleared % 2 else "gems"] * (cleared >= 5)}
    amounts = {"gems": 2 + growth // 3, "doors": min(4, 1 + growth // 7), "portals": min(4, 1 + growth // 9)}
    placed: dict[str, Any] = {thing: amount for thing, amount in amounts.items() if thing in chosen}
    size = GRIDS[grid].size_within(10 + 1.4 * growth, 9 + 0.7 * growth)
    algorithm = ("kruskal", "growing-tree", "wilson", "hunt-and-kill")[cleared % 4]
    recipe = Recipe(algorithm, *size, seed + cleared, grid=grid, any_seed=True, **placed)
    rules = replace(plain.rules, flood=5 if "flood" in chosen else None, shifting=2 * ("shifting" in chosen))
    return replace(plain, recipe=recipe, rules=rules, name=f"Wild {plain.name}", palette=palette)
