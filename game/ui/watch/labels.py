"""The words round a pane: its title and counters above the maze, and its caption beneath."""

import re
from typing import NamedTuple

from game.maze.solvers.attempt import Attempt
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL, SMALL_BOLD
from game.ui.drawing.painter import LEFT, RIGHT, Painter
from game.ui.watch.pane import Pane
from game.ui.widgets.phrases import counted, figures_text
from game.words import _, npgettext

TITLE_HEIGHT = 32
_CAPTION_HEIGHT = 66
_LINE_HEIGHT = 22
_LEAST_WIDTH = 380  # The words may be wider than a narrow maze.
_WIDTH_FOR_COUNTERS = 350  # A narrower pane has no space for its counters beside its title.
_WIDTH_FOR_USUAL_CAPTION = 210  # In a narrower pane the caption takes one more line.


class Caption(NamedTuple):
    text: str
    is_failure: bool = False


def title_of(pane: Pane, of_solvers: bool) -> str:
    """Names the algorithm, or among solvers the solver, but only once the carving has left the screen."""
    return _(pane.solver.title) if of_solvers and pane.is_solving else pane.recipe.method


def height_beneath(box: Box) -> float:
    """Returns the height that the words beneath the maze need, in a pane with this box."""
    height = _CAPTION_HEIGHT
    if box.width < _WIDTH_FOR_COUNTERS:
        height += _LINE_HEIGHT
    if box.width < _WIDTH_FOR_USUAL_CAPTION:
        height += _LINE_HEIGHT
    return height


def paint_labels(
    painter: Painter, box: Box, board: Box, pane: Pane, of_solvers: bool, is_selected: bool, place: str
) -> None:
    """Paints the words above and beneath `board`, which is the part of the pane's `box` with the maze.

    `place` follows the title. It says which pane this is while the others are hidden, such as 2/3.
    """
    palette = painter.palette
    column = box.centred(max(board.width, _LEAST_WIDTH), box.height).inset(4, 0)
    above = Box(column.x, board.y - TITLE_HEIGHT, column.width, TITLE_HEIGHT)
    # Under a narrow maze there is space to spare, and the caption may need it.
    height = max(height_beneath(box), box.bottom - board.bottom) - 2
    beneath = Box(column.x, board.bottom + 4, column.width, height)

    if box.width < _WIDTH_FOR_COUNTERS:
        line, beneath = beneath.cut_top(_LINE_HEIGHT)
        _paint_counters(painter, line, _counters_of(pane), LEFT)
    else:
        above = _paint_counters(painter, above, _counters_of(pane), RIGHT)

    title_box, _gap = above.cut_right(24 if is_selected else 6)  # The selected title ends in an arrow.
    words = f"{title_of(pane, of_solvers)} {place}".strip()
    style = NAME if painter.measure(words, NAME) <= title_box.width else SMALL_BOLD
    title = painter.text(words, title_box, style, palette.accent if is_selected else palette.paper)
    if is_selected:
        painter.triangle((title.right + 14, title.centre_y), 7, 0, palette.accent)

    caption = _caption_of(pane, of_solvers)
    if caption.is_failure:
        caption_colour = palette.warning
    elif pane.is_solved:
        caption_colour = palette.paper
    else:
        caption_colour = palette.muted
    painter.paragraph(caption.text, beneath, SMALL, caption_colour)


def _counters_of(pane: Pane) -> list[str]:
    """Returns the steps of work so far, and during a search also the rooms visited."""
    log = pane.shown_log
    step_number = pane.playhead.cursor.step
    steps = int(log.work_at(step_number))
    counters = [npgettext("of work", "{count:,} step", "{count:,} steps", steps)]
    search = pane.search
    if search and pane.is_solving and not pane.is_solved:
        rooms = search.visited[min(steps, len(search.visited) - 1)]
        counters.append(counted(rooms, "room"))
    return counters


def _paint_counters(painter: Painter, box: Box, counters: list[str], align: float) -> Box:
    """Paints the counters at one end of the box, and returns the space that is left."""
    text = ", ".join(counters)
    # A text is measured with zeros for its digits, and each digit is painted alone, so that both come
    # from caches although the numbers change in every frame.
    if painter.measure(re.sub(r"\d", "0", text), SMALL) > box.width:
        text = counters[0]
    pieces = re.findall(r"\d|\D+", text)
    if align == RIGHT:
        pieces.reverse()
    for piece in pieces:
        painted = painter.text(piece, box, SMALL, painter.palette.muted, align)
        box = box.left_of(painted, 0) if align == RIGHT else box.right_of(painted, 0)
    return box


def _caption_of(pane: Pane, of_solvers: bool) -> Caption:
    if pane.job.problem:
        return Caption(pane.job.problem, is_failure=True)
    if pane.search and pane.is_solved:
        return _outcome_of(pane.search, of_solvers)
    if pane.is_solving and of_solvers:
        return Caption(_(pane.solver.caption))
    if pane.is_solving:
        return Caption(f"{_(pane.solver.title)}: {_(pane.solver.caption)}")
    if of_solvers:
        return Caption(pane.caption + " " + _("Next: {solver}.", solver=_(pane.solver.title)))

    # Before the solver starts, the pane shows the maze as it was carved, even if it has been edited since.
    text = figures_text(pane.maze) if pane.maze and pane.finished else pane.caption
    weight = pane.log.total_weight_at(pane.cursor.step)
    if weight is not None:
        text = _("Total weight {weight:,}.", weight=weight) + " " + text
    return Caption(text)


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
