"""A picture of dark walls: black and white squares, or thin lines on a lattice, as the game prints them."""

import re
from collections import Counter
from itertools import pairwise
from math import ceil

from PIL import Image, ImageChops

from game.files.importing.table import BLANK, ENTRANCE, EXIT, MAX_TILES, TOO_LARGE, WALL, TileTable
from game.files.pictures import below, count, on_white
from game.files.user_input import Mistake
from game.words import N_, _

LEAST_FIT = 0.8  # the share of all edges that must lie on the lattice
MOST_GREY = 0.3  # the share of a drawing's pixels that is neither dark nor light
SAMPLED_LINES = 150
_CURE = N_("use a flat picture of a maze with square rooms, or carve a maze in its outline with --shape")


def tiles_of_picture(picture: Image.Image, invert: bool) -> TileTable:
    red, green, blue = on_white(picture, "RGB").split()
    # By the strongest colour, so that coloured marks and a drawn solution count as floor.
    value = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    shades = value.histogram()
    if sum(shades[90:170]) > MOST_GREY * sum(shades):
        raise Mistake(_("this looks like a photo, and not like black walls on white; {cure}", cure=_(_CURE)))
    dark = below(ImageChops.invert(value) if invert else value, 128)
    box = _maze_in(dark)
    dark, ends = dark.crop(box), _ends(*(colour.crop(box) for colour in (red, green, blue)))
    walls = dark.copy()
    for left, top, right, bottom in ends.values():  # a mark's outline is no wall
        reach = (right - left) // 6
        walls.paste(0, (left - reach, top - reach, right + reach, bottom + reach))
    (columns, fit_across), (rows, fit_down) = (
        _lattice(walls),
        _lattice(walls.transpose(Image.Transpose.TRANSPOSE)),
    )
    if min(fit_across, fit_down) < LEAST_FIT or min(len(columns), len(rows)) < 4:
        raise Mistake(
            _("no straight rows and columns of walls can be found in this picture; {cure}", cure=_(_CURE))
        )
    if max(len(columns), len(rows)) > MAX_TILES + 1:
        raise Mistake(TOO_LARGE)
    pixels, across, down = dark.tobytes(), _middles(columns), _middles(rows)
    tiles = [[WALL if pixels[y * dark.width + x] else BLANK for x in across] for y in down]
    is_thin = (
        1.3 * (columns[1] - columns[0]) < columns[2] - columns[1] and len(tiles) % 2 == len(across) % 2 == 1
    )
    for y, row in enumerate(tiles) if is_thin else ():
        row[y % 2 :: 2] = (BLANK if y % 2 else WALL) * len(row[y % 2 :: 2])
    for mark, (left, top, right, bottom) in ends.items():
        tiles[_nearest(down, (top + bottom) / 2, is_thin)][_nearest(across, (left + right) / 2, is_thin)] = (
            mark
        )
    return TileTable(["".join(row) for row in tiles], [], _("a picture"))


def _ends(red: Image.Image, green: Image.Image, blue: Image.Image) -> dict[str, tuple[int, int, int, int]]:
    """Where the coloured marks are. A colour that does not half fill its bounds is a trail."""
    ends: dict[str, tuple[int, int, int, int]] = {}
    for mark, mask in (
        (ENTRANCE, _only(green, red, blue)),
        (EXIT, _only(blue, red, green)),
        (EXIT, _only(red, green, blue)),
    ):
        if (box := mask.getbbox()) and count(mask) > 0.45 * (box[2] - box[0]) * (box[3] - box[1]):
            ends.setdefault(mark, box)
    return ends


def _only(colour: Image.Image, *others: Image.Image) -> Image.Image:
    """Where that colour is far stronger than both others."""
    return ImageChops.invert(below(ImageChops.subtract(colour, ImageChops.lighter(*others)), 110))


def _maze_in(dark: Image.Image) -> tuple[int, int, int, int]:
    """Without margins, captions and arrows."""
    if not count(dark):
        raise Mistake(_("the picture has no dark walls; {cure}", cure=_(_CURE)))
    top, bottom = _walled_rows(dark)
    left, right = _walled_rows(dark.crop((0, top, dark.width, bottom)).transpose(Image.Transpose.TRANSPOSE))
    return left, top, right, bottom


def _walled_rows(dark: Image.Image) -> tuple[int, int]:
    """Empty rows part it into blocks. Several may be the maze, since two gaps in line part its outer wall."""
    pixels, width = dark.tobytes(), dark.width
    amounts = [pixels.count(255, start, start + width) for start in range(0, len(pixels), width)]
    blocks = [range(*run.span()) for run in re.finditer(b"\1+", bytes(map(bool, amounts)))]
    wall = b"\xff" * ((fullest := max(amounts)) // 4)
    walled = [
        rows
        for rows in blocks
        if len(rows) > max(map(len, blocks)) / 20 and wall in pixels[rows.start * width : rows.stop * width]
    ]
    rows = range(walled[0].start, walled[-1].stop) if walled else max(blocks, key=len)
    # An arrow that touches the maze is far thinner than the outer wall behind it.
    thick = [row for row in rows if amounts[row] > fullest / 8] or rows
    is_wall = [amounts[thick[end]] > fullest / 3 for end in (0, -1)]
    return (thick if is_wall[0] else rows)[0], (thick if is_wall[1] else rows)[-1] + 1


def _lattice(dark: Image.Image) -> tuple[list[float], float]:
    """The boundaries between its columns of tiles, and the share of the edges that lie on them."""
    width, pixels = dark.width, dark.tobytes()
    edges: Counter[int] = Counter()
    lengths: tuple[Counter[int], ...] = Counter(), Counter()  # of light runs, and of dark ones
    for y in {round(step * (dark.height - 1) / SAMPLED_LINES) for step in range(SAMPLED_LINES + 1)}:
        for run in re.finditer(b"\0+|\xff+", pixels[y * width : (y + 1) * width]):
            edges[run.start()] += 1
            lengths[bool(run[0][0])][len(run[0])] += 1
    if not lengths[0]:
        return [], 0
    way, wall = map(_shortest_usual, lengths)
    unit, ruled, squares = min(way, wall), [], []
    for rooms in _counts_near((width - wall) / (way + wall)) if way > 1.3 * wall else ():
        ruled.append(
            [room * (width - wall) / rooms + side for room in range(rooms + 1) for side in (0, wall)]
        )
    # Any picture fits squares of a pixel or two. In a silhouette, few of its runs are that short.
    if unit > 3 or all(sum(runs[length] for length in range(12)) > runs.total() / 2 for runs in lengths):
        squares = [
            [tile * width / tiles for tile in range(tiles + 1)] for tiles in _counts_near(width / unit)
        ]

    def fit(boundaries: list[float]) -> float:
        slack = max(0.6, unit / 5)
        near = {x for at in boundaries for x in range(ceil(at - slack), int(at + slack) + 1)}
        return sum(edges[x] for x in near) / edges.total()

    # The finer lattice of squares always fits as well, so it must be clearly better.
    thin, thick = (max(each, key=fit, default=[]) for each in (ruled, squares))
    best = thin if thin and fit(thin) > fit(thick) - 0.12 else thick
    return best, fit(best)


def _shortest_usual(lengths: Counter[int]) -> float:
    """A mean, since a picture that was scaled has both whole numbers next to it."""

    def near(length: int) -> dict[int, int]:
        return {other: lengths[other] for other in range(length, length + 1 + (length > 2) + length // 8)}

    most = max(sum(near(length).values()) for length in lengths)
    shortest = min(length for length in lengths if sum(near(length).values()) > most / 4)
    return sum(length * number for length, number in near(shortest).items()) / sum(near(shortest).values())


def _counts_near(guess: float) -> list[int]:
    counts = range(max(1, int(guess * 0.95)), int(guess * 1.05) + 2)
    return sorted(counts, key=lambda each: abs(each - guess))[:25]


def _middles(boundaries: list[float]) -> list[int]:
    return [int((start + end) / 2) for start, end in pairwise(boundaries)]


def _nearest(middles: list[int], at: float, is_thin: bool) -> int:
    return min(range(is_thin, len(middles), 1 + is_thin), key=lambda index: abs(middles[index] + 0.5 - at))
