"""Making a level from its keys, and telling on which line the keys clash if they do."""

from dataclasses import replace
from typing import Any

from game.files.importing import Choices
from game.files.tiers.artwork import Artwork
from game.files.tiers.given_keys import Given, GivenKeys
from game.files.tiers.mistakes import MistakeLog, blaming
from game.files.tiers.options import HAZARD_KEYS, OPTIONS, values_for
from game.files.tiers.text_values import ParMultiple
from game.files.tiers.thing_list import with_entry
from game.files.user_input import Mistake
from game.maze.algorithms import ALGORITHMS
from game.maze.design import Design
from game.maze.generate.recipe import MAX_COUNTS, Recipe
from game.maze.grids import GRIDS
from game.rules.level import Level, Rules
from game.words import _

Values = dict[str, Any]

_ART_KEYS = ("map", "shape", "shape_text")
# If one of these keys is wrong, the rooms are not known, so the other keys cannot be judged against them.
_LAYOUT_KEYS = {*_ART_KEYS, "size", "grid"}
# Likewise, a map cannot be judged if one of these is wrong.
_FURNISHING_KEYS = {"things", "digs", "grid"}
# These keys say how to carve, and few mean anything beside a `map`. Counts of things are reported last.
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
        for key in _ART_KEYS:
            if values.get(key) is None:
                continue
            source = values.pop(key)
            line = given[key].line
            self._loaded_art.add((key, line))
            with self._mistakes.noting(line, key):
                values[key] = self._load_art(key, source, given)
        return values

    def _load_art(self, key: str, source: Any, given: GivenKeys) -> object:
        values = given.sound_values()
        choices = Choices(values.get("read_as"), values.get("invert", False))
        if key == "map" and _grid_of_map(given) != "square":
            size = values.get("size") if _is_for_the_map(given, "size") else None
            return self._artwork.design(source, _grid_of_map(given), size)
        if key == "map":
            # A portal or a dig may be the only way out, and then the maze is solved with its things.
            needs_route = "things" not in given and not values.get("digs")
            return self._artwork.maze(source, choices._replace(needs_route=needs_route))
        if key == "shape":
            return self._artwork.shape(source, choices.invert)
        return self._artwork.lettering(source)

    def _recipe(self, given: GivenKeys, values: Values, wrong_keys: set[str]) -> Recipe | None:
        drawing: Recipe | Design | None = values.get("map")
        if drawing:
            clashes = _keys_that_clash_with_map(given)
            for key in clashes:
                self._mistakes.note(_map_clash_message(given, key), given[key].line)
            if clashes or wrong_keys & _FURNISHING_KEYS:
                return None
            return self._drawn_recipe(drawing, given, values)
        if values.get("things") and "map" not in wrong_keys and _is_for_the_map(given, "things"):
            message = _("`things` says where things stand in a `map`; add one, or give counts like `gems: 3`")
            self._mistakes.note(message, given["things"].line)
            return None
        if wrong_keys & _LAYOUT_KEYS:
            return None
        with self._mistakes.noting():
            return self._carved_recipe(given, values)
        return None

    def _drawn_recipe(self, drawing: Recipe | Design, given: GivenKeys, values: Values) -> Recipe | None:
        """Put the level's things and digs into its map. Each thing that cannot stand there is a mistake."""
        if isinstance(drawing, Design):
            design = drawing
            reading = _("a {grid} map", grid=_(design.grid.name))
        else:
            assert drawing.drawn
            if drawing.drawn.route and not values.get("things") and "digs" not in values:
                return drawing
            design = Design.of(drawing.drawn)
            reading = drawing.reading

        design = replace(design, digs=values.get("digs", design.digs))
        entries = values.get("things", ())
        placed = 0
        for entry in entries:
            with self._mistakes.noting(entry.line):
                design = with_entry(design, entry)
                placed += 1
        if placed == len(entries):
            with self._mistakes.noting(given["map"].line, "map"):
                return Recipe.of_drawing(self._artwork.furnished(design), reading)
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


def _is_for_the_map(given: GivenKeys, key: str) -> bool:
    """Tell whether a key stands beside the map or nearer to the level. The map overrides any other."""
    return given.depth(key) <= given.depth("map")


def _grid_of_map(given: GivenKeys) -> str:
    if _is_for_the_map(given, "grid"):
        return str(given.sound_values().get("grid", "square"))
    return "square"


def _keys_that_clash_with_map(given: GivenKeys) -> list[str]:
    """Return the keys that are meant for the map, although they say how to carve."""
    allowed = {"digs", "grid"}
    if _grid_of_map(given) == "round":
        allowed.add("size")
    clashes = []
    for key in _CARVING_KEYS:
        if key in allowed or not _is_for_the_map(given, key):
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
    if key in MAX_COUNTS and is_beside_map:
        cure = _("remove it, and say where each stands under `things`")
    return f"{cause}; {cure}"
