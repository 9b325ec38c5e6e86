"""The settings screen. Each change is saved as it is made."""

from collections.abc import Sequence

from game.files.languages import languages
from game.maze.generate.recipe import Recipe
from game.ui.screens.dialogs.key_bindings import KeyBindingsScreen
from game.ui.screens.menu_screen import FormScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

_VOLUMES = range(0, 101, 10)
_CARVING_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class SettingsScreen(FormScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, N_("Settings"), Recipe("kruskal", 13, 11, doors=1, gems=2))

    def rows(self) -> list[Row]:
        about_dash = _("A direction dashes, and with the dash key it steps.")
        about_pace = _("Half the speed and twice the time, with records of its own.")
        about_motion = _("No carving before a run, and no waves, zooms or confetti.")
        rows = [
            self._number_row(_("Volume"), "volume", _VOLUMES, " %", _("How loud the whole game is.")),
            self._number_row(_("Music"), "music_volume", _VOLUMES, " %", _("How loud each world's tune is.")),
            self._switch_row(_("Mute"), "muted", _("No sound at all, whatever the volumes are.")),
            self._switch_row(_("Dash by default"), "dash_by_default", about_dash),
            self._switch_row(_("Slower pace"), "gentle", about_pace),
            self._number_row(
                _("Carving speed"),
                "carving_speed",
                _CARVING_SPEEDS,
                "×",
                _("How quickly a maze is carved before a run."),
            ),
            self._switch_row(_("Reduced motion"), "reduced_motion", about_motion),
            self._switch_row(_("High contrast"), "high_contrast", _("White on black, with bolder lines.")),
            self._switch_row(_("Ghost"), "ghost", _("Your best run of a maze races along with you.")),
            self._switch_row(_("Full screen"), "full_screen", _("The game fills the whole screen.")),
        ]
        # The screens of a game that is under way hold text that is already translated. So the language
        # can be changed only when the title is the one other screen that is open.
        if len(self.context.screens) <= 2:
            # For translators: give the name of your own language.
            language = _("English")
            rows.append(
                Row(
                    _("Language"),
                    value=language,
                    adjust=self._change_language,
                    note=_("The language of the window."),
                )
            )
        rows.append(Row(_("Keys"), self._open_key_bindings, note=_("Choose which key does what.")))
        return rows

    def _number_row(self, label: str, setting: str, choices: Sequence[float], unit: str, note: str) -> Row:
        current = getattr(self.settings, setting)

        def step(change: int) -> None:
            self.context.set(setting, stepped(choices, current, change))

        return Row(label, value=f"{current:g}{unit}", adjust=step, note=note)

    def _switch_row(self, label: str, setting: str, note: str) -> Row:
        is_on = getattr(self.settings, setting)

        def switch(_change: int) -> None:
            self.context.set(setting, not is_on)

        return Row(label, value=_("on") if is_on else _("off"), adjust=switch, note=note)

    def _change_language(self, change: int) -> None:
        self.context.set("language", cycled(languages(), self.context.language, change))
        self.context.choose_language(self.settings.language)

    def _open_key_bindings(self) -> None:
        self.context.push(KeyBindingsScreen(self.context))
