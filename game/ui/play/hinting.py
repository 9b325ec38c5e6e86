"""When a run's hint shows, and how it is kept true while the player and the walls move."""

from itertools import islice

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.work import Job
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.play.hint import Hint

# The part of each frame in which the guide searches the maze. A million rooms take about the countdown.
PREPARING_SECONDS = 0.002


class Hinting:
    def __init__(self, board: Board, run: Run, guide: Guide) -> None:
        self._board = board
        self._run = run
        # The given guide is shared with other runs, so it knows only the walls that the maze began with.
        walls_move = any(hazard.moves_walls for hazard in run.hazards)
        self._guide = Guide(run.maze) if walls_move else guide
        self._preparing = Job(self._guide.prepare())
        self._hint: Hint | None = None

    @property
    def is_ready(self) -> bool:
        return self._preparing.done

    def update(self, seconds: float, calm: bool) -> None:
        self._preparing.run(PREPARING_SECONDS)
        is_asked_for = self._run.hint_since is not None
        if is_asked_for and not self._hint and self.is_ready:
            self._hint = Hint(self._board, self._guide, self._run.walker.state, instant=calm)
        if self._hint:
            self._hint.update(seconds)

    def hide(self) -> None:
        if self._hint:
            self._hint.remove()
            self._hint = None

    def follow_player(self) -> None:
        if self._hint:
            self._hint.follow(self._run.walker.state)

    def follow_walls(self) -> None:
        self._guide.forget()
        if self._hint:
            self._hint.redraw(self._run.walker.state)

    def first_link(self) -> list[Room]:
        """The first two rooms of the path, or no rooms while so much of it is not showing."""
        if not self._hint:
            return []
        rooms = list(islice(self._hint.rooms, 2))
        return rooms if len(rooms) == 2 else []

    def passes_through(self, room: Room) -> bool:
        return self._hint is not None and room in self._hint.rooms
