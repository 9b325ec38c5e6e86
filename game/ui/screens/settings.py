"""The settings. Each change is saved as it is made."""

from collections.abc import Sequence

from game.maze.recipe import Recipe
from game.ui.screens.keys import KeysScreen
from game.ui.screens.menu_screen import FormScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, stepped


class SettingsScreen(FormScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings", Recipe("kruskal", 13, 11, doors=1, gems=2))

    def rows(self) -> list[Row]:
        context = self.context

        def ladder(label: str, name: str, rungs: Sequence[float], unit: str) -> Row:
            now = getattr(self.settings, name)
            return Row(label, None, f"{now:g}{unit}", lambda by: context.set(name, stepped(rungs, now, by)))

        def switch(label: str, name: str, note: str = "") -> Row:
            is_on = getattr(self.settings, name)
            value = "on" if is_on else "off"
            return Row(label, None, value, lambda _: context.set(name, not is_on), note=note)

        dash = "A direction dashes, and with the dash key it steps."
        gentle = "Half the speed and twice the time, with records of its own."
        calm = "No carving before a run, and no waves, zooms or confetti."
        return [
            ladder("Volume", "volume", range(0, 101, 10), " %"),
            ladder("Music", "music_volume", range(0, 101, 10), " %"),
            switch("Mute", "muted"),
            switch("Dash by default", "dash_by_default", dash),
            switch("Slower pace", "gentle", gentle),
            ladder("Carving speed", "carving_speed", (0.25, 0.5, 1.0, 2.0, 4.0), "×"),
            switch("Reduced motion", "reduced_motion", calm),
            switch("High contrast", "high_contrast", "White on black, with bolder lines."),
            switch("Ghost", "ghost", "Your best run of a maze races along with you."),
            switch("Full screen", "full_screen"),
            Row("Keys", lambda: context.push(KeysScreen(context))),
        ]
