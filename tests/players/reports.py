"""How the simulated players fare: in the campaign, on each grid, in races, and where there are decisions."""

from dataclasses import replace
from itertools import groupby, product
from math import inf
from statistics import fmean, median

from game.files.paths import shipped
from game.files.tiers.catalogue import Catalogue
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.guide import Guide
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.level import Rules
from game.rules.modes.race import PACES, RIVALS, USUAL_MAZE, Entrant, Race
from game.rules.par import GRID_FACTORS, Medal
from game.rules.ticks import to_ticks
from tests.players.exact import Perfect
from tests.players.human import Human

# Each is a title, what it adds to a recipe, and the Minotaur's speed.
DECISIONS = [
    ("Plain", {}, None),
    ("1 dig", {"digs": 1}, None),
    ("2 digs", {"digs": 2}, None),
    ("4 digs", {"digs": 4}, None),
    ("2 gates", {"gates": 2}, None),
    ("4 gates", {"gates": 4}, None),
    ("8 gates", {"gates": 8}, None),
    ("Loops", {"loops": 30}, None),
    ("Loops, 4 gates", {"loops": 30, "gates": 4}, None),
    *((f"Loops, Minotaur {speed}", {"loops": 30}, speed) for speed in range(3, 8)),
]


def human_wins(recipe, solver, pace, seed):
    """One round of the human player against a rival."""
    maze = make(replace(recipe, seed=seed))[1]
    entrants = Entrant(1, "Human"), Entrant(2, "Rival", solver, PACES[pace])
    race = Race(Guide(maze), Rules(), entrants, seed)
    race.seats[0] = Human(maze, seed)
    while race.ticks_left == inf:
        assert race.tick < to_ticks(600), "both are going round in circles"
        race.play(60)
    return race.winner is entrants[0]


def report_races(rounds):
    print(f"| Maze | Rival | {' | '.join(PACES)} |\n|---|---|--:|--:|--:|")
    others = [replace(USUAL_MAZE, algorithm=name) for name in ("dfs", "kruskal", "prim")]
    others += [replace(USUAL_MAZE, grid="hex"), replace(USUAL_MAZE, width=12, height=10)]
    for recipe, solver in [*product([USUAL_MAZE], RIVALS), *product(others, RIVALS[:1])]:
        shares = [fmean(human_wins(recipe, solver, pace, seed) for seed in range(rounds)) for pace in PACES]
        maze = f"{recipe.algorithm} {recipe.width}x{recipe.height} {recipe.grid}"
        print(f"| {maze} | {solver} | {' | '.join(f'{share:.0%}' for share in shares)} |", flush=True)


def campaign():
    files = Catalogue().refresh()
    return [level for file in files if file.path.parent == shipped("levels") for level in file.levels]


def report(tries):
    print("| Tier | Par | Perfect | Human, median | Fewest clears | Gold |\n|---|--:|--:|--:|--:|--:|")
    for tier, levels in groupby(campaign(), key=lambda level: level.tier):
        perfect, human = [], []
        for level in levels:
            maze = make(level.recipe)[1]
            perfect.append(Perfect(maze).play(level.rules))
            human.append([Human(maze, seed).play(level.rules) for seed in range(tries)])
        spans = (
            [run.par for run in perfect],
            [run.seconds for run in perfect],
            [median(run.seconds for run in runs) for runs in human],
        )
        clears = min(sum(run.outcome is Outcome.CLEARED for run in runs) for runs in human)
        golds = [sum(run.medal is Medal.GOLD for run in runs) for runs in human]
        cells = [f"{min(span):.0f}–{max(span):.0f} s" for span in spans]
        print(f"| {tier} | {' | '.join(cells)} | {clears} | {min(golds)}–{max(golds)} |")


def sample_runs(grid, seeds):
    """The human player on three algorithms, two sizes and in fog."""
    kinds = product(
        ("dfs", "prim", "kruskal"), [((12, 10), None), ((26, 16), None), ((22, 16), 5)], range(seeds)
    )
    for algorithm, (size, fog), seed in kinds:
        yield Human(make(Recipe(algorithm, *size, seed, grid=grid))[1], seed).play(Rules(fog=fog))


def report_grids(seeds):
    print("| Grid | Factor | Median of time / par | Runs that win gold | Runs that win any medal |")
    print("|---|--:|--:|--:|--:|")
    for grid in GRIDS:
        runs = list(sample_runs(grid, seeds))
        gold = fmean(run.medal is Medal.GOLD for run in runs)
        any_medal = fmean(bool(run.medal) for run in runs)
        share = median(run.seconds / run.par for run in runs)
        print(f"| {grid} | {GRID_FACTORS[grid]:.2f} | {share:.2f} | {gold:.0%} | {any_medal:.0%} |")


def chosen_mazes(additions, rules, seeds):
    """Mazes of three algorithms and two sizes, chosen as the game does for a level with no seed."""
    for algorithm, size, seed in product(("dfs", "prim", "kruskal"), [(12, 10), (20, 13)], range(seeds)):
        recipe = Recipe(algorithm, *size, 1000 * seed, any_seed=True, **additions)
        yield make(recipe, demand_of(rules)).maze


def report_decisions(tries):
    print("| Maze | Human's clears | Median of time / par | Clears that win gold | Perfect player's aces |")
    print("|---|--:|--:|--:|--:|")
    for title, additions, speed in DECISIONS:
        rules = Rules(minotaur=speed)
        humans = []
        aces = []
        for seed, maze in enumerate(chosen_mazes(additions, rules, tries)):
            humans.append(Human(maze, seed).play(rules))
            aces.append(Perfect(maze).play(rules).ace)
        clears = [run for run in humans if run.outcome is Outcome.CLEARED]
        share = median(run.seconds / run.par for run in clears)
        gold = fmean(run.medal is Medal.GOLD for run in clears)
        cells = f"{len(clears) / len(humans):.0%} | {share:.2f} | {gold:.0%} | {fmean(aces):.0%}"
        print(f"| {title} | {cells} |", flush=True)
