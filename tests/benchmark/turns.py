"""Measures this game and the last release in turns, and decides whether a row is clearly slower."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

# A row is clearly slower if it costs this many times what the release does, in this share of the turns.
CLEARLY_SLOWER = 1.15
SHARE_OF_TURNS = 0.75
# One slow turn may be the machine's fault, so a row that looks slower gets at least this many.
TURNS_TO_BE_SURE = 3


class Measurement(NamedTuple):
    rows: Callable  # It takes a checkout, measures it once, and yields rows.
    turns: int = 3
    is_compared: bool = True  # Whether the last release is measured too.


class Result:
    """What all the turns gave for one row."""

    def __init__(self):
        self.rows = []
        self.release_ratios = []  # Our cost divided by the release's, in each turn.

    @property
    def row(self):
        """The median turn. Of two in the middle, it is the worse."""
        by_figure = sorted(self.rows, key=lambda row: row.share_of_target)
        return by_figure[len(by_figure) // 2]

    @property
    def release_ratio(self):
        return median(self.release_ratios) if self.release_ratios else None

    @property
    def is_slower(self):
        slow_turns = [ratio for ratio in self.release_ratios if ratio > CLEARLY_SLOWER]
        return bool(slow_turns) and len(slow_turns) >= SHARE_OF_TURNS * len(self.release_ratios)


def take_turns(measurement, ours, release):
    """Return a `Result` for each row of the measurement."""
    results = {}
    for turn in range(1, max(measurement.turns, TURNS_TO_BE_SURE) + 1):
        rows = list(measurement.rows(ours))
        release_costs = {}
        if measurement.is_compared:
            release_costs = {row.what: row.cost for row in measurement.rows(release)}
        for row in rows:
            result = results.setdefault(row.what, Result())
            result.rows.append(row)
            if row.what in release_costs:
                result.release_ratios.append(row.cost / release_costs[row.what])
        if turn >= measurement.turns and not any(result.is_slower for result in results.values()):
            break
    return list(results.values())
