"""Saving a maze as a PDF or a PNG."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.exporting.pages import PAPERS
from game.files.exporting.plan import PrintStyle
from game.files.exporting.prints import save_print
from game.files.exporting.writing import Request
from game.rules.level import Level
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY
from game.ui.drawing.painter import Painter
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.page import paint_heading
from game.words import N_, _, named

_PRINTER = ThreadPoolExecutor(1)  # a large picture takes many seconds, in which the window must answer


class PrintScreen(MenuScreen):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context, N_("Print"))
        self.palette, self._level = context.screen.palette, level
        self._solution = False
        self.saving: Future[Path] | None = None

    def _save(self, ending: str) -> None:
        if not self.saving or self.saving.done():
            request = Request(ending, PrintStyle(self._solution), PAPERS[self.settings.paper])
            self.saving = _PRINTER.submit(save_print, self._level, request)

    def rows(self) -> list[Row]:
        paper = self.settings.paper

        def switch_solution(_: int) -> None:
            self._solution = not self._solution

        return [
            Row(_("Save a PDF"), partial(self._save, ".pdf"), _("a page to print")),
            Row(_("Save a PNG"), partial(self._save, ".png"), _("a picture")),
            Row(_("Solution"), None, _("shown") if self._solution else _("hidden"), switch_solution),
            Row(
                _("Paper"),
                None,
                PAPERS[paper].name,
                lambda by: self.context.set("paper", cycled([*PAPERS], paper, by)),
            ),
        ]

    def paint(self, painter: Painter, box: Box) -> None:
        column = box.inset(0, 14).centred(600, 64 + self.menu.height + 130)
        menu, note = paint_heading(painter, column, _(self.heading), named(self._level.title)).cut_bottom(
            120, 10
        )
        self.menu.paint(painter, menu)
        words, colour = _("Saving…") * bool(self.saving), painter.palette.paper
        try:
            words = (
                _("Saved as {path}", path=printable(str(self.saving.result())))
                if self.saving and self.saving.done()
                else words
            )
        except (InputError, MachineError) as error:
            words, colour = str(error), painter.palette.warning
        painter.paragraph(words, note, BODY, colour)
