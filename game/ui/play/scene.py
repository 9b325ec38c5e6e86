"""A board that follows one player. To the stage it adds a thread, fog, the hint and the other runners."""

from collections.abc import Sequence
from math import dist

from game.look.colours import RED, faded
from game.look.things import Sprite
from game.maze.guide import Guide
from game.rules.events import Event, EventKind
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.board.uniforms import line_widths
from game.ui.drawing.easing import approach, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.fog import Sight
from game.ui.play.hazards.hazard import WALL_EVENTS, Frame
from game.ui.play.hint.hinting import Hinting
from game.ui.play.runner import NUDGING_EVENTS, USUAL_SIZE, Runner
from game.ui.play.signposts import Signposts
from game.ui.play.stage import Stage
from game.ui.play.things import burst_colour
from game.ui.play.thread import Thread

REST_SECONDS = 2.0  # after which every fade, glide and burst is over
RIPPLE_LAG = 0.15  # seconds

# These sizes are shares of a marker's. On the entrance the player is smaller, so that lime shows all round.
SIZE_ON_ENTRANCE = 0.66
MOST_OF_ENTRANCE = 0.8  # A player who may not shrink covers at most this share of it, for it swells instead.
SIZE_OF_OTHERS = 0.9
SIZE_OF_EXIT_GLOW = 6

OPACITY_OF_OTHERS_DIGS = 0.45  # so that the player does not take such an opening for a way


class Scene:
    def __init__(self, runners: Sequence[Runner], board: Board, guide: Guide) -> None:
        """The first runner is the player. The others are ghosts, or rivals if they have liveries."""
        self.board = board
        self.player = runners[0]
        self.run = self.player.run
        self._others = runners[1:]
        self._thread = Thread(board, self.player)
        self._sight = Sight(board, self.run)
        self._stage = Stage(board, self.run, [self.player], self._sight.sees)
        self.minotaur = self._stage.minotaur
        self._hinting = Hinting(board, self.run, guide)
        self._signposts = Signposts(self.run)
        self._quiet_seconds = 0.0
        self._ripple = 1.0
        self._was_pick_raised = False

    def react(self, events: Sequence[Event], calm: bool) -> None:
        if not events:
            return
        self.stir()
        self._stage.react(events)
        for event in events:
            self._follow(event)
            if not calm:
                self._animate(event)
        if any(event.kind in WALL_EVENTS for event in events):
            self._sight.look_from(self.run.walker.room)
            self._hinting.follow_walls()
        elif any(event.kind is EventKind.MOVED for event in events):
            self._hinting.follow_player()

    def _follow(self, event: Event) -> None:
        if event.kind in (EventKind.MOVED, EventKind.JUMPED):
            self._thread.enter(event.room)
            self._sight.look_from(event.room)
        elif event.kind in WALL_EVENTS:
            self._thread.cut_at_walls(event.room)
        elif event.kind is EventKind.HINT_HIDDEN:
            self._hinting.hide()

    def _animate(self, event: Event) -> None:
        if event.kind in NUDGING_EVENTS:
            self.player.nudge()
        for sprite in self._stage.things.touched_by(event):
            self._stage.bursts.add(sprite.place, burst_colour(sprite))

    def update(self, seconds: float, between_ticks: float, calm: bool, is_zooming: bool) -> None:
        # While the board zooms or settles, every frame has to draw all of it.
        has_time_to_spare = not is_zooming and self.board.settled == 1
        self._hinting.update(seconds, calm, has_time_to_spare)
        # A blink must be over before the scene rests, or the eyes would stay shut.
        may_blink = self._quiet_seconds < REST_SECONDS / 2
        self.player.update(seconds, between_ticks, calm, may_blink)
        self._stage.update(Frame(seconds, self._latest_tick(), between_ticks, calm))
        for other in self._others:
            other.update(seconds, between_ticks, calm)
        self._thread.update(seconds)
        has_minimap = self.player.livery is None  # A runner in a race has none.
        if has_minimap or self.run.rules.fog:
            self._sight.update(seconds, self._stage.age)
        self._signposts.update(seconds)

        is_pick_raised = self.run.walker.pick.is_raised  # which changes without an event
        if self._is_busy() or is_pick_raised != self._was_pick_raised:
            self.stir()
        self._was_pick_raised = is_pick_raised
        self._quiet_seconds += seconds
        # The exit's ripple has to die away before the scene rests, or it would freeze half way.
        wanted_ripple = 1.0 if self._quiet_seconds < REST_SECONDS / 2 else 0.0
        self._ripple = approach(self._ripple, wanted_ripple, seconds, RIPPLE_LAG)

    def _latest_tick(self) -> int:
        """The player's tick, or a rival's if the race has gone on without the player."""
        tick = self.run.tick
        for other in self._others:
            if other.livery:
                tick = max(tick, other.run.tick)
        return tick

    def _is_busy(self) -> bool:
        """Whether the picture may change even though the player does nothing."""
        run = self.run
        if run.tick == 0 or run.outcome or self._stage.has_moving_hazard:
            return True
        if self.board.layers.changed or not self._hinting.is_ready:
            return True
        return any(not other.run.outcome for other in self._others)

    def stir(self) -> None:
        """Note that something has changed, so that the scene does not rest yet."""
        self._quiet_seconds = 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._quiet_seconds > REST_SECONDS

    def things(self) -> list[Sprite]:
        """The sprites that are left, and that fog does not hide."""
        sprites = self._stage.things.left()
        if self.board.fog < 1:
            return sprites
        return [sprite for sprite in sprites if self._shows_in_fog(sprite)]

    def _shows_in_fog(self, sprite: Sprite) -> bool:
        if sprite.name in ("key", "lever"):
            return True  # what the player has to find shows through the fog, as the exit does
        if sprite.name == "portal" and self._hinting.passes_through(sprite.rooms[0]):
            return True
        return any(map(self._sight.has_seen, sprite.rooms))

    def draw(
        self, painter: Painter, camera: Camera, with_ghosts: bool, calm: bool, least_width: float
    ) -> None:
        """Draw what stands on the board. The caller has drawn the board itself, and clips to it.

        No runner is drawn narrower than `least_width`, which is in layout units.
        """
        radius = self._players_radius(camera, least_width)
        if self.run.rules.fog:
            self._draw_exit_glow(painter, camera)
        self._draw_loose_ends(painter, camera)
        ripple = 0.0 if calm else self._ripple
        self.player.digging.draw_rock(painter, camera)
        self._stage.draw_scenery(painter, camera, self.things(), ripple, self._entrance_size(camera, radius))
        self._draw_others(painter, camera, with_ghosts, least_width)
        self._hinting.draw_marks(painter, camera)
        self.player.digging.draw_chips(painter, camera)
        self.player.draw(painter, camera, radius, painter.palette.accent)
        self._stage.bursts.draw(painter, camera)
        if self.run.tick == 0:
            own_colour = self.board.thread_colour or painter.palette.accent
            self._stage.draw_start_cue(painter, camera, own_colour, calm)
        self._signposts.draw(painter, camera, radius)

    def _draw_exit_glow(self, painter: Painter, camera: Camera) -> None:
        opacity = 0.7 * self.board.fog
        radius = marker_radius(camera) * SIZE_OF_EXIT_GLOW
        painter.glow(camera.centre_of(self.run.maze.exit), radius, faded(painter.palette.ghost, opacity))

    def _draw_loose_ends(self, painter: Painter, camera: Camera) -> None:
        """Join the thread and the hint's path, which lie on the board, to the player."""
        thread_width, path_width = line_widths(painter, self.board, camera)
        self._thread.draw(painter, camera, thread_width)
        self._hinting.draw_way(painter, camera, path_width)
        if first_link := self._hinting.first_link():
            self._thread.draw_loose_end(painter, camera, first_link, path_width, RED)

    def _draw_others(self, painter: Painter, camera: Camera, with_ghosts: bool, least_width: float) -> None:
        for other in self._others:
            is_wanted = with_ghosts or other.livery is not None
            is_running = other.run.tick > 0 and not other.run.outcome
            if is_wanted and is_running and self._sight.sees(other.run.walker.room):
                ghost_colour = faded(painter.palette.ghost, 0.8)
                with painter.fading(OPACITY_OF_OTHERS_DIGS):
                    other.digging.draw_rock(painter, camera)
                other.draw(painter, camera, other.radius(camera, SIZE_OF_OTHERS, least_width), ghost_colour)

    def _clearance_of_entrance(self) -> float:
        """From 0 while the player is on the entrance, to 1 a room away."""
        maze = self.run.maze
        return smooth(dist(self.player.place, maze.grid.centre(maze.entrance)))

    def _players_radius(self, camera: Camera, least_width: float) -> float:
        size = SIZE_ON_ENTRANCE + (USUAL_SIZE - SIZE_ON_ENTRANCE) * self._clearance_of_entrance()
        return self.player.radius(camera, size, least_width)

    def _entrance_size(self, camera: Camera, players_radius: float) -> float:
        swelling = max(0.0, players_radius / MOST_OF_ENTRANCE / marker_radius(camera) - 1)
        return 1 + swelling * (1 - self._clearance_of_entrance())
