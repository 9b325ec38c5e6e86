"""The Minotaur sleeps in his lair until the player first moves, and then hunts them down.

`game.maze.pursuit` says where he goes. He and the player each fill the room whose centre is nearest. He
catches the player when they fill the same room, or when they swap rooms, so neither ever passes the other.
"""

from itertools import islice

from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze
from game.maze.pursuit import PARTS_PER_ROOM, Position
from game.maze.state import State
from game.maze.things.lair import minotaurs_start
from game.maze.work import Work
from game.rules.escape import Escape, planner_for
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.hazard import Hazard
from game.rules.level import Rules
from game.rules.movement.walker import Walker
from game.rules.ticks import TICK_RATE


class Minotaur(Hazard):
    def __init__(self, maze: Maze, rules: Rules) -> None:
        assert rules.minotaur is not None
        self._grid = maze.grid
        self.planner = planner_for(maze, rules)
        self._parts_per_tick = round(rules.minotaur / rules.slowdown * PARTS_PER_ROOM / TICK_RATE)
        self.position = Position.standing_in(minotaurs_start(maze))
        self._position_before = self.position
        self.is_awake = False
        self._players_room = maze.entrance
        self._has_caught = False

    def advance(self, tick: int, walker: Walker) -> list[Event]:
        events = []
        if not self.is_awake:
            if walker.is_idle and walker.room == self._players_room:
                return []
            self.is_awake = True
            events.append(Event(EventKind.MINOTAUR_WOKE, self.position.leaving))

        self._position_before = self.position
        self.position = self.position_in(1, walker)
        his_last_room = self._position_before.nearest_room
        his_room = self.position.nearest_room
        if his_room != his_last_room:
            events.append(Event(EventKind.MINOTAUR_STEPPED, his_room))

        players_last_room = self._players_room
        self._players_room = walker.nearest_room
        have_swapped = his_room == players_last_room and his_last_room == self._players_room
        self._has_caught = his_room == self._players_room or have_swapped
        return events

    def outcome(self, ticks_played: int, walker: Walker) -> Outcome | None:
        return Outcome.CAUGHT if self._has_caught else None

    def steps_behind(self, ticks_played: int, walker: Walker) -> float:
        return self.planner.pursuit.gap(self.position, walker.state)

    def position_in(self, ticks: int, walker: Walker) -> Position:
        """Where he will be after so many ticks, if the player reaches no other room before then."""
        if not self.is_awake:
            return self.position
        return self.planner.pursuit.advanced(self.position, ticks * self._parts_per_tick, walker.state)

    def next_rooms(self, walker: Walker, most: int) -> list[Room]:
        """The rooms that he means to enter next. He may change his mind whenever the player moves."""
        return list(islice(self.planner.pursuit.rooms_ahead(self.position, walker.state), most))

    @property
    def point(self) -> Point:
        return self._point_of(self.position)

    @property
    def point_before(self) -> Point:
        """Where he was a tick ago."""
        return self._point_of(self._position_before)

    def _point_of(self, position: Position) -> Point:
        if position.is_standing:
            return self._grid.centre(position.leaving)
        way = self._grid.way_to(position.leaving, position.entering)
        return self._grid.between(position.leaving, way, position.progress / PARTS_PER_ROOM)


class Evasion:
    """A way past the Minotaur that is planned afresh as both move, for the hint and the pilot."""

    def __init__(self, minotaur: Minotaur, walker: Walker) -> None:
        self._minotaur = minotaur
        self._walker = walker
        self._planned_for: tuple[State, Room] | None = None
        self.escape: Escape | None = None  # it starts in the room that the player is in, or is heading for

    def _moment(self) -> tuple[State, Room]:
        return self._walker.next_state, self._minotaur.position.entering

    @property
    def is_outdated(self) -> bool:
        return self._planned_for != self._moment()

    def replan(self) -> Work[None]:
        """Keep to the escape for as long as it works, and only then search for another."""
        moment = self._moment()
        minotaur = self._minotaur
        state = self._walker.next_state
        position = minotaur.position_in(self._walker.ticks_to_arrive, self._walker)
        if not minotaur.is_awake:
            escape = yield from minotaur.planner.prove()
        elif state.room == minotaur.planner.maze.exit:
            escape = None
        else:
            last = self.escape or (yield from minotaur.planner.prove())
            escape = last and (yield from minotaur.planner.rest_of(last, state, position))
            escape = escape or (yield from minotaur.planner.plan(state, position))
        self.escape = escape
        self._planned_for = moment
