"""Finding a level by what the player calls it."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from game.errors import InputError, printable, quoted
from game.files.tiers.folders import stem
from game.files.tiers.shelf import TierFile
from game.maze.spelling import tidy
from game.rules.level import Level

_MOST_LISTED = 8


def find_level(files: Sequence[TierFile], wanted: str) -> Level:
    """By `Name`, or by `Tier/Name`. A file's name may stand for the tier, and a number for the name."""
    called = [(level, _names(file, level)) for file in files if file.tier for level in file.tier.levels]
    # A level's own name comes first, in case it holds a slash.
    found = [pair for pair in called if _plain(pair[1][0]) == _plain(wanted)]
    found = found or [pair for pair in called if _plain(wanted) in map(_plain, pair[1])]
    if len(found) == 1:
        return found[0][0]
    if found:
        raise InputError(f"{len(found)} levels are called {quoted(wanted)}; {_how_to_choose(found)}")

    names = {_plain(name): name for _, names in called for name in names[: 1 + ("/" in wanted)]}
    near = get_close_matches(_plain(wanted)[:60], names, n=1)
    cure = f"did you mean {quoted(names[near[0]])}?" if near else "`mazecarver check` lists the levels"
    # The level may well be in a file that cannot be read.
    problems = [problem for file in files for problem in file.problems]
    raise InputError("\n".join([*problems, f"there is no level called {quoted(wanted)}; {cure}"]))


def _names(file: TierFile, level: Level) -> list[str]:
    """From the shortest way to name a level to the most exact."""
    tiers = (file.name, printable(stem(file.path)))
    return [level.title, *(f"{tier}/{name}" for tier in tiers for name in (level.title, level.number))]


def _how_to_choose(found: list[tuple[Level, list[str]]]) -> str:
    uses = Counter(name for _, names in found for name in set(map(_plain, names)))
    choices = [next((name for name in names if uses[_plain(name)] == 1), None) for _, names in found]
    if None in choices:
        return "rename one of their tiers"
    listed = " or ".join(f"`{choice}`" for choice in choices[:_MOST_LISTED])
    return f"choose with --level {listed}{' …' if len(choices) > _MOST_LISTED else ''}"


def _plain(name: str) -> str:
    return re.sub(" ?/ ?", "/", tidy(name)).replace("’", "'")
