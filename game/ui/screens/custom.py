"""A maze of the player's own choosing, or from a code."""

from dataclasses import replace
from typing import Any

from game.maze.recipe import Recipe
from game.maze.spelling import parse_code, parse_loops
from game.rules.game import Game
from game.rules.level import Level, Rules
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.playthrough import Playthrough
from game.ui.screens.screen import Context
from game.ui.watch.preview import Preview
from game.ui.widgets.menu import Row, cycled, stepped
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import fog_text
from game.ui.widgets.recipe_rows import end_rows, grid_row, size_and_seed_rows

_LOOPS = range(0, 101, 5)
_FOGS = (None, 12, 10, 8, 6, 5, 4, 3, 2, 1)


class CustomScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Custom", row_height=40)
        self.is_still, self.recipe, self._rules = False, Recipe(), Rules()
        self._preview = Preview(self.recipe)

    def _set(self, recipe: Recipe | None = None, **changes: Any) -> None:
        self.recipe = replace(recipe or self.recipe, **changes)

    def _take_code(self, text: str) -> None:
        self.recipe = parse_code(text)
        self.menu.index, self.menu.typed = 0, None

    def rows(self) -> list[Row]:
        recipe, rules = self.recipe, self._rules

        def step_algorithm(change: int) -> None:
            self._set(algorithm=cycled(recipe.algorithms(), recipe.algorithm, change))

        def step_fog(change: int) -> None:
            self._rules = replace(rules, fog=cycled(_FOGS, rules.fog, change))

        def step_loops(change: int) -> None:
            self._set(loops=stepped(_LOOPS, recipe.loops, change))

        def type_loops(text: str) -> None:
            self._set(loops=parse_loops(text))

        code, example = recipe.code or "type or paste one", "Such as prim-26x16-4821. Ctrl+V pastes one."
        return [
            Row("Play", lambda: Playthrough(self.context).start(Game(Level(recipe, rules)))),
            Row("Algorithm", None, recipe.method, step_algorithm),
            grid_row(recipe, self._set),
            *size_and_seed_rows(recipe, self._set),
            Row("Loops", None, f"{recipe.loops} %", step_loops, type_loops, "Opens up dead ends."),
            *end_rows(recipe, self._set),
            Row("Fog", None, fog_text(rules), step_fog, note="How far along the corridors you can see."),
            Row("Code", None, code, None, self._take_code, example, takes_letters=True),
        ]

    def paste(self, text: str) -> None:
        if text.strip().isdecimal():
            super().paste(text)
        else:
            self.menu.attempt(lambda: self._take_code(text))

    def update(self, seconds: float) -> None:
        self._preview.update(seconds, self.recipe, self.settings.reduced_motion)

    def paint(self, painter: Painter, box: Box) -> None:
        rest, height = paint_heading(painter, page(box), "Custom"), self.menu.height
        form, side = rest.cut_top(height + 50) if painter.tall else rest.cut_left(rest.width * 0.48, 48)
        self.menu.paint(painter, *form.cut_top(min(height, form.height - 24), 2))
        side = side.cut_top(min(side.height, side.width * 0.66 + 66))[0]
        self._preview.paint(painter, self.context.renderer, side)
