"""Reading a lesson from a story, at the step where a cursor stands."""

from collections import Counter
from typing import NamedTuple

from game.maze.grids.grid import WAYS, Room
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.lesson import Lesson
from game.maze.log.lesson_log import LessonLog, Wall
from game.maze.log.log import MARK_MASK
from game.words import _, ngettext


class Item(NamedTuple):
    text: str
    mark: int


def sentences(story: LessonLog, lesson: Lesson, number: int) -> tuple[str, str]:
    """What a step did, and why."""
    if not number:
        return _("Nothing has happened yet."), ""
    step, label = story.step(number), story.grid.label
    words = {"room": label(step.room), "ahead": label(step.ahead)}
    words["rooms"] = (
        ngettext("{count:,} room", "{count:,} rooms", step.acts)
        if step.acts > 1
        else _("room {room}", room=words["room"])
    )
    weight = story.weights.get(Wall((step.room, step.ahead)), "")
    line = lesson.lines[step.line]
    return _(line.did, weight=weight, **words).replace("  ", " "), _(line.why)


def held(story: LessonLog, lesson: Lesson, cursor: Cursor, most: int) -> tuple[int, list[Item]]:
    """How many rooms or sets it has in mind, and those that come first."""
    marks = {room: cursor.cells[room] & MARK_MASK for room in story.grid.rooms()}
    if lesson.mark == acts.REGION:
        sets = _sets(cursor, marks)
        return len(sets), [Item(str(size), mark) for size, mark in sets[:most]]
    rooms = {room for room, mark in marks.items() if mark == lesson.mark}
    if not rooms or lesson.mark is None:
        return 0, []
    count, newest, step = len(rooms), [], cursor.step
    for index in reversed(range(story.ends[step] * (lesson.mark != acts.ROCK))):
        if (entry := story.entries[index]) & MARK_MASK and (room := entry >> story.cell_bits) in rooms:
            rooms.remove(room)
            newest.append(room)
            if not rooms or (lesson.is_stack and len(newest) == most):
                break
    order = newest if lesson.is_stack else [*sorted(rooms), *reversed(newest)]
    notes = sorted(((story.note(room, step), room) for room in order), key=lambda pair: pair[0] or 0)[:most]
    labels = (story.grid.label(room) + f": {note}" * (note is not None) for note, room in notes)
    return count, [Item(label, lesson.mark) for label in labels]


def joined_to(cursor: Cursor, start: Room) -> dict[Room, Room]:
    """The rooms that can be reached from one just now, each with the next towards it."""
    towards, grid = {start: start}, cursor.carving.grid
    for room in (rooms := [start]):
        for way in WAYS[cursor.state(room)[1]]:
            if (near := grid.ahead(room, way)) not in towards:
                towards[near] = room
                rooms.append(near)
    return towards


def _sets(cursor: Cursor, marks: dict[Room, int]) -> list[tuple[int, int]]:
    """Each one's size and colour, from the largest down. Rooms that are done with do not count."""
    left, sets = {room for room, mark in marks.items() if mark > acts.CARVED}, []
    while left:
        first = left.pop()
        members = {first, *left.intersection(joined_to(cursor, first))}
        left -= members
        sets.append((len(members), Counter(marks[room] for room in members).most_common(1)[0][0]))
    return sorted(sets, reverse=True)
