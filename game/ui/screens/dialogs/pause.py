"""The pause menu. It stands in place of the board, so that a pause is no time to study the maze."""

from collections.abc import Sequence

from game.look.level_palettes import palette_of
from game.rules.level import Level
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, HEADING
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.screens.dialogs.help import HelpScreen
from game.ui.screens.dialogs.settings import SettingsScreen
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.ui.widgets.phrases import dotted
from game.words import N_, _, translate_name

_WIDTH = 380
_HEADING_HEIGHT = 110
_NOTE_HEIGHT = 44


class PauseScreen(MenuScreen):
    fades_in = False

    def __init__(
        self,
        context: Context,
        level: Level,
        clock: str,
        again: list[Offer],
        rows: list[Row],
        is_race: bool = False,
        is_challenge: bool = False,
    ) -> None:
        """`again` holds the offers of a retry and of a new maze, and `rows` the ways to leave the game."""
        super().__init__(context, f"{level.title} - paused", N_("Resume"), row_height=40)
        self.palette = palette_of(level.palette)
        self._status = dotted(clock, translate_name(level.title))
        self._restarts = again
        self._ways_out = rows
        self._is_race = is_race
        self._has_ghost_switch = not is_race and not is_challenge

    def rows(self) -> list[Row]:
        rows = [Row(_("Resume"), self.context.back)]
        for offer in self._restarts:
            rows.append(Row(offer.label, offer.do))
        if self._has_ghost_switch:
            rows.append(Row(_("Ghost"), self._switch_ghost, _("on") if self.settings.ghost else _("off")))
        rows.append(Row(_("How to play"), self._open_help))
        rows.append(Row(_("Settings"), self._open_settings))
        return rows + self._ways_out

    def _switch_ghost(self) -> None:
        self.context.set("ghost", not self.settings.ghost)

    def _open_help(self) -> None:
        self.context.push(HelpScreen(self.context, self._is_race))

    def _open_settings(self) -> None:
        self.context.push(SettingsScreen(self.context))

    def offers(self) -> Sequence[Offer]:
        # The keys that restart still work, but the footer leaves them out, since they have rows.
        hidden = [Offer(offer.action, "", offer.do) for offer in self._restarts]
        return [*super().offers(), Offer(Action.PAUSE, "", self.leave), *hidden]

    def paint(self, painter: Painter, box: Box) -> None:
        column = box.centred(_WIDTH, _HEADING_HEIGHT + self.menu.height + _NOTE_HEIGHT)
        heading, rest = column.cut_top(_HEADING_HEIGHT)
        menu, note = rest.cut_bottom(_NOTE_HEIGHT)
        wide_heading = heading.inset(-90, 0)  # a level's name can be wider than the menu
        painter.text(_("Paused"), heading.line(24), HEADING, painter.palette.paper, CENTRE)
        painter.text(self._status, wide_heading.line(64), BODY, painter.palette.muted, CENTRE)
        self.menu.paint(painter, menu, note)


def row_with_confirmation(label: str, do: Click, note: str) -> Row:
    """Returns a row that acts only at the second press, for an action that cannot be undone."""

    def ask_again() -> None:
        row.value = _("press again")
        row.choose = do

    row = Row(label, ask_again, note=note)
    return row
