"""Which of a drawing's signs is a wall, which is floor, and which marks an end."""

from collections import Counter
from collections.abc import Iterable

from game.errors import quoted
from game.files.importing.cells import UNKNOWN
from game.files.importing.table import BLANK, ENTRANCE, EXIT, FLOOR, WALL, TileTable
from game.maze.grids.square import SquareGrid
from game.words import _

_WALLS, _LINES = "#%█▓🧱", "|-+="
_FLOORS = " .·░_0O⬜□◻　"
_TRAILS = "*+-~•X<>^V←↑→↓○●2🟨🟩🟥🟦"  # of a solution, where they are not the wall
# In the order in which they are looked for. The first few may stand more than once.
_ENTRANCES, _EXITS = "SAP@M🟩🐭O2", "EGFBXT$*39🟥🟦🏁🧀2"
_SURE_EXITS = "EGF"
_OWN = {*_ENTRANCES, *_EXITS}


def ends_among(counts: Counter[str]) -> dict[str, str]:
    """The signs that mark the entrance and the exits, of those that are no wall."""

    def lone(signs: Iterable[str]) -> list[str]:
        return [sign for sign in signs if counts[sign] == 1][:1]

    exits = [sign for sign in _SURE_EXITS if counts[sign]]
    exits = ["."] if counts["P"] == counts["."] == 1 and not counts["S"] else exits or lone(_EXITS)
    entrances = ["S"] if counts["S"] else lone(sign for sign in _ENTRANCES if sign not in exits)
    return dict.fromkeys(entrances, ENTRANCE) | dict.fromkeys(exits, EXIT)


def tiles_of_signs(table: TileTable, invert: bool) -> TileTable:
    table = table._replace(rows=[row.upper() if len(row.upper()) == len(row) else row for row in table.rows])
    counts = Counter("".join(table.padded().rows))
    walls = _walls(table, counts)
    others = Counter({sign: count for sign, count in counts.items() if sign not in walls})
    # Any sign will do for the floor, as in a table of W and C.
    floor = "" if walls & {*_WALLS} and others[" "] else max(others, key=others.__getitem__, default="")
    floor = floor * (others[floor] > 2 and floor != UNKNOWN and not (floor in "EG" and walls & {*_WALLS}))
    ends = ends_among(Counter({sign: count for sign, count in others.items() if sign != floor}))
    for y, row in (
        enumerate(table.rows) if (foreign := others.keys() - {*_FLOORS, *_TRAILS, *_OWN, floor}) else ()
    ):
        for x in (x for x, sign in enumerate(row) if sign in foreign):
            what = _("more than one sign") if row[x] == UNKNOWN else quoted(row[x])
            cure = _("draw walls with `#`, the way with spaces, and its ends with `S` and `E`")
            raise table.mistake_at(
                x, y, _("has {what}, which is no part of a maze; {cure}", what=what, cure=cure)
            )
    if invert != _is_other_way_round(table, walls, counts):
        walls = others.keys() - ends.keys()
    meanings = {sign: WALL if sign in walls else BLANK if sign == " " else FLOOR for sign in counts} | ends
    rows = [row.translate(str.maketrans(meanings)) for row in table.padded().rows]
    signs = " ".join(quoted(sign) for sign in sorted(walls, key=lambda sign: -counts[sign])[:3])
    return table._replace(rows=rows, form=_("{form} with {signs} for walls", form=_(table.form), signs=signs))


def _walls(table: TileTable, counts: Counter[str]) -> set[str]:
    border = Counter(table.border())
    lines = {sign for sign in _LINES if border[sign] >= border.total() / 10}
    if sure := counts.keys() & {*_WALLS}:
        return sure | lines
    able = [
        sign
        for sign in counts
        if sign not in _FLOORS + "SE" + UNKNOWN and (counts[sign] > 1 or sign not in _OWN)
    ]
    able = able or [sign for sign in "0O" if sign in counts and " " in counts]
    wall = max(able, key=lambda sign: (border[sign], counts[sign]), default=WALL)
    return counts.keys() & {*_LINES} if wall in lines else {wall}


def _is_other_way_round(table: TileTable, walls: set[str], counts: Counter[str]) -> bool:
    """Of two digits or colours, the wall is the one that goes all round, or does not lead through."""
    if len(walls) != 1 or (wall := min(walls)) not in "1⬛■" or counts[" "]:
        return False
    border = table.border()
    share = border.count(wall) / len(border)
    if share < 0.15:
        return counts[wall] > 0.25 * counts.total()
    if share > 0.8 or len(counts) > 2 or not table.rows[0][0] == table.rows[-1][-1] == wall:
        return False
    grid = SquareGrid.of(
        table.width, len(table.rows), bytes(sign == wall for row in table.rows for sign in row)
    )
    return any(grid.last_room in run for run in next(grid.pieces()))
