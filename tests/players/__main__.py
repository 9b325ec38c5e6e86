"""Prints the tables of simulated play that docs/dev/calibration.md quotes."""

from argparse import ArgumentParser

from tests.players.reports import report, report_decisions, report_grids, report_races

TABLES = {
    "campaign": report,
    "grids": lambda tries: report_grids(3 * tries),
    "races": lambda tries: report_races(5 * tries),
    "decisions": report_decisions,
}

parser = ArgumentParser(prog="python -m tests.players")
parser.add_argument("tries", type=int, nargs="?", default=30)
parser.add_argument("table", choices=TABLES, nargs="?", help="all of them, unless one is named")
arguments = parser.parse_args()
for name in [arguments.table] if arguments.table else TABLES:
    TABLES[name](arguments.tries)
    print()
