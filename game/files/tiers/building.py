"""Making a level from its keys, and telling on which line the keys clash if they do."""

from dataclasses import replace
from typing import Any

from game.files.importing import Choices
from game.files.tiers.artwork import Artwork
from game.files.tiers.given_keys import Given, GivenKeys
from game.files.tiers.mistakes import MistakeLog, blaming
from game.files.tiers.options import HAZARD_KEYS, OPTIONS, values_for
from game.files.tiers.text_values import ParMultiple
from game.files.user_input import Mistake
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import MAX_COUNTS, Recipe
from game.maze.grids import GRIDS
from game.rules.level import Level, Rules
from game.words import _

Values = dict[str, Any]

_ART_KEYS = ("map", "shape", "shape_text")
# If one of these keys is wrong, the rooms are not known, so the other keys cannot be judged against them.
_LAYOUT_KEYS = {*_ART_KEYS, "size", "grid"}
# These keys say how to carve, and mean nothing beside a `map`. Counts of things are reported last.
_CARVING_KEYS = sorted(
    (key for key, option in OPTIONS.items() if option.home is Recipe), key=lambda key: key in MAX_COUNTS
)


class LevelBuilder:
    """Builds the levels of one tier, and notes their mistakes."""

    def __init__(self, artwork: Artwork, mistakes: MistakeLog) -> None:
        self._artwork = artwork
        self._mistakes = mistakes
        self._loaded_art: set[tuple[str, int]] = set()  # by its key and line

    def build(self, given: GivenKeys, place: Values) -> Level | None:
        """Return the level, or None if it has a mistake. `place` holds the fields that need no key."""
        values = self._values_with_art(given)
        wrong_keys = given.keys() - values.keys()
        recipe = self._recipe(given, values, wrong_keys)
        if recipe is None or wrong_keys:
            return None

        values = place | values
        if isinstance(values.get("time_limit"), ParMultiple):
            values["par_multiple"] = values.pop("time_limit").pars
        # Only a hazard can clash with the rest of the level now, and most clashes are with shifting walls.
        with self._mistakes.noting(given.line_of("shifting", *HAZARD_KEYS)):
            rules = Rules(**values_for(Rules, values))
            return Level(recipe, rules, **values_for(Level, values))
        return None

    def check_unused_art(self, tier_keys: dict[str, Given]) -> None:
        """Load the tier's art that every level has overridden, so that its mistakes are noted too."""
        unused = {key: given for key, given in tier_keys.items() if (key, given.line) not in self._loaded_art}
        self._values_with_art(GivenKeys(unused))

    def _values_with_art(self, given: GivenKeys) -> Values:
        """Return the sound values, with each shape or map loaded. Art that is faulty is left out."""
        values = given.sound_values()
        choices = Choices(values.get("read_as"), values.get("invert", False))
        for key in _ART_KEYS:
            if values.get(key) is None:
                continue
            source = values.pop(key)
            line = given[key].line
            self._loaded_art.add((key, line))
            with self._mistakes.noting(line, key):
                values[key] = self._load_art(key, source, choices)
        return values

    def _load_art(self, key: str, source: Any, choices: Choices) -> object:
        if key == "map":
            return self._artwork.maze(source, choices)
        if key == "shape":
            return self._artwork.shape(source, choices.invert)
        return self._artwork.lettering(source)

    def _recipe(self, given: GivenKeys, values: Values, wrong_keys: set[str]) -> Recipe | None:
        drawing: Recipe | None = values.get("map")
        if drawing:
            clashes = _keys_that_clash_with_map(given)
            for key in clashes:
                self._mistakes.note(_map_clash_message(given, key), given[key].line)
            return None if clashes else drawing
        if wrong_keys & _LAYOUT_KEYS:
            return None
        with self._mistakes.noting():
            return self._carved_recipe(given, values)
        return None

    def _carved_recipe(self, given: GivenKeys, values: Values) -> Recipe:
        """Apply the keys a few at a time, so that a clash is told on the line of a key that is part of it."""
        grid = values.get("grid", Recipe.grid)
        algorithm = values.get("algorithm", Recipe.algorithm)
        shape = values.get("shape")
        usual_size = (Recipe.width, Recipe.height)
        if _lettering_is_the_shape(given, values):
            shape = values["shape_text"]
            usual_size = GRIDS[grid].size_like(*shape.size)
        width, height = values.get("size", usual_size)

        with blaming(given.line_of("shape", "shape_text", "size")):
            outline = self._artwork.outline(shape, (width, height)) if shape else None
            recipe = Recipe(width=width, height=height, outline=outline)
        with blaming(given.line_of("grid", "size", "shape")):
            recipe = replace(recipe, grid=grid)
        limited_by = ("grid", "shape") if ALGORITHMS[algorithm].needs_rectangle else ("size",)
        with blaming(given.line_of("algorithm", *limited_by)):
            recipe = replace(recipe, algorithm=algorithm)
        with blaming(given.line_of("exit", "entrance")):
            return replace(recipe, **values_for(Recipe, values | {"shape": shape}))


def _lettering_is_the_shape(given: GivenKeys, values: Values) -> bool:
    """Choose between `shape_text` and `shape`. The key that stands nearer to the level wins."""
    if not values.get("shape_text"):
        return False
    if not values.get("shape"):
        return True
    if given.depth("shape_text") == given.depth("shape"):
        raise Mistake(_("`shape` and `shape_text` each give a shape; keep one"), given["shape_text"].line)
    return given.depth("shape_text") < given.depth("shape")


def _keys_that_clash_with_map(given: GivenKeys) -> list[str]:
    """Return the carving keys beside the map or nearer to the level. The map overrides those further off."""
    clashes = []
    for key in _CARVING_KEYS:
        if given.depth(key) > given.depth("map"):
            continue
        value = given[key].value
        # A value such as `loops: 0` asks for nothing, but 0 is a seed like any other.
        asks_for_nothing = value is None or (value == 0 and key != "seed")
        if not asks_for_nothing:
            clashes.append(key)
    return clashes


def _map_clash_message(given: GivenKeys, key: str) -> str:
    cause = _("`{key}` means nothing for the drawn `map` on line {line}", key=key, line=given["map"].line)
    is_beside_map = given.depth(key) == given.depth("map")
    cure = _("remove one of them") if is_beside_map else _("add `map: none`")
    return f"{cause}; {cure}"
