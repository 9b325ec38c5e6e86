"""Menu rows that change a maze's size and seed."""

from collections.abc import Callable
from dataclasses import replace

from game.maze.dice import fresh_seed, later_seed
from game.maze.recipe import Recipe
from game.maze.spelling import parse_seed, parse_size
from game.ui.widgets.menu import Row, stepped

_SIDES = [*range(1, 40), *range(40, 100, 5), *range(100, 300, 20), *range(300, 1001, 100)]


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
