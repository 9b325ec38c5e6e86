"""What is written over a pane's maze: the weights of walls, those that were refused, and the last step."""

from functools import lru_cache
from itertools import pairwise

from game.files.fonts import BOLD
from game.look.palette import WHITE, Colour, faded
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

ROOM_PER_DIGIT = 15  # layout units
FEW_STEPS, RECENT_STEPS, MOST_RINGED = 400, 24, 8


def annotate(painter: Painter, camera: Camera, pane: Pane, closely: bool) -> None:
    """`closely` is for a pause or a lesson, when there is time to look at one step."""
    story, cursor = pane.story, pane.playhead.cursor
    if not story.lesson or not (number := cursor.step) or (pane.is_solving and not closely):
        return
    is_over, palette = story.step(number).verb == acts.END, painter.palette
    with painter.clipped(camera.box):
        if closely and not is_over:
            _draw_step(painter, camera, pane, number)
        flagged = {} if is_over else _flagged(story, number)
        is_numbered = story.weights and camera.room_size >= ROOM_PER_DIGIT * max(
            2, len(str(len(story.weights)))
        )
        for (room, ahead), verb in flagged.items():
            if not is_numbered:
                colour = palette.warning if verb == acts.REJECT else palette.accent
                _draw_flag(painter, _middle(camera, room, ahead), camera.room_size, verb, colour)
        if is_numbered and (number > 1 or story.step(1).verb == acts.WEIGH):
            style = TextStyle(BOLD, round(clamp(camera.room_size * 0.26, 11, 20)))
            for (room, ahead), weight in story.weights.items():
                if camera.box.holds(place := _middle(camera, room, ahead)):
                    is_open = cursor.state(room)[1] >> story.grid.way_to(room, ahead) & 1
                    if flag := not is_open and flagged.get((room, ahead), flagged.get((ahead, room))):
                        painter.disc(
                            place,
                            style.size * 0.82,
                            palette.warning if flag == acts.REJECT else palette.accent,
                        )
                    colour = palette.ink if is_open or flag else palette.muted
                    painter.text(str(weight), Box(place[0] - 30, place[1], 60, 0), style, colour, CENTRE)


@lru_cache(maxsize=4)
def _flagged(story: LessonLog, number: int) -> dict[tuple[Room, Room], int]:
    """The walls that were refused or are picked: all of them in a small maze, and else the latest."""
    flagged = {}
    for step in map(
        story.step, range(1 if story.last_step < FEW_STEPS else max(1, number - RECENT_STEPS), number + 1)
    ):
        if step.verb in (acts.REJECT, acts.PICK):
            flagged[step.room, step.ahead] = step.verb
        else:
            flagged.pop((step.room, step.ahead), None)
    return flagged


def _middle(camera: Camera, room: Room, ahead: Room) -> Point:
    return camera.point(camera.grid.between(room, camera.grid.way_to(room, ahead), 0.5))


def _draw_flag(painter: Painter, place: Point, room_size: float, verb: int, colour: Colour) -> None:
    (x, y), reach = place, max(2.5, room_size * 0.11)
    if verb == acts.PICK:
        painter.disc(place, reach * 1.3, colour)
    for slant in (-reach, reach) * (verb == acts.REJECT):
        painter.line((x - reach, y - slant), (x + reach, y + slant), max(0.8, reach * 0.3), colour)


def _draw_step(painter: Painter, camera: Camera, pane: Pane, number: int) -> None:
    story, step = pane.story, pane.story.step(number)
    if step.verb == acts.REJECT:
        _draw_loop(painter, camera, pane, step)
    entries = story.entries[story.ends[number - 1] : story.ends[number]]
    rooms = {entry >> story.cell_bits for entry in entries} if step.verb == acts.MARK else {step.room}
    places = [_middle(camera, step.room, step.ahead)] if step.ahead else [*map(camera.centre_of, rooms)]
    for place in places if len(places) <= MOST_RINGED and step.verb != acts.WEIGH else ():
        radius = max(7, camera.room_size * 0.42)
        painter.ring(place, radius + 1.5, faded(painter.palette.ink, 0.8), 5.5)
        painter.ring(place, radius, WHITE, 2.5)


def _draw_loop(painter: Painter, camera: Camera, pane: Pane, step: Step) -> None:
    """The way that already joins the rooms on both sides of a refused wall."""
    grid, towards, room = pane.grid, joined_to(pane.cursor, step.ahead), step.room
    while (ahead := towards.get(room, room)) != room:
        for stroke in grid.passage(room, grid.way_to(room, ahead)):
            for start, end in pairwise(map(camera.point, points_of(stroke))):
                painter.line(start, end, max(1, camera.room_size * 0.15), WHITE)
        room = ahead
