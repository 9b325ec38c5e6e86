"""What the GPU holds for one board: copies of its room tables, the first pass's result, and tile caches."""

from arcade import ArcadeContext
from arcade.gl import Texture2D

from game.ui.board.board import Board, RoomTable
from game.ui.board.tile_cache import TileCache

# The texture unit of each sampler in the shaders. `BoardTextures` keeps its textures in this order.
TEXTURE_UNITS = {"cells": 0, "layers": 1, "depths": 2, "from_entrance": 3, "rooms": 4}
_BYTES_PER_COMPONENT = 4


class BoardTextures:
    def __init__(self, ctx: ArcadeContext, board: Board) -> None:
        self._ctx = ctx
        size = (board.grid.stride, len(board.grid) // board.grid.stride)

        def texel_per_room(components: int, dtype: str) -> Texture2D:
            return ctx.texture(size, components=components, dtype=dtype, filter=(ctx.NEAREST, ctx.NEAREST))

        self._cells = texel_per_room(1, "u4")
        self._layers = texel_per_room(2, "u4")
        self._depths = texel_per_room(1, "i4")
        self._from_entrance = texel_per_room(1, "i4")
        self._rooms = texel_per_room(2, "u4")
        self._by_unit = (self._cells, self._layers, self._depths, self._from_entrance, self._rooms)
        self.first_pass_target = ctx.framebuffer(color_attachments=self._rooms)

        # A board can be drawn twice in a frame, as itself and as its map. The key of these is `as_map`.
        self._tiles: dict[bool, TileCache] = {}

        # The new textures are empty, even if the board has been drawn before.
        for table in (board.cells, board.layers, board.depths, board.from_entrance):
            if table:
                table.touch(0, len(board.grid) - 1)

    def load(self, board: Board) -> None:
        """Copy what has changed on the board to the GPU, and mark the tiles that it makes stale."""
        if board.depths and board.depths.changed:
            board.mark_all_dirty()
        _copy_changed_rows(board.cells, self._cells)
        _copy_changed_rows(board.layers, self._layers)
        _copy_changed_rows(board.depths, self._depths)
        _copy_changed_rows(board.from_entrance, self._from_entrance)
        for tiles in self._tiles.values():
            if board.dirty_rooms is None:
                tiles.mark_all_stale()
            else:
                tiles.mark_stale(board.dirty_rooms)
        if map_tiles := self._tiles.get(True):
            map_tiles.mark_stale(board.dirty_on_map)
        board.dirty_rooms = set()
        board.dirty_on_map = set()

    def tile_cache(self, as_map: bool) -> TileCache:
        if as_map not in self._tiles:
            self._tiles[as_map] = TileCache(self._ctx)
        return self._tiles[as_map]

    def use(self) -> None:
        """Bind each texture to its unit."""
        for unit, texture in enumerate(self._by_unit):
            texture.use(unit)

    def delete(self) -> None:
        self.first_pass_target.delete()
        for texture in self._by_unit:
            texture.delete()
        for tiles in self._tiles.values():
            tiles.sheet.delete()


def _copy_changed_rows(table: RoomTable | None, texture: Texture2D) -> None:
    if table is None or not table.changed:
        return
    width, height = texture.size
    top = table.changed[0] // width
    bottom = min(height, table.changed[-1] // width + 1)
    bytes_per_row = width * texture.components * _BYTES_PER_COMPONENT
    rows = memoryview(table.data).cast("B")[top * bytes_per_row : bottom * bytes_per_row]
    texture.write(rows, viewport=(0, top, width, bottom - top))
    table.changed = range(0)
