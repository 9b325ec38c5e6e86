"""Each marker has a silhouette of its own, and keeps off the walls and the reserved colours."""

from itertools import combinations
from math import cos, sin

import pytest
from PIL import ImageChops, ImageStat

from game.files.exporting.drawing import Drawing
from game.files.exporting.png import paint
from game.look import things
from game.look.colours import BLACK, WHITE
from game.look.markers import Group, entrance_marker, exit_marker
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.state import Inventory
from game.maze.things.gate import Gate
from tests.look.test_reserved_colours import colours_in, too_near

NEW = {
    "pick": things.pick_marker(BLACK),
    "dig": things.dig_marker(BLACK),
    "Minotaur": things.minotaur_marker(BLACK),
    "gate": things.gate_marker(BLACK),
    "lever": things.lever_marker(BLACK),
    "turned lever": things.lever_marker(BLACK, is_turned=True),
}
OLD = {
    "entrance": entrance_marker(BLACK),
    "exit": exit_marker(BLACK),
    "key": things.key_marker(1, BLACK),
    "door": things.door_marker(1, BLACK),
    **{f"portal {number}": things.portal_marker(number, BLACK) for number in range(4)},
    "gem": things.gem_marker(BLACK),
}


def in_grey(marker, radius, side):
    return paint(Drawing(side, side, [Group(side / 2, side / 2, radius, marker)], WHITE)).convert("L")


def test_no_two_markers_are_alike_in_greyscale_at_16_pixels():
    pictures = {name: in_grey(marker, 8, 16) for name, marker in (NEW | OLD).items()}
    for one, other in combinations(pictures, 2):
        (difference,) = ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean
        assert difference > 25, (one, other)


def outline_of(marker):
    """All that the marker covers, whatever its colours."""
    backdrop = 1.0, 0.0, 0.0, 1.0
    picture = paint(Drawing(80, 80, [Group(40, 40, 32, marker)], backdrop))
    return {(x, y) for x in range(80) for y in range(80) if picture.getpixel((x, y)) != (255, 0, 0)}


@pytest.mark.parametrize("name", [name for name in OLD if name not in ("entrance", "exit")])
def test_no_thing_has_the_outline_of_the_exit(name):
    thing, target = outline_of(OLD[name]), outline_of(OLD["exit"])
    assert len(thing ^ target) > 0.15 * len(target)


@pytest.mark.parametrize("name", ["door", "gem", "portal 0", "portal 1", "portal 2", "portal 3"])
def test_a_thing_stays_clear_of_the_walls_round_its_room(name):
    left, top, right, bottom = ImageChops.invert(in_grey(OLD[name], 50, 200)).getbbox()
    assert min(left, top) >= 44 and max(right, bottom) <= 156


@pytest.mark.parametrize("name", NEW)
def test_a_marker_takes_no_more_room_than_the_entrance_and_has_no_reserved_colour(name):
    left, top, right, bottom = ImageChops.invert(in_grey(NEW[name], 50, 200)).getbbox()
    assert min(left, top) >= 45 and max(right, bottom) <= 155
    assert not too_near(colours_in(NEW[name]))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("is_turned", [False, True])
def test_a_gates_chevrons_point_at_the_room_that_it_leads_into(grid, is_turned):
    _log, maze = make(parse_code(f"kruskal-9x7-1-{grid}-gates2"))
    sprites = things.sprites_of(maze, BLACK, Inventory(gates_turned=is_turned))
    chevrons = [sprite for sprite in sprites if sprite.name == "gate"]
    assert len(chevrons) == 2
    for gate, sprite in zip(maze.things_of(Gate), chevrons, strict=True):
        start, end = (gate.head, gate.tail) if is_turned else (gate.tail, gate.head)
        bearing = maze.grid.bearing(start, maze.grid.way_to(start, end))
        wing, tip, _other_wing = (x * cos(bearing) + y * sin(bearing) for x, y in sprite.marker[0].paths[0])
        assert tip > wing + 0.5
