"""`mazecarver records`: the finished runs, oldest first."""

from argparse import Namespace

from game.cli.table import print_json, print_table
from game.files.places import home
from game.files.records import StoredRun, finished_runs
from game.rules.ticks import clock_text

_HEADINGS = ("Date", "Level", "Code", "Outcome", "Time", "Steps", "Hints", "Medal", "Pace")


def records(arguments: Namespace) -> None:
    runs = finished_runs(home())
    if arguments.json:
        print_json([_as_object(run) for run in runs])
    elif runs:
        print_table(_HEADINGS, [_as_row(run) for run in runs])
    else:
        print("No finished runs yet; start `mazecarver` to play one.")


def _as_object(run: StoredRun) -> dict[str, object]:
    return {
        "code": run.code,
        "level": run.level,
        "tier": run.tier,
        "mode": run.mode,
        "outcome": run.outcome.value,
        "seconds": round(run.seconds, 3),
        "steps": run.steps,
        "hints": run.hints,
        "par": run.par,
        "medal": run.medal.value if run.medal else None,
        "gentle": run.gentle,
        "date": run.date.isoformat(),
    }


def _as_row(run: StoredRun) -> list[str]:
    return [
        f"{run.date:%Y-%m-%d %H:%M}",
        run.level or "-",
        run.code or "-",
        run.outcome.value,
        clock_text(run.seconds),
        str(run.steps),
        str(run.hints),
        run.medal.value if run.medal else "-",
        "slower" if run.gentle else "normal",
    ]
