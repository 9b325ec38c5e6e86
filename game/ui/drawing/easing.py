"""Easing curves for things that come, go and move. A `share` is how much of the time has passed, 0 to 1."""

from math import exp

from game.maze.grids.grid import Point

_OVERSHOOT = 1.7  # The usual constant of the "back" curve. It overshoots by a tenth.
_CLOSE_ENOUGH = 1e-4


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def smooth(share: float) -> float:
    """Go from 0 to 1, slowly at both ends. This is the smoothstep curve."""
    share = clamp(share)
    return share * share * (3 - 2 * share)


def pop(share: float) -> float:
    """Go from 0 to a little over 1, and settle back. This is the "ease out back" curve."""
    from_end = clamp(share) - 1
    return 1 + from_end * from_end * ((_OVERSHOOT + 1) * from_end + _OVERSHOOT)


def approach(value: float, target: float, seconds: float, lag: float) -> float:
    """Return the value after it has closed in on the target for so many seconds.

    It covers 63% of what is left in every `lag` seconds, whatever the frame rate.
    """
    if abs(target - value) < _CLOSE_ENOUGH:
        return target
    return target + (value - target) * exp(-seconds / lag)


def glide(point: Point, target: Point, seconds: float, lag: float) -> Point:
    """Do for a point what `approach` does for a number."""
    x, y = point
    target_x, target_y = target
    return approach(x, target_x, seconds, lag), approach(y, target_y, seconds, lag)


def between(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies a share of the way from `start` to `end`."""
    x, y = start
    end_x, end_y = end
    return x + (end_x - x) * share, y + (end_y - y) * share
