"""What a file that is dropped on the window opens: a tier, a maze, or a shape to carve one in."""

from pathlib import Path

from game.errors import InputError, printable
from game.files.drawn import read_drawing
from game.files.shapes import read_shape
from game.files.tiers.reading import ENDING
from game.maze.recipe import Recipe
from game.rules.game import Game
from game.rules.level import Level
from game.ui.screens.custom import CustomScreen
from game.ui.screens.levels import LevelScreen
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.playthrough import Playthrough
from game.ui.screens.screen import Context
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
        Playthrough(context).start(Game(level))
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
