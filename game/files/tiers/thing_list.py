"""The list under a level's key `things`, which says where each thing of a drawn maze stands.

    things:
      - gem at 3,1
      - door between 2,1 and 3,1 with key at 5,3

A place is a column and a row, counted from 1 at the top left. The small words between places may be left out.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.errors import InputError, did_you_mean, quoted
from game.files.tiers.node_values import text_of
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.tiers.text_values import NOTHING
from game.files.user_input import Mistake
from game.maze.codes import tidy
from game.maze.design import Design, objection_to_placing
from game.maze.grids.grid import Grid, Room
from game.maze.state import Thing
from game.maze.things import MOST_BY_HAND
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.lair import Lair
from game.maze.things.portal import Portal
from game.words import _


class _Form(NamedTuple):
    kind: type[Thing] | None  # None for an end
    sentence: str  # with a gap for each of the thing's rooms


# The ends are usually letters of the map. They are listed only where a bridge has the room's letter.
_FORMS = {
    "gem": _Form(Gem, "gem at {}"),
    "door": _Form(Door, "door between {} and {} with key at {}"),
    "portal": _Form(Portal, "portal between {} and {}"),
    "gate": _Form(Gate, "gate from {} to {}"),
    "lever": _Form(Lever, "lever at {}"),
    "minotaur": _Form(Lair, "minotaur at {}"),
    "entrance": _Form(None, "entrance at {}"),
    "exit": _Form(None, "exit at {}"),
}
_WORD_MEANT_BY = {"key": "door", "lair": "minotaur", "start": "entrance", "end": "exit"}
_EXAMPLE_PLACES = ("2,1", "3,1", "5,3")
_UNDER = "under"
# A number with a minus sign before it is not part of a place, but `2,1-3,1` is two places.
_PLACE = re.compile(rf"(?<![ (]-)(?<![0-9])([0-9]{{1,9}}) ?, ?([0-9]{{1,9}})(?![0-9])( {_UNDER})?")
_FILLING = re.compile(r"\b(?:at|in|between|and|from|to|with|its|key)\b|[-<>→↔:;,.&()\[\] ]")
_MOST_ENTRIES = 2 * sum(MOST_BY_HAND.values())  # A longer list is not even read.


class Place(NamedTuple):
    column: int
    row: int
    is_under_bridge: bool = False


class Entry(NamedTuple):
    """One thing of the list, before its places have been looked up in a maze."""

    line: int
    word: str
    places: tuple[Place, ...]


def thing_lines(design: Design) -> list[str]:
    """Return the items of the list that gives a design's things, and those ends that its map cannot show."""
    grid = design.grid
    lines = []
    for word, end in (("entrance", design.entrance), ("exit", design.exit)):
        if end is not None and len(grid.stacked(end)) > 1:
            place = grid.label(end) if end == grid.stacked(end)[0] else f"{grid.label(end)} {_UNDER}"
            lines.append(_FORMS[word].sentence.format(place))
    sentences = {form.kind: form.sentence for form in _FORMS.values()}
    for thing in design.things:
        lines.append(sentences[type(thing)].format(*map(grid.label, thing.rooms)))
    return lines


def read_things(node: Node) -> tuple[Entry, ...]:
    """Read a list of things, or a block with one on each line."""
    entries: list[Entry] = []
    for line, text in _items_of(node):
        try:
            entries += _entries_of(text, line)
        except InputError as error:
            raise Mistake(str(error), line) from None
        if len(entries) > _MOST_ENTRIES:
            raise Mistake(_("this list has more things than a maze can hold; shorten it"), line)
    return tuple(entries)


def _items_of(node: Node) -> Iterator[tuple[int, str]]:
    """Yield each item's line and text. YAML takes `gem: 3,1` for a key and a value, so those are joined."""
    if isinstance(node, Items):
        for item in node.children:
            yield from _pairs_of(item) if isinstance(item, Keys) else [(item.line, _flat_text(item))]
    elif isinstance(node, Keys):
        yield from _pairs_of(node)
    elif isinstance(node, Text) and node.style == "|":
        for line, text in enumerate(node.value.splitlines(), start=node.line + 1):
            if text.strip():
                yield line, text_of(Text(line, value=text))
    elif tidy(text_of(node)) not in NOTHING:
        yield node.line, text_of(node)


def _pairs_of(mapping: Keys) -> list[tuple[int, str]]:
    """A `key` of its own, below a door, belongs to that door."""
    items: list[tuple[int, str]] = []
    for word, value in mapping.pairs():
        line = word.line
        text = f"{_flat_text(word)} {_flat_text(value)}"
        if items and tidy(text).startswith("key"):
            line, door = items.pop()
            text = f"{door} {text}"
        items.append((line, text))
    return items


def _flat_text(node: Node) -> str:
    """Return the text of a value. `[3, 1]` gives `3,1`."""
    try:
        if isinstance(node, Items) and len(node.children) == 2:
            return ",".join(text_of(child) for child in node.children)
        return text_of(node)
    except InputError:
        message = _("this is not a thing and its place; write it like `{example}`", example=_example("gem"))
        raise Mistake(message, node.line) from None


def _example(word: str) -> str:
    return _FORMS[word].sentence.format(*_EXAMPLE_PLACES)


def _entries_of(text: str, line: int) -> list[Entry]:
    """Read one item. It may give several things of one room each, as in `gems at 1,2 and 4,4`."""
    plain = tidy(text).lstrip("- ")
    typed_word = re.split("[^a-z]", plain, maxsplit=1)[0]
    word = typed_word.removesuffix("s")
    if word not in _FORMS:
        otherwise = _("write it like `{example}`", example=_example(_WORD_MEANT_BY.get(word, "gem")))
        cure = did_you_mean(word, _FORMS, otherwise) if word not in _WORD_MEANT_BY else otherwise
        raise InputError(_("{text} names no thing; {cure}", text=quoted(text), cure=cure))

    rest = plain.removeprefix(typed_word)
    places = _places_in(rest)
    if word == "door":
        # The key's place is the one after the word `key`, wherever in the item that stands.
        before_key = len(_places_in(rest.partition("key")[0]))
        if before_key < len(places):
            places.append(places.pop(before_key))
    wanted = _FORMS[word].sentence.count("{}")
    has_right_count = len(places) == wanted or (wanted == 1 and len(places) > 1)
    if not has_right_count or _FILLING.sub("", _PLACE.sub(" ", rest)):
        message = _(
            "{text} does not give this thing's columns and rows; write it like `{example}`",
            text=quoted(text),
            example=_example(word),
        )
        raise InputError(message)
    if wanted == 1:
        return [Entry(line, word, (place,)) for place in places]
    return [Entry(line, word, tuple(places))]


def _places_in(text: str) -> list[Place]:
    return [Place(int(column), int(row), bool(under)) for column, row, under in _PLACE.findall(text)]


def with_entry(design: Design, entry: Entry) -> Design:
    """Return the design with one more thing, or raise InputError if the thing cannot stand there."""
    rooms = [_room_at(design.grid, place) for place in entry.places]
    kind = _FORMS[entry.word].kind
    if entry.word == "entrance":
        return replace(design, entrance=rooms[0])
    if kind is None:
        return replace(design, exit=rooms[0])
    thing = kind(*rooms)
    if objection := objection_to_placing(design, thing):
        sentence = _FORMS[entry.word].sentence.format(*map(design.grid.label, rooms))
        raise InputError(f"{quoted(sentence)}: {objection}")
    return replace(design, things=(*design.things, thing))


def _room_at(grid: Grid, place: Place) -> Room:
    room = grid.labelled(place.column, place.row)
    if room is None:
        cure = _("count rooms, not letters, from 1,1 at the top left")
        end = f"{place.column},{place.row}"
        raise InputError(_("there is no room at {end}; {cure}", end=end, cure=cure))
    return grid.stacked(room)[-1] if place.is_under_bridge else room
