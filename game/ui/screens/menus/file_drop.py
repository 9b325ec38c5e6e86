"""Opens a file that is dropped on the window: a tier, a challenge, a maze, or a shape to carve a maze in."""

from functools import partial
from pathlib import Path

from game.errors import InputError, printable
from game.files.challenges import is_challenge
from game.files.challenges.receiving import Received, read_challenge
from game.files.importing import read_drawing
from game.files.shapes import read_shape
from game.files.tiers.reading import ENDING
from game.files.user_input import Mistake
from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.rules.modes.game import Game
from game.ui.screens.dialogs.waiting import wait_for
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.menus.levels import LevelScreen
from game.ui.screens.menus.lobby import LobbyScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.words import _


def open_dropped(context: Context, path: Path) -> None:
    """Opens the file, or says why it cannot. Either way, a run that is under way is paused and saved."""
    context.screen.interrupt()
    if is_challenge(path):
        _open_challenge(context, path)
        return
    try:
        if ENDING.search(path.name):
            context.campaign.add(path)
            _open_over_title(context, LevelScreen(context))
            return
        level = Level(_read_maze_or_shape(path), name=printable(path.stem))
    except InputError as error:
        # The footer is narrow, so the message names the file without its folder.
        context.footer.warn(str(error).replace(str(path), path.name))
        return
    if any(screen.edits_dropped_mazes for screen in context.screens):
        _edit(context, level)
    else:
        _open_level(context, level)
    _report_reading(context, level.recipe)


def _edit(context: Context, level: Level) -> None:
    from game.ui.screens.menus.editor_start import open_dropped_level  # only now, for a quick launch

    open_dropped_level(context, level)


def _open_challenge(context: Context, path: Path) -> None:
    def begin(received: Received) -> None:
        _open_over_title(context)
        SoloFlow(context).start(received.game)

    def refuse(problem: str) -> None:
        context.footer.warn(Mistake(problem).within(path.name))

    wait_for(context, _("Replaying the challenge…"), read_challenge(path), begin, refuse)


def _read_maze_or_shape(path: Path) -> Recipe:
    """Reads the file as a maze, or else as a shape. If it is neither, the error says why it is no maze."""
    try:
        return read_drawing(path)
    except InputError as maze_error:
        try:
            shape = read_shape(path)
        except InputError:
            raise maze_error from None
    width, height = shape.size
    return Recipe("dfs", width, height, outline=shape.outline(width, height), shape=shape)


def _open_level(context: Context, level: Level) -> None:
    """The lobby takes the level for its race. Anywhere else, a shape goes to Custom and a maze is played."""
    if isinstance(context.screen, LobbyScreen):
        context.screen.level = level
    elif level.recipe.shape:
        _open_over_title(context, CustomScreen(context, level))
    else:
        _open_over_title(context)
        SoloFlow(context, edit=partial(_edit, context)).start(Game(level))


def _open_over_title(context: Context, *screens: Screen) -> None:
    """Closes every screen but the title, and opens these."""
    title = context.screens[0]
    context.stack([title, *screens])


def _report_reading(context: Context, recipe: Recipe) -> None:
    if recipe.reading:
        context.footer.say(_("Read from {reading}", reading=recipe.reading))
    elif recipe.shape and recipe.shape.warning:
        context.footer.warn(recipe.shape.warning)
