"""Prints the benchmark's table, and gives its exit status."""

from tests.benchmark.checkouts import LAST_RELEASE
from tests.benchmark.turns import take_turns

HEADINGS = ["What / beside", "Ours", "Beside", "Figure", "Target", "Result", f"Cost / {LAST_RELEASE}"]


def report(measurements, ours, release):
    """Print each row as soon as it is measured. Return 1 if any is clearly slower than the release."""
    _print_cells(HEADINGS)
    print("|---|--:|--:|--:|--:|---|--:|")
    results = []
    for measurement in measurements:
        for result in take_turns(measurement, ours, release):
            _print_cells(_cells(result))
            results.append(result)

    met = [result for result in results if result.row.is_met]
    slower = [result for result in results if result.is_slower]
    print(f"\nTargets met: {len(met)} of {len(results)}.")
    print(f"Rows clearly slower than release {LAST_RELEASE}: {len(slower)}.")
    return 1 if slower else 0


def _cells(result):
    row = result.row
    figure = f"{row.figure} ({row.case})" if row.case else row.figure
    verdict = "met" if row.is_met else "**missed**"
    return [row.what, row.ours, row.beside, figure, row.target, verdict, _beside_release(result)]


def _beside_release(result):
    if result.release_ratio is None:
        return "not compared"
    if result.is_slower:
        return f"{result.release_ratio:.2f}x, **slower**"
    return f"{result.release_ratio:.2f}x"


def _print_cells(cells):
    print(f"| {' | '.join(cells)} |", flush=True)
