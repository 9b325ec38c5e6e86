"""What a session puts on the board: the player, the thread, the hint, fog and the ghost."""

from array import array
from collections.abc import Sequence
from itertools import islice, pairwise
from math import dist

from game.look.palette import RED, Colour, faded
from game.maze.grids.grid import Room
from game.maze.grids.strokes import points_of
from game.rules.inputs import Event, Kind
from game.rules.session import Session
from game.ui.board.board import SHADE, THREAD, Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, marker_radius
from game.ui.board.renderer import line_widths
from game.ui.drawing.easing import pop, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.fog import Dimmer, Fog
from game.ui.play.hint import Hint
from game.ui.play.runner import NUDGE_SECONDS, Runner
from game.ui.play.signposts import Signposts

FOG_DELAY, FOG_SECONDS = 0.6, 1.2


class Scene:
    def __init__(self, session: Session, board: Board, to_exit: "array[int]") -> None:
        """A board that is not settled yet eases over from its carving, and its fog rolls in."""
        self.board, self.run, self._to_exit = board, session.runs[0], to_exit
        self.player, *self._ghosts = map(Runner, session.runs)
        # The rooms that lead back to the entrance, in order. The last link is drawn up to the player.
        self._thread = {self.run.maze.entrance: None}
        self._shade = Dimmer(board, SHADE)
        self._hint: Hint | None = None
        self._fog = Fog(board, self.run.maze, self.run.rules.fog) if self.run.rules.fog else None
        self._signposts, self._age = Signposts(self.run), 0.0
        board.fog = float(bool(self._fog) and board.settled == 1)

    def react(self, events: Sequence[Event], calm: bool) -> None:
        for kind, room in events:
            if kind is Kind.MOVED:
                self._enter(room)
            elif kind is Kind.BUMPED and not calm:
                self.player.nudge = NUDGE_SECONDS
            elif kind is Kind.HINT_SHOWN:
                self._hint = Hint(self.board, self.run.maze, self._to_exit, room, instant=calm)
            elif kind is Kind.HINT_HIDDEN and self._hint:
                self._hint.remove()
                self._hint = None

    def update(self, seconds: float, between_ticks: float) -> None:
        self._age += seconds
        board = self.board
        board.settled = max(board.settled, smooth(self._age / 0.3))
        for runner in (self.player, *self._ghosts):
            runner.update(seconds, between_ticks)
        for part in (self._shade, self._hint, self._fog, self._signposts):
            if part:
                part.update(seconds)
        if self._fog:
            # Setting off early must not buy a longer look at the maze.
            hurried = board.fog + 4 * seconds if self.run.tick else 0
            board.fog = min(1.0, max(board.fog, hurried, smooth((self._age - FOG_DELAY) / FOG_SECONDS)))

    def draw(self, painter: Painter, camera: Camera, with_ghosts: bool, calm: bool) -> None:
        """What stands on the board. The caller has drawn that, and clips to it."""
        palette, maze = painter.palette, self.run.maze
        if self._fog:
            glow = faded(palette.ghost, 0.7 * self.board.fog)
            painter.glow(camera.centre_of(maze.exit), marker_radius(camera) * 6, glow)
        thread_width, path_width = line_widths(painter, self.board, camera)
        self._draw_to_player(painter, camera, self._last(2), thread_width, palette.thread)
        if self._hint and len(self._hint.rooms) > 1:
            self._draw_to_player(painter, camera, [*islice(self._hint.rooms, 2)], path_width, RED)
        draw_ends(painter, camera, maze, self._age, rippling=not calm)
        for ghost in self._ghosts if with_ghosts else ():
            in_sight = not self._fog or ghost.run.walker.room in self._fog.in_sight
            if in_sight and ghost.run.tick and not ghost.run.outcome:
                ghost.draw(painter, camera, 0.9, faded(palette.ghost, 0.8))
        # On the entrance the player is smaller, so that the lime shows all round.
        size = 0.66 + 0.3 * smooth(dist(self.player.place, maze.grid.centre(maze.entrance)))
        if (size := size if self.run.tick else size * pop((self._age - 0.3) / 0.25)) > 0.01:
            self.player.draw(painter, camera, size, palette.accent)
        self._signposts.draw(painter, camera)

    def _draw_to_player(
        self, painter: Painter, camera: Camera, rooms: list[Room], width: float, colour: Colour
    ) -> None:
        """The end of a line whose first room is the player's, shortened if the player has left along it."""
        grid, walker = self.run.maze.grid, self.run.walker
        rooms = rooms[1:] if walker.other_room in rooms[1:] else rooms
        legs = [(room, behind, 1.0) for room, behind in pairwise(rooms)]
        for beyond in {walker.room, walker.other_room} & set(self.run.maze.neighbours(rooms[0])):
            here, there = (dist(self.player.place, grid.centre(room)) for room in (rooms[0], beyond))
            legs.append((rooms[0], beyond, here / (here + there)))
        for room, ahead, share in legs:
            for stroke in grid.passage(room, grid.way_to(room, ahead), share):
                for start, end in pairwise(map(camera.point, points_of(stroke))):
                    painter.line(start, end, width * camera.room_size, colour)

    def _last(self, count: int) -> list[Room]:
        """Of the thread's rooms, from the player's back."""
        return [*islice(reversed(self._thread), count)]

    def _enter(self, room: Room) -> None:
        """Unwind the thread into a room, or rewind it to there."""
        abandoned = []
        while room in self._thread and self._last(1) != [room]:
            abandoned.append(self._thread.popitem()[0])
        self._thread[room] = None
        for link in pairwise([*abandoned, *self._last(2)] if abandoned else self._last(3)[1:]):
            self.board.join(THREAD, *link, drawn=not abandoned)
        self._shade.targets |= dict.fromkeys(abandoned, 255) | {room: 0}
        if self._hint:
            self._hint.follow(room)
        if self._fog:
            self._fog.look_from(room)
