"""Menu rows that change a maze's grid, size, seed and ends."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.maze.codes import parse_entrance, parse_exit, parse_seed, parse_size
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.rng import fresh_seed, later_seed
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

# A row calls this with the new recipe. It may refuse the recipe by raising InputError.
OnChange = Callable[[Recipe], object]

# The widths and heights to step through, in ever larger strides.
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


def _with_field(recipe: Recipe, field: str, value: Any) -> Recipe:
    return replace(recipe, **{field: value})


def _suitable_values(recipe: Recipe, field: str, values: Iterable[str]) -> list[str]:
    """Return those values of the field that suit the rest of the recipe."""
    suitable = []
    for value in values:
        try:
            _with_field(recipe, field, value)
        except InputError:
            continue
        suitable.append(value)
    return suitable


def on_grid(recipe: Recipe, grid: str) -> Recipe:
    """Move the recipe to another grid. An algorithm that cannot carve that grid gives way to the default."""
    moved = replace(recipe, grid=grid, algorithm=Recipe.algorithm)
    if recipe.algorithm in moved.algorithms():
        return replace(moved, algorithm=recipe.algorithm)
    return moved


def grid_row(recipe: Recipe, changed: OnChange) -> Row:
    def step(change: int) -> None:
        # The default algorithm carves every grid, so only the size, shape and ends rule one out.
        grids = _suitable_values(replace(recipe, algorithm=Recipe.algorithm), "grid", GRIDS)
        changed(on_grid(recipe, cycled(grids, recipe.grid, change)))

    return Row(_("Grid"), value=_(recipe.grid).capitalize(), adjust=step, note=_(_GRID_NOTES[recipe.grid]))


def end_rows(recipe: Recipe, changed: OnChange) -> list[Row]:
    """Return the rows of the entrance and the exit."""
    return [
        _end_row(recipe, changed, _("Entrance"), "entrance", ENTRANCES, parse_entrance),
        _end_row(recipe, changed, _("Exit"), "exit", EXITS, parse_exit),
    ]


def _end_row(
    recipe: Recipe,
    changed: OnChange,
    label: str,
    field: str,
    places: Sequence[str],
    parse: Callable[[str], str],
) -> Row:
    place = getattr(recipe, field)

    def step(change: int) -> None:
        suitable = _suitable_values(recipe, field, places)
        changed(_with_field(recipe, field, cycled(suitable, place, change)))

    def enter_text(text: str) -> None:
        changed(_with_field(recipe, field, parse(text)))

    notes = []
    if place in _END_NOTES:
        notes.append(_(_END_NOTES[place]))
    if recipe.grid != "round":
        notes.append(_("Or type a column and a row, like 3,7."))
    return Row(label, value=_(place), adjust=step, enter_text=enter_text, note=" ".join(notes))


def size_and_seed_rows(recipe: Recipe, changed: OnChange) -> list[Row]:
    """Return the rows of the width, the height and the seed. A shaped maze keeps its size."""
    if recipe.outline:
        return [_seed_row(recipe, changed)]

    def resize(size: str) -> None:
        width, height = parse_size(size)
        changed(replace(recipe, width=width, height=height))

    return [
        _side_row(_("Width"), recipe.width, lambda width: resize(f"{width}x{recipe.height}")),
        _side_row(_("Height"), recipe.height, lambda height: resize(f"{recipe.width}x{height}")),
        _seed_row(recipe, changed),
    ]


def _side_row(label: str, rooms: int, enter_text: Callable[[str], None]) -> Row:
    def step(change: int) -> None:
        enter_text(str(stepped(_SIDES, rooms, change)))

    note = _("In rooms, from 1 to 1000. Type a number, or step through them.")
    return Row(label, value=str(rooms), adjust=step, enter_text=enter_text, note=note)


def _seed_row(recipe: Recipe, changed: OnChange) -> Row:
    def step(change: int) -> None:
        changed(replace(recipe, seed=_next_seed(recipe.seed, change)))

    def enter_text(text: str) -> None:
        is_random = text.strip().casefold() in ("random", _("random"))
        changed(replace(recipe, seed=None if is_random else parse_seed(text)))

    shown = _("random") if recipe.seed is None else str(recipe.seed)
    note = _("The same seed gives the same maze. Type a number, or the word random.")
    return Row(_("Seed"), value=shown, adjust=step, enter_text=enter_text, note=note)


def _next_seed(seed: int | None, change: int) -> int | None:
    """Step a seed. A step from random picks a seed, and a step down from 0 goes back to random."""
    if seed is None:
        return fresh_seed()
    if seed + change < 0:
        return None
    return later_seed(seed, change)
