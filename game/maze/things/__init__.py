"""The table of the things that can lie in a maze. Each kind has one file of rules in this package."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.maze.maze import Maze
from game.maze.rng import Rng, Stream
from game.maze.state import Thing
from game.maze.things.door import Door, place_doors
from game.maze.things.gate import Gate, Lever
from game.maze.things.gate_placing import place_gates
from game.maze.things.gem import Gem, place_gems
from game.maze.things.lair import Lair
from game.maze.things.portal import Portal, place_portals
from game.maze.things.site import Site, find_dead_ends
from game.maze.work import Work


class Placer(NamedTuple):
    most: int
    place: Callable[[Site, int], Work[None]]


# The kinds are placed in this order, from one sequence of random numbers. A code names the result for good,
# so the order of the kinds that are here may never change.
_PLACERS = {
    Door.kind: Placer(4, place_doors),
    Portal.kind: Placer(4, place_portals),
    Gate.kind: Placer(12, place_gates),
    Gem.kind: Placer(99, place_gems),
}
MOST = {kind: placer.most for kind, placer in _PLACERS.items()}
# A person may place as many of each kind as a seed may, and also levers and the Minotaur's start.
MOST_BY_HAND = {**MOST, Lever.kind: MOST[Gate.kind], Lair.kind: 1}
# Every kind by its name, in the order of a maze's JSON.
THINGS: dict[str, type[Thing]] = {thing.kind: thing for thing in (Door, Portal, Gem, Gate, Lever, Lair)}


def place_things(maze: Maze, counts: Mapping[str, int], seed: int) -> Work[Maze]:
    """The maze with so many things of each kind. Placing them changes no wall."""
    if not any(counts.values()):
        return maze
    dead_ends = yield from find_dead_ends(maze)
    site = Site(maze, Rng(seed, Stream.THINGS), dead_ends)
    for kind, placer in _PLACERS.items():
        if counts[kind]:
            yield from placer.place(site, counts[kind])
    return site.maze
