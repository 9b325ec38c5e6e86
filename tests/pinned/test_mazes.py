"""The mazes that players hold records for. `mazes.json` has a digest of each: add to it, never change one."""

import io
import json
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image

from game.files.shapes import parse_shape, picture_shape
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.maze.things.zones import find_zones
from game.maze.work import finish
from game.rules.escape import demand_of
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.rush import Rush
from game.rules.par import par, time_limit
from tests.players import campaign

PINNED = json.loads(Path(__file__).with_name("mazes.json").read_text(encoding="utf-8"))
HEART = ".###.###.\n#########\n#########\n.#######.\n..#####..\n...###...\n....#...."
HALVES = "##..\n#...\n####\n.#.#\n.#.#\n.###"  # shrunk, many of its rooms are covered by exactly a half
SIZES = [(2, 3), (4, 4), (9, 7), (13, 10), (27, 21), (64, 37), (200, 150)]


def ringed_planet(side):
    """From arithmetic alone, so that only the resizing is Pillow's."""

    def is_dark(x, y):
        x, y = 200 * x // side - 100, 200 * y // side - 100
        return 400 < x * x + y * y < 4200 or (abs(x + 3 * y) < 24 and abs(x) < 95)

    picture = Image.frombytes(
        "L", (side, side), bytes(255 - 255 * is_dark(*divmod(at, side)) for at in range(side**2))
    )
    file = io.BytesIO()
    picture.save(file, "PNG")
    return picture_shape(file.getvalue())


def shaped():
    shapes = {"heart": parse_shape(HEART), "halves": parse_shape(HALVES)}
    shapes |= {f"picture of {side}": ringed_planet(side) for side in (97, 1111)}
    return {
        f"{name} at {width}x{height}": Level(
            Recipe("prim", width, height, 1, outline=shape.outline(width, height))
        )
        for name, shape in shapes.items()
        for width, height in SIZES
    }


LEVELS = {
    "campaign": lambda: {f"{level.tier}/{level.name}": level for level in campaign()},
    "rush": lambda: {str(count + 1): Rush.at(4821, cleared=count).level for count in range(10)},
    "wild rush": lambda: {
        str(count + 1): Rush.at(4821, cleared=count, wild=True, wild_version=1).level for count in range(12)
    },
    "daily": lambda: {str(day): Daily.of(day).level for day in (date(2026, 12, 21 + n) for n in range(7))},
    "shaped": shaped,
    "themed daily": lambda: {
        str(day): Daily.of(day).level for day in (date(2026, 12, 29) + timedelta(days=n) for n in range(14))
    },
    "wild rush 2": lambda: {
        str(count + 1): Rush.at(4821, cleared=count, wild=True, wild_version=2).level for count in range(16)
    },
}


def things_as_pinned(maze):
    """The pins also say, for each door, how many doors lie between the entrance and its key."""
    zones = finish(find_zones(replace(maze, things=tuple(maze.things_of(Door)))))
    in_order = [zones[door.room] for door in maze.things_of(Door)]
    return (
        [(*door.rooms, in_order.index(zones[door.key])) for door in maze.things_of(Door)],
        tuple(portal.rooms for portal in maze.things_of(Portal)),
        tuple(gem.room for gem in maze.things_of(Gem)),
    )


def digest(level):
    maze = make(level.recipe, demand_of(level.rules)).maze
    things = () if level.recipe.drawn else things_as_pinned(maze)  # A drawn level has them in its key.
    walls = sha256(maze.grid.inside + maze.sides + repr(things).encode() * any(things)).hexdigest()[:16]
    limit = time_limit(maze, level.rules)
    return (
        f"{level.record_key} {walls} {maze.entrance}-{maze.exit} par {par(maze, level.rules)} limit {limit}"
    )


@pytest.mark.parametrize("kind", LEVELS)
def test_each_maze_has_the_record_key_walls_ends_par_and_limit_that_it_always_had(kind):
    levels = LEVELS[kind]()
    assert {name: digest(levels[name]) for name in PINNED[kind]} == PINNED[kind]
    assert levels.keys() == PINNED[kind].keys(), "pin the new ones"


def digest_with_decisions(name):
    """A name is a code, and then the Minotaur's speed if he is there."""
    code, _space, speed = name.partition(" ")
    level = Level(parse_code(code), Rules(minotaur=float(speed) if speed else None))
    maze = make(level.recipe).maze
    gates_and_levers = [thing.rooms for thing in (*maze.things_of(Gate), *maze.things_of(Lever))]
    placed = sha256(repr(gates_and_levers).encode()).hexdigest()[:16]
    return f"{digest(level)} gates {placed} steps {maze.steps}"


@pytest.mark.parametrize("name", PINNED["decisions"])
@pytest.mark.quick_cases("dfs-12x9-*")
def test_a_code_has_the_gates_levers_route_and_par_that_it_always_had(name):
    assert digest_with_decisions(name) == PINNED["decisions"][name]


@pytest.mark.sweep
@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize(
    ("constant", "change"),
    [
        ("maze.things.gate_placing.GATES_FOR_TWO_LEVERS", 1),
        ("maze.things.gate_placing.IDEAL_GROWTH", 0.05),
        ("maze.things.gate_placing.GROWTH_TOLERANCE", 0.1),
        ("maze.things.gate_placing.LEVER_CHOICES", 1),
        ("rules.par.DIG_SECONDS", 0.25),
        ("rules.par.LEVER_SECONDS", 0.25),
    ],
)
def test_a_small_change_to_a_constant_of_gates_or_par_alters_a_pin(monkeypatch, constant, change, sign):
    module, name = constant.rsplit(".", 1)
    module = import_module(f"game.{module}")
    monkeypatch.setattr(module, name, getattr(module, name) + sign * change)
    assert any(digest_with_decisions(name) != pinned for name, pinned in PINNED["decisions"].items())
