"""The screens that save one maze as a PDF or a PNG: the maze at hand, or a new one in a name."""

from functools import partial

from game.errors import InputError
from game.files.exporting.plan import PrintStyle
from game.files.exporting.prints import save_print
from game.files.exporting.writing import Request
from game.rules.level import Level
from game.ui.screens.dialogs.booklet import BookletScreen
from game.ui.screens.dialogs.saving import SavingScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row
from game.words import N_, _, translate_name


class _OneMazeScreen(SavingScreen):
    def __init__(self, context: Context, title: str, level: Level | None) -> None:
        super().__init__(context, title, translate_name(level.title) if level else "")
        self._level = level
        self._with_solution = False

    def rows(self) -> list[Row]:
        solution = _("shown") if self._with_solution else _("hidden")
        return [
            Row(_("Save a PDF"), partial(self._save, ".pdf"), _("a page to print")),
            Row(_("Save a PNG"), partial(self._save, ".png"), _("a picture")),
            Row(_("Solution"), value=solution, adjust=self._switch_solution),
            self.paper_row(),
        ]

    def _save(self, ending: str) -> None:
        if self._level is None:
            raise InputError(_("Type a name first."))
        request = Request(ending, PrintStyle(self._with_solution), self.paper)
        self.start_saving(partial(save_print, self._level, request))

    def _switch_solution(self, _change: int) -> None:
        self._with_solution = not self._with_solution


class PrintScreen(_OneMazeScreen):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context, N_("Print"), level)
        self._recipe = level.recipe

    def rows(self) -> list[Row]:
        return [
            *super().rows(),
            Row(_("Booklet"), self._open_booklet, _("many mazes, with solutions")),
            Row(_("Name maze"), self._open_name_maze, _("a maze in the letters of a name")),
        ]

    def _open_booklet(self) -> None:
        self.context.push(BookletScreen(self.context, self._recipe))

    def _open_name_maze(self) -> None:
        self.context.push(NameMazeScreen(self.context))


class NameMazeScreen(_OneMazeScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, N_("Name maze"), level=None)

    def rows(self) -> list[Row]:
        name = self._level.title if self._level else ""
        note = _("Type a name. The maze runs from its first letter to its last.")
        name_row = Row(_("Name"), value=name, enter_text=self._set_name, note=note, takes_letters=True)
        return [name_row, *super().rows()]

    def _set_name(self, words: str) -> None:
        """Choose the maze now, so that a page and its solution, saved one after the other, match."""
        from game.files.name_maze import (  # only now, for a quick launch
            recipe_in_name,
            with_ends_at_the_sides,
        )

        recipe = with_ends_at_the_sides(recipe_in_name(words, "square"))
        self._level = Level(recipe.seeded(), name=words.strip())
