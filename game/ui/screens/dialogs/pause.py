"""The pause menu. It stands in place of the board, so that a pause is no time to study the maze."""

from collections.abc import Sequence

from game.look.palettes import palette_of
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
from game.words import N_, _, named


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
    ) -> None:
        """`again` holds Retry and New maze, and `rows` the ways out."""
        super().__init__(context, f"{level.title} - paused", N_("Resume"), row_height=40)
        self.palette, self._is_race = palette_of(level.palette), is_race
        self._status, self._again, self._rows = dotted(clock, named(level.title)), again, rows

    def rows(self) -> list[Row]:
        context, ghost = self.context, self.settings.ghost
        return [
            Row(_("Resume"), context.back),
            *(Row(offer.label, offer.do) for offer in self._again),
            *[Row(_("Ghost"), lambda: context.set("ghost", not ghost), _("on") if ghost else _("off"))]
            * (not self._is_race),
            Row(_("How to play"), lambda: context.push(HelpScreen(context, self._is_race))),
            Row(_("Settings"), lambda: context.push(SettingsScreen(context))),
            *self._rows,
        ]

    def offers(self) -> Sequence[Offer]:
        hidden = (Offer(action, "", do) for action, _, do in self._again)
        return [*super().offers(), Offer(Action.PAUSE, "", self.leave), *hidden]

    def paint(self, painter: Painter, box: Box) -> None:
        heading, rest = box.centred(380, 110 + self.menu.height + 44).cut_top(110)
        painter.text(_("Paused"), heading.line(24), HEADING, painter.palette.paper, CENTRE)
        painter.text(self._status, heading.inset(-90, 0).line(64), BODY, painter.palette.muted, CENTRE)
        self.menu.paint(painter, *rest.cut_bottom(44))


def confirmed(label: str, do: Click, note: str) -> Row:
    """A row that cannot be undone, and so takes a second press."""

    def ask() -> None:
        row.value, row.choose = _("press again"), do

    row = Row(label, ask, note=note)
    return row
