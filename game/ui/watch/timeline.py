"""Several panes on one clock, which can be paused, stepped, reversed and dragged."""

from collections.abc import Sequence

from game.maze.recipe import Recipe
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.painter import Painter
from game.ui.watch.pane import SOLVING_SECONDS, Pane

CARVE_SECONDS = 14.0
SECONDS = CARVE_SECONDS + SOLVING_SECONDS
SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0, 8.0)
STEP_AFTER_CARVING = 0.05


class Timeline:
    def __init__(self) -> None:
        self.speed, self.tinted = 1.0, False
        self.load([])

    def load(self, recipes: Sequence[Recipe]) -> None:
        self.panes = [Pane(recipe, CARVE_SECONDS) for recipe in recipes]
        self.moment, self.paused, self.backwards = 0.0, False, False

    @property
    def is_over(self) -> bool:
        return self.moment >= SECONDS and not self.paused and not self.backwards

    def go_to(self, moment: float) -> None:
        self.moment = clamp(moment, 0, SECONDS)

    def step(self, leader: Pane, change: int) -> None:
        """Pause, and go one of the leader's steps either way."""
        self.paused, carving = True, leader.carving
        if self.moment + change * 1e-6 > CARVE_SECONDS:
            self.go_to(max(CARVE_SECONDS, self.moment + change * STEP_AFTER_CARVING))
        else:
            step = carving.step_at(self.moment / CARVE_SECONDS - 1e-9) + change
            self.go_to(carving.fraction_at(max(0, min(carving.last_step, step))) * CARVE_SECONDS)

    def update(self, seconds: float, held: bool) -> None:
        # Slow motion is for the carving; nobody wants two minutes of a finished maze.
        speed = self.speed if self.moment < CARVE_SECONDS else max(self.speed, 0.5)
        passed = 0 if self.paused or held else seconds * speed
        if self.backwards and passed:
            self.go_to(self.moment - passed)
            self.paused, self.backwards = self.moment == 0, self.moment > 0
        else:
            known_until = min(pane.known_until for pane in self.panes)
            self.go_to(max(self.moment, min(self.moment + passed, known_until)))
        for pane in self.panes:
            pane.show(self.moment, seconds, self.tinted, share=1 / len(self.panes))

    def paint(self, painter: Painter, box: Box) -> None:
        palette, played = painter.palette, box.cut_left(box.width * self.moment / SECONDS)[0]
        painter.panel(box, palette.raised)
        painter.panel(played, palette.accent)
        carved_at = box.x + box.width * CARVE_SECONDS / SECONDS
        painter.panel(Box(carved_at - 1, box.y - 3, 2, 12), palette.muted, 1)
        painter.disc((played.right, box.centre_y), 9, palette.paper)
