"""A level: which maze, under which rules.

Saved runs and record keys leave out whatever is at its default, so a default must never change.
"""

from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from pathlib import Path

from game.errors import InputError
from game.maze.generate.recipe import SUFFIX_STARTS, Recipe
from game.maze.maze import Maze
from game.words import _

GENTLE_SLOWDOWN = 2
MOST_SHIFTING_ROOMS = 10_000  # because the hint is worked out afresh each time a wall moves
MOST_HUNTED_ROOMS = 1600  # because an escape is searched for over the player's room and his together


@dataclass(frozen=True)
class Rules:
    """How a maze is played. Durations are in seconds, and None means no limit or no such twist."""

    time_limit: float | None = None
    par_multiple: float | None = None  # a time limit that follows the maze: `3x par`
    hints: int | None = None
    hint_cost: float = 0
    hint_time: float | None = None
    speed: float = 10  # in rooms a second
    fog: int | None = None  # how many rooms far the player sees
    gentle: bool = False  # the slower pace: half the speed, and twice the time
    # Record keys list the rules in this order, so a new rule goes after these.
    flood: float | None = None  # the player's head start
    shifting: float = 0  # wall moves a second
    minotaur: float | None = None  # his speed in rooms a second

    def __post_init__(self) -> None:
        if self.flood is not None and self.shifting:
            message = _(
                "a flood among shifting walls cannot be made fair, since any wall may open between "
                "the water and the player; keep one of them"
            )
            raise InputError(message)
        if self.minotaur is not None:
            self._check_minotaur(self.minotaur)

    def _check_minotaur(self, his_speed: float) -> None:
        if his_speed >= self.speed:
            message = _(
                "the Minotaur has to be slower than the player; choose a speed below {speed:g}",
                speed=self.speed,
            )
            raise InputError(message)
        if self.shifting:
            message = _(
                "no escape from the Minotaur can be promised among shifting walls, since they may close "
                "any loop; keep one of them"
            )
            raise InputError(message)
        if self.flood is not None:
            message = _(
                "the Minotaur and a flood cannot be made fair together, since he drives the player back "
                "into the water; keep one of them"
            )
            raise InputError(message)

    @property
    def slowdown(self) -> int:
        return GENTLE_SLOWDOWN if self.gentle else 1


@dataclass(frozen=True)
class Level:
    """A recipe and rules. The other fields only present the level, and do not enter its record key."""

    recipe: Recipe = field(default_factory=Recipe)
    rules: Rules = field(default_factory=Rules)
    carve_time: float = 4
    name: str | None = None
    tier: str | None = None
    number: int | None = None  # its place in the tier, from 1
    file: Path | None = field(default=None, compare=False)  # the tier's, since two tiers may share a name
    edition: str | None = None  # tells whether that file has changed the level since
    seed_was_drawn: bool = False  # the level has no seed of its own, and this one was picked at random
    palette: str = "paper"
    bonus: bool = False  # the level is off the campaign's main path
    countdown: bool = True  # without one, the clock waits for the first move
    former_number: int | None = None  # its place before the tier was reordered, which still names it

    def __post_init__(self) -> None:
        if self.rules.shifting:
            self._check_that_walls_can_shift()
        if self.rules.minotaur is not None and self._room_count > MOST_HUNTED_ROOMS:
            message = _(
                "the Minotaur hunts in up to {most:,} rooms; choose a smaller size", most=MOST_HUNTED_ROOMS
            )
            raise InputError(message)

    @property
    def _room_count(self) -> int:
        """The rock of a drawn maze does not count against a limit."""
        return self.recipe.drawn.grid.cell_count if self.recipe.drawn else self.recipe.room_count

    def _check_that_walls_can_shift(self) -> None:
        if self.recipe.gates:
            message = _(
                "gates among shifting walls could trap the player, since a wall may cut a lever off; "
                "keep one of them"
            )
            raise InputError(message)
        if self.recipe.drawn and self.recipe.drawn.grid.has_halls:
            raise InputError(
                _("in a maze of tiles there are no walls between rooms to shift; leave shifting out")
            )
        if self._room_count > MOST_SHIFTING_ROOMS:
            message = _(
                "walls shift in up to {most_shifting_rooms:,} rooms; choose a smaller size",
                most_shifting_rooms=MOST_SHIFTING_ROOMS,
            )
            raise InputError(message)

    @property
    def title(self) -> str:
        return self.name or self.recipe.code or "Maze"

    def carved_by(self, algorithm: str) -> "Level":
        return replace(self, recipe=replace(self.recipe, algorithm=algorithm))

    def with_seed(self, seed: int | None) -> "Level":
        return replace(self, recipe=replace(self.recipe, seed=seed, any_seed=False))

    def seeded(self) -> "Level":
        """Return this level, with a new seed if it has none."""
        if self.recipe.is_random:
            return replace(self, recipe=self.recipe.seeded(), seed_was_drawn=True)
        return self

    @property
    def level_key(self) -> str:
        """The record key, except that all the mazes of a level with no seed share one."""
        if self.seed_was_drawn:
            return self.with_seed(None).record_key
        return self.record_key

    @property
    def record_key(self) -> str:
        """A hash of the maze and its rules. Records are stored under it, so a level's key must not change."""
        text = " ".join([*_maze_words(self.recipe), *_rule_words(self.rules)])
        return sha256(text.encode() + _maze_bytes(self.recipe)).hexdigest()[:_KEY_DIGITS]


_KEY_DIGITS = 32
# Every key holds these rules. Any other rule enters a key only when it is not at its default,
# so that adding a rule leaves all stored keys as they are. The same goes for a recipe's suffixes.
_RULES_IN_EVERY_KEY = (
    "time_limit",
    "par_multiple",
    "hints",
    "hint_cost",
    "hint_time",
    "speed",
    "fog",
    "gentle",
)
_LATER_RULES = [rule for rule in fields(Rules) if rule.name not in _RULES_IN_EVERY_KEY]
_LATER_RECIPE_FIELDS = [name for name in SUFFIX_STARTS if name != "loops"]


def _maze_words(recipe: Recipe) -> list[str]:
    if recipe.drawn:
        maze = f"drawn {recipe.drawn.entrance} {recipe.drawn.exit}"
        if not recipe.drawn.is_bare_square:
            maze = " ".join([maze, *_design_words(recipe.drawn)])
    else:
        suffixes = recipe.suffixes(_LATER_RECIPE_FIELDS)
        maze = f"{recipe.algorithm} {recipe.seed} {recipe.loops} {recipe.min_route}{suffixes}"
    return [maze, _key_word(recipe.width), _key_word(recipe.height)]


def _design_words(maze: Maze) -> list[str]:
    """Spell a drawn maze's grid, digs and things. The order of the things does not count."""
    grid = "tiles" if maze.grid.has_halls else maze.grid.name
    return [grid, f"digs{maze.digs}", *sorted(thing.identity for thing in maze.things)]


def _maze_bytes(recipe: Recipe) -> bytes:
    if recipe.drawn and not recipe.drawn.is_bare_square:
        return bytes(recipe.drawn.sides) + recipe.drawn.grid.inside
    if recipe.drawn:
        return bytes(recipe.drawn.sides)
    return recipe.outline or b""


def _rule_words(rules: Rules) -> list[str]:
    words = [_key_word(getattr(rules, name)) for name in _RULES_IN_EVERY_KEY]
    for rule in _LATER_RULES:
        value = getattr(rules, rule.name)
        if value != rule.default:
            words += [rule.name, _key_word(value)]
    return words


def _key_word(value: float | str | None) -> str:
    """Spell a value so that 5 and 5.0 give the same key."""
    if value is None:
        return "none"
    if isinstance(value, str):
        return value
    return f"{value:.3f}"
