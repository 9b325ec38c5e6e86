"""Draws a board at a cost that does not grow with the maze. A small first pass works out each room's look."""

from collections.abc import Callable
from itertools import product
from typing import Any

from arcade import ArcadeContext

from game.maze.grids.grid import Grid
from game.maze.search import no_distances
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import FAR_BELOW, Camera
from game.ui.board.tile_cache import TILE, TileCache, fit_of
from game.ui.board.uniforms import clock_uniforms, look_uniforms, view_uniforms
from game.ui.drawing.box import Box
from game.ui.drawing.gpu import Quad
from game.ui.drawing.painter import Painter

_TEXELS = (1, "u4"), (2, "u4"), (1, "i4"), (1, "i4"), (2, "u4")  # by texture unit


class _Textures:
    def __init__(self, ctx: ArcadeContext, board: Board) -> None:
        size, nearest = (board.grid.stride, len(board.grid) // board.grid.stride), (ctx.NEAREST, ctx.NEAREST)
        self.all = [ctx.texture(size, components=n, dtype=kind, filter=nearest) for n, kind in _TEXELS]
        self._ctx, self.rooms = ctx, ctx.framebuffer(color_attachments=self.all[-1])
        # For the board, and for its map: all that the last frame was drawn with, and what is kept of it.
        self.drawn_with: dict[bool, object] = {}
        self.tiles: dict[bool, TileCache] = {}
        for table in filter(None, (board.cells, board.layers, board.depths, board.from_entrance)):
            table.touch(0, len(board.grid) - 1)

    def load(self, board: Board) -> None:
        for unit, table in enumerate((board.cells, board.layers, board.depths, board.from_entrance)):
            (width, height), texture = self.all[unit].size, self.all[unit]
            if table and table.changed:
                top, bottom = table.changed[0] // width, min(height, table.changed[-1] // width + 1)
                data, row = memoryview(table.data).cast("B"), width * texture.components * 4
                texture.write(data[top * row : bottom * row], viewport=(0, top, width, bottom - top))
                table.changed = range(0)
                if table is board.depths:
                    board.stirred = None
        if board.stirred is None:
            self.drawn_with.clear()
        for tiles in self.tiles.values():
            tiles.spoil(board.stirred or ())
        board.stirred = set()

    def delete(self) -> None:
        self.rooms.delete()
        for texture in self.all:
            texture.delete()
        for tiles in self.tiles.values():
            tiles.delete()

    def tiles_for(
        self, as_map: bool, drawn_with: object, painter: Painter, camera: Camera
    ) -> TileCache | None:
        """None while the whole board changes from frame to frame, when they would only add a copy."""
        if drawn_with != self.drawn_with.get(as_map):
            self.drawn_with[as_map] = drawn_with
            if tiles := self.tiles.pop(as_map, None):
                tiles.delete()
        elif as_map not in self.tiles:
            self.tiles[as_map] = TileCache(self._ctx, painter, camera)
        return self.tiles.get(as_map)

    def use(self) -> None:
        for unit, texture in enumerate(self.all):
            texture.use(unit)


class Renderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx, self._copy = ctx, Quad(ctx, "", "copy.frag")
        self._quads: dict[tuple[str, ...], Quad] = {}
        self._textures: dict[Board, _Textures] = {}
        self._drawn: set[Board] = set()
        self._prepared: dict[Board, Callable[[], None]] = {}
        self._warm: set[tuple[str, bool]] = set()

    def end_frame(self) -> None:
        """A board keeps its textures for as long as it is drawn in every frame, so none can leak."""
        for board in self._textures.keys() - self._drawn:
            self._textures.pop(board).delete()
        self._drawn.clear()
        self._prepared.clear()

    def warm_up(self, painter: Painter, grid: Grid, flood: bool) -> None:
        """Use a grid's shaders, unseen. Compiling each at its first use would stall a run."""
        for pixels, lines in (
            () if (grid.name, flood) in self._warm else product((1, FAR_BELOW), (False, True))
        ):
            board = Board(grid.of(3, 3))
            board.has_lines, board.from_entrance = (
                lines,
                RoomTable(no_distances(board.grid)) if flood else None,
            )
            camera = Camera(board.grid, Box(0, 0, 4, 4), pixels / painter.scale, (0, 0))
            with painter.fading(0):
                self.draw(painter, board, camera)
                self.draw(painter, board, camera)  # by way of tiles
        self._warm.add((grid.name, flood))

    def prepare(self, painter: Painter, board: Board, camera: Camera, as_map: bool = False) -> None:
        """What is drawn off screen. A screen of several boards does this for all, to switch targets once."""
        textures = self._textures[board] = self._textures.get(board) or _Textures(self._ctx, board)
        self._drawn.add(board)
        textures.load(board)
        quad = self._board_quad(board, is_far := camera.room_size * painter.scale < FAR_BELOW - 1e-6)
        uniforms = look_uniforms(painter, board, as_map) | view_uniforms(painter, board, camera)
        tiles = textures.tiles_for(as_map, (quad, uniforms, fit_of(painter, camera)), painter, camera)
        uniforms = uniforms | clock_uniforms(board)
        patches = tiles.to_draw(painter, camera) if tiles else []

        self._ctx.disable(self._ctx.BLEND)
        if patches or not (tiles or is_far):
            textures.use()
            if not is_far:
                self._first_pass(board, uniforms, camera, TILE / painter.scale)
            if tiles:
                tiles.target.use()
                quad.draw(uniforms, *patches)
            self._ctx.screen.use()

        (width, height), (left, top, right, bottom) = painter.pixels, painter.snapped(camera.box)
        corners = 2 * left / width - 1, 1 - 2 * top / height, 2 * right / width - 1, 1 - 2 * bottom / height
        first, last = ((x / painter.scale, y / painter.scale) for x, y in ((left, top), (right, bottom)))

        def finish() -> None:
            if tiles:
                tiles.texture.use(0)
                self._copy.draw({}, corners + tiles.shown(painter, camera))
            else:
                textures.use()
                quad.draw(uniforms, corners + camera.place(first) + camera.place(last))

        self._prepared[board] = finish

    def draw(self, painter: Painter, board: Board, camera: Camera, as_map: bool = False) -> None:
        """A map shows only what has been explored."""
        if board not in self._prepared:
            self.prepare(painter, board, camera, as_map)
        painter.flush()
        self._ctx.disable(self._ctx.BLEND)
        self._prepared.pop(board)()
        painter.round_off(camera.box)

    def _first_pass(self, board: Board, uniforms: dict[str, Any], camera: Camera, margin: float) -> None:
        box, target = camera.box.inset(-margin, -margin), self._textures[board].rooms
        spots = board.grid.table_within(camera.place((box.x, box.y)), camera.place((box.right, box.bottom)))
        target.viewport = *spots[:2], spots[2] - spots[0], spots[3] - spots[1]
        target.use()
        quad = self._quad(board, _water(board), "look.glsl", f"{_shader(board)}-rooms.frag")
        quad.draw(uniforms, (-1, -1, 1, 1, *spots))

    def _board_quad(self, board: Board, is_far: bool) -> Quad:
        if is_far:
            lines = "LINES" * bool(board.has_lines or board.depths)
            return self._quad(board, lines + _water(board), "look.glsl", "far.frag")
        return self._quad(board, "LINES" * board.has_lines, f"{_shader(board)}.frag")

    def _quad(self, board: Board, defines: str, *files: str) -> Quad:
        source = defines, "spoke.glsl", f"{board.grid.name}.glsl", *files
        if source not in self._quads:
            self._quads[source] = Quad(self._ctx, *source)
        return self._quads[source]


def _water(board: Board) -> str:
    return " WATER" * bool(board.from_entrance)


def _shader(board: Board) -> str:
    """Square rooms have their own, which rounds off inner corners and draws open fields."""
    return "square" if board.grid.name == "square" else "spokes"
