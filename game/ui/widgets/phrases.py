"""How levels and their rules are put into words."""

from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.rules.level import Level, Rules


def dotted(*parts: str | None) -> str:
    return "  ·  ".join(filter(None, parts))


def size_text(recipe: Recipe) -> str:
    if recipe.grid == "round":
        return counted((min(recipe.width, recipe.height) + 1) // 2, "ring")
    return f"{recipe.width} × {recipe.height} {recipe.grid}".removesuffix(" square")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def fog_text(rules: Rules) -> str:
    return counted(rules.fog, "room") if rules.fog else "none"


def level_text(level: Level) -> str:
    tier = level.tier and (level.tier if len(level.tier) <= 16 else f"{level.tier[:15].rstrip()}…")
    place = f"{tier} {level.number}" if tier else None
    return dotted(place, level.recipe.method, size_text(level.recipe), "slower pace" * level.rules.gentle)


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
