"""The one table of level options.

The keys of a tier file, the flags, the twists in Custom and on the level screen, the fields of
`check --json` and `stats --json`, and the schema for editors all follow from this table.

A new option is a field of `Recipe`, `Rules` or `Level`, and a row here. `option_row` explains the
columns. Commands import this module as they start, so it must not import YAML, Pillow or arcade.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.files.importing import parse_read_as
from game.files.tiers.node_values import read_art, read_end, read_name, read_palette, read_size
from game.files.tiers.option_row import (
    CHECK_AND_STATS,
    RULE_COMMANDS,
    CustomRow,
    Flag,
    Home,
    Option,
    SchemaEntry,
)
from game.files.tiers.text_values import (
    ENDLESS,
    MAX_SHIFTING,
    NO,
    NOTHING,
    parse_amount,
    parse_duration,
    parse_hint_time,
    parse_shifting,
    parse_speed,
    parse_time_limit,
    parse_yes_or_no,
)
from game.files.tiers.thing_list import read_things
from game.look.level_palettes import NAMED
from game.maze.algorithms import ALGORITHMS, parse_algorithm
from game.maze.codes import parse_count_of, parse_entrance, parse_exit, parse_grid, parse_loops, parse_seed
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.generate.recipe import MAX_COUNTS, Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import MAX_SIDE
from game.rules.level import Level, Rules
from game.words import N_, _, ngettext

MAX_CARVE_SECONDS = 600
MAX_HINTS = 1000
MAX_LEVELS = 1000  # in one tier
MAX_FOG = 50
LONGEST_ROUTE = MAX_SIDE**2 - 1

_TEXT_OR_NUMBER = ("string", "number")
_TEXT_OR_PAIR = ("string", "number", "array")
_ROWS_OR_FILE = ("string", "array", "boolean", "null")
_OTHER_PLACES = "centre, or a column and a row such as 3,7"


def _null_if_drawn(key: str, level: Level) -> dict[str, Any]:
    """Return the JSON field of an option that means nothing for a drawn maze."""
    return {key: None if level.recipe.drawn else getattr(level.recipe, key)}


def _reading_fields(level: Level) -> dict[str, Any]:
    """Return the JSON fields that tell how the maze's file was read, whether or not `read_as` was given."""
    recipe = level.recipe
    read_as = None
    if recipe.drawn:
        read_as = "tiles" if recipe.drawn.grid.has_halls else "rooms"
    return {"read_as": read_as, "reading": recipe.reading or None}


_ROWS = (
    Option(
        "name",
        Level,
        SchemaEntry("Any text. Levels do not inherit it.", []),
        read_node=read_name,
    ),
    Option(
        "algorithm",
        Recipe,
        SchemaEntry("How the maze is carved.", list(ALGORITHMS)),
        parse=parse_algorithm,
        flag=Flag(
            "A",
            f"dfs, prim, kruskal, wilson and {len(ALGORITHMS) - 4} more",
            help_by_command={
                "watch": "up to four algorithms, side by side: dfs,prim,kruskal",
                "stats": "one algorithm, several (dfs,prim), or all",
            },
        ),
        json_in=CHECK_AND_STATS,
        to_json=partial(_null_if_drawn, "algorithm"),
    ),
    Option(
        "size",
        Recipe,
        SchemaEntry(f"Width by height in rooms, 1 to {MAX_SIDE} a side.", ["26x16"], _TEXT_OR_PAIR),
        read_node=read_size,
        flag=Flag("WxH", f"in rooms, up to {MAX_SIDE}x{MAX_SIDE}"),
        json_in=CHECK_AND_STATS,
        to_json=lambda level: {"width": level.recipe.width, "height": level.recipe.height},
    ),
    Option(
        "grid",
        Recipe,
        SchemaEntry("The shape of the rooms.", list(GRIDS), ("string",)),
        parse=parse_grid,
        flag=Flag("G", "square (the default), hex, triangle, round or weave"),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "entrance",
        Recipe,
        SchemaEntry(
            "Where the run starts: a named place, or a column and a row from 1.",
            [*ENTRANCES, "3,7"],
            _TEXT_OR_PAIR,
        ),
        parse=parse_entrance,
        read_node=partial(read_end, parse_entrance),
        flag=Flag("WHERE", f"corner (the default), random, far, {_OTHER_PLACES}"),
        json_in=CHECK_AND_STATS,
        to_json=partial(_null_if_drawn, "entrance"),
    ),
    Option(
        "exit",
        Recipe,
        SchemaEntry(
            "Where the run ends: a named place, or a column and a row from 1.",
            [*EXITS, "3,7"],
            _TEXT_OR_PAIR,
        ),
        parse=parse_exit,
        read_node=partial(read_end, parse_exit),
        flag=Flag("WHERE", f"furthest (the default), edge, opposite, {_OTHER_PLACES}"),
        json_in=CHECK_AND_STATS,
        to_json=partial(_null_if_drawn, "exit"),
    ),
    Option(
        "seed",
        Recipe,
        SchemaEntry("The same seed gives the same maze.", [12, "random"]),
        parse=parse_seed,
        value_words=dict.fromkeys(("random", "new", "none", "null", "~"), None),
        flag=Flag("N", "a whole number; a new one each time by default"),
        json_in=CHECK_AND_STATS,
        to_json=partial(_null_if_drawn, "seed"),
    ),
    Option(
        "time_limit",
        Rules,
        SchemaEntry("A duration, or a multiple of par.", ["90s", "3x par", "none"]),
        parse=parse_time_limit,
        value_words=dict.fromkeys(NOTHING + ENDLESS, None),
        to_json=lambda level: {
            "time_limit": level.rules.time_limit,
            "par_multiple": level.rules.par_multiple,
        },
    ),
    Option(
        "hints",
        Rules,
        SchemaEntry("How often the path can be shown.", [3, "unlimited"]),
        parse=partial(parse_amount, unit="hint", least=0, most=MAX_HINTS, otherwise="unlimited"),
        # `null` is left out, because it might mean no hints as well as no limit.
        value_words={**dict.fromkeys(ENDLESS, None), **dict.fromkeys(NO, 0)},
    ),
    Option(
        "hint_cost",
        Rules,
        SchemaEntry("The time that each hint adds to the clock.", ["5s"]),
        parse=partial(parse_duration, examples="5, 5s or 0:05"),
        value_words=dict.fromkeys((*NOTHING, "free"), 0),
    ),
    Option(
        "hint_time",
        Rules,
        SchemaEntry("How long the path stays.", ["3s", "forever"]),
        parse=parse_hint_time,
        value_words=dict.fromkeys(ENDLESS, None),
    ),
    Option(
        "speed",
        Rules,
        SchemaEntry("Rooms per second.", [10]),
        parse=parse_speed,
    ),
    Option(
        "carve_time",
        Level,
        SchemaEntry("How long the carving takes.", ["4s"]),
        parse=partial(parse_duration, examples="4, 4s or 0:04", most=MAX_CARVE_SECONDS),
        value_words=dict.fromkeys(NOTHING, 0),
    ),
    Option(
        "loops",
        Recipe,
        SchemaEntry("The percentage of dead ends opened up.", ["10%"]),
        parse=parse_loops,
        value_words=dict.fromkeys(NOTHING, 0),
        flag=Flag("P", "the percentage of dead ends to open up"),
        label=N_("Loops"),
        in_words=lambda percent: f"{percent} %",
        custom=CustomRow(range(0, 101, 5), N_("Opens up dead ends.")),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "fog",
        Rules,
        SchemaEntry("How many rooms far the player sees.", [5, "none"]),
        parse=partial(parse_amount, unit="room", least=1, most=MAX_FOG, otherwise="none"),
        value_words=dict.fromkeys(NOTHING, None),
        label=N_("Fog"),
        in_words=lambda rooms: ngettext("{count:,} room", "{count:,} rooms", rooms),
        custom=CustomRow((None, 12, 10, 8, 6, 5, 4, 3, 2, 1), N_("How far along the corridors you can see.")),
    ),
    Option(
        "min_route",
        Recipe,
        SchemaEntry("The fewest steps from entrance to exit.", [100, "none"]),
        parse=partial(parse_amount, unit="step", least=0, most=LONGEST_ROUTE, otherwise="none"),
        value_words=dict.fromkeys(NOTHING, 0),
        to_json=lambda level: {"min_route": level.recipe.min_route or None},
    ),
    Option(
        "doors",
        Recipe,
        SchemaEntry(
            f"Doors on the route, each with a key to fetch: 0 to {MAX_COUNTS['doors']}.", [1], _TEXT_OR_NUMBER
        ),
        parse=partial(parse_count_of, "doors"),
        flag=Flag("N", f"0 to {MAX_COUNTS['doors']}, each with a key to fetch"),
        label=N_("Doors"),
        custom=CustomRow(range(MAX_COUNTS["doors"] + 1), N_("Each bars the way until its key is fetched.")),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "portals",
        Recipe,
        SchemaEntry(
            f"Pairs of dead ends that lead to each other: 0 to {MAX_COUNTS['portals']}.", [1], _TEXT_OR_NUMBER
        ),
        parse=partial(parse_count_of, "portals"),
        flag=Flag("N", f"0 to {MAX_COUNTS['portals']} pairs"),
        label=N_("Portals"),
        custom=CustomRow(range(MAX_COUNTS["portals"] + 1), N_("Pairs of dead ends that lead to each other.")),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "gems",
        Recipe,
        SchemaEntry(
            f"Gems in dead ends: 0 to {MAX_COUNTS['gems']}. All of them in one clear earn a star.",
            [5],
            _TEXT_OR_NUMBER,
        ),
        parse=partial(parse_count_of, "gems"),
        flag=Flag("N", f"0 to {MAX_COUNTS['gems']}"),
        label=N_("Gems"),
        custom=CustomRow((*range(10), *range(10, 100, 5)), N_("All of them in one clear earn a star.")),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "digs",
        Recipe,
        SchemaEntry(
            f"How often the player may dig through a wall: 0 to {MAX_COUNTS['digs']}.", [2], _TEXT_OR_NUMBER
        ),
        parse=partial(parse_count_of, "digs"),
        flag=Flag("N", f"0 to {MAX_COUNTS['digs']} walls that the player may dig through"),
        label=N_("Digs"),
        custom=CustomRow(range(MAX_COUNTS["digs"] + 1), N_("How many walls you may dig through.")),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "gates",
        Recipe,
        SchemaEntry(
            f"One-way gates, with levers that turn them round: 0 to {MAX_COUNTS['gates']}.",
            [4],
            _TEXT_OR_NUMBER,
        ),
        parse=partial(parse_count_of, "gates"),
        flag=Flag("N", f"0 to {MAX_COUNTS['gates']} one-way gates, with their levers"),
        label=N_("Gates"),
        custom=CustomRow(
            range(MAX_COUNTS["gates"] + 1), N_("Each leads one way. A lever turns them all round.")
        ),
        json_in=CHECK_AND_STATS,
    ),
    Option(
        "flood",
        Rules,
        SchemaEntry("The head start before water spreads from the entrance.", ["5s", "none"]),
        parse=partial(parse_duration, examples=N_("5, 5s or `none`")),
        value_words=dict.fromkeys(NOTHING, None),
        flag=Flag("TIME", "water follows you, after a head start such as 5s", RULE_COMMANDS),
        label=N_("Flood"),
        in_words=lambda seconds: _("{seconds:g} s", seconds=seconds),
        custom=CustomRow((None, 15, 10, 8, 6, 5, 4, 3, 2), N_("Your head start on the water.")),
        is_hazard=True,
    ),
    Option(
        "shifting",
        Rules,
        SchemaEntry(f"Wall moves a second: 0 to {MAX_SHIFTING}.", [2]),
        parse=parse_shifting,
        value_words=dict.fromkeys(NOTHING, 0),
        flag=Flag("N", f"wall moves a second, up to {MAX_SHIFTING}", RULE_COMMANDS),
        label=N_("Shifting"),
        in_words=lambda rate: _("{shifting:g}/s", shifting=rate),
        custom=CustomRow((0, 0.5, 1, 2, 3, 5, 8, 12, 20), N_("Walls that move each second.")),
        is_hazard=True,
    ),
    Option(
        "minotaur",
        Rules,
        SchemaEntry("The Minotaur's speed in rooms a second. He needs a maze with loops.", [5, "none"]),
        parse=parse_speed,
        value_words=dict.fromkeys(NOTHING, None),
        flag=Flag(
            "SPEED", "he hunts you at so many rooms a second, such as 5; add --loops 30", RULE_COMMANDS
        ),
        label=N_("Minotaur"),
        in_words=lambda speed: _("{speed:g}/s", speed=speed),
        custom=CustomRow((None, 2, 3, 4, 5, 6, 7), N_("His speed; yours is 10. Lead him round a loop.")),
        is_hazard=True,
    ),
    Option(
        "palette",
        Level,
        SchemaEntry(
            "A name, or colours for background, wall and corridor.", list(NAMED), ("string", "object")
        ),
        read_node=read_palette,
    ),
    Option(
        "bonus",
        Level,
        SchemaEntry("Keeps the level off the campaign's main path.", [True, False], ("string", "boolean")),
        parse=parse_yes_or_no,
    ),
    Option(
        "former_number",
        Level,
        SchemaEntry("The level's place before its tier was reordered. `Tier/3` still finds it.", [3, "none"]),
        parse=partial(parse_amount, unit="place", least=1, most=MAX_LEVELS, otherwise="none"),
        value_words=dict.fromkeys(NOTHING, None),
    ),
    Option(
        "countdown",
        Level,
        SchemaEntry(
            "Without a countdown, the clock waits for the first move.", [True, False], ("string", "boolean")
        ),
        parse=parse_yes_or_no,
    ),
    Option(
        "shape",
        Recipe,
        SchemaEntry("Rows of # and . after a |, or a picture's file.", ["heart.png", "none"], _ROWS_OR_FILE),
        read_node=read_art,
        flag=Flag("FILE", "a picture or a mask to carve the maze in", type=Path),
        json_in=(),
    ),
    Option(
        "map",
        None,
        SchemaEntry("A drawn maze after a |, or its file.", ["maze.txt", "none"], _ROWS_OR_FILE),
        read_node=read_art,
        json_in=(),
    ),
    Option(
        "things",
        None,
        SchemaEntry(
            "A list of the things in a map, by column and row: gem at 3,1; lever at 4,4; minotaur at 5,5; "
            "gate from 1,2 to 2,2; portal between 1,3 and 5,1; door between 2,1 and 3,1 with key at 5,3.",
            ["none"],
            ("array", "object", "string", "null"),
        ),
        read_node=read_things,
        json_in=(),
    ),
    Option(
        "shape_text",
        Recipe,
        SchemaEntry(
            "A name to carve the maze in, with its letters joined.",
            ["MIA", "none"],
            ("string", "number", "boolean"),
        ),
        value_words={"none": None},
        flag=Flag("WORDS", "a name to carve the maze in"),
        json_in=(),
    ),
    Option(
        "invert",
        None,
        SchemaEntry(
            "Swaps a shape's inside and outside, or a map's walls and floor.",
            [True, False],
            ("string", "boolean"),
        ),
        parse=parse_yes_or_no,
        flag=Flag(None, "swap a shape's inside and outside, or a drawing's walls and floor"),
        json_in=(),
    ),
    Option(
        "read_as",
        None,
        SchemaEntry(
            "Settles a map that could be either: every free tile a room, or rooms and walls in turn.",
            ["tiles", "rooms"],
            ("string", "null"),
        ),
        parse=parse_read_as,
        value_words=dict.fromkeys((*NOTHING, "auto"), None),
        flag=Flag("HOW", "tiles or rooms, for a drawing that could be either"),
        json_in=CHECK_AND_STATS,
        to_json=_reading_fields,
    ),
)

OPTIONS = {option.key: option for option in _ROWS}
HAZARD_KEYS = tuple(option.key for option in _ROWS if option.is_hazard)


def in_order(options: Iterable[Option], first: Sequence[str]) -> list[Option]:
    """Put the options with the keys in `first` at the front, and leave the order of the others as it is."""
    rank = {key: place for place, key in enumerate(first)}
    return sorted(options, key=lambda option: rank.get(option.key, len(first)))


def flag_options() -> list[Option]:
    """Return the options that have a flag, in the order of the help."""
    return in_order((option for option in _ROWS if option.flag), first=("algorithm", "size", "seed", "loops"))


def values_for(home: Home, values: Mapping[str, Any]) -> dict[str, Any]:
    """Pick out the values that are named like a field of that dataclass."""
    return {each.name: values[each.name] for each in fields(home) if each.name in values}


def with_values(level: Level, values: Mapping[str, Any]) -> Level:
    """Return the level with these options changed, or raise InputError if they do not go together."""
    changes = values_for(Level, values)
    if recipe_changes := values_for(Recipe, values):
        changes["recipe"] = replace(level.recipe, **recipe_changes)
    if rule_changes := values_for(Rules, values):
        changes["rules"] = replace(level.rules, **rule_changes)
    return replace(level, **changes)
