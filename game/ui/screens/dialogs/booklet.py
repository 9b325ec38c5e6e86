"""The screen that saves a booklet of new mazes, of the same kind as the maze at hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.files.exporting.caption import one_line
from game.files.exporting.pages import MAX_BOOKLET, PER_PAGE
from game.files.exporting.plan import PrintStyle
from game.files.exporting.prints import BookletProgress, save_booklet
from game.files.exporting.writing import Request, check_request
from game.maze.generate.recipe import MAX_COUNTS, Recipe
from game.maze.grids import GRIDS
from game.ui.controls.actions import Action
from game.ui.screens.dialogs.saving import SavingScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _


class _Size(NamedTuple):
    """The size of a booklet's mazes, in square rooms. It suits an upright page."""

    name: str
    width: int
    height: int
    grows: bool = False


_SIZES = (
    _Size(N_("small to large"), 24, 32, grows=True),
    _Size(N_("all small"), 9, 12),
    _Size(N_("all medium"), 15, 20),
    _Size(N_("all large"), 24, 32),
)
_COUNTS = (2, 4, 6, 8, 12, 16, 20, 24, 30, 40, 60, 100, MAX_BOOKLET)
_USUAL_COUNT = 12


class BookletScreen(SavingScreen):
    def __init__(self, context: Context, like: Recipe) -> None:
        """The booklet takes the algorithm, grid, loops and things of `like`, unless that maze was drawn."""
        super().__init__(context, N_("Booklet"))
        self._like = Recipe() if like.drawn else like
        self._count = _USUAL_COUNT
        self._size = _SIZES[0]
        self._per_page = 1
        self._booklet_title = ""
        self._progress = BookletProgress(self._count)

    def rows(self) -> list[Row]:
        note = _("New mazes of the same kind as this one, with their solutions at the back.")
        return [
            Row(_("Save the booklet"), self._save, _("a PDF to print"), note=note),
            Row(_("Number of mazes"), value=str(self._count), adjust=self._step_count),
            Row(_("Size"), value=_(self._size.name), adjust=self._step_size),
            Row(_("Mazes to a page"), value=str(self._per_page), adjust=self._step_per_page),
            Row(_("Heading"), value=self._booklet_title, enter_text=self._set_title, takes_letters=True),
            self.paper_row(),
        ]

    def offers(self) -> Sequence[Offer]:
        if self.is_busy and not self.menu.is_typing:
            return [Offer(Action.BACK, _("Cancel"), self._cancel)]
        return super().offers()

    def close(self) -> None:
        self._cancel()

    def progress_text(self) -> str:
        return self._progress.status

    def _cancel(self) -> None:
        self._progress.is_cancelled = True

    def _step_count(self, change: int) -> None:
        self._count = stepped(_COUNTS, self._count, change)

    def _step_size(self, change: int) -> None:
        self._size = cycled(_SIZES, self._size, change)

    def _step_per_page(self, change: int) -> None:
        self._per_page = cycled(PER_PAGE, self._per_page, change)

    def _set_title(self, text: str) -> None:
        title = one_line(text)
        check_request(Recipe(), self._request(title))
        self._booklet_title = title

    def _request(self, title: str) -> Request:
        return Request(".pdf", PrintStyle(title=title), self.paper, self._per_page)

    def _recipe(self) -> Recipe:
        like = self._like
        width, height = GRIDS[like.grid].size_like(self._size.width, self._size.height)
        recipe = Recipe(like.algorithm, width, height, loops=like.loops, grid=like.grid)
        return replace(recipe, **{name: getattr(like, name) for name in MAX_COUNTS})

    def _save(self) -> None:
        if self.is_busy:
            return
        self._progress = BookletProgress(self._count)
        request = self._request(self._booklet_title)
        self.start_saving(partial(save_booklet, self._recipe(), self._size.grows, request, self._progress))
