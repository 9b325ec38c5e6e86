"""Menu rows that change a maze's grid, size, seed and ends."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from game.errors import InputError
from game.maze.dice import fresh_seed, later_seed
from game.maze.ends import ENTRANCES, EXITS
from game.maze.grids import GRIDS
from game.maze.recipe import Recipe
from game.maze.spelling import parse_entrance, parse_exit, parse_seed, parse_size
from game.ui.widgets.menu import Row, cycled, stepped

_SIDES = [*range(1, 40), *range(40, 100, 5), *range(100, 300, 20), *range(300, 1001, 100)]
_GRID_NOTES = {
    "square": "Four ways out of a room.",
    "hex": "Six ways out of a room. Press two arrows together for a slanted one.",
    "triangle": "Three ways out of a room.",
    "round": "Rings round a centre. It is as many rooms across as the shorter side.",
    "weave": "Corridors pass over and under each other.",
}
_END_NOTES = {
    "corner": "The first room.",
    "centre": "The room in the middle.",
    "random": "Any room, by the seed.",
    "far": "One end of the longest route.",
    "furthest": "The room furthest from the entrance.",
    "edge": "The furthest room on the rim.",
    "opposite": "The last room.",
}


def _able(recipe: Recipe, field: str, values: Iterable[str]) -> list[str]:
    """Those that suit the rest of the recipe."""
    able = []
    for value in values:
        with suppress(InputError):
            replace(recipe, **cast(Any, {field: value}))
            able.append(value)
    return able


def on_grid(recipe: Recipe, grid: str) -> Recipe:
    """An algorithm that cannot carve that grid gives way to the usual one."""
    recipe, algorithm = replace(recipe, grid=grid, algorithm=Recipe.algorithm), recipe.algorithm
    return replace(recipe, algorithm=algorithm) if algorithm in recipe.algorithms() else recipe


def grid_row(recipe: Recipe, changed: Callable[[Recipe], object]) -> Row:
    def step(change: int) -> None:
        grids = _able(replace(recipe, algorithm=Recipe.algorithm), "grid", GRIDS)
        changed(on_grid(recipe, cycled(grids, recipe.grid, change)))

    return Row("Grid", None, recipe.grid.capitalize(), step, note=_GRID_NOTES[recipe.grid])


def end_rows(recipe: Recipe, changed: Callable[[Recipe], object]) -> list[Row]:
    def end(field: str, names: Sequence[str], parse: Callable[[str], str]) -> Row:
        def put(text: str) -> None:
            changed(replace(recipe, **cast(Any, {field: parse(text)})))

        def step(change: int) -> None:
            put(cycled(_able(recipe, field, names), now, change))

        now = getattr(recipe, field)
        note = _END_NOTES.get(now, "") + " Or type a column and a row, like 3,7." * (recipe.grid != "round")
        return Row(field.capitalize(), None, now, step, put, note)

    return [end("entrance", ENTRANCES, parse_entrance), end("exit", EXITS, parse_exit)]


def size_and_seed_rows(recipe: Recipe, changed: Callable[[Recipe], object]) -> list[Row]:
    def side(label: str, rooms: int, size: str) -> Row:
        def resize(value: object) -> None:
            width, height = parse_size(size.format(value))
            changed(replace(recipe, width=width, height=height))

        note = "In rooms, from 1 to 1000. Type a number, or step through them."
        return Row(label, None, str(rooms), lambda by: resize(stepped(_SIDES, rooms, by)), resize, note)

    def step_seed(change: int) -> None:
        seed = fresh_seed() if recipe.seed is None else recipe.seed + change
        changed(replace(recipe, seed=later_seed(seed, 0) if seed >= 0 else None))

    def type_seed(text: str) -> None:
        changed(replace(recipe, seed=None if text.strip().casefold() == "random" else parse_seed(text)))

    sizes = [
        side("Width", recipe.width, f"{{}}x{recipe.height}"),
        side("Height", recipe.height, f"{recipe.width}x{{}}"),
    ]
    seed = "random" if recipe.seed is None else str(recipe.seed)
    note = "The same seed gives the same maze. Type a number, or the word random."
    return [*([] if recipe.outline else sizes), Row("Seed", None, seed, step_seed, type_seed, note)]
