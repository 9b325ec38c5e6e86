"""The rules of a draft for which the editor's panel has no space."""

from collections.abc import Callable

from game.ui.editor.rows import Setup
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row
from game.words import N_, _


class RulesScreen(MenuScreen):
    def __init__(self, context: Context, setup: Setup, keep: Callable[[], None]) -> None:
        """`keep` writes the draft to disk if it has changed."""
        super().__init__(context, context.screen.title)
        self.heading = N_("More rules")
        self.palette = context.screen.palette
        self._setup = setup
        self._keep = keep

    def rows(self) -> list[Row]:
        return [*self._setup.more_rows(), Row(_("Back"), self.leave)]

    def update(self, seconds: float) -> None:
        self._keep()
