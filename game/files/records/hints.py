"""The keys under which a hint is remembered.

A hint gives away a maze, whatever that maze is called. A record key also holds the rules, the pace, the
things and the algorithm's name, so one maze has many. The keys here hold only what decides its walls and
its ends. They are stored, so never change them.
"""

from dataclasses import replace
from hashlib import sha256

from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily, day_of_seed

# These algorithms draw one order of the walls from a seed, and find its one minimum spanning tree. They use
# up the same random numbers too, so their loops are also the same, on every grid and in every shape.
SAME_AS_KRUSKAL = ("kruskal", "weighted-kruskal", "weighted-prim", "boruvka")

_PREFIX = "maze-"


def maze_keys(recipe: Recipe, maze: Maze | None) -> list[str]:
    """Return the keys of a seeded recipe's maze, with the most exact first.

    The carved maze also shows where two different recipes agree, such as a level whose `min_route` moved its
    seed on and the code of that later seed, or a code and its exported drawing.
    """
    if recipe.drawn:
        return [_key_of_maze(recipe.drawn)]
    if maze:
        return [_key_of_maze(maze), _key_of_recipe(recipe)]
    return [_key_of_recipe(recipe)]


def is_maze_key(key: str) -> bool:
    return key.startswith(_PREFIX)


def _key_of_maze(maze: Maze) -> str:
    grid = maze.grid
    # The path is the same in both directions, so the order of the ends does not count.
    one_end, other_end = sorted((maze.entrance, maze.exit))
    return _key(f"walls {grid.name} {grid.width}x{grid.height} {one_end} {other_end}", maze.sides)


def _key_of_recipe(recipe: Recipe) -> str:
    algorithm = "kruskal" if recipe.algorithm in SAME_AS_KRUSKAL else recipe.algorithm
    walls = f"{algorithm} {recipe.grid} {recipe.width}x{recipe.height} {recipe.seed} {recipe.loops}"
    route = f"{recipe.entrance} {recipe.exit} {recipe.min_route}"
    return _key(f"recipe {walls} {route}", recipe.outline or b"")


def _key(text: str, pattern: bytes | bytearray) -> str:
    return _PREFIX + sha256(text.encode() + pattern).hexdigest()[:32]


def earlier_keys(level: Level) -> set[str]:
    """Return the record keys under which an earlier release may have stored a hint in this level's maze.

    A record key is a hash, so the likely ones are worked out: for each algorithm that carves this maze, under
    the level's rules and under those of a bare code, at both paces.
    """
    namesakes = [level]
    if level.recipe.algorithm in SAME_AS_KRUSKAL:
        namesakes = [level.carved_by(algorithm) for algorithm in SAME_AS_KRUSKAL]
    keys = set()
    for namesake in namesakes:
        for rules in {level.rules, Rules()}:
            keys.add(_record_key(namesake, rules, gentle=False))
            keys.add(_record_key(namesake, rules, gentle=True))
    return keys


def is_daily(level: Level) -> bool:
    """Return whether the level is the Daily of some day, at either pace."""
    day = day_of_seed(level.recipe.seed)
    if day is None:
        return False
    key = _record_key(level, level.rules, gentle=False)
    return any(key == daily.level.record_key for daily in Daily.in_any_release(day))


def _record_key(level: Level, rules: Rules, gentle: bool) -> str:
    return replace(level, rules=replace(rules, gentle=gentle)).record_key
