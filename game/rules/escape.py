"""Finding a way past the Minotaur, by an A* search over the player's state and his position together.

An escape is a list of moves, and of waits such as "stand here until he enters that room". He turns towards
the player in every room, so what he does depends on the player's timing. The search therefore plays every
action for an exact and for a slow player at once, and accepts it only if both stay clear of him. That rules
out tricks which need split-second timing.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.errors import InputError
from game.maze.generate.build import Demand
from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.movement import Move, moves
from game.maze.pursuit import PARTS_PER_ROOM, Position, Pursuit
from game.maze.search import UNREACHED
from game.maze.state import State
from game.maze.things.lair import minotaurs_start
from game.maze.work import SLICE, Work, finish
from game.rules.level import Rules
from game.rules.movement.pick import WIND_UP_SECONDS
from game.words import _

# A search gives up after so many situations. It does so sooner if another maze can be tried instead.
MOST_SITUATIONS = 15_000
SITUATIONS_IN_HASTE = 3000
_ROOMS_PER_SITUATION = 80  # a situation costs about as much time as searching so many rooms for his way
# A step costs this much more than its time, so that the search would rather stand still than pace about.
_COST_OF_A_STEP = 1.25
NEARBY = 8  # rooms; the player waits until he is this near, and turns back in a corridor only then
FAR = 100  # rooms; beyond this, all distances are alike
# He catches a player who is less than one room away, so any escape keeps him a little further than that.
_LEAST_GAP = 1.1


class Skill(NamedTuple):
    """How well a player is taken to play."""

    pace: float  # as a share of the running speed
    reaction: float  # the seconds that it takes to set off after a wait, to turn back, or to begin a dig


EXACT = Skill(pace=1, reaction=0)
SLOW = Skill(pace=0.8, reaction=0.25)
# A maze is played only if it has a fair escape. A narrow one is for a hint in a tight spot.
FAIR = (EXACT, SLOW)
NARROW = (EXACT,)


class Action(NamedTuple):
    """A move, or else a wait until he enters a room."""

    state: State  # the player's, before the action
    move: Move | None = None
    until: Room | None = None


@dataclass(frozen=True)
class Escape:
    actions: tuple[Action, ...]
    seconds: float  # that an exact player takes over it, at the normal pace

    @property
    def moves(self) -> list[Move]:
        return [action.move for action in self.actions if action.move]

    def rooms(self) -> Iterator[Room]:
        """The rooms from the first to the exit. As in a route, a jump gives both twins."""
        yield self.actions[0].state.room
        for move in self.moves:
            yield from move.rooms


class _Situation(NamedTuple):
    state: State
    minotaurs: tuple[Position, ...]  # where he is, for a player of each skill
    came_from: Room | None = None  # the player's last room, or None if they are standing
    seconds: float = 0
    steps: int = 0
    action: Action | None = None  # the one that led here
    before: "_Situation | None" = None
    is_asleep: bool = False  # he wakes at the first move, so the time before that move costs nothing


class EscapePlanner:
    """Plans escapes in one maze. Its tables are kept from one plan to the next."""

    def __init__(self, maze: Maze, speed: float, minotaur_speed: float) -> None:
        self.maze = maze
        self.pursuit = Pursuit(maze)
        self._guide = Guide(maze)
        self._speed = speed
        self._minotaur_speed = minotaur_speed
        self._proof: Escape | None = None
        self._has_tried_proof = False
        self._pause_at = SLICE

    def prove(self, in_haste: bool = False) -> Work[Escape | None]:
        """A fair escape from the start, where he sleeps in his lair until the first move."""
        maze = self.maze
        if not self._has_tried_proof and not _is_single_track(maze):
            asleep = Position.standing_in(minotaurs_start(maze))
            most = SITUATIONS_IN_HASTE if in_haste else MOST_SITUATIONS
            self._proof = yield from self.search(maze.start, asleep, FAIR, most, is_asleep=True)
        if self._proof or not in_haste:
            self._has_tried_proof = True
        return self._proof

    def plan(self, state: State, minotaur: Position) -> Work[Escape | None]:
        """An escape from the middle of a run: a fair one if there is one, or else a narrow one."""
        for skills in (FAIR, NARROW):
            if escape := (yield from self.search(state, minotaur, skills, MOST_SITUATIONS)):
                return escape
        return None

    def rest_of(
        self, escape: Escape, state: State, minotaur: Position, skill: Skill = EXACT
    ) -> Work[Escape | None]:
        """What is left of an escape for a player in that state, if one of that skill still gets out by it."""
        states = [action.state for action in escape.actions]
        if state not in states:
            return None
        now = _Situation(state, (minotaur,))
        for action in escape.actions[states.index(state) :]:
            after: _Situation | None = now
            if action.move:
                after = self._after_move(now, action.move, [skill])
            elif action.until and action.until in self.pursuit.rooms_ahead(now.minotaurs[0], now.state):
                after = self._after_wait(now, action.until)
            if after is None:
                return None
            now = after
            yield from self._pause_if_due()
        return _escape_to(now)

    def _pause_if_due(self) -> Work[None]:
        """Call this after each situation."""
        self._pause_at -= _ROOMS_PER_SITUATION
        if self.pursuit.rooms_handled >= self._pause_at:
            self._pause_at = self.pursuit.rooms_handled + SLICE
            yield None

    def search(
        self,
        state: State,
        minotaur: Position,
        skills: Sequence[Skill],
        most_situations: int,
        is_asleep: bool = False,
    ) -> Work[Escape | None]:
        """An escape that works for a player of each of the skills, if one turns up in so many situations."""
        yield from self._guide.prepare(state)
        start = _Situation(state, tuple(minotaur for _skill in skills), is_asleep=is_asleep)
        order = count()  # so that the heap never has to compare two situations
        open_list = [(0.0, 0, next(order), start)]
        seen: set[Hashable] = set()
        while open_list and len(seen) < most_situations:
            now = heappop(open_list)[-1]
            if now.state.room == self.maze.exit:
                return _escape_to(now)
            key = self._likeness(now)
            if key in seen:
                continue
            seen.add(key)
            for after in self._successors(now, skills):
                steps_left = self._guide.steps_left(after.state)
                if steps_left is not None:
                    # Between equal scores the one nearer the exit wins, so any wait comes late.
                    heappush(open_list, (self._score(after, steps_left), steps_left, next(order), after))
            yield from self._pause_if_due()
        return None

    def _likeness(self, situation: _Situation) -> Hashable:
        """Of the situations that are alike in this, the search goes on only from the earliest.

        The further away he is, the less his exact room matters.
        """
        places: list[float] = []
        for position in situation.minotaurs:
            gap = self.pursuit.gap(position, situation.state)
            places.append(position.entering if gap <= NEARBY else -(min(gap, FAR) // NEARBY))
        return situation.state, situation.came_from is None, *places

    def _score(self, situation: _Situation, steps_left: int) -> float:
        extra_for_steps = situation.steps * (_COST_OF_A_STEP - 1) + steps_left * _COST_OF_A_STEP
        return round(situation.seconds + extra_for_steps / self._speed, 6)

    def _successors(self, now: _Situation, skills: Sequence[Skill]) -> Iterator[_Situation]:
        ways = moves(self.maze, now.state)
        is_near = self.pursuit.gap(now.minotaurs[-1], now.state) <= NEARBY
        may_turn_back = is_near or len(ways) == 1 or now.state.room in self.maze.things_at
        for move in ways:
            if move.entered == now.came_from and not may_turn_back:
                continue
            if after := self._after_move(now, move, skills):
                yield after
        until = self._room_to_wait_for(now)
        if until and (after := self._after_wait(now, until)):
            yield after

    def _after_move(self, now: _Situation, move: Move, skills: Sequence[Skill]) -> _Situation | None:
        """The situation after a move, unless he comes too close to a player of any of the skills."""
        pursuit = self.pursuit
        needs_reaction = not now.is_asleep and (move.is_dig or now.came_from in (None, move.entered))
        wind_up = WIND_UP_SECONDS if move.is_dig else 0
        minotaurs = []
        for skill, position in zip(skills, now.minotaurs, strict=True):
            pause = wind_up + skill.reaction if needs_reaction else wind_up
            if pause:
                position = pursuit.advanced(position, self._parts_in(pause), now.state)
                if pursuit.gap(position, now.state) < _LEAST_GAP:
                    return None
            # In a tick the player moves first, so at the very end of the step he sees the new room.
            parts = self._parts_in(1 / (self._speed * skill.pace))
            position = pursuit.advanced(position, parts - 1, now.state)
            position = pursuit.advanced(position, 1, move.state)
            if pursuit.gap(position, move.state) < _LEAST_GAP:
                return None
            jumps = move.entered != move.state.room
            if jumps and pursuit.gap(position, State(move.entered, move.state.inventory)) < _LEAST_GAP:
                return None
            minotaurs.append(position)
        seconds = now.seconds + wind_up + 1 / self._speed
        action = Action(now.state, move)
        return _Situation(move.state, tuple(minotaurs), now.state.room, seconds, now.steps + 1, action, now)

    def _room_to_wait_for(self, now: _Situation) -> Room | None:
        """The first nearby room that he enters on his way to a player who stands, whatever their skill."""
        if any(position.is_standing for position in now.minotaurs):
            return None
        first_way, *other_ways = (
            list(self.pursuit.rooms_ahead(position, now.state))[-NEARBY:] for position in now.minotaurs
        )
        return next((room for room in first_way if all(room in way for way in other_ways)), None)

    def _after_wait(self, now: _Situation, until: Room) -> _Situation | None:
        """The situation once he has entered a room on his way, unless that is too close."""
        pursuit = self.pursuit
        there = Position.standing_in(until)
        gap = pursuit.gap(there, now.state)
        if gap < _LEAST_GAP:
            return None
        rooms_walked = pursuit.rooms_to(until, now.minotaurs[0], now.state)
        setting_off = pursuit.advanced(there, 0, now.state)
        minotaurs = tuple(setting_off for _position in now.minotaurs)
        seconds = now.seconds + rooms_walked / self._minotaur_speed
        return _Situation(now.state, minotaurs, None, seconds, now.steps, Action(now.state, until=until), now)

    def _parts_in(self, seconds: float) -> int:
        return round(seconds * self._minotaur_speed * PARTS_PER_ROOM)


def _is_single_track(maze: Maze) -> bool:
    """Whether the maze is a tree with no dig or portal. He then always stands between player and exit."""
    if maze.digs or maze.twins or minotaurs_start(maze) != maze.exit:
        return False
    reached = [room for room, depth in enumerate(maze.depths) if depth != UNREACHED]
    passages = sum(maze.sides[room].bit_count() for room in reached) // 2
    return passages == len(reached) - 1


def _escape_to(end: _Situation) -> Escape:
    """Trace the actions back from the exit. Of several waits in a row, only the last is kept."""
    actions: list[Action] = []
    situation = end
    while situation.action and situation.before:
        if situation.action.move or not actions or actions[-1].move:
            actions.append(situation.action)
        situation = situation.before
    return Escape(tuple(reversed(actions)), end.seconds)


def planner_for(maze: Maze, rules: Rules) -> EscapePlanner:
    """Par, the run and its hint share one planner, so that a maze's escape is proved only once."""
    assert rules.minotaur is not None, "these rules have no Minotaur"
    return _planner(maze, rules.speed, rules.minotaur)


_planner = lru_cache(maxsize=4)(EscapePlanner)


def demand_of(rules: Rules) -> Demand | None:
    """What these rules demand of a maze before it is played."""
    return None if rules.minotaur is None else partial(_refuse_without_escape, rules)


def _refuse_without_escape(rules: Rules, maze: Maze, in_haste: bool = False) -> Work[None]:
    escape = yield from planner_for(maze, rules).prove(in_haste)
    if escape is None:
        raise InputError(
            _(
                "there is no safe way past the Minotaur in this maze, as he has to be led round a loop; "
                "choose more loops, such as 30, a slower Minotaur or another seed"
            )
        )


def escape_from(maze: Maze, rules: Rules) -> Escape | None:
    """The fair escape at once, or None if the rules have no Minotaur or the maze has no escape."""
    if rules.minotaur is None:
        return None
    return finish(planner_for(maze, rules).prove())
