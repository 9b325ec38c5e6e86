"""A row of the benchmark's table: a figure, its one target, and whether it meets that target."""

from typing import NamedTuple

_PER_SECOND = {"s": 1, "ms": 1e3, "µs": 1e6, "%": 100}


class Row(NamedTuple):
    what: str
    ours: str
    beside: str
    figure: str
    target: str
    share_of_target: float  # The row meets its target if this is at most 1.
    cost: float  # What is compared with the last release. Less is better.
    case: str = ""  # For a row that gives the worst of several cases, which one that was.

    @property
    def is_met(self):
        return self.share_of_target <= 1


def _written(seconds, unit):
    return f"{seconds * _PER_SECOND[unit]:.1f} {unit}"


def at_most(times, what, ours, beside, unit="ms", cost=None, case=""):
    """Make a row that may take up to so many times as long as its yardstick."""
    ratio = ours / beside
    return Row(
        what,
        _written(ours, unit),
        _written(beside, unit),
        figure=f"{ratio:.2f}x",
        target=f"≤ {times}x",
        share_of_target=ratio / times,
        cost=ours if cost is None else cost,
        case=case,
    )


def faster(times, what, ours, beside):
    """Make a row that must be so many times as fast as its yardstick."""
    ratio = beside / ours
    return Row(
        what,
        _written(ours, "ms"),
        _written(beside, "ms"),
        figure=f"{ratio:.2f}x faster",
        target=f"≥ {times}x",
        share_of_target=times / ratio,
        cost=ours,
    )


def within_frames(most, what, frames, case=""):
    return Row(
        what,
        ours="",
        beside="",
        figure=f"frame {frames}",
        target=f"≤ frame {most}",
        share_of_target=frames / most,
        cost=frames,
        case=case,
    )


def extra_megabytes(most, what, ours, beside, case=""):
    extra = ours - beside
    return Row(
        what,
        f"{ours:.0f} MB",
        f"{beside:.0f} MB",
        figure=f"+{extra:.0f} MB",
        target=f"≤ +{most} MB",
        share_of_target=extra / most,
        cost=ours,
        case=case,
    )


def worst(rows):
    return max(rows, key=lambda row: row.share_of_target)
