"""How levels and their rules are put into words."""

from collections.abc import Callable
from typing import NamedTuple

from game.files.tiers.options import OPTIONS, in_order
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.rules.level import Level, Rules
from game.rules.modes.game import Challenger
from game.rules.ticks import clock_text, to_seconds
from game.words import _, ngettext, translate_name

_LONGEST_TIER_NAME = 16
_LABELLED_OPTIONS = in_order((option for option in OPTIONS.values() if option.label), first=("fog",))
# Each message is spelt out, so that the translators' catalogue finds it.
_COUNTS: dict[str, Callable[[int], str]] = {
    "algorithm": lambda count: ngettext("{count:,} algorithm", "{count:,} algorithms", count),
    "dead end": lambda count: ngettext("{count:,} dead end", "{count:,} dead ends", count),
    "gem": lambda count: ngettext("{count:,} gem", "{count:,} gems", count),
    "junction": lambda count: ngettext("{count:,} junction", "{count:,} junctions", count),
    "maze": lambda count: ngettext("{count:,} maze", "{count:,} mazes", count),
    "ring": lambda count: ngettext("{count:,} ring", "{count:,} rings", count),
    "room": lambda count: ngettext("{count:,} room", "{count:,} rooms", count),
    "step": lambda count: ngettext("{count:,} step", "{count:,} steps", count),
}


class Twist(NamedTuple):
    """An option that a level sets, in the player's language."""

    name: str
    value: str


def dotted(*parts: str | None) -> str:
    """Join the parts that are not empty, with dots between them."""
    return "  ·  ".join(part for part in parts if part)


def size_text(recipe: Recipe) -> str:
    """Return `26 × 16`, `26 × 16 hex` or `8 rings`."""
    if recipe.grid == "round":
        rooms_across = min(recipe.width, recipe.height)
        return counted((rooms_across + 1) // 2, "ring")
    size = f"{recipe.width} × {recipe.height}"
    if recipe.grid == "square":
        return size
    return f"{size} {_(recipe.grid)}"


def counted(number: int, noun: str) -> str:
    """Return `1 room` or `2,000 rooms`."""
    return _COUNTS[noun](number)


def streak_text(days: int) -> str:
    return ngettext("{count:,} day running", "{count:,} days running", days)


def level_text(level: Level) -> str:
    """Return the line under a level's name: its place in the tier, its algorithm, its size and its pace."""
    parts = []
    tier = translate_name(level.tier)
    if len(tier) > _LONGEST_TIER_NAME:
        tier = tier[: _LONGEST_TIER_NAME - 1].rstrip() + "…"
    if tier:
        parts.append(f"{tier} {level.number}")
    parts.append(level.recipe.method)
    parts.append(size_text(level.recipe))
    if level.rules.gentle:
        parts.append(_("slower pace"))
    return dotted(*parts)


def challenger_name(challenger: Challenger) -> str:
    return challenger.initials or _("Friend")


def challenger_time(challenger: Challenger) -> str:
    """Return the time to beat with its owner, such as `ABC 0:12.3`."""
    return f"{challenger_name(challenger)} {clock_text(to_seconds(challenger.clock))}"


def challenger_mark(challenger: Challenger) -> str:
    return _("with a hint") if challenger.assisted else ""


def next_text(level: Level) -> str:
    return _(
        "Next: {tier} {number}, {level}",
        tier=translate_name(level.tier),
        number=level.number,
        level=translate_name(level.title),
    )


def figures_text(maze: Maze) -> str:
    return _(
        "Route of {steps}, with {junctions}. {ends}.",
        steps=counted(maze.steps, "step"),
        junctions=counted(maze.junctions, "junction"),
        ends=counted(maze.dead_ends, "dead end"),
    )


def penalty_text(seconds: float, counts_down: bool) -> str:
    """Return `+5 s`, or `−5 s` if the clock on screen counts down."""
    sign = "−" if counts_down else "+"
    return sign + _("{seconds:g} s", seconds=seconds)


def hint_price(rules: Rules, left: int | None, counts_down: bool = False, forfeit: str = "") -> str:
    """Return what a hint costs, such as `+5 s, no medal, 2 left`. `left` is None if there is no limit."""
    if left == 0:
        return _("none left") if rules.hints else _("none")
    parts = []
    if rules.hint_cost:
        parts.append(penalty_text(rules.hint_cost, counts_down))
    if forfeit:
        parts.append(forfeit)
    if left is not None:
        parts.append(_("{count} left", count=left))
    return ", ".join(parts) or _("free")


def twists_of(level: Level) -> list[Twist]:
    """Return the level's twists: the options that have a label, and are not at their default."""
    twists = []
    for option in _LABELLED_OPTIONS:
        if option.is_set_in(level):
            twists.append(Twist(_(option.label), option.in_words(option.value_in(level))))
    return twists


def as_sentence(message: str) -> str:
    """Messages for the command line start in lower case."""
    return message[:1].upper() + message[1:]
