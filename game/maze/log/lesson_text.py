"""What a lesson says at one step of its log: the two sentences, and the rooms or sets that are held."""

from collections import Counter, deque
from typing import NamedTuple

from game.maze.grids.grid import WAYS, Room
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.lesson import Lesson
from game.maze.log.lesson_log import LessonLog, Wall
from game.maze.log.log import MARK_MASK
from game.maze.log.open_list import Entry
from game.words import _, ngettext


class Sentences(NamedTuple):
    did: str
    why: str


class Item(NamedTuple):
    """A room or a set, as the lesson lists it."""

    text: str
    mark: int


class Held(NamedTuple):
    """The contents of an algorithm's stack, queue, frontier or sets."""

    total: int
    first_items: list[Item]


class _RoomSet(NamedTuple):
    size: int
    mark: int


def sentences(log: LessonLog, lesson: Lesson, number: int) -> Sentences:
    """Say what the step with this number did, and why."""
    if number == 0:
        return Sentences(_("Nothing has happened yet."), "")
    step = log.step(number)
    room = log.grid.label(step.room)
    ahead = log.grid.label(step.ahead)
    if step.act_count > 1:
        rooms = ngettext("{count:,} room", "{count:,} rooms", step.act_count)
    else:
        rooms = _("room {room}", room=room)
    # The walls inside a weave's crossing are not weighed, and add nothing to the total.
    weight = log.weights.get(Wall((step.room, step.ahead)), 0)

    figures = {}
    if log.open_list and (taken := log.open_list.taken.get(number)):
        figures = taken.figures()

    line = lesson.lines[step.line]
    did = _(line.did, room=room, ahead=ahead, rooms=rooms, weight=weight, **figures)
    return Sentences(did, _(line.why))


def held_items(log: LessonLog, lesson: Lesson, cursor: Cursor, most: int) -> Held:
    """Count the rooms or sets that the algorithm holds at the cursor, and list at most `most` of them."""
    if lesson.mark is None:
        return Held(0, [])
    if log.open_list:
        entries = log.open_list.at(cursor.step)
        texts = [_label_with_score(log, lesson, entry) for entry in entries[:most]]
        return Held(len(entries), [Item(text, lesson.mark) for text in texts])
    cells = cursor.cells
    marks = {room: cells[room] & MARK_MASK for room in log.grid.rooms()}

    if lesson.mark == acts.REGION:
        sets = _sets_by_size(cursor, marks)
        return Held(len(sets), [Item(str(size), mark) for size, mark in sets[:most]])

    rooms = {room for room, mark in marks.items() if mark == lesson.mark}
    if lesson.mark == acts.ROCK:
        in_order = sorted(rooms)  # These rooms have never been marked, so none is older than another.
    elif lesson.is_stack:
        in_order = _newest_first(log, cursor.step, rooms, most)
    else:
        newest_first = _newest_first(log, cursor.step, rooms, len(rooms))
        in_order = sorted(rooms.difference(newest_first)) + newest_first[::-1]

    # Where rooms have numbers, they wait in a priority queue, and the lowest number comes first.
    in_order.sort(key=lambda room: log.note(room, cursor.step) or 0)
    items = [Item(_label_with_note(log, room, cursor.step), lesson.mark) for room in in_order[:most]]
    return Held(len(rooms), items)


def joined_to(cursor: Cursor, start: Room) -> dict[Room, Room]:
    """Map each room that can be reached from `start` at the cursor to the next room on its way back there."""
    grid = cursor.log.grid
    towards_start = {start: start}
    queue = deque([start])
    while queue:
        room = queue.popleft()
        for way in WAYS[cursor.open_sides_of(room)]:
            neighbour = grid.ahead(room, way)
            if neighbour not in towards_start:
                towards_start[neighbour] = room
                queue.append(neighbour)
    return towards_start


def _newest_first(log: LessonLog, step: int, rooms: set[Room], most: int) -> list[Room]:
    """List at most `most` of the rooms by when their marks last changed, reading the log back from a step."""
    newest_first: list[Room] = []
    if not rooms:
        return newest_first
    not_found = set(rooms)
    for index in reversed(range(log.ends[step])):
        entry = log.entries[index]
        changes_mark = entry & MARK_MASK
        if changes_mark and (room := entry >> log.cell_bits) in not_found:
            not_found.remove(room)
            newest_first.append(room)
            if not not_found or len(newest_first) == most:
                break
    return newest_first


def _label_with_score(log: LessonLog, lesson: Lesson, entry: Entry) -> str:
    return f"{log.grid.label(entry.room)}: {lesson.score.format(**entry.figures())}"


def _label_with_note(log: LessonLog, room: Room, step: int) -> str:
    label = log.grid.label(room)
    note = log.note(room, step)
    if note is None:
        return label
    return f"{label}: {note}"


def _sets_by_size(cursor: Cursor, marks: dict[Room, int]) -> list[_RoomSet]:
    """List the connected sets from the largest down. Rooms that are ROCK or CARVED do not count."""
    unassigned = {room for room, mark in marks.items() if mark > acts.CARVED}
    sets = []
    while unassigned:
        first = unassigned.pop()
        members = {first, *unassigned.intersection(joined_to(cursor, first))}
        unassigned -= members
        # A room where a digger stands has a mark of its own, so the set's colour is its commonest mark.
        commonest_mark, _count = Counter(marks[room] for room in members).most_common(1)[0]
        sets.append(_RoomSet(len(members), commonest_mark))
    return sorted(sets, reverse=True)
