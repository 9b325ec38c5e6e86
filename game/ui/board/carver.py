"""A maze being carved on screen. It is built a slice per frame, and shown as far as it is known."""

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build, settle
from game.maze.generate.recipe import Recipe
from game.maze.generate.worker import build_in_worker
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.work import Job, Work
from game.ui.board.board import SIDES
from game.ui.board.playhead import Playhead

BUILD_SECONDS = 0.009  # which leaves time to draw within a frame at 60 a second
APART_ROOMS = 50_000  # beyond which a second process is worth its start


class Carver(Playhead):
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe.seeded()
        self._lay_out()
        self.job = Job(self._build())

    def _new_log(self) -> Log:
        return Log(self.recipe.lay_out())

    def _lay_out(self) -> None:
        has_head = not self.recipe.drawn and ALGORITHMS[self.recipe.algorithm].has_head
        super().__init__(self._new_log(), has_head)

    def _build(self) -> Work[Maze]:
        if self.recipe.tries_seeds:
            self.recipe, _ = yield from settle(self.recipe)
            skipped = self.carving.abandoned
            self._lay_out()  # a weave's crossings follow the seed
            self.carving.abandoned = skipped
        is_plain = type(self.carving) is Log and not self.recipe.drawn  # a story tells more than its log
        is_apart = is_plain and self.grid.room_count > APART_ROOMS
        maze = yield from (build_in_worker if is_apart else build)(self.recipe, self.carving)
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
        self.job.run(BUILD_SECONDS * share)
        super().update(seconds, share)
