"""The base class of every screen, and the context that all the screens share."""

from collections.abc import Sequence
from dataclasses import replace

import arcade

from game.files.campaign import Campaign
from game.files.languages import system_language, translations
from game.files.paths import home
from game.files.records.records import Records
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue
from game.look.colours import STANDARD
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.ui.board.renderer import Renderer
from game.ui.controls.actions import Action
from game.ui.controls.controls import MOUSE, Controls, Press
from game.ui.controls.keyboard import Bindings
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.sound.speaker import Speaker
from game.ui.widgets.dates import name_dates_in
from game.ui.widgets.footer import Footer, Offer, label_of
from game.words import _, use_translations

_WHOLE_NOTCH = 0.999  # The parts of a notch may add up to slightly less than 1.


class Context:
    """The player's files, the devices, and the stack of screens."""

    def __init__(
        self,
        window: arcade.Window,
        scale: float,
        tiers: Catalogue,
        settings: SettingsFile,
        footer: Footer,
        language: str | None,
    ) -> None:
        self.window = window
        self.pixel_ratio = scale
        self.footer = footer
        self.controls = Controls()
        self.renderer = Renderer(window.ctx)
        self._settings_file = settings
        self.settings = settings.settings
        self.screens: list[Screen] = []
        # The language comes before the player's other files, since reading them may give warnings.
        self.choose_language(language or self.settings.language)
        self.records = Records(home(), self.footer.warn)
        self.campaign = Campaign(tiers, self.records, self.footer.warn)
        self.speaker = Speaker(self.settings)
        self.wants_to_quit = False
        self.bindings = Bindings({})
        self._bind_keys()

    @property
    def screen(self) -> "Screen":
        """The screen that is showing, which is the top of the stack."""
        return self.screens[-1]

    def push(self, screen: "Screen") -> None:
        self.stack([*self.screens, screen])

    def back(self) -> None:
        self.stack(self.screens[:-1])

    def stack(self, screens: list["Screen"]) -> None:
        """Replaces the whole stack, and shows its top screen."""
        self.screens = screens
        self.controls.repeating = None  # A key that is still held must not repeat on the new screen.
        self.controls.directions = self.screen.directions
        self.window.show_view(self.screen)

    def quit(self) -> None:
        self.wants_to_quit = True

    def set(self, name: str, value: object) -> None:
        """Changes a setting, and saves it."""
        setattr(self.settings, name, value)
        self.save_settings()

    def save_settings(self) -> None:
        self._settings_file.save()
        self._bind_keys()

    def choose_language(self, code: str | None) -> None:
        """Switches to the language with that code, or with None to the system's language."""
        self.language = code or system_language()
        use_translations(translations(self.language))
        name_dates_in(self.language)
        for screen in self.screens:
            screen.on_show_view()

    def label_of(self, action: Action) -> str:
        """Returns the name of the action's key, or of its button if a gamepad is in use."""
        return label_of(action, self.bindings, self.controls.on_gamepad)

    def paced(self, level: Level) -> Level:
        """Returns the level at the pace that the player has chosen."""
        rules = replace(level.rules, gentle=self.settings.gentle)
        return replace(level, rules=rules)

    def _bind_keys(self) -> None:
        """Takes the keys from the settings, and warns once if they have become unusable."""
        was_usable = self.bindings.usable
        self.bindings = Bindings(self.settings.keys)
        if was_usable and not self.bindings.usable:
            self.footer.warn(
                _(
                    "The keys in the settings file are unknown or clash, so the usual keys are in use. "
                    "Changing a key in Settings replaces them."
                )
            )


class Screen(arcade.View):
    """One screen of the game. A subclass gives `offers` and `paint`, and overrides whatever else it needs."""

    fades_in = True
    palette = STANDARD
    magnification = 1.0  # of everything on the screen
    shares_keyboard = False  # Several players use the keyboard at once.
    edits_dropped_mazes = False  # While it is open, a maze that is dropped on the window is edited.
    drags_with_right_button = False  # `drag` and `drop` then follow `right_click` too.
    directions = 0  # The keypad and a stick steer in this many directions.

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context = context
        self.settings = context.settings
        self.title = ""  # for the window's title bar
        # A still screen changes only when the player acts, so the window draws few frames.
        self.is_still = False
        # If time runs but only one number on screen changes, this is that number. The window then draws
        # only when it differs.
        self.changing_number: int | None = None
        self._notches_scrolled = 0.0

    @property
    def can_dig(self) -> bool:
        """Whether a key or a button that both digs and confirms would dig just now."""
        return False

    def offers(self) -> Sequence[Offer]:
        """Returns what each action does just now. The footer makes its hints from them."""
        raise NotImplementedError

    def paint(self, painter: Painter, box: Box) -> None:
        """Paints one frame in the space above the footer."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Lets that much time pass."""

    def press(self, press: Press) -> None:
        """Carries out the first offer for the action that was pressed."""
        for offer in self.offers():
            if offer.action is press.action:
                offer.do()
                return

    def release(self, press: Press) -> None:
        """Is called when the key or button of an action is let go."""

    def take_shortcut(self, shortcut: str) -> bool:
        """Carries out the offer with a shortcut such as Ctrl+Z, and returns whether there was one."""
        for offer in self.offers():
            if offer.shortcut == shortcut:
                offer.do()
                return True
        return False

    def take_key(self, name: str) -> bool:
        """Sees a key before it becomes an action. Returning True keeps it from becoming one."""
        return False

    def type_text(self, text: str) -> None:
        """Receives what the player types, as the keyboard's layout gives it."""

    def paste(self, text: str) -> None:
        """Receives the text of the clipboard."""

    def scroll(self, point: Point, notches: float) -> None:
        """Turns each whole notch of the wheel into a press of up or down."""
        if step := self.wheel_step(notches):
            self.press(Press(Action.UP if step < 0 else Action.DOWN, MOUSE))

    def wheel_step(self, notches: float) -> int:
        """Returns -1 for a whole notch upwards, 1 for one downwards, or 0. A trackpad sends small parts."""
        self._notches_scrolled += notches
        if abs(self._notches_scrolled) <= _WHOLE_NOTCH:
            return 0
        step = -1 if self._notches_scrolled > 0 else 1
        self._notches_scrolled = 0
        return step

    def hover(self, point: Point) -> None:
        """Is called when the mouse moves with its button up."""

    def grab(self, point: Point) -> None:
        """Is called when the mouse button goes down on nothing that can be clicked."""

    def right_click(self, point: Point) -> None:
        """Is called when the right mouse button goes down."""

    def pan(self, dx: float, dy: float) -> None:
        """Is called when the mouse moves by so many layout units with its middle button down."""

    def drag(self, point: Point) -> None:
        """Is called when the mouse moves with its button down."""

    def drop(self) -> None:
        """Is called when the mouse button comes up."""

    def close(self) -> None:
        """Release what the screen holds, such as a worker process. It has left the stack for good."""

    def interrupt(self) -> None:
        """Is called when the player is away: focus was lost, a gamepad unplugged, or the window closed."""
