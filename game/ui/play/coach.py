"""Teaching in one line at the moment that it matters, until the player has done it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.files.settings import Settings
from game.rules.inputs import Command
from game.rules.modes.game import Game
from game.rules.modes.rush import Rush
from game.rules.par import PAR_MULTIPLES, Medal
from game.rules.run import Run
from game.rules.ticks import to_seconds
from game.ui.controls.actions import Action
from game.words import N_, _

# A tip that is shown in so many runs and never taken up is not wanted.
LEARNT = 6
RUSH_RULES = N_("One clock for all the mazes. Each exit wins time back, and points.")

KeyLabel = Callable[[Action], str]


def _gave(run: Run, *commands: Command) -> bool:
    return any(given.command in commands for _, given in run.replay)


def _stands_at(run: Run, ways: range) -> bool:
    return run.walker.heading is None and len(run.walkable.onward(run.walker.room)) in ways


def _has_held(run: Run) -> bool:
    return run.steps >= 6 + sum(given.command is Command.PRESS for _, given in run.replay) and not _gave(
        run, Command.DASH, Command.STEER, Command.WALK_TO
    )


class Tip(NamedTuple):
    text: str
    matters: Callable[[Run], bool]
    is_used: Callable[[Run], bool]


# The first that matters is shown. The settings file stores these names.
TIPS = {
    "move": Tip(
        N_("Walk from the lime square to the blue target, with the {arrows}."),
        lambda run: run.steps < 3,
        lambda run: run.steps >= 3,
    ),
    "hint": Tip(
        N_("Lost? {HINT} shows the way, but costs the medal."),
        lambda run: run.seconds > 1.5 * run.par,
        lambda run: bool(run.hints),
    ),
    "hold": Tip(N_("Hold a direction: it follows the bends by itself."), lambda run: True, _has_held),
    "mouse": Tip(
        N_("Click a room that you have been in to walk back to it, or drag to steer."),
        lambda run: run.steps > 0 and _stands_at(run, range(2)),
        lambda run: _gave(run, Command.STEER, Command.WALK_TO),
    ),
    "dash": Tip(
        N_("{DASH} with a direction dashes to the next junction."),
        lambda run: run.steps > 0 and _stands_at(run, range(3, 9)),
        lambda run: _gave(run, Command.DASH),
    ),
}
LINGER_SECONDS = 2.5


def has_tips(shown: dict[str, int]) -> bool:
    return any(shown.get(name, 0) < LEARNT for name in TIPS)


class Coach:
    def __init__(self, game: Game, run: Run, settings: Settings) -> None:
        self._run, self._settings, shown = run, settings, settings.tips
        self._left = [name for name in TIPS if shown.get(name, 0) < LEARNT]
        self._counted: set[str] = set()
        self._tip, self._lingering, self._seen = "", 0.0, (0, 0)
        self._rules = isinstance(game, Rush) and not shown.get("rush")
        if self._rules:
            shown["rush"] = LEARNT

    def update(self, seconds: float) -> None:
        run, self._lingering = self._run, self._lingering - seconds
        if self._seen != (seen := (run.steps, len(run.replay))):
            self._seen = seen
            for name in [name for name in self._left if TIPS[name].is_used(run)]:
                self._left.remove(name)
                self._settings.tips[name] = LEARNT
        if self._tip not in self._left or self._lingering < 0:
            self._tip = next((name for name in self._left if TIPS[name].matters(run)), "")
            self._lingering = LINGER_SECONDS
        if self._tip and self._tip not in self._counted:
            self._counted.add(self._tip)
            self._settings.tips[self._tip] = self._settings.tips.get(self._tip, 0) + 1

    def line(self, label: KeyLabel, on_gamepad: bool) -> str:
        if self._rules and self._run.seconds < 5:
            return _(RUSH_RULES)
        keys = {action.name: label(action) for action in (Action.HINT, Action.DASH)}
        arrows = _("stick") if on_gamepad else _("arrow keys")
        return _(TIPS[self._tip].text, arrows=arrows, **keys) if self._tip and not self._run.outcome else ""


def better_medal(run: Run) -> Medal | None:
    medals = list(Medal)
    better = medals[: medals.index(run.medal)] if run.medal else medals
    return better[-1] if run.counts and better else None


def what_would_have_won(run: Run, wrong_turns: list[float], dash_key: str) -> str:
    """For a run that missed a medal: the one change that would have made up the time."""
    if not (medal := better_medal(run)):
        return ""
    missing, pace = run.seconds - run.par * PAR_MULTIPLES[medal], run.rules.slowdown / run.rules.speed
    ticks = (tick for tick, _ in run.footsteps)
    halts = [
        (to_seconds(later - tick) - pace, room)
        for (tick, later), (_, room) in zip(pairwise(ticks), run.footsteps, strict=False)
    ]
    in_corridors = sum(halt for halt, room in halts if halt > 0 and len(run.walkable.onward(room)) == 2)
    savings = {
        N_("Hold keys through the bends for {medal}"): in_corridors,
        N_("Skip your worst wrong turn for {medal}"): max(wrong_turns, default=0),
        N_("Dash with {key} for {medal}"): run.steps * pace / 3 * (not _gave(run, Command.DASH)),
        N_("Skip the wrong turns for {medal}"): sum(wrong_turns),
        N_("Turn early at junctions for {medal}"): sum(halt for halt, _ in halts if halt > 0) - in_corridors,
    }
    enough = (tip for tip, seconds in savings.items() if seconds >= missing)
    return _(next(enough, max(savings, key=savings.__getitem__)), key=dash_key, medal=_(medal))
