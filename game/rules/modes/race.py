"""A race is several runs of one maze on one clock. A match is a series of such rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from game.maze.generate.recipe import Recipe
from game.maze.guide import Guide
from game.maze.route import solved
from game.maze.solvers import SOLVERS
from game.maze.solvers.graph import obstacles_in
from game.maze.work import finish
from game.rules.bots.rival import Rival
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.flood import Flood
from game.rules.inputs import Input
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.rules.run import Run
from game.rules.session import Seat, Session
from game.rules.ticks import to_ticks
from game.words import _

RACE = "race"
MOST_RUNNERS = 4
WINS_NEEDED = 3
GRACE_TICKS = to_ticks(10)  # the others have this long after the first runner is home
# A rival's speed, as a share of a person's. docs/dev/calibration.md shows how each pace fares.
PACES = {"easy": 0.67, "even": 1.12, "hard": 1.5}
RIVALS = tuple(name for name, solver in SOLVERS.items() if solver.walks)  # the best comes first
USUAL_MAZE = Recipe("hunt-and-kill", 22, 14)


@dataclass(frozen=True)
class Entrant:
    number: int  # from 1; it gives the shape and the colour
    name: str
    solver: str | None = None  # None for a person
    speed: float = 1  # as a share of the level's
    head_start: float = 0  # in seconds


@dataclass(frozen=True)
class Round(Game):
    mode = RACE


@dataclass
class Match:
    entrants: Sequence[Entrant]
    winners: list[Entrant | None] = field(default_factory=list)  # of each round; None for a draw

    def wins(self, entrant: Entrant) -> int:
        return self.winners.count(entrant)

    @property
    def champion(self) -> Entrant | None:
        return next((entrant for entrant in self.entrants if self.wins(entrant) >= WINS_NEEDED), None)


class Racer(NamedTuple):
    entrant: Entrant
    run: Run


class Race(Session):
    """No run touches another, so a race is fair.

    One extra run, the onlooker's, has no player. It only keeps the time and tracks the shifting walls, for
    the shared board.
    """

    def __init__(self, guide: Guide, rules: Rules, entrants: Sequence[Entrant], seed: int = 0) -> None:
        maze = guide.maze
        super().__init__(maze, rules)
        self.entrants = entrants
        longest_head_start = to_ticks(max(entrant.head_start for entrant in entrants))
        self._start_ticks = [longest_head_start - to_ticks(entrant.head_start) for entrant in entrants]

        # The water and the time limit follow from par, which follows from the speed. So that they are the
        # same for all, they are taken from a run at the level's own speed, and count from the last start.
        standard = Run(maze, rules)
        flood = standard.hazard(Flood)
        own_rules = replace(rules, hints=0, time_limit=None, par_multiple=None, flood=None)
        for entrant in entrants:
            run = Run(maze, _at_speed(own_rules, entrant.speed))
            if flood:
                run.hazards.append(flood.delayed_by(longest_head_start))
            if standard.limit:
                run.limit = standard.limit + longest_head_start
            self.runs.append(run)
            self.seats.append(_seat_for(entrant, seed))

        self.onlooker = Run(maze, replace(own_rules, minotaur=None))
        self.runs.append(self.onlooker)
        self.seats.append(Seat())
        self._start_ticks.append(0)
        self.first_guide = guide  # It knows the walls as they stood at the start.
        self._guide = Guide(self.onlooker.maze) if rules.shifting else guide

    @property
    def tick(self) -> int:
        return self.onlooker.tick

    @property
    def racers(self) -> list[Racer]:
        return [Racer(entrant, run) for entrant, run in zip(self.entrants, self.runs, strict=False)]

    @property
    def ticks_left(self) -> float:
        """How long the others still have. It is infinite until somebody is home."""
        arrivals = [run.tick for run in self.runs if run.outcome is Outcome.CLEARED]
        return min(arrivals, default=inf) + GRACE_TICKS - self.tick

    @property
    def is_anyone_home(self) -> bool:
        return self.ticks_left < inf

    @property
    def is_over(self) -> bool:
        racers = self.racers
        if self.ticks_left <= 0 or all(self.is_out(racer.run) for racer in racers):
            return True
        # Once the race has a winner, people need not wait for the rivals.
        people = [racer for racer in racers if not racer.entrant.solver]
        return self.is_anyone_home and bool(people) and all(self.is_out(racer.run) for racer in people)

    def is_stranded(self, run: Run) -> bool:
        """Whether a run goes on although digs or gates have left it no way to the exit.

        This is asked in every tick, so it never searches. The first guide can tell even among shifting
        walls, since no wall opens a way round a door.
        """
        state = run.walker.state
        if run.outcome or not self.first_guide.knows(state):
            return False
        return self.first_guide.steps_left(state) is None

    def is_out(self, run: Run) -> bool:
        """Whether nobody needs to wait for this run."""
        return run.outcome is not None or self.is_stranded(run)

    def inputs_of(self, index: int, ticks_left: int) -> Sequence[Input]:
        if self.wait_of(index):
            return ()
        return super().inputs_of(index, ticks_left)

    def wait_of(self, index: int) -> int:
        """The ticks for which another's head start still holds a runner back."""
        return max(0, self._start_ticks[index] - self.runs[index].tick)

    def play(self, ticks: int) -> list[list[Event]]:
        events = super().play(ticks)
        onlooker_events = events[-1]
        if any(event.kind in (EventKind.WALL_OPENED, EventKind.WALL_CLOSED) for event in onlooker_events):
            self._guide.forget()
        return events

    def steps_to_go(self, run: Run) -> float:
        """The fewest steps from a runner to the exit. It is infinite if there is no way."""
        steps = self._guide.steps_left(run.walker.state)
        return inf if steps is None else steps

    def places(self) -> list[int]:
        """Each runner's place, from 1. They go by time, and then by the steps left. Equals share a place."""
        results = []
        for racer in self.racers:
            arrival = racer.run.tick if racer.run.outcome is Outcome.CLEARED else inf
            results.append((arrival, self.steps_to_go(racer.run)))
        return [1 + sum(other < result for other in results) for result in results]

    @property
    def winner(self) -> Entrant | None:
        """There is no winner in a dead heat, or if nobody got home."""
        first = [entrant for entrant, place in zip(self.entrants, self.places(), strict=True) if place == 1]
        return first[0] if len(first) == 1 and self.is_anyone_home else None


def _at_speed(rules: Rules, share: float) -> Rules:
    """A runner's own Minotaur has the same handicap, so that the maze can still be escaped."""
    minotaur = None if rules.minotaur is None else rules.minotaur * share
    return replace(rules, speed=rules.speed * share, minotaur=minotaur)


def objection_to_rival(name: str, level: Level) -> str | None:
    """Why a solver cannot run in a race on this level, if it cannot."""
    if level.rules.minotaur is not None:
        return _("It cannot run from the Minotaur.")
    if maze := level.recipe.drawn:
        if maze.digs and not finish(solved(replace(maze, digs=0))).route:
            return _("It does not dig, and only a dig leads to this exit.")
        return SOLVERS[name].objection_to(obstacles_in(maze))
    return SOLVERS[name].objection_to(level.recipe.thing_kinds)


def _seat_for(entrant: Entrant, seed: int) -> Seat:
    if entrant.solver:
        return Rival(entrant.solver, seed * MOST_RUNNERS + entrant.number)
    return Seat()
