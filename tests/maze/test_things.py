"""Doors, portals and gems in a maze's JSON, against a plain search over a room and the keys held."""

import json
from collections import deque
from itertools import pairwise, product

import pytest

from game.errors import InputError
from game.files.exporting.data import maze_json
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.guide import Guide
from game.maze.state import Inventory, State

each_grid = pytest.mark.parametrize("grid", GRIDS)


def search(maze, start=None, held=frozenset(), portals=True, never=None):
    """Steps to each room and set of keys. The exit ends a run, and the key in `never` stays where it is."""
    twins = {a: b for pair in maze["portals"] for a, b in (pair, pair[::-1])} if portals else {}
    locks = {frozenset(door["between"]): door["key"] for door in maze["doors"]}
    first = maze["entrance"] if start is None else start, held
    found, queue = {first: 0}, deque([first])
    while queue:
        room, keys = state = queue.popleft()
        for near in maze["rooms"][room]["ways"].values() if room != maze["exit"] else ():
            if locks.get(frozenset((room, near))) in {None, *keys}:
                after = twins.get(near, near), keys | ({near} & set(locks.values()) - {never})
                if after not in found:
                    found[after] = found[state] + 1
                    queue.append(after)
    return found


def steps_out(maze, **how):
    return min(
        (steps for (room, _), steps in search(maze, **how).items() if room == maze["exit"]), default=None
    )


def furnished(grid):
    """Each with its JSON. Few may be refused."""
    made = []
    for seed, (algorithm, loops, ends) in enumerate(
        product(["dfs", "prim", "wilson"], [0, 0, 8], [{}, {"exit": "centre"}])
    ):
        things = {"doors": seed % 5, "portals": (seed // 2 + 1) % 5, "gems": seed % 7}
        try:
            maze = make(Recipe(algorithm, 22, 18, seed, loops, grid=grid, **ends, **things))[1]
        except InputError:
            continue
        data = json.loads(maze_json(maze, Recipe("dfs", 2, 2)))
        assert {kind: len(data[kind]) for kind in things} == things
        made.append((maze, data))
    assert len(made) >= 11
    return made


@each_grid
def test_the_route_is_the_shortest_with_keys_and_portals_and_can_be_walked(grid):
    for maze, data in furnished(grid):
        assert maze.steps == steps_out(data)
        held, jumps = set(), 0
        for room, ahead in pairwise(data["solution"]):
            held.add(room)
            jumps += (is_jump := sorted((room, ahead)) in map(sorted, data["portals"]))
            assert is_jump or ahead in data["rooms"][room]["ways"].values()
            assert all(door["key"] in held for door in data["doors"] if {room, ahead} == set(door["between"]))
        assert len(data["solution"]) - 1 - jumps == maze.steps


@each_grid
@pytest.mark.quick_cases("square", "hex")
def test_no_door_can_be_walked_round_and_each_key_lies_off_the_route(grid):
    for _, data in furnished(grid):
        bare = data | {"doors": [], "portals": []}
        from_entrance = {room: steps for (room, _), steps in search(bare).items()}
        for door in data["doors"]:
            assert steps_out(data, never=door["key"]) is None
            detour = from_entrance[door["key"]] + steps_out(bare, start=door["key"]) - steps_out(bare)
            assert detour >= 2 and len(data["rooms"][door["key"]]["ways"]) == 1


@each_grid
@pytest.mark.quick_cases("square")
def test_portals_shorten_the_route_and_everything_has_a_dead_end_of_its_own_within_reach(grid):
    for _, data in furnished(grid):
        assert not data["portals"] or steps_out(data) < steps_out(data, portals=False)
        rooms = [
            *data["gems"],
            *(room for pair in data["portals"] for room in pair),
            *(door["key"] for door in data["doors"]),
        ]
        assert len({*rooms, data["entrance"], data["exit"]}) == len(rooms) + 2
        assert all(len(data["rooms"][room]["ways"]) == 1 for room in rooms)
        assert {room for room, _ in search(data)} >= set(data["gems"])


@pytest.mark.parametrize(
    "code", ["kruskal-12x10-3-doors3-portals2", "wilson-12x10-5-loops8-hex-doors2-portals3"]
)
def test_the_guide_gives_the_shortest_way_from_every_room_with_any_keys_that_can_be_held(code):
    maze = make(parse_code(code))[1]
    data, rooms, guide = (
        json.loads(maze_json(maze, Recipe("dfs", 2, 2))),
        list(maze.grid.rooms()),
        Guide(maze),
    )
    for room, keys in search(data):
        state = State(rooms[room], Inventory(frozenset(rooms[key] for key in keys)))
        steps = steps_out(data, start=room, held=keys)
        assert guide.steps_left(state) == steps
        way = [state.room for state in guide.way_from(state)]
        assert (way[-1], len(list(maze.passages(way)))) == (maze.exit, steps)


@each_grid
def test_things_change_no_wall_and_neither_end(grid):
    plain, full = (
        make(parse_code(f"kruskal-20x16-2-{grid}{more}"))[1] for more in ("", "-gems5-doors2-portals1")
    )
    assert (plain.sides, plain.entrance, plain.exit) == (full.sides, full.entrance, full.exit)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("dfs-9x1-1-doors1", "1 door: it needs"),
        ("prim-20x20-1-loops100-doors1", "no way round it"),
        ("dfs-9x1-1-portals1", "would shorten the route"),
        ("prim-4x4-1-gems20", "20 gems: each needs a dead end"),
        ("prim-9x9-1-doors5", "from 0 to 4"),
        ("prim-9x9-1-gems100", "from 0 to 99"),
    ],
)
def test_what_has_no_room_is_refused_with_the_reason(code, reason):
    with pytest.raises(InputError, match=reason):
        make(parse_code(code))


def test_a_drawn_seed_moves_on_to_one_with_room_and_its_code_gives_that_maze():
    moved = 0
    for seed in range(20):
        recipe, maze = make(Recipe("dfs", 6, 5, seed, doors=2, any_seed=True))
        assert make(parse_code(recipe.code))[1] == maze
        moved += recipe.seed != seed
    assert moved


def test_a_code_lists_things_last_and_in_order():
    assert (
        parse_code("prim-26x16-1-gems5-hex-portals1-doors2-loops10").code
        == "prim-26x16-1-loops10-hex-doors2-portals1-gems5"
    )
