"""The settings. Each change is saved as it is made."""

from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.keys import KeysScreen
from game.ui.screens.screen import MenuScreen
from game.ui.widgets.choices import stepped
from game.ui.widgets.menu import Row

_VOLUMES = range(0, 101, 10)
_CARVING_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class SettingsScreen(MenuScreen):
    title = "Settings"
    is_still = True

    def rows(self) -> list[Row]:
        app, settings = self.app, self.app.settings

        def ladder(name: str, rungs: "range | tuple[float, ...]", change: int) -> None:
            self._set(name, rungs[stepped(rungs, getattr(settings, name), change)])

        def switch(label: str, name: str, note: str = "") -> Row:
            is_on = getattr(settings, name)
            return Row(
                label, value="on" if is_on else "off", adjust=lambda _: self._set(name, not is_on), note=note
            )

        return [
            Row("Volume", value=f"{settings.volume} %", adjust=partial(ladder, "volume", _VOLUMES)),
            switch("Mute", "muted"),
            switch(
                "Dash by default",
                "dash_by_default",
                "A direction dashes to the next junction; with the dash key it steps.",
            ),
            switch(
                "Slower pace",
                "gentle",
                "Half the speed and twice the time, with records of its own. From the next maze on.",
            ),
            Row(
                "Carving speed",
                value=f"{settings.carving_speed:g}×",
                adjust=partial(ladder, "carving_speed", _CARVING_SPEEDS),
            ),
            switch(
                "Reduced motion",
                "reduced_motion",
                "No carving before a run, moving backdrops, waves, zooms or confetti.",
            ),
            switch("High contrast", "high_contrast", "White on black, with bolder lines."),
            switch("Ghost", "ghost", "Your best run of a maze races along with you."),
            switch("Full screen", "full_screen"),
            Row("Keys", lambda: app.push(KeysScreen(app))),
        ]

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()

    def paint(self, painter: Painter, box: Box) -> None:
        self.paint_form(painter, box, self.title)
