"""How hazards look. Each hazard of `game.rules.hazards` has one view, in one file of this package."""

from collections.abc import Sequence

from game.rules.hazards.flood import Flood
from game.rules.hazards.minotaur import Minotaur
from game.rules.hazards.shifting import Shifting
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.play.hazards.flood import FloodView
from game.ui.play.hazards.hazard import HazardView, IsSeen
from game.ui.play.hazards.minotaur import MinotaurView
from game.ui.play.hazards.shifting import ShiftingView
from game.ui.play.runner import Runner


def hazard_views(board: Board, shown: Run, runners: Sequence[Runner], is_seen: IsSeen) -> list[HazardView]:
    """The views for a board that shows the walls of one run, and belongs to the given runners.

    Each runner has a Minotaur of their own, so he is shown only on a board that belongs to one runner.
    """
    views: list[HazardView] = []
    if shifting := shown.hazard(Shifting):
        views.append(ShiftingView(board, shown, shifting, is_seen))
    if flood := runners[0].run.hazard(Flood):
        views.append(FloodView(board, shown.maze, flood))
    if minotaur := shown.hazard(Minotaur):
        views.append(MinotaurView(runners[0], minotaur, is_seen))
    return views
