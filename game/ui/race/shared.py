"""All the runners on one board. To the stage it adds the runners themselves, and a lane for each."""

from collections.abc import Sequence
from math import dist

from game.files.settings import Settings
from game.maze.things.gate import Gate
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.minotaur import Minotaur
from game.rules.modes.race import Race
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.play.hazards.hazard import WALL_EVENTS, Frame
from game.ui.play.runner import LEAST_PIXELS, NUDGING_EVENTS, USUAL_SIZE, Runner
from game.ui.play.signposts import Signposts
from game.ui.play.stage import Stage
from game.ui.race.lane import Lane

CROWDED_WITHIN = 0.8  # rooms
SHRINKING_IN_A_CROWD = 0.3  # as a share of a marker's radius
STEP_ASIDE = 0.85  # as a share of the runner's radius
OPACITY_WHEN_OUT = 0.45


def can_share_a_board(race: Race) -> bool:
    """Whether one board is true for all. Fog, gates and the Minotaur are different for each runner."""
    run = race.runs[0]
    return not (run.rules.fog or run.maze.things_of(Gate) or run.hazard(Minotaur))


class SharedView:
    def __init__(self, race: Race, board: Board, settings: Settings) -> None:
        self._race = race
        self._board = board
        self._settings = settings
        self._runners = [Runner(run, entrant.number) for entrant, run in race.racers]
        self._lanes = [Lane(entrant, run) for entrant, run in race.racers]
        self._signposts = [Signposts(run) for entrant, run in race.racers if not entrant.solver]
        # A race in fog is never run on a shared board, so every room is seen.
        self._stage = Stage(board, race.onlooker, self._runners, is_seen=lambda _room: True)

    def react(self, events: Sequence[Sequence[Event]]) -> None:
        """Take in each run's events. The last run is the onlooker's."""
        self._stage.react(events[-1])
        for runner, lane, own_events in zip(self._runners, self._lanes, events, strict=False):
            for event in own_events:
                if event.kind in WALL_EVENTS:
                    lane.forget(event.room)
                elif not self._settings.reduced_motion:
                    self._animate(runner, event)

    def _animate(self, runner: Runner, event: Event) -> None:
        """A burst has the runner's colour, to show whose it is."""
        has_cleared = event.kind is EventKind.ENDED and runner.run.outcome is Outcome.CLEARED
        if event.kind in NUDGING_EVENTS:
            runner.nudge()
        elif has_cleared or event.kind in (EventKind.PICKED_UP, EventKind.JUMPED):
            assert runner.livery, "every runner in a race has a livery"
            self._stage.bursts.add(self._board.grid.centre(event.room), runner.livery.colour)

    def update(self, seconds: float) -> None:
        calm = self._settings.reduced_motion
        self._stage.update(Frame(seconds, self._race.tick, self._race.between_ticks, calm))
        for runner in self._runners:
            runner.update(seconds, self._race.between_ticks, calm)
        for signposts in self._signposts:
            signposts.update(seconds)

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera, pixel_ratio: float) -> None:
        stage = self._stage
        calm = self._settings.reduced_motion
        renderer.draw(painter, self._board, camera)
        for runner, lane in zip(self._runners, self._lanes, strict=True):
            lane.draw(painter, camera, None if runner.run.outcome else runner.place)
        ripple = 0.0 if calm else 1.0
        for runner in self._runners:
            runner.digging.draw_rock(painter, camera)
        stage.draw_scenery(painter, camera, stage.things.left(), ripple)
        for runner in self._runners:
            runner.digging.draw_chips(painter, camera)
        least_width = LEAST_PIXELS * pixel_ratio / painter.scale
        self._draw_runners(painter, camera, least_width)
        stage.bursts.draw(painter, camera)
        if self._race.tick == 0:
            with painter.clipped(camera.box):
                stage.draw_start_cue(painter, camera, painter.palette.accent, calm)
        smallest_radius = max(marker_radius(camera) * (USUAL_SIZE - SHRINKING_IN_A_CROWD), least_width / 2)
        for signposts in self._signposts:
            signposts.draw(painter, camera, smallest_radius)

    def _draw_runners(self, painter: Painter, camera: Camera, least_width: float) -> None:
        """Runners who meet shrink and step aside, so that none hides another or the entrance."""
        maze = self._race.onlooker.maze
        entrance = maze.grid.centre(maze.entrance)
        in_the_maze = [runner for runner in self._runners if runner.run.outcome is not Outcome.CLEARED]
        for runner in in_the_maze:
            obstacles = [other.place for other in in_the_maze if other is not runner]
            obstacles.append(entrance)
            nearest = min(dist(runner.place, obstacle) for obstacle in obstacles)
            crowding = 1 - smooth(nearest / CROWDED_WITHIN)
            radius = runner.radius(camera, USUAL_SIZE - SHRINKING_IN_A_CROWD * crowding, least_width)
            step = radius / camera.room_size * STEP_ASIDE * crowding
            dx, dy = runner.corner
            with painter.fading(OPACITY_WHEN_OUT if runner.run.outcome else 1):
                runner.draw(painter, camera, radius, painter.palette.accent, aside=(dx * step, dy * step))
