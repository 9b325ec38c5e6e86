"""What the editor says about a draft: its shortest way and par, or why it cannot be solved, and its flaws.

A verdict comes in two stages, so that the route can be shown while the search for flaws goes on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.errors import InputError
from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.movement import all_inventories
from game.maze.route import solved
from game.maze.search import UNREACHED, measure_distances
from game.maze.state import State
from game.maze.state_search import ForwardSearch
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.maze.things.gem import Gem
from game.maze.things.lair import minotaurs_start
from game.maze.things.portal import Portal
from game.maze.work import Work
from game.rules.draft import Draft
from game.rules.escape import planner_for
from game.rules.par import fastest, par, time_limit
from game.words import N_


class Remark(NamedTuple):
    text: str  # It is translated where it is shown.
    rooms: tuple[Room, ...] = ()  # The editor points at these.


@dataclass(frozen=True)
class Verdict:
    maze: Maze | None = None
    route: Sequence[Room] = ()  # With the Minotaur, this is the escape.
    steps: int = 0
    par: int = 0
    problem: Remark | None = None  # It says why the level cannot be solved.
    flaws: tuple[Remark, ...] = ()  # A level can be played and saved in spite of these.

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return (self.problem,) if self.problem else self.flaws


def judge_route(draft: Draft) -> Work[Verdict]:
    """Find the shortest way and par, or the reason why there is none."""
    try:
        maze = yield from draft.design.to_maze()
        draft.level(maze)
    except InputError as error:
        return Verdict(problem=Remark(str(error)))
    if not maze.route:
        return Verdict(problem=(yield from _what_bars_the_way(maze)))

    rules = draft.rules
    route: Sequence[Room] = maze.route
    steps = maze.steps
    if rules.minotaur is not None:
        escape = yield from planner_for(maze, rules).prove()
        if escape is None:
            text = N_("There is no safe way past the Minotaur. Give him a loop to be led round.")
            return Verdict(maze, problem=Remark(text, (minotaurs_start(maze),)))
        route = list(escape.rooms())
        steps = len(escape.moves)
    limit = time_limit(maze, rules)
    if limit is not None and limit < fastest(maze, rules):
        return Verdict(maze, route, problem=Remark(N_("Nobody can reach the exit within the time limit.")))
    return Verdict(maze, route, steps, par(maze, rules))


def _what_bars_the_way(maze: Maze) -> Work[Remark]:
    without_bars = yield from solved(replace(maze, things=tuple(maze.things_of(Portal))))
    if not without_bars.route:
        return Remark(N_("No corridor leads from the entrance to the exit."), (maze.exit,))
    search = ForwardSearch(maze)
    yield from search.run([maze.start])

    def is_reached(room: Room) -> bool:
        return any(search.distance(State(room, inventory)) != UNREACHED for inventory in search.layers)

    for door in maze.things_of(Door):
        if is_reached(door.room) != is_reached(door.beyond) and not is_reached(door.key):
            return Remark(N_("A door bars the way, and its key cannot be reached."), (door.key,))
    for gate in maze.things_of(Gate):
        if is_reached(gate.tail) != is_reached(gate.head):
            reached_side = gate.tail if is_reached(gate.tail) else gate.head
            return Remark(N_("A gate bars the way, as it points the wrong way."), (reached_side,))
    return Remark(N_("The doors and gates leave no way to the exit."), (maze.exit,))


def judge_flaws(verdict: Verdict) -> Work[Verdict]:
    """Add to the verdict on a level that can be solved its first trap, and the gems that are out of reach."""
    maze = verdict.maze
    if maze is None or verdict.problem:
        return verdict
    flaws = []
    if maze.has_plain_moves:
        lost_gems = yield from _gems_behind_walls(maze)
    else:
        guide = Guide(maze)
        yield from guide.prepare()
        if trap := (yield from guide.find_trap()):
            flaws.append(Remark(N_("A player can be trapped here."), (trap.room,)))
        lost_gems = yield from _gems_out_of_reach(guide)
    if lost_gems:
        text = (
            N_("A gem cannot be collected.") if len(lost_gems) == 1 else N_("Some gems cannot be collected.")
        )
        flaws.append(Remark(text, tuple(lost_gems)))
    return replace(verdict, flaws=tuple(flaws))


def _gems_behind_walls(maze: Maze) -> Work[list[Room]]:
    gems = maze.things_of(Gem)
    if not gems:
        return []
    sides = bytearray(maze.sides)
    sides[maze.exit] = 0  # A run ends at the exit, so nothing beyond it can be reached.
    distances, _furthest = yield from measure_distances(maze.grid, sides, maze.entrance)
    return [gem.room for gem in gems if distances[gem.room] == UNREACHED]


def _gems_out_of_reach(guide: Guide) -> Work[list[Room]]:
    """Return the gems that no run can collect and still get to the exit."""
    inventories = all_inventories(guide.maze)
    lost = []
    for gem in guide.maze.things_of(Gem):
        states = [State(gem.room, inventory) for inventory in inventories]
        if not any(guide.knows(state) and guide.steps_left(state) is not None for state in states):
            lost.append(gem.room)
        yield None
    return lost
