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


def next_text(level: Level) -> str:
    return f"Next: {level.tier} {level.number}, {level.title}"


def figures_text(maze: Maze) -> str:
    route = f"Route of {counted(maze.steps, 'step')}, with {counted(maze.junctions, 'junction')}"
    return f"{route}. {counted(maze.dead_ends, 'dead end')}."


def penalty_text(seconds: float, counts_down: bool) -> str:
    """Signed as the clock on screen moves."""
    return f"{'−' if counts_down else '+'}{seconds:g} s"


def hint_price(rules: Rules, left: int | None, counts_down: bool = False, forfeit: str = "") -> str:
    """`+5 s, no medal, 2 left`."""
    if left == 0:
        return "none left" if rules.hints else "none"
    cost = penalty_text(rules.hint_cost, counts_down) if rules.hint_cost else ""
    return ", ".join(filter(None, (cost, forfeit, "" if left is None else f"{left} left"))) or "free"


def twists_of(level: Level) -> list[tuple[str, str]]:
    """Each that it has, by name."""
    recipe, rules = level.recipe, level.rules
    twists = {
        "Fog": rules.fog and fog_text(rules),
        "Loops": recipe.loops and f"{recipe.loops} %",
        "Doors": recipe.doors,
        "Portals": recipe.portals,
        "Gems": recipe.gems,
        "Flood": rules.flood is not None and f"{rules.flood:g} s",
        "Shifting": rules.shifting and f"{rules.shifting:g}/s",
    }
    return [(name, str(value)) for name, value in twists.items() if value]
