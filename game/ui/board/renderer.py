"""Draws a board at a cost that does not grow with the maze.

A small first pass works out the look of each visible room, one texel a room. The board's shader then
colours the pixels from those texels, but only in the stale tiles of a cache, and the cache is copied to the
window. A far board, whose rooms are under two pixels, needs no first pass.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arcade import ArcadeContext

from game.maze.grids.grid import Grid
from game.maze.search import no_distances
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import FAR_BELOW, ROUNDING_ERROR, Camera
from game.ui.board.textures import BoardTextures
from game.ui.board.tile_cache import TileCache, table_in_view
from game.ui.board.uniforms import flowing_uniforms, look_uniforms, view_uniforms
from game.ui.board.water import mark_moving_water
from game.ui.drawing.box import Box
from game.ui.drawing.gpu import Edges, Patch, PatchShader, Uniforms
from game.ui.drawing.painter import Painter

_WHOLE_TARGET: Edges = (-1, -1, 1, 1)  # In clip space.


class _Redraw(NamedTuple):
    """What brings one board's tiles up to date."""

    camera: Camera
    textures: BoardTextures
    tiles: TileCache
    stale_tiles: list[Patch]
    shader: PatchShader
    uniforms: Uniforms


class Renderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._shaders: dict[tuple[str, ...], PatchShader] = {}
        self._warmed_up: set[tuple[str, bool]] = set()  # Each is a grid's name, and whether it floods.
        self._textures: dict[Board, BoardTextures] = {}
        self._boards_in_use: set[Board] = set()  # These have been drawn in the current frame.

    def draw(self, painter: Painter, board: Board, camera: Camera, as_map: bool = False) -> None:
        """Draw a board in the camera's panel. As a map, it shows only the rooms that have been explored."""
        self.draw_all(painter, [(board, camera)], as_map)

    def draw_all(self, painter: Painter, views: Sequence[tuple[Board, Camera]], as_map: bool = False) -> None:
        """Draw several boards.

        Each step is taken for every board before the next, because it has to wait for the step before it.
        """
        self._ctx.disable(self._ctx.BLEND)
        redraws = [self._plan_redraw(painter, board, camera, as_map) for board, camera in views]
        for redraw in redraws:
            if redraw.stale_tiles:
                redraw.textures.use()
                redraw.tiles.sheet.target.use()
                redraw.shader.draw(redraw.uniforms, redraw.stale_tiles)
        self._ctx.screen.use()
        self._ctx.flush()  # The tiles are then drawn while the rest of the screen is being painted.
        painter.copy_in([partial(redraw.tiles.copy_to_window, painter, redraw.camera) for redraw in redraws])
        for redraw in redraws:
            painter.round_off(redraw.camera.box)

    def _plan_redraw(self, painter: Painter, board: Board, camera: Camera, as_map: bool) -> _Redraw:
        """Find the board's stale tiles, and draw the first pass if they need one."""
        if board not in self._textures:
            self._textures[board] = BoardTextures(self._ctx, board)
        textures = self._textures[board]
        textures.load(board)
        self._boards_in_use.add(board)

        tiles = textures.tile_cache(as_map)
        mark_moving_water(tiles, board, painter, camera)
        is_far = camera.room_size * painter.scale < FAR_BELOW - ROUNDING_ERROR
        shader = self._far_shader(board) if is_far else self._near_shader(board)
        steady_uniforms = look_uniforms(painter, board, as_map) | view_uniforms(painter, board, camera)
        stale_tiles = tiles.take_stale(painter, camera, drawn_with=(shader, steady_uniforms))
        uniforms = steady_uniforms | flowing_uniforms(board)
        if stale_tiles and not is_far:
            textures.use()
            self._draw_first_pass(painter, board, camera, uniforms)
        return _Redraw(camera, textures, tiles, stale_tiles, shader, uniforms)

    def end_frame(self) -> None:
        """Delete the textures of every board that this frame did not draw, so that none can leak."""
        for board in self._textures.keys() - self._boards_in_use:
            self._textures.pop(board).delete()
        self._boards_in_use.clear()

    def warm_up(self, painter: Painter, grid: Grid, flood: bool) -> None:
        """Draw a tiny board with each of a grid's shaders, so that no run stalls to compile one."""
        if (grid.name, flood) in self._warmed_up:
            return
        self._warmed_up.add((grid.name, flood))
        for room_pixels in (FAR_BELOW / 2, FAR_BELOW):
            for has_lines in (False, True):
                board = Board(grid.of(3, 3))
                board.has_lines = has_lines
                if flood:
                    board.from_entrance = RoomTable(no_distances(board.grid))
                camera = Camera(board.grid, Box(0, 0, 4, 4), room_pixels / painter.scale, origin=(0, 0))
                with painter.fading(0):
                    self.draw(painter, board, camera)

    def _draw_first_pass(self, painter: Painter, board: Board, camera: Camera, uniforms: Uniforms) -> None:
        """Work out the look of the rooms that the tiles in view may show."""
        left, top, right, bottom = table_in_view(painter, camera)
        target = self._textures[board].first_pass_target
        target.viewport = (left, top, right - left, bottom - top)
        target.use()
        self._first_pass_shader(board).draw(uniforms, [Patch(_WHOLE_TARGET, (left, top, right, bottom))])

    def _first_pass_shader(self, board: Board) -> PatchShader:
        defines = ["WATER"] if board.from_entrance else []
        return self._shader(board, ["look.glsl", f"{_shader_family(board)}-rooms.frag"], defines)

    def _near_shader(self, board: Board) -> PatchShader:
        defines = ["LINES"] if board.has_lines else []
        return self._shader(board, ["rock.glsl", f"{_shader_family(board)}.frag"], defines)

    def _far_shader(self, board: Board) -> PatchShader:
        defines = []
        if board.has_lines or board.depths:
            defines.append("LINES")
        if board.from_entrance:
            defines.append("WATER")
        return self._shader(board, ["look.glsl", "far.frag"], defines)

    def _shader(self, board: Board, files: list[str], defines: list[str]) -> PatchShader:
        """Return the shader made of the grid's own code and these files. It is compiled at its first use."""
        key = (board.grid.name, *files, *defines)
        if key not in self._shaders:
            all_files = ["spoke.glsl", f"{board.grid.name}.glsl", *files]
            self._shaders[key] = PatchShader(self._ctx, all_files, defines)
        return self._shaders[key]


def _shader_family(board: Board) -> str:
    """Square rooms have their own shaders, which round off inner corners and draw open fields."""
    return "square" if board.grid.name == "square" else "spokes"
