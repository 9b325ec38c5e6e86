"""Several performances on one timeline, which can be paused, stepped, reversed and dragged."""

from collections.abc import Sequence

from game.maze.recipe import Recipe
from game.ui.board.solving import Solving
from game.ui.drawing.easing import clamp

CARVE_SECONDS = 14.0
SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0, 8.0)
STEP_AFTER_CARVING = 0.05


class Theatre:
    def __init__(self, recipes: Sequence[Recipe]) -> None:
        self.speed = 1.0
        self.paused = self.backwards = self.tinted = False
        self.stage(recipes)

    def stage(self, recipes: Sequence[Recipe]) -> None:
        self.solvings = [Solving(recipe, CARVE_SECONDS) for recipe in recipes]
        self.moment = 0.0
        self.paused = self.backwards = False

    @property
    def seconds(self) -> float:
        return self.solvings[0].seconds

    @property
    def is_over(self) -> bool:
        return self.moment >= self.seconds and not self.paused and not self.backwards

    def go_to(self, moment: float) -> None:
        self.moment = clamp(moment, 0, self.seconds)

    def step(self, leader: Solving, change: int) -> None:
        """Pause, and go one of the leader's steps either way."""
        self.paused = True
        carving = leader.show.carving
        if self.moment + change * 1e-6 > CARVE_SECONDS:
            self.go_to(max(CARVE_SECONDS, self.moment + change * STEP_AFTER_CARVING))
        else:
            step = carving.step_at(self.moment / CARVE_SECONDS - 1e-9) + change
            self.go_to(carving.fraction_at(max(0, min(carving.last_step, step))) * CARVE_SECONDS)

    def update(self, seconds: float, held: bool = False) -> None:
        if not self.paused and not held:
            self._play(seconds)
        for solving in self.solvings:
            solving.update(seconds, self.moment, self.tinted, share=1 / len(self.solvings))

    def _play(self, seconds: float) -> None:
        # Slow motion is for the carving; nobody wants two minutes of a finished maze.
        passed = seconds * (self.speed if self.moment < CARVE_SECONDS else max(self.speed, 0.5))
        if self.backwards:
            self.go_to(self.moment - passed)
            if self.moment == 0:
                self.paused, self.backwards = True, False
        else:
            known = min(solving.known_until for solving in self.solvings)
            self.go_to(max(self.moment, min(self.moment + passed, known)))
