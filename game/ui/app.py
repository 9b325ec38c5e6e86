"""The running game: it hands input to the top screen, and updates and draws it."""

from collections.abc import Callable, Sequence

import arcade

from game.errors import printable
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue
from game.look.palette import HIGH_CONTRAST
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.rules.modes.game import Game
from game.ui.controls.actions import Action
from game.ui.controls.controls import Press
from game.ui.controls.keyboard import HANDS
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.race.roster import Roster
from game.ui.screens.menus.lobby import LobbyScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from game.ui.widgets.footer import Footer
from game.words import N_, _

FADE_SECONDS = 0.18
# These work on every screen: the setting, and what is said when it goes off and on.
_SWITCHES = {
    Action.MUTE: ("muted", (N_("Sound on"), N_("Sound off"))),
    Action.GHOST: ("ghost", (N_("Ghost off"), N_("Ghost on"))),
    Action.FULL_SCREEN: ("full_screen", None),
}


class App(Context):
    def __init__(
        self, window: arcade.Window, scale: float, tiers: Catalogue, settings: SettingsFile, footer: Footer
    ) -> None:
        super().__init__(window, scale, tiers, settings, footer)
        self.painter, self.controls.listener = Painter(window.ctx), self
        self.push(TitleScreen(self))

    def play(self, level: Level, adjust: Callable[[Level], Level]) -> None:
        SoloFlow(self, adjust).start(Game(level))

    def race(self, level: Level, players: int, rivals: Sequence[str]) -> None:
        """It starts at once, unless nobody is named or a player has no keys."""
        self.push(lobby := LobbyScreen(self, level, Roster(self.settings, players, rivals)))
        if (players or rivals) and players <= len(HANDS):
            lobby.start()

    def watch(self, lineup: Lineup | None) -> None:
        self.push(WatchScreen(self, lineup))

    def stack(self, screens: list[Screen]) -> None:
        self._shown_for = 0.0 if screens[-1].fades_in else FADE_SECONDS
        self.painter.spots.clear()
        super().stack(screens)

    def close(self) -> None:
        self.screen.interrupt()
        self.speaker.close()
        self.records.close()
        self.save_settings()

    def press(self, press: Press) -> None:
        self.painter.spots.clear()  # until the next frame, as what they stood for may be gone
        if press.action not in _SWITCHES:
            self.screen.press(press)
            return
        name, words = _SWITCHES[press.action]
        self.set(name, not getattr(self.settings, name))
        if words:
            self.footer.say(_(words[getattr(self.settings, name)]))

    def release(self, press: Press) -> None:
        self.screen.release(press)

    def click(self, point: Point) -> None:
        if spot := self.painter.spot_at(point):
            self.painter.spots.clear()
            spot.click()
        else:
            self.screen.grab(point)

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        self.speaker.rehearse()
        self.controls.update(seconds)
        self.campaign.update(seconds)
        self.screen.update(seconds)
        self.footer.update(seconds)
        title = f"{printable(self.screen.title[:300])} - Mazecarver" if self.screen.title else "Mazecarver"
        if title != self.window.caption:
            self.window.set_caption(title)

    def draw(self, pixels: tuple[int, int]) -> None:
        painter, screen = self.painter, self.screen
        painter.begin(
            pixels, HIGH_CONTRAST if self.settings.high_contrast else screen.palette, screen.magnification
        )
        faded_in = 1 if self.settings.reduced_motion else smooth(self._shown_for / FADE_SECONDS)
        with painter.fading(0.3 + 0.7 * faded_in):
            screen.paint(painter, self.footer.paint(painter, screen.offers(), self.bindings, self.controls))
        painter.flush()
        self.renderer.end_frame()
