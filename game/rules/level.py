"""A level: which maze, under which rules."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from game.errors import InputError
from game.maze.generate.recipe import Recipe
from game.words import _

GENTLE_SLOWDOWN = 2
MOST_SHIFTING_ROOMS = 10_000  # the hint is worked out afresh at each move


@dataclass(frozen=True)
class Rules:
    """Durations are in seconds. None means no limit, and no fog."""

    time_limit: float | None = None
    par_multiple: float | None = None  # a time limit that follows the maze: `3x par`
    hints: int | None = None
    hint_cost: float = 0
    hint_time: float | None = None
    speed: float = 10
    fog: int | None = None
    gentle: bool = False  # the slower pace: half the speed, and twice the time
    flood: float | None = None  # the player's head start
    shifting: float = 0  # wall moves a second

    def __post_init__(self) -> None:
        if self.flood is not None and self.shifting:
            raise InputError(
                _(
                    "a flood among shifting walls cannot be made fair, since any wall may open between "
                    "the water and the player; keep one of them"
                )
            )

    @property
    def slowdown(self) -> int:
        return GENTLE_SLOWDOWN if self.gentle else 1


@dataclass(frozen=True)
class Level:
    recipe: Recipe = field(default_factory=Recipe)
    rules: Rules = field(default_factory=Rules)
    carve_time: float = 4
    name: str | None = None
    tier: str | None = None
    number: int | None = None  # its place in the tier, from 1
    file: Path | None = field(default=None, compare=False)  # of the tier, since two may have one name
    edition: str | None = None  # tells whether that file has changed it since
    seed_was_drawn: bool = False  # it has none of its own
    palette: str = "paper"

    def __post_init__(self) -> None:
        if self.rules.shifting and self.recipe.drawn and self.recipe.drawn.grid.has_halls:
            raise InputError(
                _("in a maze of tiles there are no walls between rooms to shift; leave shifting out")
            )
        if self.rules.shifting and self.recipe.room_count > MOST_SHIFTING_ROOMS:
            raise InputError(
                _(
                    "walls shift in up to {most_shifting_rooms:,} rooms; choose a smaller size",
                    most_shifting_rooms=MOST_SHIFTING_ROOMS,
                )
            )

    @property
    def title(self) -> str:
        return self.name or self.recipe.code or "Maze"

    def carved_by(self, algorithm: str) -> "Level":
        return replace(self, recipe=replace(self.recipe, algorithm=algorithm))

    def with_seed(self, seed: int | None) -> "Level":
        return replace(self, recipe=replace(self.recipe, seed=seed, any_seed=False))

    def seeded(self) -> "Level":
        """This level, with a new seed if it has none."""
        recipe = self.recipe
        return replace(self, recipe=recipe.seeded(), seed_was_drawn=True) if recipe.is_random else self

    @property
    def level_key(self) -> str:
        """The record key, but one for all the mazes of a level that has no seed."""
        return (self.with_seed(None) if self.seed_was_drawn else self).record_key

    @property
    def record_key(self) -> str:
        """Names the maze and its rules, and nothing else. Records are stored under it: never change it."""
        recipe, rules = self.recipe, self.rules
        if drawn := recipe.drawn:
            maze, pattern = f"drawn {drawn.entrance} {drawn.exit}", drawn.sides
        else:
            maze = f"{recipe.algorithm} {recipe.seed} {recipe.loops} {recipe.min_route}{recipe.extras}"
            pattern = recipe.outline or b""
        figures = (
            *(recipe.width, recipe.height, rules.time_limit, rules.par_multiple, rules.hints),
            *(rules.hint_cost, rules.hint_time, rules.speed, rules.fog, rules.gentle),
        )
        text = " ".join([maze, *("none" if figure is None else f"{figure:.3f}" for figure in figures)])
        if rules.flood is not None or rules.shifting:
            text += (
                f" flood {rules.flood:.3f}" if rules.flood is not None else f" shifting {rules.shifting:.3f}"
            )
        return sha256(text.encode() + pattern).hexdigest()[:32]
