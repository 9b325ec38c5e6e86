"""The screen that saves a maze as a PDF or a PNG."""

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
from game.words import N_, _, translate_name

# A large picture takes many seconds to save, so a thread saves it while the window goes on answering.
_PRINTER = ThreadPoolExecutor(max_workers=1)

_WIDTH = 600
_HEADING_HEIGHT = 64
_STATUS_HEIGHT = 120
_GAP = 10


class PrintScreen(MenuScreen):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context, N_("Print"))
        self.palette = context.screen.palette
        self.is_saving: Future[Path] | None = None  # the latest save, which may be under way
        self._level = level
        self._with_solution = False

    def rows(self) -> list[Row]:
        solution = _("shown") if self._with_solution else _("hidden")
        return [
            Row(_("Save a PDF"), partial(self._save, ".pdf"), _("a page to print")),
            Row(_("Save a PNG"), partial(self._save, ".png"), _("a picture")),
            Row(_("Solution"), value=solution, adjust=self._switch_solution),
            Row(_("Paper"), value=PAPERS[self.settings.paper].name, adjust=self._change_paper),
        ]

    def _save(self, ending: str) -> None:
        if self.is_saving and not self.is_saving.done():
            return
        request = Request(ending, PrintStyle(self._with_solution), PAPERS[self.settings.paper])
        self.is_saving = _PRINTER.submit(save_print, self._level, request)

    def _switch_solution(self, _change: int) -> None:
        self._with_solution = not self._with_solution

    def _change_paper(self, change: int) -> None:
        self.context.set("paper", cycled(list(PAPERS), self.settings.paper, change))

    def paint(self, painter: Painter, box: Box) -> None:
        height = _HEADING_HEIGHT + self.menu.height + _GAP + _STATUS_HEIGHT
        column = box.inset(0, 14).centred(_WIDTH, height)
        rest = paint_heading(painter, column, _(self.heading), translate_name(self._level.title))
        menu, status = rest.cut_bottom(_STATUS_HEIGHT, _GAP)
        self.menu.paint(painter, menu)
        self._paint_status(painter, status)

    def _paint_status(self, painter: Painter, box: Box) -> None:
        """Says that a save is under way, where its file is, or why it failed."""
        if self.is_saving is None:
            return
        if not self.is_saving.done():
            painter.paragraph(_("Saving…"), box, BODY, painter.palette.paper)
            return
        try:
            path = self.is_saving.result()
        except (InputError, MachineError) as error:
            painter.paragraph(str(error), box, BODY, painter.palette.warning)
            return
        painter.paragraph(_("Saved as {path}", path=printable(str(path))), box, BODY, painter.palette.paper)
