"""Screens that are a column of rows: a menu alone, or a form beside the maze that it describes."""

from collections.abc import Sequence

from game.maze.generate.recipe import Recipe
from game.rules.level import Rules
from game.ui.controls.actions import Action
from game.ui.controls.controls import KEYBOARD, Press
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.watch.preview import CAPTION_HEIGHT, Preview
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.page import page, paint_heading
from game.words import N_, _

_MENU_WIDTH = 600
_HEIGHT_ABOVE_ROWS = 64  # for the heading
_HEIGHT_BELOW_ROWS = 66  # for the note, and a margin
_NOTE_HEIGHT = 44
_FORM_SHARE = 0.44  # of the width of a wide page


class MenuScreen(Screen):
    def __init__(self, context: Context, title: str, back: str = N_("Back"), row_height: float = 44) -> None:
        """`back` is the footer's label for leaving. It and the title are translated as they are shown."""
        super().__init__(context)
        self.title = title
        self.heading = title
        self.is_still = True
        self.menu = Menu(self.rows, context.speaker, row_height)
        self._back_label = back

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def leave(self) -> None:
        self.context.back()

    def offers(self) -> Sequence[Offer]:
        offers = self.menu.offers()
        if not self.menu.is_typing:
            offers.append(Offer(Action.BACK, _(self._back_label), self.leave))
        return offers

    def take_key(self, name: str) -> bool:
        """Keeps the keys that are text from acting too. While the player types, that is nearly every key."""
        if not self.menu.is_typing:
            is_letter = len(name) == 1
            return is_letter and self.menu.selected.takes_letters
        if name == "ENTER":  # Enter ends the typing, whatever it is bound to.
            self.press(Press(Action.CONFIRM, KEYBOARD))
        return name not in ("ESCAPE", "UP", "DOWN")

    def type_text(self, text: str) -> None:
        self.menu.type_text(text)

    def paste(self, text: str) -> None:
        self.type_text(text.strip())

    def paint(self, painter: Painter, box: Box) -> None:
        height = _HEIGHT_ABOVE_ROWS + self.menu.height + _HEIGHT_BELOW_ROWS
        column = box.inset(0, 14).centred(_MENU_WIDTH, height)
        below_heading = paint_heading(painter, column, _(self.heading))
        rows, note = below_heading.cut_bottom(_NOTE_HEIGHT, gap=4)
        self.menu.paint(painter, rows, note)


class FormScreen(MenuScreen):
    """A menu whose rows change a recipe, beside a preview of that recipe's maze."""

    def __init__(self, context: Context, title: str, recipe: Recipe, row_height: float = 36) -> None:
        super().__init__(context, title, row_height=row_height)
        self.is_still = False
        self.recipe = recipe
        self.rules = Rules()
        self._preview = Preview(recipe, self.rules, exact=True)

    def close(self) -> None:
        self._preview.close()

    def update(self, seconds: float) -> None:
        self._preview.update(seconds, self.recipe, self.rules, self.settings)

    def paint(self, painter: Painter, box: Box) -> None:
        below_heading = paint_heading(painter, page(box), _(self.heading))
        menu_height = self.menu.height
        if painter.tall:
            form, side = below_heading.cut_top(menu_height + 50)
        else:
            form, side = below_heading.cut_left(below_heading.width * _FORM_SHARE, gap=40)
        least_note_height = 24
        rows, note = form.cut_top(min(menu_height, form.height - least_note_height), gap=2)
        self.menu.paint(painter, rows, note)
        # The previewed maze is at most as tall as its side of the page is wide.
        preview = side._replace(height=min(side.height, side.width + CAPTION_HEIGHT))
        self._preview.paint(painter, self.context.renderer, preview)
