"""Clicks on a solved maze: on a wall to open or close it, and on a room to put an end there."""

from math import dist

from game.look.palette import faded
from game.maze.editing import with_end, with_wall_toggled
from game.maze.grids.grid import Grid, Point, Room, Way
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.drawing.painter import Painter


def _target(grid: Grid, place: Point) -> tuple[Room, Way | None]:
    """The room there, and its wall if that is nearer than its centre. The room is 0 outside the maze."""
    room = grid.room_at(place)
    if not grid.inside[room] or dist(place, grid.centre(room)) > 1:
        return 0, None
    walls = [
        (grid.between(each, way, 0.5), each, way)
        for each in grid.stacked(room)
        for way in grid.sides_of(each)
    ]
    inner = [(point, each, way) for point, each, way in walls if grid.inside[grid.ahead(each, way)]]
    targets: list[tuple[Point, Room, Way | None]] = [(grid.centre(room), room, None), *inner]
    return min(targets, key=lambda target: dist(target[0], place))[1:]


class Editor:
    def __init__(self) -> None:
        self.end = "exit"  # that a click on a room moves: the last that was clicked or dragged

    def pick_up(self, maze: Maze, place: Point) -> bool:
        room, way = _target(maze.grid, place)
        end = {maze.entrance: "entrance", maze.exit: "exit"}.get(room) if way is None else None
        self.end = end or self.end
        return bool(end)

    def edited(self, maze: Maze, place: Point, is_carrying: bool) -> Maze:
        room, way = _target(maze.grid, place)
        if room and way is not None and not is_carrying:
            return with_wall_toggled(maze, room, way)
        return (
            maze
            if room in (0, getattr(maze, self.end))
            else with_end(maze, self.end, maze.grid.stacked(room)[0])
        )

    def draw(self, painter: Painter, camera: Camera, maze: Maze, pointer: Point, is_carrying: bool) -> None:
        """What a click would change."""
        room, way = _target(maze.grid, camera.place(pointer))
        accent = painter.palette.accent
        radius = marker_radius(camera)
        if room and way is not None and not is_carrying:
            painter.disc(
                camera.point(maze.grid.between(room, way, 0.5)),
                radius * 0.6,
                faded(accent, 0.9),
                painter.palette.ink,
                1.5,
            )
        elif room:
            for each in {room, getattr(maze, self.end)}:
                painter.ring(camera.centre_of(each), radius * 1.35, accent, max(2, radius * 0.2))
