"""The side of the level screen: a preview of the selected level, its figures, and its best times."""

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
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.painter import Painter
from game.ui.watch.preview import Preview
from game.ui.widgets.page import paint_facts, paint_medal
from game.ui.widgets.phrases import hint_price, size_text, twists_of
from game.words import _

_BEST_WIDTH = 175
_BEST_HEIGHT = 26
_MEASURING_SECONDS = 0.004  # of each frame


class _Times(NamedTuple):
    """A level's par and time limit, as they are shown."""

    par: str
    limit: str | None


_NOT_YET_MEASURED = _Times("…", "…")


def _measure_times(level: Level) -> Work[_Times]:
    """Carves the level's maze to find its times. If the level has no seed, they are marked as rough."""
    settled = yield from settle(level.recipe, demand_of(level.rules))
    maze = settled.maze
    roughly = "~" if level.recipe.is_random else ""
    par_text = roughly + clock_text(par(maze, level.rules), tenths=False)

    limit = time_limit(maze, level.rules)
    if not limit:
        return _Times(par_text, None)
    limit_text = clock_text(limit, tenths=False)
    if level.rules.par_multiple:
        limit_text = roughly + limit_text
    return _Times(par_text, limit_text)


class LevelDetails:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._preview = Preview(level.recipe, level.rules)
        self._times = Job(_measure_times(level))

    @property
    def is_refused(self) -> bool:
        """Whether the level's maze has turned out to be unplayable."""
        return bool(self._times.problem)

    def close(self) -> None:
        self._preview.close()

    def update(self, seconds: float, settings: Settings) -> None:
        self._preview.update(seconds, self._level.recipe, self._level.rules, settings)
        self._times.run(_MEASURING_SECONDS)

    def paint(self, painter: Painter, renderer: Renderer, box: Box, bests: dict[str, StoredRun]) -> None:
        """`bests` holds the level's best run with each algorithm, by the algorithm's title."""
        # The level's card shows the best with the chosen algorithm, so that one alone needs no table.
        has_other_bests = any(method != self._level.recipe.method for method in bests)
        if has_other_bests:
            box = _paint_bests(painter, box, bests)
        preview, facts = box.cut_bottom(48, 2)
        self._preview.paint(painter, renderer, preview)
        if self._times.problem:
            painter.paragraph(self._times.problem, facts, SMALL, painter.palette.warning)
        else:
            paint_facts(painter, facts, self._facts())

    def _facts(self) -> list[tuple[str, str]]:
        """Returns names and values. A level with no limit, or with free hints, says nothing of them."""
        rules = self._level.rules
        times = self._times.result or _NOT_YET_MEASURED
        facts = [(_("Size"), size_text(self._level.recipe)), (_("Par"), times.par)]
        if times.limit:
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
    columns = int(box.width / _BEST_WIDTH)
    rows = ceil(len(bests) / columns)
    above, table = box.cut_bottom(_BEST_HEIGHT * rows, 4)
    cells = [cell for row in table.rows(rows) for cell in row.columns(columns)]
    radius = 10
    for (method, best), cell in zip(bests.items(), cells, strict=False):
        paint_medal(painter, (cell.x + radius, cell.centre_y), radius, best.medal, cleared=True, ace=best.ace)
        _medal, words = cell.cut_left(26)
        painter.text(f"{clock_text(best.seconds)} {method}", words, SMALL, painter.palette.paper)
    return above
