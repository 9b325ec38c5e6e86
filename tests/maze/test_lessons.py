"""A lesson is read from the acts of the real function, so it must fit them."""

from itertools import combinations
from math import dist

import pytest

from game.look.palette import STANDARD
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.log import acts
from game.maze.log.cursor import Cursor
from game.maze.log.lesson_log import LessonLog
from game.maze.log.lesson_text import held, joined_to, sentences
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.maze.work import finish


def carving(name, grid="square", size=(9, 8), seed=2):
    recipe = Recipe(name, *size, seed, grid=grid)
    finish(build(recipe, story := LessonLog(recipe.lay_out(), ALGORITHMS[name].lesson)))
    return story


def solving(name, **more):
    maze = make(Recipe("kruskal", 9, 8, 2, **more))[1]
    finish(Attempt(name, maze, 1).run(story := LessonLog(maze.grid, SOLVERS[name].lesson, maze.sides)))
    return story


def steps_of(story, backwards=False):
    cursor, steps = Cursor(story), range(story.last_step + 1)
    for number in reversed(steps) if backwards else steps:
        cursor.seek(number)
        assert cursor.step == number
        yield story.step(number), cursor


def stories_of(kind, name):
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
    lesson, lit = kind[name].lesson, set()
    assert 5 <= len(lesson.code) <= 10 and max(map(len, lesson.code)) <= 44
    for story in stories_of(kind, name):
        forwards, backwards = (
            [
                (sentences(story, lesson, at.step), held(story, lesson, at, 30))
                for _, at in steps_of(story, way)
            ]
            for way in (False, True)
        )
        assert forwards == backwards[::-1] and all(did and why for (did, why), _ in forwards[1:])
        assert sorted(works := [*map(story.work_at, range(story.last_step + 1))]) == works and len(
            {*works}
        ) == len(works)
        lit |= {story.step(number).line for number in range(1, story.last_step + 1)}
    assert lit >= {number for number, line in enumerate(lesson.lines) if line.code and line.key is not None}


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_story_ends_in_the_maze_that_is_carved_at_once(name):
    for story in stories_of(ALGORITHMS, name):
        maze, cursor = make(Recipe(name, 9, 8, 2, grid=story.grid.name))[1], Cursor(story)
        cursor.seek(story.last_step)
        assert all(cursor.state(room) == (acts.CARVED, maze.sides[room]) for room in maze.grid.rooms())


def test_the_stack_shown_is_the_way_back_to_the_first_room():
    story = carving("dfs")
    for step, cursor in steps_of(story):
        if step.verb == acts.PUSH:
            towards, way = joined_to(cursor, story.grid.first_room), [step.ahead]
            while way[-1] != story.grid.first_room:
                way.append(towards[way[-1]])
            assert [item.text for item in held(story, story.lesson, cursor, 99)[1]] == [
                *map(story.grid.label, way)
            ]


@pytest.mark.parametrize("name", ["bfs", "weighted-prim"])
def test_the_first_room_shown_is_the_next_to_be_taken(name):
    story, first, checked = solving(name, loops=40) if name in SOLVERS else carving(name), None, 0
    for step, cursor in steps_of(story):
        if step.verb in (acts.VISIT, acts.DIG):
            assert first == story.grid.label(step.ahead or step.room)
            checked += 1
        first = next((item.text.split(":")[0] for item in held(story, story.lesson, cursor, 9)[1]), None)
    assert checked > 70


def test_kruskal_refuses_just_the_walls_that_would_make_a_loop():
    story, refused = carving("kruskal"), 0
    for step, cursor in steps_of(story):
        if step.verb == acts.REJECT:
            refused += 1
            assert (
                step.ahead in joined_to(cursor, step.room)
                and "loop" in sentences(story, story.lesson, cursor.step)[1]
            )
    assert refused == 8 * 7  # of all the walls, those that a tree leaves


@pytest.mark.parametrize("name", ["kruskal", "boruvka", "growing-forest", "eller"])
@pytest.mark.quick_cases("eller", "boruvka")
def test_regions_that_touch_never_look_alike(name):
    colours = [STANDARD.look_of(mark)[0] for mark in acts.REGION_MARKS]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 0.2
    for grid in ["square"] if name == "eller" else GRIDS:
        story = carving(name, grid, (14, 12))
        for _, cursor in steps_of(story):
            marks, region_of = {room: cursor.state(room)[0] for room in story.grid.rooms()}, {}
            for room in (room for room in marks if marks[room] in acts.REGION_MARKS):
                region_of |= {} if room in region_of else dict.fromkeys(joined_to(cursor, room), room)
                for near in (room + offset for offset in story.grid.offsets[room]):
                    assert marks.get(near) != marks[room] or region_of.get(near) == region_of[room]
