"""The editor's panel: the level's name, the verdict, the set-up rows and the buttons."""

from collections.abc import Callable
from functools import partial

from game.files.fonts import FREDOKA, FREDOKA_BOLD
from game.look.colours import LIME, WHITE, Colour, blend
from game.maze.grids.grid import Point
from game.rules.ticks import clock_text
from game.rules.verdict import Verdict
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL, SMALL_BOLD, STRONG, TextStyle
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.editor.tools import fitting_style
from game.ui.sound.speaker import Speaker
from game.ui.widgets.menu import Menu, Row, paint_arrows
from game.ui.widgets.phrases import as_sentence, counted
from game.words import _

WIDTH = 252
VERDICT_HEIGHT = 168
BUTTONS_HEIGHT = 98
GAP = 8

_TITLE_STYLE = TextStyle(FREDOKA_BOLD, 28)
_REMARK_STYLE = TextStyle(FREDOKA, 15)
_SOLVED = blend(LIME, WHITE, 0.55)
_PADDING = 14
_FACT_HEIGHT = 24
_BUTTON_COUNT = 3


class Panel(Menu):
    """Its first row is the level's name, and its last three are buttons, of which the last plays."""

    def __init__(self, rows: Callable[[], list[Row]], speaker: Speaker) -> None:
        super().__init__(rows, speaker, row_height=0)  # Its rows share out the height of their card.
        self._boxes: list[Box] = []  # of the name and the rows in the last frame

    def holds(self, point: Point) -> bool:
        return any(box.holds(point) for box in self._boxes)

    def make_clickable(self, painter: Painter, box: Box, index: int) -> None:
        super().make_clickable(painter, box, index)
        self._boxes.append(box)

    def activate(self, index: int) -> None:
        """Do what a click on a row does."""
        self._activate(index)

    def paint_name(self, painter: Painter, box: Box, name: str, status: str, is_lit: bool) -> None:
        """Paint the name as a heading. This starts the panel's part of a frame."""
        self._boxes = []
        palette = painter.palette
        is_selected = self.index == 0 and is_lit
        is_typing = is_selected and self.is_typing
        colour = palette.accent if is_selected else palette.paper
        name_area, _rest = box.cut_left(box.width * 0.55)
        if is_typing:
            name = self.typed or ""
            while painter.measure(name, _TITLE_STYLE) > name_area.width:
                name = name[1:]
        name_box = painter.text(name, name_area, _TITLE_STYLE, colour)
        if is_typing:
            painter.panel(Box(name_box.right + 3, box.centre_y - 15, 2, 30), palette.accent, radius=0)
        self.make_clickable(painter, box._replace(width=max(60, name_box.width)), 0)
        status_line = box.right_of(name_box, gap=22).line(box.height / 2 + 3)
        painter.text(status, status_line, SMALL, palette.muted)

    def paint_rows(self, painter: Painter, card: Box, buttons: Box, can_play: bool, is_lit: bool) -> None:
        """Paint the set-up rows in a card, and the buttons. The selected row shows only while `is_lit`."""
        numbered = list(enumerate(self._rows()))
        setup = numbered[1:-_BUTTON_COUNT]
        painter.panel(card, painter.palette.panel)
        for (index, row), line in zip(setup, card.inset(5, 6).rows(len(setup)), strict=True):
            self._paint_row(painter, line, index, row, is_lit and index == self.index)

        upper, lower = buttons.cut_top(38, GAP)
        wide, narrow = upper.cut_left(upper.width * 0.6, GAP)
        for (index, row), box in zip(numbered[-_BUTTON_COUNT:], (wide, narrow, lower), strict=True):
            is_selected = is_lit and index == self.index
            _paint_button(painter, box, row.label, is_selected, is_main=box is lower, can_play=can_play)
            self.make_clickable(painter, box, index)

    def _paint_row(self, painter: Painter, box: Box, index: int, row: Row, is_selected: bool) -> None:
        palette = painter.palette
        self.make_clickable(painter, box, index)
        if is_selected:
            painter.panel(box, palette.raised, radius=8, edge=palette.accent, width=1.5)
        inner = box.inset(9, 0)
        label = painter.text(row.label, inner, SMALL, palette.paper if is_selected else palette.muted)
        value = inner.right_of(label, gap=6)
        if is_selected and self.typed is not None:
            painter.text(self.typed + "|", value, SMALL_BOLD, palette.accent, RIGHT)
        elif is_selected and row.adjust:
            self._paint_adjuster(painter, value, index, row.value)
        elif row.adjust:
            painter.text(row.value, value, fitting_style(painter, row.value, value), palette.paper, RIGHT)
        else:
            painter.triangle((value.right - 5, value.centre_y), 6, 0, palette.muted)

    def _paint_adjuster(self, painter: Painter, box: Box, index: int, value: str) -> None:
        """The arrows stay where they are as the value changes, so that they can be clicked again."""
        accent = painter.palette.accent
        _spare, adjuster = box.cut_right(min(box.width, 150))
        words = adjuster.inset(14, 0)
        painter.text(value, words, fitting_style(painter, value, words), accent, CENTRE)
        paint_arrows(painter, adjuster, accent, partial(self._adjust, index), partial(self._hover, index))


def _paint_button(
    painter: Painter, box: Box, label: str, is_selected: bool, is_main: bool, can_play: bool
) -> None:
    palette = painter.palette
    if is_main and can_play:
        painter.panel(box, palette.accent, edge=palette.paper if is_selected else None)
        painter.text(label, box, NAME, palette.ink, CENTRE)
        return
    painter.panel(box, palette.raised, edge=palette.accent if is_selected else None)
    if is_main:
        painter.text(label, box, NAME, palette.muted, CENTRE)
    else:
        painter.text(label, box.inset(4, 0), SMALL_BOLD, palette.paper, CENTRE)


def paint_welcome(painter: Painter, box: Box) -> None:
    """Paint what stands in the verdict's place until something has been drawn."""
    painter.panel(box, painter.palette.panel)
    heading, rest = box.inset(_PADDING, 8).cut_top(32)
    painter.text(_("Solid rock"), heading, STRONG, painter.palette.paper)
    advice = _("Draw a corridor from the entrance to the exit. “Carve the rest” then grows a maze round it.")
    painter.paragraph(advice, rest, SMALL, painter.palette.muted)


def paint_verdict(painter: Painter, box: Box, verdict: Verdict | None, own_time: str) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel)
    heading, rest = box.inset(_PADDING, 8).cut_top(32)
    if verdict is None:
        painter.text(_("Looking for a way…"), heading, STRONG, palette.muted)
    elif verdict.problem:
        painter.text(_("It cannot be solved"), heading, STRONG, palette.warning)
        painter.paragraph(as_sentence(_(verdict.problem.text)), rest, SMALL, palette.paper)
    else:
        painter.text(_("It can be solved"), heading, STRONG, _SOLVED)
        facts, flaws = rest.cut_top(3 * _FACT_HEIGHT, gap=6)
        steps_line, par_line, time_line = facts.rows(3)
        _paint_fact(painter, steps_line, _("Shortest way"), counted(verdict.steps, "step"), palette.paper)
        _paint_fact(painter, par_line, _("Par"), clock_text(verdict.par, tenths=False), palette.paper)
        time_colour = palette.accent if own_time else palette.paper
        _paint_fact(painter, time_line, _("Your time"), own_time or _("play it"), time_colour)
        for flaw, line in zip(verdict.flaws, flaws.rows(2), strict=False):
            painter.text(_(flaw.text), line, _REMARK_STYLE, palette.warning)


def _paint_fact(painter: Painter, line: Box, name: str, value: str, colour: Colour) -> None:
    value_box = painter.text(value, line, SMALL_BOLD, colour, RIGHT)
    painter.text(name, line.left_of(value_box, gap=6), SMALL, painter.palette.muted)
