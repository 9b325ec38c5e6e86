"""What is measured of a level: whether it holds a choice of route, and how hard it is."""

from collections import deque
from functools import cache
from math import inf
from statistics import fmean
from typing import NamedTuple

from game.maze.generate.build import make
from game.maze.movement import moves
from game.maze.state import Passage
from game.rules.events import Outcome
from game.rules.hazards.minotaur import Minotaur
from game.rules.par import Medal
from tests.players import Human, campaign
from tests.players.judgement import Flight

TIERS = ["Easy", "Normal", "Hard", "Expert", "Abyss"]
LEVELS = {level.name: level for level in campaign()}
PATH = [level for level in LEVELS.values() if not level.bonus]

# Another way is a real choice if it is at most so many times as long as the shortest,
LONGEST_OTHER_WAY = 2
# and if at least this share of its passages is not on the shortest way.
LEAST_DIFFERENCE = 0.25
MOST_TRIES = 8  # after which a simulated human gives a level up


@cache
def maze_of(name):
    return make(LEVELS[name].recipe).maze


def worlds(levels):
    """The levels by the name of their world, in the campaign's order."""
    by_world = {}
    for level in levels:
        by_world.setdefault(level.tier, []).append(level)
    return by_world


def shortest_way(maze, shut=None):
    """The passages of a shortest way that never uses the shut passage. It is empty if there is none."""
    came_from = {maze.start: None}
    queue = deque(came_from)
    while queue:
        state = queue.popleft()
        if state.room == maze.exit:
            passages = []
            while came_from[state]:
                state, passage = came_from[state]
                passages.append(passage)
            return passages
        for move in moves(maze, state):
            passage = Passage((state.room, move.entered))
            if passage != shut and move.state not in came_from:
                came_from[move.state] = state, passage
                queue.append(move.state)
    return []


def holds_a_choice(maze):
    """Whether shutting one passage of the shortest way leaves another way that is a real choice."""
    best = shortest_way(maze)
    for shut in best:
        other = shortest_way(maze, shut)
        is_short_enough = 0 < len(other) <= LONGEST_OTHER_WAY * len(best)
        if is_short_enough and len(set(other) - set(best)) >= LEAST_DIFFERENCE * len(other):
            return True
    return False


class ReturningHuman(Human):
    """The simulated human after a failed try. It has the same hands, but has studied the maze.

    It knows the rooms unless there is fog, and thinks of an escape before the Minotaur is in sight.
    """

    def notice_changes(self, run):
        if run.tick == 0 and not run.rules.fog:
            self.seen.update(run.maze.grid.rooms())
        minotaur = run.hazard(Minotaur)
        if minotaur and not self.flight:
            self.flight = Flight(minotaur)
        super().notice_changes(run)


def tries_until_cleared(maze, rules, seed):
    """One simulated human's runs, up to the first clear or until it has had MOST_TRIES."""
    runs = [Human(maze, seed).play(rules)]
    while runs[-1].outcome is not Outcome.CLEARED and len(runs) < MOST_TRIES:
        runs.append(ReturningHuman(maze, seed + 1000 * len(runs)).play(rules))
    return runs


class Trial(NamedTuple):
    """How several simulated humans fared at one level."""

    effort: float  # the mean seconds played up to the first clear, with the failed tries counted in
    mean_tries: float
    most_tries: float  # infinite if one of them never cleared it
    gold: float  # the share of them whose first clear took gold


def trial(maze, rules, players):
    sittings = [tries_until_cleared(maze, rules, seed) for seed in range(players)]
    tries = [len(runs) if runs[-1].outcome is Outcome.CLEARED else inf for runs in sittings]
    return Trial(
        effort=fmean(sum(run.seconds for run in runs) for runs in sittings),
        mean_tries=fmean(tries),
        most_tries=max(tries),
        gold=fmean(runs[-1].medal is Medal.GOLD for runs in sittings),
    )
