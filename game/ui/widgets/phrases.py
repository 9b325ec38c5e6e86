"""How levels and their rules are put into words."""

from game.maze.algorithms import ALGORITHMS
from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.rules.level import Level, Rules
from game.rules.ticks import clock_text


def dotted(*parts: str | None) -> str:
    return "  ·  ".join(filter(None, parts))


def title_of(recipe: Recipe) -> str:
    return "Drawn" if recipe.drawn else ALGORITHMS[recipe.algorithm].title


def caption_of(recipe: Recipe) -> str:
    return (
        "Drawn wall by wall, and traced from the entrance."
        if recipe.drawn
        else ALGORITHMS[recipe.algorithm].caption
    )


def size_text(recipe: Recipe) -> str:
    return f"{recipe.width} × {recipe.height}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def whole_clock(seconds: float) -> str:
    return clock_text(seconds, tenths=False)


def level_text(level: Level) -> str:
    tier = level.tier and (level.tier if len(level.tier) <= 16 else f"{level.tier[:15].rstrip()}…")
    place = f"{tier} {level.number}" if tier else None
    return dotted(
        place, title_of(level.recipe), size_text(level.recipe), "slower pace" if level.rules.gentle else None
    )


def figures_text(maze: Maze) -> str:
    route = f"Route of {counted(maze.steps, 'step')}, with {counted(maze.junctions, 'junction')}"
    return f"{route}. {counted(maze.dead_ends, 'dead end')}."


def penalty_text(seconds: float, counts_down: bool) -> str:
    """Signed as the clock on screen moves."""
    return f"{'−' if counts_down else '+'}{seconds:g} s"


def hint_price(rules: Rules, left: int | None, counts_down: bool = False) -> str:
    """`+5 s, 2 left`."""
    if left == 0:
        return "none left" if rules.hints else "none"
    cost = penalty_text(rules.hint_cost, counts_down) if rules.hint_cost else "free"
    return cost if left is None else f"{cost}, {left} left"
