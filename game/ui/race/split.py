"""A view for each runner, for a maze that does not fit, or that is not the same for all runners."""

from collections.abc import Sequence

from game.files.settings import Settings
from game.maze.guide import Guide
from game.rules.events import Event
from game.rules.modes.race import Entrant, Race
from game.ui.board.board import Board
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.play.runner import Runner
from game.ui.play.view import SessionView

COLUMN_GAP = 12
ROW_GAP = 6
LABEL_HEIGHT = 30
NARROWEST_LABEL = 300


class SplitView:
    def __init__(self, race: Race, guide: Guide, settings: Settings) -> None:
        self.views = [
            SessionView(race, _runners_led_by(entrant, race), Board.of(guide.maze), guide, settings)
            for entrant in race.entrants
        ]

    def react(self, events: Sequence[Sequence[Event]]) -> None:
        """Take in each run's events. The last run is the onlooker's, which has no view."""
        for view, own_events in zip(self.views, events, strict=False):
            view.react(own_events)

    def update(self, seconds: float) -> None:
        for view in self.views:
            view.update(seconds, overview=False)

    def draw(self, painter: Painter, renderer: Renderer, area: Box, pixel_ratio: float) -> list[Box]:
        """Draw the views, and return the line above each, which is free for its runner's name."""
        cameras = []
        labels = []
        for view, part in zip(self.views, _divide(area, len(self.views), painter.tall), strict=True):
            _top, board_area = part.cut_top(LABEL_HEIGHT)
            camera = view.aim(painter, board_area, pixel_ratio)
            cameras.append(camera)
            labels.append(_label_above(camera.box, part))
        boards = [view.scene.board for view in self.views]
        renderer.draw_all(painter, list(zip(boards, cameras, strict=True)))
        for view, camera in zip(self.views, cameras, strict=True):
            view.draw_over_board(painter, renderer, camera)
        return labels


def _runners_led_by(leader: Entrant, race: Race) -> list[Runner]:
    """A runner for everyone in the race. The leader's comes first, so that the view follows it."""
    runners: list[Runner] = []
    for entrant, run in race.racers:
        runner = Runner(run, entrant.number)
        if entrant is leader:
            runners.insert(0, runner)
        else:
            runners.append(runner)
    return runners


def _divide(area: Box, count: int, is_tall: bool) -> list[Box]:
    if count == 4:
        upper, lower = area.rows(2, ROW_GAP)
        return upper.columns(2, COLUMN_GAP) + lower.columns(2, COLUMN_GAP)
    if is_tall:
        return area.rows(count, ROW_GAP)
    return area.columns(count, COLUMN_GAP)


def _label_above(board: Box, part: Box) -> Box:
    span = part.centred(max(board.width, NARROWEST_LABEL), 0)
    return Box(span.x, board.y - LABEL_HEIGHT, span.width, LABEL_HEIGHT)
