"""Finding the columns of a maze in a grey picture of its walls. Its rows are the columns of the transpose.

Along any row, walls begin only at regular steps, and they end only at the same steps. The step is the pitch,
which need not be a whole number of pixels, and a Fourier transform of the edges finds it.

    ruled:  | |      | |      | |      walls end a wall's width after they begin, and rooms lie between
    tiles:  |   |   |   |   |   |      walls begin and end on the same lines
"""

import cmath
from array import array
from functools import cache
from itertools import pairwise
from math import ceil, floor, tau
from operator import add, mul, sub
from statistics import StatisticsError, linear_regression
from typing import NamedTuple

from PIL import Image, ImageChops

from game.files.importing.picture.colours import transposed
from game.files.pictures import MID_GREY, WHITE, at_least

# Walls count as thin where a room is more than this many times as wide.
THIN_WALL_RATIO = 1.3

_SAMPLED_ROWS = 400
_NOISE = 20  # Neighbouring pixels that differ by no more than this many levels have no edge between them.
_OVERSAMPLING = 4  # The spectrum is this much finer than the picture needs, so that no peak is missed.
_LEAST_PEAK = 0.55  # as a share of the spectrum's highest peak
_MOST_PITCHES_TRIED = 16
# At least this share of all the edges must lie on the lattice.
_LEAST_FIT = 0.7
_LEAST_GAIN = 0.004  # of a finer lattice over a coarser one
_CLOSE_FIT = 0.97  # Lattices that fit this well are tried first.
# A maze with no more than this along a side is small.
_FEW_EDGES = 24
_FEW_ROOMS = 12
_LEAST_DETAIL = 0.85  # the share of columns that differ from the last, where each pixel is a tile
# Lines that are closer than this catch most edges by chance, so the edges must also be regular.
_TINY_PITCH = 5
_LEAST_REGULARITY = 0.4
_LEAST_SLACK = 0.65  # in pixels, between an edge and the line that it lies on
_SLACK_SHARE = 0.07  # of the pitch
# Where walls begin and end this near to each other, they do so on the same lines.
_SAME_LINE = 0.55  # in pixels


class Band(NamedTuple):
    """A column or a row of tiles, in pixels."""

    start: float
    end: float
    pixel: int  # the pixel that shows best what the tiles hold
    is_line: bool  # whether walls and posts lie along it, which is never so among free-form tiles

    @property
    def width(self) -> float:
        return self.end - self.start


class Axis(NamedTuple):
    bands: list[Band]
    pitch: float
    wall_width: float  # 0 for free-form tiles

    @property
    def is_ruled(self) -> bool:
        return self.wall_width > 0

    @property
    def has_thin_walls(self) -> bool:
        return self.is_ruled and self.pitch - self.wall_width > THIN_WALL_RATIO * self.wall_width

    @property
    def first_room(self) -> int:
        """The index of the first band that is no line."""
        return 1 if self.bands[0].is_line else 0

    def beside(self, index: int) -> list[Band]:
        return [self.bands[each] for each in (index - 1, index + 1) if 0 <= each < len(self.bands)]

    def extended(self, side: int, count: int) -> "Axis":
        """Return the axis with more bands, before the first if `side` is 0 and after the last if it is -1."""
        bands = list(self.bands)
        for _band in range(count):
            is_line = not bands[side].is_line
            width = self.wall_width if is_line else self.pitch - self.wall_width
            start = bands[0].start - width if side == 0 else bands[-1].end
            band = Band(start, start + width, floor(start + width / 2), is_line)
            bands.insert(0 if side == 0 else len(bands), band)
        return self._replace(bands=bands)


class _Edge(NamedTuple):
    x: float
    weight: float


class _Comb(NamedTuple):
    """Evenly spaced lines."""

    origin: float
    pitch: float

    def nearest(self, x: float) -> int:
        return round((x - self.origin) / self.pitch)

    def miss(self, x: float) -> float:
        """Return how far a place lies beyond the nearest line."""
        return x - self.origin - self.nearest(x) * self.pitch

    def catches(self, edges: list[_Edge]) -> list[_Edge]:
        slack = max(_LEAST_SLACK, _SLACK_SHARE * self.pitch)
        return [edge for edge in edges if abs(self.miss(edge.x)) <= slack]


class _Fit(NamedTuple):
    starts: _Comb  # the lines on which walls begin
    ends: _Comb
    share: float  # of the edges, which lie on those lines


def find_axes(walls: Image.Image, ink: Image.Image, span: range) -> list[Axis]:
    """Return the lattices that fit the columns in that span, with the likeliest first.

    `ink` is the same picture with walls of any colour, and shows in which pixels the thin lines lie.
    """
    if walls.height > _SAMPLED_ROWS:
        walls = walls.resize((walls.width, _SAMPLED_ROWS), Image.Resampling.BOX)
        ink = ink.resize(walls.size, Image.Resampling.BOX)
    # A blurred edge reaches beyond the span. The picture's own border is no edge, as a wall may be cut there.
    left = max(0, span.start - 3)
    right = min(walls.width, span.stop + 3)
    if right - left < 2:
        return []
    before = walls.crop((left, 0, right - 1, walls.height))
    after = walls.crop((left + 1, 0, right, walls.height))
    rises = _column_means(ImageChops.subtract(after, before))
    falls = _column_means(ImageChops.subtract(before, after))
    starts = _edges_in(rises, left + 1)
    ends = _edges_in(falls, left + 1)
    if not starts or not ends:
        return []

    amounts = _column_means(ink)
    fits = [
        _fit_of(*_fitted_combs(starts, ends, pitch), starts, ends)
        for pitch in _likely_pitches(starts, ends, len(span))
    ]
    fits += _fits_by_division(starts, ends, span)
    kept: list[_Fit] = []
    for fit in sorted(fits, key=lambda fit: -fit.starts.pitch):
        pitch = fit.starts.pitch
        # A finer lattice fits whatever a coarser one does, so it must explain more.
        least_share = kept[-1].share + max(_LEAST_GAIN, (1 - kept[-1].share) / 3) if kept else _LEAST_FIT
        if fit.share < least_share:
            continue
        if (
            pitch > _TINY_PITCH
            or min(_regularity(rises, pitch), _regularity(falls, pitch)) > _LEAST_REGULARITY
        ):
            kept.append(fit)
    kept.sort(key=lambda fit: fit.share < _CLOSE_FIT)
    return [_axis_of(fit.starts, fit.ends, span, amounts) for fit in kept]


def _fit_of(start_comb: _Comb, end_comb: _Comb, starts: list[_Edge], ends: list[_Edge]) -> _Fit:
    caught = start_comb.catches(starts) + end_comb.catches(ends)
    # Squaring lets long walls outweigh the outlines of markers.
    share = sum(edge.weight**2 for edge in caught) / sum(edge.weight**2 for edge in starts + ends)
    return _Fit(start_comb, end_comb, share)


def _fits_by_division(starts: list[_Edge], ends: list[_Edge], span: range) -> list[_Fit]:
    """A small maze has too few lines for a spectrum, so the way between its outer walls is divided up."""
    if len(starts) > _FEW_EDGES:
        return []
    strongest = max(edge.weight for edge in starts)
    last_wall = max(edge.x for edge in starts if edge.weight > strongest / 3)
    fits = []
    for count in range(1, _FEW_ROOMS + 1):
        pitch = (last_wall - span.start) / count
        if pitch >= 2:
            fits.append(_fit_of(_Comb(last_wall, pitch), _comb_through(ends, pitch), starts, ends))
    return fits


def has_pixel_detail(walls: Image.Image) -> bool:
    """Return whether nearly every column and every row differs from the one before it."""
    for picture in (walls, transposed(walls)):
        changes = ImageChops.difference(picture, ImageChops.offset(picture, 0, 1))
        _columns, changed_rows = at_least(changes, MID_GREY).getprojection()
        if sum(changed_rows[1:]) < _LEAST_DETAIL * (picture.height - 1):
            return False
    return True


def axes_like(other: Axis, span: range) -> list[Axis]:
    """Return the other axis's lattice, if a few of its rooms fill this span. So few may show no pitch."""
    rooms = (len(span) - other.wall_width) / other.pitch
    if not other.is_ruled or rooms > _FEW_ROOMS / 2 or abs(rooms - round(rooms)) > _SLACK_SHARE:
        return []
    starts = _Comb(span.start, other.pitch)
    ends = _Comb(span.start + other.wall_width, other.pitch)
    return [_axis_of(starts, ends, span, amounts=[0] * span.stop)]


def pixel_axis(span: range) -> Axis:
    """Return the lattice in which every pixel is a tile."""
    return Axis([Band(x, x + 1, x, is_line=False) for x in span], pitch=1, wall_width=0)


def _column_means(grey: Image.Image) -> list[float]:
    clean = grey.point([level if level > _NOISE else 0 for level in range(WHITE + 1)])
    return list(array("f", clean.convert("F").resize((grey.width, 1), Image.Resampling.BOX).tobytes()))


def _edges_in(changes: list[float], first_x: int) -> list[_Edge]:
    """Return the peaks of the changes between columns, each placed to a fraction of a pixel."""
    padded = [0.0, *changes, 0.0]
    edges = []
    for index, change in enumerate(changes):
        before = padded[index]
        after = padded[index + 2]
        if change > before and change >= after:
            total = before + change + after
            edges.append(_Edge(first_x + index + (after - before) / total, total))
    return edges


def _regularity(changes: list[float], pitch: float) -> float:
    """Return 1 if the changes between columns all recur at that pitch, and about 0 if they lie anywhere."""
    return abs(sum(cmath.rect(change, tau * x / pitch) for x, change in enumerate(changes))) / sum(changes)


def _weight_of(edges: list[_Edge]) -> float:
    return sum(edge.weight for edge in edges)


def _likely_pitches(starts: list[_Edge], ends: list[_Edge], length: int) -> list[float]:
    """Return the pitches at which the edges' spectrum has a strong peak, from the longest to the shortest."""
    size = 1 << (_OVERSAMPLING * (length + 6)).bit_length()
    strengths = [0.0] * (size // 2 + 2)
    for edges in (starts, ends):
        signal = [0j] * size
        for edge in edges:
            signal[round(edge.x) % size] += edge.weight
        spectrum = _fourier(signal)
        strengths = [strength + abs(wave) for strength, wave in zip(strengths, spectrum, strict=False)]

    peaks = []
    for frequency in range(max(1, size // length), size // 2 + 1):
        if strengths[frequency - 1] < strengths[frequency] >= strengths[frequency + 1]:
            peaks.append(frequency)
    least = _LEAST_PEAK * max((strengths[peak] for peak in peaks), default=0)
    return [size / peak for peak in peaks if strengths[peak] >= least][:_MOST_PITCHES_TRIED]


def _fourier(signal: list[complex]) -> list[complex]:
    """Return the fast Fourier transform of a signal whose length is a power of two."""
    if not any(signal[1:]):  # Most of a signal of edges is zero, so this saves most of the work.
        return signal[:1] * len(signal)
    evens = _fourier(signal[::2])
    odds = list(map(mul, _fourier(signal[1::2]), _turns(len(signal))))
    return list(map(add, evens, odds)) + list(map(sub, evens, odds))


@cache
def _turns(length: int) -> list[complex]:
    return [cmath.rect(1, -tau * index / length) for index in range(length // 2)]


def _fitted_combs(starts: list[_Edge], ends: list[_Edge], pitch: float) -> tuple[_Comb, _Comb]:
    """Return the lines on which walls begin and those on which they end, with the pitch made exact."""
    pitches = []
    for edges in (starts, ends):
        comb = _comb_through(edges, pitch)
        usual_weight = _weight_of(edges) / len(edges)
        near = [
            edge.x for edge in edges if abs(comb.miss(edge.x)) < pitch / 3 and edge.weight > usual_weight / 2
        ]
        try:
            pitches.append(linear_regression([comb.nearest(x) for x in near], near).slope)
        except StatisticsError:  # The edges lie on fewer than two lines.
            continue
    if pitches:
        pitch = sum(pitches) / len(pitches)
    return _comb_through(starts, pitch), _comb_through(ends, pitch)


def _comb_through(edges: list[_Edge], pitch: float) -> _Comb:
    """Return the lines of that pitch which the edges lie nearest to. Strong edges count for far more."""
    direction = sum(cmath.rect(edge.weight**2, tau * edge.x / pitch) for edge in edges)
    return _Comb(cmath.phase(direction) / tau * pitch, pitch)


def _axis_of(starts: _Comb, ends: _Comb, span: range, amounts: list[float]) -> Axis:
    pitch = starts.pitch
    offset = starts.miss(ends.origin)
    wall_width = 0 if abs(offset) < _SAME_LINE else offset % pitch
    origin = starts.origin if wall_width else starts.origin + offset / 2

    bands = []
    for step in range(starts.nearest(span.start) - 2, starts.nearest(span.stop) + 2):
        x = origin + step * pitch
        for index, (start, end) in enumerate(pairwise((x, x + wall_width, x + pitch))):
            is_line = index == 0
            # The picture may cut off most of an outer wall, but not most of a room.
            shown_start = max(start, span.start)
            shown_end = min(end, span.stop)
            least_shown = min(0.3, wall_width / 4) if is_line else (end - start) / 2
            if shown_end - shown_start <= least_shown:
                continue
            pixel = floor((shown_start + shown_end) / 2)
            if is_line and wall_width < 3:
                # Rounding moves a thin line to either side, so it is looked for where its ink is.
                nearby = range(max(span.start, floor(start + 0.2)), min(span.stop, ceil(end - 0.2)))
                pixel = max([pixel, *nearby], key=lambda x: amounts[x])
            bands.append(Band(start, end, pixel, is_line))
    return Axis(bands, pitch, wall_width)
