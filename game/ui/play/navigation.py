"""What helps a player who sees only a part of the maze: pointers at the edge, and the minimap."""

from math import atan2, cos, dist, sin, sqrt
from typing import NamedTuple

from game.look.colours import BLUE, WHITE, faded
from game.look.things import minotaur_marker
from game.maze.grids.grid import Point
from game.ui.board.camera import Camera, fitting_size
from game.ui.board.markers import draw_ends, draw_marker, draw_things
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.play.scene import Scene

# All of these are in layout units.
POINTER_MARGIN = 30  # from the board's edge to the pointer's centre
POINTER_RADIUS = 23
POINTER_SPACING = 52
MINOTAUR_ON_MINIMAP = 8
MINIMAP_SIZE = 230
MINIMAP_GAP = 14
MINIMAP_PADDING = 6
SMALLEST_ROOM_ON_MINIMAP = 0.75


class _Pointer(NamedTuple):
    centre: Point
    angle: float

    def ahead(self, distance: float) -> Point:
        x, y = self.centre
        return x + cos(self.angle) * distance, y + sin(self.angle) * distance


def draw_pointers(painter: Painter, camera: Camera, scene: Scene, size: float) -> None:
    """Point from the board's edge at the exit and at the Minotaur, if they are out of view."""
    grid = camera.grid
    to_exit = _pointer_to(grid.centre(scene.run.maze.exit), camera, scene, size)
    if to_exit:
        _draw_exit_pointer(painter, to_exit, size)
    minotaur = scene.minotaur
    if not minotaur or not minotaur.is_awake:
        return
    if to_minotaur := _pointer_to(minotaur.place, camera, scene, size):
        if to_exit:
            # He comes from the exit, so his pointer would often cover the exit's. It gives way inwards.
            spacing = POINTER_SPACING * size
            apart = min(spacing, dist(to_exit.centre, to_minotaur.centre))
            to_minotaur = to_minotaur._replace(centre=to_minotaur.ahead(-sqrt(spacing**2 - apart**2)))
        with painter.fading(minotaur.opacity):
            _draw_minotaur_pointer(painter, to_minotaur, size)


def _pointer_to(place: Point, camera: Camera, scene: Scene, size: float) -> _Pointer | None:
    """A pointer at the board's edge, on the line from the player to a place, unless that is in view."""
    to_x, to_y = camera.point(place)
    if camera.box.holds((to_x, to_y)):
        return None
    x, y = camera.point(scene.player.place)
    angle = atan2(to_y - y, to_x - x)
    margin = POINTER_MARGIN * size
    reach = _distance_to_edge(camera.box.inset(margin, margin), (x, y), angle)
    return _Pointer((x + cos(angle) * reach, y + sin(angle) * reach), angle)


def _draw_exit_pointer(painter: Painter, pointer: _Pointer, size: float) -> None:
    tail = pointer.ahead(-10 * size)
    head = pointer.ahead(5 * size)
    painter.disc(pointer.centre, POINTER_RADIUS * size, WHITE, painter.palette.ink, width=4 * size)
    painter.line(tail, head, half_width=3.5 * size, colour=BLUE)
    painter.triangle(head, reach=12 * size, angle=pointer.angle, fill=BLUE)


def _draw_minotaur_pointer(painter: Painter, pointer: _Pointer, size: float) -> None:
    """Draw his head on a badge with a tip, so that it is not taken for the Minotaur himself."""
    palette = painter.palette
    centre = pointer.ahead(-4 * size)
    tip = pointer.ahead(16 * size)
    painter.triangle(tip, 15 * size, pointer.angle, palette.ink)
    painter.disc(centre, POINTER_RADIUS * size, palette.warning, palette.ink, width=3 * size)
    painter.triangle(tip, 9 * size, pointer.angle, palette.warning)
    draw_marker(painter, minotaur_marker(palette.ink), centre, 14 * size)


def _distance_to_edge(box: Box, start: Point, angle: float) -> float:
    """How far a ray goes until it leaves a box. It is 0 if the ray starts beyond the box."""
    x, y = start
    dx = cos(angle)
    dy = sin(angle)
    distances = []
    if dx != 0:
        edge_x = box.right if dx > 0 else box.x
        distances.append((edge_x - x) / dx)
    if dy != 0:
        edge_y = box.bottom if dy > 0 else box.y
        distances.append((edge_y - y) / dy)
    return min((distance for distance in distances if distance > 0), default=0)


def draw_minimap(painter: Painter, renderer: Renderer, main: Camera, scene: Scene) -> None:
    """Draw what has been explored, the player and the goals. A huge maze is cropped round the player."""
    palette = painter.palette
    grid = scene.board.grid
    area = _minimap_area(main.box, painter.tall)
    whole_size = fitting_size(grid, area.inset(MINIMAP_PADDING, MINIMAP_PADDING), painter.scale)
    room_size = max(whole_size, SMALLEST_ROOM_ON_MINIMAP)
    camera = Camera.looking(grid, area, painter.scale, room_size, scene.player.place)
    renderer.draw(painter, scene.board, camera, as_map=True)
    with painter.clipped(camera.box):
        painter.panel(
            _in_view(main, camera), faded(palette.paper, 0.1), radius=3, edge=palette.muted, width=1
        )
        draw_things(painter, camera, scene.things())
        draw_ends(painter, camera, scene.run.maze)
        if scene.minotaur and scene.minotaur.is_awake:
            centre = camera.point(scene.minotaur.place)
            with painter.fading(scene.minotaur.opacity):
                painter.disc(centre, MINOTAUR_ON_MINIMAP, palette.warning)
                draw_marker(painter, minotaur_marker(palette.ink), centre, MINOTAUR_ON_MINIMAP * 0.85)
        player = camera.point(scene.player.place)
        painter.disc(player, radius=5, fill=palette.accent, edge=palette.ink, width=1.5)


def _minimap_area(board: Box, is_tall: bool) -> Box:
    """The minimap stands below the board in a tall window, and otherwise on its right."""
    if is_tall:
        return Box(board.centre_x - MINIMAP_SIZE, board.bottom + MINIMAP_GAP, 2 * MINIMAP_SIZE, MINIMAP_SIZE)
    return Box(board.right + MINIMAP_GAP, board.centre_y - MINIMAP_SIZE / 2, MINIMAP_SIZE, MINIMAP_SIZE)


def _in_view(main: Camera, minimap: Camera) -> Box:
    """The part of the minimap that the main board shows."""
    left, top = minimap.point(main.place((main.box.x, main.box.y)))
    shrink = minimap.room_size / main.room_size
    return Box(left, top, main.box.width * shrink, main.box.height * shrink)
