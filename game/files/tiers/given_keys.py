"""Finding the keys that a tier or a level gives, through YAML's merges, and reading their values."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from game.errors import did_you_mean, quoted
from game.files.tiers.mistakes import MistakeLog
from game.files.tiers.node_values import read_name
from game.files.tiers.nodes import MAX_NODES, Items, Keys, Node, Text
from game.files.tiers.options import OPTIONS
from game.files.user_input import Mistake
from game.maze.codes import tidy
from game.words import _

LEVEL_KEYS = tuple(OPTIONS)
TIER_KEYS = (*LEVEL_KEYS, "levels", "description")

# This stands for a value whose mistake is noted, so that nothing that depends on the value is judged.
WRONG = object()

# Tiers could keep anchors under a name such as `timings` before `things` was a key, and they still may.
_NO_ANCHOR_KEYS = tuple(key for key in TIER_KEYS if key != "things")

_BETWEEN_WORDS = re.compile("[ _-]")
_MERGE_KEY = "<<"
_LONGEST_KEY = 60
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in TIER_KEYS}
# People reach for these words, which look nothing like the key that they mean.
_KEY_MEANT_BY = {
    "width": "size",
    "height": "size",
    "title": "name",
    "time": "time_limit",
    "mask": "shape",
    "start": "entrance",
    "end": "exit",
    "goal": "exit",
    "finish": "exit",
}


class Given(NamedTuple):
    """The value of a key, and the line that the key stands on."""

    line: int
    value: Any


class GivenKeys(ChainMap[str, Given]):
    """The keys that hold for a level, in layers: its own, those that it merges, and its tier's.

    The first layer that has a key gives its value.
    """

    def depth(self, key: str) -> int:
        """Return the number of the layer that gives the key, or the number of layers if none does."""
        for depth, layer in enumerate(self.maps):
            if key in layer:
                return depth
        return len(self.maps)

    def line_of(self, *keys: str) -> int | None:
        """Return the line of whichever key stands nearest to the level. Among equals, the first wins."""
        nearest = min(keys, key=self.depth)
        return self[nearest].line if nearest in self else None

    def sound_values(self) -> dict[str, Any]:
        """Return the values that were read without a mistake."""
        return {key: given.value for key, given in self.items() if given.value is not WRONG}


class Layers(NamedTuple):
    """The keys that stand in a mapping, and those that `<<` brings into it."""

    own: dict[str, Given]
    merged: dict[str, Given]


class KeyReader:
    """Reads the mappings of one file. Each node is read once, however many aliases lead to it."""

    def __init__(self, mistakes: MistakeLog) -> None:
        self._mistakes = mistakes
        self._layers: dict[Keys, Layers] = {}
        self._values: dict[tuple[str, Node], object] = {}
        self._merges_met = 0

    def layers_of(self, mapping: Keys, known: Collection[str]) -> Layers:
        """Read a mapping and all that it merges. A key that is not among the `known` is a mistake."""
        # This uses a stack in place of recursion, since a chain of merges can be as long as the file.
        stack = [mapping]
        while stack:
            node = stack.pop()
            if node in self._layers:
                continue
            sources = _merge_sources(node)
            self._count_merges(len(sources), node.line)
            unread = [source for source in sources if source not in self._layers]
            if unread:
                stack.append(node)
                stack.extend(unread)
            else:
                self._layers[node] = Layers(self._own_keys(node, known), self._merged_keys(sources))
        return self._layers[mapping]

    def _count_merges(self, count: int, line: int) -> None:
        self._merges_met += count
        # A mapping is met twice: before its sources are read, and again after them.
        if self._merges_met > 2 * MAX_NODES:
            message = _(
                "the file merges more than {max_nodes:,} sets of keys; split it up", max_nodes=MAX_NODES
            )
            raise Mistake(message, line)

    def _merged_keys(self, sources: list[Keys]) -> dict[str, Given]:
        """Combine the keys of mappings that have been read. An earlier source overrides a later one."""
        merged: dict[str, Given] = {}
        for source in reversed(sources):
            merged.update(self._layers[source].merged)
            merged.update(self._layers[source].own)
        return merged

    def _own_keys(self, mapping: Keys, known: Collection[str]) -> dict[str, Given]:
        own: dict[str, Given] = {}
        is_tier = "levels" in known
        for word, node in _words_and_values(mapping):
            key = _KEY_BY_LETTERS.get(_letters(word), "")
            if key in own:
                message = _(
                    "`{key}` is given twice, first on line {line}; keep one", key=key, line=own[key].line
                )
                self._mistakes.note(message, word.line)
            if key in known:
                own[key] = Given(word.line, self._value(key, node, word.line))
            elif word.value == _MERGE_KEY or (is_tier and _holds_anchors(word, node)):
                continue
            else:
                self._mistakes.note(_unknown_key_message(word, known), word.line)
        return own

    def _value(self, key: str, node: Node, line: int) -> object:
        """Return the key's value, or WRONG. The list of levels stays a node, to be read level by level."""
        if key == "levels":
            return node
        if (key, node) not in self._values:
            read = read_name if key == "description" else OPTIONS[key].read
            self._values[key, node] = WRONG
            with self._mistakes.noting(line, key):
                self._values[key, node] = read(node)
        return self._values[key, node]


def _words_and_values(mapping: Keys) -> Iterator[tuple[Text, Node]]:
    for word, node in mapping.pairs():
        if not isinstance(word, Text):
            raise Mistake(_("a key must be a word; write `key: value`"), word.line)
        yield word, node


def _merge_sources(mapping: Keys) -> list[Keys]:
    """Return the mappings that `<<` names, the strongest first."""
    sources = []
    has_merged = False
    for word, node in _words_and_values(mapping):
        if word.value != _MERGE_KEY:
            continue
        if has_merged:
            raise Mistake(_("`<<` is given twice; write `<<: [*first, *second]`"), word.line)
        has_merged = True
        named = node.children if isinstance(node, Items) else [node]
        for source in named:
            if not isinstance(source, Keys):
                raise Mistake(_("`<<` takes the anchors of sets of keys; write `<<: *name`"), word.line)
            sources.append(source)
    return sources


def _letters(word: Text) -> str:
    """Spell a key so that `time_limit`, `Time Limit` and `timeLimit` are the same."""
    return _BETWEEN_WORDS.sub("", tidy(word.value[:_LONGEST_KEY]))


def _holds_anchors(word: Text, node: Node) -> bool:
    """Tell whether this is something like `defaults: &common`, which takes effect through its aliases."""
    parts = [value for _key, value in node.pairs()] if isinstance(node, Keys) else node.children
    all_parts_are_used = len(parts) > 0 and all(part.aliased for part in parts)
    if not node.aliased and not all_parts_are_used:
        return False
    looks_like_a_misspelt_key = did_you_mean(_letters(word), _NO_ANCHOR_KEYS, otherwise="") != ""
    return not looks_like_a_misspelt_key


def _unknown_key_message(word: Text, known: Collection[str]) -> str:
    letters = _letters(word)
    if letters == "levels":
        cure = _("a level holds no levels, so move it to the left edge")
    elif letters == "description":
        cure = _("only a tier has one, so move it to the left edge")
    elif ":" in letters:
        cure = _("put a space after the colon")
    else:
        all_keys = _("the keys are {known}", known=", ".join(known))
        cure = did_you_mean(_KEY_MEANT_BY.get(letters, letters), known, all_keys)
    return _("the key {value} is unknown; {cure}", value=quoted(word.value), cure=cure)
