"""Simulated players. They press and release keys as a person would, and nothing else.

`python -m tests.players [TRIES]` prints how they fare in the campaign, on each grid and in races.
"""

import sys
from dataclasses import replace
from itertools import groupby, product
from math import inf
from random import Random
from statistics import fmean, median

from game.files.paths import shipped
from game.files.tiers.catalogue import Catalogue
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import OPPOSITE
from game.maze.guide import Guide
from game.maze.things.door import Door
from game.rules.bots.pilot import Pilot
from game.rules.events import Outcome
from game.rules.hazards.shifting import Shifting
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.modes.race import PACES, RIVALS, USUAL_MAZE, Entrant, Race
from game.rules.movement.diagonals import ARROWS_FOR
from game.rules.par import CLEAR_SIGHT, GRID_FACTORS, Medal
from game.rules.session import Seat, Session
from game.rules.ticks import to_ticks


class Player(Seat):
    def __init__(self, maze):
        super().__init__()
        self.maze, self.held = maze, None

    def hold(self, way):
        """Roll over to the arrows of another way, or with None let go."""
        before, after = ARROWS_FOR.get(self.held, ()), ARROWS_FOR.get(way, ())
        shared = [Input(Command.RELEASE, arrow) for arrow in before if arrow in after]
        others = [Input(Command.RELEASE, arrow) for arrow in before if arrow not in after]
        self.held = way
        return [*shared, *(Input(Command.PRESS, arrow) for arrow in after), *others]

    def play(self, rules):
        session = Session(self.maze, rules, self)
        (run,) = session.runs
        while not run.outcome:
            assert run.seconds < 20 * run.par, "the player is going round in circles"
            session.play(120)
        return run


class Perfect(Player):
    """Knows the shortest way on, and holds each turn's key before the turn. It never dashes."""

    def __init__(self, maze):
        super().__init__(maze)
        self.pilot = Pilot()

    def inputs(self, run, ticks_left):
        walker, move = run.walker, self.pilot.next_move(run)
        ahead = move and move.entered
        room = (
            self.maze.twins.get(walker.arriving, walker.arriving)
            if walker.heading is not None
            else walker.room
        )
        way = self.maze.grid.way_to(room, ahead) if ahead else self.held
        if walker.heading is not None and (room != walker.arriving or way == OPPOSITE[walker.heading]):
            # At a key or a portal it must arrive first.
            return self.hold(None)
        is_stuck = walker.heading is None and run.tick % 12 == 11
        return self.hold(way) if way != self.held or is_stuck else []


class Collector(Player):
    """Fetches the nearest gem that it can reach until it has them all, by the mouse."""

    def inputs(self, run, ticks_left):
        if run.walker.heading is not None:
            return []
        came_from, rooms = {run.walker.room: None}, [run.walker.room]
        for room in rooms:
            for near in run.walkable.neighbours(room) if room != self.maze.exit else ():
                if (landing := self.maze.twins.get(near, near)) not in came_from:
                    came_from[landing] = room, near
                    rooms.append(landing)
        wanted = self.maze.pickups.keys() - run.taken or {self.maze.exit}
        room = next(room for room in rooms if room in wanted)
        while came_from[room]:
            room, near = came_from[room]
        return [Input(Command.STEER, near)]


class Human(Player):
    """Knows the rooms that it has seen, and where the exit and keys lie. It is slow to react, and it slips.

    It holds a key until the walker stops or goes astray, notices that a moment later, and chooses again.
    """

    REACTION = 0.2, 0.5
    APART = 0, 0.05  # two arrows that are meant to land together
    SLIPS, TURNS_EARLY, RUNS_PAST = 0.04, 0.35, 0.15
    DOUBT = 30  # how far off, in steps, its hunch about an opening can be
    CONSIDERS = 25  # how much further than the nearest unexplored opening it will go for a likelier one

    def __init__(self, maze, seed):
        super().__init__(maze)
        self.random = Random(seed)
        self.seen, self.looked_from, self.doubts = set(), set(), {}
        self.plan, self.goal, self.nearing, self.target = {}, None, None, maze.exit
        self.acts_at = self.reaction()
        self.late = []  # the second of two arrows, with its tick

    def reaction(self):
        return to_ticks(self.random.uniform(*self.REACTION))

    def inputs(self, run, ticks_left):
        if self.late:
            return [self.late.pop()[1]] if run.tick >= self.late[0][0] else []
        inputs = self.decide(run)
        if (presses := [each for each in inputs if each.command is Command.PRESS])[1:]:
            inputs.remove(second := self.random.choice(presses))
            self.late = [(run.tick + to_ticks(self.random.uniform(*self.APART)), second)]
        return inputs

    def decide(self, run):
        walker, self.maze = run.walker, run.walkable
        target = next(
            (door.key for door in run.maze.things_of(Door) if door.key not in run.taken), run.maze.exit
        )
        moved_wall = run.hazard(Shifting) and self.plan.get(walker.room) not in self.maze.onward(walker.room)
        if target != self.target or moved_wall:
            self.target, self.plan, self.goal, self.looked_from = target, {}, None, set()
        if walker.room not in self.looked_from:
            self.looked_from.add(walker.room)
            self.seen.update(self.maze.within(run.rules.fog or CLEAR_SIGHT, walker.room))
            if self.goal and not self.is_worth_reaching(self.goal):
                self.make_plan(walker.room)
        if self.acts_at is None:
            if walker.heading is None or self.plan.get(walker.room) != walker.heading:
                self.acts_at = run.tick + self.reaction()
            return self.anticipate(walker.arriving)
        if run.tick < self.acts_at:
            return []
        self.acts_at = self.nearing = None
        way = self.plan.get(walker.room)
        if way is None:
            way = self.make_plan(walker.room)
        if walker.heading == way:
            return []
        if walker.heading is None and self.random.random() < self.SLIPS:
            way = self.random.choice(self.maze.grid.sides_of(walker.room))
        elif walker.heading is not None and walker.other_room == walker.arriving:
            way = OPPOSITE[walker.heading]
        return self.hold(way)

    def anticipate(self, room):
        """Once per junction that it means to turn at: press early, let go in time, or run past."""
        way = self.plan.get(room)
        if room == self.nearing or way in (None, self.held) or len(list(self.maze.neighbours(room))) < 3:
            return []
        self.nearing, chance = room, self.random.random()
        if chance < self.TURNS_EARLY:
            return self.hold(way)
        return self.hold(None) if chance < 1 - self.RUNS_PAST else []

    def is_worth_reaching(self, room):
        if self.target in self.seen:
            return room == self.target
        return room not in self.seen or any(
            neighbour not in self.seen for neighbour in self.maze.neighbours(room)
        )

    def doubt(self, room):
        """The same for a whole neighbourhood, so that it sticks to a wrong turn for a while."""
        x, y = self.maze.grid.centre(room)
        return self.doubts.setdefault((x // 4, y // 4), self.random.uniform(0, self.DOUBT))

    def make_plan(self, start):
        grid = self.maze.grid
        exit_x, exit_y = grid.centre(self.target)
        came_from, ring, distance, give_up_at, options = {start: None}, [start], 0, None, []
        while ring and distance != give_up_at:
            distance += 1
            outer = []
            for room in ring:
                for step in self.maze.neighbours(room) if room != self.maze.exit else ():
                    if step in self.seen and (near := self.maze.twins.get(step, step)) not in came_from:
                        came_from[near] = room, step
                        outer.append(near)
                        if self.is_worth_reaching(near):
                            x, y = grid.centre(near)
                            hunch = (abs(x - exit_x) + abs(y - exit_y)) * 2 + self.doubt(near)
                            options.append((distance + hunch, near))
                            give_up_at = give_up_at or distance + self.CONSIDERS
            ring = outer
        if not options:  # walls have moved, so it looks again
            self.seen |= {near for room in came_from for near in self.maze.neighbours(room)}
            return self.make_plan(start)
        room = self.goal = min(options)[1]
        self.plan = {}
        while came_from[room]:
            room, step = came_from[room]
            self.plan[room] = grid.way_to(room, step)
        return self.plan[start]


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
    print("| Grid | Factor | Time over par, median | Gold | A medal |\n|---|--:|--:|--:|--:|")
    for grid in GRIDS:
        runs = list(sample_runs(grid, seeds))
        gold = fmean(run.medal is Medal.GOLD for run in runs)
        any_medal = fmean(bool(run.medal) for run in runs)
        share = median(run.seconds / run.par for run in runs)
        print(f"| {grid} | {GRID_FACTORS[grid]:.2f} | {share:.2f} | {gold:.0%} | {any_medal:.0%} |")


if __name__ == "__main__":
    report(tries := int(sys.argv[1]) if sys.argv[1:] else 30)
    print()
    report_grids(3 * tries)
    print()
    report_races(5 * tries)
