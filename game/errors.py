"""The two kinds of trouble that reach the player as a message, each naming its cause and cure."""

from collections.abc import Iterable
from difflib import get_close_matches

from game.words import _


class InputError(ValueError):
    """A wrong argument or file: exit status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(_(message))  # which lets a constant stand for a message


class MachineError(Exception):
    """This machine cannot do it: exit status 1."""


def printable(text: str) -> str:
    """Users' text with control characters spelt out, so that it cannot steer a terminal."""
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in text)


def _is_control(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"


def quoted(text: str) -> str:
    """Users' text, short enough to stand in a message."""
    return f"`{printable(text[:60])}{'…' if len(text) > 60 else ''}`"


def did_you_mean(word: str, choices: Iterable[str], otherwise: str) -> str:
    """The cure for a misspelling: the nearest choice, if one is near."""
    near = get_close_matches(word[:60], list(choices), n=1)
    return _("did you mean {word}?", word=quoted(near[0])) if near else otherwise
