"""The panes of the watch screen, laid out side by side, and what the mouse does to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, dist

from game.maze.grids.grid import Grid, Point
from game.ui.board.camera import Camera, fitting_size
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.watch import rulers
from game.ui.watch.annotations import annotate
from game.ui.watch.editor import Editor
from game.ui.watch.labels import TITLE_HEIGHT, height_beneath, paint_labels
from game.ui.watch.magnifier import Magnifier
from game.ui.watch.pane import Pane

_GAP = 14
_WIDTH_FOR_TWO_PANES = 400  # beside a lesson
_CLICK_REACH = 6  # If the pointer moves this far with the button down, it is a drag and not a click.
_FINE_SCALE = 1000  # Layouts are compared at this scale, where rounding to pixels makes no difference.


@dataclass
class _Grab:
    """A press of the mouse button on a pane, until the button is released."""

    camera: Camera
    start: Point
    is_carrying: bool  # The press picked up the entrance or the exit.
    edits: bool  # The release will edit the maze.


class Gallery:
    def __init__(self, of_solvers: bool) -> None:
        self.of_solvers = of_solvers
        self.selected = 0
        self.magnifier = Magnifier()
        self.cameras: dict[int, Camera] = {}  # of the panes on screen, by their index
        self.pointer: Point | None = None
        self._editor = Editor()
        self._grab: _Grab | None = None

    def zoom(self, notches: float) -> None:
        if camera := self._any_camera():
            self.magnifier.zoom_by(notches, camera)

    def zoom_at(self, point: Point, notches: float) -> None:
        for camera in self.cameras.values():
            if camera.box.holds(point):
                self.magnifier.zoom_by(notches, camera, point)

    def pan(self, dx: float, dy: float) -> None:
        if camera := self._any_camera():
            self.magnifier.pan(camera, dx, dy)

    def _any_camera(self) -> Camera | None:
        """Returns one camera to stand for all, since they move together. None comes before any frame."""
        return next(iter(self.cameras.values()), None)

    def _takes_edits(self, index: int) -> bool:
        """Solvers share one maze. Among different mazes, the first click on a maze only selects it."""
        return self.of_solvers or index == self.selected

    def grab(self, panes: Sequence[Pane], point: Point) -> None:
        for index, camera in self.cameras.items():
            if camera.box.holds(point):
                maze = panes[index].editable_maze
                is_carrying = maze is not None and self._editor.pick_up(maze, camera.place(point))
                self._grab = _Grab(camera, point, is_carrying, edits=is_carrying or self._takes_edits(index))
                self.selected = index
                self.pointer = point

    def drag(self, point: Point) -> None:
        grab = self._grab
        if grab and self.pointer and not grab.is_carrying:
            if dist(point, grab.start) >= _CLICK_REACH:
                grab.edits = False
            self.magnifier.pan(grab.camera, self.pointer[0] - point[0], self.pointer[1] - point[1])
        self.pointer = point

    def let_go(self) -> None:
        self._grab = None

    def drop(self, panes: Sequence[Pane]) -> bool:
        """Ends a click or a drag, and returns whether it edited a maze. A refused edit raises InputError."""
        grab = self._grab
        self.let_go()
        selected = panes[self.selected]
        maze = selected.editable_maze
        if not (grab and grab.edits and maze and self.pointer):
            return False
        edited = self._editor.edited(maze, grab.camera.place(self.pointer), grab.is_carrying)
        if edited is None:
            return False
        for pane in panes:
            if pane.recipe == selected.recipe:
                pane.solve(edited)
        return True

    def paint(
        self,
        painter: Painter,
        renderer: Renderer,
        box: Box,
        panes: Sequence[Pane],
        with_lesson: bool,
        is_paused: bool,
    ) -> None:
        """Paints the panes. If a lesson leaves too little space for all, the selected pane shows alone."""
        is_alone = with_lesson and len(panes) > _most_panes_beside_lesson(box)
        shown = [self.selected] if is_alone else range(len(panes))
        has_rulers = with_lesson and rulers.has_rulers(panes[0])
        boxes = dict(zip(shown, _lay_out(box, len(shown), panes[0].grid, has_rulers), strict=False))
        self.cameras = {}
        for index, pane_box in boxes.items():
            pane = panes[index]
            grid = pane.playhead.grid  # An edit may have taken a bridge out of the grid that was carved.
            self.cameras[index] = self.magnifier.aim(grid, _board_area(pane_box, has_rulers), painter.scale)
        views = [(panes[index].playhead.board, camera) for index, camera in self.cameras.items()]
        renderer.draw_all(painter, views)
        for index, camera in self.cameras.items():
            panes[index].draw_markers(painter, camera)
            annotate(painter, camera, panes[index], in_detail=with_lesson or is_paused)
            if with_lesson:
                rulers.paint_room_names(painter, camera, panes[index])
            if self._takes_edits(index):
                self._draw_edit_under_pointer(painter, camera, panes[index])
        for index, camera in self.cameras.items():
            is_selected = index == self.selected and len(panes) > 1
            board = _with_rulers(camera.box) if has_rulers else camera.box
            place = f"{index + 1}/{len(panes)}" if is_alone else ""
            paint_labels(painter, boxes[index], board, panes[index], self.of_solvers, is_selected, place)

    def _draw_edit_under_pointer(self, painter: Painter, camera: Camera, pane: Pane) -> None:
        if self.pointer and camera.box.holds(self.pointer) and (maze := pane.editable_maze):
            is_carrying = self._grab is not None and self._grab.is_carrying
            self._editor.draw(painter, camera, maze, self.pointer, is_carrying)


def _most_panes_beside_lesson(box: Box) -> int:
    return 2 if box.width >= _WIDTH_FOR_TWO_PANES else 1


def _lay_out(box: Box, count: int, grid: Grid, has_rulers: bool) -> list[Box]:
    """Returns at least `count` boxes, in a row, a column or a square: whichever shows the mazes largest."""
    layouts = []
    for across in range(count, 0, -1):
        rows = box.rows(ceil(count / across))
        layouts.append([cell for row in rows for cell in row.columns(across, _GAP)])
    return max(layouts, key=lambda cells: fitting_size(grid, _board_area(cells[0], has_rulers), _FINE_SCALE))


def _board_area(pane_box: Box, has_rulers: bool) -> Box:
    _title, rest = pane_box.cut_top(TITLE_HEIGHT)
    board, _caption = rest.cut_bottom(height_beneath(pane_box))
    if has_rulers:
        _columns, board = board.cut_top(rulers.HEIGHT)
        _rows, board = board.cut_left(rulers.WIDTH)
    return board


def _with_rulers(board: Box) -> Box:
    return Box(
        board.x - rulers.WIDTH,
        board.y - rulers.HEIGHT,
        board.width + rulers.WIDTH,
        board.height + rulers.HEIGHT,
    )
