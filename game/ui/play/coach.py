"""Tips for a newcomer. Each is one line, shown when it matters, until the player has used it."""

from collections.abc import Callable
from typing import NamedTuple

from game.files.settings import Settings
from game.maze.things.gate import Gate
from game.rules.events import Outcome
from game.rules.inputs import Command
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.run import Run
from game.ui.controls.actions import Action
from game.words import N_, _

# The settings count the runs in which each tip was shown. After so many, a tip is not wanted, and a tip
# that the player has used is set to this count at once.
LEARNT = 6
LINGER_SECONDS = 2.5  # before another tip may take the place of one that is still unused
INTRODUCTION_SECONDS = 5
TURN_SECONDS = 4  # for which each twist is explained, where a maze has several new ones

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


def _is_cleared(run: Run) -> bool:
    return run.outcome is Outcome.CLEARED


class Tip(NamedTuple):
    text: str
    matters: Callable[[Run], bool]
    is_used: Callable[[Run], bool]
    is_in: Callable[[Level], bool] | None = None  # For the tip of a twist, this tells if a level has it.


# The tips of twists take turns. After them, the first tip that matters is shown.
# The settings file stores these names.
TIPS = {
    "minotaur": Tip(
        N_("The Minotaur wakes when you move. He is slower: lead him round a loop."),
        matters=lambda run: True,
        is_used=_is_cleared,
        is_in=lambda level: level.rules.minotaur is not None,
    ),
    "dig": Tip(
        N_("Hold {DIG} and press towards a wall to dig through. Digs are few: choose well."),
        matters=lambda run: True,
        is_used=lambda run: len(run.dug) > 0,
        is_in=lambda level: level.recipe.has_digs,
    ),
    "gates": Tip(
        N_("A gate leads one way only. Step on a lever to turn every gate round."),
        matters=lambda run: True,
        is_used=_is_cleared,
        is_in=lambda level: Gate.kind in level.recipe.thing_kinds,
    ),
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


def unlearnt_tips(level: Level, times_shown: dict[str, int]) -> list[str]:
    """Return the names of the tips that are still to be learnt, and that this level can teach."""
    names = []
    for name, tip in TIPS.items():
        suits_level = tip.is_in is None or tip.is_in(level)
        if suits_level and times_shown.get(name, 0) < LEARNT:
            names.append(name)
    return names


class Coach:
    """Chooses the tip during one run, and notes in the settings what was shown and what was used."""

    def __init__(self, game: Game, run: Run, settings: Settings) -> None:
        self._run = run
        self._settings = settings
        self._unlearnt = unlearnt_tips(game.level, settings.tips)
        self._shown_in_this_run: set[str] = set()
        self._tip: str | None = None  # the name of the tip on show
        self._linger_left = 0.0
        self._age = 0.0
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
        self._age += seconds
        if twists := [name for name in self._unlearnt if TIPS[name].is_in]:
            turn = int(self._age / TURN_SECONDS)
            self._tip = twists[turn % len(twists)]
        elif self._tip not in self._unlearnt or self._linger_left < 0:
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
            # A twist is not learnt in a run that never got to explain it.
            was_explained = TIPS[name].is_in is None or name in self._shown_in_this_run
            if was_explained and TIPS[name].is_used(run):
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
        keys = {action.name: label_of(action) for action in (Action.HINT, Action.DASH, Action.DIG)}
        return _(TIPS[self._tip].text, arrows=arrows, **keys)
