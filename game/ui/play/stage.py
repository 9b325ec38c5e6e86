"""What solo play and races draw alike: hazards, things, the two ends, bursts and the start cue.

`Scene` and `SharedView` each own a stage, and draw their trails and runners between its parts.
"""

from collections.abc import Sequence

from game.look.colours import Colour
from game.look.things import Sprite
from game.rules.events import Event
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, marker_radius
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.play.effects import Bursts, draw_cue
from game.ui.play.hazards import hazard_views
from game.ui.play.hazards.hazard import Frame, IsSeen
from game.ui.play.hazards.minotaur import MinotaurView
from game.ui.play.runner import Runner
from game.ui.play.things import Things

SETTLING_SECONDS = 0.3  # in which a board eases over from its carving to the finished maze
ENDS_HEAD_START = 1  # seconds; the entrance and the exit have already popped up when a stage appears


class Stage:
    def __init__(self, board: Board, shown: Run, runners: Sequence[Runner], is_seen: IsSeen) -> None:
        """The board shows the walls of the run `shown`, and the things and hazards of the runners."""
        self._board = board
        self._maze = shown.maze
        self._hazards = hazard_views(board, shown, runners, is_seen)
        self.minotaur = next((view for view in self._hazards if isinstance(view, MinotaurView)), None)
        self.things = Things(shown.maze, runners)
        self.bursts = Bursts()
        self.age = 0.0

    def react(self, events: Sequence[Event]) -> None:
        """Take in the events of the run whose walls the board shows."""
        for hazard in self._hazards:
            hazard.react(events)

    @property
    def has_moving_hazard(self) -> bool:
        return any(hazard.is_moving for hazard in self._hazards)

    def update(self, frame: Frame) -> None:
        self.age += frame.seconds
        self._board.settled = max(self._board.settled, smooth(self.age / SETTLING_SECONDS))
        self.bursts.update(frame.seconds)
        self.things.update(frame.seconds, frame.calm)
        for hazard in self._hazards:
            hazard.update(frame)

    def draw_scenery(
        self,
        painter: Painter,
        camera: Camera,
        sprites: Sequence[Sprite],
        ripple: float,
        entrance_size: float = 1,
    ) -> None:
        """Draw what lies under the runners. `ripple` is the strength of the ring round the exit."""
        for hazard in self._hazards:
            hazard.draw(painter, camera)
        self.things.draw(painter, camera, [sprite for sprite in sprites if sprite.name != "gate"])
        exit_size = self.minotaur.exit_size if self.minotaur else 1
        draw_ends(painter, camera, self._maze, self.age + ENDS_HEAD_START, ripple, exit_size, entrance_size)
        # A gate may stand right beside an end, which must not hide the way that it points.
        self.things.draw(painter, camera, [sprite for sprite in sprites if sprite.name == "gate"])
        for hazard in self._hazards:
            hazard.draw_figure(painter, camera)

    def draw_start_cue(self, painter: Painter, camera: Camera, entrance_colour: Colour, calm: bool) -> None:
        radius = marker_radius(camera)
        draw_cue(painter, camera.centre_of(self._maze.entrance), radius, entrance_colour, self.age, calm)
        draw_cue(painter, camera.centre_of(self._maze.exit), radius, painter.palette.ghost, self.age, calm)
