"""Several panes on one clock, which can be paused, stepped, reversed and dragged."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.painter import Painter
from game.ui.watch.pane import MARKS_SECONDS, PATH_SECONDS, Pane

SPEEDS = tuple(2.0**power for power in range(-4, 7))
CARVING_SHARE = 0.6  # of the bar


class Timeline:
    def __init__(self, rest: float) -> None:
        self.speed, self.tinted, self._rest = 1.0, False, rest
        self.load([])

    def load(self, panes: Sequence[Pane]) -> None:
        self.panes = panes
        self.moment, self.paused, self.backwards = 0.0, False, False

    @property
    def solve_from(self) -> float:
        return max(pane.carved_at() for pane in self.panes) + MARKS_SECONDS

    @property
    def solved_at(self) -> float:
        return self.solve_from + max(pane.searched_at() for pane in self.panes) + PATH_SECONDS

    @property
    def end(self) -> float:
        return self.solved_at + self._rest

    @property
    def is_over(self) -> bool:
        return self.moment >= self.end and not self.paused and not self.backwards

    @property
    def is_working(self) -> bool:
        """Some pane is being carved or solved."""
        start = self.solve_from
        return self.moment < start - MARKS_SECONDS or start <= self.moment < self.solved_at - PATH_SECONDS

    def go_to(self, moment: float) -> None:
        start = self.solve_from
        self.moment = clamp(moment, 0, min(self.end, *(pane.known_until(start) for pane in self.panes)))

    def drag_to(self, share: float) -> None:
        """Short of the very end, where letting go would move on to the next maze at once."""
        start, solving = self.solve_from, (share - CARVING_SHARE) / (1 - CARVING_SHARE)
        moment = start * share / CARVING_SHARE if solving < 0 else start + solving * (self.end - start)
        self.go_to(min(moment, self.end - 1))

    def step(self, leader: Pane, change: int) -> None:
        """Pause, and go one of the leader's steps either way."""
        moment_of, last = partial(leader.moment_of, solve_from=self.solve_from), leader.step_count - 1
        now = bisect_left(range(last), self.moment - 1e-9, key=moment_of)
        self.paused = True
        self.go_to(moment_of(max(0, now + change)) if now + change <= last else self.solved_at + 1)

    def update(self, seconds: float, tempo: float = 1) -> None:
        # Slow and fast motion are for the work; nobody wants two minutes of a finished maze.
        speed = self.speed * tempo if self.is_working else clamp(self.speed, 0.5, 8) * bool(tempo)
        passed = 0 if self.paused else seconds * speed
        if self.backwards and passed:
            self.go_to(self.moment - passed)
            self.paused, self.backwards = self.moment == 0, self.moment > 0
        elif passed:
            self.go_to(self.moment + passed)
        start = self.solve_from
        for pane in self.panes:
            pane.show(self.moment, start, seconds, self.tinted, share=1 / len(self.panes))

    def paint(self, painter: Painter, box: Box) -> None:
        palette, start = painter.palette, self.solve_from
        share = CARVING_SHARE * min(1, self.moment / start)
        share += (1 - CARVING_SHARE) * clamp((self.moment - start) / (self.end - start))
        painter.panel(box, palette.raised)
        painter.panel(played := box.cut_left(box.width * share)[0], palette.accent)
        painter.panel(Box(box.x + box.width * CARVING_SHARE - 1, box.y - 3, 2, 12), palette.muted, 1)
        painter.disc((played.right, box.centre_y), 9, palette.paper)
