"""Writing drawn levels as a tier file, which reads back as the same levels."""

import re
from collections.abc import Iterator, Sequence

import yaml

from game.errors import InputError
from game.files.tiers.map_text import map_rows
from game.files.tiers.options import MAX_LEVELS, OPTIONS
from game.files.tiers.reading import MAX_MEGABYTES
from game.files.tiers.schema import SCHEMA_FILE
from game.files.tiers.thing_list import thing_lines
from game.files.user_input import MB
from game.look.level_palettes import NAMED, ROLES
from game.maze.design import Design
from game.maze.grids.round import RoundGrid
from game.maze.grids.square import TileGrid
from game.maze.maze import Maze
from game.rules.level import Level, Rules
from game.words import _

_DURATIONS = ("time_limit", "hint_cost", "hint_time", "flood", "carve_time")
_INDENT = "  "


def tier_text(name: str, levels: Sequence[Level]) -> str:
    """Return a tier of levels whose recipes are drawn. Raises InputError if it would be too large to read."""
    lines = [f"# yaml-language-server: $schema={SCHEMA_FILE}"]
    if name.strip():
        lines.append(f"name: {_yaml_text(name)}")
    lines.append("levels:")
    for number, level in enumerate(levels):
        if number > 0:
            lines.append("")
        first, *others = _level_lines(level)
        lines.append(f"{_INDENT}- {first}")
        lines += [2 * _INDENT + line for line in others]
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > MAX_MEGABYTES * MB or len(levels) > MAX_LEVELS:
        raise InputError(_("these levels are too large for one tier file; make them smaller, or fewer"))
    return text


def _yaml_text(text: str) -> str:
    """Spell any text as a value on one line. Simple words need no quotes."""
    if re.fullmatch(r"[^\W\d]\w*( \w+)*", text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=float("inf")).strip()


def _level_lines(level: Level) -> Iterator[str]:
    maze = level.recipe.drawn
    assert maze is not None, "only a drawn level can be written"
    if level.name and level.name.strip():
        yield f"name: {_yaml_text(level.name)}"
    yield from _option_lines(level)
    if maze.digs:
        yield f"digs: {maze.digs}"
    yield from _maze_lines(maze)


def _option_lines(level: Level) -> Iterator[str]:
    """Yield the rules and the presentation that are not at their default."""
    if level.rules.par_multiple is not None:
        yield f"time_limit: {_number(level.rules.par_multiple)}x par"
    for key, option in OPTIONS.items():
        if key != "name" and option.home in (Rules, Level) and option.is_set_in(level):
            yield f"{key}: {_value_text(key, option.value_in(level))}"


def _value_text(key: str, value: float | str) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return _palette_text(value) if key == "palette" else _yaml_text(value)
    return _number(value) + ("s" if key in _DURATIONS else "")


def _number(value: float) -> str:
    return f"{value:.9f}".rstrip("0").removesuffix(".")


def _palette_text(palette: str) -> str:
    if palette in NAMED:
        return palette
    colours = [f'{role}: "#{colour}"' for role, colour in zip(ROLES, palette.split(), strict=True)]
    return "{" + ", ".join(colours) + "}"


def _maze_lines(maze: Maze) -> Iterator[str]:
    design = Design.of(maze)
    grid = maze.grid
    if grid.name != "square":
        yield f"grid: {grid.name}"
    if isinstance(grid, RoundGrid):
        yield f"size: {grid.width}x{grid.height}"
    if tile_rows := _tile_rows(maze):
        yield "read_as: tiles"
    yield "map: |"
    for row in tile_rows or map_rows(design):
        yield _INDENT + row
    if things := thing_lines(design):
        yield "things:"
        for thing in things:
            yield f"{_INDENT}- {thing}"


def _tile_rows(maze: Maze) -> list[str]:
    """Draw a maze of tiles with a letter for each room, or return no rows if that would change it.

    Tiles that touch are always joined, and a map of tiles is cut down to its floor when it is read.
    """
    grid = maze.grid
    if not isinstance(grid, TileGrid) or maze.sides != grid.open_sides():
        return []
    edges = (grid.row(0), grid.row(grid.height - 1), grid.column(0), grid.column(grid.width - 1))
    if not all(any(grid.inside[room] for room in edge) for edge in edges):
        return []
    # The rim of the grid's table is the outer wall.
    letters = [" " if is_floor else "#" for is_floor in grid.inside]
    letters[maze.entrance] = "S"
    letters[maze.exit] = "E"
    return ["".join(letters[start : start + grid.stride]) for start in range(0, len(grid), grid.stride)]
