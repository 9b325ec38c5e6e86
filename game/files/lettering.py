"""A name as a shape: fat letters, joined where they come nearest."""

from collections import deque
from unicodedata import normalize

from PIL import Image, ImageDraw

from game.errors import InputError, quoted
from game.files.fonts import BOLD, font_at, missing_from, runs
from game.files.shapes import FULL, Shape
from game.maze.grids.square import SquareGrid
from game.words import _

MOST_LETTERS = 24
_SIZE, _DOTS, _FATTER, _BRIDGE = 56, 2, 1, 6  # in dots: the type, a room, the added outline, a bridge's width


def text_shape(words: str) -> Shape:
    text = normalize("NFC", " ".join(words.split()))
    if not 0 < len(text) <= MOST_LETTERS:
        raise InputError(
            _(
                "a shape takes 1 to {most} letters, not {count}; choose a short name",
                most=MOST_LETTERS,
                count=len(text),
            )
        )
    if missing := missing_from(text) or "".join(letter for letter in text if not letter.isprintable()):
        raise InputError(
            _(
                "no bundled font has {missing}; use Latin, Greek, Cyrillic or Hangul letters",
                missing=quoted(missing[0]),
            )
        )
    sheet, x = Image.new("L", (2 * _SIZE * (len(text) + 1), 3 * _SIZE)), float(_SIZE)
    for path, part in runs(text, BOLD):
        for letter in part:
            font = font_at(path, _SIZE)
            ImageDraw.Draw(sheet).text((x, 2 * _SIZE), letter, FULL, font, "ls", stroke_width=_FATTER)
            x += font.getlength(letter) + 2 * _FATTER + _DOTS
    sheet = sheet.point([FULL * (level > 127) for level in range(256)])
    if not sheet.getbbox():
        raise InputError(_("{text} has nothing to carve in; use letters", text=quoted(text)))
    cover = _joined(sheet.crop(sheet.getbbox()))
    return Shape(cover, (max(2, cover.width // _DOTS), max(2, cover.height // _DOTS)))


def _joined(cover: Image.Image) -> Image.Image:
    """A search in which ink costs nothing finds the narrowest gap to each further piece."""
    grid = SquareGrid.of(*cover.size, bytes(map(bool, cover.tobytes())))
    sheet, pen = SquareGrid.of(*cover.size), ImageDraw.Draw(cover)
    came_from, waiting = {grid.first_room: grid.first_room}, deque([grid.first_room])
    apart = {room: runs for runs in [*grid.pieces()][1:] for run in runs for room in run}
    while apart:
        room = waiting.popleft()
        if room in apart:
            for each in [each for run in apart[room] for each in run]:
                del apart[each]
            start = came_from[room]
            while not grid.inside[start]:
                start = came_from[start]
            for dot in (ends := [grid.place(start), grid.place(room)]):
                pen.circle(dot, _BRIDGE / 2, FULL)
            pen.line(ends, FULL, _BRIDGE)
        for near in (room + step for step in grid.offsets[room]):
            if sheet.inside[near] and near not in came_from:
                came_from[near] = room
                (waiting.appendleft if grid.inside[near] else waiting.append)(near)
    return cover
