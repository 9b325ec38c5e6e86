"""Reading one tier file to its levels and all of its mistakes."""

import re
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import InputError, did_you_mean, printable, quoted
from game.files.importing import Choices
from game.files.tiers.artwork import Artwork
from game.files.tiers.level_keys import KEYS, ParMultiple, parse_name
from game.files.tiers.nodes import MAX_NODES, Items, Keys, Node, Text, compose
from game.files.user_input import Mistake, read_at_most, stamp
from game.maze.algorithms import ALGORITHMS
from game.maze.codes import tidy
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.things import MOST
from game.rules.level import Level, Rules
from game.words import N_, _

MAX_MEGABYTES = 1
MAX_LEVELS = MAX_MISTAKES = 1000
# Notepad adds `.txt` unasked, and Windows then hides it.
ENDING = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)

_TIER_KEYS = (*KEYS, "levels", "description")
_CARVING_KEYS = (
    "algorithm",
    "size",
    "grid",
    "entrance",
    "exit",
    "seed",
    "loops",
    "min_route",
    "shape",
    "shape_text",
    *MOST,
)
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in _TIER_KEYS}
# Words that people reach for, but that look nothing like the key.
_MEANT = {"width": "size", "height": "size", "title": "name", "time": "time_limit", "mask": "shape"}
_MEANT |= {"start": "entrance", "end": "exit", "goal": "exit", "finish": "exit"}
_NO_LEVELS = N_("the file has no levels; write `levels:`, and below it `- name: First` for each level")
_WRONG = object()  # a value whose mistake is noted, so that nothing that depends on it is judged


class Given(NamedTuple):
    line: int
    value: Any


class _TooManyMistakes(Exception):
    pass


class TierFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        stem = ENDING.sub("", path.name) if ENDING.search(path.name) else path.stem
        self.name = self.stem = printable(stem)
        self.description, self.has_levels = "", False
        self.stamps = {path: stamp(path)}  # of every file that it depends on, from before it was read
        # The levels that are sound, even if others are not, each with the keys that it was given.
        self.entries: list[tuple[Level, ChainMap[str, Given]]] = []
        self._mistakes: dict[tuple[float, str], Mistake] = {}
        self._artwork = Artwork(path.parent, self.stamps)
        # Each node is read once, however many aliases lead to it.
        self._layers: dict[Node, tuple[dict[str, Given], dict[str, Given]]] = {}
        self._values: dict[tuple[str, Node], object] = {}
        self._merges = 0
        self._loaded: set[tuple[str, int]] = set()  # art, by its key and line
        try:
            with self._noting():
                self._read(compose(read_at_most(path, MAX_MEGABYTES)))
        except _TooManyMistakes:
            self._mistakes[inf, ""] = Mistake(
                _(
                    "there are more than {max_mistakes:,} mistakes; mend these first",
                    max_mistakes=MAX_MISTAKES,
                )
            )
        self.mistakes = [self._mistakes[key] for key in sorted(self._mistakes, key=lambda key: key[0])]
        self.levels = [] if self.mistakes else [level for level, _ in self.entries]

    @property
    def problems(self) -> list[str]:
        return [mistake.within(self.path) for mistake in self.mistakes]

    def _note(self, message: str, line: int | None) -> None:
        if len(self._mistakes) >= MAX_MISTAKES:
            raise _TooManyMistakes
        self._mistakes[line or 0, message] = Mistake(message, line)

    @contextmanager
    def _noting(self, line: int | None = None, key: str = "") -> Iterator[None]:
        """Note a mistake, led by the key unless its cause names that already, and go on after the block."""
        try:
            yield
        except InputError as error:
            named = not key or f" {key}" in re.sub("`.*?`", "", str(error)).partition(";")[0]
            self._note(str(error) if named else f"{key}: {error}", getattr(error, "line", None) or line)

    def _read(self, document: Node | None) -> None:
        if not isinstance(document, Keys):
            raise Mistake(_NO_LEVELS, document.line if document else None)
        tier = dict(ChainMap(*self._own_and_merged(document, _TIER_KEYS)))
        if (name := tier.pop("name", None)) and name.value is not _WRONG:
            self.name = name.value
        if (description := tier.pop("description", None)) and description.value is not _WRONG:
            self.description = description.value
        line, levels = tier.pop("levels", (None, None))
        self.has_levels = levels is not None
        if isinstance(levels, Keys):
            raise Mistake(_("`levels` is not a list; start each level with `- `"), levels.line)
        if not isinstance(levels, Items) or not levels.children:
            raise Mistake(_NO_LEVELS, line)
        if surplus := levels.children[MAX_LEVELS:]:
            raise Mistake(
                _("a tier holds up to {max_levels:,} levels; split the file", max_levels=MAX_LEVELS),
                surplus[0].line,
            )
        for number, node in enumerate(levels.children, 1):
            if isinstance(node, Keys):
                self._add_level(ChainMap(*self._own_and_merged(node, KEYS), tier), number)
            else:
                what = quoted(node.value) if isinstance(node, Text) and node.value else _("this")
                cure = _("write its keys like `- name: Thicket`, with a space after the colon")
                self._note(_("{what} is not a level; {cure}", what=what, cure=cure), node.line)
        unused = {key: given for key, given in tier.items() if (key, given.line) not in self._loaded}
        self._load_art(
            ChainMap(unused), {key: value for key, (_, value) in unused.items() if value is not _WRONG}
        )

    def _own_and_merged(
        self, keys: Node, known: Collection[str]
    ) -> tuple[dict[str, Given], dict[str, Given]]:
        """The keys that stand here, and those that `<<` brings in."""
        # Not recursive, since a chain of merges can be as long as the file.
        waiting = [keys]
        while waiting:
            if (node := waiting.pop()) in self._layers:
                continue
            sources = _merged_into(node)
            self._merges += len(sources)
            if self._merges > 2 * MAX_NODES:  # a node is met before its sources, and again after them
                raise Mistake(
                    _(
                        "the file merges more than {max_nodes:,} sets of keys; split it up",
                        max_nodes=MAX_NODES,
                    ),
                    node.line,
                )
            if unread := [source for source in sources if source not in self._layers]:
                waiting += [node, *unread]
            else:
                merged = [layer for source in reversed(sources) for layer in reversed(self._layers[source])]
                inherited = {key: given for layer in merged for key, given in layer.items()}
                self._layers[node] = self._own(node, known), inherited
        return self._layers[keys]

    def _own(self, keys: Node, known: Collection[str]) -> dict[str, Given]:
        given: dict[str, Given] = {}
        for word, node in _pairs(keys):
            key = _KEY_BY_LETTERS.get(_letters(word), "")
            if key in given:
                self._note(
                    _(
                        "`{key}` is given twice, first on line {line}; keep one",
                        key=key,
                        line=given[key].line,
                    ),
                    word.line,
                )
            if key in known:
                given[key] = Given(word.line, node if key == "levels" else self._value(key, node, word.line))
            elif word.value != "<<" and not ("levels" in known and _holds_anchors(word, node)):
                self._note(_unknown(word, known), word.line)
        return given

    def _value(self, key: str, node: Node, line: int) -> object:
        if (key, node) not in self._values:
            self._values[key, node] = _WRONG
            with self._noting(line, key):
                self._values[key, node] = KEYS.get(key, parse_name)(node)
        return self._values[key, node]

    def _add_level(self, given: ChainMap[str, Given], number: int) -> None:
        """The first layer to have a key wins: the level's own, what it merges, and its tier's."""
        values = {key: value for key, (_, value) in given.items() if value is not _WRONG}
        self._load_art(given, values)
        wrong = given.keys() - values.keys()
        recipe = None
        if drawing := values.get("map"):
            recipe = self._drawn(given, drawing)
        elif not wrong & {"map", "size", "shape", "shape_text", "grid"}:
            recipe = self._carved(given, values)
        if isinstance(values.get("time_limit"), ParMultiple):
            values["par_multiple"] = values.pop("time_limit").pars
        if recipe and not wrong:
            values.setdefault("name", f"Level {number}")
            values.update(tier=self.name, number=number, file=self.path.absolute())
            with self._noting(line_of(given, "shifting", "flood")):
                level = Level(recipe, Rules(**_fields(Rules, values)), **_fields(Level, values))
                self.entries.append((level, given))

    def _load_art(self, given: ChainMap[str, Given], values: dict[str, Any]) -> None:
        """In place of what names it. Art that is faulty leaves `values`."""
        artwork, choices = (
            self._artwork,
            Choices(**{key: values[key] for key in Choices._fields if key in values}),
        )
        loaders: dict[str, Callable[[Any], object]] = {
            "map": lambda art: artwork.maze(art, choices),
            "shape": lambda art: artwork.shape(art, choices.invert),
            "shape_text": artwork.lettering,
        }
        for key in (key for key in loaders if values.get(key)):
            self._loaded.add((key, given[key].line))
            with self._noting(given[key].line, key):
                values[key] = loaders[key](values.pop(key))

    def _drawn(self, given: ChainMap[str, Given], recipe: Recipe) -> Recipe | None:
        """A map overrides carving keys that it inherits, but not those beside it or nearer to the level."""
        in_use = [key for key in _CARVING_KEYS if key in given and given[key].value is not None]
        near = [key for key in in_use if _depth(given, key) <= _depth(given, "map")]
        clashes = [key for key in near if given[key].value or key == "seed"]
        for key in clashes:
            cure = (
                _("remove one of them")
                if _depth(given, key) == _depth(given, "map")
                else _("add `map: none`")
            )
            cause = _(
                "`{key}` means nothing for the drawn `map` on line {line}", key=key, line=given["map"].line
            )
            self._note(f"{cause}; {cure}", given[key].line)
        return None if clashes else recipe

    def _carved(self, given: ChainMap[str, Given], values: dict[str, Any]) -> Recipe | None:
        size = Recipe.width, Recipe.height
        if lettering := values.get("shape_text"):
            depths = _depth(given, "shape_text"), _depth(given, "shape") if values.get("shape") else inf
            if depths[0] == depths[1]:
                self._note(
                    _("`shape` and `shape_text` each give a shape; keep one"), given["shape_text"].line
                )
                return None
            if depths[0] < depths[1]:
                values["shape"], size = (
                    lettering,
                    GRIDS[values.get("grid", Recipe.grid)].size_like(*lettering.size),
                )
        width, height = size = values.get("size", size)
        shape, chosen = values.get("shape"), _fields(Recipe, values)
        with self._noting(line_of(given, "shape", "shape_text", "size")):
            outline = self._artwork.outline(shape, size) if shape else None
            recipe = Recipe(width=width, height=height, outline=outline)
            # A key at a time, so that a clash is told on the line of one that takes part in it.
            needs_rectangle = ALGORITHMS[values.get("algorithm", Recipe.algorithm)].needs_rectangle
            rivals = ("grid", "shape") if needs_rectangle else ("size",)
            for key, others in (("grid", ("size", "shape")), ("algorithm", rivals)):
                with self._noting(line_of(given, key, *others)):
                    recipe = replace(recipe, **{key: chosen.pop(key, getattr(recipe, key))})
                    continue
                return None
            with self._noting(line_of(given, "exit", "entrance")):
                return replace(recipe, **chosen)
        return None


def line_of(given: ChainMap[str, Given], *keys: str) -> int | None:
    """Of the key that stands nearest to the level."""
    nearest = min(keys, key=lambda key: _depth(given, key))
    return given[nearest].line if nearest in given else None


def _depth(given: ChainMap[str, Given], key: str) -> int:
    return next((depth for depth, layer in enumerate(given.maps) if key in layer), len(given.maps))


def _fields(kind: type, values: dict[str, Any]) -> dict[str, Any]:
    return {field.name: values[field.name] for field in fields(kind) if field.name in values}


def _pairs(keys: Node) -> Iterator[tuple[Text, Node]]:
    for word, node in zip(keys.children[::2], keys.children[1::2], strict=True):
        if not isinstance(word, Text):
            raise Mistake(_("a key must be a word; write `key: value`"), word.line)
        yield word, node


def _merged_into(keys: Node) -> list[Node]:
    """The strongest first."""
    sources: list[Node] | None = None
    for word, node in _pairs(keys):
        if word.value == "<<":
            if sources is not None:
                raise Mistake(_("`<<` is given twice; write `<<: [*first, *second]`"), word.line)
            sources = node.children if isinstance(node, Items) else [node]
            if not all(isinstance(source, Keys) for source in sources):
                raise Mistake(_("`<<` takes the anchors of sets of keys; write `<<: *name`"), word.line)
    return sources or []


def _letters(word: Text) -> str:
    return re.sub("[ _-]", "", tidy(word.value[:60]))


def _holds_anchors(word: Text, node: Node) -> bool:
    """Whether this is something like `defaults: &common`, which takes effect through its aliases."""
    parts = node.children[1::2] if isinstance(node, Keys) else node.children
    used = node.aliased or (bool(parts) and all(part.aliased for part in parts))
    return used and not did_you_mean(_letters(word), _TIER_KEYS, "")


def _unknown(word: Text, known: Collection[str]) -> str:
    letters = _letters(word)
    if letters == "levels":
        cure = _("a level holds no levels, so move it to the left edge")
    elif letters == "description":
        cure = _("only a tier has one, so move it to the left edge")
    elif ":" in letters:
        cure = _("put a space after the colon")
    else:
        cure = did_you_mean(
            _MEANT.get(letters, letters), known, _("the keys are {known}", known=", ".join(known))
        )
    return _("the key {value} is unknown; {cure}", value=quoted(word.value), cure=cure)
