"""Turning a short text into a shape, so that a maze can be carved inside its letters.

The letters are drawn in bold as a mask, whose white pixels are called ink. A maze must be in one piece, so
separate letters, dots and accents are joined by bridges of ink where they come nearest to each other.
"""

from collections import deque
from collections.abc import Iterator
from unicodedata import normalize

from PIL import Image, ImageDraw

from game.errors import InputError, quoted
from game.files.fonts import BOLD, font_at, missing_from, split_by_font
from game.files.pictures import MID_GREY, WHITE, at_least
from game.files.shapes import Shape
from game.maze.grids.grid import Room
from game.maze.grids.square import SquareGrid
from game.words import _

MOST_LETTERS = 24
_FEWEST_ROOMS_A_SIDE = 2

# These lengths are in pixels.
_TYPE_SIZE = 56
_ROOM_SIZE = 2  # the side of one room, unless the player asks for a size of maze
_OUTLINE_WIDTH = 1  # An outline makes the letters fatter, so that more rooms fit across a stroke.
_BRIDGE_WIDTH = 6

Pixel = tuple[int, int]  # a column and a row


def text_shape(words: str) -> Shape:
    """Return the shape of the words, set on one line."""
    text = checked_letters(words)
    ink = _draw_letters(text)
    bounds = ink.getbbox()
    if not bounds:
        raise nothing_to_carve(text)
    ink = ink.crop(bounds)
    for shore, landing in gaps_between_pieces(ink):
        _draw_bridge(ink, shore, landing)
    width = max(_FEWEST_ROOMS_A_SIDE, ink.width // _ROOM_SIZE)
    height = max(_FEWEST_ROOMS_A_SIDE, ink.height // _ROOM_SIZE)
    return Shape(ink, (width, height))


def nothing_to_carve(text: str) -> InputError:
    return InputError(_("{text} has nothing to carve in; use letters", text=quoted(text)))


def checked_letters(words: str) -> str:
    """Return the words as one line, or raise an InputError if they cannot be drawn."""
    # NFC merges a letter and its accent into one character, since the letters are drawn one at a time.
    text = normalize("NFC", " ".join(words.split()))
    if not 0 < len(text) <= MOST_LETTERS:
        raise InputError(
            _(
                "a shape takes 1 to {most} letters, not {count}; choose a short name",
                most=MOST_LETTERS,
                count=len(text),
            )
        )
    unprintable = "".join(letter for letter in text if not letter.isprintable())
    if missing := missing_from(text) + unprintable:
        raise InputError(
            _(
                "no bundled font has {missing}; use Latin, Greek, Cyrillic or Hangul letters",
                missing=quoted(missing[0]),
            )
        )
    return text


def _draw_letters(text: str) -> Image.Image:
    """Return a mask of the letters, a room apart, on a sheet with ample margins."""
    margin = _TYPE_SIZE
    widest_letter = 2 * _TYPE_SIZE
    width = margin + len(text) * widest_letter + margin
    height = margin + _TYPE_SIZE + margin
    sheet = Image.new("L", (width, height))
    pen = ImageDraw.Draw(sheet)
    x = float(margin)
    baseline = margin + _TYPE_SIZE
    for run in split_by_font(text, BOLD):
        font = font_at(run.font, _TYPE_SIZE)
        for letter in run.text:
            # The anchor "ls" puts the left end of the letter's baseline at the point.
            pen.text((x, baseline), letter, WHITE, font, anchor="ls", stroke_width=_OUTLINE_WIDTH)
            x += font.getlength(letter) + 2 * _OUTLINE_WIDTH + _ROOM_SIZE
    return at_least(sheet, MID_GREY)


def gaps_between_pieces(ink: Image.Image) -> Iterator[tuple[Pixel, Pixel]]:
    """Yield the two ends of the narrowest gap to each loose piece of ink. The caller may draw meanwhile.

    The pixels are searched as the rooms of a grid, outwards from the first piece. It is a 0-1 breadth-first
    search: a step onto ink costs nothing, so it goes to the front of the queue.
    """
    # The two grids number the pixels alike. In one only the ink is inside, and in the other every pixel is.
    ink_flags = bytes(map(bool, ink.tobytes()))  # 1 for ink, and 0 for a blank pixel
    inked = SquareGrid.of(ink.width, ink.height, ink_flags)
    sheet = SquareGrid.of(ink.width, ink.height)
    loose = _loose_pieces(inked)
    came_from = {inked.first_room: inked.first_room}
    frontier = deque([inked.first_room])
    while loose:
        pixel = frontier.popleft()
        if pixel in loose:
            # The search has reached a new piece, so none of that piece's pixels is loose any more.
            for joined in loose[pixel]:
                del loose[joined]
            # The bridge starts at the shore, which is the last ink that the search left on its way here.
            shore = came_from[pixel]
            while not inked.inside[shore]:
                shore = came_from[shore]
            yield inked.place(shore), inked.place(pixel)
        for offset in inked.offsets[pixel]:
            neighbour = pixel + offset
            if not sheet.inside[neighbour] or neighbour in came_from:
                continue
            came_from[neighbour] = pixel
            if inked.inside[neighbour]:
                frontier.appendleft(neighbour)
            else:
                frontier.append(neighbour)


def _loose_pieces(inked: SquareGrid) -> dict[Room, list[Room]]:
    """Map each pixel that is not in the first piece of ink to all the pixels of its own piece."""
    _first, *others = inked.pieces()
    loose = {}
    for piece in others:
        pixels = [pixel for stretch in piece for pixel in stretch]  # A piece is stretches of rows.
        loose.update(dict.fromkeys(pixels, pixels))
    return loose


def _draw_bridge(ink: Image.Image, start: Pixel, end: Pixel) -> None:
    pen = ImageDraw.Draw(ink)
    pen.circle(start, _BRIDGE_WIDTH / 2, WHITE)
    pen.circle(end, _BRIDGE_WIDTH / 2, WHITE)
    pen.line([start, end], WHITE, _BRIDGE_WIDTH)
