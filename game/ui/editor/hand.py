"""The designer's hand: what pressing, dragging and letting go do with each tool.

The mouse and the keys both work through it. The keys move a cursor from room to room, and the key that digs
stands for the mouse's button. Nothing here needs a window.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from game.errors import InputError
from game.maze.design import Design
from game.maze.editing.corridors import carved, filled, is_open, walled
from game.maze.editing.history import History
from game.maze.editing.placing import (
    Part,
    Piece,
    Spot,
    moved,
    piece_in_passage,
    piece_in_room,
    pieces_of,
    placed,
    removed,
    thing_at,
    turned,
    with_end_at,
)
from game.maze.editing.strokes import neighbours_of, side_towards
from game.maze.grids.grid import Grid, Point, Room
from game.maze.things import MOST_BY_HAND
from game.rules.draft import Draft
from game.ui.editor.tools import ENDS, WALLS, Tool
from game.words import _

Change = Callable[[Design], Design]


class Cursor(NamedTuple):
    spot: Spot
    is_on_passage: bool  # It is on the passage of its spot, or on the wall there, and not on the room.


def middle_of(grid: Grid, spot: Spot) -> Point:
    """Return the middle of a spot's passage."""
    return grid.between(*side_towards(grid, spot.beside, spot.room), 0.5)


@dataclass(eq=False)
class _Gesture:
    """All that happens between pressing and letting go."""

    stroke: list[Room]  # the rooms that the cursor has been in
    follow: Change | None = None  # is applied afresh to the design as it was, whenever the cursor moves
    tap: Change | None = None  # is applied on letting go, if the cursor has not moved
    carried: Part | None = None
    has_moved: bool = False
    objection: InputError | None = field(default=None, repr=False)  # to the cursor's latest place


class Hand:
    """Its methods raise InputError, with a message for the designer, when a change cannot be made."""

    def __init__(self, history: History[Draft]) -> None:
        self._history = history
        self.tool = WALLS
        self.first_part: Spot | None = None  # A key or a portal waits here for its second part.
        self._gesture: _Gesture | None = None
        self._end_in_turn = Part.ENTRANCE
        self._cursor = Cursor(Spot(0, 0), is_on_passage=False)
        self._grid: Grid | None = None  # the one whose rooms the cursor names

    @property
    def _design(self) -> Design:
        return self._history.present.design

    @property
    def is_down(self) -> bool:
        return self._gesture is not None

    def take(self, tool: Tool) -> None:
        self.put_down()
        self.tool = tool

    def put_down(self) -> None:
        """End the gesture where it is, and forget a thing that is only half placed."""
        self._gesture = None
        self.first_part = None

    # Where the hand is

    @property
    def cursor(self) -> Cursor:
        """The cursor goes to the entrance at first, and whenever the grid's kind or size has changed."""
        grid = self._design.grid
        if self._grid is None or _layout_of(grid) != _layout_of(self._grid):
            self._grid = grid
            room = grid.stacked(self._design.entrance or grid.first_room)[0]
            self._cursor = Cursor(Spot(room, next(iter(neighbours_of(grid, room).values()))), False)
        return self._cursor

    def point_at(self, place: Point) -> None:
        """Move the cursor to where the mouse is."""
        self._move(self._cursor_at(self._design.grid.room_at(place), place), [])

    def drag_to(self, place: Point, entered: Sequence[Room]) -> None:
        """Follow a drag of the mouse, which has entered these rooms on its way to a place."""
        room = entered[-1] if entered else self.cursor.spot.room
        self._move(self._cursor_at(room, place), entered)

    def _cursor_at(self, room: Room, place: Point) -> Cursor:
        design = self._design
        grid = design.grid
        spots = [Spot(room, beside) for beside in neighbours_of(grid, room).values()]
        needs_passage = self.part is not None and self.part.is_in_passage
        if needs_passage:
            spots = [spot for spot in spots if is_open(design, *spot)] or spots
        spot = min(spots, key=lambda each: dist(place, middle_of(grid, each)))
        is_nearer_the_wall = dist(place, middle_of(grid, spot)) < dist(place, grid.centre(room))
        return Cursor(spot, needs_passage or is_nearer_the_wall)

    def step_to(self, room: Room) -> None:
        """Move the cursor to a neighbouring room. It then also marks the passage that it came through."""
        self._move(Cursor(Spot(room, self.cursor.spot.room), is_on_passage=True), [room])

    def _move(self, cursor: Cursor, passed: Sequence[Room]) -> None:
        before = self.cursor
        self._cursor = cursor
        gesture = self._gesture
        if gesture is None:
            return
        is_in_passage = gesture.carried is not None and gesture.carried.is_in_passage
        if passed or (is_in_passage and set(cursor.spot) != set(before.spot)):
            gesture.stroke += passed
            gesture.has_moved = True
            self._follow(gesture)

    # What the hand holds

    @property
    def part(self) -> Part | None:
        """The part that is being carried, or else the one that a press would place."""
        if self._gesture and self._gesture.carried:
            return self._gesture.carried
        if self.tool is WALLS:
            return None
        if self.tool is ENDS:
            return self._next_end()
        return self.tool.parts[-1 if self.first_part else 0]

    def _next_end(self) -> Part:
        if self._design.entrance is None:
            return Part.ENTRANCE
        if self._design.exit is None:
            return Part.EXIT
        return self._end_in_turn

    @property
    def number(self) -> int:
        """How many things of the tool's kind there are. A new door or portal takes its colour from that."""
        first_parts = self.tool.parts[:1]
        return sum(piece.part in first_parts for piece in pieces_of(self._design))

    @property
    def is_full(self) -> bool:
        """Whether the design holds as many doors or portals as there are colours for."""
        return len(self.tool.parts) == 2 and self.tool is not ENDS and self.number >= MOST_BY_HAND[self._kind]

    @property
    def _kind(self) -> str:
        return thing_at(dict.fromkeys(self.tool.parts, self.cursor.spot)).kind

    def piece_at_cursor(self, any_kind: bool = False) -> Piece | None:
        """Return what a press would take hold of. A passage counts only for a tool that has to do with it."""
        cursor = self.cursor
        in_room = piece_in_room(self._design, cursor.spot.room)
        in_passage = piece_in_passage(self._design, cursor.spot) if cursor.is_on_passage else None
        if in_passage and in_passage.part in self.tool.parts:
            return in_passage
        if any_kind:
            return in_room or in_passage
        return None if self.tool.parts == (Part.GATE,) else in_room

    # Pressing

    def press(self) -> None:
        if self.is_down:
            return
        if self.tool is WALLS:
            self._start_carving()
        elif self.first_part:
            self._start_placing({self.tool.parts[0]: self.first_part}, self.tool.parts[1])
        elif piece := self.piece_at_cursor() or self._only_lair():
            self._start_carrying(piece)
        elif self.tool is ENDS:
            self._start_placing_end()
        elif len(self.tool.parts) == 2:
            self._hold_first_part()
        else:
            self._start_placing({}, self.tool.parts[0])

    def _begin(self, carried: Part | None = None) -> _Gesture:
        self._gesture = _Gesture([self.cursor.spot.room], carried=carried)
        return self._gesture

    def _start_carving(self) -> None:
        gesture = self._begin()
        gesture.follow = lambda design: carved(design, gesture.stroke)
        spot = self.cursor.spot
        if not self.is_between_carved_rooms:
            self._follow(gesture)
        elif is_open(self._design, *spot):
            gesture.tap = lambda design: walled(design, *spot)
        else:
            gesture.tap = lambda design: carved(design, spot)

    @property
    def is_between_carved_rooms(self) -> bool:
        return self.cursor.is_on_passage and all(self._design.is_carved(room) for room in self.cursor.spot)

    def _only_lair(self) -> Piece | None:
        """A design has one Minotaur, so his tool fetches him from wherever he is."""
        if self.part is not Part.LAIR:
            return None
        return next((piece for piece in pieces_of(self._design) if piece.part is Part.LAIR), None)

    def _start_carrying(self, piece: Piece) -> None:
        gesture = self._begin(piece.part)
        gesture.follow = lambda design: moved(design, piece, self.cursor.spot)
        if piece.part is Part.GATE:
            gesture.tap = lambda design: turned(design, piece)
        elif piece.part is Part.LAIR:
            self._follow(gesture)

    def _start_placing_end(self) -> None:
        end = self._next_end()
        gesture = self._begin(end)
        gesture.follow = lambda design: with_end_at(design, end, self.cursor.spot.room)
        self._follow(gesture)
        self._end_in_turn = Part.EXIT if end is Part.ENTRANCE else Part.ENTRANCE

    def _hold_first_part(self) -> None:
        """The thing is placed by the next press, or by letting go after a drag."""
        spot = self.cursor.spot
        if self.is_full:
            kind = _(self._kind)
            raise InputError(
                _("a maze holds up to {most} {things}; remove one first", most=self.number, things=kind)
            )
        if len(self._design.grid.stacked(spot.room)) > 1:
            raise InputError(_("nothing can stand on a bridge or under one; choose another room"))
        self.first_part = spot
        self._begin()

    def _start_placing(self, other_parts: dict[Part, Spot], part: Part) -> None:
        gesture = self._begin(part)
        gesture.follow = lambda design: placed(design, thing_at({**other_parts, part: self.cursor.spot}))
        self._follow(gesture)

    def press_to_erase(self) -> None:
        """A tap removes what is under the cursor. A drag fills rooms, or removes things, as the tool is."""
        if self.is_down:
            return
        if self.first_part:
            self.put_down()
            return
        piece = self.piece_at_cursor(any_kind=True)
        erase = filled if self.tool is WALLS else _without_things_in
        gesture = self._begin()
        gesture.follow = lambda design: erase(design, gesture.stroke)
        gesture.tap = (lambda design: removed(design, piece)) if piece else gesture.follow

    def _follow(self, gesture: _Gesture) -> None:
        """Where the change cannot be made, the design stays as it last was, and the objection waits."""
        if gesture.follow is None:
            return
        try:
            self._apply(gesture.follow, gesture)
        except InputError as objection:
            gesture.objection = objection
        else:
            gesture.objection = None
            self.first_part = None

    def _apply(self, change: Change, gesture: _Gesture) -> None:
        draft = self._history.before(gesture)
        self._history.record(draft.with_design(change(draft.design)), gesture)

    def release(self) -> None:
        gesture = self._gesture
        self._gesture = None
        if gesture is None:
            return
        if gesture.objection:
            raise gesture.objection
        if gesture.tap and not gesture.has_moved:
            self._apply(gesture.tap, gesture)
        elif self.first_part and gesture.has_moved:
            self.press()
            self.release()


def _layout_of(grid: Grid) -> tuple[str, int, int]:
    return grid.name, grid.width, grid.height


def _without_things_in(design: Design, stroke: Sequence[Room]) -> Design:
    """Remove each thing that has a part in the rooms of a stroke, or in a passage between two of them."""
    rooms = set(stroke)
    for piece in list(pieces_of(design)):
        if piece.thing and rooms.issuperset(piece.spot):
            design = removed(design, piece)
    return design
