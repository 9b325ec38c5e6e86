"""A tier's shapes and maps, each read and scaled once however many levels use it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.errors import did_you_mean
from game.files import importing
from game.files.lettering import MOST_LETTERS, text_shape
from game.files.shapes import Shape, shape_of
from game.files.tiers.level_keys import Art
from game.files.user_input import MAX_MEGABYTES, Mistake, Stamp, is_picture, read_at_most, stamp
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import MAX_SIDE
from game.words import _

# What one tier may cost, all its different shapes and maps together: rooms kept, and pixels or letters read.
MAX_ROOMS = 4_000_000
MAX_READ = 100_000_000
ROOMS_PER_LETTER = 2000

Result = TypeVar("Result")


class Artwork:
    """A Mistake from here has a line only if it lies in rows that stand in the tier's file."""

    def __init__(self, folder: Path, stamps: dict[Path, Stamp]) -> None:
        self._folder, self._stamps = folder, stamps
        self._results: dict[object, Any] = {}
        self._rooms = self._read = 0

    def maze(self, art: Art, choices: importing.Choices) -> Recipe:
        return self._once(self._maze, art, choices)

    def shape(self, art: Art, invert: bool) -> Shape:
        return self._once(self._shape, art, invert)

    def lettering(self, words: str) -> Shape:
        return self._once(self._lettering, words)

    def outline(self, shape: Shape, size: tuple[int, int]) -> bytes:
        return self._once(self._scale, shape, size)

    def _maze(self, art: Art, choices: importing.Choices) -> Recipe:
        source = art.text if art.line else self._file(art.text)
        # The game's text has four letters to a room. Charged first, since a faulty drawing takes time too.
        self._spend(rooms=min(len(source) // 4, MAX_SIDE**2))
        return importing.parse_drawing(source, choices, lambda pixels: self._spend(read=pixels))

    def _shape(self, art: Art, invert: bool) -> Shape:
        source = art.text if art.line else self._file(art.text)
        self._spend(
            rooms=0 if isinstance(source, bytes) and is_picture(source) else min(len(source), MAX_SIDE**2)
        )
        return shape_of(source, invert, lambda pixels: self._spend(read=pixels))

    def _lettering(self, words: str) -> Shape:
        self._spend(rooms=ROOMS_PER_LETTER * min(len(words), MOST_LETTERS))
        return text_shape(words)

    def _scale(self, shape: Shape, size: tuple[int, int]) -> bytes:
        # Scaling a pixel is far quicker than decoding one.
        self._spend(rooms=size[0] * size[1], read=shape.cover.width * shape.cover.height // 16)
        return shape.outline(*size)

    def _file(self, name: str) -> bytes:
        path = self._folder / name.replace("\\", "/")
        self._stamps[path] = stamp(path)
        # A pipe or a device could keep the reader waiting for ever.
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for some names)
            beside = [each.name for each in self._folder.glob("*") if ".y" not in each.suffix.casefold()]
            cure = did_you_mean(name, sorted(beside)[:100], _("put it in the same folder as the tier's file"))
            raise Mistake(_("there is no such file; {cure}", cure=cure))
        self._spend()
        data = read_at_most(path, MAX_MEGABYTES)
        self._spend(read=len(data))
        return data

    def _spend(self, rooms: int = 0, read: int = 0) -> None:
        self._rooms += rooms
        self._read += read
        if self._rooms > MAX_ROOMS or self._read > MAX_READ:
            raise Mistake(
                _(
                    "the tier's different shapes and maps come to more than {max_rooms:,} rooms or "
                    "{max_read:,} pixels; make them smaller, or move some levels to another tier",
                    max_rooms=MAX_ROOMS,
                    max_read=MAX_READ,
                )
            )

    def _once(self, make: Callable[..., Result], source: Art | Shape | str, *rest: object) -> Result:
        key = make, source, rest
        if key not in self._results:
            try:
                self._results[key] = make(source, *rest)
            except Mistake as mistake:
                self._results[key] = _placed(mistake, source)
        result: Result = self._results[key]
        if isinstance(result, Mistake):
            raise Mistake(str(result), result.line)
        return result


def _placed(mistake: Mistake, source: Art | Shape | str) -> Mistake:
    """Always a copy, since the traceback would keep the whole drawing alive."""
    if isinstance(source, Art) and source.line:
        return Mistake(str(mistake), source.line + (mistake.line or 1) - 1)
    return Mistake(mistake.within(source.text) if isinstance(source, Art) else str(mistake))
