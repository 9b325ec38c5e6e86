"""On the board, lime, blue and red mean the entrance, the exit and the hint. Nothing else comes near them."""

import re
from math import dist

import pytest

from game.files.paths import shipped
from game.look import colours as palette_module
from game.look.colours import BLUE, HIGH_CONTRAST, LIME, RED
from game.look.level_palettes import NAMED, palette_of
from game.look.things import sprites_of
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.log.log import MARK_MASK
from game.maze.solvers import SOLVERS

RESERVED = LIME, BLUE, RED
LEAST_DISTANCE = 0.4  # in RGB from 0 to 1; a tier's own palette must keep the same distance
PALETTES = {name: palette_of(name) for name in NAMED} | {"high contrast": HIGH_CONTRAST}


def colours_in(value):
    """Yields every colour in a palette, a marker or any other nest of tuples, lists and dictionaries."""
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, tuple | list):
        return
    if type(value) is tuple and len(value) == 4 and all(isinstance(part, float) for part in value):
        yield value
    else:
        for part in value:
            yield from colours_in(part)


def distance_from_reserved(colour):
    return min(dist(colour[:3], reserved[:3]) for reserved in RESERVED)


def too_near(colours):
    colours = list(colours)
    assert colours, "there are no colours to check"
    return {colour for colour in colours if distance_from_reserved(colour) <= LEAST_DISTANCE}


def test_the_three_are_the_colours_that_the_manual_names():
    assert [palette_module.as_bytes(colour) for colour in RESERVED] == [
        (0x00, 0xFF, 0x00),
        (0x00, 0x00, 0xFF),
        (0xF0, 0x20, 0x28),
    ]


def test_a_colour_that_is_nearly_red_is_found_in_a_palette():
    crimson = palette_module.rgb(0xC03040)
    assert too_near(colours_in(HIGH_CONTRAST._replace(thread=crimson))) == {crimson}


@pytest.mark.parametrize("name", PALETTES)
def test_no_colour_of_a_palette_is_near_them(name):
    assert not too_near(colours_in(PALETTES[name]))


@pytest.mark.parametrize("name", PALETTES)
def test_no_mark_of_an_algorithm_or_a_solver_is_near_them(name):
    looks = [PALETTES[name].look_of(mark, solver) for mark in range(MARK_MASK + 1) for solver in SOLVERS]
    assert not too_near(colour for colour, _width in looks)


@pytest.mark.parametrize("name", PALETTES)
def test_no_part_of_a_door_key_portal_or_gem_is_near_them(name):
    maze = make(parse_code("kruskal-30x20-2-doors4-portals4-gems40"))[1]
    assert not too_near(colours_in(list(sprites_of(maze, PALETTES[name].ink))))


def test_no_colour_that_all_palettes_share_is_near_them():
    """These are the colours of the water, the stars, the runners of a race and the like."""
    constants = {name: value for name, value in vars(palette_module).items() if name.isupper()}
    for name in ("LIME", "BLUE", "RED"):
        del constants[name]
    assert not too_near(colours_in(constants))


def test_no_colour_that_is_written_in_a_shader_is_near_them():
    colours = []
    for path in (shipped("assets") / "shaders").iterdir():
        for parts in re.findall(r"vec3\(([\d.]+), ([\d.]+), ([\d.]+)\)", path.read_text(encoding="utf-8")):
            colours.append(tuple(map(float, parts)))
    assert not too_near(colours)
