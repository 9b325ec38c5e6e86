"""A maze being carved on screen. It is built a slice per frame, and shown as far as it is known."""

from math import dist

from game.look.markers import digger_marker
from game.look.palette import faded
from game.maze.algorithms import ALGORITHMS
from game.maze.build import build, settle
from game.maze.carving import Carving
from game.maze.cursor import Cursor
from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.maze.work import Job, Work
from game.ui.board.board import SIDES, Board, Table
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import glide
from game.ui.drawing.painter import Painter

# Together these leave time to draw within a frame at 60 a second.
BUILD_SECONDS = 0.009
MOST_ENTRIES = 14_000  # of the log
# Changes finish fading after the cursor stops; after that the glow stays as it was, to be studied.
AFTERGLOW = 0.4


class Carver:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe.seeded()
        self._lay_out()
        self.job = Job(self._build())
        self.wanted = 0  # the step to show
        self._fading = 0.0
        self._head = self.grid.centre(self.grid.first_room)

    def _lay_out(self) -> None:
        self.grid = self.recipe.lay_out()
        self.carving = Carving(self.grid)
        self.cursor, self.board = Cursor(self.carving), Board(self.grid)
        self._cells = self.board.cells = Table(self.cursor.cells)

    def _build(self) -> Work[Maze]:
        if self.recipe.tries_seeds:
            self.recipe, _ = yield from settle(self.recipe)
            skipped = self.carving.abandoned
            self._lay_out()  # a weave's crossings follow the seed
            self.carving.abandoned = skipped
        maze = yield from build(self.recipe, self.carving)
        self.board.fill(SIDES, maze.sides)
        return maze

    @property
    def maze(self) -> Maze | None:
        return self.job.result

    @property
    def finished(self) -> bool:
        """The maze is built, and all of its carving has been shown or skipped."""
        return self.maze is not None and (self.carving.abandoned or self.cursor.is_at(self.carving.last_step))

    @property
    def caption(self) -> str:
        return (self.recipe.min_route and self.job.status) or self.recipe.caption

    def skip(self) -> None:
        self.carving.abandoned = True

    def play_to(self, fraction: float) -> None:
        """Never backwards, though the timeline shifts a little when the log is completed."""
        self.wanted = max(self.wanted, self.carving.step_at(fraction))

    def update(self, seconds: float, share: float = 1.0) -> None:
        """`share` is this maze's part of the frame's work, when several are on screen."""
        self.job.run(BUILD_SECONDS * share)
        if changed := self.cursor.seek(self.wanted, self.board.stamp, int(MOST_ENTRIES * share)):
            self._cells.touch(changed[0], changed[-1])
            self._fading = AFTERGLOW
        if self._fading > 0:
            self._fading -= seconds
            self.board.clock += seconds
        is_over = self.carving.abandoned or self.finished
        self.board.scanned = 0 if is_over else self.carving.scans[self.cursor.step]
        if head := self.carving.heads[self.cursor.step]:
            place = self.grid.centre(head)
            # It glides to a neighbour, but would cross walls on its way to anywhere further.
            self._head = glide(self._head, place, seconds, 0.025) if dist(place, self._head) < 1.4 else place

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        """The board, and where the algorithm stands."""
        renderer.draw(painter, self.board, camera)
        is_working = self.carving.heads[self.cursor.step] and not (self.carving.abandoned or self.finished)
        if is_working and not self.recipe.drawn and ALGORITHMS[self.recipe.algorithm].has_head:
            centre, radius, accent = camera.point(self._head), marker_radius(camera), painter.palette.accent
            with painter.clipped(camera.box):
                painter.glow(centre, radius * 4, faded(accent, 0.9))
                draw_marker(painter, digger_marker(accent), centre, radius)
