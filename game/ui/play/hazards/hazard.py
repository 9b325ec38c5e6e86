"""What a stage asks of every hazard's view."""

from collections.abc import Callable, Sequence

from game.maze.grids.grid import Room
from game.rules.events import Event, EventKind
from game.ui.board.camera import Camera
from game.ui.drawing.painter import Painter

WALL_EVENTS = EventKind.WALL_OPENED, EventKind.WALL_CLOSED

IsSeen = Callable[[Room], bool]  # false for a room that fog hides


class HazardView:
    """A view overrides only the methods that it needs."""

    def react(self, events: Sequence[Event]) -> None:
        """Take in what has just happened in the run whose walls the board shows."""

    def update(self, seconds: float, tick: int) -> None:
        """Move on by one frame. In a race, `tick` goes on counting after a runner is out."""

    def draw(self, painter: Painter, camera: Camera, is_seen: IsSeen) -> None:
        """Draw over the board and its trails, and under the things and the runners."""
