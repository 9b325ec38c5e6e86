"""Rush: one clock, ever larger mazes, and time won at every exit.

A saved Rush carves its later mazes from its seed, so the way that they are chosen may never change.
"""

from dataclasses import dataclass

from game.maze.generate.recipe import Recipe
from game.maze.rng import Rng
from game.rules.events import Outcome
from game.rules.level import Level, Rules
from game.rules.modes.game import Game, Tally
from game.rules.modes.wild import NEWEST_VERSION, wild_level
from game.rules.run import Run
from game.words import N_, _

START_SECONDS = 30.0
MOST_SECONDS = 90.0
POINTS_PER_STEP = 10
POINTS_PER_JUNCTION = 25
POINTS_PER_SECOND_UNDER_PAR = 50
POINTS_PER_GEM = 150

_FIRST_SHARE_WON = 1.2  # of par, at the first exit
_SHARE_KEPT = 0.92  # of that share, from each maze to the next
_HINT_COST = 8  # seconds
_HINT_TIME = 3  # seconds

_ALGORITHMS = (
    "dfs",
    "prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "hunt-and-kill",
    "growing-tree",
    "eller",
    "division",
    "sidewinder",
    "binary-tree",
)
_LAST_GROWTH = 60  # the mazes stop growing once so many are cleared


@dataclass(frozen=True)
class Rush(Game):
    """One maze of a Rush. Saved runs store the fields by name, so never rename one."""

    seed: int
    gentle: bool
    cleared: int
    score: int
    seconds_left: float  # at the normal pace; the slower pace stretches them
    wild: bool = False  # a Wild Rush mixes grids and twists, and has a table of its own
    wild_version: int = 1  # how its mazes are chosen; a Rush that was saved without one has the first

    mode = "rush"
    can_restart = False
    clock_counts_down = True
    earlier_hints_count = False
    introduction = N_("One clock for all the mazes. Each exit wins time back, and points.")
    hint_forfeit = N_("half points")
    give_up_label = N_("End the Rush")
    give_up_note = N_("Its score enters the table, once it has cleared a maze.")

    @classmethod
    def at(
        cls,
        seed: int,
        gentle: bool = False,
        cleared: int = 0,
        score: int = 0,
        left: float = START_SECONDS,
        wild: bool = False,
        wild_version: int = NEWEST_VERSION,
    ) -> "Rush":
        """Return the Rush at the maze after those `cleared`. The time `left` is that maze's limit."""
        rules = Rules(time_limit=left, hint_cost=_HINT_COST, hint_time=_HINT_TIME, gentle=gentle)
        if not wild:
            return cls(_plain_level(seed, cleared, rules), seed, gentle, cleared, score, left)
        level = wild_level(wild_version, seed, cleared, rules)
        return cls(level, seed, gentle, cleared, score, left, wild, wild_version)

    @property
    def tally(self) -> Tally:
        return Tally(
            self.seed, self.gentle, self.cleared, self.score, self.seconds_left, self.wild, self.wild_version
        )

    @property
    def follows_a_maze(self) -> bool:
        return self.cleared > 0

    def is_worth_saving(self, run: Run) -> bool:
        """Time that was spent standing still counts too, or leaving would win it back."""
        return run.tick > 0

    def seconds_won(self, run: Run) -> float:
        """Return a share of par. It shrinks with every maze, so even a perfect player's clock runs out."""
        return max(1, round(run.par * _FIRST_SHARE_WON * _SHARE_KEPT**self.cleared))

    def after(self, run: Run) -> "Rush":
        """Return the Rush at its next maze, once `run` has cleared this one."""
        left = self.seconds_left + (self.seconds_won(run) - run.seconds) / run.rules.slowdown
        left = min(MOST_SECONDS, round(left, 3))
        score = self.score + _points(run)
        return Rush.at(self.seed, self.gentle, self.cleared + 1, score, left, self.wild, self.wild_version)

    def result_heading(self, outcome: Outcome) -> str:
        return _("Rush over")


def _points(run: Run) -> int:
    """Return what a cleared maze scores. A hint halves it."""
    seconds_under_par = max(0, run.par - run.seconds) / run.rules.slowdown
    points = POINTS_PER_STEP * run.maze.steps
    points += POINTS_PER_JUNCTION * run.maze.junctions
    points += POINTS_PER_GEM * run.gems
    points += round(POINTS_PER_SECOND_UNDER_PAR * seconds_under_par)
    return points // 2 if run.hints else points


def _plain_level(seed: int, cleared: int, rules: Rules) -> Level:
    algorithms = list(Rng(seed).drain(list(_ALGORITHMS)))
    algorithm = algorithms[cleared % len(algorithms)]
    growth = min(cleared, _LAST_GROWTH)
    width = 7 + 2 * growth
    height = 5 + growth
    recipe = Recipe(algorithm, width, height, seed + cleared)
    return Level(recipe, rules, carve_time=1, name=f"Rush {cleared + 1}")
