"""`mazecarver edit`. It has a module of its own, so that no other command waits for the editor's imports."""

from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from game.cli.maze_choice import chosen_level
from game.cli.windowed import COMMON_ARGUMENTS, checked_catalogue, open_window
from game.maze.editing.sizes import USUAL_RECIPE, blank, check_size
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.rules.draft import Draft

if TYPE_CHECKING:
    from game.ui.app import App

# With only these flags, the editor starts from solid rock. Any other flag asks for a carved maze.
_FLAGS_FOR_ROCK = ("size", "grid", "digs", "flood", "shifting", "minotaur")


def edit(arguments: Namespace) -> None:
    catalogue = checked_catalogue(arguments)
    level = chosen_level(arguments, catalogue=catalogue, usual=USUAL_RECIPE)
    recipe = level.recipe
    check_size(recipe.width, recipe.height)
    if arguments.level is not None and level != catalogue.find(arguments.level):
        level = replace(level, file=None)  # The flags have made another level, which must not replace it.

    given = {name for name, value in vars(arguments).items() if value is not None}
    if given <= {*COMMON_ARGUMENTS, *_FLAGS_FOR_ROCK}:
        rock = replace(blank(GRIDS[recipe.grid], recipe.width, recipe.height), digs=recipe.digs)
        draft = Draft(rock, level.rules)
    else:
        draft = None
        maze = make(recipe).maze

    def begin(app: "App") -> None:
        # The screens can be imported only once the window is there.
        from game.ui.screens.menus.editor_start import open_on_maze, open_on_rock

        if draft:
            open_on_rock(app, draft)
        else:
            open_on_maze(app, maze, level)

    open_window(arguments, catalogue, begin)
