"""Flags that would have no effect on `export` or `stats` are refused, so that nobody relies on them."""

from argparse import Namespace

from game.errors import InputError
from game.rules.level import Level


def refuse_idle_flags(arguments: Namespace, level: Level) -> None:
    if arguments.levels is not None and arguments.level is None:
        raise InputError("--levels only says where to look for a level; add --level NAME, or leave it out")
    if arguments.count is not None and level.recipe.drawn:
        raise InputError("--count needs seeds to count through, and a drawn maze has none; leave it out")
