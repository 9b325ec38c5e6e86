"""The mouse in the maze. The player walks the rooms that the pointer crossed, and then heads for it."""

from collections.abc import Sequence
from math import ceil, dist

from game.maze.grids.grid import Grid, Point, Room
from game.rules.inputs import Command, Input
from game.rules.movement.mouse import NOWHERE
from game.rules.run import Run
from game.rules.session import Seat
from game.rules.ticks import to_ticks
from game.ui.board.camera import Camera

DRAG_STARTS_AFTER = 12  # layout units
LONGEST_CLICK = to_ticks(0.3)
CAUGHT_UP = 1.2  # rooms between the pointer and the player
SHORT_CUT = 4  # steps that the pointer may skip, as a hand does at a corner; too few to solve anything
ROOM_REACH = 0.75  # rooms from a room's centre to its corners, or a little more
SAMPLES_PER_ROOM = 2  # along the pointer's line, so that a quick drag misses no room


class MouseSeat(Seat):
    """Takes keys like any seat, and adds the mouse's inputs between them."""

    def __init__(self) -> None:
        super().__init__()
        self.camera: Camera | None = None
        self._jumps_seen = 0
        self.let_go()

    def let_go(self) -> None:
        """Forget the button and all that it has asked for."""
        self._pointer: Point | None = None  # on the canvas, while the button is down
        self._pressed_at = 0  # a tick
        self._click: Point | None = None  # where a visited room was pressed, until that becomes a drag
        self._last_place: Point | None = None  # where on the maze the pointer was last seen
        self._is_left_behind = False  # true from a jump through a portal until the pointer catches up
        self._plan: list[Room] = []  # the rooms that are still to be walked
        self._goal = NOWHERE  # the room under the pointer, to head for once the plan is walked
        self._aim = NOWHERE  # the room that the run was last told to steer for

    def is_on_board(self, point: Point) -> bool:
        return self.camera is not None and self.camera.box.holds(point)

    def neighbour_at(self, run: Run, point: Point) -> Room | None:
        """Return the room beside the player's that the point is in, or whose wall it is on."""
        assert self.camera
        return _neighbour_at(run.maze.grid, run.walker.arriving, self.camera.place(point))

    def dig_into(self, room: Room) -> None:
        self.let_go()
        self.waiting.append(Input(Command.DIG_INTO, room))

    def grab(self, run: Run, point: Point) -> None:
        """The button has gone down. On a room that was visited, that starts a walk back to it."""
        assert self.camera
        self.let_go()
        self._pointer = point
        self._pressed_at = run.tick
        grid = run.maze.grid
        for room in grid.stacked(grid.room_at(self.camera.place(point))):
            if room in run.visited:
                self._click = point
                self.waiting.append(Input(Command.WALK_TO, room))
                return
        self.waiting.append(Input(Command.LET_GO))

    def drag(self, run: Run, point: Point) -> None:
        if not self._pointer:
            return
        self._trace(run)
        self._pointer = point
        if self._click and dist(point, self._click) > DRAG_STARTS_AFTER:
            self._click = None

    def drop(self, run: Run) -> None:
        """The button has come up. The player still walks the plan, but heads further only after a click."""
        self._trace(run)
        self._pointer = None
        if run.tick - self._pressed_at > LONGEST_CLICK:
            self._goal = NOWHERE

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        if run.jumps != self._jumps_seen:
            self._jumps_seen = run.jumps
            self._leave_pointer_behind()
        # The pointer is traced in every tick, since a following camera moves the maze under a still hand.
        self._trace(run)
        arriving = run.walker.arriving
        if arriving in self._plan:
            del self._plan[: self._plan.index(arriving) + 1]

        inputs = list(super().inputs(run, ticks_left))
        aim = self._plan[0] if self._plan else self._goal
        if aim != self._aim:
            self._aim = aim
            inputs.append(Input(Command.STEER, aim))
        return inputs

    def _leave_pointer_behind(self) -> None:
        """After a jump the pointer is still at the first portal, and must not pull the player back there."""
        self._plan = []
        self._goal = NOWHERE
        self._last_place = None
        self._is_left_behind = True

    def _trace(self, run: Run) -> None:
        """Add the rooms to the plan that the pointer has crossed since it was last seen."""
        if not self._pointer or self._click or not self.camera:
            return
        place = self.camera.place(self._pointer)
        if self._is_left_behind and dist(place, run.walker.position) > CAUGHT_UP:
            return
        self._is_left_behind = False
        for sample in _samples_between(self._last_place or place, place):
            room = run.maze.grid.room_at(sample)
            if room != self._goal or not self._plan:
                self._goal = room
                self._lead_plan_to(run, room)
        self._last_place = place

    def _lead_plan_to(self, run: Run, room: Room) -> None:
        """Lead the plan on to a room that is near its end, or wind it back to there."""
        maze = run.walkable
        walk = [run.walker.arriving, *self._plan]
        too_far = SHORT_CUT + 1
        # A crossing has two rooms, and the pointer means whichever is nearer to the end of the plan.
        tables = [maze.within(SHORT_CUT, level) for level in maze.grid.stacked(room)]
        steps_to_room = min(tables, key=lambda table: table.get(walk[-1], too_far))
        if walk[-1] not in steps_to_room:
            return
        while steps_to_room[walk[-1]] > 0:
            ahead = min(maze.neighbours(walk[-1]), key=lambda near: steps_to_room.get(near, too_far))
            if steps_to_room.get(ahead, too_far) >= steps_to_room[walk[-1]]:
                break  # the steps were counted from the room, through a passage that is closed from this side
            if ahead in walk:
                del walk[walk.index(ahead) + 1 :]
            else:
                walk.append(ahead)
        self._plan = walk[1:]


def _neighbour_at(grid: Grid, room: Room, place: Point) -> Room | None:
    """Return the neighbour of a room that holds the place, or that lies behind the wall at that place."""
    rooms_there = grid.stacked(grid.room_at(place))
    from_centre = dist(place, grid.centre(rooms_there[0]))
    if from_centre > ROOM_REACH:
        return None  # The place is outside the maze, and that room is only the nearest.
    neighbour = None
    if room not in rooms_there:
        neighbours = [grid.ahead(room, way) for way in grid.sides_of(room)]
        neighbour = next((each for each in neighbours if each in rooms_there), None)
    elif from_centre > grid.corridor_half_width:
        # The nearer half of each wall lies within the room's own tile.
        way = min(grid.sides_of(room), key=lambda way: dist(place, grid.between(room, way, share=0.5)))
        neighbour = grid.ahead(room, way)
    return neighbour if neighbour and grid.inside[neighbour] else None


def _samples_between(start: Point, end: Point) -> list[Point]:
    """Evenly spaced places on a line, which include its end but not its start."""
    start_x, start_y = start
    end_x, end_y = end
    count = max(1, ceil(SAMPLES_PER_ROOM * dist(start, end)))
    samples = []
    for number in range(1, count + 1):
        share = number / count
        samples.append((start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share))
    return samples
