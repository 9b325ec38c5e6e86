"""What a stage asks of every hazard's view."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.maze.grids.grid import Room
from game.rules.events import Event, EventKind
from game.ui.board.camera import Camera
from game.ui.drawing.painter import Painter

WALL_EVENTS = EventKind.WALL_OPENED, EventKind.WALL_CLOSED

IsSeen = Callable[[Room], bool]  # false for a room that fog hides


class Frame(NamedTuple):
    """What a stage is told in each frame."""

    seconds: float  # since the last frame
    tick: int  # in a race, it goes on counting after a runner is out
    between_ticks: float
    calm: bool  # whether motion is reduced


class HazardView:
    """A view overrides only the methods that it needs."""

    @property
    def is_moving(self) -> bool:
        """Whether its picture may change even though the player does nothing."""
        return True

    def react(self, events: Sequence[Event]) -> None:
        """Take in what has just happened in the run whose walls the board shows."""

    def update(self, frame: Frame) -> None:
        """Move on by one frame."""

    def draw(self, painter: Painter, camera: Camera) -> None:
        """Draw over the board and its trails, and under the things."""

    def draw_figure(self, painter: Painter, camera: Camera) -> None:
        """Draw over the things and the two ends, and under the runners."""
