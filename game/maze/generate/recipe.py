"""Everything that decides which maze is carved."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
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

MOST_GATED_ROOMS = 4000  # because placing gates searches the maze many times
# The search for a route with digs goes through a copy of the maze for each number of digs, each set of keys
# and each way that the gates can point. Those copies may hold so many rooms between them.
MOST_ROOMS_SEARCHED = 600_000


class ScalableShape(Protocol):
    """A picture or a mask that can give an outline of any size."""

    @property
    def warning(self) -> str: ...
    def outline(self, width: int, height: int) -> bytes: ...


def copies_searched(digs: int, doors: int, has_gates: bool) -> int:
    sets_of_keys = 1 << doors
    return (digs + 1) * sets_of_keys * (2 if has_gates else 1)


def objection_to_searching(room_count: int, digs: int, doors: int, has_gates: bool) -> str | None:
    """Say why the search for a route would take too long in such a maze, or return None if it would not."""
    if not digs and not has_gates:
        return None
    most = MOST_ROOMS_SEARCHED // copies_searched(digs, doors, has_gates)
    if room_count <= most:
        return None
    return _(
        "with these digs, doors and gates a maze goes up to {most:,} rooms; choose a smaller "
        "size, or fewer of them",
        most=most,
    )


def _count(most: int) -> int:
    """Declare a field that counts from 0 to `most`. Codes get a suffix for it, such as `-doors2`."""
    return field(default=0, metadata={"most": most})


@dataclass(frozen=True)
class Recipe:
    """Says how to carve a maze, or holds a drawn one. A recipe that cannot be carved raises InputError.

    Codes and saved runs leave out whatever is at its default, so a default must never change.
    """

    algorithm: str = "dfs"
    width: int = 26
    height: int = 16
    seed: int | None = None  # None asks for a new one each time
    loops: int = 0  # the percentage of dead ends that are opened up
    min_route: int = 0  # in steps
    grid: str = "square"
    entrance: str = ENTRANCES[0]
    exit: str = EXITS[0]
    # A code lists the counts in this order, so a new count goes after them.
    doors: int = _count(most=MOST["doors"])
    portals: int = _count(most=MOST["portals"])
    gems: int = _count(most=MOST["gems"])
    digs: int = _count(most=5)
    gates: int = _count(most=MOST["gates"])

    # The seed was picked at random, so a later seed will do as well.
    any_seed: bool = field(default=False, compare=False)
    # The rooms of a shape, as `Grid.of` takes them.
    outline: bytes | None = field(default=None, repr=False)
    # A maze that is not carved. Of the fields above, only its size, grid and counts are then filled in.
    drawn: Maze | None = None
    # A few words on how the maze's file was read.
    reading: str = field(default="", compare=False)
    # The source of the outline, from which one of another size can be made.
    shape: ScalableShape | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if objection := GRIDS[self.grid].objection_to(self.width, self.height, bool(self.outline)):
            raise InputError(objection)
        if objection := self.objection_to(self.algorithm):
            raise InputError(objection)
        if self.entrance != Recipe.entrance or self.exit != Recipe.exit:
            check_ends(self._unseeded_grid(), self.entrance, self.exit)
        if (self.digs or self.gates) and not self.drawn:
            self._check_size_for_search()

    def _check_size_for_search(self) -> None:
        if self.gates and self.room_count > MOST_GATED_ROOMS:
            message = _("gates go in up to {most:,} rooms; choose a smaller size", most=MOST_GATED_ROOMS)
            raise InputError(message)
        if objection := objection_to_searching(self.room_count, self.digs, self.doors, self.gates > 0):
            raise InputError(objection)

    @classmethod
    def of_drawing(cls, maze: Maze, reading: str = "") -> "Recipe":
        grid = maze.grid
        counts = Counter(thing.kind for thing in maze.things)
        return cls(
            width=grid.width,
            height=grid.height,
            grid=grid.name,
            doors=counts["doors"],
            portals=counts["portals"],
            gems=counts["gems"],
            digs=maze.digs,
            gates=counts["gates"],
            drawn=maze,
            reading=reading,
        )

    @property
    def code(self) -> str | None:
        """The text that gives this maze again. A random, shaped or drawn maze has none."""
        if self.seed is None or self.outline or self.drawn:
            return None
        return f"{self.algorithm}-{self.width}x{self.height}-{self.seed}{self.suffixes(SUFFIX_STARTS)}"

    def suffixes(self, names: Iterable[str]) -> str:
        """Spell those of the named fields that are not at their default as in a code: `-hex-from.3.7`."""
        text = ""
        for name in names:
            value = getattr(self, name)
            if value != getattr(Recipe, name):
                text += f"-{SUFFIX_STARTS[name]}{value}"
        return text.replace(",", ".")

    @property
    def method(self) -> str:
        """The algorithm's title, in the player's language."""
        if self.drawn:
            return _("Drawn")
        return _(ALGORITHMS[self.algorithm].title)

    @property
    def caption(self) -> str:
        """A sentence on how the maze is made, in the player's language."""
        if self.drawn:
            return _("Drawn wall by wall, and traced from the entrance.")
        return _(ALGORITHMS[self.algorithm].caption)

    @cached_property
    def room_count(self) -> int:
        """The number of rooms, without those under a weave's bridges, which depend on the seed."""
        return self._unseeded_grid().room_count

    def _unseeded_grid(self) -> Grid:
        return GRIDS[self.grid].of(self.width, self.height, self.outline)

    def lay_out(self) -> Grid:
        """Return the grid that the maze is carved in."""
        if self.drawn:
            return self.drawn.grid
        return GRIDS[self.grid].of(self.width, self.height, self.outline, self.seed)

    @property
    def thing_counts(self) -> dict[str, int]:
        """How many things of each kind the maze is to hold, by the kind's name, in the order of a code."""
        return {kind: getattr(self, kind) for kind in MOST}

    @property
    def thing_kinds(self) -> set[str]:
        """The kinds of thing in the maze, whether a seed places them or a person did."""
        if self.drawn:
            return {thing.kind for thing in self.drawn.things}
        return {kind for kind, count in self.thing_counts.items() if count}

    @property
    def has_things(self) -> bool:
        return len(self.thing_kinds) > 0

    @property
    def allowed_digs(self) -> int:
        """How many digs the maze allows, whether it is carved or was drawn."""
        return self.drawn.digs if self.drawn else self.digs

    @property
    def has_digs(self) -> bool:
        return self.allowed_digs > 0

    @property
    def tries_seeds(self) -> bool:
        """Whether a later seed may be used, to meet `min_route`, fit the things or suit the digs."""
        return self.min_route > 0 or (self.any_seed and (self.has_things or self.has_digs))

    @property
    def is_random(self) -> bool:
        """Whether the recipe gives another maze each time."""
        return self.seed is None and not self.drawn

    def seeded(self) -> "Recipe":
        """Return this recipe, with a new seed if it needs one."""
        if self.is_random:
            return replace(self, seed=fresh_seed(), any_seed=True)
        return self

    def objection_to(self, name: str) -> str | None:
        """Return the reason why that algorithm cannot carve this grid, size or shape, or None if it can."""
        algorithm = ALGORITHMS[name]
        if algorithm.needs_rectangle and (self.outline or self.grid != "square"):
            return self._needs_rectangle_message(name)
        # Counting the rooms lays out a grid, so the quick upper bound is tried first.
        if self.width * self.height > algorithm.max_rooms and self.room_count > algorithm.max_rooms:
            return self._too_slow_message(name)
        return None

    def _needs_rectangle_message(self, name: str) -> str:
        able = [other.name for other in ALGORITHMS.values() if not other.needs_rectangle]
        what = _("a shape") if self.outline else _("a {grid} maze", grid=_(self.grid))
        return _(
            "{name} needs a rectangle of square rooms; for {what} choose from {able}",
            name=name,
            what=what,
            able=", ".join(able),
        )

    def _too_slow_message(self, name: str) -> str:
        alternative = "division" if name == "blobby" else _("wilson, which carves the same kind of maze")
        return _(
            "{name} is too slow beyond {max_rooms:,} rooms, and this maze has {room_count:,}; choose "
            "a smaller size, or {like}",
            name=name,
            max_rooms=ALGORITHMS[name].max_rooms,
            room_count=self.room_count,
            like=alternative,
        )

    def algorithms(self) -> list[str]:
        """Return the names of the algorithms that can carve this maze."""
        if self.drawn:
            return []
        return [name for name in ALGORITHMS if not self.objection_to(name)]


# The largest value of each field that is a count.
MAX_COUNTS: dict[str, int] = {each.name: each.metadata["most"] for each in fields(Recipe) if each.metadata}

# The fields that may follow the seed in a code, in their order, each with the text before its value.
SUFFIX_STARTS = {
    "loops": "loops",
    "grid": "",
    "entrance": "from.",
    "exit": "to.",
    **{name: name for name in MAX_COUNTS},
}
