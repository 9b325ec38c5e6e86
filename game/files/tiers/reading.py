"""Reading one tier file to its levels and all of its mistakes."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.errors import printable, quoted
from game.files.source import Mistake, read_at_most
from game.files.tiers.artwork import Artwork
from game.files.tiers.composing import compose
from game.files.tiers.fields import MAX_MISTAKES, TIER_KEYS, Field, FieldReader, TooManyMistakes, about
from game.files.tiers.folders import stem
from game.files.tiers.levels import Layers, assemble
from game.files.tiers.models import MAX_LEVELS
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.tiers.stamps import Stamp, stamp
from game.files.tiers.values import FileName, Rows
from game.rules.level import Level

MAX_MEGABYTES = 1
_NO_LEVELS = "the file has no levels; write `levels:`, and below it `- name: First` for each level"


@dataclass(frozen=True)
class Entry:
    """A level, and where it stands in its file."""

    level: Level
    layers: Layers


@dataclass
class Reading:
    name: str
    entries: list[Entry] = field(default_factory=list)  # the levels that are sound, even if others are not
    mistakes: list[Mistake] = field(default_factory=list)  # from the top of the file down
    stamps: dict[Path, Stamp] = field(default_factory=dict)  # of every file that it depends on


def read_tier(path: Path) -> Reading:
    reading = Reading(printable(stem(path)), stamps={path: stamp(path)})
    reader, artwork = FieldReader(), Artwork(path.parent)
    last: list[Mistake] = []
    try:
        _read(compose(read_at_most(path, MAX_MEGABYTES)), reading, reader, artwork)
    except Mistake as mistake:
        last = [Mistake(str(mistake), mistake.line)]
    except TooManyMistakes:
        last = [Mistake(f"there are more than {MAX_MISTAKES:,} mistakes; mend these to see the rest")]
    reading.mistakes = sorted(reader.mistakes.values(), key=lambda mistake: mistake.line or 0) + last
    reading.stamps |= artwork.stamps
    return reading


def _read(document: Node | None, reading: Reading, reader: FieldReader, artwork: Artwork) -> None:
    if not isinstance(document, Keys):
        raise Mistake(_NO_LEVELS, document.line if document else None)
    tier = reader.merged(document, TIER_KEYS) | reader.own(document, TIER_KEYS)
    if (name := tier.pop("name", None)) and not name.wrong:
        reading.name = str(name.value)

    for number, node in enumerate(_level_nodes(tier.pop("levels", None)), 1):
        if not isinstance(node, Keys):
            reader.note(_not_a_level(node), node.line)
            continue
        layers = Layers((reader.own(node), reader.merged(node), tier))
        mistakes: list[Mistake] = []
        if level := assemble(layers, artwork, mistakes):
            level = replace(level, name=level.name or f"Level {number}", tier=reading.name, number=number)
            reading.entries.append(Entry(level, layers))
        for mistake in mistakes:
            reader.note(str(mistake), mistake.line)

    # A default that every level overrides has not been looked at yet.
    for key, load in (("shape", artwork.shape), ("map", artwork.maze)):
        if (default := tier.get(key)) and isinstance(default.value, Rows | FileName):
            try:
                load(default.value)
            except Mistake as mistake:
                reader.note(about(key, mistake), mistake.line or default.line)


def _level_nodes(levels: Field | None) -> list[Node]:
    if levels and isinstance(levels.value, Keys):
        raise Mistake("`levels` is not a list; start each level with `- `", levels.value.line)
    if not levels or not isinstance(levels.value, Items) or not levels.value.items:
        raise Mistake(_NO_LEVELS, levels.line if levels else None)
    if len(levels.value.items) > MAX_LEVELS:
        raise Mistake(
            f"a tier holds up to {MAX_LEVELS:,} levels; move the rest to another file",
            levels.value.items[MAX_LEVELS].line,
        )
    return levels.value.items


def _not_a_level(node: Node) -> str:
    what = quoted(node.value) if isinstance(node, Text) and node.value else "this"
    return f"{what} is not a level; write its keys like `- name: Thicket`, with a space after the colon"
