"""A view for each runner, for a maze that does not fit or lies in fog."""

from collections.abc import Sequence

from game.files.settings import Settings
from game.look.palette import LIVERIES
from game.maze.guide import Guide
from game.rules.events import Event
from game.rules.modes.race import Race
from game.ui.board.board import Board
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.play.runner import Runner
from game.ui.play.view import SessionView

_GAP, _LABEL = 12, 30


class SplitView:
    def __init__(self, race: Race, guide: Guide, settings: Settings) -> None:
        self.views = []
        for own in race.entrants:
            racers = sorted(race.racers, key=lambda racer: racer[0] is not own)
            runners = [Runner(run, LIVERIES[each.number - 1]) for each, run in racers]
            self.views.append(SessionView(race, runners, Board.of(guide.maze), guide, settings))

    def react(self, events: Sequence[Sequence[Event]]) -> None:
        for view, own in zip(self.views, events, strict=False):
            view.react(own)

    def update(self, seconds: float) -> None:
        for view in self.views:
            view.update(seconds, overview=False)

    def draw(self, painter: Painter, renderer: Renderer, area: Box, pixel_ratio: float) -> list[Box]:
        """Returns the line above each view, for its runner's name."""
        count = len(self.views)
        if count == 4:
            parts = [part for row in area.rows(2, _GAP / 2) for part in row.columns(2, _GAP)]
        else:
            parts = area.rows(count, _GAP / 2) if painter.tall else area.columns(count, _GAP)
        aimed = [
            (view, view.aim(painter, part.cut_top(_LABEL)[1], pixel_ratio))
            for view, part in zip(self.views, parts, strict=True)
        ]
        for view, camera in aimed:
            renderer.prepare(painter, view.scene.board, camera)
        for view, camera in aimed:
            view.draw(painter, renderer, camera)
        return [
            part.centred(max(camera.box.width, 300), 0)._replace(y=camera.box.y - _LABEL, height=_LABEL)
            for (_, camera), part in zip(aimed, parts, strict=True)
        ]
