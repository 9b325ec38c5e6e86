"""Tips for a newcomer. Each is one line, shown when it matters, until the player has used it."""

from collections.abc import Callable
from typing import NamedTuple

from game.files.settings import Settings
from game.rules.inputs import Command
from game.rules.modes.game import Game
from game.rules.run import Run
from game.ui.controls.actions import Action
from game.words import N_, _

# The settings count the runs in which each tip was shown. After so many, a tip is not wanted, and a tip
# that the player has used is set to this count at once.
LEARNT = 6
LINGER_SECONDS = 2.5  # before another tip may take the place of one that is still unused
INTRODUCTION_SECONDS = 5

_FIRST_STEPS = 3
_HELD_STEPS = 6  # So many more steps than presses show that a key was held.
_LOST_AFTER = 1.5  # times par


def has_given(run: Run, *commands: Command) -> bool:
    """Return whether the player gave any of these commands in the run."""
    return any(given.command in commands for _tick, given in run.replay)


def _has_held_a_key(run: Run) -> bool:
    presses = sum(given.command is Command.PRESS for _tick, given in run.replay)
    if run.steps < presses + _HELD_STEPS:
        return False
    return not has_given(run, Command.DASH, Command.STEER, Command.WALK_TO)


def _has_stopped(run: Run) -> bool:
    return run.steps > 0 and run.walker.heading is None


def _open_ways(run: Run) -> int:
    return len(run.walkable.onward(run.walker.room))


class Tip(NamedTuple):
    text: str
    matters: Callable[[Run], bool]
    is_used: Callable[[Run], bool]


# The first tip that matters is shown. The settings file stores these names.
TIPS = {
    "move": Tip(
        N_("Walk from the lime square to the blue target, with the {arrows}."),
        matters=lambda run: run.steps < _FIRST_STEPS,
        is_used=lambda run: run.steps >= _FIRST_STEPS,
    ),
    "hint": Tip(
        N_("Lost? {HINT} shows the way, but costs the medal."),
        matters=lambda run: run.seconds > _LOST_AFTER * run.par,
        is_used=lambda run: run.hints > 0,
    ),
    "hold": Tip(
        N_("Hold a direction: it follows the bends by itself."),
        matters=lambda run: True,
        is_used=_has_held_a_key,
    ),
    "mouse": Tip(
        N_("Click a room that you have been in to walk back to it, or drag to steer."),
        matters=lambda run: _has_stopped(run) and _open_ways(run) <= 1,
        is_used=lambda run: has_given(run, Command.STEER, Command.WALK_TO),
    ),
    "dash": Tip(
        N_("{DASH} with a direction dashes to the next junction."),
        matters=lambda run: _has_stopped(run) and _open_ways(run) >= 3,
        is_used=lambda run: has_given(run, Command.DASH),
    ),
}


def has_tips(times_shown: dict[str, int]) -> bool:
    """Return whether any tip is still to be learnt."""
    return any(times_shown.get(name, 0) < LEARNT for name in TIPS)


class Coach:
    """Chooses the tip during one run, and notes in the settings what was shown and what was used."""

    def __init__(self, game: Game, run: Run, settings: Settings) -> None:
        self._run = run
        self._settings = settings
        self._unlearnt = [name for name in TIPS if settings.tips.get(name, 0) < LEARNT]
        self._shown_in_this_run: set[str] = set()
        self._tip: str | None = None  # the name of the tip on show
        self._linger_left = 0.0
        self._steps_seen = 0
        self._inputs_seen = 0

        self._introduction = ""
        if game.introduction and not settings.tips.get(game.mode):
            self._introduction = game.introduction
            settings.tips[game.mode] = LEARNT
        # This holds for the whole run, so that the board does not jump when the last tip goes.
        self.needs_a_line = bool(self._unlearnt or self._introduction)

    def update(self, seconds: float) -> None:
        self._drop_used_tips()
        self._linger_left -= seconds
        if self._tip not in self._unlearnt or self._linger_left < 0:
            self._tip = self._first_tip_that_matters()
            self._linger_left = LINGER_SECONDS
        if self._tip and self._tip not in self._shown_in_this_run:
            self._shown_in_this_run.add(self._tip)
            self._settings.tips[self._tip] = self._settings.tips.get(self._tip, 0) + 1

    def _drop_used_tips(self) -> None:
        run = self._run
        # `is_used` may read the whole replay, so it is not asked while nothing happens.
        if run.steps == self._steps_seen and len(run.replay) == self._inputs_seen:
            return
        self._steps_seen = run.steps
        self._inputs_seen = len(run.replay)
        for name in list(self._unlearnt):
            if TIPS[name].is_used(run):
                self._unlearnt.remove(name)
                self._settings.tips[name] = LEARNT

    def _first_tip_that_matters(self) -> str | None:
        for name in self._unlearnt:
            if TIPS[name].matters(self._run):
                return name
        return None

    def line(self, label_of: Callable[[Action], str], on_gamepad: bool) -> str:
        """Return the words to show now, with the player's own keys in them."""
        if self._introduction and self._run.seconds < INTRODUCTION_SECONDS:
            return _(self._introduction)
        if self._tip is None or self._run.outcome:
            return ""
        arrows = _("stick") if on_gamepad else _("arrow keys")
        return _(TIPS[self._tip].text, arrows=arrows, HINT=label_of(Action.HINT), DASH=label_of(Action.DASH))
