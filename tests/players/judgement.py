"""How the simulated human decides where to dig, and how it gets away from the Minotaur."""

from dataclasses import replace
from itertools import pairwise

from game.maze.guide import Guide
from game.maze.state import State
from game.maze.work import finish
from game.rules.escape import EXACT, FAIR, NARROW, Skill
from game.rules.par import CLEAR_SIGHT


def without_digs(state):
    return State(state.room, state.inventory._replace(digs=0))


class DiggersEye:
    """Judges each wall as it comes to it. It overlooks some, misjudges the rest, and plans no second dig."""

    NOTICES = 0.7  # the share of the walls, and less in fog
    MISJUDGES = 0.6, 1.4  # what a dig seems to save, as a share of what it does
    LEAST_SAVING = 4  # in steps

    def __init__(self, maze, random):
        self.guide = Guide(replace(maze, digs=0))
        self.guide_with_digs = Guide(maze)
        self.random = random
        self.biases = {}

    def bias(self, wall, sight):
        if wall not in self.biases:
            is_noticed = self.random.random() < self.NOTICES * min(1, sight / CLEAR_SIGHT)
            self.biases[wall] = self.random.uniform(*self.MISJUDGES) if is_noticed else 0
        return self.biases[wall]

    def needed_dig(self, state):
        """Where no corridor leads to the exit, the states on either side of the next wall that has to go."""
        if self.guide.steps_left(without_digs(state)) is not None:
            return None
        for here, ahead in pairwise(self.guide_with_digs.way_from(state)):
            if ahead.inventory.digs < here.inventory.digs:
                return here, ahead
        return None

    def way_to_dig(self, maze, state, sight):
        """The wall that seems best, if it seems to save one dig's fair share of the way that is left."""
        if needed := self.needed_dig(state):
            before, behind = needed
            return maze.grid.way_to(before.room, behind.room) if before == state else None
        here = without_digs(state)
        steps_left = self.guide.steps_left(here)
        if not steps_left:
            return None
        best_way = None
        best_saving = max(self.LEAST_SAVING, steps_left / (state.inventory.digs + 2))
        for way in maze.diggable(here.room):
            ahead = maze.grid.ahead(here.room, way)
            steps_beyond = self.guide.steps_left(maze.state_on_entering(ahead, here.inventory))
            if steps_beyond is None:
                continue
            saving = (steps_left - 1 - steps_beyond) * self.bias((here.room, ahead), sight)
            if saving >= best_saving:
                best_way = way
                best_saving = saving
        return best_way

    def way_on(self, state):
        """The states along the way that made a dig look good."""
        return self.guide.way_from(without_digs(state))


class Flight:
    """Thinks of a way past the Minotaur that leaves time for slow hands, or else of a tighter one."""

    OWN_SKILL = Skill(pace=0.55, reaction=0.4)
    PATIENCE = 1500  # the situations that it thinks through

    def __init__(self, minotaur):
        self.minotaur = minotaur
        self.escape = None
        self.skill = EXACT  # the least that this escape allows for

    def actions(self, walker):
        """What to do from the room that the walker is in, or is heading for."""
        planner = self.minotaur.planner
        state = walker.next_state
        position = self.minotaur.position_in(walker.ticks_to_arrive, walker)
        if self.escape and self.skill != EXACT:
            self.escape = finish(planner.rest_of(self.escape, state, position, self.skill))
            if self.escape:
                return self.escape.actions
        for skills in ((EXACT, self.OWN_SKILL), FAIR, NARROW):
            self.escape = finish(planner.search(state, position, skills, self.PATIENCE))
            if self.escape:
                self.skill = skills[-1]
                return self.escape.actions
        return ()

    def is_waiting_for(self, room, walker):
        minotaur = self.minotaur
        return room in minotaur.planner.pursuit.rooms_ahead(minotaur.position, walker.state)
