"""From checked values to a level: inheritance, and the keys that must agree with each other."""

from dataclasses import dataclass
from typing import Any

from game.errors import InputError
from game.files.source import Mistake
from game.files.tiers.artwork import Artwork
from game.files.tiers.fields import Field, about
from game.files.tiers.models import LevelKeys
from game.files.tiers.quantities import ParMultiple
from game.maze.algorithms import ALGORITHMS
from game.maze.recipe import Recipe
from game.rules.level import Level, Rules

_CARVING_KEYS = ("algorithm", "size", "seed", "loops", "min_route", "shape")


@dataclass(frozen=True)
class Layers:
    """A level's keys: its own, those that `<<` brought in, and its tier's. The first to have a key wins."""

    layers: tuple[dict[str, Field], ...]

    def fields(self) -> dict[str, Field]:
        return {key: field for layer in self.layers[::-1] for key, field in layer.items()}

    def depth(self, key: str) -> int:
        return next((at for at, layer in enumerate(self.layers) if key in layer), len(self.layers))

    def line(self, *keys: str) -> int | None:
        """Of the key that stands nearest to the level."""
        field = self.fields().get(min(keys, key=self.depth))
        return field.line if field else None


def assemble(layers: Layers, artwork: Artwork, mistakes: list[Mistake]) -> Level | None:
    """The level, or None if one of its values was wrong or it adds to `mistakes`."""
    fields = layers.fields()
    values: dict[str, Any] = {key: field.value for key, field in fields.items() if not field.wrong}
    keys, wrong = LevelKeys.model_construct(**values), fields.keys() - values.keys()
    if "map" in wrong:
        return None
    try:
        recipe = (
            _drawn(keys, layers, artwork, mistakes) if keys.map else _carved(keys, layers, artwork, wrong)
        )
    except Mistake as mistake:
        mistakes.append(mistake)
        return None
    if wrong or mistakes or not recipe:
        return None
    in_pars = isinstance(keys.time_limit, ParMultiple)
    rules = Rules(
        time_limit=None if in_pars else keys.time_limit,
        par_multiple=float(keys.time_limit) if in_pars and keys.time_limit else None,
        hints=keys.hints,
        hint_cost=keys.hint_cost,
        hint_time=keys.hint_time,
        speed=keys.speed,
        fog=keys.fog,
    )
    return Level(recipe, rules, keys.carve_time, keys.name)


def _drawn(keys: LevelKeys, layers: Layers, artwork: Artwork, mistakes: list[Mistake]) -> Recipe:
    assert keys.map
    for key in _CARVING_KEYS:
        # A map overrides carving keys that it inherits, but not those beside it or nearer to the level.
        in_use = keys.seed is not None if key == "seed" else getattr(keys, key)
        if in_use and layers.depth(key) <= layers.depth("map"):
            cure = "remove one of them" if layers.depth("map") == layers.depth(key) else "add `map: none`"
            message = f"`{key}` means nothing for the drawn `map` on line {layers.line('map')}; {cure}"
            mistakes.append(Mistake(message, layers.line(key)))
    try:
        return Recipe.of_drawing(artwork.maze(keys.map))
    except Mistake as mistake:
        raise Mistake(about("map", mistake), mistake.line or layers.line("map")) from None


def _carved(keys: LevelKeys, layers: Layers, artwork: Artwork, wrong: set[str]) -> Recipe | None:
    try:
        shape = artwork.shape(keys.shape) if keys.shape else None
    except Mistake as mistake:
        raise Mistake(about("shape", mistake), mistake.line or layers.line("shape")) from None
    if wrong & {"size", "shape"}:
        return None
    try:
        outline = artwork.outline(shape, *keys.size) if shape else None
    except Mistake as mistake:
        raise Mistake(str(mistake), layers.line("shape", "size")) from None
    try:
        return Recipe(keys.algorithm, *keys.size, keys.seed, keys.loops, keys.min_route, outline)
    except InputError as objection:
        rival = "shape" if shape and ALGORITHMS[keys.algorithm].needs_rectangle else "size"
        raise Mistake(str(objection), layers.line("algorithm", rival)) from None
