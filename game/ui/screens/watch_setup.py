"""What the watch screen shows: algorithms, size and seed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.maze.recipe import Recipe
from game.ui.app import App
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.lineup import MOST_PANELS
from game.ui.screens.screen import MenuScreen
from game.ui.widgets.choices import cycled
from game.ui.widgets.menu import Row
from game.ui.widgets.phrases import caption_of, title_of
from game.ui.widgets.recipe_rows import size_and_seed_rows


class WatchSetupScreen(MenuScreen):
    title = "Watch"
    back_label = "Watch"
    is_still = True

    def __init__(
        self, app: App, recipes: Sequence[Recipe], chosen: Callable[[Sequence[Recipe]], None]
    ) -> None:
        super().__init__(app)
        self._before, self._chosen = list(recipes), chosen
        self._panels: list[Recipe | None] = [*recipes, *[None] * (MOST_PANELS - len(recipes))]
        self._first = recipes[0]

    def rows(self) -> list[Row]:
        panels = [
            Row(f"Maze {index + 1}", value=title_of(recipe) if recipe else "none",
                adjust=partial(self._step_algorithm, index), note=caption_of(recipe) if recipe else "")
            for index, recipe in enumerate(self._panels)
        ]  # fmt: skip
        return [*panels, *size_and_seed_rows(self._first, self._change_all), Row("Watch", self.leave)]

    def _step_algorithm(self, index: int, change: int) -> None:
        choices: list[str | None] = [*self._first.algorithms(), *[None] * (index > 0)]
        current = self._panels[index]
        name = cycled(choices, current.algorithm if current else None, change)
        self._panels[index] = replace(self._first, algorithm=name) if name else None
        self._first = self._panels[0] or self._first

    def _change_all(self, first: Recipe) -> None:
        self._panels = [
            replace(first, algorithm=recipe.algorithm) if recipe else None for recipe in self._panels
        ]
        self._first = first

    def leave(self) -> None:
        recipes = [recipe for recipe in self._panels if recipe]
        if recipes != self._before:
            self._chosen(recipes)
        self.app.back()

    def paint(self, painter: Painter, box: Box) -> None:
        self.paint_form(painter, box, "What to watch")
