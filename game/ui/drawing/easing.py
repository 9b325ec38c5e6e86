"""Curves for things that come and go."""

from math import exp

from game.maze.grids.grid import Point


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def smooth(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def pop(share: float) -> float:
    """From 0 to 1, overshooting a little."""
    left = clamp(share) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def approach(value: float, target: float, seconds: float, lag: float) -> float:
    """Close in on a target at a rate that does not depend on the frame rate."""
    return target if abs(target - value) < 1e-4 else target + (value - target) * exp(-seconds / lag)


def glide(point: Point, target: Point, seconds: float, lag: float) -> Point:
    return approach(point[0], target[0], seconds, lag), approach(point[1], target[1], seconds, lag)
