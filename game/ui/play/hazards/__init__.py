"""How hazards look. Each hazard of `game.rules.hazards` has one view, in one file of this package."""

from collections.abc import Sequence

from game.rules.hazards.flood import Flood
from game.rules.hazards.shifting import Shifting
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.play.hazards.flood import FloodView
from game.ui.play.hazards.hazard import HazardView
from game.ui.play.hazards.shifting import ShiftingView
from game.ui.play.runner import Runner


def hazard_views(board: Board, shown: Run, runners: Sequence[Runner]) -> list[HazardView]:
    """The views for a board that shows the walls of one run, and belongs to the given runners.

    A hazard that is the same for all runners gets one view. A hazard that differs between them needs a view
    for each runner.
    """
    views: list[HazardView] = []
    if shifting := shown.hazard(Shifting):
        views.append(ShiftingView(board, shown, shifting))
    if flood := runners[0].run.hazard(Flood):
        views.append(FloodView(board, shown.maze, flood))
    return views
