"""The ends that a JSON object gives beside its array of rows, as in `"start": [1, 1]`."""

import re
from typing import Any

from game.errors import printable, quoted
from game.files.importing.table import ENTRANCE, EXIT, WALL, Place, TileTable
from game.files.user_input import Mistake
from game.words import _

# A member gives an end if its name has one of these words in it, as `startPos` and `goal_x` do.
_WORDS = {
    **dict.fromkeys(("start", "entrance", "entry", "begin", "source", "origin", "player", "from"), ENTRANCE),
    **dict.fromkeys(("end", "exit", "goal", "finish", "target", "destination", "dest", "to"), EXIT),
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_WHOLE_NUMBER = re.compile(r"-?\d{1,9}(\.0*)?")
_COLUMN_WORDS = {"x", "col", "column", "c"}
_ROW_WORDS = {"y", "row", "r"}

Ends = dict[str, Place]  # by ENTRANCE or EXIT


def tables_with_ends(table: TileTable, data: dict[str, Any]) -> list[TileTable]:
    """Return the table with the ends marked, once for each way in which their numbers can be meant.

    A pair such as [3, 5] may be a row and a column, or a column and a row.
    """
    members = _members_for_ends(data)
    if not members:
        return [table]
    table = table.padded()
    readings: list[Ends] = []
    for rows_first in (True, False):
        ends = {end: _place_of(name, value, rows_first) for end, (name, value) in members.items()}
        if ends not in readings and all(_is_free(table, place, end) for end, place in ends.items()):
            readings.append(ends)
    if not readings:
        names = ", ".join(quoted(name) for name, _value in members.values())
        message = _(
            "{names} must be free tiles that agree with any marks; count rows and columns from 0", names=names
        )
        raise Mistake(message)
    return [_marked(table, ends) for ends in readings]


def _words_in(name: str) -> list[str]:
    return [word.lower().removesuffix("s") for word in _WORD.findall(name)]


def _members_for_ends(data: dict[str, Any]) -> dict[str, tuple[str, Any]]:
    """Return the name and the value that give each end. Members like `start_x` and `start_y` are joined."""
    found: dict[str, tuple[str, Any]] = {}
    for name, value in data.items():
        words = _words_in(name)
        end = next((_WORDS[word] for word in words if word in _WORDS), None)
        if end is None or not _holds_numbers(value):
            continue
        if axis := next((word for word in words if word in _COLUMN_WORDS | _ROW_WORDS), None):
            first_name, parts = found.get(end, (name, {}))
            if isinstance(parts, dict):
                found[end] = first_name, parts | {axis: value}
        elif end in found:
            raise _unusable(name)
        else:
            found[end] = name, value
    return found


def _holds_numbers(value: object) -> bool:
    """Return whether a value could be a place, which a name such as `"source": "a book"` is not."""
    if isinstance(value, str):
        return re.fullmatch(r"\W*\d+\W+\d+\W*", value) is not None
    return bool(value) if isinstance(value, list | dict) else type(value) in (int, float)


def _place_of(name: str, value: Any, rows_first: bool) -> Place:
    if isinstance(value, str):
        value = [int(number[:9]) for number in re.findall(r"\d+", value)]
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, dict):
        numbers = [part for key, part in value.items() if key.lower() in _COLUMN_WORDS]
        numbers += [part for key, part in value.items() if key.lower() in _ROW_WORDS]
    elif isinstance(value, list):
        numbers = value[::-1] if rows_first else value
    else:
        raise _unusable(name)
    if len(numbers) != 2 or not all(_WHOLE_NUMBER.fullmatch(str(number)) for number in numbers):
        raise _unusable(name)
    x, y = numbers
    return Place(int(float(x)), int(float(y)))


def _unusable(name: str) -> Mistake:
    example = '{"row": 1, "column": 3}'
    return Mistake(
        _("`{name}` is not one place; write it like {example}", name=printable(name[:40]), example=example)
    )


def _is_free(table: TileTable, place: Place, end: str) -> bool:
    if not (0 <= place.y < table.height and 0 <= place.x < len(table.rows[0])):
        return False
    tile = table.rows[place.y][place.x]
    if tile in (WALL, ENTRANCE, EXIT):
        return tile == end
    return not any(end in row for row in table.rows)


def _marked(table: TileTable, ends: Ends) -> TileTable:
    if len(set(ends.values())) < len(ends):
        raise Mistake(_("the marks of both ends are in one room; move one of them"))
    rows = list(table.rows)
    for end, (x, y) in ends.items():
        rows[y] = rows[y][:x] + end + rows[y][x + 1 :]
    return table._replace(rows=rows)
