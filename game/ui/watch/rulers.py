"""The numbers by which a lesson names rooms: those of the columns above a maze, and of the rows beside it.

A round maze has neither, so there the rooms of the last step carry their names themselves.
"""

from collections.abc import Sequence
from math import ceil

from game.maze.grids.grid import Room
from game.maze.grids.rows import RowGrid
from game.maze.log import acts
from game.ui.board.camera import Camera
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CODE
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.watch.pane import Pane

HEIGHT = 20  # of the numbers of the columns
WIDTH = 24  # of the numbers of the rows
_DIGIT_WIDTH = 10
_ROUND_INTERVALS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


def has_rulers(pane: Pane) -> bool:
    return isinstance(pane.grid, RowGrid) and pane.log.moves_per_step == 1


def paint_room_names(painter: Painter, camera: Camera, pane: Pane) -> None:
    """Paints the rulers, with the numbers of the last step lit, or else the names of that step's rooms."""
    grid = camera.grid
    named = _named_rooms(pane)
    if not isinstance(grid, RowGrid):
        _paint_tags(painter, camera, named)
    elif has_rulers(pane):
        places = [grid.place(room) for room in named]
        _paint_columns(painter, camera, grid, lit=[column for column, _row in places])
        _paint_rows(painter, camera, grid, lit=[row for _column, row in places])


def _named_rooms(pane: Pane) -> list[Room]:
    """Returns the room or the two rooms that the last step was about, the one that it led to first."""
    log = pane.shown_log
    if not log.lesson:
        return []
    step = log.step(pane.playhead.cursor.step)
    if step.act_count != 1 or step.verb == acts.END:
        return []
    return [room for room in (step.ahead, step.room) if room]


def _paint_columns(painter: Painter, camera: Camera, grid: RowGrid, lit: Sequence[int]) -> None:
    board = camera.box
    xs = [camera.centre_of(grid.room(column, 0))[0] for column in range(grid.width)]
    width = _DIGIT_WIDTH * len(str(grid.width)) + 4
    for column in _numbered(xs, width, lit):
        if board.x <= xs[column] <= board.right:
            colour = painter.palette.accent if column in lit else painter.palette.muted
            box = Box(xs[column] - width, board.y - HEIGHT, 2 * width, HEIGHT)
            painter.text(str(column + 1), box, CODE, colour, CENTRE)


def _paint_rows(painter: Painter, camera: Camera, grid: RowGrid, lit: Sequence[int]) -> None:
    board = camera.box
    ys = [_middle_of_row(camera, grid, row) for row in range(grid.height)]
    for row in _numbered(ys, CODE.size, lit):
        if board.y <= ys[row] <= board.bottom:
            colour = painter.palette.accent if row in lit else painter.palette.muted
            box = Box(board.x - 2 * WIDTH - 4, ys[row], 2 * WIDTH, 0)
            painter.text(str(row + 1), box, CODE, colour, RIGHT)


def _middle_of_row(camera: Camera, grid: RowGrid, row: int) -> float:
    """Triangles that point up and down have their centres at two heights, so two rooms are averaged."""
    _x, first_y = camera.centre_of(grid.room(0, row))
    _x, second_y = camera.centre_of(grid.room(min(1, grid.width - 1), row))
    return (first_y + second_y) / 2


def _numbered(positions: Sequence[float], space: float, lit: Sequence[int]) -> list[int]:
    """Chooses the columns or rows that get a number: as many as have space, and the lit ones first."""
    pitch = positions[1] - positions[0] if len(positions) > 1 else space
    least_interval = ceil(space / pitch)
    interval = next((each for each in _ROUND_INTERVALS if each >= least_interval), len(positions))
    chosen: list[int] = []
    for index in (*lit, *range(interval - 1, len(positions), interval)):
        if all(abs(index - other) >= least_interval for other in chosen[: len(lit)]):
            chosen.append(index)
    return chosen


def _paint_tags(painter: Painter, camera: Camera, rooms: Sequence[Room]) -> None:
    """Names the higher room above its ring and the lower one beneath, so that the two tags never overlap."""
    from_the_top = sorted(rooms, key=lambda room: camera.centre_of(room)[1])
    reach = max(7, camera.room_size * 0.42) + HEIGHT * 0.7
    for room, shift in zip(from_the_top, (-reach, reach), strict=False):
        x, y = camera.centre_of(room)
        if camera.box.holds((x, y)):
            name = camera.grid.label(room)
            width = _DIGIT_WIDTH * len(name) + 8
            tag = Box(x - width / 2, y + shift - HEIGHT / 2, width, HEIGHT)
            painter.panel(tag, painter.palette.ink, radius=6)
            painter.text(name, tag, CODE, painter.palette.accent, CENTRE)
