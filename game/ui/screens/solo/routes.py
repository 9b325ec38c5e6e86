"""The result's board. It shows the shortest route and the wrong turns, or after a lost run only the walk."""

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.work import SLICE, Work
from game.rules.events import Outcome
from game.rules.hazards.flood import Flood
from game.rules.review import (
    Yardstick,
    as_walked,
    efficiency,
    rooms_of,
    route_back,
    wrong_turns,
    yardstick_of,
)
from game.rules.run import Run
from game.ui.board.board import PATH, SIDES, THREAD, Board, RoomTable
from game.ui.play.advice import what_would_have_won
from game.ui.play.scorecard import Review
from game.words import _


def board_after(run: Run) -> Board:
    """Return a board with the walls and the water as the run left them. It has no routes yet."""
    board = Board.of(run.maze)
    board.shows_mistakes = True
    board.route_is_walked = True
    if flood := run.hazard(Flood):
        board.from_entrance = RoomTable(run.maze.depths)
        board.water = flood.front(run.tick)
    return board


def review_on_board(run: Run, board: Board, dash_key: str) -> Work[Review]:
    """Lay the routes on the board, and return the figures that follow from them."""
    maze = yield from as_walked(run)
    board.fill(SIDES, maze.sides)
    if run.outcome is not Outcome.CLEARED:
        # The route and the wrong turns would give the solution away, and the retry could still win a medal.
        yield from _lay_route(maze, rooms_of(run), board)
        return Review()

    route: list[Room] = []
    for room in route_back(run, maze):
        route.append(room)
        if len(route) % SLICE == 0:
            yield None
    yield from _lay_route(maze, route, board)
    costs = []
    for rooms, seconds in wrong_turns(run, route):
        costs.append(seconds)
        for passage in set(maze.passages(rooms)):
            board.join(THREAD, *passage)

    return Review(
        shortest=f"{maze.steps:,}",
        efficiency=f"{int(efficiency(run, maze) * 100)} %",
        wrong_turn=_("{seconds:.1f} s", seconds=max(costs)) if costs else "",
        tip=what_would_have_won(run, costs, dash_key),
        best_digs=maze.digs_along(route) if maze.digs and yardstick_of(run) is not Yardstick.OWN_WAY else (),
    )


def _lay_route(maze: Maze, rooms: list[Room], board: Board) -> Work[None]:
    for steps, passage in enumerate(maze.passages(rooms), 1):
        board.join(PATH, *passage)
        if steps % SLICE == 0:
            yield None
