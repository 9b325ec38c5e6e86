"""The ways into the editor. Each opens it on top of the screen that is showing."""

from contextlib import suppress
from dataclasses import replace

from game.errors import InputError
from game.files.drafts import KeptDraft, draft_paths, read_draft
from game.files.saving import origin_of
from game.maze.editing.sizes import USUAL_RECIPE, blank, check_size
from game.maze.grids.square import SquareGrid
from game.maze.maze import Maze
from game.maze.work import Work
from game.rules.draft import Draft, Origin
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.ui.board.board import Board
from game.ui.controls.actions import Action
from game.ui.play.view import Prepared
from game.ui.screens.carving import CarvingScreen
from game.ui.screens.editor.editor import EditorScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer
from game.ui.widgets.phrases import as_sentence
from game.words import _


def usual_rock() -> Draft:
    return Draft(blank(SquareGrid, USUAL_RECIPE.width, USUAL_RECIPE.height))


def edit_rock(context: Context, draft: Draft | None = None) -> None:
    """Edit solid rock. The screen below must be the list of drafts, since the editor points to it."""
    context.push(EditorScreen(context, KeptDraft(draft or usual_rock(), None), mentions_drafts=True))


def edit_kept(context: Context, kept: KeptDraft) -> None:
    context.push(EditorScreen(context, kept, is_unsaved=True))


def edit_maze(context: Context, maze: Maze, level: Level | None = None, is_unsaved: bool = False) -> None:
    """Edit a maze that has been made, even one with no way out. `level` gives its name, rules and colours.

    If the level is one of the player's own, saving replaces it, and a draft that it has is taken up again.
    A maze that `is_unsaved`, because it was changed by hand elsewhere, is kept as a draft at once.
    """
    level = level or Level()
    origin = origin_of(level)
    if kept := _draft_of(origin):
        edit_kept(context, kept)
        return
    try:
        draft = Draft.of(level, maze)
    except InputError as error:
        context.footer.warn(as_sentence(str(error)))
        return
    context.push(EditorScreen(context, KeptDraft(draft, origin), is_unsaved))


def edit_level(context: Context, level: Level) -> None:
    """Make a level's maze, which shows it being carved, and then edit it. Raise InputError if it is huge."""
    check_size(level.recipe.width, level.recipe.height)
    if level.recipe.drawn:
        edit_maze(context, level.recipe.drawn, level)
        return

    def begin(prepared: Prepared, board: Board) -> Work[None]:
        context.back()
        edit_maze(context, prepared.maze, level)
        yield None

    # The maze is carved without the rules, since the editor can mend a maze that they would refuse.
    carved = replace(level, rules=Rules()).seeded()
    cancel = Offer(Action.BACK, _("Cancel"), context.back)
    context.push(CarvingScreen(context, Game(carved), [cancel], pause=lambda: None, start=begin))


def _draft_of(origin: Origin | None) -> KeptDraft | None:
    if origin is None:
        return None
    for path in draft_paths():
        with suppress(InputError):
            kept = read_draft(path)
            if kept.origin == origin:
                return kept
    return None
