"""The trail on a board that follows one runner: a thread, with the branches that were given up in shade."""

from itertools import pairwise
from math import dist

from game.look.colours import PICK, Colour
from game.maze.grids.grid import Room
from game.maze.grids.strokes import points_of
from game.ui.board.board import SHADE, THREAD, Board
from game.ui.board.camera import Camera
from game.ui.drawing.painter import Painter
from game.ui.play.digging import draw_scar, stubs_of
from game.ui.play.fog import FULL_LEVEL, Dimmer
from game.ui.play.runner import Runner
from game.ui.play.trail import Trail


class Thread:
    """The board holds every link but the newest, which is drawn in each frame up to where the runner is."""

    def __init__(self, board: Board, runner: Runner) -> None:
        self._board = board
        self._runner = runner
        self._maze = runner.run.maze
        self._trail = Trail(self._maze)
        self._shade = Dimmer(board, SHADE)
        board.thread_colour = runner.livery.colour if runner.livery else None

    def enter(self, room: Room) -> None:
        given_up = self._trail.enter(room)
        if given_up:
            self._rub_out(given_up)
        else:
            self._lay_last_link_but_one()
        self._shade.targets[room] = 0

    def _lay_last_link_but_one(self) -> None:
        rooms_behind = self._trail.newest(3)[1:]
        for room, behind in self._maze.passages(rooms_behind):
            self._board.join(THREAD, room, behind, drawn=self._trail.has_line_between(room, behind))

    def _rub_out(self, given_up: list[Room]) -> None:
        """Take the given-up rooms off the board, and with them the link that is now the newest."""
        for room, behind in self._maze.passages(given_up + self._trail.newest(2)):
            self._board.join(THREAD, room, behind, drawn=False)
        for room in given_up:
            self._shade.targets[room] = FULL_LEVEL

    def cut_at_walls(self, room: Room) -> None:
        """Call this when a wall of the room has moved, since it may have closed across the thread."""
        grid = self._maze.grid
        for way in grid.sides_of(room):
            neighbour = grid.ahead(room, way)
            if not self._trail.has_line_between(room, neighbour):
                self._board.join(THREAD, room, neighbour, drawn=False)

    def update(self, seconds: float) -> None:
        self._shade.update(seconds)

    def draw(self, painter: Painter, camera: Camera, half_width: float) -> None:
        colour = self._board.thread_colour or painter.palette.thread
        self.draw_loose_end(painter, camera, self._trail.newest(2), half_width, colour)
        self._draw_digs(painter, camera, half_width, colour)

    def _draw_digs(self, painter: Painter, camera: Camera, half_width: float, colour: Colour) -> None:
        """The thread runs up to a dug wall from both sides. The scar stays when it is wound back."""
        run = self._runner.run
        for dig in run.dug:
            if self._trail.has_link(*dig):
                for start, end in stubs_of(camera.grid, dig):
                    painter.line(
                        camera.point(start), camera.point(end), half_width * camera.room_size, colour
                    )
            draw_scar(painter, camera, dig, self._board.thread_colour or PICK)

    def draw_loose_end(
        self, painter: Painter, camera: Camera, rooms: list[Room], half_width: float, colour: Colour
    ) -> None:
        """Draw the end of a line that is tied to the runner, such as the thread or the hint's path.

        `rooms` holds the runner's room, and the line's next room if it has one. The width is in rooms.
        """
        grid = self._maze.grid
        walker = self._runner.run.walker

        def draw_passage(room: Room, ahead: Room, share: float) -> None:
            for stroke in grid.passage(room, grid.way_to(room, ahead), share):
                for start, end in pairwise(points_of(stroke)):
                    painter.line(
                        camera.point(start), camera.point(end), half_width * camera.room_size, colour
                    )

        anchor = rooms[0]  # the room from which the line is drawn to the runner
        if len(rooms) > 1:
            next_room = rooms[1]
            if walker.other_room == next_room:
                anchor = next_room  # the runner has set off along the line, which shortens it
            elif self._trail.has_line_between(anchor, next_room):
                draw_passage(anchor, next_room, 1.0)

        for ahead in walker.passage:
            if ahead != anchor and self._trail.has_line_between(anchor, ahead):
                come = dist(self._runner.place, grid.centre(anchor))
                to_go = dist(self._runner.place, grid.centre(ahead))
                draw_passage(anchor, ahead, come / (come + to_go))
