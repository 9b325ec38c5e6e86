"""A maze being carved on screen. A slice of it is built in each frame, and it is shown as far as it goes."""

import gc

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import Demand, build, settle
from game.maze.generate.recipe import Recipe
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.work import Job, Work
from game.ui.board.board import SIDES
from game.ui.board.playhead import Playhead

BUILD_SECONDS = 0.009  # Building this long in a frame leaves time to draw 60 frames a second.
RECEIVING_SECONDS = 0.002  # A worker's maze has only to be received, and a huge board is slow to draw.
# For a maze with more rooms, a worker process is worth the time that it takes to start.
WORKER_ROOMS = 50_000


class Carver(Playhead):
    """A playhead that builds its own maze. Its owner must call `cancel` once the maze is no longer wanted."""

    def __init__(self, recipe: Recipe, demand: Demand | None = None) -> None:
        self.recipe = recipe.seeded()
        self._demand = demand
        self._start_empty_board()
        self._seconds_per_frame = BUILD_SECONDS
        self.job = Job(self._build())

    def _new_log(self) -> Log:
        """Return an empty log. A subclass may keep a richer kind."""
        return Log(self.recipe.lay_out())

    def _start_empty_board(self) -> None:
        has_head = not self.recipe.drawn and ALGORITHMS[self.recipe.algorithm].has_head
        super().__init__(self._new_log(), has_head)

    def _build(self) -> Work[Maze]:
        if self.recipe.tries_seeds or self._demand:
            yield from self._choose_seed()
        if self._needs_worker():
            maze = yield from self._build_in_worker()
        else:
            maze = yield from build(self.recipe, self.log)
        self.board.fill(SIDES, maze.sides)
        return maze

    def _build_in_worker(self) -> Work[Maze]:
        from game.maze.generate.worker import build_in_worker  # only now, for a quick launch

        # The garbage collector is slow to look through a huge grid's new tables, and to free an earlier maze.
        # If it did not do so now, before anything moves, it would stall some frame of the show or the run.
        gc.collect()
        self._seconds_per_frame = RECEIVING_SECONDS
        return (yield from build_in_worker(self.recipe, self.log))

    def _choose_seed(self) -> Work[None]:
        """Move on to the first seed whose maze meets the recipe's demands."""
        self.recipe, _maze = yield from settle(self.recipe, self._demand)
        was_skipped = self.log.abandoned
        self._start_empty_board()  # A weave's crossings depend on the seed, so the grid may have changed.
        self.log.abandoned = was_skipped

    def _needs_worker(self) -> bool:
        # A worker sends back only a plain log, without the extras that a lesson needs.
        has_plain_log = type(self.log) is Log
        return has_plain_log and not self.recipe.drawn and self.grid.room_count > WORKER_ROOMS

    @property
    def maze(self) -> Maze | None:
        """The maze, once it is built."""
        return self.job.result

    @property
    def finished(self) -> bool:
        """Whether the maze is built, and all of its carving has been shown or skipped."""
        if self.maze is None:
            return False
        return self.log.abandoned or self.cursor.is_at(self.log.last_step)

    @property
    def caption(self) -> str:
        """The recipe's caption, or how the search for a long enough route is going."""
        if self.recipe.min_route and self.job.status:
            return self.job.status
        return self.recipe.caption

    def skip(self) -> None:
        """Show no more of the carving, and go on building the maze."""
        self.log.abandoned = True

    def free_log(self) -> None:
        """Free the bulk of the log's memory, once the carving is finished and will not be rewound."""
        del self.log.entries[:]

    def cancel(self) -> None:
        """Stop building the maze, and end its worker process if it has one."""
        self.job.cancel()

    def play_to(self, fraction: float) -> None:
        """Show the carving up to this fraction of its timeline."""
        # The timeline shifts a little when the log is completed, and that must not rewind the carving.
        self.wanted_step = max(self.wanted_step, self.log.step_at(fraction))

    def update(self, seconds: float, share: float = 1.0) -> None:
        self.job.run(self._seconds_per_frame * share)
        super().update(seconds, share)
