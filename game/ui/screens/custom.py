"""A maze of the player's own choosing, or from a code."""

from dataclasses import replace

from game.maze.recipe import Recipe
from game.maze.spelling import parse_code, parse_loops
from game.rules.game import Game
from game.rules.level import Level, Rules
from game.ui import flow
from game.ui.app import App
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import MenuScreen
from game.ui.widgets.choices import cycled, stepped
from game.ui.widgets.menu import GAP, Row
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import counted, title_of
from game.ui.widgets.preview import Preview
from game.ui.widgets.recipe_rows import size_and_seed_rows

_LOOPS = range(0, 101, 5)
_FOGS = (None, 12, 10, 8, 6, 5, 4, 3, 2, 1)


class CustomScreen(MenuScreen):
    title = "Custom"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.recipe = Recipe()
        self._fog: int | None = None
        self._preview = Preview(self.recipe)

    def _set(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def _take_code(self, text: str) -> None:
        self.recipe = parse_code(text)
        self.menu.index, self.menu.typed = 0, None

    def rows(self) -> list[Row]:
        recipe = self.recipe

        def step_algorithm(change: int) -> None:
            self._set(replace(recipe, algorithm=cycled(recipe.algorithms(), recipe.algorithm, change)))

        def step_loops(change: int) -> None:
            self._set(replace(recipe, loops=_LOOPS[stepped(_LOOPS, recipe.loops, change)]))

        def type_loops(text: str) -> None:
            self._set(replace(recipe, loops=parse_loops(text)))

        def step_fog(change: int) -> None:
            self._fog = cycled(_FOGS, self._fog, change)

        fog = counted(self._fog, "room") if self._fog else "none"
        return [
            Row("Play", self._play),
            Row("Algorithm", value=title_of(recipe), adjust=step_algorithm),
            *size_and_seed_rows(recipe, self._set),
            Row("Loops", None, f"{recipe.loops} %", step_loops, type_loops, "Opens up dead ends."),
            Row("Fog", value=fog, adjust=step_fog, note="How far along the corridors you can see."),
            Row("Code", value=recipe.code or "type or paste one", enter_text=self._take_code,
                note="Such as prim-26x16-4821. Ctrl+V pastes one.", takes_letters=True),
        ]  # fmt: skip

    def _play(self) -> None:
        flow.play(self.app, Game(self.app.paced(Level(self.recipe, Rules(fog=self._fog)))))

    def paste(self, text: str) -> None:
        if text.strip().isdecimal():
            super().paste(text)
        else:
            self.menu.attempt(lambda: self._take_code(text))

    def update(self, seconds: float) -> None:
        self._preview.update(seconds, self.recipe, self.app.settings.reduced_motion)

    def paint(self, painter: Painter, box: Box) -> None:
        rows, rest = self.rows(), paint_heading(painter, page(box), "Custom")
        height = len(rows) * (48 + GAP)
        form, side = rest.cut_top(height + 66) if painter.tall else rest.cut_left(rest.width * 0.48, 48)
        menu, note = form.cut_top(height, 2)
        self.menu.paint(painter, menu, rows)
        self.menu.paint_note(painter, note, rows)
        self._preview.paint(
            painter, self.app.renderer, side._replace(height=min(side.height, side.width * 0.66 + 66))
        )
