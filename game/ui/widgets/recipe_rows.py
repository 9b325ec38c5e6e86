"""Menu rows that change a maze's size and seed."""

from collections.abc import Callable
from dataclasses import replace

from game.maze.dice import fresh_seed
from game.maze.recipe import Recipe
from game.maze.spelling import parse_seed, parse_size
from game.ui.widgets.choices import stepped
from game.ui.widgets.menu import Row

_SIDES: list[int] = [*range(1, 40), *range(40, 100, 5), *range(100, 300, 20), *range(300, 1001, 100)]


def size_and_seed_rows(recipe: Recipe, changed: Callable[[Recipe], object]) -> list[Row]:
    def resize(width: object, height: object) -> None:
        new_width, new_height = parse_size(f"{width}x{height}")
        changed(replace(recipe, width=new_width, height=new_height))

    def side(current: int, change: int) -> int:
        return _SIDES[stepped(_SIDES, current, change)]

    def step_seed(change: int) -> None:
        seed = fresh_seed() if recipe.seed is None else recipe.seed + change
        changed(replace(recipe, seed=seed if seed >= 0 else None))

    def type_seed(text: str) -> None:
        changed(replace(recipe, seed=None if text.strip().casefold() == "random" else parse_seed(text)))

    rooms = "In rooms, from 1 to 1000. Type a number, or step through them."
    width, height = recipe.width, recipe.height
    sizes = [
        Row(
            "Width",
            None,
            str(width),
            lambda by: resize(side(width, by), height),
            lambda text: resize(text, height),
            rooms,
        ),
        Row(
            "Height",
            None,
            str(height),
            lambda by: resize(width, side(height, by)),
            lambda text: resize(width, text),
            rooms,
        ),
    ]
    seed = "random" if recipe.seed is None else str(recipe.seed)
    note = "The same seed gives the same maze. Type a number, or the word random."
    return [*([] if recipe.outline else sizes), Row("Seed", None, seed, step_seed, type_seed, note)]
