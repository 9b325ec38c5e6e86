"""Reading one tier file to its levels and all of its mistakes."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import printable, quoted
from game.files.tiers.artwork import Artwork
from game.files.tiers.building import LevelBuilder
from game.files.tiers.given_keys import LEVEL_KEYS, TIER_KEYS, WRONG, Given, GivenKeys, KeyReader
from game.files.tiers.mistakes import MistakeLog, TooManyMistakes
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.tiers.options import MAX_LEVELS
from game.files.user_input import Mistake, file_stamp, read_at_most
from game.maze.work import Work, finish
from game.rules.level import Level
from game.words import N_, _

MAX_MEGABYTES = 1
# Notepad adds `.txt` unasked, and Windows then hides it.
ENDING = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)

_NO_LEVELS = N_("the file has no levels; write `levels:`, and below it `- name: First` for each level")


class Entry(NamedTuple):
    """A level, and the keys that it was made from."""

    level: Level
    given: GivenKeys


class TierFile:
    """A tier as it was when its file was read. A file with any mistake has no `levels`."""

    def __init__(self, path: Path, is_read_later: bool = False) -> None:
        """Read the file at once, unless the caller says that it will run `read` itself."""
        self.path = path
        self.stem = printable(_without_ending(path))
        self.name = self.stem
        self.description = ""
        self.has_levels = False  # whether the file has the key `levels`, and so is meant as a tier
        # The stamp of every file that the tier depends on, taken before that file was read.
        self.stamps = {path: file_stamp(path)}
        # The levels that are sound, even if others are not.
        self.entries: list[Entry] = []
        self.mistakes: list[Mistake] = []
        self.levels: list[Level] = []
        if not is_read_later:
            finish(self.read())

    def read(self) -> Work[None]:
        """Read the file, with a pause before each level."""
        log = MistakeLog()
        with suppress(TooManyMistakes), log.noting():
            yield from self._read(log)
        self.mistakes = log.by_line()
        self.levels = [] if self.mistakes else [entry.level for entry in self.entries]

    @property
    def problems(self) -> list[str]:
        """The mistakes as lines of the form `FILE:LINE: cause; cure`."""
        return [mistake.within(self.path) for mistake in self.mistakes]

    def has_changed(self) -> bool:
        """Tell whether the file, or a shape or map that it names, has changed since it was read."""
        return any(file_stamp(path) != old_stamp for path, old_stamp in self.stamps.items())

    def _read(self, log: MistakeLog) -> Work[None]:
        from game.files.tiers.composing import compose  # only now, as PyYAML would slow the launch

        document = compose(read_at_most(self.path, MAX_MEGABYTES))
        if not isinstance(document, Keys):
            raise Mistake(_NO_LEVELS, document.line if document else None)
        reader = KeyReader(log)
        tier = reader.layers_of(document, TIER_KEYS)
        tier_keys = tier.merged | tier.own

        # Levels inherit every key of the tier but these three.
        self.name = _text_or(self.name, tier_keys.pop("name", None))
        self.description = _text_or(self.description, tier_keys.pop("description", None))
        levels = tier_keys.pop("levels", None)
        self.has_levels = levels is not None

        builder = LevelBuilder(Artwork(self.path.parent, self.stamps), log)
        file = self.path.absolute()
        for number, node in enumerate(_level_nodes(levels), start=1):
            yield None
            if not isinstance(node, Keys):
                log.note(_not_a_level_message(node), node.line)
                continue
            layers = reader.layers_of(node, LEVEL_KEYS)
            given = GivenKeys(layers.own, layers.merged, tier_keys)
            place = {"name": f"Level {number}", "tier": self.name, "number": number, "file": file}
            if level := builder.build(given, place):
                self.entries.append(Entry(level, given))
        builder.check_unused_art(tier_keys)


def _without_ending(path: Path) -> str:
    if ENDING.search(path.name):
        return ENDING.sub("", path.name)
    return path.stem


def _text_or(default: str, given: Given | None) -> str:
    if given is None or given.value is WRONG:
        return default
    return str(given.value)


def _level_nodes(levels: Given | None) -> list[Node]:
    """Return the items of the key `levels`, and refuse anything but a list of a fitting length."""
    if levels is None:
        raise Mistake(_NO_LEVELS)
    if isinstance(levels.value, Keys):
        raise Mistake(_("`levels` is not a list; start each level with `- `"), levels.value.line)
    if not isinstance(levels.value, Items) or not levels.value.children:
        raise Mistake(_NO_LEVELS, levels.line)
    nodes = levels.value.children
    if len(nodes) > MAX_LEVELS:
        message = _("a tier holds up to {max_levels:,} levels; split the file", max_levels=MAX_LEVELS)
        raise Mistake(message, nodes[MAX_LEVELS].line)
    return nodes


def _not_a_level_message(node: Node) -> str:
    what = quoted(node.value) if isinstance(node, Text) and node.value else _("this")
    cure = _("write its keys like `- name: Thicket`, with a space after the colon")
    return _("{what} is not a level; {cure}", what=what, cure=cure)
