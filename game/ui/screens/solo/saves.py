"""The saved runs of one sitting: the run under way, and those that Retry and New maze have put aside."""

from collections.abc import Iterable
from secrets import token_hex

from game.files.records.records import Records
from game.rules.modes.game import Game, SavedRun


def _new_token() -> str:
    return token_hex(16)


class Saves:
    """The records hold each unfinished run under a token, so that a later save replaces an earlier one."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.token = _new_token()  # of the run under way
        self._aside: dict[str, SavedRun] = {}  # by token, oldest first

    @property
    def has_current(self) -> bool:
        """Whether the run under way has been saved."""
        return any(row.token == self.token for row in self._records.unfinished)

    @property
    def last_aside(self) -> SavedRun | None:
        return next(reversed(self._aside.values()), None)

    def save(self, current: SavedRun) -> None:
        self._records.save_unfinished(self.token, current)

    def autosave(self, current: SavedRun) -> None:
        """Save a run that the player has not asked to keep.

        One that has barely begun would only clutter Continue. If it is there already, it is kept up to date.
        """
        if self.has_current or not current.has_barely_begun:
            self.save(current)

    def discard_current(self) -> None:
        self._records.discard_unfinished(self.token)

    def put_aside(self, current: SavedRun | None) -> None:
        """Save the run under way, unless it is None, and make way for another.

        Only the last and the longest run stay aside, or quick retries would pile up.
        """
        if current:
            self.autosave(current)
            self._aside[self.token] = current
            longest = max(reversed(self._aside), key=lambda token: self._aside[token].ticks)
            self._discard_aside(self._aside.keys() - {self.token, longest})
        self.token = _new_token()

    def swap_with_last(self, current: SavedRun | None) -> SavedRun:
        """Put the run under way aside, and return the last run that was put aside, which takes its place."""
        token, last = self._aside.popitem()
        self.put_aside(current)
        self.token = token
        return last

    def discard_tries_at(self, game: Game) -> None:
        """Discard the runs of this game that were put aside."""
        self._discard_aside([token for token, saved in self._aside.items() if saved.game == game])

    def leave_aside_to_the_records(self) -> None:
        """Stop offering the runs that were put aside. Continue, on the title screen, still has them."""
        self._aside.clear()

    def _discard_aside(self, tokens: Iterable[str]) -> None:
        for token in tokens:
            self._records.discard_unfinished(token)
            del self._aside[token]
