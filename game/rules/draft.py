"""A level that is being made in the editor. Unlike a `Level`, it may be unfinished or impossible."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from game.maze.design import Design
from game.maze.editing.sizes import check_size
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.things.lair import Lair
from game.rules.level import Level, Rules

USUAL_MINOTAUR = 0.5  # his speed when he is first placed, as a share of the player's


def new_token() -> str:
    return token_hex(6)


class Origin(NamedTuple):
    """The level of a tier file that saving a draft replaces."""

    file: Path
    name: str
    record_key: str  # It tells whether the level is still the same one.

    @classmethod
    def of(cls, level: Level, file: Path) -> "Origin":
        return cls(file, level.title, level.record_key)


@dataclass(frozen=True)
class Draft:
    design: Design
    rules: Rules = field(default_factory=Rules)
    name: str = ""
    palette: str = Level.palette
    carve_time: float = Level.carve_time
    # All the versions of one draft share a token, which names its file.
    token: str = field(default_factory=new_token)

    @classmethod
    def of(cls, level: Level, maze: Maze) -> "Draft":
        """Return the draft of a level whose maze has been made. Raise InputError if it is too large."""
        check_size(maze.grid.width, maze.grid.height)
        rules = replace(level.rules, gentle=False)
        return cls(Design.of(maze), rules, level.name or "", level.palette, level.carve_time)

    def level(self, maze: Maze) -> Level:
        """Return the level, given the maze of the design. Raise InputError if the rules do not suit it."""
        recipe = Recipe.of_drawing(maze)
        return Level(recipe, self.rules, self.carve_time, name=self.name or None, palette=self.palette)

    def plays_like(self, other: "Draft") -> bool:
        """Whether the two differ at most in how they are named and presented."""
        return self.design == other.design and self.rules == other.rules

    def with_design(self, design: Design) -> "Draft":
        """Placing the Minotaur's start brings him into the rules, and removing it takes him out."""
        rules = self.rules
        if _has_lair(design) and rules.minotaur is None:
            rules = replace(rules, minotaur=USUAL_MINOTAUR * rules.speed)
        elif _has_lair(self.design) and not _has_lair(design):
            rules = replace(rules, minotaur=None)
        return replace(self, design=design, rules=rules)

    def with_rules(self, rules: Rules) -> "Draft":
        """Rules without the Minotaur remove his start."""
        design = self.design
        if rules.minotaur is None:
            things = tuple(thing for thing in design.things if not isinstance(thing, Lair))
            design = replace(design, things=things)
        return replace(self, design=design, rules=rules)


def _has_lair(design: Design) -> bool:
    return any(isinstance(thing, Lair) for thing in design.things)
