"""What the watch screen shows: algorithms, size, seed and grid."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.maze.recipe import Recipe
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.watch.lineup import MOST_PANES
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.recipe_rows import grid_row, on_grid, size_and_seed_rows


class WatchSetupScreen(MenuScreen):
    def __init__(
        self, context: Context, recipes: list[Recipe], chosen: Callable[[list[Recipe]], None]
    ) -> None:
        super().__init__(context, "Watch", back="Watch")
        self.heading, self._before, self._chosen = "What to watch", recipes, chosen
        self._first = recipes[0]
        self._others: list[Recipe | None] = [*recipes[1:], *[None] * (MOST_PANES - len(recipes))]

    def rows(self) -> list[Row]:
        rows = []
        for index, recipe in enumerate((self._first, *self._others)):
            value, note = (recipe.method, recipe.caption) if recipe else ("none", "")
            rows.append(Row(f"Maze {index + 1}", None, value, partial(self._step, index, recipe), note=note))
        rows += [*size_and_seed_rows(self._first, self._change_all), grid_row(self._first, self._change_all)]
        return [*rows, Row("Watch", self.leave)]

    def _step(self, index: int, current: Recipe | None, change: int) -> None:
        choices = self._first.algorithms() + [""] * (index > 0)
        name = cycled(choices, current.algorithm if current else "", change)
        if index:
            self._others[index - 1] = replace(self._first, algorithm=name) if name else None
        else:
            self._first = replace(self._first, algorithm=name)

    def _change_all(self, first: Recipe) -> None:
        others = (each and on_grid(each, first.grid) for each in self._others)
        self._others = [each and replace(first, algorithm=each.algorithm) for each in others]
        self._first = first

    def leave(self) -> None:
        if (recipes := [self._first, *filter(None, self._others)]) != self._before:
            self._chosen(recipes)
        self.context.back()
