"""From a set of keys to checked values, noting every mistake on the way."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import ValidationError

from game.errors import did_you_mean, quoted
from game.files.source import Mistake
from game.files.tiers.models import LevelKeys
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.maze.spelling import tidy

LEVEL_KEYS = tuple(LevelKeys.model_fields)
TIER_KEYS = (*LEVEL_KEYS, "levels")
MAX_MISTAKES = 1000

_KEY_BY_LETTERS = {key.replace("_", ""): key for key in TIER_KEYS}
# Words that people reach for, but that look nothing like the key.
_MEANT = {"width": "size", "height": "size", "title": "name", "time": "time_limit", "mask": "shape"}


@dataclass(frozen=True)
class Field:
    line: int
    value: object
    wrong: bool = False  # already reported, so nothing that depends on it is judged


class TooManyMistakes(Exception):
    pass


class FieldReader:
    """Reads each set of keys and each value once, however many aliases lead to it."""

    def __init__(self) -> None:
        self.mistakes: dict[tuple[int, str], Mistake] = {}
        self._fields: dict[Keys, dict[str, Field]] = {}
        self._merged: dict[Keys, dict[str, Field]] = {}
        self._values: dict[tuple[str, Node], object] = {}

    def note(self, message: str, line: int | None) -> None:
        if len(self.mistakes) >= MAX_MISTAKES:
            raise TooManyMistakes
        self.mistakes[line or 0, message] = Mistake(message, line)

    def own(self, keys: Keys, known: Collection[str] = LEVEL_KEYS) -> dict[str, Field]:
        if keys not in self._fields:
            fields = self._fields.setdefault(keys, {})
            for spelling, node in keys.pairs:
                key = _KEY_BY_LETTERS.get(_letters(spelling), "")
                if key not in known:
                    if not ("levels" in known and _holds_anchors(spelling, node)):
                        self.note(_unknown(spelling, known), spelling.line)
                    continue
                if key in fields:
                    self.note(
                        f"`{key}` is given twice, first on line {fields[key].line}; keep one", spelling.line
                    )
                fields[key] = self._field(key, node, spelling.line)
        return self._fields[keys]

    def merged(self, keys: Keys, known: Collection[str] = LEVEL_KEYS) -> dict[str, Field]:
        """What `<<` brings in."""
        # Not recursive, since a chain of merges can be as long as the file.
        waiting = [keys]
        while waiting:
            current = waiting.pop()
            if current in self._merged:
                continue
            if unread := [source for source in current.merged if source not in self._merged]:
                waiting += [current, *unread]
                continue
            fields = self._merged[current] = {}
            for source in reversed(current.merged):
                fields |= self._merged[source] | self.own(source, known)
        return self._merged[keys]

    def _field(self, key: str, node: Node, line: int) -> Field:
        if key == "levels":
            return Field(line, node)
        if (key, node) not in self._values:
            self._values[key, node] = _value(key, node)
        value = self._values[key, node]
        if isinstance(value, Mistake):
            self.note(about(key, value), value.line or line)
        return Field(line, value, wrong=isinstance(value, Mistake))


def about(key: str, mistake: Mistake) -> str:
    """The mistake's message, led by the key unless its cause names that already."""
    cause = re.sub("`.*?`", "", str(mistake)).partition(";")[0]
    return str(mistake) if f" {key}" in cause else f"{key}: {mistake}"


def _value(key: str, node: Node) -> object:
    """One key at a time, so that the others of a level can still be checked against each other."""
    try:
        return getattr(LevelKeys.model_validate({key: node}), key)
    except ValidationError as errors:
        error = errors.errors()[0]["ctx"]["error"]
        return error if isinstance(error, Mistake) else Mistake(str(error))


def _letters(key: Text) -> str:
    return re.sub("[ _-]", "", tidy(key.value[:60]))


def _holds_anchors(key: Text, node: Node) -> bool:
    """Whether this is something like `defaults: &common`, which takes effect through its aliases."""
    parts = (
        node.items
        if isinstance(node, Items)
        else [v for _, v in node.pairs]
        if isinstance(node, Keys)
        else []
    )
    used = node.aliased or (bool(parts) and all(part.aliased for part in parts))
    return used and not did_you_mean(_letters(key), TIER_KEYS, "")


def _unknown(key: Text, known: Collection[str]) -> str:
    letters = _letters(key)
    if letters == "levels":
        cure = "a level holds no levels, so move it to the left edge"
    elif ":" in letters:
        cure = "put a space after the colon"
    else:
        cure = did_you_mean(_MEANT.get(letters, letters), known, f"the keys are {', '.join(known)}")
    return f"the key {quoted(key.value)} is unknown; {cure}"
