"""A tier's shapes and maps, each read and scaled once however many levels use it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from game.errors import did_you_mean
from game.files import drawn
from game.files.shapes import Outline, Shape, parse_shape, picture_shape
from game.files.source import Mistake, decode, read_at_most
from game.files.tiers.stamps import Stamp, stamp
from game.files.tiers.values import FileName, Rows
from game.maze.grid import MAX_SIDE
from game.maze.maze import Maze

# What one tier may cost, all its different shapes and maps together: rooms kept, and pixels or letters read.
MAX_ROOMS = 4_000_000
MAX_READ = 100_000_000

Result = TypeVar("Result")


class Artwork:
    """A Mistake from here has a line only if it lies in rows that stand in the tier's file."""

    def __init__(self, folder: Path) -> None:
        self.stamps: dict[Path, Stamp] = {}  # of the files used, as they were before they were read
        self._folder = folder
        self._results: dict[object, object] = {}
        self._rooms = self._read = 0

    def maze(self, source: Rows | FileName) -> Maze:
        return self._once(("map", source), lambda: self._load(source, self._maze))

    def shape(self, source: Rows | FileName) -> Shape:
        return self._once(("shape", source), lambda: self._load(source, self._shape))

    def outline(self, shape: Shape, width: int, height: int) -> Outline:
        def scale() -> Outline:
            # Scaling a pixel is far quicker than decoding one.
            self._spend(rooms=width * height, read=shape.cover.width * shape.cover.height // 16)
            return shape.outline(width, height)

        return self._once((shape, width, height), scale)

    def _maze(self, content: str | Path) -> Maze:
        text = self._text(content)
        # The game's text has four letters to a room. Charged first, since a faulty drawing takes time too.
        self._spend(rooms=min(len(text) // 4, MAX_SIDE**2))
        return drawn.parse_drawing(text)

    def _shape(self, content: str | Path) -> Shape:
        if isinstance(content, Path) and content.suffix.casefold() != ".txt":
            return picture_shape(self._bytes(content), lambda pixels: self._spend(read=pixels))
        text = self._text(content)
        self._spend(rooms=min(len(text), MAX_SIDE**2))
        return parse_shape(text)

    def _text(self, content: str | Path) -> str:
        return content if isinstance(content, str) else decode(self._bytes(content))

    def _load(self, source: Rows | FileName, read: Callable[[str | Path], Result]) -> Result:
        try:
            if isinstance(source, Rows):
                return read(source.text)
            return read(self._path(source.name))
        except Mistake as mistake:
            if isinstance(source, Rows):
                raise Mistake(str(mistake), source.line + (mistake.line or 1) - 1) from None
            raise Mistake(mistake.within(source.name)) from None

    def _path(self, name: str) -> Path:
        path = self._folder / name.replace("\\", "/")
        self.stamps[path] = stamp(path)
        # A pipe or a device could keep the reader waiting for ever.
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for some names)
            cure = "put it in the same folder as the tier's file"
            raise Mistake(f"there is no such file; {did_you_mean(name, self._neighbours(), cure)}")
        return path

    def _neighbours(self) -> list[str]:
        try:
            names = sorted(path.name for path in self._folder.iterdir())
        except OSError:
            return []
        return [name for name in names if not name.casefold().endswith((".yaml", ".yml", ".json"))][:100]

    def _bytes(self, path: Path) -> bytes:
        self._spend()
        data = read_at_most(path, drawn.MAX_MEGABYTES)
        self._spend(read=len(data))
        return data

    def _spend(self, rooms: int = 0, read: int = 0) -> None:
        self._rooms += rooms
        self._read += read
        if self._rooms > MAX_ROOMS or self._read > MAX_READ:
            raise Mistake(
                f"the tier's different shapes and maps come to more than {MAX_ROOMS:,} rooms or "
                f"{MAX_READ:,} pixels; make them smaller, or move some levels to another tier"
            )

    def _once(self, key: object, make: Callable[[], Result]) -> Result:
        if key not in self._results:
            try:
                self._results[key] = make()
            except Mistake as mistake:
                # A copy, since the traceback would keep the whole drawing alive.
                self._results[key] = Mistake(str(mistake), mistake.line)
        if isinstance(result := self._results[key], Mistake):
            raise Mistake(str(result), result.line)
        return cast(Result, result)
