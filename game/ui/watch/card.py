"""The card that compares the panes at the end: a row for each pane, and a column of bars for each figure.

Under the rows, it says why a solver failed or that it did not dig.
"""

from collections.abc import Sequence

from game.maze.solvers import Solver
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.watch.labels import title_of
from game.ui.watch.pane import Pane
from game.words import _

_HEADING_HEIGHT = 26
_ROW_HEIGHT = 21
_PADDING = 14  # above and below together


def card_height(panes: Sequence[Pane]) -> float:
    return _PADDING + _HEADING_HEIGHT + _ROW_HEIGHT * (len(panes) + len(_remarks(panes)))


def _remarks(panes: Sequence[Pane]) -> list[str]:
    """Returns each remark on the panes' searches once, after the titles of the solvers that it is about."""
    solvers_by_remark: dict[str, list[Solver]] = {}
    for pane in panes:
        if pane.search and (remark := pane.search.remark):
            solvers = solvers_by_remark.setdefault(remark, [])
            if pane.solver not in solvers:
                solvers.append(pane.solver)
    lines = []
    for remark, solvers in solvers_by_remark.items():
        titles = ", ".join(_(solver.title) for solver in solvers)
        lines.append(f"{titles}: {remark}")
    return lines


def paint_card(painter: Painter, box: Box, panes: Sequence[Pane], of_solvers: bool) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel)
    table = box.inset(18, 6)
    for remark in reversed(_remarks(panes)):
        table, row = table.cut_bottom(_ROW_HEIGHT)
        painter.text(remark, row, SMALL, palette.muted)

    left, right = table.cut_left(min(150, box.width / 5))
    _corner, titles = left.cut_top(_HEADING_HEIGHT)
    for pane, row in zip(panes, titles.rows(len(panes)), strict=True):
        painter.text(title_of(pane, of_solvers), row, SMALL_BOLD, palette.paper)

    compares_weights = len([pane for pane in panes if pane.log.weights]) > 1
    figures_by_pane = [_figures(pane, of_solvers, compares_weights) for pane in panes]
    headings = list(figures_by_pane[0])
    for heading, column in zip(headings, right.columns(len(headings), gap=20), strict=True):
        _paint_column(painter, column, heading, [figures[heading] for figures in figures_by_pane])


def _paint_column(painter: Painter, box: Box, heading: str, values: Sequence[int | None]) -> None:
    palette = painter.palette
    top, rows = box.cut_top(_HEADING_HEIGHT)
    painter.text(heading, top, SMALL, palette.muted)
    largest = max(value or 1 for value in values)
    number_width = painter.measure(f"{largest:,}", SMALL_BOLD) + 2
    for value, row in zip(values, rows.rows(len(values)), strict=True):
        number, track = row.cut_left(number_width, gap=8)
        painter.text("–" if value is None else f"{value:,}", number, SMALL_BOLD, palette.paper, RIGHT)
        bar = track.inset(0, 6)._replace(width=track.width * (value or 0) / largest)
        painter.panel(bar, palette.accent, radius=3)


def _figures(pane: Pane, of_solvers: bool, compares_weights: bool) -> dict[str, int | None]:
    """Returns a pane's figures by their headings. None stands for a missing path, or no weights."""
    search = pane.search
    assert search, "the card shows only when every pane is solved"
    maze = search.maze
    shortest = maze.steps if maze.route else None
    if of_solvers:
        return {
            _("Path"): search.found,
            _("Shortest"): shortest,
            _("Rooms visited"): search.visited[-1],
            _("Steps of work"): len(search.visited) - 1,
        }
    log = pane.log
    figures = {_("Route"): shortest, _("Dead ends"): maze.dead_ends}
    if compares_weights:  # The card has room for four columns.
        figures[_("Total weight")] = log.total_weight_at(log.last_step)
    else:
        figures[_("Junctions")] = maze.junctions
    figures[_("Steps of work")] = int(log.work_at(log.last_step))
    return figures
