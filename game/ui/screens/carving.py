"""The maze being carved, before it is run."""

from collections.abc import Callable
from dataclasses import replace

from game.maze.maze import Maze
from game.maze.search import flood
from game.maze.work import Work
from game.rules.game import Game
from game.rules.ticks import clock_text
from game.ui.app import App
from game.ui.board.camera import Camera
from game.ui.board.picture import Picture
from game.ui.board.show import BUILD_SECONDS, Show
from game.ui.controls.actions import Action
from game.ui.course import Course, Sequels
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BODY, SMALL, STRONG
from game.ui.job import Job
from game.ui.screens.pause import PauseScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import hud
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.phrases import caption_of, title_of

SLOW_TO_SOLVE = 100_000  # rooms


class CarvingScreen(Screen):
    def __init__(
        self, app: App, game: Game, sequels: Sequels, start: Callable[[Course, Picture], Work[None]],
        skip: bool, continued: bool,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._game, self._sequels, self._start = game, sequels, start
        self._keeps_going = continued or bool(game.rush)  # there is progress that leaving would lose
        self.show = Show(game.level.recipe)
        self._course: Job[Course] | None = None
        self._starting: Job[None] | None = None
        self._elapsed = 0.0
        if skip or app.settings.reduced_motion or not game.level.carve_time:
            self.show.skip()

    @property
    def _settled_game(self) -> Game:
        return replace(self._game, level=replace(self._game.level, recipe=self.show.recipe))

    @property
    def title(self) -> str:
        return f"{self._settled_game.level.title} - carving"

    def hints(self) -> list[KeyHint]:
        back = KeyHint(Action.BACK, "Pause" if self._keeps_going else "Cancel")
        return [back] if self.show.problem else [KeyHint(Action.CONFIRM, "Skip"), back]

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self.show.skip()
        elif action is Action.BACK and not self._keeps_going:
            self._sequels.leave()
        elif action in (Action.BACK, Action.PAUSE):
            self.interrupt()
        elif action is Action.NEW and self._sequels.new:
            self._sequels.new()

    def grab(self, point: tuple[float, float]) -> None:
        self.show.skip()

    def interrupt(self) -> None:
        self.app.push(PauseScreen(self.app, self._settled_game, self._sequels))

    def update(self, seconds: float) -> None:
        show = self.show
        self._elapsed += seconds * self.app.settings.carving_speed
        if not show.skipped:
            show.play_to(self._elapsed / self._game.level.carve_time)
            if not show.problem:
                self.app.speaker.carving(seconds, show.fraction)
        was_built = show.maze is not None
        show.update(seconds)
        if show.maze and was_built:
            self._course = self._course or Job(_prepare(self._game, show, show.maze))
            self._course.run(BUILD_SECONDS)
            if self._course.result and show.finished:
                self._starting = self._starting or Job(self._start(self._course.result, show.picture))
                self._starting.run(BUILD_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        show, theme, frame = self.show, painter.theme, hud.lay_out(painter, box)
        self.app.renderer.warm_up(painter)
        rush = self._game.rush
        left = f"{clock_text(rush.seconds_left * self._game.level.rules.slowdown)} left" if rush else ""
        hud.paint_sides(painter, frame, self._settled_game, f"{rush.score:,}" if rush else "", left)
        if show.problem:
            painter.paragraph(show.problem, frame.board.centred(620, 140), BODY, theme.warning, "centre")
            return
        camera = Camera.whole(show.grid, frame.board, painter.scale)
        self.app.renderer.draw(painter, show.picture, camera)
        show.draw_working(painter, camera)

        middle, progress = frame.middle, show.carving.progress if show.skipped else show.fraction
        heading = (
            "Finding the exit"
            if progress > 0.999 and show.grid.room_count > SLOW_TO_SOLVE
            else title_of(show.recipe)
        )
        painter.text(heading, middle.centre_x, middle.y + 16, STRONG, theme.accent, "centre")
        painter.text(
            caption_of(show.recipe),
            middle.centre_x,
            middle.y + 39,
            SMALL,
            theme.paper,
            "centre",
            middle.width,
        )
        hud.paint_bar(painter, frame, progress)


def _prepare(game: Game, show: Show, maze: Maze) -> Work[Course]:
    """Measuring every room's way out now is what lets a hint appear at once."""
    to_exit, _ = yield from flood(maze.grid, maze.sides, maze.exit)
    return Course(game, show.recipe, maze, to_exit)
