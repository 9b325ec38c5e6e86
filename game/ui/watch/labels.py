"""The words round a pane: its title and counters above the maze, and its caption beneath."""

import re
from typing import NamedTuple

from game.maze.solvers.attempt import Attempt
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.watch.pane import Pane
from game.ui.widgets.phrases import counted, figures_text
from game.words import _

TITLE_HEIGHT = 32
CAPTION_HEIGHT = 66
_LEAST_WIDTH = 380  # The words may be wider than a narrow maze.
_WIDTH_FOR_STEPS = 250  # A narrower pane leaves out its counter of steps.
_WIDTH_FOR_ROOMS = 340  # A narrower pane leaves out its counter of rooms.


class Caption(NamedTuple):
    text: str
    is_failure: bool = False


def title_of(pane: Pane, of_solvers: bool) -> str:
    return _(pane.solver.title) if of_solvers else pane.recipe.method


def paint_labels(
    painter: Painter, box: Box, board: Box, pane: Pane, of_solvers: bool, is_selected: bool
) -> None:
    """Paints the words above and beneath `board`, which is the part of the pane's `box` with the maze."""
    palette = painter.palette
    column = box.centred(max(board.width, _LEAST_WIDTH), box.height).inset(4, 0)

    above = Box(column.x, board.y - TITLE_HEIGHT, column.width, TITLE_HEIGHT)
    left_of_counters = _paint_counters(painter, above, pane)
    title_box, _gap = left_of_counters.cut_right(24)
    title_colour = palette.accent if is_selected else palette.paper
    title = painter.text(title_of(pane, of_solvers), title_box, NAME, title_colour)
    if is_selected:
        painter.triangle((title.right + 14, title.centre_y), 7, 0, palette.accent)

    caption = _caption_of(pane, of_solvers)
    if caption.is_failure:
        caption_colour = palette.warning
    elif pane.is_solved:
        caption_colour = palette.paper
    else:
        caption_colour = palette.muted
    # Under a narrow maze there is space to spare, and the caption may need it.
    height = max(CAPTION_HEIGHT, box.bottom - board.bottom) - 2
    beneath = Box(column.x, board.bottom + 4, column.width, height)
    painter.paragraph(caption.text, beneath, SMALL, caption_colour)


def _paint_counters(painter: Painter, box: Box, pane: Pane) -> Box:
    """Paints the counters at the right of the box, and returns the space that is left."""
    if box.width <= _WIDTH_FOR_STEPS:
        return box
    steps = int(pane.shown_log.work_at(pane.playhead.cursor.step))
    text = counted(steps, "step")
    search = pane.search
    if search and pane.is_solving and not pane.is_solved and box.width > _WIDTH_FOR_ROOMS:
        rooms = search.visited[min(steps, len(search.visited) - 1)]
        text += ", " + counted(rooms, "room")
    # Each digit is painted alone, so that it comes from the cache of rendered text although the number
    # changes in every frame.
    for piece in reversed(re.findall(r"\d|\D+", text)):
        painted = painter.text(piece, box, SMALL, painter.palette.muted, RIGHT)
        box = box.left_of(painted, 0)
    return box


def _caption_of(pane: Pane, of_solvers: bool) -> Caption:
    if pane.job.problem:
        return Caption(pane.job.problem, is_failure=True)
    if pane.search and pane.is_solved:
        return _outcome_of(pane.search, of_solvers)
    if pane.is_solving and not of_solvers:
        return Caption(f"{_(pane.solver.title)}: {_(pane.solver.caption)}")
    if pane.maze is None or not (pane.is_solving or pane.finished):
        return Caption(pane.caption)
    if of_solvers:
        return Caption(_(pane.solver.caption))
    # Before the solver starts, the pane shows the maze as it was carved, even if it has been edited since.
    return Caption(figures_text(pane.maze))


def _outcome_of(search: Attempt, of_solvers: bool) -> Caption:
    if search.failure:
        return Caption(search.remark, is_failure=True)
    rooms = counted(search.visited[-1], "room")
    if of_solvers:
        visited = _("Visited {rooms}.", rooms=rooms)
    else:
        visited = _("{solver} visited {rooms}.", solver=_(search.solver.title), rooms=rooms)
    steps = counted(search.found or 0, "step")
    shortest = search.maze.steps
    if search.maze.digs and not search.solver.digs:
        path = _("Path of {steps} without digging, shortest {shortest:,}.", steps=steps, shortest=shortest)
    else:
        path = _("Path of {steps}, shortest {shortest:,}.", steps=steps, shortest=shortest)
    return Caption(f"{visited} {path}")
