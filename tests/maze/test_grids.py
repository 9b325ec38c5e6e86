"""Every grid, through its JSON alone: the checks here share no search and no geometry with the game."""

import json
from collections import Counter, deque
from fractions import Fraction
from itertools import combinations, pairwise
from math import atan2, degrees, dist, hypot
from random import Random

import pytest

from game.errors import InputError
from game.files.exporting.data import maze_json
from game.maze.algorithms import ALGORITHMS
from game.maze.codes import parse_code
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import Grid
from game.maze.grids.strokes import points_of
from game.maze.log.acts import CARVED
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.maze.work import finish

ANYWHERE = [name for name, algorithm in ALGORITHMS.items() if not algorithm.needs_rectangle]
COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"]
SIZES = [(1, 2), (2, 1), (9, 1), (1, 9), (2, 2), (3, 3), (4, 7), (7, 4), (13, 13), (26, 16)]
each_grid = pytest.mark.parametrize("grid", GRIDS)


def recipes(grid, algorithm="dfs", **more):
    """At each size that the grid has."""
    able = (size for size in SIZES if not GRIDS[grid].objection_to(*size, False))
    return [Recipe(algorithm, *size, seed, grid=grid, **more) for seed, size in enumerate(able)]


def data(recipe):
    return json.loads(maze_json(make(recipe)[1], recipe))


def at(room):
    return room["x"], room["y"]


def distances(maze, start):
    found, queue = {start: 0}, deque([start])
    while queue:
        room = queue.popleft()
        for near in maze["rooms"][room]["ways"].values():
            if near not in found:
                found[near] = found[room] + 1
                queue.append(near)
    return found


def assert_spanning_tree(maze):
    rooms = maze["rooms"]
    assert len(distances(maze, 0)) == len(rooms)
    assert sum(len(room["ways"]) for room in rooms) == 2 * (len(rooms) - 1)
    for index, room in enumerate(rooms):
        for name, near in room["ways"].items():
            assert rooms[near]["ways"][COMPASS[COMPASS.index(name) - 4]] == index


@each_grid
@pytest.mark.parametrize("algorithm", ANYWHERE)
def test_a_maze_is_a_spanning_tree_whose_ways_lead_back_and_whose_exit_is_furthest(grid, algorithm):
    for maze in map(data, recipes(grid, algorithm)):
        assert_spanning_tree(maze)
        steps = distances(maze, maze["entrance"])
        assert (maze["entrance"], steps[maze["exit"]]) == (0, max(steps.values()))
        assert [steps[room] for room in maze["solution"]] == list(range(steps[maze["exit"]] + 1))
        assert all(b in maze["rooms"][a]["ways"].values() for a, b in pairwise(maze["solution"]))


@each_grid
@pytest.mark.parametrize("algorithm", ANYWHERE)
def test_the_carving_played_to_its_end_is_the_maze(grid, algorithm):
    recipe = Recipe(algorithm, 11, 9, 4, loops=30, grid=grid)
    log = Log(recipe.lay_out())
    maze = finish(build(recipe, log))
    cursor = Cursor(log)
    cursor.seek(log.last_step)
    assert all(cursor.state(room) == (CARVED, maze.sides[room]) for room in maze.grid.rooms())
    assert maze == make(recipe)[1]


@pytest.mark.parametrize(("grid", "size"), [*((grid, (26, 16)) for grid in GRIDS), ("round", (99, 99))])
def test_every_side_has_a_name_of_its_own_near_to_where_it_points_and_is_about_one_long(grid, size):
    grid = Recipe("dfs", *size, 1, grid=grid).lay_out()
    names = ["n", "e", "s", "w", "ne", "se", "sw", "nw"]
    for room in grid.rooms():
        for way in grid.sides_of(room):
            if grid.inside[near := grid.ahead(room, way)]:
                (x, y), (to_x, to_y) = grid.centre(room), grid.centre(near)
                off = degrees(atan2(to_y - y, to_x - x)) - 45 * COMPASS.index(names[way])
                assert abs((off + 180) % 360 - 180) < 46
                assert 0.75 < hypot(to_x - x, to_y - y) < 1.6
                assert COMPASS.index(names[grid.way_to(near, room)]) == (COMPASS.index(names[way]) + 4) % 8


def area(polygon):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*polygon, polygon[0]])) / 2


def holds(polygon, point):
    (x, y), edges = point, pairwise([*polygon, polygon[0]])
    # A ray from a point inside a polygon crosses an odd number of its edges.
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2


@each_grid
def test_the_room_at_a_point_is_the_one_whose_walls_stand_round_it(grid):
    random = Random(1)
    for recipe in recipes(grid):
        laid = recipe.lay_out()
        assert all(room in laid.stacked(laid.room_at(laid.centre(room))) for room in laid.rooms())
        for room in random.choices(list(laid.rooms()), k=30):
            part = random.choice(Grid.floor(laid, room))
            point = [sum(along) / len(part) for along in zip(*part, strict=True)]
            assert holds(part, point) and room in laid.stacked(laid.room_at(point))
            assert all(0 <= along <= most for along, most in zip(point, laid.extent, strict=True))
        for point in ((-5, -5), (999, 2), (2, 999)):
            assert laid.inside[laid.room_at(point)]


def test_a_round_maze_is_a_disc_of_rooms_of_about_one_size_entered_at_the_top():
    for width, height, rings in ((3, 3, 2), (26, 16, 8), (15, 40, 8), (60, 60, 30)):
        recipe = Recipe("dfs", width, height, 1, grid="round")
        laid, rooms = recipe.lay_out(), data(recipe)["rooms"]
        radii = [round(dist(at(room), (rings - 0.5, rings - 0.5)), 2) for room in rooms]
        assert (sorted(set(radii)), radii.count(0)) == (list(range(rings)), 1)
        assert rooms[0]["y"] == min(room["y"] for room in rooms)
        areas = [sum(map(area, Grid.floor(laid, room))) for room in laid.rooms()]
        assert 0.77 < min(areas) <= max(areas) < 1.58
        assert sum(areas) == pytest.approx(3.1416 * (rings - 0.5) ** 2, rel=0.002)


@each_grid
def test_a_passage_runs_unbroken_from_centre_to_centre_and_crosses_no_wall(grid):
    maze = make(Recipe("kruskal", 13, 13, 2, grid=grid))[1]
    laid = maze.grid
    walls = [pair for wall in laid.walls(maze.sides) for pair in pairwise(points_of(wall))]

    def crosses(a, b, c, d):
        return area([a, b, c]) * area([a, b, d]) < -1e-12 and area([c, d, a]) * area([c, d, b]) < -1e-12

    for room, ahead in pairwise(maze.route):
        way = laid.way_to(room, ahead)
        walk = [laid.between(room, way, part / 20) for part in range(21)]
        assert dist(walk[0], laid.centre(room)) + dist(walk[-1], laid.centre(ahead)) < 1e-6
        assert max(dist(*pair) for pair in pairwise(walk)) < 0.08
        seen = [pair for stroke in laid.passage(room, way) for pair in pairwise(points_of(stroke))]
        assert seen and not any(crosses(*step, *wall) for step in seen for wall in walls)


@pytest.mark.parametrize("algorithm", ANYWHERE)
@pytest.mark.quick_cases("dfs", "prim", "kruskal")
def test_one_room_in_ten_of_a_weave_is_a_crossing_that_both_passages_run_straight_through(algorithm):
    for seed in range(12):
        rooms = data(Recipe(algorithm, 26, 16, seed, loops=seed * 9, grid="weave"))["rooms"]
        by_place = {}
        for room in rooms:
            by_place.setdefault(at(room), []).append("".join(sorted(room["ways"])))
        crossings = [sorted(both) for both in by_place.values() if len(both) > 1]
        assert len(by_place) == 26 * 16
        assert len(crossings) >= len(rooms) / 10
        assert all(both == ["ew", "ns"] for both in crossings)


def count_trees(edges, count):
    """By Kirchhoff's theorem, any cofactor of a graph's Laplacian is the number of its spanning trees."""
    rows = [[Fraction(0)] * count for _ in range(count)]
    for a, b in edges:
        rows[a][a] += 1
        rows[b][b] += 1
        rows[a][b] = rows[b][a] = -1
    trees = 1
    for pivot in range(count - 1):
        trees *= rows[pivot][pivot]
        for row in rows[pivot + 1 :]:
            share = Fraction(row[pivot]) / rows[pivot][pivot]
            row[:] = [value - share * above for value, above in zip(row, rows[pivot], strict=True)]
    return int(trees)


@pytest.mark.parametrize(("grid", "size", "known"), [("hex", (3, 2), 55), ("round", (3, 3), 320)])
@pytest.mark.parametrize(
    ("algorithm", "uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)]
)
@pytest.mark.quick_cases("*-hex-*")
def test_the_random_walks_draw_every_tree_of_a_tiny_grid_equally_often(grid, size, known, algorithm, uniform):
    places = [at(room) for room in data(Recipe("dfs", *size, 0, grid=grid))["rooms"]]
    touching = [(a, b) for a, b in combinations(range(len(places)), 2) if dist(places[a], places[b]) < 1.01]
    trees, expected = count_trees(touching, len(places)), 20
    # The count is a Fibonacci number for a strip of triangles, and a Lucas number less two for a wheel.
    assert trees == known
    seen = Counter(
        make(Recipe(algorithm, *size, seed, grid=grid))[1].sides for seed in range(trees * expected)
    )
    chi_squared = (
        sum((times - expected) ** 2 / expected for times in seen.values()) + (trees - len(seen)) * expected
    )
    assert len(seen) <= trees
    assert (chi_squared < trees + 4 * (2 * trees) ** 0.5) == uniform


@pytest.mark.parametrize("grid", ["hex", "triangle", "weave"])
def test_any_shape_that_holds_together_in_squares_is_carved_whole(grid):
    random = Random(grid)
    for seed in range(60):
        width, height = random.randint(2, 12), random.randint(2, 12)
        x, y, cells = 0, 0, {(0, 0), (1, 0)}
        for _ in range(random.choice([9, 40, 400])):
            dx, dy = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            x, y = max(0, min(width - 1, x + dx)), max(0, min(height - 1, y + dy))
            cells.add((x, y))
        outline = bytes((x, y) in cells for y in range(height) for x in range(width))
        recipe = Recipe(random.choice(ANYWHERE), width, height, seed, grid=grid, outline=outline)
        assert_spanning_tree(data(recipe))
        laid = recipe.lay_out()
        places = set(map(laid.place, laid.rooms()))
        assert places >= cells if grid == "triangle" else places == cells


@pytest.mark.parametrize(
    ("code", "cure"),
    [
        ("eller-9x9-1-hex", "for a hex maze choose from dfs, prim"),
        ("dfs-2x2-1-round", "3x3 or more"),
        ("dfs-1x9-1-round", "3x3 or more"),
        ("dfs-1x3-1-triangle", "such as 2x3"),
        ("dfs-601x601-1-round", "up to 600x600"),
        *((f"dfs-601x600-1-{grid}", "up to 360,000 rooms") for grid in ("hex", "triangle", "weave")),
    ],
)
def test_what_cannot_work_is_refused_with_what_would(code, cure):
    with pytest.raises(InputError, match=cure):
        parse_code(code)


@pytest.mark.parametrize(
    "code", ["1000x360-1-hex", "600x600-1-triangle", "600x600-1-round", "360x1000-1-weave"]
)
@pytest.mark.quick_cases("*-round")
def test_a_maze_at_the_limit_is_carved_logged_and_solved(code):
    recipe = parse_code(f"dfs-{code}")
    log = Log(recipe.lay_out())
    maze = finish(build(recipe, log))
    assert maze.grid.room_count >= 250_000
    assert sum(depth >= 0 for depth in maze.depths) == maze.grid.room_count == log.dug[-1] + 1


@each_grid
@pytest.mark.parametrize("loops", [0, 40])
def test_each_entrance_and_exit_is_where_its_name_says_and_changes_no_wall(grid, loops):
    for seed in range(6):

        def with_ends(seed=seed, **ends):
            return data(Recipe("kruskal", 9, 7, seed, loops, grid=grid, **ends))

        plain = with_ends()
        rooms, last = plain["rooms"], len(plain["rooms"]) - 1
        middle = [(min(along) + max(along)) / 2 for along in zip(*map(at, rooms), strict=True)]
        from_middle = [dist(at(room), middle) for room in rooms]
        far, edge = with_ends(entrance="far"), with_ends(entrance="centre", exit="edge")
        opposite, inward = with_ends(entrance="random", exit="opposite"), with_ends(exit="centre")
        assert all(maze["rooms"] == rooms for maze in (far, edge, opposite, inward))

        assert len(far["solution"]) - 1 == max(
            max(distances(plain, room).values()) for room in range(last + 1)
        )
        assert edge["entrance"] == inward["exit"]
        assert from_middle[edge["entrance"]] < min(from_middle) + 0.51
        assert opposite["entrance"] != opposite["exit"] == last
        assert dist(at(rooms[0]), at(rooms[last])) > 0.85 * 2 * max(from_middle)

        if grid == "round":
            rim = [room for room in range(last + 1) if from_middle[room] > 2.9]
        else:
            places = set(map(at, rooms))
            full = {"hex": 6, "triangle": 3}.get(grid, 4)
            near = [sum(0 < dist(at(room), other) < 1.01 for other in places) for room in rooms]
            rim = [room for room in range(last + 1) if near[room] < full]
        steps = distances(plain, edge["entrance"])
        assert edge["exit"] in rim and steps[edge["exit"]] == max(steps[room] for room in rim)


def test_a_random_entrance_follows_the_seed():
    starts = [data(Recipe("dfs", 9, 7, seed % 20, entrance="random"))["entrance"] for seed in range(40)]
    assert starts[:20] == starts[20:] and len(set(starts)) > 12


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "weave"])
def test_a_column_and_a_row_count_from_one_at_the_top_left(grid):
    maze = data(parse_code(f"prim-9x8-1-{grid}-from.3.7-to.9.1"))
    places = list(dict.fromkeys(map(at, maze["rooms"])))
    assert [places.index(at(maze["rooms"][maze[end]])) for end in ("entrance", "exit")] == [6 * 9 + 2, 8]


@pytest.mark.parametrize(
    ("ends", "cause"),
    [
        ({"entrance": "10,1"}, "a column up to 9 and a row up to 7"),
        ({"entrance": "centre", "exit": "centre"}, "the same room"),
        ({"exit": "1,1"}, "the same room"),
        ({"exit": "2,2", "grid": "round"}, "no column and row"),
        ({"exit": "9,7", "outline": b"\1" * 62 + b"\0"}, "outside the shape"),
    ],
)
def test_an_end_that_cannot_be_is_refused_before_any_carving(ends, cause):
    with pytest.raises(InputError, match=cause):
        Recipe("dfs", 9, 7, **ends)


@pytest.mark.parametrize("entrance", ["random", "far"])
def test_an_entrance_that_is_left_open_keeps_off_the_exit(entrance):
    for seed in range(10):
        for exit in ("1,1", "2,1", "edge"):
            assert make(Recipe("dfs", 2, 1, seed, entrance=entrance, exit=exit))[1].steps == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_far_entrance_is_the_end_that_lies_further_from_a_fixed_exit(seed):
    longest, fixed = (make(parse_code(f"dfs-9x7-{seed}-from.far{to}"))[1] for to in ("", "-to.opposite"))
    assert 2 * fixed.steps >= longest.steps
