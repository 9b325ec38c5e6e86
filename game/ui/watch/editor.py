"""Editing a maze with the mouse: a click opens or closes a wall, or moves the entrance or the exit.

Each change is made to the maze's `Design` by the level editor's functions, so the two follow the same rules.
"""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from game.look.colours import faded
from game.maze.design import Design
from game.maze.editing.corridors import carved, is_open, walled
from game.maze.editing.placing import Part, with_end_at
from game.maze.editing.strokes import neighbours_of, side_towards
from game.maze.grids.grid import Grid, Point, Room
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.drawing.painter import Painter


class Target(NamedTuple):
    """What the pointer is on: the wall between a room and a neighbour, or else the room itself."""

    room: Room
    neighbour: Room | None = None


def _middle_of(grid: Grid, target: Target) -> Point:
    if target.neighbour is None:
        return grid.centre(target.room)
    layer, way = side_towards(grid, target.room, target.neighbour)
    return grid.between(layer, way, 0.5)


def _target_at(grid: Grid, place: Point) -> Target | None:
    """Returns the room or the inner wall whose middle is nearest, or None outside the maze."""
    room = grid.room_at(place)
    if not grid.inside[room] or dist(place, grid.centre(room)) > 1:
        return None
    targets = [Target(room)]
    if not grid.has_halls:  # A maze of tiles has no walls between its rooms.
        targets += [Target(room, neighbour) for neighbour in neighbours_of(grid, room).values()]
    return min(targets, key=lambda target: dist(_middle_of(grid, target), place))


def with_wall_toggled(maze: Maze, room: Room, neighbour: Room) -> Maze:
    design = Design.of(maze)
    if is_open(design, room, neighbour):
        return _laid_out_as(maze, walled(design, room, neighbour))
    return _laid_out_as(maze, carved(design, [room, neighbour]))


def with_end(maze: Maze, end: Part, room: Room) -> Maze:
    """Returns the maze with one end in that room. Raises InputError if it cannot stand there."""
    design = Design.of(maze)
    moved = with_end_at(design, end, room)
    # A sealed room that an end leaves would turn to rock, and Watch has no tool to carve it again.
    return _laid_out_as(maze, replace(moved, rooms=design.rooms))


def _laid_out_as(maze: Maze, design: Design) -> Maze:
    """Returns a maze that shows the design at once. Its route and distances are still the old ones."""
    assert design.entrance and design.exit, "Watch never removes an end"
    grid = design.grid.keeping(design.rooms)
    if grid == maze.grid:
        grid = maze.grid  # The old grid has its tables already, which take a while to make in a large maze.
    return replace(
        maze, grid=grid, sides=design.sides, entrance=design.entrance, exit=design.exit, things=design.things
    )


class Editor:
    def __init__(self) -> None:
        self._end = Part.EXIT  # A click on a room moves this end, which the player touched last.

    def pick_up(self, maze: Maze, place: Point) -> bool:
        """Takes hold of the entrance or the exit, and returns whether either of them is at that place."""
        target = _target_at(maze.grid, place)
        if target == Target(maze.exit):
            self._end = Part.EXIT
            return True
        if target == Target(maze.entrance):
            self._end = Part.ENTRANCE
            return True
        return False

    def edited(self, maze: Maze, place: Point, is_carrying: bool) -> Maze | None:
        """Returns the maze after a click or a drop at that place, or None if that changes nothing."""
        target = _target_at(maze.grid, place)
        if target is None:
            return None
        if target.neighbour is not None and not is_carrying:
            return with_wall_toggled(maze, target.room, target.neighbour)
        if target.room == self._room_of_end(maze):
            return None
        return with_end(maze, self._end, target.room)

    def draw(self, painter: Painter, camera: Camera, maze: Maze, pointer: Point, is_carrying: bool) -> None:
        """Marks what a click would change: a dot on a wall, or rings on a room and the end to go there."""
        target = _target_at(maze.grid, camera.place(pointer))
        if target is None:
            return
        palette = painter.palette
        radius = marker_radius(camera)
        if target.neighbour is not None and not is_carrying:
            middle = camera.point(_middle_of(maze.grid, target))
            painter.disc(middle, radius * 0.6, faded(palette.accent, 0.9), edge=palette.ink, width=1.5)
        else:
            for room in {target.room, self._room_of_end(maze)}:
                painter.ring(camera.centre_of(room), radius * 1.35, palette.accent, max(2, radius * 0.2))

    def _room_of_end(self, maze: Maze) -> Room:
        return maze.entrance if self._end is Part.ENTRANCE else maze.exit
