"""The maze being carved, before it is run."""

from collections.abc import Callable

from game.look.palettes import palette_of
from game.maze.grids.grid import Point
from game.maze.guide import Guide
from game.maze.work import Job, Work
from game.rules.modes.game import Game
from game.rules.modes.rush import Rush
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.carver import BUILD_SECONDS, Carver
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.play import hud
from game.ui.play.coach import has_tips
from game.ui.play.view import Prepared
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.words import _

SLOW_TO_SOLVE = 100_000  # rooms


class CarvingScreen(Screen):
    def __init__(
        self, context: Context, game: Game, ways_out: list[Offer], pause: Click,
        start: Callable[[Prepared, Board], Work[None]],
    ) -> None:  # fmt: skip
        super().__init__(context)
        self.title = f"{game.level.title} - carving"
        self.palette = palette_of(game.level.palette)
        self._game, self._ways_out, self._pause, self._start = game, ways_out, pause, start
        self.carver, self._elapsed = Carver(game.level.recipe), 0.0
        self._starting: Job[None] | None = None
        if self.settings.reduced_motion or not game.level.carve_time:
            self.carver.skip()

    def offers(self) -> list[Offer]:
        skip = Offer(Action.CONFIRM, "" if self.carver.job.problem else _("Skip"), self.carver.skip)
        return [skip, *self._ways_out, Offer(Action.PAUSE, "", self._pause)]

    def grab(self, point: Point) -> None:
        self.carver.skip()

    def close(self) -> None:
        self.carver.cancel()

    def interrupt(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        carver = self.carver
        self._elapsed += seconds * self.settings.carving_speed * bool(carver.carving.last_step)
        if not carver.carving.abandoned and not carver.job.problem:
            carver.play_to(self._elapsed / self._game.level.carve_time)
            self.context.speaker.carving(seconds, carver.carving.fraction_at(carver.cursor.step))
        carver.update(seconds)
        self.is_still = carver.job.is_waiting and carver.carving.abandoned
        if carver.maze and carver.finished:
            prepared = Prepared(self._game, carver.recipe.code, carver.maze, Guide(carver.maze))
            self._starting = self._starting or Job(self._start(prepared, carver.board))
            self._starting.run(BUILD_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        carver, carving, palette, game = self.carver, self.carver.carving, painter.palette, self._game
        self.context.renderer.warm_up(painter, carver.grid, game.level.rules.flood is not None)
        score = left = ""
        if isinstance(game, Rush):
            score = f"{game.score:,}"
            left = _("{time} left", time=clock_text(game.seconds_left * game.level.rules.slowdown))
        area = hud.board_area(painter, box, has_tips(self.settings.tips))
        camera = Camera.whole(carver.grid, area, painter.scale)
        middle = hud.paint_sides(painter, box, camera.box, game, score, left)
        if problem := carver.job.problem:
            painter.paragraph(problem, area.centred(620, 140), BODY, palette.warning, CENTRE)
            return
        carver.draw(painter, self.context.renderer, camera)
        progress = carving.progress if carving.abandoned else carving.fraction_at(carver.cursor.step)
        solving = progress > 0.999 and carver.grid.room_count > SLOW_TO_SOLVE
        heading = _("Finding the exit") if solving else carver.recipe.method
        painter.text(heading, middle.line(16), STRONG, palette.accent, CENTRE)
        painter.text(carver.caption, middle.line(39), SMALL, palette.paper, CENTRE)
        hud.paint_bar(painter, middle, progress)
