"""A tier's shapes and maps, each read and scaled once however many levels use it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.errors import InputError, did_you_mean
from game.files import importing
from game.files.lettering import MOST_LETTERS, text_shape
from game.files.shapes import Shape, shape_of
from game.files.tiers.map_text import design_of_map
from game.files.tiers.node_values import Art
from game.files.user_input import MAX_MEGABYTES, Mistake, Stamp, decode, file_stamp, is_picture, read_at_most
from game.maze.design import Design, solvable_maze
from game.maze.generate.recipe import Recipe, copies_searched
from game.maze.grids.grid import MAX_SIDE
from game.maze.maze import Maze
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.words import _

# The budget of one tier, for all its different shapes and maps: rooms kept, and pixels or letters read.
MAX_ROOMS = 4_000_000
MAX_READ = 100_000_000

_LARGEST_MAZE = MAX_SIDE**2  # in rooms
_ROOMS_PER_LETTER_OF_A_NAME = 2000
_LETTERS_PER_ROOM_OF_A_MAP = 4  # in the game's own text
_PIXELS_SCALED_PER_PIXEL_READ = 16  # scaling a pixel is far quicker than decoding one
_PIXELS_READ_PER_ROOM_SEARCHED = 10  # for the route through a map with things
_MOST_FILES_COMPARED = 100  # with a name that is misspelt

Result = TypeVar("Result")
Source = Art | Shape | Design | str


class Artwork:
    """Loads and caches the art of one tier, within the tier's budget.

    A Mistake from here has a line only if it lies in rows that stand in the tier's file.
    """

    def __init__(self, folder: Path, stamps: dict[Path, Stamp]) -> None:
        """File names are relative to `folder`. The stamp of each file that is read is added to `stamps`."""
        self._folder = folder
        self._stamps = stamps
        self._cache: dict[object, Any] = {}
        self._rooms_spent = 0
        self._read_spent = 0

    def maze(self, art: Art, choices: importing.Choices) -> Recipe:
        return self._cached(self._load_maze, art, choices)

    def design(self, art: Art, grid: str, size: tuple[int, int] | None) -> Design:
        """Read a map that is not square."""
        return self._cached(self._load_design, art, grid, size)

    def furnished(self, design: Design) -> Maze:
        """Make the maze of a map with its things, or raise a Mistake if it cannot be solved."""
        return self._cached(self._solve, design)

    def shape(self, art: Art, invert: bool) -> Shape:
        return self._cached(self._load_shape, art, invert)

    def lettering(self, words: str) -> Shape:
        return self._cached(self._draw_lettering, words)

    def outline(self, shape: Shape, size: tuple[int, int]) -> bytes:
        return self._cached(self._scale, shape, size)

    def _cached(self, make: Callable[..., Result], source: Source, *details: object) -> Result:
        """Call `make` once for these arguments. A mistake is cached too, and raised each time."""
        key = (make, source, details)
        if key not in self._cache:
            try:
                self._cache[key] = make(source, *details)
            except Mistake as mistake:
                self._cache[key] = _as_seen_from_tier(mistake, source)
        result: Result = self._cache[key]
        if isinstance(result, Mistake):
            raise Mistake(str(result), result.line)
        return result

    def _load_maze(self, art: Art, choices: importing.Choices) -> Recipe:
        source = self._source_of(art)
        # The rooms are charged first, since a faulty drawing takes time too.
        self._spend(rooms=min(len(source) // _LETTERS_PER_ROOM_OF_A_MAP, _LARGEST_MAZE))
        return importing.parse_drawing(source, choices, self._spend_pixels)

    def _load_design(self, art: Art, grid: str, size: tuple[int, int] | None) -> Design:
        source = self._source_of(art)
        self._spend(rooms=len(source) // _LETTERS_PER_ROOM_OF_A_MAP)
        return design_of_map(source if isinstance(source, str) else decode(source), grid, size)

    def _solve(self, design: Design) -> Maze:
        kinds = [thing.kind for thing in design.things]
        copies = copies_searched(design.digs, kinds.count(Door.kind), Gate.kind in kinds)
        self._spend(read=design.rooms.count(1) * copies * _PIXELS_READ_PER_ROOM_SEARCHED)
        try:
            return solvable_maze(design)
        except InputError as error:
            raise Mistake(str(error)) from None

    def _load_shape(self, art: Art, invert: bool) -> Shape:
        source = self._source_of(art)
        is_mask = isinstance(source, str) or not is_picture(source)
        if is_mask:
            self._spend(rooms=min(len(source), _LARGEST_MAZE))
        return shape_of(source, invert, self._spend_pixels)

    def _draw_lettering(self, words: str) -> Shape:
        self._spend(rooms=_ROOMS_PER_LETTER_OF_A_NAME * min(len(words), MOST_LETTERS))
        return text_shape(words)

    def _scale(self, shape: Shape, size: tuple[int, int]) -> bytes:
        width, height = size
        pixels = shape.cover.width * shape.cover.height
        self._spend(rooms=width * height, read=pixels // _PIXELS_SCALED_PER_PIXEL_READ)
        return shape.outline(width, height)

    def _source_of(self, art: Art) -> str | bytes:
        """Return the rows that stand in the tier, or the content of the file that it names."""
        if art.line is not None:
            return art.text
        return self._read_file(art.text)

    def _read_file(self, name: str) -> bytes:
        path = self._folder / name.replace("\\", "/")
        self._stamps[path] = file_stamp(path)
        # A pipe or a device could keep the reader waiting for ever.
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for some names)
            raise Mistake(_("there is no such file; {cure}", cure=self._cure_for_missing(name)))
        self._check_budget()
        data = read_at_most(path, MAX_MEGABYTES)
        self._spend(read=len(data))
        return data

    def _cure_for_missing(self, name: str) -> str:
        # Endings such as .yaml and .yml mark tiers, which are not art.
        names = sorted(path.name for path in self._folder.glob("*") if ".y" not in path.suffix.casefold())
        otherwise = _("put it in the same folder as the tier's file")
        return did_you_mean(name, names[:_MOST_FILES_COMPARED], otherwise)

    def _spend_pixels(self, pixels: int) -> None:
        self._spend(read=pixels)

    def _spend(self, rooms: int = 0, read: int = 0) -> None:
        self._rooms_spent += rooms
        self._read_spent += read
        self._check_budget()

    def _check_budget(self) -> None:
        if self._rooms_spent > MAX_ROOMS or self._read_spent > MAX_READ:
            message = _(
                "the tier's different shapes and maps come to more than {max_rooms:,} rooms or "
                "{max_read:,} pixels; make them smaller, or move some levels to another tier",
                max_rooms=MAX_ROOMS,
                max_read=MAX_READ,
            )
            raise Mistake(message)


def _as_seen_from_tier(mistake: Mistake, source: Source) -> Mistake:
    """Give a mistake its line in the tier's file, or the name of the other file that it lies in.

    The result is always a copy, since the original's traceback would keep the whole drawing alive.
    """
    if not isinstance(source, Art):
        return Mistake(str(mistake))
    if source.line is None:
        return Mistake(mistake.within(source.text))
    row = mistake.line or 1
    return Mistake(str(mistake), source.line + row - 1)
