"""What a file that is dropped on the window opens: a tier, a maze, or a shape to carve one in."""

from pathlib import Path

from game.errors import InputError, printable
from game.files.importing import read_drawing
from game.files.shapes import read_shape
from game.files.tiers.reading import ENDING
from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.rules.modes.game import Game
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.menus.levels import LevelScreen
from game.ui.screens.menus.lobby import LobbyScreen
from game.ui.screens.screen import Context
from game.ui.screens.solo.flow import SoloFlow
from game.words import _


def open_dropped(context: Context, path: Path) -> None:
    """A run that is under way is saved first. A file that cannot be opened only pauses it."""
    context.screen.interrupt()
    try:
        if ENDING.search(path.name):
            context.campaign.add(path)
            context.stack([context.screens[0], LevelScreen(context)])
            return
        level = Level(_maze_or_shape(path), name=printable(path.stem))
    except InputError as error:
        context.footer.warn(str(error).replace(str(path), path.name))
        return
    if isinstance(context.screen, LobbyScreen):
        context.screen.level = level
    elif level.recipe.shape:
        context.stack([context.screens[0], CustomScreen(context, level)])
    else:
        context.stack(context.screens[:1])
        SoloFlow(context).start(Game(level))
    if level.recipe.reading:
        context.footer.say(_("Read from {reading}", reading=level.recipe.reading))
    elif level.recipe.shape and level.recipe.shape.warning:
        context.footer.warn(level.recipe.shape.warning)


def _maze_or_shape(path: Path) -> Recipe:
    try:
        return read_drawing(path)
    except InputError as as_maze:
        try:
            shape = read_shape(path)
        except InputError:
            raise as_maze from None
    return Recipe("dfs", *shape.size, outline=shape.outline(*shape.size), shape=shape)
