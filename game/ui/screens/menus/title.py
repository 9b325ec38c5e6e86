"""The title screen, beside which mazes carve and solve themselves.

The screens that it leads to are imported only when they are opened, which keeps the launch quick.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.files.progress import CampaignProgress
from game.files.records.records import best_of
from game.files.records.rows import Unfinished
from game.maze.algorithms import ALGORITHMS
from game.maze.grids.grid import Point
from game.maze.work import Job, Work
from game.rules.modes.daily import Daily, streak
from game.rules.ticks import clock_text, to_seconds
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, HEADING, NAME, SMALL, TextStyle
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.watch.ambient import AmbientScreen
from game.ui.watch.drift import Drift
from game.ui.watch.pane import Pace
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import Row, paint_arrows
from game.ui.widgets.page import paint_logo
from game.ui.widgets.phrases import counted, dotted, next_text, streak_text
from game.words import _, translate_name

if TYPE_CHECKING:
    from game.ui.screens.solo.flow import SoloFlow

IDLE_SECONDS = 45  # without input, before the ambient screen takes over
READING_SECONDS = 0.002  # of each frame, until the tiers are read
MENU_WIDTH = 420

_LOGO_HEIGHT = 120
_GAP = 10
# The menu is a column of lines, and a line holds one, two or four tiles. Four are drawn as plain words.
_LINE_HEIGHTS = {1: 84, 2: 72, 4: 40}
_PLAIN_TILES = 4


class _TilePlace(NamedTuple):
    line: int
    column: int


class TitleScreen(MenuScreen):
    """Each tile is a row of the menu. The rows are numbered line by line, from left to right."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "", back="")
        self.is_still = False
        self._drift = Drift(Pace(12, 3))
        self._saved_runs: list[Unfinished] = []
        self._is_rush_wild = False

    def on_show_view(self) -> None:
        saved_runs = self.context.records.unfinished
        if _first(saved_runs) != _first(self._saved_runs):
            # Continue has come, gone or changed, so the selection goes back to the top.
            self.menu.index = 0
        self._saved_runs = saved_runs
        self._saved_index = 0
        self._is_asking_to_discard = False
        self._idle_seconds = 0.0
        self._play_tile = Row(_("Play"), self._open_levels)
        self._naming = Job(self._name_next_level())
        self._fixed_lines = self._make_fixed_lines()

    def _make_fixed_lines(self) -> list[list[Row]]:
        """Returns every line but Continue, which is there only while there is a saved run."""
        race = Row(_("Race"), self._open_lobby, _("friends and solvers"))
        watch = Row(_("Watch"), self._open_watch, counted(len(ALGORITHMS), "algorithm"))
        custom = Row(_("Custom"), self._open_custom, _("any maze or code"))
        records = Row(_("Records"), self._open_records)
        editor = Row(_("Editor"), self._open_editor)
        settings = Row(_("Settings"), self._open_settings)
        return [
            [self._play_tile],
            [self._rush_tile()],
            [self._daily_tile(), race],
            [watch, custom],
            [records, settings, editor, Row(_("Quit"), self.context.quit)],
        ]

    def _rush_tile(self) -> Row:
        """The tile has arrows that switch between the two kinds of Rush."""
        wild = self._is_rush_wild
        label = _("Wild Rush") if wild else _("Rush")
        details = [_("all grids and things") if wild else _("one clock, many mazes")]
        if scores := self.context.records.rush_scores(self.settings.gentle, wild):
            details.append(_("best {score:,}", score=scores[0].score))
        return Row(label, lambda: self._solo_flow().start_rush(wild), dotted(*details), self._switch_rush)

    def _switch_rush(self, _change: int) -> None:
        self._is_rush_wild = not self._is_rush_wild
        self._fixed_lines = self._make_fixed_lines()

    def _daily_tile(self) -> Row:
        records = self.context.records
        today = date.today()
        achievements = []
        if best := best_of(records.clears(self.context.paced(Daily.of(today).level))):
            achievements.append(clock_text(best.seconds))
        if days := streak(records.daily_days(), today):
            achievements.append(streak_text(days))
        return Row(_("Daily"), self._start_daily, dotted(*achievements) or _("today's maze"))

    def _continue_tile(self) -> Row:
        """Where several runs are saved, the tile has arrows that step through them."""
        saved = self._saved_runs[self._saved_index]
        tile = Row(_("Continue"), lambda: self._solo_flow().resume(saved))
        details = []
        if len(self._saved_runs) > 1:
            tile.adjust = self._step_saved_run
            details.append(
                _("{number} of {count}", number=self._saved_index + 1, count=len(self._saved_runs))
            )
        if saved.ticks:
            details.append(clock_text(to_seconds(saved.ticks)))
        tile.value = dotted(*details, translate_name(saved.title))
        if self._is_asking_to_discard:
            tile.label = _("Discard this run?")
            tile.choose = self._keep_saved_run
        return tile

    def _lines(self) -> list[list[Row]]:
        if self._saved_runs:
            return [[self._continue_tile()], *self._fixed_lines]
        return self._fixed_lines

    def rows(self) -> list[Row]:
        return [tile for line in self._lines() for tile in line]

    def _open(self, make_screen: Callable[[Context], Screen]) -> None:
        self.context.push(make_screen(self.context))

    def _open_levels(self) -> None:
        from game.ui.screens.menus.levels import LevelScreen

        self._open(LevelScreen)

    def _open_lobby(self) -> None:
        from game.ui.screens.menus.lobby import LobbyScreen

        self._open(LobbyScreen)

    def _open_custom(self) -> None:
        from game.ui.screens.menus.custom import CustomScreen

        self._open(CustomScreen)

    def _open_records(self) -> None:
        from game.ui.screens.menus.records import RecordsScreen

        self._open(RecordsScreen)

    def _open_settings(self) -> None:
        from game.ui.screens.dialogs.settings import SettingsScreen

        self._open(SettingsScreen)

    def _open_watch(self) -> None:
        from game.ui.screens.watch.watch import WatchScreen

        self._open(WatchScreen)

    def _open_editor(self) -> None:
        from game.ui.screens.menus.editor_start import EditorStartScreen

        self._open(EditorStartScreen)

    def _solo_flow(self) -> "SoloFlow":
        from game.ui.screens.solo.flow import SoloFlow

        return SoloFlow(self.context)

    def _start_daily(self) -> None:
        # The date is read again, since midnight may have passed while the title was showing.
        self._solo_flow().start(Daily.of(date.today()))

    def _step_saved_run(self, change: int) -> None:
        self._keep_saved_run()
        self._saved_index = (self._saved_index + change) % len(self._saved_runs)

    @property
    def _discard_action(self) -> Action:
        return Action.RETRY if self.context.controls.on_gamepad else Action.REWIND

    def _discard_offers(self) -> list[Offer]:
        """Discarding the run that Continue shows cannot be undone, so it takes two presses."""
        if not self._saved_runs:
            return []
        if not self._is_asking_to_discard:
            return [Offer(self._discard_action, _("Discard"), self._ask_to_discard)]
        return [
            Offer(self._discard_action, _("Press again to discard"), self._discard_saved_run),
            Offer(Action.BACK, _("Keep it"), self._keep_saved_run),
        ]

    def _ask_to_discard(self) -> None:
        self._is_asking_to_discard = True
        self.menu.select(0)

    def _keep_saved_run(self) -> None:
        self._is_asking_to_discard = False

    def _discard_saved_run(self) -> None:
        self._solo_flow().discard(self._saved_runs[self._saved_index])
        self._is_asking_to_discard = False
        self._saved_runs = self.context.records.unfinished
        self._saved_index = max(0, min(self._saved_index, len(self._saved_runs) - 1))
        self._fixed_lines = self._make_fixed_lines()  # The run may have been the best Rush.

    def _move(self, down: int, across: int) -> None:
        """Selects the tile that lies that way, going round at the edges."""
        self._keep_saved_run()
        lines = self._lines()
        places = []
        for number, line in enumerate(lines):
            for column in range(len(line)):
                places.append(_TilePlace(number, column))
        here = places[min(self.menu.index, len(places) - 1)]

        adjust = lines[here.line][here.column].adjust
        if across and adjust:
            adjust(across)

        new_line = (here.line + down) % len(lines)
        tiles_here = len(lines[here.line])
        tiles_there = len(lines[new_line])
        column_in_line_with_here = here.column * tiles_there // tiles_here
        new_column = (column_in_line_with_here + across) % tiles_there
        self.menu.select(places.index(_TilePlace(new_line, new_column)))

    def offers(self) -> Sequence[Offer]:
        offers = [
            *either_way(UP_DOWN, _("Select"), lambda change: self._move(down=change, across=0)),
            *either_way(LEFT_RIGHT, _("Select"), lambda change: self._move(down=0, across=change)),
            Offer(Action.AMBIENT, "", partial(self._open, AmbientScreen)),
        ]
        if self._is_asking_to_discard:
            unlabelled = [offer._replace(label="") for offer in offers]
            return [*self._discard_offers(), *unlabelled, Offer(Action.CONFIRM, "", self._keep_saved_run)]
        # The menu's own directions are left out, because they are for a single column of rows.
        for offer in super().offers():
            if offer.action in (Action.CONFIRM, Action.BACK):
                offers.append(offer)
        return offers + self._discard_offers()

    def press(self, press: Press) -> None:
        self._idle_seconds = 0
        super().press(press)

    def hover(self, point: Point) -> None:
        self._idle_seconds = 0

    def leave(self) -> None:
        """Selects Quit, since there is no screen to go back to."""
        self.menu.index = len(self.rows()) - 1

    def update(self, seconds: float) -> None:
        self._drift.update(seconds, self.settings.reduced_motion)
        self._idle_seconds += seconds
        if self._idle_seconds > IDLE_SECONDS and not self.settings.reduced_motion:
            self.context.push(AmbientScreen(self.context, came_unasked=True))
        # Naming the next level reads all the tiers, and the first frame must not wait for that. The drift
        # starts its first maze only after a frame has been drawn.
        if self._drift.count:
            self._naming.run(READING_SECONDS)

    def _name_next_level(self) -> Work[None]:
        yield from self.context.campaign.read_ahead()
        progress = CampaignProgress(self.context.records, self.settings.gentle)
        level = progress.next_of(self.context.campaign.levels)
        self._play_tile.value = next_text(level) if level else _("Every level is mastered")

    def paint(self, painter: Painter, box: Box) -> None:
        lines = self._lines()
        height = _LOGO_HEIGHT + sum(_LINE_HEIGHTS[len(line)] + _GAP for line in lines)
        content = box.inset(16, 12)
        if painter.tall:
            maze_area, menu_area = content.cut_bottom(height, 8)
        else:
            margins = min(100, box.width * 0.05)
            menu_area, maze_area = content.cut_left(MENU_WIDTH + margins)

        logo, tiles = menu_area.centred(MENU_WIDTH, height).cut_top(_LOGO_HEIGHT)
        paint_logo(painter, logo.line(40), size=47)
        painter.text(_("Watch it carved. Then find the way."), logo.line(82), SMALL, painter.palette.muted)
        self._paint_lines(painter, tiles, lines)
        self._drift.paint(painter, self.context.renderer, maze_area)

    def _paint_lines(self, painter: Painter, box: Box, lines: list[list[Row]]) -> None:
        index = 0
        for line in lines:
            strip, box = box.cut_top(_LINE_HEIGHTS[len(line)], _GAP)
            is_plain = len(line) == _PLAIN_TILES
            places = strip.columns(len(line), 0 if is_plain else _GAP)
            for tile, place in zip(line, places, strict=True):
                self.menu.make_clickable(painter, place, index)
                is_selected = index == self.menu.index
                if is_plain:
                    _paint_plain_tile(painter, place, tile, is_selected)
                else:
                    _paint_tile(painter, place, tile, is_selected, HEADING if len(line) == 1 else NAME)
                index += 1


def _first(saved_runs: list[Unfinished]) -> Unfinished | None:
    return saved_runs[0] if saved_runs else None


def _paint_plain_tile(painter: Painter, box: Box, tile: Row, is_selected: bool) -> None:
    palette = painter.palette
    if is_selected:
        painter.panel(box, palette.accent, radius=14)
    painter.text(tile.label, box, BODY, palette.ink if is_selected else palette.muted, CENTRE)


def _paint_tile(painter: Painter, box: Box, tile: Row, is_selected: bool, label_style: TextStyle) -> None:
    palette = painter.palette
    painter.panel(box, palette.accent if is_selected else palette.panel, radius=14)
    label_colour = palette.ink if is_selected else palette.paper
    value_colour = palette.ink if is_selected else palette.muted
    words = box.inset(18, 0)
    if tile.adjust:
        words, arrows = words.cut_right(60, 10)
        paint_arrows(painter, arrows, value_colour, tile.adjust)
    wider_words = words._replace(width=words.width + 14)  # a long value may run into the margin
    painter.text(tile.label, words.line(box.height * 0.36), label_style, label_colour)
    painter.text(tile.value, wider_words.line(box.height * 0.72), SMALL, value_colour)
