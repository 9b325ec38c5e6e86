"""An algorithm carving the rock of a design on screen."""

from game.maze.algorithms import ALGORITHMS
from game.maze.design import Design
from game.maze.editing.growing import grown
from game.maze.rng import fresh_seed
from game.maze.work import Job
from game.ui.board.carver import BUILD_SECONDS
from game.ui.board.playhead import AFTERGLOW, Playhead
from game.ui.editor.canvas import LONG_AGO

SECONDS = 2.5  # at the usual speed of carving


class Grower:
    """Works out the grown design over a few frames, and then plays the animation."""

    def __init__(self, design: Design, algorithm: str) -> None:
        self.start = design
        self.job = Job(grown(design, algorithm, fresh_seed()))
        self.playhead: Playhead | None = None  # It is there while the animation plays.
        self._has_head = ALGORITHMS[algorithm].has_head
        self._seconds = 0.0

    @property
    def result(self) -> Design | None:
        return self.job.result.design if self.job.result else None

    @property
    def is_busy(self) -> bool:
        return not self.job.done or self.playhead is not None

    @property
    def fraction(self) -> float:
        return min(1.0, self._seconds / SECONDS)

    def build(self, is_animated: bool) -> None:
        """Do a frame's share of the work. Call this until the job is done."""
        self.job.run(BUILD_SECONDS)
        if self.job.result and is_animated:
            self.playhead = Playhead(self.job.result.log, self._has_head)
            self.playhead.board.clock = LONG_AGO

    def animate(self, seconds: float, speed: float) -> None:
        if self.playhead is None:
            return
        self._seconds += seconds * speed
        self.playhead.wanted_step = self.playhead.log.step_at(self.fraction)
        self.playhead.update(seconds)
        if self._seconds > SECONDS + AFTERGLOW * speed:
            self.playhead = None

    def stop(self) -> None:
        """Skip the animation, or give up if the maze has not been worked out yet."""
        self.job.cancel()
        self.playhead = None
