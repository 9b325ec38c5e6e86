"""What a finished run could have done better: the next mark to aim for, and how to reach it."""

from itertools import pairwise
from typing import NamedTuple

from game.rules.inputs import Command
from game.rules.par import PAR_MULTIPLES, Medal, ace_time
from game.rules.run import Run
from game.rules.ticks import clock_text, to_seconds
from game.ui.play.coach import has_given
from game.words import N_, _


class _Saving(NamedTuple):
    advice: str
    seconds: float


class _Halts(NamedTuple):
    """The seconds that the player stood still."""

    in_corridors: float
    elsewhere: float


def next_mark(run: Run) -> str:
    """Return the next medal or the ace with its time, or nothing if the run can aim for neither."""
    if medal := _better_medal(run):
        time = clock_text(run.par * PAR_MULTIPLES[medal])
        return _("{medal} at {time}", medal=_(medal).capitalize(), time=time)
    if run.counts and not run.ace:
        return _("Ace at {time}", time=clock_text(ace_time(run.maze, run.rules)))
    return ""


def what_would_have_won(run: Run, wrong_turns: list[float], dash_key: str) -> str:
    """Return the simplest change that would have won the next medal, or else the one that saves most.

    `wrong_turns` holds the seconds that each wrong turn cost.
    """
    medal = _better_medal(run)
    if medal is None:
        return ""
    missing = run.seconds - run.par * PAR_MULTIPLES[medal]
    savings = _savings(run, wrong_turns)
    enough = [saving for saving in savings if saving.seconds >= missing]
    chosen = enough[0] if enough else max(savings, key=lambda saving: saving.seconds)
    return _(chosen.advice, key=dash_key, medal=_(medal))


def _better_medal(run: Run) -> Medal | None:
    """Return the medal just above the run's own. There is none above gold, or for a run that cannot win."""
    if not run.counts or run.medal is Medal.GOLD:
        return None
    best_first = list(Medal)
    if run.medal is None:
        return best_first[-1]
    return best_first[best_first.index(run.medal) - 1]


def _savings(run: Run, wrong_turns: list[float]) -> list[_Saving]:
    """Return what each change would have saved, with the simplest change first."""
    step_seconds = run.rules.slowdown / run.rules.speed
    halts = _halts(run, step_seconds)
    # Dashing saves about a third of the time spent walking.
    by_dashing = 0 if has_given(run, Command.DASH) else run.steps * step_seconds / 3
    # A run that dug elsewhere than the route does left the route there, so that counts among its wrong turns.
    dug_elsewhere = set(run.dug) != set(run.maze.digs_along(run.maze.route)) if run.maze.digs else False
    return [
        _Saving(
            N_("Dig where it saves most for {medal}"), max(wrong_turns, default=0) if dug_elsewhere else 0
        ),
        _Saving(N_("Hold keys through the bends for {medal}"), halts.in_corridors),
        _Saving(N_("Skip your worst wrong turn for {medal}"), max(wrong_turns, default=0)),
        _Saving(N_("Dash with {key} for {medal}"), by_dashing),
        _Saving(N_("Skip the wrong turns for {medal}"), sum(wrong_turns)),
        _Saving(N_("Turn early at junctions for {medal}"), halts.elsewhere),
    ]


def _halts(run: Run, step_seconds: float) -> _Halts:
    in_corridors = 0.0
    elsewhere = 0.0
    for footstep, following in pairwise(run.footsteps):
        halt = to_seconds(following.tick - footstep.tick) - step_seconds
        if halt <= 0:
            continue
        if len(run.walkable.onward(footstep.room)) == 2:
            in_corridors += halt
        else:
            elsewhere += halt
    return _Halts(in_corridors, elsewhere)
