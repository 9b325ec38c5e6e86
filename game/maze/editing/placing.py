"""Placing, moving and removing the things and the two ends of a design."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.errors import InputError
from game.maze.design import Design, objection_to_placing
from game.maze.editing.corridors import carved
from game.maze.grids.grid import Room
from game.maze.state import Passage, Thing
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.lair import Lair
from game.maze.things.portal import Portal
from game.words import _


class Spot(NamedTuple):
    """A room, and one of its passages. What stands in a passage uses both, and all else only the room."""

    room: Room
    beside: Room  # The passage leads from this room into `room`.


class Part(Enum):
    """What a designer can take hold of. A door and a portal each have two parts."""

    ENTRANCE = auto()
    EXIT = auto()
    GEM = auto()
    KEY = auto()
    DOOR = auto()
    PORTAL = auto()
    TWIN = auto()
    GATE = auto()
    LEVER = auto()
    LAIR = auto()

    @property
    def is_in_passage(self) -> bool:
        return self in (Part.DOOR, Part.GATE)


class Piece(NamedTuple):
    """One part as it stands in a design."""

    part: Part
    spot: Spot
    thing: Thing | None = None  # An end belongs to no thing.


def _in_room(room: Room) -> Spot:
    return Spot(room, room)


def pieces_of(design: Design) -> Iterator[Piece]:
    if design.entrance:
        yield Piece(Part.ENTRANCE, _in_room(design.entrance))
    if design.exit:
        yield Piece(Part.EXIT, _in_room(design.exit))
    for thing in design.things:
        for part, spot in _spots_of(thing).items():
            yield Piece(part, spot, thing)


def _spots_of(thing: Thing) -> dict[Part, Spot]:
    match thing:
        case Door(room, beyond, key):
            return {Part.KEY: _in_room(key), Part.DOOR: Spot(beyond, room)}
        case Portal(room, twin):
            return {Part.PORTAL: _in_room(room), Part.TWIN: _in_room(twin)}
        case Gate(tail, head):
            return {Part.GATE: Spot(head, tail)}
        case Gem(room):
            return {Part.GEM: _in_room(room)}
        case Lever(room):
            return {Part.LEVER: _in_room(room)}
        case Lair(room):
            return {Part.LAIR: _in_room(room)}
    raise AssertionError(f"the editor does not know {thing.kind}")


def thing_at(spots: dict[Part, Spot]) -> Thing:
    """Make the thing whose parts stand at these spots."""
    match spots:
        case {Part.KEY: key, Part.DOOR: door}:
            return Door(door.beside, door.room, key.room)
        case {Part.PORTAL: portal, Part.TWIN: twin}:
            return Portal(portal.room, twin.room)
        case {Part.GATE: gate}:
            return Gate(gate.beside, gate.room)
        case {Part.GEM: gem}:
            return Gem(gem.room)
        case {Part.LEVER: lever}:
            return Lever(lever.room)
        case {Part.LAIR: lair}:
            return Lair(lair.room)
    raise AssertionError("a part is missing")


def piece_in_room(design: Design, room: Room) -> Piece | None:
    for piece in pieces_of(design):
        if not piece.part.is_in_passage and piece.spot.room in design.grid.stacked(room):
            return piece
    return None


def piece_in_passage(design: Design, spot: Spot) -> Piece | None:
    for piece in pieces_of(design):
        if piece.part.is_in_passage and Passage(piece.spot) == Passage(spot):
            return piece
    return None


def placed(design: Design, thing: Thing, index: int | None = None) -> Design:
    """Add a thing, last or at an index, and carve the rock that is in its way. Raise InputError if it cannot.

    The index matters, because a door or a portal takes its colour from its place among the others.
    """
    for room in thing.own_rooms:
        design = carved(design, [room])
    if thing.passage and len(thing.passage) == 2:
        design = carved(design, list(thing.passage))
    if objection := objection_to_placing(design, thing):
        raise InputError(objection)
    things = list(design.things)
    things.insert(len(things) if index is None else index, thing)
    return replace(design, things=tuple(things))


def with_end_at(design: Design, end: Part, room: Room) -> Design:
    """Place the entrance or the exit, or move it there. Raise InputError if the room will not do."""
    for piece in pieces_of(design):
        if piece.part is end:
            design = removed(design, piece)
    if piece_in_room(design, room):
        raise InputError(_("that room is taken; choose another room"))
    if len(design.grid.stacked(room)) > 1:
        raise InputError(_("nothing can stand on a bridge or under one; choose another room"))
    design = carved(design, [room])
    if end is Part.ENTRANCE:
        return replace(design, entrance=room)
    return replace(design, exit=room)


def removed(design: Design, piece: Piece) -> Design:
    """Remove an end, or all the parts of a thing. A room that was carved only to hold it is rock again."""
    vacated = piece.thing.own_rooms if piece.thing else (piece.spot.room,)
    rooms = bytearray(design.rooms)
    for room in vacated:
        if not design.sides[room]:
            rooms[room] = 0
    design = replace(design, rooms=bytes(rooms))
    if piece.part is Part.ENTRANCE:
        return replace(design, entrance=None)
    if piece.part is Part.EXIT:
        return replace(design, exit=None)
    return replace(design, things=tuple(thing for thing in design.things if thing != piece.thing))


def moved(design: Design, piece: Piece, spot: Spot) -> Design:
    """Move one part, and leave the rest of its thing where it is. Raise InputError if it cannot go there."""
    if piece.thing is None:
        return with_end_at(design, piece.part, spot.room)
    thing = thing_at({**_spots_of(piece.thing), piece.part: spot})
    return placed(removed(design, piece), thing, design.things.index(piece.thing))


def turned(design: Design, gate: Piece) -> Design:
    """Make a gate lead the other way."""
    return moved(design, gate, Spot(gate.spot.beside, gate.spot.room))
