"""The mouse in the maze. The player follows the rooms that it passed over, and then heads for it."""

from collections.abc import Sequence
from math import ceil, dist

from game.maze.grids.grid import Point, Room
from game.rules.inputs import Command, Input
from game.rules.run import Run
from game.rules.session import Seat
from game.rules.ticks import to_ticks
from game.ui.board.camera import Camera

DRAG_STARTS_AFTER = 12  # layout units
LONGEST_CLICK = to_ticks(0.3)
CAUGHT_UP = 1.2  # rooms
SHORT_CUT = 4  # steps that the pointer may skip, as a hand does at a corner; too few to solve anything


class MouseSeat(Seat):
    """Takes keys like any seat, and adds the mouse's inputs between them."""

    def __init__(self) -> None:
        super().__init__()
        self.camera: Camera | None = None
        self._jumps = 0
        self.let_go()

    def let_go(self) -> None:
        self._pointer: Point | None = None  # while the button is down
        self._clicked_at: Point | None = None  # while that is still a click on a visited room
        self._place: Point | None = None  # where on the maze the pointer was last seen
        self._trail: list[Room] = []  # still to be walked
        self._is_left_behind = False  # at the far portal, until it comes to the player
        self._goal = self._aim = self._pressed_at = 0

    def grab(self, run: Run, point: Point) -> None:
        assert self.camera
        self.let_go()
        self._pointer, self._pressed_at = point, run.tick
        grid = run.maze.grid
        room = max(grid.stacked(grid.room_at(self.camera.place(point))), key=run.visited.__contains__)
        self._clicked_at = point if room in run.visited else None
        self.waiting.append(Input(Command.WALK_TO, room) if self._clicked_at else Input(Command.LET_GO))

    def drag(self, run: Run, point: Point) -> None:
        if self._pointer:
            self._trace(run)
            self._pointer = point
            if self._clicked_at and dist(point, self._clicked_at) > DRAG_STARTS_AFTER:
                self._clicked_at = None

    def drop(self, run: Run) -> None:
        """The trail is walked to its end, and so is the way to a click; a longer hold ends here."""
        self._trace(run)
        self._pointer = None
        if run.tick - self._pressed_at > LONGEST_CLICK:
            self._goal = 0

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        # Every tick, since a following camera moves the maze under a pointer that is held still.
        if run.jumps != self._jumps:
            self._jumps = run.jumps
            self._trail, self._goal, self._place, self._is_left_behind = [], 0, None, True
        self._trace(run)
        if run.walker.arriving in self._trail:
            del self._trail[: self._trail.index(run.walker.arriving) + 1]
        aim, before = self._trail[0] if self._trail else self._goal, self._aim
        self._aim = aim
        return [*super().inputs(run, ticks_left), *[Input(Command.STEER, aim)] * (aim != before)]

    def _trace(self, run: Run) -> None:
        if not self._pointer or self._clicked_at or not self.camera:
            return
        x, y = place = self.camera.place(self._pointer)
        self._is_left_behind &= dist(place, run.walker.position) > CAUGHT_UP
        if self._is_left_behind:
            return
        (from_x, from_y), self._place = self._place or place, place
        parts = max(1, ceil(2 * dist((from_x, from_y), place)))
        for share in (part / parts for part in range(1, parts + 1)):
            room = run.maze.grid.room_at((from_x + (x - from_x) * share, from_y + (y - from_y) * share))
            if room != self._goal or not self._trail:
                self._goal = room
                self._extend(run, room)

    def _extend(self, run: Run, room: Room) -> None:
        """Lead the trail on to a room that is near its end, or wind it back."""
        trail, stacked = [run.walker.arriving, *self._trail], run.maze.grid.stacked(room)
        # At a crossing, to the level that the trail is on.
        levels = (run.walkable.within(SHORT_CUT, level) for level in stacked)
        steps = min(levels, key=lambda steps: steps.get(trail[-1], SHORT_CUT + 1))
        while steps.get(trail[-1]):
            ahead = min(run.walkable.neighbours(trail[-1]), key=lambda near: steps.get(near, SHORT_CUT + 1))
            trail = trail[: trail.index(ahead) + 1] if ahead in trail else [*trail, ahead]
        self._trail = trail[1:]
