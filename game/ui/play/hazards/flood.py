"""The look of the flood. The board's shader paints the water, and this view tells it how far."""

from game.maze.maze import Maze
from game.rules.hazards.flood import Flood
from game.ui.board.board import Board, RoomTable
from game.ui.play.hazards.hazard import Frame, HazardView


class FloodView(HazardView):
    def __init__(self, board: Board, maze: Maze, flood: Flood) -> None:
        self._board = board
        self._flood = flood
        board.from_entrance = RoomTable(maze.depths)

    def update(self, frame: Frame) -> None:
        self._board.water = self._flood.front(frame.tick)
