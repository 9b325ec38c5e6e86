"""What the screens that save a print have in common: the paper, and a line on how the save has gone."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.exporting.pages import PAPERS, Paper
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY
from game.ui.drawing.painter import Painter
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.page import paint_heading
from game.words import _

# A large picture takes many seconds to save, so a thread saves it while the window goes on answering.
_PRINTER = ThreadPoolExecutor(max_workers=1)

_WIDTH = 600
_HEADING_HEIGHT = 64
_STATUS_HEIGHT = 120
_GAP = 10


class SavingScreen(MenuScreen):
    def __init__(self, context: Context, title: str, subject: str = "") -> None:
        """`subject` stands beside the heading."""
        super().__init__(context, title)
        self.palette = context.screen.palette
        self.is_saving: Future[Path] | None = None  # the latest save, which may be under way
        self._subject = subject

    @property
    def is_busy(self) -> bool:
        return self.is_saving is not None and not self.is_saving.done()

    @property
    def paper(self) -> Paper:
        return PAPERS[self.settings.paper]

    def paper_row(self) -> Row:
        def step(change: int) -> None:
            self.context.set("paper", cycled(list(PAPERS), self.settings.paper, change))

        return Row(_("Paper"), value=self.paper.name, adjust=step)

    def start_saving(self, save: Callable[[], Path]) -> None:
        if not self.is_busy:
            self.is_saving = _PRINTER.submit(save)

    def progress_text(self) -> str:
        return _("Saving…")

    def paint(self, painter: Painter, box: Box) -> None:
        height = _HEADING_HEIGHT + self.menu.height + _GAP + _STATUS_HEIGHT
        column = box.inset(0, 14).centred(_WIDTH, height)
        rest = paint_heading(painter, column, _(self.heading), self._subject)
        menu, status = rest.cut_bottom(_STATUS_HEIGHT, _GAP)
        self.menu.paint(painter, menu)
        self._paint_status(painter, status)

    def _paint_status(self, painter: Painter, box: Box) -> None:
        """Says what a row has refused, or else how far a save is, where its file is, or why it failed."""
        palette = painter.palette
        if self.menu.problem:
            painter.paragraph(self.menu.problem, box, BODY, palette.warning)
            return
        if self.is_saving is None:
            painter.paragraph(self.menu.selected.note, box, BODY, palette.muted)
            return
        if self.is_busy:
            painter.paragraph(self.progress_text(), box, BODY, palette.paper)
            return
        try:
            path = self.is_saving.result()
        except CancelledError:
            painter.paragraph(_("Cancelled. Nothing was saved."), box, BODY, palette.paper)
        except (InputError, MachineError) as error:
            painter.paragraph(str(error), box, BODY, palette.warning)
        else:
            painter.paragraph(_("Saved as {path}", path=printable(str(path))), box, BODY, palette.paper)
