"""A maze that is carved and then solved: a function of time, so that it plays either way."""

from bisect import bisect_left
from math import inf
from typing import NamedTuple

from game.maze.algorithms import ALGORITHMS
from game.maze.editing import resurveyed
from game.maze.generate.recipe import Recipe
from game.maze.log.lesson_log import LessonLog
from game.maze.maze import Maze
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.maze.work import Job, Work
from game.ui.board.board import RoomTable
from game.ui.board.camera import Camera
from game.ui.board.carver import BUILD_SECONDS, Carver
from game.ui.board.markers import draw_furnished
from game.ui.board.playhead import Playhead
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import approach, clamp, smooth
from game.ui.drawing.painter import Painter

MARKS_SECONDS, PATH_SECONDS = 1.2, 1.2  # for the ends to pop up, and for the path to be drawn
MOST_LINKS = 2000  # of the path, drawn or rubbed out in one frame


class Pace(NamedTuple):
    carving: float  # seconds; at true pace, for two steps a room
    solving: float  # seconds for a step a room
    is_true: bool = False


class Pane(Carver):
    carving: LessonLog

    def __init__(self, recipe: Recipe, solver: str, pace: Pace) -> None:
        super().__init__(recipe)
        self.solver, self.pace, self._rooms = SOLVERS[solver], pace, recipe.room_count
        self.search: Attempt | None = None
        self.playhead: Playhead = self  # whichever is showing: the carving, or the search
        self.story = self.carving
        self._seeking: tuple[Playhead, LessonLog] | None = None
        self._solving: Job[None] | None = None
        self._since_carved, self._links = 0.0, 0

    def _new_log(self) -> LessonLog:
        lesson = None if self.recipe.drawn else ALGORITHMS[self.recipe.algorithm].lesson
        return LessonLog(self.recipe.lay_out(), lesson)

    @property
    def is_solving(self) -> bool:
        return self.playhead is not self

    @property
    def is_solved(self) -> bool:
        """Its solver is shown to have finished, or to have given up."""
        return self.is_solving and self.story.complete and self.playhead.cursor.is_at(self.story.last_step)

    def solve(self, maze: Maze) -> None:
        """The maze as it was carved, or an edited one."""
        story = LessonLog(self.grid, self.solver.lesson, maze.sides)
        playhead = Playhead(story, self.solver.walks)
        search = Attempt(self.solver.name, maze, self.recipe.seed)
        playhead.board.solver = self.solver.name
        playhead.board.clock = 1  # so that no room seems newly changed

        def work() -> Work[None]:
            search.maze = maze if maze is self.maze else (yield from resurveyed(maze))
            playhead.board.depths, playhead.board.deepest = RoomTable(search.maze.depths), search.maze.deepest
            yield from search.run(story)

        self.search, self._seeking, self._solving, self._links = search, (playhead, story), Job(work()), 0

    def carved_at(self, step: int = -1) -> float:
        """In seconds. The last step is the last that is known so far."""
        step = self.carving.last_step if step < 0 else step
        if self.pace.is_true:
            return self.carving.work_at(step) * self.pace.carving / (2 * self._rooms)
        return self.carving.fraction_at(step) * self.pace.carving

    def searched_at(self, step: int = -1) -> float:
        """In seconds from when the solvers start."""
        if not self._seeking:
            return 0
        story = self._seeking[1]
        return story.work_at(story.last_step if step < 0 else step) * self.pace.solving / self._rooms

    def known_until(self, solve_from: float) -> float:
        """How far it can be shown while a large maze is still being built or solved."""
        if not self._seeking:
            return self.carved_at()
        return inf if self._seeking[1].complete else solve_from + self.searched_at()

    def moment_of(self, step: int, solve_from: float) -> float:
        """Counting on through the carving, the ends in place, the search, and the path drawn."""
        if (searched := step - self.carving.last_step - 1) < 0:
            return self.carved_at(step)
        if self._seeking and searched <= self._seeking[1].last_step:
            return solve_from + self.searched_at(searched)
        return solve_from + self.searched_at() + PATH_SECONDS

    @property
    def step_count(self) -> int:
        return self.carving.last_step + 1 + (self._seeking[1].last_step + 2 if self._seeking else 0)

    def show(self, moment: float, solve_from: float, seconds: float, tinted: bool, share: float) -> None:
        self.wanted = bisect_left(range(self.carving.last_step), moment - 1e-9, key=self.carved_at)
        self.update(seconds, share)
        self.playhead, self.story = self, self.carving
        if not (maze := self.maze):
            return
        if not self.search:
            self.solve(maze)
            self.board.depths, self.board.deepest = RoomTable(maze.depths), maze.deepest
        assert self.search and self._seeking and self._solving
        self._solving.run(BUILD_SECONDS * share)
        (playhead, story), since = self._seeking, moment - solve_from
        self._since_carved = moment - self.carved_at() if self.finished or since >= 0 else 0
        self.board.tint = playhead.board.tint = approach(self.board.tint, tinted, seconds, 0.1)
        if since < 0:
            return
        self.playhead, self.story = playhead, story
        playhead.wanted = bisect_left(range(story.last_step), since - 1e-9, key=self.searched_at)
        playhead.update(seconds, share)
        path, laid, most = self.search.path, self._links, MOST_LINKS * share
        drawn = smooth((since - self.searched_at()) / PATH_SECONDS) * max(0, len(path) - 1)
        self._links = round(clamp(drawn, laid - most, laid + most))
        for index in range(min(laid, self._links), max(laid, self._links)):
            for passage in self.search.maze.passages(path[index : index + 2]):
                playhead.board.lay_path(*passage, index, drawn=self._links > laid)

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        Playhead.draw(self.playhead, painter, renderer, camera)
        if self._since_carved > 0 and (
            maze := self.search.maze if self.search and self.is_solving else self.maze
        ):
            with painter.clipped(camera.box):
                draw_furnished(painter, camera, maze, self._since_carved - 0.4)
