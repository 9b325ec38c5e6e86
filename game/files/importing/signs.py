"""Which of a drawing's signs is a wall, which is floor, and which marks an end."""

from collections import Counter
from collections.abc import Iterable

from game.errors import quoted
from game.files.importing.cells import UNKNOWN
from game.files.importing.table import BLANK, ENTRANCE, EXIT, FLOOR, WALL, Place, TileTable
from game.maze.grids.square import SquareGrid
from game.words import _

_SURE_WALLS = frozenset("#%█▓🧱")
_LINES = frozenset("|-+=")
_FLOORS = frozenset(" .·░_0O⬜□◻\N{IDEOGRAPHIC SPACE}")
# People draw a solution with these signs, so they are floor unless they are the wall.
_TRAILS = frozenset("*+-~•X<>^V←↑→↓○●2🟨🟩🟥🟦")
# In a drawing of two digits or two colours, these are the wall more often than not.
_DOUBTFUL_WALLS = frozenset("1⬛■")

# Marks are looked for in this order. Only `S` and the sure exits count if they stand more than once.
_ENTRANCES = "SAP@M🟩🐭O2"
_EXITS = "EGFBXT$*39🟥🟦🏁🧀2"
_SURE_EXITS = "EGF"
_MARKS = frozenset(_ENTRANCES + _EXITS)

# A line is a wall if it makes up at least one in this many of the border's signs.
_BORDER_LINE_RATIO = 10
# A sign that stands less often than this may be a mark, so it is not taken for the floor.
_FEWEST_FLOOR_TILES = 3
# A sign with less than the first share of the border hardly touches it. With more than the second, it goes
# all round.
_LITTLE_OF_BORDER = 0.15
_MOST_OF_BORDER = 0.8
# A sign with no more than this share of all tiles is a few obstacles in an open field.
_SPARSE_SHARE = 0.25
_MOST_WALLS_NAMED = 3


def ends_among(counts: Counter[str]) -> dict[str, str]:
    """Map the signs that mark ends to ENTRANCE or EXIT. `counts` holds the signs that are not walls."""
    sure_exits = [sign for sign in _SURE_EXITS if counts[sign]]
    is_pac_man_layout = counts["P"] == 1 and counts["."] == 1 and counts["S"] == 0
    if is_pac_man_layout:
        exits = ["."]
    elif sure_exits:
        exits = sure_exits
    else:
        exits = _first_lone(_EXITS, counts)

    unused = [sign for sign in _ENTRANCES if sign not in exits]
    entrances = ["S"] if counts["S"] else _first_lone(unused, counts)
    return dict.fromkeys(entrances, ENTRANCE) | dict.fromkeys(exits, EXIT)


def _first_lone(signs: Iterable[str], counts: Counter[str]) -> list[str]:
    """Return a list of the first sign that stands just once, or an empty list if none does."""
    for sign in signs:
        if counts[sign] == 1:
            return [sign]
    return []


def tiles_of_signs(table: TileTable, invert: bool) -> TileTable:
    table = table._replace(rows=[_upper_case(row) for row in table.rows])
    padded_rows = table.padded().rows
    counts = Counter("".join(padded_rows))
    walls = _wall_signs(table, counts)
    others = Counter({sign: count for sign, count in counts.items() if sign not in walls})
    floor = _floor_sign(others, walls)
    ends = ends_among(Counter({sign: count for sign, count in others.items() if sign != floor}))
    _refuse_foreign(table, others.keys() - _FLOORS - _TRAILS - _MARKS - {floor})
    if invert != _is_other_way_round(table, walls, counts):
        walls = others.keys() - ends.keys()

    meanings = dict.fromkeys(counts, FLOOR) | {" ": BLANK} | dict.fromkeys(walls, WALL) | ends
    translation = str.maketrans(meanings)
    commonest_walls = sorted(walls, key=lambda sign: counts[sign], reverse=True)[:_MOST_WALLS_NAMED]
    named_walls = " ".join(map(quoted, commonest_walls))
    return table._replace(
        rows=[row.translate(translation) for row in padded_rows],
        form=_("{form} with {signs} for walls", form=_(table.form), signs=named_walls),
    )


def _upper_case(row: str) -> str:
    """Return the row in upper case, unless that would move its columns, as turning ß into SS does."""
    upper = row.upper()
    return upper if len(upper) == len(row) else row


def _wall_signs(table: TileTable, counts: Counter[str]) -> set[str]:
    """Return the signs that are always walls, or else the sign that the border has most of."""
    border = Counter(table.border())
    border_lines = {sign for sign in _LINES if border[sign] >= border.total() / _BORDER_LINE_RATIO}
    if sure_walls := counts.keys() & _SURE_WALLS:
        return sure_walls | border_lines

    candidates = [sign for sign, count in counts.items() if _may_be_wall(sign, count)]
    if not candidates and " " in counts:
        # These are usually floor, but not where spaces are.
        candidates = [sign for sign in "0O" if sign in counts]
    wall = max(candidates, key=lambda sign: (border[sign], counts[sign]), default=WALL)
    if wall in border_lines:
        return counts.keys() & _LINES
    return {wall}


def _may_be_wall(sign: str, count: int) -> bool:
    if sign in _FLOORS or sign in ("S", "E", UNKNOWN):
        return False
    return count > 1 or sign not in _MARKS


def _floor_sign(others: Counter[str], walls: set[str]) -> str | None:
    """Return the sign that serves as floor. Any sign will do, as in a table of `W` and `C`."""
    has_sure_walls = not walls.isdisjoint(_SURE_WALLS)
    if not others or (has_sure_walls and " " in others):
        return None
    commonest = max(others, key=lambda sign: others[sign])
    if others[commonest] < _FEWEST_FLOOR_TILES or commonest == UNKNOWN:
        return None
    if has_sure_walls and commonest in ("E", "G"):
        return None  # The drawing has many exits.
    return commonest


def _refuse_foreign(table: TileTable, foreign: set[str]) -> None:
    """Raise a Mistake at the first of these signs in the table."""
    if not foreign:
        return
    for y, row in enumerate(table.rows):
        for x, sign in enumerate(row):
            if sign in foreign:
                what = _("more than one sign") if sign == UNKNOWN else quoted(sign)
                cure = _("draw walls with `#`, the way with spaces, and its ends with `S` and `E`")
                message = _("has {what}, which is no part of a maze; {cure}", what=what, cure=cure)
                raise table.mistake_at(Place(x, y), message)


def _is_other_way_round(table: TileTable, walls: set[str], counts: Counter[str]) -> bool:
    """Return whether the `1`, or the dark square, is the floor of a drawing and not its wall.

    It is the floor if the other sign goes all round, or if it leads from corner to corner itself.
    """
    if len(walls) != 1 or " " in counts:
        return False
    (wall,) = walls
    if wall not in _DOUBTFUL_WALLS:
        return False
    border = table.border()
    border_share = border.count(wall) / len(border)
    if border_share < _LITTLE_OF_BORDER:
        return counts[wall] > _SPARSE_SHARE * counts.total()
    if border_share > _MOST_OF_BORDER or len(counts) > 2:
        return False
    return _joins_the_corners(table, wall)


def _joins_the_corners(table: TileTable, sign: str) -> bool:
    """Return whether a path of this sign leads from the top left to the bottom right."""
    text = "".join(table.rows)
    if text[0] != sign or text[-1] != sign:
        return False
    grid = SquareGrid.of(table.width, table.height, bytes(letter == sign for letter in text))
    first_piece = next(grid.pieces())
    return any(grid.last_room in run for run in first_piece)
