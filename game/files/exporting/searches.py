"""What is shown and said of a search and its path, in prints, GIFs, Watch and `stats` alike."""

from collections.abc import Iterable

from game.look.things import Sprite
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze
from game.maze.solvers.attempt import Attempt
from game.maze.things.gate import Lever
from game.words import _

# A search passes a door once it has the key, and a gate from either side once it has been to a lever.
# The door or the gate then fades to this opacity, or the search would seem to go through it while it is shut.
OPENED_OPACITY = 0.3
# The mark of a dig is so much larger than other markers, to stand out from the path and the wall under it.
DIG_SCALE = 1.5


def kinds_in(recipe: Recipe) -> set[str]:
    """Return the kinds of thing in a recipe's maze, whether they are placed from a seed or were drawn."""
    if recipe.drawn:
        return {thing.kind for thing in recipe.drawn.things}
    return {kind for kind, count in recipe.thing_counts.items() if count}


def digs_in(recipe: Recipe) -> int:
    """Return how many digs a recipe's maze allows, whether it is carved or was drawn."""
    return recipe.drawn.digs if recipe.drawn else recipe.digs


def rooms_that_open(sprite: Sprite, maze: Maze) -> list[Room]:
    """Return the rooms of which a search has to reach one, for this door or gate to fade."""
    if sprite.name == "door" and sprite.until is not None:
        return [sprite.until]
    if sprite.name == "gate":
        return [lever.room for lever in maze.things_of(Lever)]
    return []


def places_of_digs(maze: Maze, path: Iterable[Room]) -> list[Point]:
    """Return the middle of each wall that the path digs through."""
    if not maze.digs:
        return []  # The path of a huge maze takes long to read.
    grid = maze.grid
    return [grid.between(room, grid.way_to(room, ahead), 0.5) for room, ahead in maze.digs_along(path)]


def remark_on(search: Attempt) -> str:
    """Say why a finished search has no path, or that it left the maze's digs unused. Else say nothing."""
    if not search.maze.digs or search.solver.digs:
        return search.failure
    if not search.failure:
        return _("It solved the maze without digging.")
    has_tried = search.visited[-1] > 0
    if has_tried:
        return search.failure + " " + _("It does not dig.")
    return search.failure
