"""Saving a level from the editor into one of the player's tier files.

Only the lines of that one level are replaced, so the other levels and the comments stay as they were typed.
The new file is read back before it takes the place of the old one. If it does not give the levels that it
should, the old file stays, and the level goes into the editor's own tier instead.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from game.errors import InputError
from game.files.atomic_write import replacing
from game.files.paths import own_levels
from game.files.tiers.options import OPTIONS
from game.files.tiers.reading import MAX_MEGABYTES, TierFile
from game.files.tiers.writing import tier_text
from game.files.user_input import decode, read_at_most
from game.rules.draft import Origin
from game.rules.level import Level, Rules
from game.words import N_, _

OWN_TIER = N_("My levels")
_OWN_STEM = "my-levels"
_DASH_INDENT = 2  # of a level in the text that `tier_text` writes


class Saved(NamedTuple):
    origin: Origin
    tier: str
    copy: Path | None = None  # of the file as it was, if a level that a person typed was replaced


class _DoesNotFit(Exception):
    """The level cannot be put into this file without changing it or the others."""


def origin_of(level: Level) -> Origin | None:
    """Return where a level of the player's own is written. The editor never changes any other tier."""
    if level.file is None or level.file.parent != own_levels().absolute():
        return None
    return Origin.of(level, level.file)


def save_level(level: Level, origin: Origin | None) -> Saved:
    """Put a drawn level in the place of its origin, or else add it to the editor's own tier.

    Raises OSError if the disk refuses, and InputError if no tier file can hold the level.
    """
    own_levels().mkdir(parents=True, exist_ok=True)
    if origin and origin.file.parent == own_levels().absolute():
        try:
            return _replace_level(level, origin)
        except _DoesNotFit:
            pass
    for path in _own_tier_paths():
        if not os.path.lexists(path):
            break
        try:
            return _append_level(level, path)
        except _DoesNotFit:
            continue
    return _start_tier(level, path)


def _own_tier_paths() -> Iterator[Path]:
    folder = own_levels().absolute()
    yield folder / f"{_OWN_STEM}.yaml"
    for number in count(2):
        yield folder / f"{_OWN_STEM}-{number}.yaml"


def _start_tier(level: Level, path: Path) -> Saved:
    name = OWN_TIER + path.stem.removeprefix(_OWN_STEM).replace("-", " ")
    level = _with_free_name(level, [])
    try:
        _write_checked(path, tier_text(name, [level]), [level])
    except _DoesNotFit:
        raise InputError(_("this level cannot be written as a tier; it is kept as a draft")) from None
    return Saved(Origin.of(level, path), name)


def _append_level(level: Level, path: Path) -> Saved:
    tier = _TierText(path)
    level = _with_free_name(level, tier.levels)
    end = tier.spans[-1].stop
    _write_checked(
        path, tier.with_lines(range(end, end), ["", *tier.lines_for(level)]), [*tier.levels, level]
    )
    return Saved(Origin.of(level, path), tier.name)


def _replace_level(level: Level, origin: Origin) -> Saved:
    path = origin.file
    tier = _TierText(path)
    origins = [Origin.of(each, path) for each in tier.levels]
    if origin not in origins:  # The level has been changed by hand since, and that work must stay.
        raise _DoesNotFit
    index = origins.index(origin)
    old = tier.levels[index]
    span = tier.spans[index]
    level = replace(level, name=level.name or old.name)

    was_typed = not old.recipe.drawn or tier.lines[span.start : span.stop] != tier.lines_for(old)
    copy = None
    if was_typed:
        copy = path.with_name(f"{path.name}.{sha256(tier.content).hexdigest()[:8]}.bak")
        with replacing(copy) as file:
            file.write(tier.content)
    levels = list(tier.levels)
    levels[index] = level
    _write_checked(path, tier.with_lines(span, tier.lines_for(level)), levels)
    return Saved(Origin.of(level, path), tier.name, copy)


def _with_free_name(level: Level, others: Sequence[Level]) -> Level:
    """Number a level that has no name, or whose name is taken."""
    taken = {other.title.casefold() for other in others}
    stem = level.name or "Level"
    number = 2 if level.name else len(others) + 1
    name = level.name or f"{stem} {number}"
    while name.casefold() in taken:
        name = f"{stem} {number}"
        number += 1
    return replace(level, name=name)


def _write_checked(path: Path, text: str, levels: Sequence[Level]) -> None:
    """Write a tier file if it reads back as these levels, and otherwise raise _DoesNotFit."""
    with replacing(path) as file:
        file.write(text.encode())
        file.flush()
        read_back = TierFile(Path(file.name)).levels
        if list(map(_essentials, read_back)) != list(map(_essentials, levels)):
            raise _DoesNotFit


def _essentials(level: Level) -> tuple[object, ...]:
    return level.name, level.record_key, level.palette, level.carve_time


class _TierText:
    """The lines of a sound tier file whose levels each start on a line with a dash."""

    def __init__(self, path: Path) -> None:
        tier = TierFile(path)
        if not tier.levels:
            raise _DoesNotFit
        self.name = tier.name
        self.levels = tier.levels
        try:
            self.content = read_at_most(path, MAX_MEGABYTES)
            text = decode(self.content)
            document = yaml.compose(text, yaml.SafeLoader)
        except (InputError, yaml.YAMLError):
            raise _DoesNotFit from None
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self.lines = text.removesuffix(self._newline).split(self._newline)

        assert document is not None, "a tier with levels is not empty"
        values = {str(key.value): value for key, value in document.value}
        self._tier_keys = set(values)
        listed = values.get("levels")
        if listed is None or listed.flow_style:
            raise _DoesNotFit
        starts = [item.start_mark.line for item in listed.value]
        dashes = [re.match(" *- ", self.lines[start]) for start in starts if start < len(self.lines)]
        if len(dashes) != len(self.levels) or not all(dashes):
            raise _DoesNotFit
        self._indent = self.lines[starts[0]].index("-")
        # A list that ends with the file, on a line with no break after it, ends within that line.
        last_end = listed.end_mark.line + (1 if listed.end_mark.column > self._indent else 0)
        ends = [*starts[1:], min(last_end, len(self.lines))]
        self.spans = [self._span(start, end) for start, end in zip(starts, ends, strict=True)]

    def _span(self, start: int, end: int) -> range:
        """Return a level's own lines. Blank lines and comments at their end belong to what follows."""
        deepest_comment = self._indent + len("- ")  # The rows of a map, which may start with #, lie deeper.
        while end > start + 1 and re.fullmatch(rf"\s*| {{0,{deepest_comment}}}#.*", self.lines[end - 1]):
            end -= 1
        return range(start, end)

    def lines_for(self, level: Level) -> list[str]:
        """Return the lines of a drawn level, indented as in this file."""
        written = tier_text("", [level]).removesuffix("\n").split("\n")
        first, *others = (line[_DASH_INDENT:] for line in written[written.index("levels:") + 1 :])
        lines = [first, *self._lines_against_inheriting(level), *others]
        return [" " * self._indent + line for line in lines]

    def _lines_against_inheriting(self, level: Level) -> Iterator[str]:
        """A rule that the level leaves at its default must be spelt out if the tier sets it."""
        for key, option in OPTIONS.items():
            is_inherited = key in self._tier_keys and key != "name" and option.home in (Rules, Level)
            has_par_limit = key == "time_limit" and level.rules.par_multiple is not None
            if is_inherited and not option.is_set_in(level) and not has_par_limit:
                default = getattr(option.home, key)
                words = [word for word, value in option.value_words.items() if value == default]
                yield f"  {key}: {words[0] if words else default}"

    def with_lines(self, span: range, lines: list[str]) -> str:
        """Return the whole text, with these lines in the place of a span."""
        all_lines = [*self.lines[: span.start], *lines, *self.lines[span.stop :]]
        return self._newline.join(all_lines) + self._newline
