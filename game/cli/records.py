"""`mazecarver records`: the finished runs, oldest first."""

from argparse import Namespace

from game.cli.table import Figures, print_json, print_table
from game.files.paths import home
from game.files.records import file
from game.files.records.rows import StoredRun
from game.rules.ticks import clock_text

_FIELDS = "code", "level", "tier", "mode", "outcome", "seconds", "steps", "hints", "par", "medal", "gentle"
_LATER_FIELDS = "gems", "star", "ace", "assisted", "player", "place"


def records(arguments: Namespace) -> None:
    runs = [row for row in file.read(home() / file.NAME) if isinstance(row, StoredRun)]
    if arguments.json:
        print_json(map(_as_object, runs))
    elif runs:
        print_table([_as_row(run) for run in runs])
    else:
        print("No finished runs yet; start `mazecarver` to play one.")


def _as_object(run: StoredRun) -> Figures:
    plain = {name: getattr(run, name) for name in (*_FIELDS, *_LATER_FIELDS)}
    return plain | {"seconds": round(run.seconds, 3), "date": run.date.isoformat()}


def _as_row(run: StoredRun) -> Figures:
    return {
        "Date": f"{run.date:%Y-%m-%d %H:%M}",
        "Level": run.level,
        "Code": run.code,
        "Outcome": f"race, {run.player_name}, place {run.place}" if run.player else run.outcome,
        "Time": clock_text(run.seconds),
        "Steps": run.steps,
        "Hints": run.hints,
        "Medal": run.medal,
        "Pace": "slower" if run.gentle else "normal",
    }
