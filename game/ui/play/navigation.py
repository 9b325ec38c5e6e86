"""What helps a player who sees only a part of the maze: the pointer to the exit, and the minimap."""

from math import atan2, cos, sin

from game.look.colours import BLUE, WHITE, faded
from game.maze.grids.grid import Point
from game.ui.board.camera import Camera, fitting_size
from game.ui.board.markers import draw_ends, draw_things
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.play.scene import Scene

# All of these are in layout units.
POINTER_MARGIN = 30  # from the board's edge to the pointer's centre
POINTER_RADIUS = 23
MINIMAP_SIZE = 230
MINIMAP_GAP = 14
MINIMAP_PADDING = 6
SMALLEST_ROOM_ON_MINIMAP = 0.75


def draw_exit_pointer(painter: Painter, camera: Camera, scene: Scene, size: float) -> None:
    """If the exit is out of view, draw an arrow at the board's edge, on the line from the player to it."""
    exit_x, exit_y = camera.centre_of(scene.run.maze.exit)
    if camera.box.holds((exit_x, exit_y)):
        return
    x, y = camera.point(scene.player.place)
    angle = atan2(exit_y - y, exit_x - x)
    margin = POINTER_MARGIN * size
    reach = _distance_to_edge(camera.box.inset(margin, margin), (x, y), angle)

    def along(distance: float) -> Point:
        return x + cos(angle) * distance, y + sin(angle) * distance

    tail = along(reach - 10 * size)
    head = along(reach + 5 * size)
    painter.disc(along(reach), POINTER_RADIUS * size, WHITE, painter.palette.ink, width=4 * size)
    painter.line(tail, head, half_width=3.5 * size, colour=BLUE)
    painter.triangle(head, reach=12 * size, angle=angle, fill=BLUE)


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
