"""Everything that decides which maze is carved."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.ends import ENTRANCES, EXITS, check_ends
from game.maze.grids import GRIDS
from game.maze.grids.grid import Grid
from game.maze.maze import Maze
from game.maze.rng import fresh_seed
from game.maze.things import MOST
from game.words import _


class ScalableShape(Protocol):
    @property
    def warning(self) -> str: ...
    def outline(self, width: int, height: int) -> bytes: ...


@dataclass(frozen=True)
class Recipe:
    algorithm: str = "dfs"
    width: int = 26
    height: int = 16
    seed: int | None = None  # None asks for a new one each time
    loops: int = 0
    min_route: int = 0
    grid: str = "square"
    entrance: str = ENTRANCES[0]
    exit: str = EXITS[0]
    doors: int = 0
    portals: int = 0
    gems: int = 0
    any_seed: bool = field(default=False, compare=False)  # its seed was drawn, so a later one will do
    outline: bytes | None = field(default=None, repr=False)  # of a shape, as `Grid.of` takes it
    drawn: Maze | None = None  # if given, only the size above counts, and it is the drawing's
    reading: str = field(default="", compare=False)  # how the file that it came from was read
    shape: ScalableShape | None = field(
        default=None, repr=False, compare=False
    )  # to scale the outline afresh

    def __post_init__(self) -> None:
        objection = GRIDS[self.grid].objection_to(self.width, self.height, bool(self.outline))
        if objection := objection or self.objection_to(self.algorithm):
            raise InputError(objection)
        if (self.entrance, self.exit) != (ENTRANCES[0], EXITS[0]):
            check_ends(self._plain_grid(), self.entrance, self.exit)

    @classmethod
    def of_drawing(cls, maze: Maze, reading: str = "") -> "Recipe":
        grid = maze.grid
        return cls(width=grid.width, height=grid.height, grid=grid.name, drawn=maze, reading=reading)

    @property
    def code(self) -> str | None:
        """The text that gives this maze again, if there can be one."""
        if self.seed is None or self.outline or self.drawn:
            return None
        loops = f"-loops{self.loops}" if self.loops else ""
        return f"{self.algorithm}-{self.width}x{self.height}-{self.seed}{loops}{self.extras}"

    @property
    def extras(self) -> str:
        """The end of the code: whatever else is not at its default."""
        named = {"grid": "", "entrance": "from.", "exit": "to."} | {thing: thing for thing in MOST}
        changed = (name for name in named if getattr(self, name) != getattr(Recipe, name))
        return "".join(f"-{named[name]}{getattr(self, name)}" for name in changed).replace(",", ".")

    @property
    def method(self) -> str:
        """The algorithm's title."""
        return _("Drawn") if self.drawn else _(ALGORITHMS[self.algorithm].title)

    @property
    def caption(self) -> str:
        traced = _("Drawn wall by wall, and traced from the entrance.")
        return traced if self.drawn else _(ALGORITHMS[self.algorithm].caption)

    @cached_property
    def room_count(self) -> int:
        """Without those under a weave's bridges, which depend on the seed."""
        return self._plain_grid().room_count

    def _plain_grid(self) -> Grid:
        return GRIDS[self.grid].of(self.width, self.height, self.outline)

    def lay_out(self) -> Grid:
        kind = GRIDS[self.grid]
        return self.drawn.grid if self.drawn else kind.of(self.width, self.height, self.outline, self.seed)

    @property
    def thing_counts(self) -> dict[str, int]:
        """How many things of each kind the maze is to hold, by the kind's name, in the order of a code."""
        return {kind: getattr(self, kind) for kind in MOST}

    @property
    def has_things(self) -> bool:
        return any(self.thing_counts.values())

    @property
    def tries_seeds(self) -> bool:
        """Its maze may be that of a later seed: one that meets `min_route`, or has room for its things."""
        return bool(self.min_route) or (self.any_seed and self.has_things)

    @property
    def is_random(self) -> bool:
        """It gives another maze each time."""
        return self.seed is None and not self.drawn

    def seeded(self) -> "Recipe":
        return replace(self, seed=fresh_seed(), any_seed=True) if self.is_random else self

    def objection_to(self, name: str) -> str | None:
        """Why that algorithm cannot carve this grid, size or shape, if it cannot."""
        algorithm = ALGORITHMS[name]
        if algorithm.needs_rectangle and (self.outline or self.grid != "square"):
            able = ", ".join(other.name for other in ALGORITHMS.values() if not other.needs_rectangle)
            what = _("a shape") if self.outline else _("a {grid} maze", grid=_(self.grid))
            return _(
                "{name} needs a rectangle of square rooms; for {what} choose from {able}",
                name=name,
                what=what,
                able=able,
            )
        if self.width * self.height > algorithm.max_rooms and self.room_count > algorithm.max_rooms:
            like = "division" if name == "blobby" else _("wilson, which carves the same kind of maze")
            return _(
                "{name} is too slow beyond {max_rooms:,} rooms, and this maze has {room_count:,}; choose "
                "a smaller size, or {like}",
                name=name,
                max_rooms=algorithm.max_rooms,
                room_count=self.room_count,
                like=like,
            )
        return None

    def algorithms(self) -> list[str]:
        """The algorithms that a player may choose from."""
        return [] if self.drawn else [name for name in ALGORITHMS if not self.objection_to(name)]
