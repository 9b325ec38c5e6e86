"""Editing a maze with the mouse: a click opens or closes a wall, or moves the entrance or the exit."""

from math import dist
from typing import NamedTuple

from game.look.colours import faded
from game.maze.editing import with_end, with_wall_toggled
from game.maze.grids.grid import Grid, Point, Room, Way
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.drawing.painter import Painter


class Target(NamedTuple):
    """What the pointer is on: one wall of a room, or the room itself if `wall` is None."""

    room: Room
    wall: Way | None = None


def _target_at(grid: Grid, place: Point) -> Target | None:
    """Returns the room or the inner wall whose middle is nearest, or None outside the maze."""
    room = grid.room_at(place)
    if not grid.inside[room] or dist(place, grid.centre(room)) > 1:
        return None
    distances = {Target(room): dist(grid.centre(room), place)}
    for layer in grid.stacked(room):  # At a weave's crossing, two rooms lie in one place.
        for way in grid.sides_of(layer):
            if grid.inside[grid.ahead(layer, way)]:
                distances[Target(layer, way)] = dist(grid.between(layer, way, 0.5), place)
    return min(distances, key=lambda target: distances[target])


class Editor:
    def __init__(self) -> None:
        self._end = "exit"  # A click on a room moves this end, which is the last that the player touched.

    def pick_up(self, maze: Maze, place: Point) -> bool:
        """Takes hold of the entrance or the exit, and returns whether either of them is at that place."""
        target = _target_at(maze.grid, place)
        if target == Target(maze.exit):
            self._end = "exit"
            return True
        if target == Target(maze.entrance):
            self._end = "entrance"
            return True
        return False

    def edited(self, maze: Maze, place: Point, is_carrying: bool) -> Maze | None:
        """Returns the maze after a click or a drop at that place, or None if that changes nothing."""
        target = _target_at(maze.grid, place)
        if target is None:
            return None
        if target.wall is not None and not is_carrying:
            return with_wall_toggled(maze, target.room, target.wall)
        if target.room == self._room_of_end(maze):
            return None
        top_room = maze.grid.stacked(target.room)[0]
        return with_end(maze, self._end, top_room)

    def draw(self, painter: Painter, camera: Camera, maze: Maze, pointer: Point, is_carrying: bool) -> None:
        """Marks what a click would change: a dot on a wall, or rings on a room and the end to go there."""
        target = _target_at(maze.grid, camera.place(pointer))
        if target is None:
            return
        palette = painter.palette
        radius = marker_radius(camera)
        if target.wall is not None and not is_carrying:
            middle = camera.point(maze.grid.between(target.room, target.wall, 0.5))
            painter.disc(middle, radius * 0.6, faded(palette.accent, 0.9), edge=palette.ink, width=1.5)
        else:
            for room in {target.room, self._room_of_end(maze)}:
                painter.ring(camera.centre_of(room), radius * 1.35, palette.accent, max(2, radius * 0.2))

    def _room_of_end(self, maze: Maze) -> Room:
        return maze.entrance if self._end == "entrance" else maze.exit
