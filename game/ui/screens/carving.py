"""The maze being carved, before it is run."""

from collections.abc import Callable
from dataclasses import replace

from game.look.level_palettes import palette_of
from game.maze.grids.grid import Point
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.work import Job, Work
from game.rules.escape import demand_of
from game.rules.modes.game import Game
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.carver import BUILD_SECONDS, Carver
from game.ui.board.markers import draw_furnished, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.play import hud
from game.ui.play.coach import unlearnt_tips
from game.ui.play.effects import draw_cue
from game.ui.play.view import Prepared
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.phrases import challenger_mark, challenger_time, dotted
from game.words import _

SLOW_TO_SOLVE = 100_000  # rooms
ALL_CARVED = 0.999  # as a share of the work
BAR_STEPS = 1000
LOOK_BEFORE_FOG_SECONDS = 2.5  # for which the finished maze stays in view, if fog is coming


class CarvingScreen(Screen):
    def __init__(
        self,
        context: Context,
        game: Game,
        ways_out: list[Offer],
        pause: Click,
        start: Callable[[Prepared, Board], Work[None]],
    ) -> None:
        """`start` is given the finished maze, and opens the next screen. It may take several frames."""
        super().__init__(context)
        self.title = f"{game.level.title} - carving"
        self.palette = palette_of(game.level.palette)
        self._game = game
        self._ways_out = ways_out
        self._pause = pause
        self._start = start
        self._finished_maze: Maze | None = None  # once all of its carving has been shown or skipped
        self._starting: Job[None] | None = None
        self._elapsed = 0.0  # seconds of the animation
        self._has_fog = bool(game.level.rules.fog)
        self._look_left = LOOK_BEFORE_FOG_SECONDS if self._has_fog else 0.0
        self._since_built = 0.0  # seconds
        self.carver = Carver(game.level.recipe, demand_of(game.level.rules))
        if self.settings.reduced_motion or not game.level.carve_time:
            self.carver.skip()

    def skip(self) -> None:
        """Go on as soon as the maze is built."""
        self.carver.skip()
        self._look_left = 0.0

    def offers(self) -> list[Offer]:
        skip = Offer(Action.CONFIRM, "" if self.carver.job.problem else _("Skip"), self.skip)
        return [skip, *self._ways_out, Offer(Action.PAUSE, "", self._pause)]

    def grab(self, point: Point) -> None:
        self.skip()

    def close(self) -> None:
        self.carver.cancel()

    def interrupt(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        """The run's first frame has much new text to render, so the board is left as it is in that frame."""
        if self._finished_maze:
            self._look_left -= seconds
        if self._finished_maze and self._look_left <= 0:
            self._work_on_start(self._finished_maze)
        else:
            self._carve(seconds)

    def _carve(self, seconds: float) -> None:
        carver = self.carver
        if carver.log.last_step:  # The animation waits until there is a step to show.
            self._elapsed += seconds * self.settings.carving_speed
        if not carver.log.abandoned and not carver.job.problem:
            carver.play_to(self._elapsed / self._game.level.carve_time)
            self.context.speaker.carving(seconds, carver.log.fraction_at(carver.cursor.step))
        carver.update(seconds)
        # While a worker builds a maze whose show was skipped, only the bar moves.
        is_only_waiting = carver.job.is_waiting and carver.log.abandoned
        self.changing_number = int(carver.log.progress * BAR_STEPS) if is_only_waiting else None
        if carver.maze:
            self._since_built += seconds
        if carver.finished:
            self._finished_maze = carver.maze
            carver.free_log()  # Freeing a huge log would lengthen the run's first frame too.

    def _game_as_carved(self) -> Game:
        """A seed that was drawn at random may have been passed over. Records go by the one that was used."""
        level = self._game.level
        if not level.seed_was_drawn:
            return self._game
        return replace(self._game, level=level.with_seed(self.carver.recipe.seed))

    def _work_on_start(self, maze: Maze) -> None:
        if self._starting is None:
            prepared = Prepared(self._game_as_carved(), self.carver.recipe.code, maze, Guide(maze))
            self._starting = Job(self._start(prepared, self.carver.board))
        self._starting.run(BUILD_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        carver = self.carver
        renderer = self.context.renderer
        has_flood = self._game.level.rules.flood is not None
        renderer.warm_up(painter, carver.grid, has_flood)
        has_tips = bool(unlearnt_tips(self._game.level, self.settings.tips))
        area = hud.board_area(painter, box, has_tips)
        camera = Camera.whole(carver.grid, area, painter.scale)
        middle = self._paint_sides(painter, box, camera.box)
        if problem := carver.job.problem:
            painter.paragraph(problem, area.centred(620, 140), BODY, painter.palette.warning, CENTRE)
            return
        carver.draw(painter, renderer, camera)
        if self._has_fog and carver.maze:
            self._paint_ends(painter, camera, carver.maze)
        if tally := self._game.tally:
            hud.paint_stopped_clock(painter, middle, tally.seconds_left * self._game.level.rules.slowdown)
        else:
            self._paint_progress(painter, middle)

    def _paint_ends(self, painter: Painter, camera: Camera, maze: Maze) -> None:
        """Show the ends and what lies between them while the walls can still be learnt."""
        calm = self.settings.reduced_motion
        age = 1.0 if calm else self._since_built
        with painter.clipped(camera.box):
            draw_furnished(painter, camera, maze, age)
            exit_centre = camera.centre_of(maze.exit)
            draw_cue(painter, exit_centre, marker_radius(camera), painter.palette.ghost, age, calm)

    def _paint_sides(self, painter: Painter, box: Box, board: Box) -> Box:
        """Paint the level and any score so far, and return the middle of the strip."""
        game = self._game
        if challenger := game.challenger:
            goal = challenger_time(challenger)
            return hud.paint_sides(painter, box, board, game, goal, challenger_mark(challenger))
        score = ""
        if tally := game.tally:
            score = f"{tally.score:,}"
        return hud.paint_sides(painter, box, board, game, score, "")

    def _paint_progress(self, painter: Painter, box: Box) -> None:
        carver = self.carver
        log = carver.log
        # Once the animation is skipped, the bar shows the work itself.
        progress = log.progress if log.abandoned else log.fraction_at(carver.cursor.step)
        is_solving = progress > ALL_CARVED and carver.grid.room_count > SLOW_TO_SOLVE
        heading = _("Finding the exit") if is_solving else carver.recipe.method
        caption = carver.caption
        if self._has_fog and carver.maze:
            heading = dotted(heading, _("Fog is coming"))
            caption = _("Remember the way to the exit.")
        painter.text(heading, box.line(16), STRONG, painter.palette.accent, CENTRE)
        painter.text(caption, box.line(39), SMALL, painter.palette.paper, CENTRE)
        hud.paint_bar(painter, box, progress)
