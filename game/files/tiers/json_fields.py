"""A level's options as the fields of `check --json` and `stats --json`.

Scripts may rely on the order of the fields, so each command keeps the order that it was released with.
"""

from collections.abc import Mapping
from typing import Any

from game.files.tiers.options import OPTIONS
from game.maze.generate.recipe import Recipe
from game.rules.level import Level

# These fields come first. All others follow in the order of the table of options.
_FIRST_IN_STATS = ("algorithm", "width", "height", "seed", "loops")
_FIRST_IN_CHECK = (
    *("tier", "name", "algorithm", "width", "height", "seed", "time_limit", "hint_cost"),
    *("route", "junctions", "par", "loops", "fog", "par_multiple", "hints", "hint_time", "speed"),
    *("carve_time", "min_route", "rooms", "code", "grid", "entrance", "exit", "doors", "portals", "gems"),
    *("read_as", "reading", "flood", "shifting", "palette"),
)


def check_fields(level: Level, measured: Mapping[str, Any]) -> dict[str, Any]:
    """Return the level's options together with what `check` has measured, which overrides them."""
    fields = _option_fields(level, "check")
    fields.update(measured)
    for name, value in fields.items():
        if isinstance(value, float) and value.is_integer():
            fields[name] = int(value)
    return _reordered(fields, _FIRST_IN_CHECK)


def stats_fields(recipe: Recipe) -> dict[str, Any]:
    """Return the options that `stats` lists for a maze."""
    fields = _option_fields(Level(recipe), "stats")
    if recipe.drawn:
        fields["loops"] = None  # A drawing may well have loops, and `stats` does not count them.
    return _reordered(fields, _FIRST_IN_STATS)


def _option_fields(level: Level, command: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for option in OPTIONS.values():
        if command not in option.json_in:
            continue
        if option.to_json:
            fields.update(option.to_json(level))
        else:
            fields[option.key] = option.value_in(level)
    return fields


def _reordered(fields: dict[str, Any], first: tuple[str, ...]) -> dict[str, Any]:
    reordered = {name: fields[name] for name in first}
    reordered.update(fields)
    return reordered
