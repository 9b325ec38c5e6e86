"""The lesson beside a pane: the pseudocode, what the last step did and why, and what the method holds."""

from math import ceil

from game.look.colours import blend
from game.maze.log import acts
from game.maze.log.lesson import Lesson
from game.maze.log.lesson_log import LessonLog
from game.maze.log.lesson_text import Item, held_items, sentences
from game.maze.log.log import ROOMS_PER_MERGED_STEP
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, CODE, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.watch.pane import Pane
from game.ui.widgets.phrases import counted
from game.words import _

WIDTH = 430
_GAP = 8
_LETTER_WIDTH = 9  # in the CODE style
_CODE_PADDING = 8
_EXPLANATION_HEIGHT = 100

# Each room or set that the algorithm or the solver holds is shown as a small labelled chip.
_CHIP_HEIGHT = 28
_MOST_CHIP_ROWS = 4
_MOST_CHIPS_ACROSS = 7
_FEWEST_CHIP_LETTERS = 5
_EMPTY_CHIP_PANEL_HEIGHT = 44
_HEIGHT_KEPT_FOR_CHIPS = 110  # The pseudocode shrinks to leave this much.


class LessonPanel:
    def __init__(self) -> None:
        # Reading what is held takes a pass over the maze, so it is cached for one step of one log.
        self._cached_for: tuple[LessonLog, int] | None = None
        self._held_count = 0
        self._first_held: list[Item] = []

    def paint(self, painter: Painter, box: Box, pane: Pane) -> None:
        log = pane.shown_log
        lesson = log.lesson
        if not lesson:
            middle = box.centred(box.width, 100)
            painter.paragraph(_why_no_lesson(log), middle, BODY, painter.palette.muted, CENTRE)
            return
        step_number = pane.playhead.cursor.step
        code_height = box.height - _EXPLANATION_HEIGHT - _HEIGHT_KEPT_FOR_CHIPS
        line_height = clamp(code_height / len(lesson.code), 20, 36)
        code, rest = box.cut_top(line_height * len(lesson.code) + 2 * _CODE_PADDING, _GAP)
        explanation, rest = rest.cut_top(_EXPLANATION_HEIGHT, _GAP)
        chips, _spare = rest.cut_top(min(rest.height, _chip_panel_height(_MOST_CHIP_ROWS)))

        lit_line = log.step(step_number).line if step_number > 0 else None
        _paint_code(painter, code, lesson, lit_line)
        did, why = sentences(log, lesson, step_number)
        # With large text, the card that compares the panes may leave no space for the lower parts.
        if explanation.bottom <= box.bottom:
            _paint_explanation(painter, explanation, did, why)
        if chips.height < _EMPTY_CHIP_PANEL_HEIGHT:
            return
        if self._cached_for != (log, step_number):
            self._cached_for = (log, step_number)
            most_chips = _MOST_CHIP_ROWS * _MOST_CHIPS_ACROSS
            self._held_count, self._first_held = held_items(log, lesson, pane.playhead.cursor, most_chips)
        self._paint_held(painter, chips, lesson, pane.solver.name)

    def _paint_held(self, painter: Painter, box: Box, lesson: Lesson, solver: str) -> None:
        """Paints the stack, queue, frontier or sets. If they do not fit, the last chip counts the rest."""
        palette = painter.palette
        count = self._held_count
        items = self._first_held
        heading, chip_area = box.inset(18, 6).cut_top(30)
        across = _chips_across(chip_area.width, items)
        row_count = min(int(chip_area.height / _CHIP_HEIGHT), ceil(count / across))
        painter.panel(box._replace(height=_chip_panel_height(row_count)), palette.panel)
        painter.text(_held_heading(lesson, count), heading, SMALL, palette.muted)
        if row_count <= 0:
            return
        rows = chip_area._replace(height=row_count * _CHIP_HEIGHT).rows(row_count)
        chips = [chip for row in rows for chip in row.columns(across, gap=4)]
        if chips and count > len(chips):
            items = items[: len(chips) - 1]
            painter.text(f"+{count - len(items)}", chips[-1], CODE, palette.muted, CENTRE)
        for item, chip in zip(items, chips, strict=False):
            _paint_chip(painter, chip, item, solver)


def _why_no_lesson(log: LessonLog) -> str:
    is_too_large = log.moves_per_step > 1
    if is_too_large:
        return _(
            "A lesson takes a maze of under {rooms:,} rooms. Set up a smaller one.",
            rooms=ROOMS_PER_MERGED_STEP,
        )
    return _("A drawn maze has no algorithm. The solver's lesson follows.")


def _paint_code(painter: Painter, box: Box, lesson: Lesson, lit_line: int | None) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel)
    rows = box.inset(_CODE_PADDING, _CODE_PADDING).rows(len(lesson.code))
    for number, line in enumerate(lesson.code):
        row = rows[number]
        colour = palette.paper
        if number == lit_line:
            colour = palette.accent
            painter.panel(row, blend(palette.panel, palette.accent, 0.22), radius=8)
        statement = line.lstrip()
        spaces = len(line) - len(statement)
        _indent, text_box = row.cut_left(10 + _LETTER_WIDTH * spaces)
        painter.text(_(statement), text_box, CODE, colour)


def _paint_explanation(painter: Painter, box: Box, did: str, why: str) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel)
    inner = box.inset(18, 8)
    two_lines = inner._replace(height=48)
    height_taken = painter.paragraph(did, two_lines, STRONG, palette.paper)
    _taken, rest = inner.cut_top(height_taken, gap=2)
    painter.paragraph(why, rest, SMALL, palette.muted)


def _held_heading(lesson: Lesson, count: int) -> str:
    if not lesson.holds:
        return _("It remembers nothing")
    holds_sets = lesson.mark == acts.REGION
    amount = _("{count:,}, by size", count=count) if holds_sets else counted(count, "room")
    if lesson.is_stack and count > 1:
        amount = _("{rooms}, top first", rooms=amount)
    if lesson.score and count > 1:
        amount = _("{rooms}, next first", rooms=amount)
    return f"{_(lesson.holds)}: {amount}"


def _chip_panel_height(row_count: int) -> float:
    return _EMPTY_CHIP_PANEL_HEIGHT + row_count * _CHIP_HEIGHT


def _chips_across(width: float, items: list[Item]) -> int:
    longest = max((len(item.text) for item in items), default=0)
    chip_width = _LETTER_WIDTH * max(_FEWEST_CHIP_LETTERS, longest) + 10
    return min(_MOST_CHIPS_ACROSS, int(width / chip_width))


def _paint_chip(painter: Painter, box: Box, item: Item, solver: str) -> None:
    """Paints one chip. A set's chip has the colour that the set has on the board."""
    palette = painter.palette
    if item.mark in acts.REGION_MARKS:
        fill = palette.look_of(item.mark, solver)[0]
        text_colour = palette.ink
    else:
        fill = palette.raised
        text_colour = palette.accent
    painter.panel(box.inset(0, 2), fill, radius=6)
    painter.text(item.text, box.inset(-4, 0), CODE, text_colour, CENTRE)
