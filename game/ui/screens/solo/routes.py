"""The result's board, which shows the shortest route and the player's wrong turns."""

from itertools import pairwise

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.work import SLICE, Work
from game.rules.events import Outcome
from game.rules.hazards.flood import Flood
from game.rules.review import as_walked, efficiency, route_back, wrong_turns
from game.rules.run import Run
from game.ui.board.board import PATH, SIDES, THREAD, Board, RoomTable
from game.ui.play.advice import what_would_have_won
from game.ui.play.scorecard import Review
from game.words import _


def board_after(run: Run) -> Board:
    """Return a board with the walls and the water as the run left them. It has no routes yet."""
    board = Board.of(run.maze)
    board.shows_mistakes = True
    board.route_is_walked = run.outcome is Outcome.CLEARED
    if flood := run.hazard(Flood):
        board.from_entrance = RoomTable(run.maze.depths)
        board.water = flood.front(run.tick)
    return board


def review_on_board(run: Run, board: Board, dash_key: str) -> Work[Review]:
    """Lay the routes on the board, and return the figures that follow from them."""
    maze = yield from as_walked(run)
    board.fill(SIDES, maze.sides)
    route = yield from _lay_shortest_route(run, maze, board)

    costs = []
    for rooms, seconds in wrong_turns(run, route):
        costs.append(seconds)
        for passage in set(maze.passages(rooms)):
            board.join(THREAD, *passage)

    return Review(
        shortest=f"{maze.steps:,}",
        efficiency=f"{int(efficiency(run, maze) * 100)} %",
        wrong_turn=_("{seconds:.1f} s", seconds=max(costs)) if costs else _("none"),
        tip=what_would_have_won(run, costs, dash_key),
    )


def _lay_shortest_route(run: Run, maze: Maze, board: Board) -> Work[list[Room]]:
    """Return the route's rooms, from the exit back. After a lost run, the route is drawn like a hint."""
    is_cleared = run.outcome is Outcome.CLEARED
    route = [maze.exit]
    for steps_from_exit, (ahead, room) in enumerate(pairwise(route_back(run, maze)), 1):
        route.append(room)
        for passage in maze.passages((room, ahead)):
            if is_cleared:
                board.join(PATH, *passage)
            else:
                board.lay_path(*passage, steps_from_exit)
        if steps_from_exit % SLICE == 0:
            yield None
    return route
