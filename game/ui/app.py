"""What all screens share, and the stack that they stand on."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from game.errors import printable
from game.files.places import home
from game.files.records import Records
from game.files.settings import SettingsFile
from game.rules.level import Level
from game.ui.board.renderer import Renderer
from game.ui.campaign import Campaign
from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls
from game.ui.controls.keyboard import Bindings
from game.ui.drawing.box import Point
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import HIGH_CONTRAST, STANDARD
from game.ui.sound.speaker import Speaker
from game.ui.widgets.notices import Notices

if TYPE_CHECKING:
    from game.ui.screens.screen import Screen

FADE_SECONDS = 0.18


class App:
    def __init__(self, window: arcade.Window, pixel_ratio: float, levels: Path | None) -> None:
        self.window, self.pixel_ratio = window, pixel_ratio
        self._settings_file = SettingsFile(home())
        self.settings = self._settings_file.settings
        self.records = Records(home())
        self.campaign = Campaign(levels, self.records)
        self.bindings = Bindings(self.settings.keys)
        self.controls = Controls(self)
        self.speaker = Speaker(self.settings)
        self.painter, self.renderer = Painter(window.ctx), Renderer(window.ctx)
        self.notices = Notices()
        self.wants_to_quit = False
        self._stack: list[Screen] = []
        self._shown_for = 0.0
        if not self.bindings.usable:
            self.notices.warn(
                "The keys in the settings file are unknown or clash, so the usual keys are in use. "
                "Changing a key in Settings replaces them."
            )

    @property
    def screen(self) -> "Screen":
        return self._stack[-1]

    def push(self, screen: "Screen") -> None:
        self._stack.append(screen)
        self._show()

    def replace(self, screen: "Screen") -> None:
        self._stack[-1] = screen
        self._show()

    def back(self) -> None:
        self._stack.pop()
        self._show()

    def _show(self) -> None:
        self._shown_for = 0.0 if self.screen.fades_in else FADE_SECONDS
        # What was clickable or repeating on the last screen means nothing on this one.
        self.painter.spots.clear()
        self.controls.stop_repeating()
        self.window.show_view(self.screen)

    def quit(self) -> None:
        self.wants_to_quit = True

    def close(self) -> None:
        for screen in self._stack:
            screen.save()
        self.speaker.close()
        self.records.close()

    def save_settings(self) -> None:
        self._settings_file.save()

    def paced(self, level: Level) -> Level:
        """The level at the pace that the player has chosen."""
        return replace(level, rules=replace(level.rules, gentle=self.settings.gentle))

    def press(self, action: Action) -> None:
        if action is Action.MUTE:
            self.settings.muted = not self.settings.muted
            self.notices.say("Sound off" if self.settings.muted else "Sound on")
        elif action is Action.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
        elif action is Action.GHOST:
            self.settings.ghost = not self.settings.ghost
            self.notices.say("Ghost on" if self.settings.ghost else "Ghost off")
        else:
            self.screen.press(action)
            return
        self.save_settings()

    def repeat(self, action: Action) -> None:
        self.screen.repeat(action)

    def release(self, action: Action) -> None:
        self.screen.release(action)

    def click(self, point: Point) -> None:
        if spot := self.painter.spot_at(point):
            spot.click()
        else:
            self.screen.grab(point)

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        self.speaker.rehearse()
        self.controls.update(seconds)
        self.screen.update(seconds)
        for notice in (*self.records.take_notices(), *self._settings_file.take_notices()):
            self.notices.warn(notice)
        self.notices.update(seconds, self.screen.can_be_covered)
        title = f"{printable(self.screen.title[:300])} - Mazecarver" if self.screen.title else "Mazecarver"
        if title != self.window.caption:
            self.window.set_caption(title)

    def draw(self, pixels: tuple[int, int]) -> None:
        painter, theme = self.painter, HIGH_CONTRAST if self.settings.high_contrast else STANDARD
        painter.begin(pixels, theme)
        painter.clear()
        if not self.settings.reduced_motion:
            painter.opacity = 0.3 + 0.7 * smooth(self._shown_for / FADE_SECONDS)
        self.screen.paint_all(painter)
        self.notices.paint(painter, self.screen.can_be_covered)
        painter.flush()
