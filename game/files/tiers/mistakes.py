"""Collecting all the mistakes of a tier file, so that its author sees them at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import InputError
from game.files.user_input import Mistake
from game.words import _

MAX_MISTAKES = 1000


class TooManyMistakes(Exception):
    """Stops the reading of a file whose log is full."""


class MistakeLog:
    """Holds each mistake once, however many levels share the line that causes it."""

    def __init__(self) -> None:
        self._mistakes: dict[tuple[int | None, str], Mistake] = {}
        self._has_overflowed = False

    def note(self, message: str, line: int | None) -> None:
        if len(self._mistakes) >= MAX_MISTAKES:
            self._has_overflowed = True
            raise TooManyMistakes
        self._mistakes[line, message] = Mistake(message, line)

    @contextmanager
    def noting(self, line: int | None = None, key: str = "") -> Iterator[None]:
        """Note an InputError that ends the block, and go on after it.

        The message is led by the key, unless it names the key already.
        """
        try:
            yield
        except InputError as error:
            message = str(error)
            if key and not _cause_names(message, key):
                message = f"{key}: {message}"
            self.note(message, _own_line(error) or line)

    def by_line(self) -> list[Mistake]:
        """Return the mistakes from the top of the file down. Those of the whole file come first."""
        mistakes = sorted(self._mistakes.values(), key=lambda mistake: mistake.line or 0)
        if self._has_overflowed:
            message = _(
                "there are more than {max_mistakes:,} mistakes; mend these first", max_mistakes=MAX_MISTAKES
            )
            mistakes.append(Mistake(message))
        return mistakes


@contextmanager
def blaming(line: int | None) -> Iterator[None]:
    """Give this line to an InputError from the block, unless the error has a line of its own."""
    try:
        yield
    except InputError as error:
        raise Mistake(str(error), _own_line(error) or line) from None


def _own_line(error: InputError) -> int | None:
    return error.line if isinstance(error, Mistake) else None


def _cause_names(message: str, key: str) -> bool:
    """Tell whether the key stands in the cause of `cause; cure`, outside anything that is quoted."""
    unquoted = re.sub("`.*?`", "", message)
    cause = unquoted.partition(";")[0]
    return f" {key}" in cause
