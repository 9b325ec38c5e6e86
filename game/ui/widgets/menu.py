"""A column of rows to choose, adjust or type into. Screens hand it their rows afresh each time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import pi

from game.errors import InputError
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Click, Painter
from game.ui.drawing.theme import BODY, NAME, SMALL, STRONG
from game.ui.sound.speaker import Speaker
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.page import paint_card
from game.ui.widgets.scroller import Scroller

LONGEST_TYPED = 100
GAP = 8


@dataclass
class Row:
    """A callback may raise InputError, and the menu then holds its message."""

    label: str
    choose: Click | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    enter_text: Callable[[str], object] | None = None
    note: str = ""
    takes_letters: bool = False  # a letter starts the typing, as a digit does on any row that takes text


class Menu:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._scroller = Scroller()
        self.index = 0
        self.typed: str | None = None
        self._enter_text: Callable[[str], object] | None = None  # of the row that is typed into
        self.problem = ""

    def selected(self, rows: list[Row]) -> Row:
        self.index = min(self.index, len(rows) - 1)
        return rows[self.index]

    def hints(self, rows: list[Row], back: str | None) -> list[KeyHint]:
        if self.typed is not None:
            return [KeyHint(Action.CONFIRM, "Done"), KeyHint(Action.BACK, "Cancel")]
        row, hints = self.selected(rows), [KeyHint(UP_DOWN, "Select")]
        if row.adjust:
            hints.append(KeyHint(LEFT_RIGHT, "Change"))
        if row.choose or row.enter_text:
            hints.append(KeyHint(Action.CONFIRM, "Choose" if row.choose else "Type"))
        return hints + ([KeyHint(Action.BACK, back)] if back else [])

    def press(self, action: Action, rows: list[Row]) -> bool:
        """Whether the menu used the action."""
        row = self.selected(rows)
        if self.typed is not None and action in (Action.CONFIRM, Action.BACK):
            if action is Action.BACK:
                self.typed, self.problem = None, ""
            self._enter_typed()
        elif action in UP_DOWN:
            self._select((self.index + (1 if action is Action.DOWN else -1)) % len(rows))
        elif action in LEFT_RIGHT:
            self._adjust(self.index, row, 1 if action is Action.RIGHT else -1)
        elif action is Action.CONFIRM:
            self._activate(self.index, row)
        else:
            return False
        return True

    def type_text(self, text: str, rows: list[Row]) -> None:
        row = self.selected(rows)
        if row.enter_text and (text.isdecimal() or (row.takes_letters and text.isalpha())):
            self._start_typing(row)
        if self.typed is not None:
            printing = "".join(filter(str.isprintable, text))
            self.typed = self.typed[:-1] if text == "\b" else (self.typed + printing).lstrip()[:LONGEST_TYPED]

    def attempt(self, change: Click) -> None:
        try:
            self.problem = ""
            change()
        except InputError as error:
            self.problem = str(error)
            self._speaker.play("refuse")

    def _start_typing(self, row: Row) -> None:
        self.typed, self._enter_text = self.typed or "", row.enter_text

    def _enter_typed(self) -> None:
        """What is refused stays as typed, to be corrected."""
        typed, self.typed, self.problem = self.typed, None, ""
        if typed and self._enter_text:
            self.attempt(partial(self._enter_text, typed))
            self.typed = typed if self.problem else None

    def _select(self, index: int) -> None:
        if index != self.index:
            self._enter_typed()
            if self.typed is None:
                self.index = index
                self._speaker.play("move")

    def _hover(self, index: int) -> None:
        if self.typed is None:
            self._select(index)

    def _adjust(self, index: int, row: Row, change: int) -> None:
        # A row that was made before the typed value was entered would put the old one back.
        was_typing = bool(self.typed)
        self._select(index)
        if was_typing:
            self._enter_typed()
        elif row.adjust:
            self.typed = None
            self.attempt(partial(row.adjust, change))
            self._speaker.play("move")

    def _activate(self, index: int, row: Row) -> None:
        was_typing = bool(self.typed)
        self._select(index)
        if index != self.index:
            return
        if row.choose:
            self.attempt(row.choose)
        elif was_typing:
            return
        elif row.enter_text:
            self._start_typing(row)
        else:
            self._adjust(index, row, 1)

    def paint(self, painter: Painter, box: Box, rows: list[Row], row_height: float = 48) -> None:
        self.selected(rows)
        for index, place in self._scroller.lay_out(painter, box, len(rows), self.index, row_height, GAP):
            row, selected = rows[index], index == self.index
            paint_card(painter, place, selected)
            painter.spot(place, partial(self._activate, index, row), partial(self._hover, index))
            inner, theme = place.inset(20, 0), painter.theme
            label = painter.text(
                row.label,
                inner.x,
                inner.centre_y,
                NAME if row_height > 50 else STRONG,
                theme.paper,
                width=inner.width,
            )
            self._paint_value(painter, inner.cut_left(label.width, 16)[1], index, row)

    def _paint_value(self, painter: Painter, box: Box, index: int, row: Row) -> None:
        theme, selected, y = painter.theme, index == self.index, box.centre_y
        if selected and self.typed is not None:
            shown = self.typed
            while shown and painter.measure(shown, BODY) > box.width - 8:
                shown = shown[1:]
            painter.text(shown, box.right - 5, y, BODY, theme.paper, "right")
            painter.panel(Box(box.right - 2, y - 11, 2, 22), theme.accent, 0)
        elif row.adjust:
            box = box.cut_right(min(box.width, 210))[1]
            colour = theme.accent if selected else theme.muted
            painter.text(
                row.value, box.centre_x, y, STRONG if selected else BODY, colour, "centre", box.width - 40
            )
            for change, x in ((-1, box.x + 6), (1, box.right - 6)):
                painter.triangle((x, y), 7, 0 if change > 0 else pi, theme.accent if selected else theme.rule)
                painter.spot(
                    Box(x - 22, box.y, 44, box.height),
                    partial(self._adjust, index, row, change),
                    partial(self._hover, index),
                )
        elif row.value and box.width > 30:
            painter.text(
                row.value, box.right, y, SMALL, theme.accent if selected else theme.muted, "right", box.width
            )

    def paint_note(self, painter: Painter, box: Box, rows: list[Row]) -> None:
        """What went wrong, or else what the selected row is for."""
        theme = painter.theme
        if text := self.problem or self.selected(rows).note:
            painter.paragraph(text, box, SMALL, theme.warning if self.problem else theme.muted)
