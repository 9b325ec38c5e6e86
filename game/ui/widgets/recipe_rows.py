"""Menu rows that change a maze's grid, size, seed and ends."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from game.errors import InputError
from game.maze.codes import parse_entrance, parse_exit, parse_seed, parse_size
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.rng import fresh_seed, later_seed
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

_SIDES = [*range(1, 40), *range(40, 100, 5), *range(100, 300, 20), *range(300, 1001, 100)]
_GRID_NOTES = {
    "square": N_("Four ways out of a room."),
    "hex": N_("Six ways out of a room. Press two arrows together for a slanted one."),
    "triangle": N_("Three ways out of a room."),
    "round": N_("Rings round a centre. It is as many rooms across as the shorter side."),
    "weave": N_("Corridors pass over and under each other."),
}
_END_NOTES = {
    "corner": N_("The first room."),
    "centre": N_("The room in the middle."),
    "random": N_("Any room, by the seed."),
    "far": N_("One end of the longest route."),
    "furthest": N_("The room furthest from the entrance."),
    "edge": N_("The furthest room on the rim."),
    "opposite": N_("The last room."),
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

    return Row(_("Grid"), None, _(recipe.grid).capitalize(), step, note=_(_GRID_NOTES[recipe.grid]))


def end_rows(recipe: Recipe, changed: Callable[[Recipe], object]) -> list[Row]:
    def end(label: str, field: str, names: Sequence[str], parse: Callable[[str], str]) -> Row:
        def put(text: str) -> None:
            changed(replace(recipe, **cast(Any, {field: parse(text)})))

        def step(change: int) -> None:
            put(cycled(_able(recipe, field, names), now, change))

        now = getattr(recipe, field)
        notes = (
            _(_END_NOTES.get(now, "")),
            _("Or type a column and a row, like 3,7.") * (recipe.grid != "round"),
        )
        return Row(label, None, _(now), step, put, " ".join(notes).strip())

    return [
        end(_("Entrance"), "entrance", ENTRANCES, parse_entrance),
        end(_("Exit"), "exit", EXITS, parse_exit),
    ]


def size_and_seed_rows(recipe: Recipe, changed: Callable[[Recipe], object]) -> list[Row]:
    def side(label: str, rooms: int, size: str) -> Row:
        def resize(value: object) -> None:
            width, height = parse_size(size.format(value))
            changed(replace(recipe, width=width, height=height))

        note = _("In rooms, from 1 to 1000. Type a number, or step through them.")
        return Row(label, None, str(rooms), lambda by: resize(stepped(_SIDES, rooms, by)), resize, note)

    def step_seed(change: int) -> None:
        seed = fresh_seed() if recipe.seed is None else recipe.seed + change
        changed(replace(recipe, seed=later_seed(seed, 0) if seed >= 0 else None))

    def type_seed(text: str) -> None:
        changed(
            replace(
                recipe, seed=None if text.strip().casefold() in ("random", _("random")) else parse_seed(text)
            )
        )

    sizes = [
        side(_("Width"), recipe.width, f"{{}}x{recipe.height}"),
        side(_("Height"), recipe.height, f"{recipe.width}x{{}}"),
    ]
    seed = _("random") if recipe.seed is None else str(recipe.seed)
    note = _("The same seed gives the same maze. Type a number, or the word random.")
    return [*([] if recipe.outline else sizes), Row(_("Seed"), None, seed, step_seed, type_seed, note)]
