"""One player of a race: three initials, set as on an arcade cabinet or typed, and a handicap."""

from functools import partial
from string import ascii_uppercase, digits

from game.rules.modes.race import MOST_RUNNERS, Entrant
from game.ui.race.roster import Roster
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

SPEEDS, HEAD_STARTS = (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5), (0, 1, 2, 3, 5, 8, 10, 15, 20, 30)
_LETTERS, _PLACES = (
    f" {ascii_uppercase}{digits}",
    (N_("First initial"), N_("Second initial"), N_("Third initial")),
)


def handicap_text(entrant: Entrant) -> str:
    parts = (
        _("speed {speed:.0%}", speed=entrant.speed) * (entrant.speed != 1),
        _("{seconds:g} s ahead", seconds=entrant.head_start) * bool(entrant.head_start),
    )
    return ", ".join(filter(None, parts))


class PlayerScreen(MenuScreen):
    def __init__(self, context: Context, roster: Roster, number: int) -> None:
        super().__init__(context, _("Player {number}", number=number), N_("Done"))
        self._roster, self._number, self.heading = roster, number, _("Player {number}", number=number)
        self._initials = [*roster.initials(number).ljust(len(_PLACES))]

    def _set_initial(self, place: int, letter: str) -> None:
        self._initials[place], stored = letter, [*self.settings.initials, *[""] * MOST_RUNNERS][:MOST_RUNNERS]
        stored[self._number - 1] = "".join(self._initials).strip()
        self.context.set("initials", stored)

    def take_key(self, name: str) -> bool:
        return (len(name.lstrip("_")) == 1 and self.menu.index < len(_PLACES)) or name == "BACKSPACE"

    def type_text(self, text: str) -> None:
        place = min(self.menu.index, len(_PLACES))
        if text == "\b":
            self.menu.index = (
                place if "".join(self._initials[place : place + 1]).strip() else max(0, place - 1)
            )
            self._set_initial(self.menu.index, " ")
        for letter in [*filter(str.isalnum, text.upper())][: len(_PLACES) - place]:
            self._set_initial(self.menu.index, letter)
            self.menu.index += 1

    def rows(self) -> list[Row]:
        roster, number = self._roster, self._number
        speed, ahead = roster.handicaps.get(number, (1, 0))

        def step_initial(place: int, change: int) -> None:
            self._set_initial(place, cycled(_LETTERS, self._initials[place], change))

        def step_speed(change: int) -> None:
            roster.handicaps[number] = stepped(SPEEDS, speed, change), ahead

        def step_head_start(change: int) -> None:
            roster.handicaps[number] = speed, stepped(HEAD_STARTS, ahead, change)

        def stand_down() -> None:
            roster.leave(number)
            self.leave()

        note = _("Type them, or step through the letters. They are remembered.")
        return [
            *(
                Row(
                    _(label),
                    None,
                    self._initials[place].strip() or "–",
                    partial(step_initial, place),
                    note=note,
                )
                for place, label in enumerate(_PLACES)
            ),
            Row(
                _("Speed"),
                None,
                f"{speed:.0%}",
                step_speed,
                note=_("Slow a parent down, so that a child can win."),
            ),
            Row(
                _("Head start"),
                None,
                _("{seconds:g} s", seconds=ahead),
                step_head_start,
                note=_("The others wait at the entrance."),
            ),
            Row(_("Done"), self.leave),
            Row(_("Leave the race"), stand_down),
        ]
