"""A menu whose first rows are a player's three initials."""

from functools import partial
from string import ascii_uppercase, digits

from game.rules.modes.race import MOST_RUNNERS
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled
from game.words import N_, _

_BLANK = " "
_LETTERS = _BLANK + ascii_uppercase + digits
# The initials are the first rows of the menu, so an initial's place is also its row's index.
_INITIAL_LABELS = (N_("First initial"), N_("Second initial"), N_("Third initial"))
_INITIALS = len(_INITIAL_LABELS)


class InitialsScreen(MenuScreen):
    def __init__(self, context: Context, title: str, back: str, number: int) -> None:
        """`number` is the player's in a race, from 1."""
        super().__init__(context, title, back)
        self._number = number
        self._initials = list(self.settings.initials_of(number).ljust(_INITIALS, _BLANK))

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
        self._initials[place] = letter
        self.save_initials()

    def save_initials(self) -> None:
        """Saves this player's initials among those of all the players."""
        everyones = list(self.settings.initials[:MOST_RUNNERS])
        while len(everyones) < MOST_RUNNERS:
            everyones.append("")
        everyones[self._number - 1] = "".join(self._initials).strip()
        self.context.set("initials", everyones)

    def initial_rows(self, note: str) -> list[Row]:
        rows = []
        for place, label in enumerate(_INITIAL_LABELS):
            letter = self._initials[place].strip() or "–"
            rows.append(Row(_(label), value=letter, adjust=partial(self._step_initial, place), note=note))
        return rows
