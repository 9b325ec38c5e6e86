"""How levels and their rules are put into words."""

from collections.abc import Callable

from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.rules.level import Level, Rules
from game.words import N_, _, named, ngettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_COUNTS: dict[str, Callable[[int], str]] = {
    "algorithm": lambda count: ngettext("{count:,} algorithm", "{count:,} algorithms", count),
    "dead end": lambda count: ngettext("{count:,} dead end", "{count:,} dead ends", count),
    "gem": lambda count: ngettext("{count:,} gem", "{count:,} gems", count),
    "junction": lambda count: ngettext("{count:,} junction", "{count:,} junctions", count),
    "maze": lambda count: ngettext("{count:,} maze", "{count:,} mazes", count),
    "ring": lambda count: ngettext("{count:,} ring", "{count:,} rings", count),
    "room": lambda count: ngettext("{count:,} room", "{count:,} rooms", count),
    "step": lambda count: ngettext("{count:,} step", "{count:,} steps", count),
}


def dotted(*parts: str | None) -> str:
    return "  ·  ".join(filter(None, parts))


def size_text(recipe: Recipe) -> str:
    if recipe.grid == "round":
        return counted((min(recipe.width, recipe.height) + 1) // 2, "ring")
    return f"{recipe.width} × {recipe.height}" + f" {_(recipe.grid)}" * (recipe.grid != "square")


def counted(number: int, noun: str) -> str:
    return _COUNTS[noun](number)


def streak_text(days: int) -> str:
    return ngettext("{count:,} day running", "{count:,} days running", days)


def fog_text(rules: Rules) -> str:
    return counted(rules.fog, "room") if rules.fog else _("none")


def level_text(level: Level) -> str:
    tier = name if len(name := named(level.tier)) <= 16 else f"{name[:15].rstrip()}…"
    place = f"{tier} {level.number}" if tier else None
    return dotted(place, level.recipe.method, size_text(level.recipe), _("slower pace") * level.rules.gentle)


def next_text(level: Level) -> str:
    return _(
        "Next: {tier} {number}, {level}",
        tier=named(level.tier),
        number=level.number,
        level=named(level.title),
    )


def figures_text(maze: Maze) -> str:
    route = {"steps": counted(maze.steps, "step"), "junctions": counted(maze.junctions, "junction")}
    return _("Route of {steps}, with {junctions}. {ends}.", ends=counted(maze.dead_ends, "dead end"), **route)


def penalty_text(seconds: float, counts_down: bool) -> str:
    """Signed as the clock on screen moves."""
    return ("−" if counts_down else "+") + _("{seconds:g} s", seconds=seconds)


def hint_price(rules: Rules, left: int | None, counts_down: bool = False, forfeit: str = "") -> str:
    """`+5 s, no medal, 2 left`."""
    if left == 0:
        return _("none left") if rules.hints else _("none")
    cost = penalty_text(rules.hint_cost, counts_down) if rules.hint_cost else ""
    return ", ".join(
        filter(None, (cost, forfeit, "" if left is None else _("{count} left", count=left)))
    ) or _("free")


def twists_of(level: Level) -> list[tuple[str, str]]:
    """Each that it has, by name."""
    recipe, rules = level.recipe, level.rules
    twists = {
        _("Fog"): rules.fog and fog_text(rules),
        _("Loops"): recipe.loops and f"{recipe.loops} %",
        _("Doors"): recipe.doors,
        _("Portals"): recipe.portals,
        _("Gems"): recipe.gems,
        _("Flood"): rules.flood is not None and _("{seconds:g} s", seconds=rules.flood),
        _("Shifting"): rules.shifting and _("{shifting:g}/s", shifting=rules.shifting),
    }
    return [(name, str(value)) for name, value in twists.items() if value]
