"""The lesson beside a pane: pseudocode with its line lit, what the step did and why, and what is in mind."""

from math import ceil

from game.look.palette import blend
from game.maze.log import acts
from game.maze.log.lesson import Lesson
from game.maze.log.lesson_log import LessonLog
from game.maze.log.lesson_text import Item, held, sentences
from game.maze.log.log import ROOMS_PER_MERGED_STEP
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, CODE, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.watch.pane import Pane
from game.ui.widgets.phrases import counted
from game.words import _

WIDTH = 430
_SAYING, _CHIP, _GAP, _MOST_CHIPS = 100, 28, 8, 28


class LessonPanel:
    def __init__(self) -> None:
        self._read_at: tuple[LessonLog, int] | None = None
        self._held: tuple[int, list[Item]] = 0, []

    def paint(self, painter: Painter, box: Box, pane: Pane) -> None:
        story, number, palette = pane.story, pane.playhead.cursor.step, painter.palette
        if not (lesson := story.lesson):
            why = _(
                "A lesson takes a maze of under {rooms:,} rooms. Set up a smaller one.",
                rooms=ROOMS_PER_MERGED_STEP,
            )
            why = (
                _("A drawn maze has no algorithm. The solver's lesson follows.") if story.merge == 1 else why
            )
            painter.paragraph(why, box.centred(box.width, 100), BODY, palette.muted, CENTRE)
            return
        pitch = clamp((box.height - _SAYING - 110) / len(lesson.code), 20, 36)
        code, rest = box.cut_top(pitch * len(lesson.code) + 16, _GAP)
        saying, rest = rest.cut_top(_SAYING, _GAP)
        _paint_code(painter, code, lesson, story.step(number).line if number else -1)
        (did, why), words = sentences(story, lesson, number), saying.inset(18, 8)
        painter.panel(saying, palette.panel)
        taken = painter.paragraph(did, words.cut_top(48)[0], STRONG, palette.paper)
        painter.paragraph(why, words.cut_top(taken, 2)[1], SMALL, palette.muted)
        if self._read_at != (story, number):
            self._read_at = (story, number)
            self._held = held(story, lesson, pane.playhead.cursor, _MOST_CHIPS)
        self._paint_held(painter, rest.cut_top(min(rest.height, 44 + 4 * _CHIP))[0], lesson, pane.solver.name)

    def _paint_held(self, painter: Painter, box: Box, lesson: Lesson, solver: str) -> None:
        palette, (count, items), are_sets = painter.palette, self._held, lesson.mark == acts.REGION
        heading, rest = box.inset(18, 6).cut_top(30)
        across = min(7, int(rest.width / (9 * max([5, *(len(item.text) for item in items)]) + 10)))
        rows = min(int(rest.height / _CHIP), ceil(count / across))
        painter.panel(box.cut_top(44 + rows * _CHIP)[0], palette.panel)
        words = _("{count:,}, by size", count=count) if are_sets else counted(count, "room")
        words = _("{rooms}, top first", rooms=words) if lesson.is_stack and count > 1 else words
        painter.text(
            f"{_(lesson.holds)}: {words}" if lesson.holds else _("It remembers nothing"),
            heading,
            SMALL,
            palette.muted,
        )
        places = [
            place
            for row in rest.cut_top(rows * _CHIP)[0].rows(rows or 1)[:rows]
            for place in row.columns(across, 4)
        ]
        if places and count > len(places):
            items = items[: len(places) - 1]
            painter.text(f"+{count - len(items)}", places[-1], CODE, palette.muted, CENTRE)
        for item, place in zip(items, places, strict=False):
            is_coloured = item.mark in acts.REGION_MARKS
            painter.panel(
                place.inset(0, 2), palette.look_of(item.mark, solver)[0] if is_coloured else palette.raised, 6
            )
            painter.text(
                item.text, place.inset(-4, 0), CODE, palette.ink if is_coloured else palette.accent, CENTRE
            )


def _paint_code(painter: Painter, box: Box, lesson: Lesson, lit: int) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel)
    for number, (line, row) in enumerate(
        zip(lesson.code, box.inset(8, 8).rows(len(lesson.code)), strict=True)
    ):
        if number == lit:
            painter.panel(row, blend(palette.panel, palette.accent, 0.22), 8)
        indented = row.cut_left(10 + 9 * (len(line) - len(line.lstrip())))[1]
        painter.text(_(line.lstrip()), indented, CODE, palette.accent if number == lit else palette.paper)
