"""The log of a carving, and a cursor that plays it either way."""

from itertools import pairwise
from random import Random

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.maze.maze import survey
from game.maze.work import finish


def logged(recipe):
    log = Log(recipe.lay_out())
    finish(build(recipe, log))
    return log


def looks(cursor):
    """Each room's sides and mark, without what a cursor remembers for fading."""
    return [cell & 0x1FF for cell in cursor.cells]


def played_to(log, step):
    cursor = Cursor(log)
    cursor.seek(step)
    return looks(cursor)


def finished_looks(maze):
    return [
        sides << 5 | acts.CARVED if inside else 0
        for sides, inside in zip(maze.sides, maze.grid.inside, strict=True)
    ]


@pytest.mark.parametrize("loops", [0, 30])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_stepping_to_the_end_equals_carving_at_once(algorithm, loops):
    for size in ((1, 2), (6, 1), (2, 2), (11, 8)):
        recipe = Recipe(algorithm, *size, 5, loops)
        log = logged(recipe)
        cursor = Cursor(log)
        for step in range(log.last_step + 1):
            cursor.seek(step)
        assert log.complete
        assert looks(cursor) == finished_looks(make(recipe)[1])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_rewinding_to_any_step_equals_playing_forward_to_it(algorithm):
    log = logged(Recipe(algorithm, 7, 6, 2, loops=25))
    cursor, forwards = Cursor(log), []
    for step in range(log.last_step + 1):
        cursor.seek(step)
        forwards.append(looks(cursor))
    assert not any(forwards[0])
    steps = range(len(forwards))
    for step in [*reversed(steps), *Random(1).choices(steps, k=60)]:
        cursor.seek(step, stamp=step * 9973)
        assert cursor.is_at(step)
        assert looks(cursor) == forwards[step]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.quick_cases("dfs", "kruskal")
def test_a_large_maze_with_merged_steps_rewinds_in_small_moves_to_the_same_states(algorithm):
    recipe = Recipe(algorithm, 80, 64, 3, loops=10)
    log = logged(recipe)
    assert max(after - before for before, after in pairwise(log.dug)) == 2
    cursor = Cursor(log)
    cursor.seek(log.last_step)
    assert looks(cursor) == finished_looks(make(recipe)[1])
    for step in [*Random(2).sample(range(log.last_step), 3), 0]:
        while not cursor.is_at(step):
            cursor.seek(step, most=777)
        assert looks(cursor) == played_to(log, step)


def test_a_limited_move_changes_no_more_rooms_than_allowed_and_reports_them_all():
    log = logged(Recipe("kruskal", 12, 9, 1))
    cursor = Cursor(log)
    for step in (log.last_step, 0):
        while not cursor.is_at(step):
            before = looks(cursor)
            rooms = cursor.seek(step, most=7)
            changed = [room for room, look in enumerate(looks(cursor)) if look != before[room]]
            assert len(changed) <= 7
            assert all(room in rooms for room in changed)
    assert not cursor.seek(0)


@pytest.mark.parametrize(
    ("algorithm", "mark"),
    [
        ("dfs", acts.ACTIVE),
        ("prim", acts.FRONTIER),
        ("kruskal", acts.LONE),
        ("kruskal", acts.REGION + 1),
        ("wilson", acts.SKETCHED),
        ("aldous-broder", acts.ACTIVE),
        ("hunt-and-kill", acts.ACTIVE),
        ("growing-tree", acts.ACTIVE),
        ("eller", acts.REGION + 1),
        ("division", acts.FIELD),
        ("sidewinder", acts.ACTIVE),
    ],
)
def test_an_algorithm_shows_its_working_state(algorithm, mark):
    log = logged(Recipe(algorithm, 6, 5, 1))
    assert mark in {look & 31 for step in range(log.last_step) for look in played_to(log, step)}


def test_the_hunt_scans_and_its_line_is_gone_at_the_end():
    log = logged(Recipe("hunt-and-kill", 12, 9, 1))
    assert any(log.scans)
    assert log.scans[-1] == log.heads[-1] == 0


def test_tracing_a_drawn_maze_restores_its_loops_and_sealed_rooms():
    # A loop of four rooms, beside two rooms that are joined only to each other.
    grid = SquareGrid.of(3, 2)
    sides = bytes([0] * 5 + [0, 6, 12, 4, 0] + [0, 3, 9, 1, 0] + [0] * 5)
    maze = finish(survey(grid, sides, grid.first_room))
    log = logged(Recipe.of_drawing(maze))
    assert played_to(log, log.last_step) == finished_looks(maze)


def test_a_carving_that_nobody_watches_any_more_still_gives_the_same_maze():
    recipe = Recipe("prim", 40, 40, 1)
    log = Log(recipe.lay_out())
    work = build(recipe, log)
    next(work)
    log.abandoned = True
    assert finish(work) == make(recipe)[1]
    assert 0 < log.last_step < 1599
    assert not log.complete


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_timeline_rises_from_0_to_1_and_leads_back_to_each_step(algorithm):
    for size in ((1, 2), (9, 7)):
        log = logged(Recipe(algorithm, *size, 4))
        steps = range(log.last_step + 1)
        fractions = [log.fraction_at(step) for step in steps]
        assert (fractions[0], fractions[-1]) == (0, 1)
        assert all(before < after for before, after in pairwise(fractions))
        assert [log.step_at(fraction) for fraction in fractions] == list(steps)
        assert (log.step_at(-1), log.step_at(2)) == (0, log.last_step)


def test_the_timeline_gives_the_last_rooms_of_a_random_walk_less_time_than_their_steps_take():
    log = logged(Recipe("aldous-broder", 20, 20, 1))
    nearly_done = log.dug.index(380)
    assert nearly_done / log.last_step + 0.2 < log.fraction_at(nearly_done) < 0.95


def test_an_unfinished_timeline_estimates_by_the_rooms_dug():
    recipe = Recipe("binary-tree", 50, 50, 1)
    log = Log(recipe.lay_out())
    work = build(recipe, log)
    while log.last_step < 500:
        next(work)
    assert not log.complete
    assert log.fraction_at(500) == pytest.approx(0.2)
