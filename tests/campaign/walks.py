"""Players that follow a fixed walk whatever happens, and the walks that the tests give them."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from game.maze.movement import moves
from game.maze.things.gem import Gem
from game.rules.inputs import Command, Input
from game.rules.ticks import to_ticks
from tests.players.exact import Player

WAYS = {"U": 0, "R": 1, "D": 2, "L": 3}
PATIENCE = 15  # the seconds that a player stands still before giving up


class Step(NamedTuple):
    way: int
    is_dig: bool = False
    pause: float = 0  # the seconds to wait before it


def parse_walk(text):
    """Read a walk on the square grid, such as `R3 wait1.5 D2 digL`. Numbers count rooms or seconds."""
    steps = []
    pause = 0
    for word in text.split():
        if word.startswith("wait"):
            pause = float(word.removeprefix("wait"))
            continue
        is_dig = word.startswith("dig")
        letter, *digits = word.removeprefix("dig")
        for _room in range(int("".join(digits) or 1)):
            steps.append(Step(WAYS[letter], is_dig, pause))
            pause = 0
    return steps


def steps_along(maze, rooms, pause=0):
    return [Step(maze.grid.way_to(room, ahead), pause=pause) for room, ahead in pairwise(rooms)]


def walk_for_the_star(maze):
    """The shortest walk that takes every gem and ends at the exit. It ignores hazards."""
    gems = frozenset(gem.room for gem in maze.things_of(Gem))
    walks = {(maze.start, gems): []}
    queue = deque(walks)
    while queue:
        state, gems_left = place = queue.popleft()
        if state.room == maze.exit:
            if not gems_left:
                return walks[place]
            continue
        for move in moves(maze, state):
            after = move.state, gems_left - {move.entered}
            if after not in walks:
                walks[after] = [*walks[place], Step(move.way, move.is_dig)]
                queue.append(after)
    return []


class Follower(Player):
    """Takes the given steps in turn. It stops for good at the first one that is barred."""

    def __init__(self, maze, steps):
        super().__init__(maze)
        self.steps = deque(steps)
        self.last_busy = 0  # the last tick at which it moved or dug

    def inputs(self, run, ticks_left):
        walker = run.walker
        if walker.heading is not None or walker.pick.swing is not None:
            self.last_busy = run.tick
            return []
        ticks_idle = run.tick - self.last_busy
        self.has_given_up = ticks_idle > to_ticks(PATIENCE)
        if not self.steps or ticks_idle < to_ticks(self.steps[0].pause):
            return []
        step = self.steps.popleft()
        for move in moves(run.maze, walker.state):
            if (move.way, move.is_dig) == (step.way, step.is_dig):
                return [Input(Command.DIG_INTO if move.is_dig else Command.STEER, move.entered)]
        self.steps.clear()
        return []


class Leaner(Player):
    """Holds the arrows of one direction from the start, and does nothing else."""

    def __init__(self, maze, way):
        super().__init__(maze)
        self.way = way

    def inputs(self, run, ticks_left):
        self.has_given_up = run.seconds > 2 * run.par
        return self.hold(self.way) if run.tick == 0 else []
