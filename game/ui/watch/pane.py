"""A maze that is carved and then solved. What it shows depends only on the moment, so it plays either way.

A moment is a number of seconds from the start. All panes start to solve at one moment, `solve_from`:

    0                  carving_seconds      solve_from        + search_seconds    + PATH_SECONDS
    |---- carving ----|---- the ends pop up ----|---- searching ----|---- the path is drawn ----|
"""

from bisect import bisect_left
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from game.look.things import DIG_SCALE, OPENED_OPACITY, dig_marker, rooms_that_open, sprites_of
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.log.lesson_log import LessonLog
from game.maze.maze import Maze
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.ui.board.board import RoomTable
from game.ui.board.camera import Camera
from game.ui.board.carver import BUILD_SECONDS, Carver
from game.ui.board.markers import draw_ends, draw_furnished, draw_marker, draw_things, marker_radius
from game.ui.board.playhead import Playhead
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import approach, smooth
from game.ui.drawing.painter import Painter
from game.ui.watch.solving import Solving

MARKS_SECONDS = 1.2  # for the ends and the things to pop up
MARKS_DELAY = 0.4  # of those seconds, before the first pops up
PATH_SECONDS = 1.2  # for the path to be drawn
TINT_SECONDS = 0.1  # sets how quickly the colours of distance fade in and out
ROUNDING_ERROR = 1e-9


class Pace(NamedTuple):
    carving: float  # The seconds for a whole carving; at true pace, for two steps of work for each room.
    solving: float  # The seconds for one step of work for each room.
    is_true: bool = False  # At true pace all algorithms take the same steps a second, and finish apart.


def step_at(moment: float, last_step: int, moment_of: Callable[[int], float]) -> int:
    """Returns the first step that comes at or after a moment, or else the last step."""
    return bisect_left(range(last_step), moment - ROUNDING_ERROR, key=moment_of)


class Pane(Carver):
    """The pane itself is the playhead of its carving. Its search has a second playhead."""

    log: LessonLog

    def __init__(self, recipe: Recipe, solver: str, pace: Pace) -> None:
        super().__init__(recipe)
        self.solver = SOLVERS[solver]
        self.pace = pace
        # These two belong to whichever is on screen: the carving or the search.
        self.playhead: Playhead = self
        self.shown_log = self.log
        self._room_count = recipe.room_count
        self._solving: Solving | None = None  # None until the maze is built
        self._seconds_since_carved = 0.0

    def _new_log(self) -> LessonLog:
        lesson = None if self.recipe.drawn else ALGORITHMS[self.recipe.algorithm].lesson
        return LessonLog(self.recipe.lay_out(), lesson)

    @property
    def search(self) -> Attempt | None:
        return self._solving.search if self._solving else None

    @property
    def is_solving(self) -> bool:
        """Whether the search is on screen, and not the carving."""
        return self.playhead is not self

    @property
    def is_solved(self) -> bool:
        """Whether the solver is shown to have finished, or to have given up."""
        log = self.shown_log
        return self.is_solving and log.complete and self.playhead.cursor.is_at(log.last_step)

    @property
    def editable_maze(self) -> Maze | None:
        """The maze that the solver is shown in, or None while the carving is on screen."""
        if self._solving and self.is_solving:
            return self._solving.search.maze
        return None

    @property
    def edited_maze(self) -> Maze | None:
        """The maze with the player's edits, or None if it is as it was carved."""
        if self._solving and self._solving.search.maze != self.maze:
            return self._solving.search.maze
        return None

    @property
    def is_surveying(self) -> bool:
        """Whether the route of the edited maze is not known yet."""
        return self._solving is not None and not self._solving.is_surveyed

    def solve(self, maze: Maze) -> None:
        """Starts a new search, through the maze that was carved or through an edited copy."""
        self._solving = Solving(self.solver, maze, self.recipe.seed, is_edited=maze is not self.maze)

    @property
    def carving_seconds(self) -> float:
        """How long the carving takes, as far as it is known."""
        return self._seconds_to_carve(self.log.last_step)

    @property
    def search_seconds(self) -> float:
        """How long the search takes, as far as it is known."""
        return self._seconds_to_search(self._solving.log.last_step) if self._solving else 0

    def _seconds_to_carve(self, step: int) -> float:
        if self.pace.is_true:
            return self.log.work_at(step) * self.pace.carving / (2 * self._room_count)
        return self.log.fraction_at(step) * self.pace.carving

    def _seconds_to_search(self, step: int) -> float:
        assert self._solving, "only a search has steps"
        return self._solving.log.work_at(step) * self.pace.solving / self._room_count

    def known_until(self, solve_from: float) -> float:
        """Returns the last moment that can be shown, while a large maze is still being built or solved."""
        if not self._solving:
            return self.carving_seconds
        if not self._solving.log.complete:
            return solve_from + self.search_seconds
        return inf

    @property
    def last_step(self) -> int:
        """The number of the last step, in the numbering of `moment_of`."""
        if not self._solving:
            return self.log.last_step
        search_start = self.log.last_step + 1
        return search_start + self._solving.log.last_step + 1

    def moment_of(self, step: int, solve_from: float) -> float:
        """Returns when a step shows. The carving's steps come first, then the search's, then the path."""
        if step <= self.log.last_step:
            return self._seconds_to_carve(step)
        search_step = step - self.log.last_step - 1
        if self._solving and search_step <= self._solving.log.last_step:
            return solve_from + self._seconds_to_search(search_step)
        return solve_from + self.search_seconds + PATH_SECONDS

    def show(self, moment: float, solve_from: float, seconds: float, tinted: bool, share: float) -> None:
        """Brings the pane to a moment, in a frame of `seconds`. `share` is its part of the frame's work."""
        self.wanted_step = step_at(moment, self.log.last_step, self._seconds_to_carve)
        self.update(seconds, share)
        self.playhead = self
        self.shown_log = self.log
        maze = self.maze
        if maze is None:
            return
        if self._solving is None:
            self.board.depths = RoomTable(maze.depths)
            self.board.deepest = maze.deepest
            self._solving = Solving(self.solver, maze, self.recipe.seed, is_edited=False)
        solving = self._solving
        solving.job.run(BUILD_SECONDS * share)

        has_search_begun = moment >= solve_from
        is_carved = self.finished or has_search_begun
        self._seconds_since_carved = moment - self.carving_seconds if is_carved else 0
        self.board.tint = approach(self.board.tint, 1 if tinted else 0, seconds, TINT_SECONDS)
        solving.playhead.board.tint = self.board.tint
        if has_search_begun:
            self._show_search(solving, moment - solve_from, seconds, share)

    def _show_search(self, solving: Solving, elapsed: float, seconds: float, share: float) -> None:
        self.playhead = solving.playhead
        self.shown_log = solving.log
        solving.playhead.wanted_step = step_at(elapsed, solving.log.last_step, self._seconds_to_search)
        solving.playhead.update(seconds, share)
        solving.show_path(smooth((elapsed - self.search_seconds) / PATH_SECONDS), share)

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        renderer.draw(painter, self.playhead.board, camera)
        self.draw_markers(painter, camera)

    def draw_markers(self, painter: Painter, camera: Camera) -> None:
        if self._solving and self.is_solving:
            self.playhead.draw_markers(painter, camera)
            with painter.clipped(camera.box):
                _draw_markers_of_search(painter, camera, self._solving)
            return
        super().draw_markers(painter, camera)
        if self.maze and self._seconds_since_carved > 0:
            with painter.clipped(camera.box):
                draw_furnished(painter, camera, self.maze, self._seconds_since_carved - MARKS_DELAY)


def _draw_markers_of_search(painter: Painter, camera: Camera, solving: Solving) -> None:
    """Draws the path's digs, the things and the ends. Doors and gates that the search has opened are pale."""
    maze = solving.search.maze
    ink = painter.palette.ink
    for place in solving.digs_drawn:
        draw_marker(painter, dig_marker(ink), camera.point(place), DIG_SCALE * marker_radius(camera))
    for sprite in sprites_of(maze, ink):
        is_opened = any(solving.has_reached(room) for room in rooms_that_open(sprite, maze))
        with painter.fading(OPENED_OPACITY if is_opened else 1):
            draw_things(painter, camera, [sprite])
    draw_ends(painter, camera, maze)
