"""A pane's figures: in words beneath it as it goes, and as bars beside the others' at the end."""

import re
from collections.abc import Sequence

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.watch.pane import Pane
from game.ui.widgets.phrases import counted, figures_text
from game.words import _

_ROW = 21


def paint_counters(painter: Painter, box: Box, pane: Pane) -> Box:
    """At the right, digit by digit, since whole words would be rendered afresh in every frame."""
    steps = int(pane.story.work_at(pane.playhead.cursor.step))
    text = counted(steps, "step")
    if pane.search and pane.is_solving and not pane.is_solved and box.width > 340:
        text += f", {counted(pane.search.visited[min(steps, len(pane.search.visited) - 1)], 'room')}"
    for piece in reversed(re.findall(r"\d|\D+", text * (box.width > 250))):
        box = box.left_of(painter.text(piece, box, SMALL, painter.palette.muted, RIGHT), 0)
    return box


def caption_of(pane: Pane, of_solvers: bool) -> tuple[str, bool]:
    """And whether it tells of a failure."""
    search = pane.search
    if pane.job.problem or not search or not (pane.is_solving or pane.finished):
        return pane.job.problem or pane.caption, bool(pane.job.problem)
    if not pane.is_solving:
        return _(pane.solver.caption) if of_solvers else figures_text(search.maze), False
    if not pane.is_solved:
        return _(
            pane.solver.caption
        ) if of_solvers else f"{_(pane.solver.title)}: {_(pane.solver.caption)}", False
    if search.failure:
        return search.failure, True
    rooms, steps = counted(search.visited[-1], "room"), counted(search.found or 0, "step")
    words = (
        _("Visited {rooms}.", rooms=rooms)
        if of_solvers
        else _("{solver} visited {rooms}.", solver=_(pane.solver.title), rooms=rooms)
    )
    path = _("Path of {steps}, shortest {shortest:,}.", steps=steps, shortest=search.maze.steps)
    return f"{words} {path}", False


def card_height(panes: int) -> float:
    return 40 + _ROW * panes


def paint_card(painter: Painter, box: Box, panes: Sequence[Pane], of_solvers: bool) -> None:
    palette, rows = painter.palette, [_figures(pane, of_solvers) for pane in panes]
    painter.panel(box, palette.panel)
    names, rest = box.inset(18, 6).cut_left(min(150, box.width / 5))
    for pane, place in zip(panes, names.cut_top(26)[1].rows(len(panes)), strict=True):
        painter.text(
            _(pane.solver.title) if of_solvers else pane.recipe.method, place, SMALL_BOLD, palette.paper
        )
    for heading, column in zip(rows[0], rest.columns(len(rows[0]), 20), strict=True):
        top, bars = column.cut_top(26)
        painter.text(heading, top, SMALL, palette.muted)
        most = max(1, *(row[heading] or 0 for row in rows))
        for row, place in zip(rows, bars.rows(len(rows)), strict=True):
            figure, track = place.cut_left(painter.measure(f"{most:,}", SMALL_BOLD) + 2, 8)
            value = row[heading]
            painter.text("–" if value is None else f"{value:,}", figure, SMALL_BOLD, palette.paper, RIGHT)
            painter.panel(track.inset(0, 6).cut_left(track.width * (value or 0) / most)[0], palette.accent, 3)


def _figures(pane: Pane, of_solvers: bool) -> dict[str, int | None]:
    assert pane.search, "the card comes once all is solved"
    search, maze = pane.search, pane.search.maze
    route = maze.steps if maze.route else None
    if of_solvers:
        return {
            _("Path"): search.found,
            _("Shortest"): route,
            _("Rooms visited"): search.visited[-1],
            _("Steps of work"): len(search.visited) - 1,
        }
    work = int(pane.carving.work_at(pane.carving.last_step))
    return {
        _("Route"): route,
        _("Dead ends"): maze.dead_ends,
        _("Junctions"): maze.junctions,
        _("Steps of work"): work,
    }
