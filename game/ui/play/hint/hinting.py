"""When a run's hint shows, and how it is kept true while the player, the walls and the Minotaur move."""

from dataclasses import replace

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.search import Distances, no_distances
from game.maze.state import State
from game.maze.work import Job, Work
from game.rules.hazards.minotaur import Minotaur
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.drawing.painter import Painter
from game.ui.play.hint.escape_way import EscapeWay
from game.ui.play.hint.shortest_way import ShortestWay
from game.ui.play.hint.wave import Wave

# The part of each frame in which the maze is searched. A million rooms take a few seconds.
SEARCHING_SECONDS = 0.002
HURRIED_SECONDS = 0.004  # while the player is waiting for the hint


class Hinting:
    def __init__(self, board: Board, run: Run, guide: Guide) -> None:
        """The guide is shared with other runs, so it knows only the walls that the maze began with."""
        self._board = board
        self._run = run
        self._guide = guide
        self._table_for_wave: Distances | None = None
        self._search = Job(self._prepare())
        self._have_walls_moved = False  # since the guide's search began
        self._wave: Wave | None = None
        self._way: ShortestWay | EscapeWay | None = None

    @property
    def is_ready(self) -> bool:
        return self._search.done

    def _prepare(self) -> Work[None]:
        # A huge table is slow to make, and the frame in which the wave starts has enough to do.
        self._table_for_wave = no_distances(self._run.maze.grid)
        yield None
        yield from self._guide.prepare()

    def update(self, seconds: float, calm: bool, has_time_to_spare: bool) -> None:
        is_asked_for = self._run.hint_since is not None
        # Moving walls never cut the exit off, so without a hint only digs make it worth searching again.
        if self.is_ready and self._is_outdated() and (is_asked_for or self._run.dug):
            self._search = Job(self._search_again())
        if is_asked_for:
            self._search.run(HURRIED_SECONDS)
            self._show(seconds, calm)
        elif has_time_to_spare:
            self._search.run(SEARCHING_SECONDS)

    def _is_outdated(self) -> bool:
        return self._have_walls_moved or not self._guide.knows(self._run.walker.state)

    def _search_again(self) -> Work[None]:
        """Search a copy of the walls as they stand, since they may move again before the search is done."""
        maze = self._run.maze
        self._have_walls_moved = False
        guide = Guide(replace(maze, sides=bytes(maze.sides)))
        yield from guide.prepare(self._run.walker.state)
        self._guide = guide
        state = self._run.walker.state
        if isinstance(self._way, ShortestWay) and guide.knows(state):
            self._way.redraw(guide, state)

    def _show(self, seconds: float, calm: bool) -> None:
        """The wave needs only the walls, so it does not wait for the guide as the way has to."""
        state = self._run.walker.state
        if not self._wave:
            table = self._table_for_wave or no_distances(self._run.maze.grid)
            self._table_for_wave = None
            self._wave = Wave(self._board, self._run.maze, state, table, is_instant=calm)
        if not self._way and self.is_ready and self._guide.knows(state):
            self._wave.head_for_exit(self._guide.steps_left(state) or 0)
            self._way = self._way_from(state)
        self._wave.update(seconds)
        if self._way:
            self._way.extend(self._wave.steps_to_draw)

    def _way_from(self, state: State) -> ShortestWay | EscapeWay:
        if minotaur := self._run.hazard(Minotaur):
            return EscapeWay(self._run, minotaur)
        return ShortestWay(self._board, self._guide, state)

    def hide(self) -> None:
        if self._wave:
            self._wave.remove()
        if self._way:
            self._way.remove()
        self._wave = None
        self._way = None

    def follow_player(self) -> None:
        state = self._run.walker.state
        if isinstance(self._way, ShortestWay) and self._guide.knows(state):
            self._way.follow(state)

    def follow_walls(self) -> None:
        self._have_walls_moved = True
        self.follow_player()

    def first_link(self) -> list[Room]:
        """The first two rooms of the way, or no rooms while so much of it is not showing."""
        rooms = self._way.first_rooms if self._way else []
        return rooms if len(rooms) == 2 else []

    def passes_through(self, portal: Room) -> bool:
        return self._way is not None and portal in self._way.overlay.portals

    def draw_way(self, painter: Painter, camera: Camera, width: float) -> None:
        """Draw what is not on the board already. `width` is half that of the line there, in rooms."""
        if self._way:
            self._way.overlay.draw_way(painter, camera, width, self._way.is_lit)

    def draw_marks(self, painter: Painter, camera: Camera) -> None:
        if self._way:
            self._way.overlay.draw_marks(painter, camera)
