"""The mazes of a Wild Rush.

A saved Wild Rush carves its later mazes from its seed, so the way that a version chooses them may never
change. Another way needs another version.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.rng import Rng
from game.rules.level import Level, Rules

NEWEST_VERSION = 2

_ALGORITHMS = ("kruskal", "growing-tree", "wilson", "hunt-and-kill")
_PALETTES = {"square": "brass", "hex": "honey", "triangle": "sand", "round": "orbit", "weave": "loom"}
_LAST_GROWTH = 30  # the mazes stop growing once so many are cleared
_MOST_PAIRS = 4  # of doors with their keys, or of portals
_FLOOD_SECONDS = 5  # the player's head start
_SHIFTS_PER_SECOND = 2
_MINOTAUR_SPEED = 4
_MINOTAUR_LOOPS = 60  # the percentage of dead ends that are opened, so that he can be led round

_VERSION_1_TWISTS = ("gems", "doors", "portals", "flood", "shifting")

# Each twist has those that may join it. A Rush has no Retry, so no mix may be able to strand the player,
# as a dig past a door or a gate could.
_COMPANIONS = {
    "gems": ("portals",),
    "doors": ("gems", "portals"),
    "portals": ("gems",),
    "flood": ("gems", "portals"),
    "shifting": ("gems", "portals"),
    "digs": ("gems",),
    "gates": ("gems", "portals"),
    "minotaur": ("gems",),
}
_MAZES_WITH_ONE_TWIST = 5
_MAZES_BEFORE_MINOTAUR = 3  # He ends a Rush at a touch, and the first mazes leave little room to dodge.
# These twists take a search to place or to prove, so their mazes stop growing sooner and stay quick to make.
_SEARCHED_TWISTS = {"digs", "gates", "minotaur"}
_LAST_SEARCHED_GROWTH = 10
# A seed whose maze will not do is passed over for the next one, so each maze has many seeds to itself.
_SEEDS_PER_MAZE = 1000


class _Mix(NamedTuple):
    """What one maze is made of."""

    seed: int
    grid: str
    twists: Collection[str]
    growth: int  # the size and the counts of things follow from it


def wild_level(version: int, seed: int, cleared: int, rules: Rules) -> Level:
    """Return the maze that follows those `cleared`, with its twists added to the rules."""
    mix = _version_1_mix(seed, cleared) if version == 1 else _version_2_mix(seed, cleared)
    if "flood" in mix.twists:
        rules = replace(rules, flood=_FLOOD_SECONDS)
    if "shifting" in mix.twists:
        rules = replace(rules, shifting=_SHIFTS_PER_SECOND)
    if "minotaur" in mix.twists:
        rules = replace(rules, minotaur=_MINOTAUR_SPEED)
    recipe = _recipe(mix, algorithm=_ALGORITHMS[cleared % len(_ALGORITHMS)])
    return Level(recipe, rules, carve_time=1, name=f"Wild Rush {cleared + 1}", palette=_PALETTES[mix.grid])


def _version_1_mix(seed: int, cleared: int) -> _Mix:
    """Every five mazes bring each grid and twist once. From the sixth on, each has portals or gems too."""
    cycle, place = divmod(cleared, len(_PALETTES))
    rng = Rng(seed + cycle)
    grid = _shuffled(_PALETTES, rng)[place]
    twists = {_shuffled(_VERSION_1_TWISTS, rng)[place]}
    if cycle > 0:
        twists.add("portals" if cleared % 2 else "gems")
    return _Mix(seed + cleared, grid, twists, growth=min(cleared, _LAST_GROWTH))


def _version_2_mix(seed: int, cleared: int) -> _Mix:
    """Every five mazes bring each grid, and every eight each twist. From the sixth on, twists mix."""
    maze_seed = seed + cleared * _SEEDS_PER_MAZE
    cycle, place = divmod(cleared, len(_PALETTES))
    grid = _shuffled(_PALETTES, Rng(seed + cycle))[place]
    twist = _leading_twist(seed, cleared)
    twists = {twist}
    if cleared >= _MAZES_WITH_ONE_TWIST:
        twists.add(Rng(maze_seed).choice(_COMPANIONS[twist]))
    last_growth = _LAST_SEARCHED_GROWTH if twist in _SEARCHED_TWISTS else _LAST_GROWTH
    return _Mix(maze_seed, grid, twists, growth=min(cleared, last_growth))


def _leading_twist(seed: int, cleared: int) -> str:
    cycle, place = divmod(cleared, len(_COMPANIONS))
    # The grids are shuffled from the seeds just after `seed`, and the two orders must not go together.
    rng = Rng(seed + (cycle + 1) * _SEEDS_PER_MAZE)
    order = _shuffled(_COMPANIONS, rng)
    while "minotaur" in order[:_MAZES_BEFORE_MINOTAUR]:
        order = _shuffled(_COMPANIONS, rng)
    return order[place]


def _recipe(mix: _Mix, algorithm: str) -> Recipe:
    growth = mix.growth
    width, height = GRIDS[mix.grid].size_within(10 + 1.4 * growth, 9 + 0.7 * growth)
    gems = 2 + growth // 3
    doors = min(_MOST_PAIRS, 1 + growth // 7)
    portals = min(_MOST_PAIRS, 1 + growth // 9)
    digs = 1 + growth // 8
    gates = 1 + growth // 5
    return Recipe(
        algorithm,
        width,
        height,
        mix.seed,
        loops=_MINOTAUR_LOOPS if "minotaur" in mix.twists else 0,
        grid=mix.grid,
        any_seed=True,
        gems=gems if "gems" in mix.twists else 0,
        doors=doors if "doors" in mix.twists else 0,
        portals=portals if "portals" in mix.twists else 0,
        digs=digs if "digs" in mix.twists else 0,
        gates=gates if "gates" in mix.twists else 0,
    )


def _shuffled(names: Iterable[str], rng: Rng) -> list[str]:
    return list(rng.drain(list(names)))
