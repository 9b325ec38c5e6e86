"""The pause menu. It stands in place of the board, so that a pause is no time to study the maze."""

from functools import partial

from game.rules.game import Game
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.app import App
from game.ui.controls.actions import Action
from game.ui.course import Sequels
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Click, Painter
from game.ui.drawing.theme import BODY, HEADING
from game.ui.screens.screen import MenuScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets.menu import GAP, Row
from game.ui.widgets.phrases import dotted


class PauseScreen(MenuScreen):
    back_label = "Resume"
    is_still = True
    fades_in = False

    def __init__(self, app: App, game: Game, sequels: Sequels, run: Run | None = None) -> None:
        super().__init__(app)
        self._game, self._sequels, self._run = game, sequels, run

    @property
    def title(self) -> str:
        return f"{self._game.level.title} - paused"

    def rows(self) -> list[Row]:
        app, sequels = self.app, self._sequels
        offers = (("Retry", sequels.retry), ("New maze", sequels.new))
        ghost = "on" if app.settings.ghost else "off"
        return [
            Row("Resume", app.back),
            *(Row(label, partial(self._then, sequel)) for label, sequel in offers if sequel),
            Row("Ghost", partial(app.press, Action.GHOST), ghost),
            Row("Settings", lambda: app.push(SettingsScreen(app))),
            Row("End the Rush" if self._game.rush else "Leave", partial(self._then, sequels.leave)),
        ]

    def _then(self, sequel: Click) -> None:
        self.app.back()
        sequel()

    def press(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.leave()
        elif sequel := self._sequels.asked_for_by(action):
            self._then(sequel)
        else:
            super().press(action)

    def paint(self, painter: Painter, box: Box) -> None:
        rows, theme = self.rows(), painter.theme
        heading, menu = box.centred(380, 110 + len(rows) * (48 + GAP)).cut_top(110)
        painter.text("Paused", heading.centre_x, heading.y + 24, HEADING, theme.paper, "centre")
        status = dotted(clock_text(self._run.seconds) if self._run else None, self._game.level.title)
        painter.text(status, heading.centre_x, heading.y + 64, BODY, theme.muted, "centre", 560)
        self.menu.paint(painter, menu, rows)
