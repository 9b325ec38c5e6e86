"""Taking the selected pane's maze out of the watch screen: to play it, race in it or print it.

The watch screen's Show has one or more panes, each with a maze that is carved and solved, and which the
player may edit. Its line-up names the algorithms and the solvers that were chosen.
"""

from dataclasses import replace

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

EDITED_MAZE = N_("Edited maze")
# After an edit the maze is surveyed, which means searched for its route. In a large maze that takes a while.
_STILL_SURVEYING = N_("Still looking for a way out of this maze. Try again in a moment")


def play_maze(context: Context, show: Show) -> None:
    """Starts a run in the maze as it stands, or says why there can be none."""
    pane = show.selected_pane
    if pane.is_surveying:
        context.footer.say(_(_STILL_SURVEYING))
    elif _has_no_way_out(pane):
        context.footer.say(_("This maze has no way out, so it cannot be played. Open a wall or move an end"))
    else:
        SoloFlow(context).start(Game(_level_as_edited(pane)), skip_carving=True)


def likely_rivals(lineup: Lineup) -> list[str]:
    """Returns the line-up's solvers that walk, and can handle the kinds of thing in its maze.

    The footer asks this in every frame, so it leaves out the objections that take a search to find.
    """
    kinds = lineup.recipes[0].thing_kinds
    return [name for name in _walkers_in(lineup) if not SOLVERS[name].objection_to(kinds)]


def _walkers_in(lineup: Lineup) -> list[str]:
    return [name for name in lineup.solvers if name in RIVALS]


def race_in_maze(context: Context, show: Show) -> None:
    """Starts a race against the solvers in the maze as it stands, or says why there can be none."""
    pane = show.selected_pane
    if pane.is_surveying:
        context.footer.say(_(_STILL_SURVEYING))
        return
    if _has_no_way_out(pane):
        context.footer.say(_("This maze has no way out, so nobody could win. Open a wall or move an end"))
        return
    level = _level_as_edited(pane)
    rivals = _choose_rivals(context, show.lineup, level)
    if not rivals:
        return
    most_rivals = MOST_RUNNERS - 1  # The player is a runner too.
    roster = Roster(context.settings, players=1, rivals=rivals[:most_rivals])
    RaceFlow(context, level, roster).start(skip_carving=True)


def _choose_rivals(context: Context, lineup: Lineup, level: Level) -> list[str]:
    """Returns the solvers that can race on the level. The footer says why another cannot."""
    walkers = _walkers_in(lineup)
    if not walkers:
        context.footer.say(_("Only a solver that walks can race, so Depth-first stands in"))
        walkers = [RIVALS[0]]  # The first of RIVALS is Depth-first.
    rivals = []
    refusals = []
    for name in walkers:
        if reason := objection_to_rival(name, level):
            title = _(SOLVERS[name].title)
            refusals.append(_("{solver} cannot race here. {reason}", solver=title, reason=reason))
        else:
            rivals.append(name)
    if refusals:
        context.footer.say(refusals[0])
    return rivals


def print_maze(context: Context, show: Show) -> None:
    """Opens the print screen for the maze as it stands."""
    pane = show.selected_pane
    if pane.is_surveying:
        context.footer.say(_(_STILL_SURVEYING))
        return
    if _has_no_way_out(pane):
        context.footer.say(_("This maze has no way out, so its print can show no solution"))
    level = _level_as_edited(pane)
    # The outline tells the print that the rooms which a shape leaves out are blank paper, and not rock.
    recipe = replace(level.recipe, outline=pane.recipe.outline)
    context.push(PrintScreen(context, replace(level, recipe=recipe)))


def _has_no_way_out(pane: Pane) -> bool:
    """Returns whether edits have cut the entrance off from the exit, or from a key that is needed."""
    maze = pane.edited_maze
    return maze is not None and not maze.route


def _level_as_edited(pane: Pane) -> Level:
    if maze := pane.edited_maze:
        return Level(Recipe.of_drawing(maze), name=EDITED_MAZE)
    return Level(pane.recipe)
