"""What to edit: solid rock, a carved maze, a draft, or one of the player's levels."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.files.atomic_write import cause_of
from game.files.drafts import KeptDraft, discard_draft, draft_paths, read_draft
from game.files.paths import home
from game.files.saving import origin_of
from game.maze.design import Design
from game.maze.editing.growing import recipe_for
from game.maze.editing.sizes import USUAL_RECIPE, check_size
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.maze.maze import Maze
from game.rules.draft import Draft
from game.rules.level import Level, Rules
from game.ui.board.camera import Camera
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.editor.canvas import Canvas
from game.ui.screens.editor.desk import name_of
from game.ui.screens.editor.opening import edit_kept, edit_level, edit_maze, edit_rock, usual_rock
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.screen import Context
from game.ui.watch.preview import Preview
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import dotted, size_text
from game.words import N_, _, translate_name

_LIST_SHARE = 0.44  # of the width of a wide page
_NOTE_HEIGHT = 44


class _Choice(NamedTuple):
    row: Row
    picture: Draft | Recipe
    kept: KeptDraft | None = None


def choose_maze_to_edit(context: Context, level: Level) -> None:
    """Open the Custom screen, whose first row then leads into the editor."""

    def edit(chosen: Level) -> None:
        check_size(chosen.recipe.width, chosen.recipe.height)
        context.back()
        edit_level(context, chosen)

    context.push(CustomScreen(context, level, use=(_("Edit"), edit)))


def open_on_maze(context: Context, maze: Maze, level: Level) -> None:
    """Open the editor on a level's maze, so that leaving it shows the list of drafts."""
    context.push(EditorStartScreen(context))
    edit_maze(context, maze, level)


def open_on_rock(context: Context, draft: Draft) -> None:
    context.push(EditorStartScreen(context))
    edit_rock(context, draft)


def open_dropped_level(context: Context, level: Level) -> None:
    """Open a dropped maze or shape in a new editor. What was being edited has been kept as a draft."""
    try:
        check_size(level.recipe.width, level.recipe.height)
    except InputError as error:
        context.footer.warn(str(error))
        return
    title = context.screens[0]
    context.stack([title, EditorStartScreen(context)])
    if level.recipe.shape:
        choose_maze_to_edit(context, level)
    else:
        edit_level(context, level)


class EditorStartScreen(MenuScreen):
    edits_dropped_mazes = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, N_("Editor"))
        self.is_still = False
        self._choices: list[_Choice] = []
        self._doomed: KeptDraft | None = None  # A second press of Delete discards this draft.
        self._preview = Preview(USUAL_RECIPE, Rules())
        self._canvas = Canvas(Design.solid(SquareGrid.of(1, 1)))

    def on_show_view(self) -> None:
        """The list is read again, and the draft that was changed last is selected."""
        beginnings = self._beginnings()
        drafts = self._drafts()
        self._choices = beginnings + drafts + self._own_levels()
        if drafts:
            self.menu.index = len(beginnings)

    def _beginnings(self) -> list[_Choice]:
        context = self.context
        rock = Row(_("Solid rock"), partial(edit_rock, context), _("new"))
        rock.note = _("Draw the corridors yourself, or draw a route and have a maze grown round it.")
        carved = Row(_("A carved maze"), partial(choose_maze_to_edit, context, Level(USUAL_RECIPE)), _("new"))
        carved.note = _(
            "Any algorithm's maze, or a code. To edit a maze from a file, drop it on this window."
        )
        return [_Choice(rock, usual_rock()), _Choice(carved, USUAL_RECIPE)]

    def _drafts(self) -> list[_Choice]:
        choices = []
        for path in draft_paths():
            try:
                kept = read_draft(path)
            except InputError as error:
                self.context.footer.warn(str(error))
                continue
            details = dotted(_("draft"), size_text(recipe_for(kept.draft.design)))
            note = _("It is as you left it, and is not on the level screen until you save it.")
            row = Row(
                translate_name(name_of(kept.draft)),
                partial(edit_kept, self.context, kept),
                details,
                note=note,
            )
            choices.append(_Choice(row, kept.draft, kept))
        return choices

    def _own_levels(self) -> list[_Choice]:
        choices = []
        for level in self.context.campaign.levels:
            if origin_of(level):
                row = Row(translate_name(level.title), partial(edit_level, self.context, level))
                row.value = translate_name(level.tier)
                drawn = level.recipe.drawn
                choices.append(_Choice(row, Draft(Design.of(drawn), level.rules) if drawn else level.recipe))
        return choices

    def rows(self) -> list[Row]:
        return [choice.row for choice in self._choices]

    @property
    def _chosen(self) -> _Choice:
        return self._choices[min(self.menu.index, len(self._choices) - 1)]

    def offers(self) -> Sequence[Offer]:
        *offers, back = super().offers()
        if kept := self._chosen.kept:
            offers.append(Offer(None, _("Discard the draft"), partial(self._discard, kept), "Delete"))
        return [*offers, back]

    def _discard(self, kept: KeptDraft) -> None:
        if self._doomed is not kept:
            self._doomed = kept
            self._chosen.row.value = _("press again")
            return
        try:
            discard_draft(kept.draft)
        except OSError as error:
            self.context.footer.warn(cause_of(error, home()))
        self.on_show_view()

    def close(self) -> None:
        self._preview.close()

    def update(self, seconds: float) -> None:
        picture = self._chosen.picture
        self.is_still = isinstance(picture, Draft)
        if isinstance(picture, Recipe):
            self._preview.update(seconds, picture, Rules(), self.settings)

    def paint(self, painter: Painter, box: Box) -> None:
        below_heading = paint_heading(painter, page(box), _(self.heading))
        if painter.tall:
            listing, side = below_heading.cut_top(below_heading.height / 2, gap=10)
        else:
            listing, side = below_heading.cut_left(below_heading.width * _LIST_SHARE, gap=40)
        rows, note = listing.cut_top(min(self.menu.height, listing.height - _NOTE_HEIGHT), gap=2)
        self.menu.paint(painter, rows, note)

        renderer = self.context.renderer
        picture = self._chosen.picture
        if isinstance(picture, Recipe):
            self._preview.paint(painter, renderer, side)
            return
        grid = picture.design.grid
        area, _below = side.cut_top(Camera.whole(grid, side, painter.scale).box.height)
        camera = Camera.whole(grid, area, painter.scale)
        self._canvas.draw_board(painter, renderer, camera, picture.design, route_of=None)
        self._canvas.draw_things(painter, camera, picture, maze=None)
