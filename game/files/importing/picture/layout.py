"""From the walls and the marks that a picture shows to a table of tiles with an outer wall and ends."""

from game.files.importing.picture.bounds import Box
from game.files.importing.picture.lattice import Axis
from game.files.importing.picture.walls import Lattice, Tiles, columns_of
from game.files.importing.table import BLANK, ENTRANCE, EXIT, FLOOR, WALL, Place
from game.files.user_input import Mistake
from game.words import _

_STEPS = ((0, -1), (-1, 0), (1, 0), (0, 1))
_MOST_OPENINGS = 2
_EDGE_SLACK = 1.5  # in pixels


def with_true_rim(lattice: Lattice, tiles: Tiles, size: tuple[int, int]) -> Lattice:
    """Return the lattice without the halos and arrows round the maze, and with any corridors at its rim."""
    if not lattice.is_ruled:
        return lattice
    columns = columns_of(tiles)
    kept_xs = _with_walls(lattice, lattice.columns, lattice.rows, columns)
    kept_ys = _with_walls(lattice, lattice.rows, lattice.columns, tiles)
    trimmed = Lattice(
        lattice.columns._replace(bands=lattice.columns.bands[kept_xs]),
        lattice.rows._replace(bands=lattice.rows.bands[kept_ys]),
    )
    if not trimmed.lacks_outer_wall:
        return trimmed
    width, height = size
    return Lattice(
        _with_corridors(trimmed.columns, [column[kept_ys] for column in columns[kept_xs]], width),
        _with_corridors(trimmed.rows, [row[kept_xs] for row in tiles[kept_ys]], height),
    )


def _with_walls(lattice: Lattice, axis: Axis, across: Axis, lines: Tiles) -> slice:
    """Return the bands from the first that holds a thin wall to the last. Posts do not count."""
    walled = []
    for index, (band, line) in enumerate(zip(axis.bands, lines, strict=True)):
        first_wall = across.first_room if band.is_line else 1 - across.first_room
        if WALL in line[first_wall::2]:
            walled.append(index)
    if not lattice.has_thin_walls or len(walled) < 2:
        return slice(None)
    return slice(walled[0], walled[-1] + 1)


def _with_corridors(axis: Axis, lines: Tiles, length: int) -> Axis:
    """Add the corridors along the rim of a maze with no outer wall, which have no ink to show them."""
    for side in (0, -1):
        outermost = axis.bands[side]
        # This is measured from the outermost room, so each room beyond adds one pitch.
        to_edge = outermost.start if side == 0 else length - outermost.end
        if outermost.is_line:
            to_edge += axis.wall_width
        rooms = round(to_edge / axis.pitch)
        ends_at_edge = abs(to_edge - rooms * axis.pitch) <= _EDGE_SLACK
        if rooms > 0 and ends_at_edge:
            wider = axis.extended(side, 2 * rooms - 1 if outermost.is_line else 2 * rooms)
        elif outermost.is_line and lines[side].count(BLANK) > 1:  # An outer wall would not have so many gaps.
            wider = axis.extended(side, 1)
        else:
            continue
        if 0 <= wider.bands[side].pixel < length:
            axis = wider
    return axis


def rows_of(lattice: Lattice, tiles: Tiles, ends: dict[str, Box]) -> list[str]:
    if lattice.has_thin_walls:
        return _rows_of_thin_walls(lattice, tiles, ends)
    if lattice.is_ruled and lattice.lacks_outer_wall:
        # Blanks at the rim would be taken for the outside.
        tiles = [[FLOOR if tile == BLANK else tile for tile in row] for row in tiles]
    for end, box in ends.items():
        x, y = _nearest_tile(lattice, box, rooms_only=False)
        tiles[y][x] = end
    return ["".join(row) for row in tiles]


def _nearest_tile(lattice: Lattice, box: Box, rooms_only: bool) -> Place:
    x = _nearest_band(lattice.columns, (box.left + box.right) / 2, rooms_only)
    y = _nearest_band(lattice.rows, (box.top + box.bottom) / 2, rooms_only)
    return Place(x, y)


def _nearest_band(axis: Axis, position: float, rooms_only: bool) -> int:
    bands = axis.bands
    indexes = [index for index, band in enumerate(bands) if not (rooms_only and band.is_line)]
    return min(indexes, key=lambda index: abs((bands[index].start + bands[index].end) / 2 - position))


def _rows_of_thin_walls(lattice: Lattice, tiles: Tiles, ends: dict[str, Box]) -> list[str]:
    for end, box in ends.items():
        x, y = _nearest_tile(lattice, box, rooms_only=True)
        if tiles[y][x] in (ENTRANCE, EXIT):
            raise Mistake(_("the marks of both ends are in one room; move one of them"))
        tiles[y][x] = end

    # A side that has no outer wall gets one.
    left = [] if lattice.columns.bands[0].is_line else [WALL]
    right = [] if lattice.columns.bands[-1].is_line else [WALL]
    tiles = [left + row + right for row in tiles]
    if not lattice.rows.bands[0].is_line:
        tiles.insert(0, [WALL] * len(tiles[0]))
    if not lattice.rows.bands[-1].is_line:
        tiles.append([WALL] * len(tiles[0]))

    outside = _rooms_outside(tiles)
    for post_row in tiles[::2]:
        post_row[::2] = WALL * len(post_row[::2])
    _fill_outside(tiles, outside, ends)
    return ["".join(row) for row in tiles]


def _rooms_outside(tiles: Tiles) -> set[Place]:
    """Return the rooms round a maze that is no rectangle. Bare posts lead to them from the table's rim."""
    width = len(tiles[0])
    height = len(tiles)

    def is_bare(post: Place) -> bool:
        if not (0 <= post.x < width and 0 <= post.y < height):
            return False
        arms = [(post.x + dx, post.y + dy) for dx, dy in _STEPS]
        return all(tiles[y][x] != WALL for x, y in arms if 0 <= x < width and 0 <= y < height)

    rim = [Place(x, y) for x in range(0, width, 2) for y in (0, height - 1)]
    rim += [Place(x, y) for y in range(2, height - 1, 2) for x in (0, width - 1)]
    posts = [post for post in rim if is_bare(post)]
    if len(posts) <= _MOST_OPENINGS:  # These are only wide gaps.
        return set()
    seen = set(posts)
    for post in posts:  # The list grows as it is searched.
        for dx, dy in _STEPS:
            ahead = Place(post.x + 2 * dx, post.y + 2 * dy)
            if ahead not in seen and is_bare(ahead):
                seen.add(ahead)
                posts.append(ahead)
    rooms = {Place(post.x + dx, post.y + dy) for post in posts for dx in (-1, 1) for dy in (-1, 1)}
    return {room for room in rooms if 0 < room.x < width and 0 < room.y < height}


def _fill_outside(tiles: Tiles, outside: set[Place], ends: dict[str, Box]) -> None:
    """Fill in the rooms outside, so that no way leads round the maze. Openings to them become its ends."""
    if not outside:
        return
    opened = []
    for x, y in outside:
        if tiles[y][x] in ends:
            raise Mistake(_("an end is marked outside the walls; mark it in a room"))
        tiles[y][x] = WALL
        for dx, dy in _STEPS:
            ahead = Place(x + 2 * dx, y + 2 * dy)
            is_room = 0 < ahead.x < len(tiles[0]) and 0 < ahead.y < len(tiles) and ahead not in outside
            if is_room and tiles[y + dy][x + dx] != WALL:
                opened.append(ahead)
            tiles[y + dy][x + dx] = WALL

    unmarked = [end for end in (ENTRANCE, EXIT) if end not in ends]
    if not unmarked or not opened:
        return
    opened += _rooms_behind_gaps(tiles)
    free = sorted(
        {room for room in opened if tiles[room.y][room.x] == BLANK}, key=lambda room: (room.y, room.x)
    )
    if len(free) > len(unmarked):
        raise Mistake(_("the outer wall has more gaps than ends; mark the entrance green and the exit blue"))
    for room, end in zip(free, unmarked, strict=False):
        tiles[room.y][room.x] = end


def _rooms_behind_gaps(tiles: Tiles) -> list[Place]:
    right = len(tiles[0]) - 1
    bottom = len(tiles) - 1
    rooms = []
    for outer, inner in ((0, 1), (bottom, bottom - 1)):
        rooms += [Place(x, inner) for x in range(1, right, 2) if tiles[outer][x] != WALL]
    for outer, inner in ((0, 1), (right, right - 1)):
        rooms += [Place(inner, y) for y in range(1, bottom, 2) if tiles[y][outer] != WALL]
    return rooms
