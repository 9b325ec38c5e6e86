"""The end of the campaign, with the player's totals."""

from math import ceil, pi, sin

from game.files.progress import CampaignProgress, main_path
from game.look.emblems import flag_emblem
from game.maze.grids.grid import Point
from game.rules.ticks import clock_text, whole_tenths
from game.ui.board.markers import draw_marker
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, CLOCK, HEADING
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.screen import Context
from game.ui.screens.solo.celebration import SHOWER_SECONDS, CelebrationScreen
from game.ui.screens.world_icons import paint_world_icon
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page
from game.ui.widgets.progress import paint_standing
from game.words import _, ngettext

_MOST_ICONS = 24
_WIDEST_ICON = 64
_HOP_SECONDS = 0.5
_HOP_HEIGHT = 16
_UNCLEARED_OPACITY = 0.25
_GAP = 16


class EndingScreen(CelebrationScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = "The end"
        self._progress = CampaignProgress(context.records, self.settings.gentle)
        self._worlds = context.campaign.worlds
        self._levels = context.campaign.world_levels
        self._path = main_path(self._levels)
        self._summary = self._what_is_left()
        self._figures = self._totals()

    def _what_is_left(self) -> str:
        """Nothing is locked, so the last world may be cleared before the others."""
        uncleared = [level for level in self._levels if not self._progress.of(level).cleared]
        if on_path := main_path(uncleared):
            return ngettext(
                "{count:,} level of the main path is still to clear.",
                "{count:,} levels of the main path are still to clear.",
                len(on_path),
            )
        if uncleared:
            return ngettext(
                "Every world is cleared, and {count:,} bonus level is waiting.",
                "Every world is cleared, and {count:,} bonus levels are waiting.",
                len(uncleared),
            )
        return _("Every level is cleared. Thank you for playing.")

    def _totals(self) -> dict[str, str]:
        """Return each figure by its name. The last three count every try, whether it was won or lost."""
        best_tenths = 0
        for level in self._path:
            if run := self._progress.of(level).finest:
                best_tenths += whole_tenths(run.seconds)
        tries = self._progress.tries_at(self._levels)
        return {
            _("Best times in all"): clock_text(best_tenths / 10),
            _("Time played"): clock_text(sum(run.seconds for run in tries), tenths=False),
            _("Steps"): f"{sum(run.steps for run in tries):,}",
            _("Tries"): f"{len(tries):,}",
        }

    def offers(self) -> list[Offer]:
        return [Offer(Action.CONFIRM, "", self.context.back), self.back_offer()]

    def paint(self, painter: Painter, box: Box) -> None:
        def paint_flag(centre: Point, radius: float) -> None:
            draw_marker(painter, flag_emblem(painter.palette.raised), centre, radius)

        self.paint_confetti(painter)
        content = page(box).centred(1100, 900 if painter.tall else 640)
        rest = self.paint_banner(painter, content, _("You found the way out"), self._summary, paint_flag)
        parade, rest = rest.cut_top(120 if painter.tall else 70, 22)
        self._paint_parade(painter, parade, row_count=2 if painter.tall else 1)
        if painter.tall:
            figures, medals = rest.cut_top(rest.height * 0.44, _GAP)
        else:
            figures, medals = rest.columns(2, _GAP)
        self._paint_figures(painter, figures)
        paint_standing(painter, medals, self._progress, self._path)

    def _paint_parade(self, painter: Painter, box: Box, row_count: int) -> None:
        """Paint the worlds' icons, which hop one after another. A world that is not cleared is dim."""
        worlds = self._worlds[-_MOST_ICONS:]
        per_row = ceil(len(worlds) / row_count)
        places: list[Box] = []
        for row in box.rows(row_count):
            places += row.centred(per_row * _WIDEST_ICON, row.height).columns(per_row)
        for index, (world, place) in enumerate(zip(worlds, places, strict=False)):
            start = (SHOWER_SECONDS - _HOP_SECONDS) / 2 * index / len(worlds)
            hop = _HOP_HEIGHT * sin(pi * clamp((self.age - start) / _HOP_SECONDS))
            with painter.fading(1 if self._progress.has_cleared(world) else _UNCLEARED_OPACITY):
                paint_world_icon(painter, world, (place.centre_x, place.centre_y - hop), place.width * 0.38)

    def _paint_figures(self, painter: Painter, box: Box) -> None:
        palette = painter.palette
        tiles = [tile for row in box.rows(2, _GAP) for tile in row.columns(2, _GAP)]
        for (name, figure), tile in zip(self._figures.items(), tiles, strict=True):
            painter.panel(tile, palette.panel)
            words = tile.centred(tile.width - 16, 84)
            style = CLOCK if painter.measure(figure, CLOCK) <= words.width else HEADING
            painter.text(figure, words.line(26), style, palette.paper, CENTRE)
            painter.text(name, words.line(70), BODY, palette.muted, CENTRE)
