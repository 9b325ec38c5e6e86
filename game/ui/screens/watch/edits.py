"""What becomes of the mazes that were edited in Watch: they go on to the level editor, or into its drafts."""

from game.errors import InputError
from game.files.atomic_write import cause_of
from game.files.drafts import write_draft
from game.files.paths import home
from game.maze.editing.sizes import check_size
from game.maze.maze import Maze
from game.rules.draft import Draft
from game.rules.level import Level
from game.ui.drawing.painter import Click
from game.ui.screens.editor.opening import edit_level, edit_maze
from game.ui.screens.screen import Context
from game.ui.screens.watch.selected_maze import EDITED_MAZE
from game.ui.watch.show import Show
from game.ui.widgets.phrases import as_sentence
from game.words import _

_NOTICE_SECONDS = 5


class Edits:
    def __init__(self, context: Context, show: Show) -> None:
        self._context = context
        self._show = show
        self._in_drafts: list[Maze] = []
        self._at_risk: list[Maze] = []  # The player has been told that these cannot be kept.

    def open_editor(self) -> None:
        """Opens the level editor on the selected maze as it stands, or says why it cannot."""
        context = self._context
        pane = self._show.selected_pane
        try:
            check_size(pane.recipe.width, pane.recipe.height)
        except InputError as error:
            context.footer.say(as_sentence(str(error)), _NOTICE_SECONDS)
            return
        if edited := pane.edited_maze:
            edit_maze(context, edited, is_unsaved=edited not in self._in_drafts)
            self._in_drafts.append(edited)
        elif pane.maze:
            edit_maze(context, pane.maze)
        else:
            edit_level(context, Level(pane.recipe))  # The pane has not finished making the maze.

    def keep_and(self, replace_mazes: Click) -> None:
        """Keeps the edits, and then does what replaces the mazes. If they cannot be kept, it asks twice."""
        footer = self._context.footer
        cause = self._write_drafts()
        if cause is None or self._unkept() == self._at_risk:
            replace_mazes()
        else:
            self._at_risk = self._unkept()
            message = _("Do that again to lose your edits. They cannot be kept: {cause}", cause=cause)
            footer.say(message, _NOTICE_SECONDS)

    def keep_at_close(self) -> None:
        """Keeps the edits when it is too late to ask, as after a file was dropped on the window."""
        cause = self._write_drafts()
        if cause is not None and self._unkept() != self._at_risk:
            self._context.footer.warn(_("The draft cannot be kept: {cause}", cause=cause))

    def _unkept(self) -> list[Maze]:
        """Returns each edited maze that no draft holds. A maze that several solvers share counts once."""
        mazes = []
        for pane in self._show.timeline.panes:
            maze = pane.edited_maze
            if maze and maze not in mazes and maze not in self._in_drafts:
                mazes.append(maze)
        return mazes

    def _write_drafts(self) -> str | None:
        """Keeps each edited maze as a draft, and says so. Returns the cause if that fails."""
        for maze in self._unkept():
            try:
                write_draft(Draft.of(Level(name=EDITED_MAZE), maze), origin=None)
            except (OSError, InputError) as error:
                return cause_of(error, home())
            self._in_drafts.append(maze)
            message = _("Your edited maze is kept as a draft, under Editor on the title screen")
            self._context.footer.say(message, _NOTICE_SECONDS)
        return None
