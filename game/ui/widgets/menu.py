"""A column of rows to choose, adjust or type into. A menu asks its screen for the rows at every use."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.errors import InputError
from game.look.colours import Colour
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.sound.speaker import Speaker
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller
from game.words import _

LONGEST_TYPED = 100  # in letters
BACKSPACE = "\b"
GAP = 8
_ADJUSTER_WIDTH = 210  # of a value with its two arrows
_NARROWEST_VALUE = 30  # A value with less space than this is left out.
# An arrow is two round strokes, like those of the typeface.
_ARROW_REACH = 5
_ARROW_HALF_WIDTH = 1.6

Value = TypeVar("Value")
Number = TypeVar("Number", int, float)


def cycled(choices: Sequence[Value], current: Value, change: int) -> Value:
    """Returns the next or previous choice, going round at the ends. From no choice it goes to the first."""
    if current not in choices:
        return choices[0]
    return choices[(choices.index(current) + change) % len(choices)]


def stepped(ladder: Sequence[Number], current: Number, change: int) -> Number:
    """Returns the next value up or down a sorted ladder, from a value that need not be on it."""
    if change > 0:
        above = bisect_right(ladder, current)
        return ladder[min(above, len(ladder) - 1)]
    below = bisect_left(ladder, current) - 1
    return ladder[max(below, 0)]


@dataclass
class Row:
    """One line of a menu. Any of its callbacks may raise InputError, and the menu then shows the message."""

    label: str
    choose: Click | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None  # is called with -1 for left and 1 for right
    enter_text: Callable[[str], object] | None = None
    note: str = ""
    takes_letters: bool = False  # A letter starts the typing, as a digit does on any row that takes text.
    adjuster_width: float = _ADJUSTER_WIDTH  # A row whose values are long asks for more.


class Menu:
    def __init__(self, rows: Callable[[], list[Row]], speaker: Speaker, row_height: float) -> None:
        self.index = 0  # of the selected row
        self.typed: str | None = None  # None unless the player is typing into the selected row
        self.problem = ""  # why the last change was refused
        self._rows = rows
        self._speaker = speaker
        self._row_height = row_height
        self._scroller = Scroller(row_height, GAP)

    @property
    def height(self) -> float:
        return len(self._rows()) * (self._row_height + GAP)

    @property
    def selected(self) -> Row:
        rows = self._rows()
        self.index = min(self.index, len(rows) - 1)  # The rows may have become fewer.
        return rows[self.index]

    @property
    def is_typing(self) -> bool:
        return self.typed is not None

    def offers(self) -> list[Offer]:
        row = self.selected
        adjust = partial(self._adjust, self.index)
        if self.is_typing:
            return [
                *either_way(UP_DOWN, "", self._step),
                *either_way(LEFT_RIGHT, "", adjust),
                Offer(Action.CONFIRM, _("Done"), self._enter_typed),
                Offer(Action.BACK, _("Cancel"), self._stop_typing),
            ]
        if row.choose:
            confirm_label = _("Choose")
        elif row.enter_text:
            confirm_label = _("Type")
        else:
            confirm_label = ""
        return [
            *either_way(UP_DOWN, _("Select"), self._step),
            *either_way(LEFT_RIGHT, _("Change") if row.adjust else "", adjust),
            Offer(Action.CONFIRM, confirm_label, partial(self._activate, self.index)),
        ]

    def type_text(self, text: str) -> None:
        if not self.is_typing and _starts_typing(self.selected, text):
            self.typed = ""
        if self.typed is None:
            return
        if text == BACKSPACE:
            self.typed = self.typed[:-1]
        else:
            printable = "".join(letter for letter in text if letter.isprintable())
            self.typed = (self.typed + printable).lstrip()[:LONGEST_TYPED]

    def attempt(self, change: Click) -> None:
        """Makes a change. If it raises InputError, the menu shows the message."""
        self.problem = ""
        try:
            change()
        except InputError as error:
            self.problem = str(error)
            self._speaker.play("refuse")

    def _stop_typing(self) -> None:
        self.typed = None
        self.problem = ""

    def _enter_typed(self) -> None:
        """Hands the typed text to its row. Text that the row refuses stays, so that it can be corrected."""
        typed = self.typed
        enter_text = self.selected.enter_text
        self._stop_typing()
        if typed and enter_text:
            self.attempt(partial(enter_text, typed))
            self.typed = typed if self.problem else None

    def select(self, index: int) -> bool:
        """Enters any typed text, and selects a row. If the text is refused, it stays and returns False."""
        if index != self.index or self.is_typing:
            self._enter_typed()
        if self.is_typing:
            return False
        if index != self.index:
            self.index = index
            self._speaker.play("move")
        return True

    def _step(self, change: int) -> None:
        self.select((self.index + change) % len(self._rows()))

    def _hover(self, index: int) -> None:
        if not self.is_typing:
            self.select(index)

    def _adjust(self, index: int, change: int) -> None:
        if self.select(index) and (adjust := self.selected.adjust):
            self.attempt(partial(adjust, change))
            self._speaker.play("move")

    def _activate(self, index: int) -> None:
        """Does what Enter or a click does on a row: chooses it, starts the typing, or adjusts it upwards."""
        if not self.select(index):
            return
        row = self.selected
        if row.choose:
            self.attempt(row.choose)
        elif row.enter_text:
            self.typed = ""
        else:
            self._adjust(index, 1)

    def make_clickable(self, painter: Painter, box: Box, index: int) -> None:
        """Makes a box answer the mouse as that row."""
        painter.add_hotspot(box, partial(self._activate, index), partial(self._hover, index))

    def paint(self, painter: Painter, box: Box, note: Box | None = None) -> None:
        """Paints the rows in `box`. In `note` it says what was refused, or what the selected row is for."""
        palette = painter.palette
        selected = self.selected
        rows = self._rows()
        for index, card in self._scroller.paint_cards(painter, box, len(rows), self.index):
            self.make_clickable(painter, card, index)
            inner = card.inset(18, 0)
            label = painter.text(rows[index].label, inner, STRONG, palette.paper)
            self._paint_value(painter, inner.right_of(label, gap=8), index, rows[index])
        if note and self.problem:
            painter.paragraph(self.problem, note, SMALL, palette.warning)
        elif note:
            painter.paragraph(selected.note, note, SMALL, palette.muted)

    def _paint_value(self, painter: Painter, box: Box, index: int, row: Row) -> None:
        palette = painter.palette
        is_selected = index == self.index
        colour = palette.accent if is_selected else palette.muted
        if is_selected and self.typed is not None:
            _paint_typed(painter, box, self.typed)
        elif row.adjust:
            _spare, adjuster = box.cut_right(min(box.width, row.adjuster_width))
            style = STRONG if is_selected else BODY
            painter.text(row.value, adjuster.inset(20, 0), style, colour, CENTRE)
            arrow_colour = palette.accent if is_selected else palette.rule
            adjust = partial(self._adjust, index)
            paint_arrows(painter, adjuster, arrow_colour, adjust, partial(self._hover, index))
        elif box.width > _NARROWEST_VALUE:
            painter.text(row.value, box, SMALL, colour, RIGHT)


def _starts_typing(row: Row, text: str) -> bool:
    if not row.enter_text:
        return False
    return text.isdecimal() or (row.takes_letters and text.isalpha())


def _paint_typed(painter: Painter, box: Box, text: str) -> None:
    """Paints as much of the end of the text as fits, and a caret after it."""
    while text and painter.measure(text, BODY) > box.width - 8:
        text = text[1:]
    text_box, _caret_space = box.cut_right(5)
    caret = Box(box.right - 2, box.centre_y - 11, 2, 22)
    painter.text(text, text_box, BODY, painter.palette.paper, RIGHT)
    painter.panel(caret, painter.palette.accent, radius=0)


def paint_arrows(
    painter: Painter, box: Box, colour: Colour, adjust: Callable[[int], object], hover: Click | None = None
) -> None:
    """Paints an arrow at each end of the box. A click on one calls `adjust` with -1 or 1."""
    for change in (-1, 1):
        x = box.x + 6 if change < 0 else box.right - 6
        tip = (x + change * _ARROW_REACH / 2, box.centre_y)
        tail_x = x - change * _ARROW_REACH / 2
        for tail_y in (box.centre_y - _ARROW_REACH, box.centre_y + _ARROW_REACH):
            painter.line((tail_x, tail_y), tip, _ARROW_HALF_WIDTH, colour)
        click_box = Box(x - 22, box.y, 44, box.height)
        painter.add_hotspot(click_box, partial(adjust, change), hover)
