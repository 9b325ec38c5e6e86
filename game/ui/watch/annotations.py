"""What is drawn over a pane's maze: the weights of walls, picked and refused walls, and the last step."""

from functools import lru_cache
from itertools import pairwise

from game.files.fonts import FREDOKA_BOLD
from game.look.colours import WHITE, Colour, faded
from game.maze.grids.grid import Point, Room
from game.maze.grids.strokes import points_of
from game.maze.log import acts
from game.maze.log.lesson_log import LessonLog, Step
from game.maze.log.lesson_text import joined_to
from game.ui.board.camera import Camera
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import TextStyle
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.watch.pane import Pane

DIGIT_WIDTH = 15  # Weights show only in rooms of at least this many layout units for each digit.
SHORT_LOG_STEPS = 400  # A log of fewer steps keeps all its flags on show.
RECENT_STEPS = 24  # A longer log shows the flags of this many steps.
MOST_RINGS = 8  # A step that touches more rooms gets no rings.

# The verb (PICK or REJECT) of each flagged wall. A wall is named by the rooms on its two sides.
Flags = dict[tuple[Room, Room], int]


def annotate(painter: Painter, camera: Camera, pane: Pane, in_detail: bool) -> None:
    """Draws the annotations. `in_detail` adds the last step, for a pause or a lesson."""
    log = pane.shown_log
    step_number = pane.playhead.cursor.step
    if not log.lesson or step_number == 0:
        return
    if pane.is_solving and not in_detail:
        return
    is_over = log.step(step_number).verb == acts.END
    flags = {} if is_over else _flags_at(log, step_number)
    with painter.clipped(camera.box):
        if in_detail and not is_over:
            _draw_step(painter, camera, pane, step_number)
        if not _weights_fit(log, camera):
            for (room, ahead), verb in flags.items():
                _draw_flag(painter, _wall_middle(camera, room, ahead), camera.room_size, verb)
        elif step_number > 1 or log.step(1).verb == acts.WEIGH:  # The walls have been weighed by now.
            _draw_weights(painter, camera, pane, flags)


@lru_cache(maxsize=4)
def _flags_at(log: LessonLog, step_number: int) -> Flags:
    """Returns the walls that stand picked or refused after a step."""
    first = 1 if log.last_step < SHORT_LOG_STEPS else max(1, step_number - RECENT_STEPS)
    flags = {}
    for number in range(first, step_number + 1):
        step = log.step(number)
        if step.verb in (acts.REJECT, acts.PICK):
            flags[step.room, step.ahead] = step.verb
        else:
            flags.pop((step.room, step.ahead), None)
    return flags


def _wall_middle(camera: Camera, room: Room, ahead: Room) -> Point:
    way = camera.grid.way_to(room, ahead)
    return camera.point(camera.grid.between(room, way, 0.5))


def _flag_colour(painter: Painter, verb: int) -> Colour:
    return painter.palette.warning if verb == acts.REJECT else painter.palette.accent


def _draw_flag(painter: Painter, centre: Point, room_size: float, verb: int) -> None:
    """Draws a dot on a picked wall, or a cross on a refused wall."""
    colour = _flag_colour(painter, verb)
    reach = max(2.5, room_size * 0.11)
    if verb == acts.PICK:
        painter.disc(centre, reach * 1.3, colour)
        return
    x, y = centre
    half_width = max(0.8, reach * 0.3)
    painter.line((x - reach, y + reach), (x + reach, y - reach), half_width, colour)
    painter.line((x - reach, y - reach), (x + reach, y + reach), half_width, colour)


def _weights_fit(log: LessonLog, camera: Camera) -> bool:
    """Returns whether the walls have weights, and the rooms are large enough to show them."""
    if not log.weights:
        return False
    heaviest = len(log.weights)  # The weights are 1, 2, 3 and so on.
    digits = max(2, len(str(heaviest)))
    return camera.room_size >= DIGIT_WIDTH * digits


def _draw_weights(painter: Painter, camera: Camera, pane: Pane, flags: Flags) -> None:
    """Writes each wall's weight on it. A flagged wall's weight stands on a disc of the flag's colour."""
    palette = painter.palette
    cursor = pane.playhead.cursor
    style = TextStyle(FREDOKA_BOLD, round(clamp(camera.room_size * 0.26, 11, 20)))
    for (room, ahead), weight in pane.shown_log.weights.items():
        middle = _wall_middle(camera, room, ahead)
        if not camera.box.holds(middle):
            continue
        _mark, open_sides = cursor.state(room)
        if open_sides & (1 << pane.playhead.grid.way_to(room, ahead)):
            colour = palette.ink
        elif verb := flags.get((room, ahead), flags.get((ahead, room))):
            painter.disc(middle, style.size * 0.82, _flag_colour(painter, verb))
            colour = palette.ink
        else:
            colour = palette.muted
        x, y = middle
        text_box = Box(x - 30, y, 60, 0)
        painter.text(str(weight), text_box, style, colour, CENTRE)


def _draw_step(painter: Painter, camera: Camera, pane: Pane, step_number: int) -> None:
    """Rings the wall or the rooms that a step touched."""
    step = pane.shown_log.step(step_number)
    if step.verb == acts.WEIGH:
        return
    if step.verb == acts.REJECT:
        _draw_loop(painter, camera, pane, step)
    if step.ahead:
        centres = [_wall_middle(camera, step.room, step.ahead)]
    elif step.verb == acts.MARK:
        centres = [camera.centre_of(room) for room in _rooms_changed(pane.shown_log, step_number)]
    else:
        centres = [camera.centre_of(step.room)]
    if len(centres) > MOST_RINGS:
        return
    radius = max(7, camera.room_size * 0.42)
    outline = faded(painter.palette.ink, 0.8)
    for centre in centres:
        painter.ring(centre, radius + 1.5, outline, width=5.5)
        painter.ring(centre, radius, WHITE, width=2.5)


def _rooms_changed(log: LessonLog, step_number: int) -> set[Room]:
    entries = log.entries[log.ends[step_number - 1] : log.ends[step_number]]
    return {entry >> log.cell_bits for entry in entries}


def _draw_loop(painter: Painter, camera: Camera, pane: Pane, step: Step) -> None:
    """Draws the path that already joins the rooms on the two sides of a refused wall."""
    grid = pane.playhead.grid
    half_width = max(1, camera.room_size * 0.15)
    next_room = joined_to(pane.cursor, step.ahead)
    room = step.room
    while (ahead := next_room.get(room, room)) != room:
        for stroke in grid.passage(room, grid.way_to(room, ahead)):
            for start, end in pairwise(map(camera.point, points_of(stroke))):
                painter.line(start, end, half_width, WHITE)
        room = ahead
