"""The screen on which one player of a race sets three initials and a handicap."""

from game.rules.modes.race import Entrant
from game.ui.race.roster import Roster
from game.ui.screens.dialogs.initials import InitialsScreen
from game.ui.screens.screen import Context
from game.ui.widgets.menu import Row, stepped
from game.words import N_, _

SPEEDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5)
HEAD_STARTS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30)  # in seconds


def handicap_text(entrant: Entrant) -> str:
    """Returns the entrant's speed and head start in words, or nothing if it has no handicap."""
    parts = []
    if entrant.speed != 1:
        parts.append(_("speed {speed:.0%}", speed=entrant.speed))
    if entrant.head_start:
        parts.append(_("{seconds:g} s ahead", seconds=entrant.head_start))
    return ", ".join(parts)


class PlayerScreen(InitialsScreen):
    def __init__(self, context: Context, roster: Roster, number: int) -> None:
        super().__init__(context, _("Player {number}", number=number), N_("Done"), number)
        self._roster = roster

    def rows(self) -> list[Row]:
        return [
            *self.initial_rows(_("Type them, or step through the letters. They are remembered.")),
            *self._handicap_rows(),
            Row(_("Done"), self.leave),
            Row(_("Leave the race"), self._leave_race),
        ]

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
