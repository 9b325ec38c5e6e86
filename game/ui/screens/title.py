"""The title screen, behind which mazes carve and solve themselves."""

from datetime import date
from math import ceil

from game.maze.algorithms import ALGORITHMS
from game.maze.dice import fresh_seed
from game.maze.recipe import Recipe
from game.rules.daily import daily_level, streak
from game.rules.game import Game
from game.rules.ticks import clock_text
from game.ui import flow
from game.ui.app import App
from game.ui.board.camera import Camera
from game.ui.board.solving import Solving
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import SMALL
from game.ui.screens.custom import CustomScreen
from game.ui.screens.levels import LevelScreen
from game.ui.screens.records import RecordsScreen
from game.ui.screens.screen import MenuScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.watch import WatchScreen
from game.ui.widgets.menu import GAP, Row
from game.ui.widgets.page import paint_logo
from game.ui.widgets.phrases import counted, dotted

CARVE_SECONDS = 12.0
ROOM_SIZE = 34
MENU_WIDTH, ROW_HEIGHT = 380, 42


class TitleScreen(MenuScreen):
    back_label = None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._solving: Solving | None = None
        self._moment = 0.0
        self._shown = 0
        self._area = Box(0, 0, 0, 0)
        self.on_show_view()

    def on_show_view(self) -> None:
        app, today = self.app, date.today()
        self._unfinished = app.records.has_unfinished()
        scores = app.records.rush_scores(app.settings.gentle, 1)
        self._rush_note = f"best {scores[0].score:,}" if scores else ""
        best = app.records.best(app.paced(daily_level(today)).record_key)
        days = streak(app.records.daily_days(), today)
        self._daily_note = dotted(
            clock_text(best.seconds) if best else None, f"streak of {counted(days, 'day')}" if days else None
        )

    def rows(self) -> list[Row]:
        app = self.app
        rows = [
            Row("Campaign", lambda: app.push(LevelScreen(app)), note="Tier after tier of medals to win."),
            Row("Rush", self._play_rush, self._rush_note, note="One clock, and ever larger mazes."),
            Row("Daily", self._play_daily, self._daily_note, note="Today's maze, the same for everyone."),
            Row("Custom", lambda: app.push(CustomScreen(app)), note="Any maze you like, or a friend's code."),
            Row("Watch", lambda: app.push(WatchScreen(app)), note="See how the algorithms think."),
            Row("Records", lambda: app.push(RecordsScreen(app)), note="Your runs and Rush scores."),
            Row("Settings", lambda: app.push(SettingsScreen(app)), note="Sound, pace, contrast and keys."),
            Row("Quit", app.quit),
        ]
        if self._unfinished is not None:
            rows.insert(
                0, Row("Continue", self._continue, self._unfinished, note="Pick up the run that you left.")
            )
        return rows

    def leave(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def _play_rush(self) -> None:
        flow.play(self.app, flow.new_rush(self.app))

    def _play_daily(self) -> None:
        today = date.today()
        flow.play(self.app, Game(self.app.paced(daily_level(today)), day=today))

    def _continue(self) -> None:
        if saved := self.app.records.unfinished():
            flow.resume(self.app, saved)
        else:
            self.on_show_view()

    def update(self, seconds: float) -> None:
        calm = self.app.settings.reduced_motion
        if self._solving:
            self._moment = self._solving.seconds - 1 if calm else self._moment + seconds
            self._solving.update(seconds, self._moment)
            if self._moment >= self._solving.seconds:
                self._solving = None

    def _next_maze(self, area: Box) -> Solving:
        names = list(ALGORITHMS)
        width, height = (max(3, min(60, ceil(side / ROOM_SIZE) - 1)) for side in area[2:])
        recipe = Recipe(names[self._shown % len(names)], width, height, fresh_seed())
        self._shown, self._moment = self._shown + 1, 0.0
        return Solving(recipe, CARVE_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        rows, theme = self.rows(), painter.theme
        self._paint_backdrop(painter, box.inset(12, 8))
        panel = box.centred(MENU_WIDTH + 64, 170 + len(rows) * (ROW_HEIGHT + GAP))
        painter.panel(panel, theme.ink, 24, theme.rule, 1)
        logo, rest = panel.inset(32, 14).cut_top(104)
        paint_logo(painter, logo.x, logo.y + 36, 45)
        painter.text("Watch it carved. Then find the way.", logo.x, logo.y + 76, SMALL, theme.muted)
        menu, note = rest.cut_bottom(36)
        self.menu.paint(painter, menu, rows, ROW_HEIGHT)
        self.menu.paint_note(painter, note.inset(0, 4), rows)

    def _paint_backdrop(self, painter: Painter, area: Box) -> None:
        if area != self._area:
            self._area, self._solving = area, None
        solving = self._solving = self._solving or self._next_maze(area)
        opacity = painter.opacity
        painter.opacity *= smooth(self._moment / 0.3 + 0.3) * smooth((solving.seconds - self._moment) / 0.6)
        solving.draw(painter, self.app.renderer, Camera.whole(solving.show.grid, area, painter.scale))
        painter.opacity = opacity
