"""The settings. Each change is saved as it is made."""

from collections.abc import Sequence

from game.files.languages import languages
from game.maze.generate.recipe import Recipe
from game.ui.screens.dialogs.key_bindings import KeyBindingsScreen
from game.ui.screens.menu_screen import FormScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _


class SettingsScreen(FormScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, N_("Settings"), Recipe("kruskal", 13, 11, doors=1, gems=2))

    def rows(self) -> list[Row]:
        context = self.context

        def ladder(label: str, name: str, rungs: Sequence[float], unit: str) -> Row:
            now = getattr(self.settings, name)
            return Row(label, None, f"{now:g}{unit}", lambda by: context.set(name, stepped(rungs, now, by)))

        def switch(label: str, name: str, note: str = "") -> Row:
            is_on = getattr(self.settings, name)
            value = _("on") if is_on else _("off")
            return Row(label, None, value, lambda _: context.set(name, not is_on), note=note)

        def step_language(change: int) -> None:
            context.set("language", cycled(languages(), context.language, change))
            context.choose_language(self.settings.language)

        # For translators: give the name of your own language.
        language = _("English")
        dash = _("A direction dashes, and with the dash key it steps.")
        gentle = _("Half the speed and twice the time, with records of its own.")
        calm = _("No carving before a run, and no waves, zooms or confetti.")
        return [
            ladder(_("Volume"), "volume", range(0, 101, 10), " %"),
            ladder(_("Music"), "music_volume", range(0, 101, 10), " %"),
            switch(_("Mute"), "muted"),
            switch(_("Dash by default"), "dash_by_default", dash),
            switch(_("Slower pace"), "gentle", gentle),
            ladder(_("Carving speed"), "carving_speed", (0.25, 0.5, 1.0, 2.0, 4.0), "×"),
            switch(_("Reduced motion"), "reduced_motion", calm),
            switch(_("High contrast"), "high_contrast", _("White on black, with bolder lines.")),
            switch(_("Ghost"), "ghost", _("Your best run of a maze races along with you.")),
            switch(_("Full screen"), "full_screen"),
            # The screens of a game that is under way have their words already.
            *[Row(_("Language"), None, language, step_language)] * (len(context.screens) <= 2),
            Row(_("Keys"), lambda: context.push(KeyBindingsScreen(context))),
        ]
