"""The keys of a tier file: how each is read, its default, and what an editor says about it."""

import unicodedata
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, WithJsonSchema

from game.files.tiers import quantities
from game.files.tiers.nodes import Node
from game.files.tiers.values import FileName, Rows, from_text, read_drawing, read_name, read_size
from game.maze.algorithms import ALGORITHMS, parse_algorithm
from game.maze.recipe import Recipe
from game.maze.spelling import parse_loops, tidy
from game.rules.level import Level, Rules

MAX_LEVELS = 1000

# Editors see YAML's own idea of a value, in which `no` is false and `1984` a number.
_SCALAR = ["string", "number", "boolean", "null"]
_DRAWING = ["string", "array", "boolean", "null"]


def _key(read: Callable[[Node], object], about: str, *examples: object, types: list[str] = _SCALAR) -> Any:
    """A key's reader and its entry in the schema, to stand in `Annotated`."""
    key = Field(description=about)
    key.metadata += [PlainValidator(read), WithJsonSchema({"type": types, "examples": list(examples)})]
    return key


def _parse_algorithm(text: str) -> str:
    return parse_algorithm(unicodedata.normalize("NFKC", text))


def _parse_loops(text: str) -> int:
    return 0 if tidy(text) in quantities.NOTHING else parse_loops(text)


class LevelKeys(BaseModel):
    """A level. What it leaves out comes from its tier."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Level")

    name: Annotated[str | None, _key(read_name, "Any text. Levels do not inherit it.")] = None
    algorithm: Annotated[str, _key(from_text(_parse_algorithm), "How the maze is carved.", *ALGORITHMS)] = (
        Recipe.algorithm
    )
    size: Annotated[
        tuple[int, int],
        _key(
            read_size, "Width by height in rooms, 1 to 1000 a side.", "26x16", types=[*_SCALAR[:2], "array"]
        ),
    ] = (Recipe.width, Recipe.height)
    seed: Annotated[
        int | None,
        _key(from_text(quantities.parse_seed_or_random), "The same seed gives the same maze.", 12, "random"),
    ] = None
    time_limit: Annotated[
        float | None,
        _key(
            from_text(quantities.parse_time_limit),
            "A duration, or a multiple of par.",
            "90s",
            "3x par",
            "none",
        ),
    ] = None
    hints: Annotated[
        int | None,
        _key(from_text(quantities.parse_hints), "How often the path can be shown.", 3, "unlimited"),
    ] = None
    hint_cost: Annotated[
        float, _key(from_text(quantities.parse_hint_cost), "The time that each hint adds to the clock.", "5s")
    ] = Rules.hint_cost
    hint_time: Annotated[
        float | None, _key(from_text(quantities.parse_hint_time), "How long the path stays.", "3s", "forever")
    ] = None
    speed: Annotated[float, _key(from_text(quantities.parse_speed), "Rooms per second.", 10)] = Rules.speed
    carve_time: Annotated[
        float, _key(from_text(quantities.parse_carve_time), "How long the carving takes.", "4s")
    ] = Level.carve_time
    loops: Annotated[int, _key(from_text(_parse_loops), "The percentage of dead ends opened up.", "10%")] = 0
    fog: Annotated[
        int | None, _key(from_text(quantities.parse_fog), "How many rooms far the player sees.", 5, "none")
    ] = None
    min_route: Annotated[
        int,
        _key(from_text(quantities.parse_min_route), "The fewest steps from entrance to exit.", 100, "none"),
    ] = 0
    shape: Annotated[
        Rows | FileName | None,
        _key(
            read_drawing,
            "Rows of # and . after a |, or a picture's file.",
            "heart.png",
            "none",
            types=_DRAWING,
        ),
    ] = None
    map: Annotated[
        Rows | FileName | None,
        _key(read_drawing, "A drawn maze after a |, or its file.", "maze.txt", "none", types=_DRAWING),
    ] = None


class TierKeys(LevelKeys):
    """A tier of levels. Every key of a level may stand here, as the default of all its levels."""

    model_config = ConfigDict(title="Mazecarver tier")

    levels: list[LevelKeys] = Field(min_length=1, max_length=MAX_LEVELS, description="The levels, in order.")
