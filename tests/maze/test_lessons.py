"""A lesson is read from the acts of the real function, so it must fit them."""

from itertools import combinations, pairwise
from math import dist

import pytest

from game.look.colours import STANDARD
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.lesson_log import LessonLog
from game.maze.log.lesson_text import held_items, joined_to, sentences
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.maze.work import finish


def carving(name, grid="square", size=(9, 8), seed=2):
    recipe = Recipe(name, *size, seed, grid=grid)
    log = LessonLog(recipe.lay_out(), ALGORITHMS[name].lesson)
    finish(build(recipe, log))
    return log


def solving(name, **more):
    maze = make(Recipe("kruskal", 9, 8, 2, **more))[1]
    log = LessonLog(maze.grid, SOLVERS[name].lesson, maze.sides)
    finish(Attempt(name, maze, 1).run(log))
    return log


def steps_of(log, backwards=False):
    cursor = Cursor(log)
    steps = range(log.last_step + 1)
    for number in reversed(steps) if backwards else steps:
        cursor.seek(number)
        assert cursor.step == number
        yield log.step(number), cursor


def readings(log, backwards=False):
    """List the sentences and the held rooms of every step."""
    return [
        (sentences(log, log.lesson, cursor.step), held_items(log, log.lesson, cursor, 30))
        for _, cursor in steps_of(log, backwards)
    ]


def logs_of(kind, name):
    if kind is SOLVERS:
        return [solving(name), solving(name, loops=100, exit="centre"), solving(name, grid="round", loops=40)]
    return [carving(name, grid) for grid in (["square"] if ALGORITHMS[name].needs_rectangle else GRIDS)]


@pytest.mark.parametrize(
    ("kind", "name"),
    [(kind, name) for kind in (ALGORITHMS, SOLVERS) for name in kind],
    ids=lambda each: each if isinstance(each, str) else len(each),
)
@pytest.mark.quick_cases("17-prim", "17-kruskal", "17-wilson", "17-eller", "9-*")
def test_every_line_that_names_an_act_is_lit_and_a_step_reads_the_same_both_ways(kind, name):
    lesson = kind[name].lesson
    assert 5 <= len(lesson.code) <= 10
    assert max(map(len, lesson.code)) <= 44
    lit = set()
    for log in logs_of(kind, name):
        forwards = readings(log)
        assert forwards == readings(log, backwards=True)[::-1]
        assert all(did and why for (did, why), _ in forwards[1:])
        work = [log.work_at(step) for step in range(log.last_step + 1)]
        assert all(before < after for before, after in pairwise(work))
        lit |= {log.step(number).line for number in range(1, log.last_step + 1)}
    for number, line in enumerate(lesson.lines):
        if line.code and line.lit_by is not None:
            assert number in lit


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_lesson_ends_in_the_maze_that_is_carved_at_once(name):
    for log in logs_of(ALGORITHMS, name):
        maze = make(Recipe(name, 9, 8, 2, grid=log.grid.name))[1]
        cursor = Cursor(log)
        cursor.seek(log.last_step)
        assert all(cursor.state(room) == (acts.CARVED, maze.sides[room]) for room in maze.grid.rooms())


def test_the_stack_shown_is_the_way_back_to_the_first_room():
    log = carving("dfs")
    for step, cursor in steps_of(log):
        if step.verb == acts.PUSH:
            towards = joined_to(cursor, log.grid.first_room)
            way = [step.ahead]
            while way[-1] != log.grid.first_room:
                way.append(towards[way[-1]])
            shown = held_items(log, log.lesson, cursor, 99).first_items
            assert [item.text for item in shown] == [log.grid.label(room) for room in way]


@pytest.mark.parametrize("name", ["bfs", "weighted-prim"])
def test_the_first_room_shown_is_the_next_to_be_taken(name):
    log = solving(name, loops=40) if name in SOLVERS else carving(name)
    first = None
    checked = 0
    for step, cursor in steps_of(log):
        if step.verb in (acts.VISIT, acts.DIG):
            assert first == log.grid.label(step.ahead or step.room)
            checked += 1
        shown = held_items(log, log.lesson, cursor, 9).first_items
        first = shown[0].text.split(":")[0] if shown else None
    assert checked > 70


def test_kruskal_refuses_just_the_walls_that_would_make_a_loop():
    log = carving("kruskal")
    refused = 0
    for step, cursor in steps_of(log):
        if step.verb == acts.REJECT:
            refused += 1
            assert step.ahead in joined_to(cursor, step.room)
            assert "loop" in sentences(log, log.lesson, cursor.step).why
    assert refused == 8 * 7  # A spanning tree of 9x8 rooms leaves this many walls standing.


@pytest.mark.parametrize("name", ["kruskal", "boruvka", "growing-forest", "eller"])
@pytest.mark.quick_cases("eller", "boruvka")
def test_regions_that_touch_never_look_alike(name):
    colours = [STANDARD.look_of(mark)[0] for mark in acts.REGION_MARKS]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 0.2
    for grid in ["square"] if name == "eller" else GRIDS:
        log = carving(name, grid, (14, 12))
        for _, cursor in steps_of(log):
            marks = {room: cursor.mark_of(room) for room in log.grid.rooms()}
            coloured = [room for room, mark in marks.items() if mark in acts.REGION_MARKS]
            region_of = {}
            for room in coloured:
                if room not in region_of:
                    region_of.update(dict.fromkeys(joined_to(cursor, room), room))
                for offset in log.grid.offsets[room]:
                    near = room + offset
                    assert marks.get(near) != marks[room] or region_of.get(near) == region_of[room]


@pytest.mark.parametrize("name", ["astar", "greedy"])
@pytest.mark.parametrize(
    "more",
    [{"grid": grid} for grid in GRIDS]
    + [{"digs": 2}, {"doors": 1, "loops": 10}, {"portals": 2}, {"gates": 3}],
    ids=str,
)
def test_the_open_list_is_shown_in_the_order_in_which_it_is_taken(name, more):
    log = solving(name, **{"loops": 60, **more})
    shown = []
    visits = 0
    for step, cursor in steps_of(log):
        now_shown = [item.text for item in held_items(log, log.lesson, cursor, 9999).first_items]
        if step.verb == acts.VISIT:
            assert shown[0].startswith(f"{log.grid.label(step.room)}: ")
            assert now_shown == shown[1:]
            visits += 1
        shown = now_shown
    assert visits > 5


def test_astar_shows_the_distance_so_far_as_g_and_the_manhattan_distance_as_h():
    maze = make(Recipe("kruskal", 9, 8, 2, loops=100)).maze
    log = solving("astar", loops=100)
    exit_x, exit_y = maze.grid.place(maze.exit)
    first_shown = ""
    for step, cursor in steps_of(log):
        if step.verb == acts.VISIT:
            x, y = maze.grid.place(step.room)
            g = maze.depths[step.room]
            h = abs(x - exit_x) + abs(y - exit_y)
            assert sentences(log, log.lesson, cursor.step).did.endswith(f"g = {g}, h = {h}, f = {g + h}.")
            assert first_shown == f"{x + 1},{y + 1}: {g}+{h}={g + h}"
        for item in held_items(log, log.lesson, cursor, 1).first_items:
            first_shown = item.text


def test_the_total_weight_is_that_of_the_tree_and_leaves_out_the_loops():
    tree = make(Recipe("kruskal", 9, 8, 2)).maze
    for name in ("weighted-prim", "weighted-kruskal", "boruvka"):
        recipe = Recipe(name, 9, 8, 2, loops=50)
        log = LessonLog(recipe.lay_out(), ALGORITHMS[name].lesson)
        finish(build(recipe, log))
        opened = [weight for (room, other), weight in log.weights.items() if other in tree.neighbours(room)]
        assert log.total_weight_at(0) == 0
        assert log.total_weight_at(log.last_step) == sum(opened)
    assert carving("prim").total_weight_at(1) is None
