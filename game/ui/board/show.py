"""A maze being carved on screen. It is built a slice per frame, and shown as far as it is known."""

from game.maze.algorithms import ALGORITHMS
from game.maze.build import build, choose_seed
from game.maze.carving import Carving
from game.maze.cursor import Cursor
from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.maze.work import Work
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.board.picture import Picture, Sheet
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import WHITE, faded
from game.ui.job import Job

# Together these leave time to draw within a frame at 60 a second.
BUILD_SECONDS = 0.009
MOST_ENTRIES = 14_000  # of the log
# Changes finish fading after the cursor stops; after that the glow stays as it was, to be studied.
AFTERGLOW = 0.4


class Show:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe.seeded()
        self.grid = recipe.grid()
        self.carving = Carving(self.grid)
        self.picture = Picture(self.grid)
        self._cursor = Cursor(self.carving)
        self._cells = self.picture.cells = Sheet(self._cursor.cells)
        self._job = Job(self._build())
        self._wanted = 0
        self._fading = 0.0
        self._head = self.grid.place(self.grid.first_room)[0] + 0.0, 0.0

    def _build(self) -> Work[Maze]:
        self.recipe = yield from choose_seed(self.recipe)
        maze = yield from build(self.recipe, self.carving)
        self.picture.set_maze(maze)
        return maze

    @property
    def maze(self) -> Maze | None:
        return self._job.result

    @property
    def problem(self) -> str | None:
        return self._job.problem

    @property
    def step(self) -> int:
        return self._cursor.step

    @property
    def fraction(self) -> float:
        return self.carving.fraction_at(self.step)

    @property
    def finished(self) -> bool:
        """The maze is built, and all of its carving has been shown or skipped."""
        return self.maze is not None and (self.skipped or self._cursor.is_at(self.carving.last_step))

    def skip(self) -> None:
        self.carving.abandoned = True

    @property
    def skipped(self) -> bool:
        return self.carving.abandoned

    def go_to(self, fraction: float) -> None:
        self._wanted = self.carving.step_at(fraction)

    def play_to(self, fraction: float) -> None:
        """Like `go_to`, but never backwards: the timeline shifts a little when the log is completed."""
        self._wanted = max(self._wanted, self.carving.step_at(fraction))

    def update(self, seconds: float, share: float = 1.0) -> None:
        """`share` is this show's part of the frame's work, when several are on screen."""
        self._job.run(BUILD_SECONDS * share)
        if changed := self._cursor.seek(self._wanted, self.picture.stamp, int(MOST_ENTRIES * share)):
            self._cells.touch(changed[0], changed[-1])
            self._fading = AFTERGLOW
        if self._fading > 0:
            self._fading -= seconds
            self.picture.clock += seconds
        if head := self.carving.heads[self.step]:
            (x, y), (was_x, was_y) = self.grid.place(head), self._head
            # It glides to a neighbour, but would cross walls on its way to anywhere further.
            lag = 0.025 if abs(x - was_x) + abs(y - was_y) < 1.6 else 0
            self._head = approach(was_x, x, seconds, lag), approach(was_y, y, seconds, lag)

    def draw_working(self, painter: Painter, camera: Camera) -> None:
        """Where the algorithm stands, and the row that it last searched."""
        if self.skipped or self.recipe.drawn or not self.carving.heads[self.step]:
            return
        theme = painter.theme
        if scan := self.carving.scans[self.step]:
            y, half = camera.centre_of(scan)[1], max(1.5, camera.room_size / 2)
            bar = Box(camera.box.x + 3, y - half, camera.box.width - 6, 2 * half)
            painter.panel(bar, faded(theme.wave, 0.3), 4, theme.wave, 1.5)
        if ALGORITHMS[self.recipe.algorithm].has_head:
            centre, radius = camera.point(self._head), marker_radius(camera)
            painter.glow(centre, radius * 4, faded(theme.accent, 0.9))
            painter.disc(centre, radius, WHITE, theme.accent, radius * 0.2)
