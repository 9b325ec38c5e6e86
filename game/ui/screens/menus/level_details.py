"""The side of the level screen: the selected level's maze, algorithm, figures and best times."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from game.files.records.rows import StoredRun
from game.files.settings import Settings
from game.maze.generate.build import settle
from game.maze.work import Job, Work
from game.rules.escape import demand_of
from game.rules.level import Level
from game.rules.par import par, time_limit
from game.rules.ticks import clock_text
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.watch.preview import LevelPreview
from game.ui.widgets.menu import paint_arrows
from game.ui.widgets.page import paint_facts
from game.ui.widgets.phrases import hint_price, size_text, twists_of
from game.ui.widgets.progress import paint_best_medal
from game.words import _

_SHORTEST_PREVIEW = 40
_ALGORITHM_HEIGHT = 84
_CHOOSER_WIDTH = 204
_NARROWEST_FACT = 80  # Facts that would be narrower in one row go into a table.
_FACT_COLUMN = 104
_FACT_HEIGHT = 51
_BEST_WIDTH = 155
_BEST_HEIGHT = 23
_MEASURING_SECONDS = 0.004  # of each frame


class _Times(NamedTuple):
    """A level's par and time limit, as they are shown."""

    par: str
    limit: str


_NOT_YET_MEASURED = _Times("…", "…")


def _measure_times(level: Level) -> Work[_Times]:
    """Carves the level's maze to find its times. If the level has no seed, they are marked as rough."""
    settled = yield from settle(level.recipe, demand_of(level.rules))
    maze = settled.maze
    roughly = "~" if level.recipe.is_random else ""
    par_text = roughly + clock_text(par(maze, level.rules), tenths=False)

    limit = time_limit(maze, level.rules)
    if not limit:
        return _Times(par_text, "")
    limit_text = clock_text(limit, tenths=False)
    if level.rules.par_multiple:
        limit_text = roughly + limit_text
    return _Times(par_text, limit_text)


class LevelDetails:
    def __init__(self, level: Level, default_method: str, change_algorithm: Callable[[int], object]) -> None:
        """`level` is as it will be played, and `default_method` names the algorithm that its file has."""
        self._level = level
        self._default_method = default_method
        self._change_algorithm = change_algorithm
        self.preview = LevelPreview(level)
        self._times = Job(_measure_times(level))

    @property
    def is_refused(self) -> bool:
        """Whether the level's maze has turned out to be unplayable."""
        return bool(self._times.problem)

    @property
    def is_at_rest(self) -> bool:
        return self._times.done and self.preview.is_at_rest

    def close(self) -> None:
        self.preview.close()

    def update(self, seconds: float, settings: Settings) -> None:
        self.preview.advance(seconds, settings)
        self._times.run(_MEASURING_SECONDS)

    def paint(self, painter: Painter, renderer: Renderer, box: Box, bests: dict[str, StoredRun]) -> None:
        """`bests` holds the level's best run with each algorithm, by the algorithm's title."""
        # The level's card shows the best with the chosen algorithm, so that one alone needs no table.
        has_other_bests = any(method != self._level.recipe.method for method in bests)
        if has_other_bests:
            box = _paint_bests(painter, box, bests)
        box = self._paint_facts(painter, box)
        box, algorithm = box.cut_bottom(_ALGORITHM_HEIGHT, 6)
        self._paint_algorithm(painter, algorithm)
        if remark := self._remark_on_preview():
            box, line = box.cut_bottom(22, 2)
            painter.text(remark, line, SMALL, painter.palette.muted, CENTRE)
        if box.height < _SHORTEST_PREVIEW:  # Many facts and best times have left no room.
            return
        palette = painter.palette
        painter.palette = palette._replace(ink=palette.panel)  # The board's corners then match the panel.
        self.preview.paint_maze(painter, renderer, box)
        painter.palette = palette

    def _remark_on_preview(self) -> str:
        """Say so if the preview is not the maze that will be played."""
        if self._level.rules.fog is not None:
            return _("Fog hides this maze. Here is one like it.")
        if self._level.recipe.is_random:
            return _("You get a new maze each time.")
        if self.preview.is_sample:
            return _("This maze is too large to show.")
        return ""

    def _paint_algorithm(self, painter: Painter, box: Box) -> None:
        """Name the algorithm, between arrows that change it, and say what it does."""
        palette = painter.palette
        recipe = self._level.recipe
        heading, caption = box.cut_top(36, 4)
        if recipe.drawn:
            painter.text(_("Designed"), heading, NAME, palette.paper)
            why = _("Its walls are drawn, so it has no algorithm to change.")
            painter.paragraph(why, caption, SMALL, palette.muted)
            return
        chooser, beside = heading.cut_left(_CHOOSER_WIDTH, 14)
        painter.text(recipe.method, chooser.inset(16, 0), NAME, palette.accent, CENTRE)
        paint_arrows(painter, chooser, palette.accent, self._change_algorithm)
        remark = _("level's default")
        if recipe.method != self._default_method:
            remark = _("instead of {own}", own=self._default_method)
        two_lines = beside.inset(0, -5)
        height = len(painter.wrap(remark, two_lines, SMALL)) * SMALL.leading
        painter.paragraph(remark, two_lines.centred(beside.width, height), SMALL, palette.muted)
        painter.paragraph(recipe.caption, caption, SMALL, palette.muted)

    def _paint_facts(self, painter: Painter, box: Box) -> Box:
        """Paint the facts at the bottom of the box, and return the room that is left above them."""
        if self._times.problem:
            above, bottom = box.cut_bottom(4 * SMALL.leading)
            painter.paragraph(self._times.problem, bottom, SMALL, painter.palette.warning)
            return above
        facts = self._facts()
        if len(facts) * _NARROWEST_FACT <= box.width:
            above, row = box.cut_bottom(_FACT_HEIGHT)
            paint_facts(painter, row, facts)
            return above
        columns = max(1, int(box.width / _FACT_COLUMN))
        row_count = ceil(len(facts) / columns)
        above, table = box.cut_bottom(_FACT_HEIGHT * row_count)
        cells = [cell for row in table.rows(row_count) for cell in row.columns(columns)]
        for fact, cell in zip(facts, cells, strict=False):
            paint_facts(painter, cell, [fact])
        return above

    def _facts(self) -> list[tuple[str, str]]:
        """Returns names and values. A level with no limit, or with free hints, says nothing of them."""
        rules = self._level.rules
        times = self._times.result or _NOT_YET_MEASURED
        facts = [(_("Size"), size_text(self._level.recipe)), (_("Par"), times.par)]
        if rules.time_limit is not None or rules.par_multiple is not None:
            facts.append((_("Limit"), times.limit))
        if rules.hints == 0:
            facts.append((_("Hint"), _("none")))
        elif rules.hints is not None:
            facts.append((_("Hint"), f"{hint_price(rules, left=None)} ×{rules.hints}"))
        elif rules.hint_cost:
            facts.append((_("Hint"), hint_price(rules, left=None)))
        return facts + twists_of(self._level)


def _paint_bests(painter: Painter, box: Box, bests: dict[str, StoredRun]) -> Box:
    """Paints a table of best times at the bottom of the box, and returns the room that is left above it."""
    columns = max(1, int(box.width / _BEST_WIDTH))
    rows = ceil(len(bests) / columns)
    above, table = box.cut_bottom(_BEST_HEIGHT * rows, 4)
    cells = [cell for row in table.rows(rows) for cell in row.columns(columns)]
    radius = 10
    for (method, best), cell in zip(bests.items(), cells, strict=False):
        paint_best_medal(painter, (cell.x + radius, cell.centre_y), radius, best)
        _medal, words = cell.cut_left(26)
        painter.text(f"{clock_text(best.seconds)} {method}", words, SMALL, painter.palette.paper)
    return above
