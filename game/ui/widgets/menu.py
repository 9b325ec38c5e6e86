"""A column of rows to choose, adjust or type into. Screens hand it their rows afresh each time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import pi
from typing import TypeVar

from game.errors import InputError
from game.look.palette import Colour
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.sound.speaker import Speaker
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller
from game.words import _

LONGEST_TYPED = 100
GAP = 8

Value = TypeVar("Value")
Number = TypeVar("Number", int, float)


def cycled(choices: Sequence[Value], current: Value, change: int) -> Value:
    return choices[(choices.index(current) + change) % len(choices)] if current in choices else choices[0]


def stepped(ladder: Sequence[Number], current: Number, change: int) -> Number:
    """The next rung up or down from a value that may lie between two."""
    index = bisect_right(ladder, current) if change > 0 else bisect_left(ladder, current) - 1
    return ladder[max(0, min(len(ladder) - 1, index))]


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
    def __init__(self, rows: Callable[[], list[Row]], speaker: Speaker, row_height: float) -> None:
        self._rows, self._speaker, self._row_height = rows, speaker, row_height
        self._scroller = Scroller(row_height, GAP)
        self.index = 0
        self.typed: str | None = None
        self.problem = ""

    @property
    def height(self) -> float:
        return len(self._rows()) * (self._row_height + GAP)

    @property
    def selected(self) -> Row:
        rows = self._rows()
        self.index = min(self.index, len(rows) - 1)
        return rows[self.index]

    def offers(self) -> list[Offer]:
        row, idle, adjust = self.selected, self.typed is None, partial(self._adjust, self.index)
        moves = either_way(UP_DOWN, _("Select") * idle, self._step)
        moves += either_way(LEFT_RIGHT, _("Change") * bool(idle and row.adjust), adjust)
        if not idle:
            done = Offer(Action.CONFIRM, _("Done"), self._enter_typed)
            return [*moves, done, Offer(Action.BACK, _("Cancel"), self._cancel)]
        label = _("Choose") if row.choose else _("Type") if row.enter_text else ""
        return [*moves, Offer(Action.CONFIRM, label, partial(self._activate, self.index))]

    def type_text(self, text: str) -> None:
        row = self.selected
        if row.enter_text and (text.isdecimal() or (row.takes_letters and text.isalpha())):
            self.typed = self.typed or ""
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

    def _cancel(self) -> None:
        self.typed, self.problem = None, ""

    def _enter_typed(self) -> None:
        """What is refused stays as typed, to be corrected."""
        typed, enter_text = self.typed, self.selected.enter_text
        self._cancel()
        if typed and enter_text:
            self.attempt(partial(enter_text, typed))
            self.typed = typed if self.problem else None

    def select(self, index: int) -> bool:
        """Whether that row is selected now, with nothing being typed."""
        if index != self.index or self.typed is not None:
            self._enter_typed()
        if self.typed is None and index != self.index:
            self.index = index
            self._speaker.play("move")
        return self.typed is None

    def _step(self, change: int) -> None:
        self.select((self.index + change) % len(self._rows()))

    def _hover(self, index: int) -> None:
        if self.typed is None:
            self.select(index)

    def _adjust(self, index: int, change: int) -> None:
        if self.select(index) and (adjust := self.selected.adjust):
            self.attempt(partial(adjust, change))
            self._speaker.play("move")

    def _activate(self, index: int) -> None:
        if not self.select(index):
            return
        if (row := self.selected).choose:
            self.attempt(row.choose)
        elif row.enter_text:
            self.typed = ""
        else:
            self._adjust(index, 1)

    def spot(self, painter: Painter, box: Box, index: int) -> None:
        painter.spot(box, partial(self._activate, index), partial(self._hover, index))

    def paint(self, painter: Painter, box: Box, note: Box | None = None) -> None:
        """The note says what went wrong, or else what the selected row is for."""
        palette, text, rows = painter.palette, self.problem or self.selected.note, self._rows()
        for index, place in self._scroller.paint_cards(painter, box, len(rows), self.index):
            self.spot(painter, place, index)
            inner = place.inset(20, 0)
            label = painter.text(rows[index].label, inner, STRONG, palette.paper)
            self._paint_value(painter, inner.right_of(label, 16), index, rows[index])
        if note:
            painter.paragraph(text, note, SMALL, palette.warning if self.problem else palette.muted)

    def _paint_value(self, painter: Painter, box: Box, index: int, row: Row) -> None:
        palette, selected = painter.palette, index == self.index
        colour = palette.accent if selected else palette.muted
        if selected and (shown := self.typed) is not None:
            while shown and painter.measure(shown, BODY) > box.width - 8:
                shown = shown[1:]
            painter.text(shown, box.cut_right(5)[0], BODY, palette.paper, RIGHT)
            painter.panel(Box(box.right - 2, box.centre_y - 11, 2, 22), palette.accent, 0)
        elif row.adjust:
            box = box.cut_right(min(box.width, 210))[1]
            painter.text(row.value, box.inset(20, 0), STRONG if selected else BODY, colour, CENTRE)
            paint_arrows(
                painter,
                box,
                colour if selected else palette.rule,
                partial(self._adjust, index),
                partial(self._hover, index),
            )
        elif box.width > 30:
            painter.text(row.value, box, SMALL, colour, RIGHT)


def paint_arrows(
    painter: Painter, box: Box, colour: Colour, adjust: Callable[[int], object], hover: Click | None = None
) -> None:
    """One at each end of the box."""
    for change, x in ((-1, box.x + 6), (1, box.right - 6)):
        painter.triangle((x, box.centre_y), 7, 0 if change > 0 else pi, colour)
        painter.spot(Box(x - 22, box.y, 44, box.height), partial(adjust, change), hover)
