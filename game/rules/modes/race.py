"""A race: several runs of one maze on one clock, and a match of such rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from math import inf

from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.solvers import SOLVERS
from game.rules.bots.rival import Rival
from game.rules.inputs import Event, EventKind, Input
from game.rules.level import Rules
from game.rules.modes.game import Game
from game.rules.run import Outcome, Run
from game.rules.session import Seat, Session
from game.rules.ticks import to_ticks

RACE = "race"
MOST_RUNNERS, WINS_NEEDED = 4, 3
GRACE_TICKS = to_ticks(10)  # after the first runner is home
# A rival's speed, as a share of a person's. docs/race.md has the calibration.
PACES = {"easy": 0.67, "even": 1.12, "hard": 1.5}
RIVALS = tuple(name for name, solver in SOLVERS.items() if solver.walks)  # the best comes first
USUAL_MAZE = Recipe("hunt-and-kill", 22, 14)


@dataclass(frozen=True)
class Entrant:
    number: int  # from 1; it gives the shape and the colour
    name: str
    solver: str | None = None  # or a person
    speed: float = 1
    head_start: float = 0  # seconds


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
        return next((each for each in self.entrants if self.wins(each) >= WINS_NEEDED), None)


class Race(Session):
    """No run touches another. The last is nobody's: it stays at the entrance, and shows the walls."""

    def __init__(self, guide: Guide, rules: Rules, entrants: Sequence[Entrant], seed: int = 0) -> None:
        maze, rules, self.entrants = guide.maze, replace(rules, hints=0), entrants
        seats = [Rival(each.solver, seed * 4 + each.number) if each.solver else Seat() for each in entrants]
        super().__init__(maze, replace(rules, time_limit=None, par_multiple=None, flood=None), *seats, Seat())
        self.onlooker, common = self.runs[-1], Run(maze, rules)
        last = to_ticks(max(each.head_start for each in entrants))
        self.starts = [last - to_ticks(each.head_start) for each in entrants] + [0]
        # Water and time limit are the same for all, and count from when the last sets off.
        flood = common.flood and common.flood._replace(start=common.flood.start + last)
        for index, each in enumerate(entrants):
            run = self.runs[index] = Run(maze, replace(self.onlooker.rules, speed=rules.speed * each.speed))
            run.flood, run.limit = flood, common.limit and common.limit + last
        self._guide = Guide(self.onlooker.walls) if rules.shifting else guide
        self._steps_from = lru_cache(maxsize=64)(self._count_steps)

    @property
    def tick(self) -> int:
        return self.onlooker.tick

    @property
    def racers(self) -> list[tuple[Entrant, Run]]:
        return list(zip(self.entrants, self.runs, strict=False))

    @property
    def ticks_left(self) -> float:
        """Once somebody is home."""
        home = (run.tick for run in self.runs if run.outcome is Outcome.CLEARED)
        return min(home, default=inf) + GRACE_TICKS - self.tick

    @property
    def is_over(self) -> bool:
        people = [run for each, run in self.racers if not each.solver]
        is_decided = self.ticks_left < inf and bool(people) and all(run.outcome for run in people)
        return is_decided or self.ticks_left <= 0 or all(run.outcome for _, run in self.racers)

    def inputs_of(self, index: int, ticks_left: int) -> Sequence[Input]:
        return () if self.wait_of(index) else super().inputs_of(index, ticks_left)

    def wait_of(self, index: int) -> int:
        """The ticks for which another's head start still holds a runner back."""
        return max(0, self.starts[index] - self.runs[index].tick)

    def play(self, ticks: int) -> list[list[Event]]:
        events = super().play(ticks)
        if any(kind in (EventKind.WALL_OPENED, EventKind.WALL_CLOSED) for kind, _ in events[-1]):
            self._guide.distances.clear()
            self._steps_from.cache_clear()
        return events

    def steps_to_go(self, run: Run) -> int:
        return self._steps_from(run.walker.room, frozenset(run.taken))

    def _count_steps(self, room: Room, held: frozenset[Room]) -> int:
        legs = pairwise([room, *self._guide.goals(room, held)])
        return sum(self._guide.distances[goal][start] for start, goal in legs)

    def places(self) -> list[int]:
        """Each runner's, from 1: by time, and then by the steps left. Equals share one."""
        marks = [
            (run.tick, 0) if run.outcome is Outcome.CLEARED else (inf, self.steps_to_go(run))
            for _, run in self.racers
        ]
        return [1 + sum(other < mark for other in marks) for mark in marks]

    @property
    def winner(self) -> Entrant | None:
        """None for a dead heat, or if nobody got home."""
        first = [each for each, place in zip(self.entrants, self.places(), strict=True) if place == 1]
        return first[0] if len(first) == 1 and self.ticks_left < inf else None
