"""The two kinds of error that reach the player as a message, and help with wording such messages.

Every message names the cause of the trouble, and then its cure.
"""

from collections.abc import Iterable
from difflib import get_close_matches

from game.words import _

# A message quotes at most this many characters of what the user wrote.
_LONGEST_QUOTE = 60


class InputError(ValueError):
    """An argument or a file is wrong. A command then exits with status 2."""

    def __init__(self, message: str) -> None:
        # Translating here lets a caller pass a constant that was only marked with `N_`.
        super().__init__(_(message))


class MachineError(Exception):
    """This machine cannot do what was asked. A command then exits with status 1."""


def printable(text: str) -> str:
    """Return the user's text with its control characters escaped, so that it cannot steer a terminal."""
    return "".join(_escaped(letter) if _is_unprintable(letter) else letter for letter in text)


def _is_unprintable(letter: str) -> bool:
    is_control = letter < " " or "\x7f" <= letter <= "\x9f"
    is_surrogate = "\ud800" <= letter <= "\udfff"  # Python reads the invalid bytes of a file name as these.
    return is_control or is_surrogate


def _escaped(letter: str) -> str:
    return letter.encode("unicode_escape").decode("ascii")


def quoted(text: str) -> str:
    """Return the user's text in backticks, printable and short enough to stand in a message."""
    shown = printable(text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "…"
    return f"`{shown}`"


def did_you_mean(word: str, choices: Iterable[str], otherwise: str) -> str:
    """Return the cure for a misspelling: the closest of the choices, or `otherwise` if none is close."""
    matches = get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1)
    if not matches:
        return otherwise
    return _("did you mean {word}?", word=quoted(matches[0]))
