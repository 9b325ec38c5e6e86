"""One solver's search through one maze on screen. It is worked out a slice per frame, and shown any way."""

from itertools import islice

from game.look.things import places_of_digs
from game.maze.design import Design
from game.maze.grids.grid import Point, Room
from game.maze.log.acts import UNSEEN
from game.maze.log.lesson_log import LessonLog
from game.maze.maze import Maze
from game.maze.solvers import Solver
from game.maze.solvers.attempt import Attempt
from game.maze.work import Job, Work
from game.ui.board.board import RoomTable
from game.ui.board.playhead import Playhead
from game.ui.drawing.easing import clamp

MOST_LINKS = 2000  # At most this many links of the path are drawn or rubbed out in one frame.


class Solving:
    def __init__(self, solver: Solver, maze: Maze, seed: int | None, is_edited: bool) -> None:
        self.log = LessonLog(maze.grid, solver.lesson, maze.sides)
        self.search = Attempt(solver.name, maze, seed)
        self.playhead = Playhead(self.log, solver.walks)
        self.playhead.board.solver = solver.name
        self.playhead.board.clock = 1  # At 0, every room would seem to have just changed.
        # An edited maze still has the route and the distances from before the edit, until it is surveyed.
        self.is_surveyed = not is_edited
        self.job = Job(self._work())
        self.digs_drawn: list[Point] = []  # where the part of the path that is drawn goes through a wall
        self._links_drawn = 0

    def _work(self) -> Work[None]:
        if not self.is_surveyed:
            self.search.maze = yield from Design.of(self.search.maze).to_maze()
            self.is_surveyed = True
        self.playhead.board.depths = RoomTable(self.search.maze.depths)
        self.playhead.board.deepest = self.search.maze.deepest
        yield from self.search.run(self.log)

    def has_reached(self, room: Room) -> bool:
        """Returns whether the search has come to a room, by the step that is on screen."""
        return self.playhead.cursor.mark_of(room) != UNSEEN

    def show_path(self, fraction: float, share: float) -> None:
        """Draws or rubs out the path that was found, towards that fraction of its length.

        `share` is this maze's part of the frame's work.
        """
        path = self.search.path
        link_count = max(0, len(path) - 1)
        before = self._links_drawn
        most = MOST_LINKS * share
        after = round(clamp(fraction * link_count, before - most, before + most))
        for index in range(min(before, after), max(before, after)):
            # A link between two portals has no passage to draw.
            for room, ahead in self.search.maze.passages(path[index : index + 2]):
                if after > before:
                    self.playhead.board.lay_path([(room, ahead)], index)
                else:
                    self.playhead.board.rub_out_path(room, ahead)
        if after != before:
            self.digs_drawn = places_of_digs(self.search.maze, islice(path, after + 1))
        self._links_drawn = after
