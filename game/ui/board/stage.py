"""A run on the board: the player, the thread, the hint, fog and the ghost."""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from game.maze.grid import Room
from game.rules.inputs import Event
from game.rules.run import Playback, Run
from game.rules.thread import Thread
from game.ui.board.camera import Camera
from game.ui.board.figure import Figure
from game.ui.board.markers import draw_ends, draw_walker, marker_radius
from game.ui.board.path import Hint
from game.ui.board.picture import FULL_SHADE, LOW, Picture
from game.ui.board.renderer import line_widths
from game.ui.board.shading import Dimmer, Fog
from game.ui.drawing.easing import pop, smooth
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import RED, Colour, faded

FOG_DELAY, FOG_SECONDS = 0.6, 1.2


class Stage:
    def __init__(
        self, picture: Picture, run: Run, to_exit: "array[int]", ghost: Playback | None, calm: bool
    ) -> None:
        """A picture that is not settled yet eases over from its carving, and its fog rolls in."""
        self.picture, self.run, self._to_exit, self._ghost, self.calm = picture, run, to_exit, ghost, calm
        self.player = Figure(run.walker)
        self._ghost_figure = Figure(ghost.run.walker) if ghost else None
        # The thread's last link is not in the picture: it is drawn up to the player.
        self._thread = Thread(run.maze.entrance)
        self._shade = Dimmer(picture.set_shade, 4 * FULL_SHADE)
        self._hint: Hint | None = None
        self._fog = Fog(picture, run.maze, run.rules.fog) if run.rules.fog else None
        self._age = 0.0
        picture.fog = float(bool(self._fog) and picture.settled == 1)

    def before_tick(self) -> None:
        self.player.before_tick()
        if self._ghost and self._ghost_figure:
            self._ghost_figure.before_tick()
            self._ghost.advance()

    def react(self, events: Sequence[Event]) -> None:
        room = self.run.walker.room
        for event in events:
            if event is Event.MOVED:
                self._enter(room)
            elif event is Event.BUMPED and not self.calm:
                self.player.bump()
            elif event is Event.HINT_SHOWN:
                self._hint = Hint(self.picture, self.run.maze, self._to_exit, room, self.calm)
            elif event is Event.HINT_HIDDEN and self._hint:
                self._hint.remove()
                self._hint = None

    def update(self, seconds: float, between_ticks: float) -> None:
        self._age += seconds
        picture = self.picture
        picture.settled = max(picture.settled, smooth(self._age / 0.3))
        self._shade.update(seconds)
        for figure in filter(None, (self.player, self._ghost_figure)):
            figure.update(seconds, between_ticks)
        if self._hint:
            self._hint.update(seconds)
        if self._fog:
            self._fog.dimmer.update(seconds)
            # Setting off early must not buy a longer look at the maze.
            hurried = picture.fog + 4 * seconds if self.run.tick else 0
            picture.fog = min(1.0, max(picture.fog, hurried, smooth((self._age - FOG_DELAY) / FOG_SECONDS)))

    def draw(self, painter: Painter, camera: Camera, with_ghost: bool) -> None:
        """What stands on the board. The caller has drawn the picture, and clips to it."""
        theme, maze, radius = painter.theme, self.run.maze, marker_radius(camera)
        if self._fog:
            painter.glow(camera.centre_of(maze.exit), radius * 6, faded(theme.ghost, 0.7 * self.picture.fog))
        low, high = line_widths(painter, self.picture, camera)
        self._draw_to_player(painter, camera, self._thread.rooms[:-3:-1], low, theme.thread)
        if self._hint and len(self._hint.rooms) > 1:
            self._draw_to_player(painter, camera, [self._hint.rooms[0], self._hint.rooms[1]], high, RED)
        draw_ends(painter, camera, maze, self._age, None if self.calm else self._age)

        ghost, figure = self._ghost, self._ghost_figure
        in_view = ghost and (not self._fog or ghost.run.walker.room in self._fog.in_sight)
        if with_ghost and ghost and figure and in_view and ghost.run.tick and not ghost.run.outcome:
            draw_walker(
                painter, camera.point(figure.place), radius * 0.9, figure.gaze, faded(theme.ghost, 0.8)
            )
        # On the entrance the player is smaller, so that the lime shows all round.
        (x, y), (home_x, home_y) = self.player.place, maze.grid.place(maze.entrance)
        size = (0.66 + 0.3 * smooth(abs(x - home_x) + abs(y - home_y))) * pop((self._age - 0.3) / 0.25)
        if self.run.tick or size > 0.01:
            size = max(size, 0.66) if self.run.tick else size
            draw_walker(
                painter, camera.point(self.player.nudged_place), radius * size, self.player.gaze, theme.accent
            )

    def _draw_to_player(
        self, painter: Painter, camera: Camera, rooms: list[Room], width: float, colour: Colour
    ) -> None:
        """The end of a line whose first room is the player's, shortened if the player has left along it."""
        if self.run.walker.other_room in rooms[1:]:
            rooms = rooms[1:]
        for start, end in pairwise([camera.point(self.player.place), *map(camera.centre_of, rooms)]):
            painter.line(start, end, width * camera.room_size, colour)

    def _enter(self, room: Room) -> None:
        rooms = self._thread.rooms
        abandoned = self._thread.follow(room)
        if abandoned:
            for start, end in pairwise([*abandoned, *rooms[:-3:-1]]):
                self.picture.join(LOW, start, end, drawn=False)
        elif len(rooms) > 2:
            self.picture.join(LOW, rooms[-3], rooms[-2])
        for left in abandoned:
            self._shade.aim(left, FULL_SHADE)
        self._shade.aim(room, 0)
        if self._hint:
            self._hint.follow(room)
        if self._fog:
            self._fog.look_from(room)
