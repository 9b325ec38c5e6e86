"""The mouse in the maze: click a visited room to walk back to it; hold or drag to steer."""

from math import dist

from game.maze.grid import Room
from game.rules.inputs import Command, Input
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.drawing.box import Point

DRAG_STARTS_AFTER = 12


class MouseSteering:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._pointer: Point | None = None  # while the button is down
        self._clicked_at: Point | None = None  # while that is still a click on a visited room
        self._aim: Room = 0

    def grab(self, camera: Camera, point: Point) -> Input:
        room, self._pointer = camera.room_at(point), point
        if room in self._run.visited:
            self._clicked_at, self._aim = point, 0
            return Input(Command.WALK_TO, room)
        self._clicked_at, self._aim = None, room
        return Input(Command.STEER, room)

    def drag(self, point: Point) -> None:
        if self._pointer:
            self._pointer = point
            if self._clicked_at and dist(point, self._clicked_at) > DRAG_STARTS_AFTER:
                self._clicked_at = None

    def drop(self) -> None:
        self._pointer = self._clicked_at = None

    def inputs(self, camera: Camera) -> list[Input]:
        """Asked every tick, since a following camera moves the maze under a pointer that is held still."""
        aim = camera.room_at(self._pointer) if self._pointer and not self._clicked_at else 0
        if aim == self._aim:
            return []
        self._aim = aim
        return [Input(Command.STEER, aim)]
