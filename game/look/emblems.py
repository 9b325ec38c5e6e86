"""Markers for the worlds whose idea is no thing on the board: a grid, a hazard, fog, or sheer size."""

from math import cos, pi, sin, tau

from game.look.colours import PICK, STEEL, WATER, Colour
from game.look.markers import Group, Marker, Strokes, Tile, disc
from game.maze.grids.grid import Point


def _corners(count: int, reach: float) -> list[Point]:
    """Return the closed outline of a regular polygon, with a corner at the top."""
    angles = [corner * tau / count - pi / 2 for corner in range(count + 1)]
    return [(reach * cos(angle), reach * sin(angle)) for angle in angles]


def hexagon_emblem(ink: Colour) -> Marker:
    return [Strokes([_corners(6, 0.82)], 0.2, PICK), Strokes([_corners(6, 0.24)], 0.42, STEEL)]


def triangle_emblem(ink: Colour) -> Marker:
    inner = [(-x, -y) for x, y in _corners(3, 0.48)]
    return [Group(0, 0.2, 1, [Strokes([inner], 0.14, STEEL), Strokes([_corners(3, 0.98)], 0.2, PICK)])]


def rings_emblem(ink: Colour) -> Marker:
    moon = Group(0.58, -0.58, 1, [disc(0.3, ink), disc(0.2, PICK)])
    return [disc(0.9, STEEL), disc(0.75, ink), disc(0.56, STEEL), disc(0.41, ink), disc(0.22, PICK), moon]


def weave_emblem(ink: Colour) -> Marker:
    """Two strands each way. The upright ones are laid first, and parts of them again on top."""
    upright = [((x, -0.78), (x, 0.78)) for x in (-0.34, 0.34)]
    across = [((-0.78, y), (0.78, y)) for y in (-0.34, 0.34)]
    on_top = [((-0.34, -0.78), (-0.34, -0.1)), ((0.34, 0.1), (0.34, 0.78))]
    return [Strokes(upright, 0.32, PICK), Strokes(across, 0.32, STEEL), Strokes(on_top, 0.32, PICK)]


def water_emblem(ink: Colour) -> Marker:
    waves = []
    for y in (-0.52, 0, 0.52):
        waves.append([(step / 5, y + 0.13 * sin(step * pi / 2.5)) for step in range(-4, 5)])
    return [Strokes(waves, 0.24, WATER)]


def shifting_emblem(ink: Colour) -> Marker:
    """Two blocks of rock that have slipped along a crack."""
    crack = [(0.2, -0.9), (-0.14, -0.2), (0.2, 0.14), (-0.16, 0.9)]
    return [
        Group(-0.36, -0.2, 1, [Tile(0.54, 0.12, STEEL)]),
        Group(0.36, 0.24, 1, [Tile(0.54, 0.12, PICK)]),
        Strokes([crack], 0.2, ink),
    ]


def fog_emblem(ink: Colour) -> Marker:
    """A cloud, with two wisps below it."""
    wisps = [((-0.8, 0.48), (0.3, 0.48)), ((-0.3, 0.8), (0.8, 0.8))]
    return [
        Strokes([((-0.58, -0.08), (0.58, -0.08))], 0.6, STEEL),
        Group(-0.16, -0.4, 1, [disc(0.44, STEEL)]),
        Group(0.34, -0.28, 1, [disc(0.32, STEEL)]),
        Strokes(wisps, 0.16, STEEL),
    ]


def flag_emblem(ink: Colour) -> Marker:
    """A chequered flag."""
    side = 0.36
    marker: Marker = []
    for column in range(4):
        for row in range(3):
            colour = STEEL if (column + row) % 2 == 0 else ink
            marker.append(Group(-0.42 + column * side, -0.62 + row * side, 1, [Tile(side / 2, 0.02, colour)]))
    marker.append(Strokes([((-0.68, -0.84), (-0.68, 0.88))], 0.16, PICK))
    return marker


def spiral_emblem(turns: int) -> Marker:
    """A square spiral with so many whole turns."""
    pitch = 0.8 / turns
    path: list[Point] = [(0, 0)]
    for turn in range(turns):
        inner = turn * pitch
        outer = inner + pitch
        path += [(-inner, -outer), (outer, -outer), (outer, outer), (-outer, outer)]
    path.append((-0.8, -0.8))
    return [Strokes([path], pitch * 0.52, STEEL), disc(pitch * 0.42, PICK)]
