"""`mazecarver records`: the finished runs, oldest first."""

from argparse import Namespace

from game.cli.table import Figures, print_json, print_table
from game.files.paths import home
from game.files.records import file
from game.files.records.rows import StoredRun
from game.rules.ticks import clock_text


def records(arguments: Namespace) -> None:
    runs = [row for row in file.read(home() / file.NAME) if isinstance(row, StoredRun)]
    if arguments.json:
        print_json(_json_object(run) for run in runs)
    elif runs:
        print_table([_table_row(run, number) for number, run in enumerate(runs, 1)])
    else:
        print("No finished runs yet; start `mazecarver` to play one.")


def _json_object(run: StoredRun) -> Figures:
    return {
        "code": run.code,
        "level": run.level,
        "tier": run.tier,
        "mode": run.mode,
        "outcome": run.outcome,
        "seconds": round(run.seconds, 3),
        "steps": run.steps,
        "hints": run.hints,
        "par": run.par,
        "medal": run.medal,
        "gentle": run.gentle,
        "gems": run.gems,
        "star": run.star,
        "ace": run.ace,
        "crown": run.crown,
        "assisted": run.assisted,
        "player": run.player,
        "place": run.place,
        "date": run.date.isoformat(),
    }


def _table_row(run: StoredRun, number: int) -> Figures:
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
        "Run": number,  # `challenge --run` takes this number.
    }
