"""What every screen can do. Each overrides what it needs."""

from collections.abc import Sequence

import arcade

from game.ui.app import App
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box, Point
from game.ui.drawing.painter import Painter
from game.ui.widgets.key_hints import KeyHint, paint_key_hints
from game.ui.widgets.menu import GAP, Menu, Row
from game.ui.widgets.page import paint_heading


class Screen(arcade.View):
    fades_in = True

    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app = app
        self._scrolled = 0.0

    @property
    def title(self) -> str:
        """For the window's title bar."""
        return ""

    @property
    def is_still(self) -> bool:
        """Nothing moves until the player does, so few frames are needed."""
        return False

    @property
    def can_be_covered(self) -> bool:
        return True

    def hints(self) -> Sequence[KeyHint]:
        raise NotImplementedError

    def paint(self, painter: Painter, box: Box) -> None:
        raise NotImplementedError

    def paint_all(self, painter: Painter) -> None:
        height = paint_key_hints(painter, self.hints(), self.app.bindings, self.app.controls)
        self.paint(painter, painter.canvas.cut_bottom(height)[0])

    def update(self, seconds: float) -> None: ...
    def press(self, action: Action) -> None: ...
    def release(self, action: Action) -> None: ...

    def repeat(self, action: Action) -> None:
        self.press(action)

    def take_key(self, name: str) -> bool:
        """Claim a key before it becomes an action."""
        return False

    def type_text(self, text: str) -> None: ...
    def paste(self, text: str) -> None: ...
    def grab(self, point: Point) -> None: ...
    def drag(self, point: Point) -> None: ...
    def drop(self) -> None: ...

    def scroll(self, point: Point, notches: float) -> None:
        # A trackpad sends many small parts of a notch.
        self._scrolled += notches
        if abs(self._scrolled) > 0.999:
            self.press(Action.UP if self._scrolled > 0 else Action.DOWN)
            self._scrolled = 0

    def interrupt(self) -> None:
        """The player is away: focus was lost, or the gamepad unplugged."""

    def save(self) -> None:
        """Store whatever closing the window would lose."""


class MenuScreen(Screen):
    back_label: str | None = "Back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def leave(self) -> None:
        self.app.back()

    def hints(self) -> Sequence[KeyHint]:
        return self.menu.hints(self.rows(), self.back_label)

    def press(self, action: Action) -> None:
        if not self.menu.press(action, self.rows()) and action is Action.BACK:
            self.leave()

    def take_key(self, name: str) -> bool:
        """While the player types, keys are text, bar those that end the typing."""
        if self.menu.typed is None:
            return len(name) == 1 and self.menu.selected(self.rows()).takes_letters
        if name == "ENTER":
            self.press(Action.CONFIRM)
        return name not in ("ESCAPE", "UP", "DOWN")

    def type_text(self, text: str) -> None:
        self.menu.type_text(text, self.rows())

    def paste(self, text: str) -> None:
        self.type_text(text.strip())

    def paint_form(self, painter: Painter, box: Box, heading: str) -> None:
        """The usual layout: one column, with the selected row's note below it."""
        rows = self.rows()
        column = box.inset(0, 14).centred(600, 64 + len(rows) * (44 + GAP) + 66)
        menu, note = paint_heading(painter, column, heading).cut_bottom(44, 4)
        self.menu.paint(painter, menu, rows, 44)
        self.menu.paint_note(painter, note, rows)
