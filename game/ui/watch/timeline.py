"""Several panes on one clock, which can be paused, stepped, reversed and dragged."""

from collections.abc import Sequence
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.painter import Painter
from game.ui.watch.pane import MARKS_SECONDS, PATH_SECONDS, Pane, step_at

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)
# Slow and fast motion are for the work. The rests keep within these speeds, so that a finished maze
# neither stays for minutes nor flashes by.
SLOWEST_REST = 0.5
FASTEST_REST = 8
CARVING_SHARE = 0.6  # The carving takes this share of the bar, and all that follows takes the rest.


class Timeline:
    def __init__(self, rest: float) -> None:
        """`rest` is the number of seconds for which the solved mazes stay."""
        self.panes: Sequence[Pane] = []
        self.moment = 0.0  # in seconds from the start
        self.speed = 1.0
        self.paused = False
        self.backwards = False
        self.tinted = False  # Rooms are coloured by their distance from the entrance.
        self._rest = rest

    def load(self, panes: Sequence[Pane]) -> None:
        """Starts afresh with other panes. The speed and the tint stay."""
        self.panes = panes
        self.paused = False
        self.play_from(0.0)

    @property
    def solve_from(self) -> float:
        """The moment at which all the solvers start."""
        return max(pane.carving_seconds for pane in self.panes) + MARKS_SECONDS

    @property
    def solved_at(self) -> float:
        """The moment at which the last path has been drawn."""
        return self.solve_from + max(pane.search_seconds for pane in self.panes) + PATH_SECONDS

    @property
    def end(self) -> float:
        return self.solved_at + self._rest

    @property
    def is_over(self) -> bool:
        return self.moment >= self.end and not self.paused and not self.backwards

    @property
    def is_carving(self) -> bool:
        return self.moment < self.solve_from - MARKS_SECONDS

    @property
    def is_searching(self) -> bool:
        return self.solve_from <= self.moment < self.solved_at - PATH_SECONDS

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_tint(self) -> None:
        self.tinted = not self.tinted

    def turn_round(self) -> None:
        self.backwards = not self.backwards
        self.paused = False

    def play_from(self, moment: float) -> None:
        """Jumps to a moment, and faces forwards. A pause stays."""
        self.moment = moment
        self.backwards = False

    def go_to(self, moment: float) -> None:
        """Moves to a moment, or as near to it as every pane has been worked out."""
        solve_from = self.solve_from
        known_until = min(pane.known_until(solve_from) for pane in self.panes)
        self.moment = clamp(moment, 0, min(self.end, known_until))

    def drag_to(self, share: float) -> None:
        """Moves to the moment that lies at that share of the bar."""
        solve_from = self.solve_from
        if share < CARVING_SHARE:
            moment = solve_from * share / CARVING_SHARE
        else:
            share_of_solving = (share - CARVING_SHARE) / (1 - CARVING_SHARE)
            moment = solve_from + share_of_solving * (self.end - solve_from)
        # A drag stops a second short of the end, where letting go would start the next maze at once.
        self.go_to(min(moment, self.end - 1))

    def step(self, leader: Pane, change: int) -> None:
        """Pauses, and moves by one step of the leading pane. `change` is 1 or -1."""
        self.paused = True
        moment_of = partial(leader.moment_of, solve_from=self.solve_from)
        wanted = step_at(self.moment, leader.last_step, moment_of) + change
        if wanted > leader.last_step:
            self.go_to(self.solved_at + 1)  # By then the card that compares the panes is in place.
        else:
            self.go_to(moment_of(max(0, wanted)))

    def update(self, seconds: float, tempo: float = 1) -> None:
        """Plays one frame. `tempo` slows the carving and the search, and at 0 it stops the clock."""
        if not self.paused and tempo > 0 and seconds > 0:
            self._advance(seconds, tempo)
        solve_from = self.solve_from
        for pane in self.panes:
            pane.show(self.moment, solve_from, seconds, self.tinted, share=1 / len(self.panes))

    def _advance(self, seconds: float, tempo: float) -> None:
        if self.is_carving or self.is_searching:
            speed = self.speed * tempo
        else:
            speed = clamp(self.speed, SLOWEST_REST, FASTEST_REST)
        if not self.backwards:
            self.go_to(self.moment + seconds * speed)
            return
        self.go_to(self.moment - seconds * speed)
        if self.moment == 0:
            self.paused = True
            self.backwards = False

    def paint(self, painter: Painter, box: Box) -> None:
        """Paints the bar, with a tick where the solvers start and a knob at the present moment."""
        palette = painter.palette
        solve_from = self.solve_from
        carved = min(1, self.moment / solve_from)
        solved = clamp((self.moment - solve_from) / (self.end - solve_from))
        share = CARVING_SHARE * carved + (1 - CARVING_SHARE) * solved
        played = box._replace(width=box.width * share)
        tick = Box(box.x + box.width * CARVING_SHARE - 1, box.y - 3, 2, 12)
        painter.panel(box, palette.raised)
        painter.panel(played, palette.accent)
        painter.panel(tick, palette.muted, radius=1)
        painter.disc((played.right, box.centre_y), 9, palette.paper)
