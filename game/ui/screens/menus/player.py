"""The screen on which one player of a race sets three initials and a handicap."""

from functools import partial
from string import ascii_uppercase, digits

from game.rules.modes.race import MOST_RUNNERS, Entrant
from game.ui.race.roster import Roster
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

SPEEDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5)
HEAD_STARTS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30)  # in seconds

_BLANK = " "
_LETTERS = _BLANK + ascii_uppercase + digits
# The initials are the first rows of the menu, so an initial's place is also its row's index.
_INITIAL_LABELS = (N_("First initial"), N_("Second initial"), N_("Third initial"))
_INITIALS = len(_INITIAL_LABELS)


def handicap_text(entrant: Entrant) -> str:
    """Returns the entrant's speed and head start in words, or nothing if it has no handicap."""
    parts = []
    if entrant.speed != 1:
        parts.append(_("speed {speed:.0%}", speed=entrant.speed))
    if entrant.head_start:
        parts.append(_("{seconds:g} s ahead", seconds=entrant.head_start))
    return ", ".join(parts)


class PlayerScreen(MenuScreen):
    def __init__(self, context: Context, roster: Roster, number: int) -> None:
        super().__init__(context, _("Player {number}", number=number), N_("Done"))
        self._roster = roster
        self._number = number
        self._initials = list(roster.initials(number).ljust(_INITIALS, _BLANK))

    def take_key(self, name: str) -> bool:
        """Claims the keys that type initials, so that they do not also act as controls."""
        is_letter_or_digit = len(name.lstrip("_")) == 1  # the key of a digit is named like `_1`
        is_on_initial = self.menu.index < _INITIALS
        return (is_letter_or_digit and is_on_initial) or name == "BACKSPACE"

    def type_text(self, text: str) -> None:
        if text == "\b":
            self._erase_initial()
            return
        for letter in text.upper():
            if letter.isalnum() and self.menu.index < _INITIALS:
                self._set_initial(self.menu.index, letter)
                self.menu.index += 1

    def _erase_initial(self) -> None:
        """Erases the selected initial. If none is selected or it is blank, erases the one before."""
        place = min(self.menu.index, _INITIALS)
        if place == _INITIALS or self._initials[place].isspace():
            place = max(0, place - 1)
        self.menu.index = place
        self._set_initial(place, _BLANK)

    def _step_initial(self, place: int, change: int) -> None:
        self._set_initial(place, cycled(_LETTERS, self._initials[place], change))

    def _set_initial(self, place: int, letter: str) -> None:
        """Changes one letter, and saves this player's initials among those of all the players."""
        self._initials[place] = letter
        everyones = list(self.settings.initials[:MOST_RUNNERS])
        while len(everyones) < MOST_RUNNERS:
            everyones.append("")
        everyones[self._number - 1] = "".join(self._initials).strip()
        self.context.set("initials", everyones)

    def rows(self) -> list[Row]:
        return [
            *self._initial_rows(),
            *self._handicap_rows(),
            Row(_("Done"), self.leave),
            Row(_("Leave the race"), self._leave_race),
        ]

    def _initial_rows(self) -> list[Row]:
        note = _("Type them, or step through the letters. They are remembered.")
        rows = []
        for place, label in enumerate(_INITIAL_LABELS):
            letter = self._initials[place].strip() or "–"
            rows.append(Row(_(label), value=letter, adjust=partial(self._step_initial, place), note=note))
        return rows

    def _handicap_rows(self) -> list[Row]:
        handicaps = self._roster.handicaps
        speed, head_start = handicaps.get(self._number, (1, 0))

        def step_speed(change: int) -> None:
            handicaps[self._number] = (stepped(SPEEDS, speed, change), head_start)

        def step_head_start(change: int) -> None:
            handicaps[self._number] = (speed, stepped(HEAD_STARTS, head_start, change))

        return [
            Row(
                _("Speed"),
                value=f"{speed:.0%}",
                adjust=step_speed,
                note=_("Slow a parent down, so that a child can win."),
            ),
            Row(
                _("Head start"),
                value=_("{seconds:g} s", seconds=head_start),
                adjust=step_head_start,
                note=_("The others wait at the entrance."),
            ),
        ]

    def _leave_race(self) -> None:
        self._roster.leave(self._number)
        self.leave()
