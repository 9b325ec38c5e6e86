"""What every screen can do, and what all of them share."""

from collections.abc import Sequence
from dataclasses import replace

import arcade

from game.files.campaign import Campaign
from game.files.languages import system_language, translations
from game.files.paths import home
from game.files.records.records import Records
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue
from game.look.palette import STANDARD
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.ui.board.renderer import Renderer
from game.ui.controls.actions import Action
from game.ui.controls.controls import MOUSE, Controls, Press
from game.ui.controls.keyboard import Bindings
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.sound.speaker import Speaker
from game.ui.widgets.footer import Footer, Offer, label_of
from game.words import _, speak


class Context:
    """The player's files, the devices, and the stack of screens."""

    def __init__(
        self, window: arcade.Window, scale: float, tiers: Catalogue, settings: SettingsFile, footer: Footer
    ) -> None:
        self.window, self.pixel_ratio = window, scale
        self.footer, self.controls, self.renderer = footer, Controls(), Renderer(window.ctx)
        self._settings_file, self.settings = settings, settings.settings
        self.screens: list[Screen] = []
        self.choose_language(self.settings.language)
        self.records = Records(home(), self.footer.warn)
        self.campaign = Campaign(tiers, self.records, self.footer.warn)
        self.speaker = Speaker(self.settings)
        self.wants_to_quit = False
        self.bindings = Bindings({})
        self._bind_keys()

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    def push(self, screen: "Screen") -> None:
        self.stack([*self.screens, screen])

    def back(self) -> None:
        self.stack(self.screens[:-1])

    def stack(self, screens: list["Screen"]) -> None:
        self.screens, self.controls.repeating = screens, None
        self.controls.directions = self.screen.directions
        self.window.show_view(self.screen)

    def quit(self) -> None:
        self.wants_to_quit = True

    def set(self, name: str, value: object) -> None:
        """Change a setting, and save it."""
        setattr(self.settings, name, value)
        self.save_settings()

    def save_settings(self) -> None:
        self._settings_file.save()
        self._bind_keys()

    def choose_language(self, code: str | None) -> None:
        """None for the system's."""
        self.language = code or system_language()
        speak(translations(self.language))
        for screen in self.screens:
            screen.on_show_view()

    def label_of(self, action: Action) -> str:
        return label_of(action, self.bindings, self.controls.on_gamepad)

    def paced(self, level: Level) -> Level:
        """The level at the pace that the player has chosen."""
        return replace(level, rules=replace(level.rules, gentle=self.settings.gentle))

    def _bind_keys(self) -> None:
        was_usable, self.bindings = self.bindings.usable, Bindings(self.settings.keys)
        if was_usable and not self.bindings.usable:
            self.footer.warn(
                _(
                    "The keys in the settings file are unknown or clash, so the usual keys are in use. "
                    "Changing a key in Settings replaces them."
                )
            )


class Screen(arcade.View):
    """Each overrides what it needs."""

    fades_in, palette = True, STANDARD
    magnification = 1.0  # of everything on it
    shares_keyboard = False  # between several players
    directions = 0  # that the keypad and a stick steer in

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context, self.settings = context, context.settings
        self.title = ""  # for the window's title bar
        self.is_still = False  # nothing moves until the player does, so few frames are needed
        self.only_change: int | None = None  # time runs, but the picture is the same for as long as this is
        self._scrolled = 0.0

    def offers(self) -> Sequence[Offer]:
        raise NotImplementedError

    def paint(self, painter: Painter, box: Box) -> None:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        if offer := next((offer for offer in self.offers() if offer.action is press.action), None):
            offer.do()

    def take_key(self, name: str) -> bool:
        """Claim a key before it becomes an action."""
        return False

    def scroll(self, point: Point, notches: float) -> None:
        # A trackpad sends many small parts of a notch.
        self._scrolled += notches
        if abs(self._scrolled) > 0.999:
            self.press(Press(Action.UP if self._scrolled > 0 else Action.DOWN, MOUSE))
            self._scrolled = 0

    def update(self, seconds: float) -> None: ...
    def release(self, press: Press) -> None: ...
    def type_text(self, text: str) -> None: ...
    def paste(self, text: str) -> None: ...
    def grab(self, point: Point) -> None: ...
    def hover(self, point: Point) -> None: ...
    def drag(self, point: Point) -> None: ...
    def drop(self) -> None: ...

    def interrupt(self) -> None:
        """The player is away: focus was lost, the gamepad unplugged, or the window closed."""
