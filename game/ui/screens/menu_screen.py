"""A screen that is a column of rows."""

from collections.abc import Sequence

from game.maze.generate.recipe import Recipe
from game.ui.controls.actions import Action
from game.ui.controls.controls import KEYBOARD, Press
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.watch.preview import Preview
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.page import page, paint_heading
from game.words import N_, _


class MenuScreen(Screen):
    def __init__(self, context: Context, title: str, back: str = N_("Back"), row_height: float = 44) -> None:
        super().__init__(context)
        self.title = self.heading = title
        self.is_still, self._back = True, back
        self.menu = Menu(self.rows, context.speaker, row_height)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def leave(self) -> None:
        self.context.back()

    def offers(self) -> Sequence[Offer]:
        return self.menu.offers() + [Offer(Action.BACK, _(self._back), self.leave)] * (
            self.menu.typed is None
        )

    def take_key(self, name: str) -> bool:
        """While the player types, keys are text, bar those that end the typing."""
        if self.menu.typed is None:
            return len(name) == 1 and self.menu.selected.takes_letters
        if name == "ENTER":
            self.press(Press(Action.CONFIRM, KEYBOARD))
        return name not in ("ESCAPE", "UP", "DOWN")

    def type_text(self, text: str) -> None:
        self.menu.type_text(text)

    def paste(self, text: str) -> None:
        self.type_text(text.strip())

    def paint(self, painter: Painter, box: Box) -> None:
        column = box.inset(0, 14).centred(600, 64 + self.menu.height + 66)
        self.menu.paint(painter, *paint_heading(painter, column, _(self.heading)).cut_bottom(44, 4))


class FormScreen(MenuScreen):
    """Its rows stand beside a maze that shows what they do."""

    def __init__(self, context: Context, title: str, recipe: Recipe) -> None:
        super().__init__(context, title, row_height=36)
        self.is_still, self.recipe, self._preview = False, recipe, Preview(recipe, exact=True)

    def update(self, seconds: float) -> None:
        self._preview.update(seconds, self.recipe, self.settings)

    def paint(self, painter: Painter, box: Box) -> None:
        rest, height = paint_heading(painter, page(box), _(self.heading)), self.menu.height
        form, side = rest.cut_top(height + 50) if painter.tall else rest.cut_left(rest.width * 0.44, 40)
        self.menu.paint(painter, *form.cut_top(min(height, form.height - 24), 2))
        self._preview.paint(
            painter, self.context.renderer, side.cut_top(min(side.height, side.width + 66))[0]
        )
