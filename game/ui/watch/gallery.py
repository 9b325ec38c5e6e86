"""The panes of the watch screen, laid out side by side and under the mouse."""

from collections.abc import Sequence
from math import ceil, dist

from game.maze.grids.grid import Point
from game.maze.maze import Maze
from game.ui.board.camera import Camera, fitting_size
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import Painter
from game.ui.watch.annotations import annotate
from game.ui.watch.editor import Editor
from game.ui.watch.figures import caption_of, paint_counters
from game.ui.watch.magnifier import Magnifier
from game.ui.watch.pane import Pane
from game.words import _

_NAME_HEIGHT, _CAPTION_HEIGHT, _GAP = 32, 46, 14
_CLICK_REACH = 6


class Gallery:
    def __init__(self, of_solvers: bool) -> None:
        self.of_solvers, self.selected = of_solvers, 0
        self.magnifier, self._editor = Magnifier(), Editor()
        self.cameras: dict[int, Camera] = {}  # of the panes that show, by their number
        self.pointer: Point | None = None
        self._grabbed: tuple[Camera, Point] | None = None
        self._may_edit = self._is_carrying = False

    def grab(self, panes: Sequence[Pane], point: Point) -> None:
        """Among different mazes, the first click on one only selects it."""
        for index, camera in self.cameras.items():
            if camera.box.holds(point):
                self._grabbed, self.pointer, maze = (camera, point), point, _editable(panes[index])
                self._may_edit, self.selected = self.of_solvers or index == self.selected, index
                self._is_carrying = bool(maze and self._editor.pick_up(maze, camera.place(point)))

    def drag(self, point: Point) -> None:
        if self._grabbed and self.pointer and not self._is_carrying:
            self._may_edit &= dist(point, self._grabbed[1]) < _CLICK_REACH
            self.magnifier.pan(self._grabbed[0], self.pointer[0] - point[0], self.pointer[1] - point[1])
        self.pointer = point

    def let_go(self) -> None:
        self._grabbed, self._is_carrying = None, False

    def drop(self, panes: Sequence[Pane]) -> bool:
        """Whether that edited a maze."""
        grabbed, is_carrying, maze = self._grabbed, self._is_carrying, _editable(panes[self.selected])
        self.let_go()
        if not (grabbed and maze and self.pointer and (self._may_edit or is_carrying)):
            return False
        edited = self._editor.edited(maze, grabbed[0].place(self.pointer), is_carrying)
        for pane in panes if edited is not maze else ():
            if pane.recipe == panes[self.selected].recipe:
                pane.solve(edited)
        return edited is not maze

    def paint(
        self, painter: Painter, renderer: Renderer, box: Box, panes: Sequence[Pane], most: int, closely: bool
    ) -> None:
        """If there are more panes than `most`, the selected one shows alone."""
        shown, self.cameras = range(len(panes)) if len(panes) <= most else [self.selected], {}
        # In a row, a column or a square: whichever shows the mazes largest.
        layouts = (
            [place for row in box.rows(ceil(len(shown) / across)) for place in row.columns(across, _GAP)]
            for across in range(len(shown), 0, -1)
        )
        places = max(layouts, key=lambda places: fitting_size(panes[0].grid, _board_area(places[0]), 1000))
        for index, place in zip(shown, places, strict=False):
            pane = panes[index]
            camera = self.cameras[index] = self.magnifier.aim(pane.grid, _board_area(place), painter.scale)
            renderer.prepare(painter, pane.playhead.board, camera)
        for index, camera in self.cameras.items():
            (pane := panes[index]).draw(painter, renderer, camera)
            annotate(painter, camera, pane, closely)
            is_open = self.of_solvers or index == self.selected
            if is_open and self.pointer and camera.box.holds(self.pointer) and (maze := _editable(pane)):
                self._editor.draw(painter, camera, maze, self.pointer, self._is_carrying)
        for (index, camera), place in zip(self.cameras.items(), places, strict=False):
            self._paint_words(painter, place, camera, panes[index], index == self.selected and len(panes) > 1)

    def _paint_words(self, painter: Painter, box: Box, camera: Camera, pane: Pane, chosen: bool) -> None:
        palette, (caption, failed) = painter.palette, caption_of(pane, self.of_solvers)
        x, width = box.centred(max(camera.box.width, 380), box.height).inset(4, 0)[::2]
        above = Box(x, camera.box.y - _NAME_HEIGHT, width, _NAME_HEIGHT)
        above = paint_counters(painter, above, pane).cut_right(24)[0]
        title = _(pane.solver.title) if self.of_solvers else pane.recipe.method
        name = painter.text(title, above, NAME, palette.accent if chosen else palette.paper)
        if chosen:
            painter.triangle((name.right + 14, name.centre_y), 7, 0, palette.accent)
        colour = palette.warning if failed else palette.paper if pane.is_solved else palette.muted
        painter.paragraph(caption, Box(x, camera.box.bottom + 4, width, _CAPTION_HEIGHT - 2), SMALL, colour)


def _editable(pane: Pane) -> Maze | None:
    return pane.search.maze if pane.search and pane.is_solving else None


def _board_area(pane: Box) -> Box:
    return pane.cut_top(_NAME_HEIGHT)[1].cut_bottom(_CAPTION_HEIGHT)[0]
