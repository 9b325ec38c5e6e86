"""Finding the columns of tiles in a mask of walls. The rows are the columns of the transposed mask.

The shortest usual runs of dark and of light pixels give the widths of a wall and of a passage. Two kinds of
lattice are tried with about those widths, and the one that most edges between dark and light lie on wins:

    ruled:    | |      | |      | |      thin walls and wide rooms take turns
    squares:  |   |   |   |   |   |      all tiles are equally wide
"""

import re
from collections import Counter
from math import ceil
from typing import NamedTuple

from PIL import Image

# Walls count as thin where a passage is more than this many times as wide.
THIN_WALL_RATIO = 1.3
SAMPLED_ROWS = 150

# Squares fit wherever a ruled lattice does, because they are finer. They must fit better by this much.
_SQUARES_HANDICAP = 0.12
# Any picture fits squares that are this many pixels wide or less, so they need more evidence.
_TINY_SQUARE = 3
_LONGEST_SHORT_RUN = 11
# An edge lies on a boundary if it is within a fifth of a tile, or within this many pixels.
_LEAST_SLACK = 0.6
_MOST_COUNTS_TRIED = 25


class Columns(NamedTuple):
    boundaries: list[float]  # in pixels, from the left of the first column to the right of the last
    fit: float  # the share of the edges that lie on those boundaries


class _Runs(NamedTuple):
    """What was counted of the runs of dark and of light pixels along some rows."""

    edges: Counter[int]  # by the x at which a run starts
    light: Counter[int]  # by length
    dark: Counter[int]  # by length


def find_columns(walls: Image.Image) -> Columns:
    runs = _count_runs(walls)
    if not runs.light or not runs.dark:
        return Columns([], 0)
    passage = _shortest_usual(runs.light)
    wall = _shortest_usual(runs.dark)
    tile = min(passage, wall)
    slack = max(_LEAST_SLACK, tile / 5)

    ruled = []
    if passage > THIN_WALL_RATIO * wall:
        ruled = _ruled_lattices(walls.width, wall, passage)
    squares = []
    # A maze of tiny squares has mostly short runs, and a silhouette does not.
    if tile > _TINY_SQUARE or (_are_mostly_short(runs.light) and _are_mostly_short(runs.dark)):
        squares = _square_lattices(walls.width, tile)

    best_ruled = _best_fitting(ruled, runs.edges, slack)
    best_squares = _best_fitting(squares, runs.edges, slack)
    if ruled and best_ruled.fit > best_squares.fit - _SQUARES_HANDICAP:
        return best_ruled
    return best_squares


def _count_runs(walls: Image.Image) -> _Runs:
    pixels = walls.tobytes()
    width = walls.width
    runs = _Runs(Counter(), Counter(), Counter())
    sampled = {round(step * (walls.height - 1) / SAMPLED_ROWS) for step in range(SAMPLED_ROWS + 1)}
    for y in sampled:
        row = pixels[y * width : (y + 1) * width]
        for run in re.finditer(b"\0+|\xff+", row):
            start, end = run.span()
            runs.edges[start] += 1
            lengths = runs.dark if row[start] else runs.light
            lengths[end - start] += 1
    return runs


def _shortest_usual(lengths: Counter[int]) -> float:
    """Return the shortest length that is common. It is a mean, because scaling rounds lengths both ways."""
    support = {length: sum(lengths[like] for like in _lengths_like(length)) for length in lengths}
    least_support = max(support.values()) / 4
    shortest = min(length for length in lengths if support[length] > least_support)
    total = sum(length * lengths[length] for length in _lengths_like(shortest))
    return total / support[shortest]


def _lengths_like(length: int) -> range:
    """Return this length and the slightly longer ones that scaling may have made of the same width."""
    if length <= 2:
        return range(length, length + 1)
    longest = length + 1 + length // 8
    return range(length, longest + 1)


def _are_mostly_short(lengths: Counter[int]) -> bool:
    short = sum(count for length, count in lengths.items() if length <= _LONGEST_SHORT_RUN)
    return short > lengths.total() / 2


def _ruled_lattices(width: int, wall: float, passage: float) -> list[list[float]]:
    lattices = []
    for rooms in _counts_near((width - wall) / (passage + wall)):
        boundaries = []
        for room in range(rooms + 1):
            wall_start = room * (width - wall) / rooms
            boundaries += [wall_start, wall_start + wall]
        lattices.append(boundaries)
    return lattices


def _square_lattices(width: int, tile: float) -> list[list[float]]:
    lattices = []
    for tiles in _counts_near(width / tile):
        lattices.append([index * width / tiles for index in range(tiles + 1)])
    return lattices


def _counts_near(guess: float) -> list[int]:
    """Return the whole numbers within about 5% of a guess, with the nearest first."""
    counts = range(max(1, int(guess * 0.95)), int(guess * 1.05) + 2)
    return sorted(counts, key=lambda count: abs(count - guess))[:_MOST_COUNTS_TRIED]


def _best_fitting(lattices: list[list[float]], edges: Counter[int], slack: float) -> Columns:
    fitted = [Columns(boundaries, _fit(boundaries, edges, slack)) for boundaries in lattices]
    return max(fitted, key=lambda columns: columns.fit, default=Columns([], 0))


def _fit(boundaries: list[float], edges: Counter[int], slack: float) -> float:
    near: set[int] = set()
    for boundary in boundaries:
        near.update(range(ceil(boundary - slack), int(boundary + slack) + 1))
    return sum(edges[x] for x in near) / edges.total()
