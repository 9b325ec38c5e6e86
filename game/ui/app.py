"""The running game: it hands input to the top screen, and updates and draws that screen.

Every screen but the title is imported only when it is opened, which keeps the launch quick.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import arcade

from game.errors import printable
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue
from game.look.colours import HIGH_CONTRAST
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.rules.modes.challenge import Challenge
from game.rules.modes.game import Game
from game.ui.controls.actions import Action
from game.ui.controls.controls import Press
from game.ui.controls.keyboard import HANDS
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.screen import Context, Screen
from game.ui.watch.lineup import Lineup
from game.ui.widgets.footer import Footer
from game.words import N_, _

# A new screen fades in from this opacity, over this time.
FIRST_OPACITY = 0.3
FADE_SECONDS = 0.18
LONGEST_TITLE = 300  # In letters.


class _Switch(NamedTuple):
    """A setting that a key turns on and off, and what the footer says afterwards."""

    setting: str
    when_true: str = ""
    when_false: str = ""


# These actions work on every screen.
_SWITCHES = {
    Action.MUTE: _Switch("muted", when_true=N_("Sound off"), when_false=N_("Sound on")),
    Action.GHOST: _Switch("ghost", when_true=N_("Ghost on"), when_false=N_("Ghost off")),
    Action.FULL_SCREEN: _Switch("full_screen"),
}


class App(Context):
    def __init__(
        self,
        window: arcade.Window,
        scale: float,
        tiers: Catalogue,
        settings: SettingsFile,
        footer: Footer,
        language: str | None = None,
    ) -> None:
        """Start on the title screen. A `language` takes the place of the one in the settings."""
        self._catalogue = tiers
        super().__init__(window, scale, tiers, settings, footer, language)
        self.painter = Painter(window.ctx)
        self.controls.listener = self
        self._seconds_on_screen = 0.0
        self.push(TitleScreen(self))

    def play(self, level: Level, adjust: Callable[[Level], Level]) -> None:
        """Carve and play a level. `adjust` applies the command's flags again if its file is edited."""
        from game.ui.screens.solo.flow import SoloFlow

        SoloFlow(self, adjust).start(Game(level))

    def accept(self, challenge: Challenge) -> None:
        from game.ui.screens.solo.flow import SoloFlow

        SoloFlow(self).start(challenge)

    def race(self, level: Level, players: int, rivals: Sequence[str]) -> None:
        """Open the lobby, and start the race at once if it has runners and every player has keys."""
        from game.ui.race.roster import Roster
        from game.ui.screens.menus.lobby import LobbyScreen

        lobby = LobbyScreen(self, level, Roster(self.settings, players, rivals))
        self.push(lobby)
        if (players or rivals) and players <= len(HANDS):
            lobby.start()

    def watch(self, lineup: Lineup | None) -> None:
        from game.ui.screens.watch.watch import WatchScreen

        self.push(WatchScreen(self, lineup))

    def choose_language(self, code: str | None) -> None:
        """Speak the language with this code from now on, or the system's if the code is None."""
        super().choose_language(code)
        # A tier's mistakes are put into words as it is read, so a tier that has any must be read again.
        self._catalogue.files = [file for file in self._catalogue.files if not file.mistakes]

    def stack(self, screens: list[Screen]) -> None:
        """Make these the open screens, with the last on top, and close all others."""
        for screen in self.screens:
            if screen not in screens:
                screen.close()
        self._seconds_on_screen = 0.0 if screens[-1].fades_in else FADE_SECONDS
        self.painter.hotspots.clear()
        super().stack(screens)

    def close(self) -> None:
        """Save the run under way and the settings, and release the files, sounds and worker processes."""
        self.screen.interrupt()
        for screen in self.screens:
            screen.close()
        self.speaker.close()
        self.records.close()
        self.save_settings()

    @property
    def can_dig(self) -> bool:
        return self.screen.can_dig

    def press(self, press: Press) -> None:
        # The press may remove what a hotspot stands for. The next frame makes the hotspots anew.
        self.painter.hotspots.clear()
        if press.action in _SWITCHES:
            self._toggle(_SWITCHES[press.action])
        else:
            self.screen.press(press)

    def _toggle(self, switch: _Switch) -> None:
        value = not getattr(self.settings, switch.setting)
        self.set(switch.setting, value)
        message = switch.when_true if value else switch.when_false
        if message:
            self.footer.say(_(message))

    def release(self, press: Press) -> None:
        self.screen.release(press)

    def click(self, point: Point) -> None:
        """Click the hotspot at the point, or else let the screen take the click."""
        if hotspot := self.painter.hotspot_at(point):
            self.painter.hotspots.clear()
            hotspot.click()
        else:
            self.screen.grab(point)

    def update(self, seconds: float) -> None:
        self._seconds_on_screen += seconds
        self.speaker.load_next_sound()
        self.controls.update(seconds)
        self.campaign.update(seconds)
        self.screen.update(seconds)
        self.footer.update(seconds)
        self._update_window_title()

    def _update_window_title(self) -> None:
        title = "Mazecarver"
        if self.screen.title:
            title = f"{printable(self.screen.title[:LONGEST_TITLE])} - Mazecarver"
        if title != self.window.caption:
            self.window.set_caption(title)

    def draw(self, pixels: tuple[int, int]) -> None:
        """Draw the top screen and the footer, in a window whose width and height are `pixels`."""
        painter = self.painter
        screen = self.screen
        palette = HIGH_CONTRAST if self.settings.high_contrast else screen.palette
        painter.begin(pixels, palette, screen.magnification)
        with painter.fading(self._screen_opacity()):
            above_footer = self.footer.paint(painter, screen.offers(), self.bindings, self.controls)
            screen.paint(painter, above_footer)
        painter.flush()
        self.renderer.end_frame()

    def _screen_opacity(self) -> float:
        if self.settings.reduced_motion:
            return 1.0
        return FIRST_OPACITY + (1 - FIRST_OPACITY) * smooth(self._seconds_on_screen / FADE_SECONDS)
