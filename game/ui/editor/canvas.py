"""A design on screen: its rock and corridors, its things, its route, and pointers at what is wrong."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from math import pi

from game.look.colours import faded
from game.look.markers import entrance_marker
from game.look.things import dig_marker, minotaur_marker
from game.maze.design import Design
from game.maze.editing.growing import cell_of
from game.maze.editing.placing import Part, Spot, pieces_of
from game.maze.editing.strokes import side_towards
from game.maze.grids.grid import Grid, Point, Room
from game.maze.log import acts
from game.maze.maze import Maze
from game.rules.draft import Draft
from game.rules.verdict import Verdict
from game.ui.board.board import PATH, Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, draw_recorded, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import clamp
from game.ui.drawing.painter import Painter
from game.ui.editor.hand import Hand, middle_of
from game.ui.editor.tools import WALLS, marker_of

LONG_AGO = 10.0  # With the board's clock at so many seconds, no cell still glows from being carved.
GHOST_OPACITY = 0.55  # of the part that a click would place
_SMALLEST_POINTER = 13  # a radius, in layout units
_NOT_ZERO = re.compile(b"[^\0]")


def _differences(before: bytes, after: bytes) -> set[Room]:
    """Return the rooms at which two tables differ. One XOR of two long numbers compares them all."""
    xor = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
    return {match.start() for match in _NOT_ZERO.finditer(xor.to_bytes(len(after), "little"))}


class Canvas:
    """Shows one design after another. Only the rooms that have changed are drawn again."""

    def __init__(self, design: Design) -> None:
        self._start_board(design.grid)
        self._recorded: list[float] = []  # the shapes of the things
        self._recorded_for: object = None

    def _start_board(self, grid: Grid) -> None:
        self._shown = Design(grid, bytes(len(grid)), bytes(len(grid)))
        self._cells = RoomTable(array("I", [acts.ROCK]) * len(grid))
        self.board = Board(grid)
        self.board.cells = self._cells
        self.board.clock = LONG_AGO
        self.board.has_lines = True
        self._route: Sequence[Room] = ()
        self._path = bytes(len(grid))
        self._digs: list[Spot] = []

    def _show_design(self, design: Design) -> None:
        if design is self._shown:
            return
        if design.grid != self._shown.grid:
            self._start_board(design.grid)
        changed = _differences(self._shown.sides, design.sides) | _differences(
            self._shown.rooms, design.rooms
        )
        self._shown = design
        if not changed:
            return
        for room in changed:
            self._cells.data[room] = cell_of(design, room)
        self._cells.touch(min(changed), max(changed))
        self.board.mark_dirty(changed)

    def _show_route(self, maze: Maze | None, route: Sequence[Room]) -> None:
        if route is self._route:
            return
        self._route = route
        grid = self.board.grid
        path = bytearray(len(grid))
        self._digs = []
        if maze:
            for room, ahead in maze.passages(route):
                path[room] |= 1 << maze.grid.way_to(room, ahead)
                path[ahead] |= 1 << maze.grid.way_to(ahead, room)
            if maze.digs:
                self._digs = [Spot(ahead, room) for room, ahead in maze.digs_along(route)]
        changed = _differences(self._path, bytes(path))
        self._path = bytes(path)
        if len(changed) > self.board.most_dirty_rooms:
            self.board.fill(PATH, path)
            return
        for room in changed:
            self.board.set(PATH, room, path[room])

    def draw_board(
        self, painter: Painter, renderer: Renderer, camera: Camera, design: Design, route_of: Verdict | None
    ) -> None:
        """Draw the rock and the corridors, with the route of a verdict if one is given."""
        self._show_design(design)
        if route_of:
            self._show_route(route_of.maze, route_of.route)
        else:
            self._show_route(None, ())
        renderer.draw(painter, self.board, camera)

    def draw_things(self, painter: Painter, camera: Camera, draft: Draft, maze: Maze | None) -> None:
        """Draw the ends and the things. The entrance's arrow needs the maze, if there is one yet."""
        design = draft.design
        is_current = maze is not None and maze.entrance == design.entrance
        arrow_maze = maze if is_current else None
        subject = (design, draft.rules, arrow_maze, self._digs, camera, painter.palette, painter.opacity)
        if (subject, painter.scale) != self._recorded_for:
            self._recorded_for = (subject, painter.scale)
            self._recorded = painter.record(lambda: self._draw_pieces(painter, camera, draft, arrow_maze))
        painter.replay(self._recorded)

    def _draw_pieces(self, painter: Painter, camera: Camera, draft: Draft, maze: Maze | None) -> None:
        design = draft.design
        ink = painter.palette.ink
        radius = marker_radius(camera)
        for spot in self._digs:
            draw_marker(painter, dig_marker(ink), camera.point(middle_of(design.grid, spot)), radius)
        counts: Counter[Part] = Counter()
        for piece in pieces_of(design):
            if piece.part is Part.ENTRANCE:
                draw_marker(painter, entrance_marker(ink, maze), camera.centre_of(piece.spot.room), radius)
            else:
                _draw_part(painter, camera, piece.part, piece.spot, counts[piece.part])
            counts[piece.part] += 1
        if draft.rules.minotaur is not None and not counts[Part.LAIR] and design.exit:
            # He starts at the exit. He is drawn small and to one side, so that the exit still shows.
            x, y = camera.centre_of(design.exit)
            draw_marker(painter, minotaur_marker(ink), (x + 0.6 * radius, y - 0.6 * radius), 0.7 * radius)


def _place_of(grid: Grid, part: Part, spot: Spot) -> Point:
    return middle_of(grid, spot) if part.is_in_passage else grid.centre(spot.room)


def _draw_part(painter: Painter, camera: Camera, part: Part, spot: Spot, number: int) -> None:
    grid = camera.grid
    radius = marker_radius(camera)
    centre = camera.point(_place_of(grid, part, spot))
    if camera.box.inset(-2 * radius, -2 * radius).holds(centre):
        bearing = grid.bearing(*side_towards(grid, spot.beside, spot.room)) if part.is_in_passage else 0
        draw_recorded(painter, marker_of(part, painter.palette.ink, number, bearing), centre, radius)


def draw_hand(painter: Painter, camera: Camera, hand: Hand, by_keys: bool) -> None:
    """Draw the cursor, and a ghost of what a press would place."""
    grid = camera.grid
    cursor = hand.cursor
    part = hand.part
    piece = None if hand.tool is WALLS or hand.first_part else hand.piece_at_cursor()
    if part and not piece and not hand.is_down and not hand.is_full:
        with painter.fading(GHOST_OPACITY):
            _draw_part(painter, camera, part, cursor.spot, hand.number)
    if piece:
        part = piece.part

    is_on_wall = hand.tool is WALLS and not hand.is_down and hand.is_between_carved_rooms
    if is_on_wall:
        accent = painter.palette.accent
        middle = camera.point(middle_of(grid, cursor.spot))
        painter.disc(middle, max(3, marker_radius(camera) * 0.4), accent, painter.palette.ink, 1.5)
    if part and not by_keys:
        _draw_frame(painter, camera, _place_of(grid, part, cursor.spot))
    elif by_keys or not is_on_wall:
        _draw_frame(painter, camera, grid.centre(cursor.spot.room))


def draw_first_part(painter: Painter, camera: Camera, hand: Hand) -> None:
    if hand.first_part:
        _draw_part(painter, camera, hand.tool.parts[0], hand.first_part, hand.number)


def _draw_frame(painter: Painter, camera: Camera, place: Point) -> None:
    palette = painter.palette
    centre = camera.point(place)
    half_side = marker_radius(camera) * 1.3 + 1
    # A dark line under the bright one lets the frame show on corridors as well as on rock.
    for colour, width, spread in ((palette.ink, 4.5, 1), (palette.accent, 2.5, 0)):
        reach = half_side + spread
        painter.tile(centre, (reach, reach), reach * 0.35, faded(colour, 0), colour, width)


def draw_pointers(painter: Painter, camera: Camera, rooms: Iterable[Room]) -> None:
    """Ring each room, with an arrow at it. A room that is out of view is marked at the board's edge."""
    palette = painter.palette
    radius = max(_SMALLEST_POINTER, marker_radius(camera) * 1.4)
    bounds = camera.box
    for room in rooms:
        x, y = camera.centre_of(room)
        x = clamp(x, bounds.x, bounds.right)
        y = clamp(y, bounds.y, bounds.bottom)
        painter.ring((x, y), radius + 1.5, palette.ink, 6.5)
        painter.ring((x, y), radius, palette.warning, 3.5)
        side = -1 if y - radius - 24 > bounds.y else 1  # The arrow stands above the ring if there is space.
        arrow = (x, y + side * (radius + 12))
        painter.triangle(arrow, 14, -side * pi / 2, palette.ink)
        painter.triangle(arrow, 10, -side * pi / 2, palette.warning)
