"""Taking the selected pane's maze out of the watch screen: to play it, race in it or print it.

The watch screen's Show has one or more panes, each with a maze that is carved and solved, and which the
player may edit. Its line-up names the algorithms and the solvers that were chosen.
"""

from game.maze.generate.recipe import Recipe
from game.maze.solvers import SOLVERS
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.modes.race import MOST_RUNNERS, RIVALS, objection_to_rival
from game.ui.race.roster import Roster
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.race.flow import RaceFlow
from game.ui.screens.screen import Context
from game.ui.screens.solo.flow import SoloFlow
from game.ui.watch.lineup import Lineup
from game.ui.watch.pane import Pane
from game.ui.watch.show import Show
from game.words import N_, _

# After an edit the maze is surveyed, which means searched for its route. In a large maze that takes a while.
_STILL_SURVEYING = N_("Still looking for a way out of this maze. Try again in a moment")


def play_maze(context: Context, show: Show) -> None:
    """Starts a run in the maze as it was carved, without any edits."""
    level = Level(show.selected_pane.recipe)
    SoloFlow(context).start(Game(level), skip_carving=True)


def rivals_in(lineup: Lineup) -> list[str]:
    """Returns the line-up's solvers that can race: those that walk, and can handle the maze's things."""
    return [name for name in lineup.solvers if name in RIVALS and not _objection_to(name, lineup)]


def _objection_to(name: str, lineup: Lineup) -> str | None:
    """Says why a solver cannot race in the line-up's maze, whose things may come from a seed or a file."""
    recipe = lineup.recipes[0]
    return objection_to_rival(name, Level(recipe)) or SOLVERS[name].objection_to(recipe.thing_kinds)


def _objection_to_a_walker(lineup: Lineup) -> str | None:
    """Says why the first of the line-up's walking solvers that cannot race in its maze cannot."""
    for name in lineup.solvers:
        if name in RIVALS and (objection := _objection_to(name, lineup)):
            return _("{solver} cannot race here. {reason}", solver=_(SOLVERS[name].title), reason=objection)
    return None


def race_in_maze(context: Context, show: Show) -> None:
    """Starts a race against the solvers in the maze as it stands, or says why there can be none."""
    pane = show.selected_pane
    if pane.is_surveying:
        context.footer.say(_(_STILL_SURVEYING))
        return
    if _has_no_way_out(pane):
        context.footer.say(_("This maze has no way out, so nobody could win. Open a wall or move an end"))
        return
    rivals = rivals_in(show.lineup)
    if objection := _objection_to_a_walker(show.lineup):
        context.footer.say(objection)
        if not rivals:
            return
    if not rivals:
        context.footer.say(_("Only a solver that walks can race, so Depth-first stands in"))
        rivals = [RIVALS[0]]  # The first of RIVALS is Depth-first.
    most_rivals = MOST_RUNNERS - 1  # The player is a runner too.
    roster = Roster(context.settings, players=1, rivals=rivals[:most_rivals])
    RaceFlow(context, _level_as_edited(pane), roster).start(skip_carving=True)


def print_maze(context: Context, show: Show) -> None:
    """Opens the print screen for the maze as it stands."""
    pane = show.selected_pane
    if pane.is_surveying:
        context.footer.say(_(_STILL_SURVEYING))
        return
    if _has_no_way_out(pane):
        context.footer.say(_("This maze has no way out, so its print can show no solution"))
    context.push(PrintScreen(context, _level_as_edited(pane)))


def _has_no_way_out(pane: Pane) -> bool:
    """Returns whether edits have cut the entrance off from the exit, or from a key that is needed."""
    maze = pane.edited_maze
    return maze is not None and not maze.route


def _level_as_edited(pane: Pane) -> Level:
    if maze := pane.edited_maze:
        return Level(Recipe.of_drawing(maze), name=N_("Edited maze"))
    return Level(pane.recipe)
