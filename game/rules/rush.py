"""Rush: one clock, ever larger mazes, and time won at every exit."""

from dataclasses import dataclass

from game.maze.dice import seeded, shuffled
from game.maze.recipe import Recipe
from game.rules.game import Game
from game.rules.level import Level, Rules
from game.rules.run import Run

START_SECONDS = 30.0
MOST_SECONDS = 90.0
POINTS_PER_STEP = 10
POINTS_PER_JUNCTION = 25
POINTS_PER_SECOND_UNDER_PAR = 50

# Saved Rushes are restored from their seed, so this list stays as it is when algorithms are added.
_ALGORITHMS = (
    *("dfs", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill"),
    *("growing-tree", "eller", "division", "sidewinder", "binary-tree"),
)
_LAST_GROWTH = 60


@dataclass(frozen=True)
class Rush(Game):
    seed: int
    gentle: bool
    cleared: int
    score: int
    seconds_left: float  # at the normal pace; the slower one stretches them
    mode = "rush"

    @classmethod
    def at(
        cls, seed: int, gentle: bool = False, cleared: int = 0, score: int = 0, left: float = START_SECONDS
    ) -> "Rush":
        """With the maze that comes after those cleared. Its time limit is what is left on the clock."""
        order = list(shuffled(list(range(len(_ALGORITHMS))), seeded(seed)))
        growth = min(cleared, _LAST_GROWTH)
        recipe = Recipe(_ALGORITHMS[order[cleared % len(order)]], 7 + 2 * growth, 5 + growth, seed + cleared)
        rules = Rules(time_limit=left, hint_cost=8, hint_time=3, gentle=gentle)
        level = Level(recipe, rules, carve_time=1, name=f"Rush {cleared + 1}")
        return cls(level, seed, gentle, cleared, score, left)

    def seconds_won(self, run: Run) -> float:
        """A share of par that shrinks with every maze, so that even a perfect player's clock runs out."""
        return max(1, round(run.par * 1.2 * 0.92**self.cleared))

    def after(self, run: Run) -> "Rush":
        """The Rush once `run` has cleared its maze. A hint halves the maze's points."""
        slowdown = run.rules.slowdown
        under_par = max(0, run.par - run.seconds) / slowdown
        points = POINTS_PER_STEP * run.maze.steps + POINTS_PER_JUNCTION * run.maze.junctions
        points += round(POINTS_PER_SECOND_UNDER_PAR * under_par)
        left = self.seconds_left + (self.seconds_won(run) - run.seconds) / slowdown
        score = self.score + (points // 2 if run.hints else points)
        return Rush.at(self.seed, self.gentle, self.cleared + 1, score, min(MOST_SECONDS, round(left, 3)))
