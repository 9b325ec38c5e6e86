"""A hint bars a medal in its maze, under whatever name that maze is played."""

from dataclasses import replace
from datetime import date
from itertools import combinations

import pytest

from game.files.exporting.text import maze_text
from game.files.importing import parse_drawing
from game.files.records.hints import SAME_AS_KRUSKAL
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game
from tests.files.records.playing import LEVEL, Sitting, played, store, tamper

KRUSKAL = Level(Recipe("kruskal", 9, 7, seed=4), Rules(time_limit=60), name="Thicket", tier="Easy")
DAILY = Daily.of(date(2026, 2, 28))
RING = bytes(not (3 < x < 6 and 3 < y < 6) for y in range(10) for x in range(10))


def with_recipe(level, **changes):
    return replace(level, recipe=replace(level.recipe, **changes))


def slower(level):
    return replace(level, rules=replace(level.rules, gentle=True))


def maze_of(level):
    return make(level.recipe)[1]


def clear(records, game, maze=None):
    """Stores a clear for the game. Only the run's outcome matters here, so the run is the corridor's."""
    records.add_run(game, played(LEVEL), None, maze)


def after_hint(folder, level, maze=None):
    """The records of the next sitting, after a hint in this one."""
    records = Sitting(folder)
    records.note_try(level, hinted=True, maze=maze)
    records.close()
    return Sitting(folder)


def after_earlier_release_stored_hint(folder, level, count=0):
    tamper(store(folder), f"INSERT INTO tries VALUES (1, '{level.record_key}', {count}, 1)")
    return Sitting(folder)


SAME_MAZE = {
    "itself": KRUSKAL,
    "weighted-prim": KRUSKAL.carved_by("weighted-prim"),
    "weighted-kruskal": KRUSKAL.carved_by("weighted-kruskal"),
    "boruvka": KRUSKAL.carved_by("boruvka"),
    "slower pace": slower(KRUSKAL),
    "its code": Level(KRUSKAL.recipe),
    "all at once": slower(Level(KRUSKAL.recipe).carved_by("boruvka")),
}
SAME_WALLS = {
    "fog": replace(KRUSKAL, rules=Rules(fog=3)),
    "gems": with_recipe(KRUSKAL, gems=2),
    "a door": with_recipe(KRUSKAL, doors=1),
}
OTHER_MAZES = {
    "prim": KRUSKAL.carved_by("prim"),
    "seed": KRUSKAL.with_seed(5),
    "size": with_recipe(KRUSKAL, width=7, height=9),
    "loops": with_recipe(KRUSKAL, loops=50),
    "grid": with_recipe(KRUSKAL, grid="hex"),
    "exit": with_recipe(KRUSKAL, exit="2,1"),
    "shape": with_recipe(KRUSKAL, outline=b"\1" * 62 + b"\0"),
}


@pytest.mark.parametrize("loops", [0, 40])
@pytest.mark.parametrize(("grid", "outline"), [*((grid, None) for grid in GRIDS), ("square", RING)])
def test_the_algorithms_that_share_a_hint_are_just_those_that_carve_the_same_maze(grid, outline, loops):
    recipe = Recipe("dfs", 10, 10, seed=3, loops=loops, grid=grid, outline=outline)
    mazes = {name: make(replace(recipe, algorithm=name))[1] for name in sorted(recipe.algorithms())}
    alike = [(one, other) for one, other in combinations(mazes, 2) if mazes[one] == mazes[other]]
    assert alike == list(combinations(sorted(SAME_AS_KRUSKAL), 2))


@pytest.mark.parametrize("name", SAME_MAZE | SAME_WALLS)
def test_a_hint_counts_under_another_name_until_the_maze_is_cleared_under_either(tmp_path, name):
    level = (SAME_MAZE | SAME_WALLS)[name]
    assert maze_of(level).sides == maze_of(KRUSKAL).sides
    records = after_hint(tmp_path, KRUSKAL)
    assert records.tries(level).hinted
    clear(records, Game(level))
    records = Sitting(tmp_path)
    assert not records.tries(level).hinted
    assert not records.tries(KRUSKAL).hinted
    assert after_hint(tmp_path, level).tries(KRUSKAL).hinted


@pytest.mark.parametrize("name", OTHER_MAZES)
def test_another_maze_is_not_barred_and_clearing_it_lifts_nothing(tmp_path, name):
    level = OTHER_MAZES[name]
    records = after_hint(tmp_path, KRUSKAL, maze_of(KRUSKAL))
    assert not records.tries(level, maze_of(level)).hinted
    clear(records, Game(level), maze_of(level))
    assert records.tries(KRUSKAL, maze_of(KRUSKAL)).hinted


def test_running_out_of_time_does_not_lift_the_bar(tmp_path):
    timed = replace(LEVEL, rules=Rules(time_limit=1))
    records = after_hint(tmp_path, LEVEL)
    records.add_run(Game(timed), played(timed, wait=500), None)
    assert records.tries(LEVEL).hinted


def test_the_carved_maze_ties_a_level_with_a_min_route_to_its_code_and_its_drawing(tmp_path):
    level = with_recipe(KRUSKAL, min_route=maze_of(KRUSKAL).steps + 1)
    settled, maze = make(level.recipe)
    assert settled.seed != level.recipe.seed
    code = Level(settled)
    drawing = Level(parse_drawing(maze_text(maze)))
    records = after_hint(tmp_path, level, maze)
    assert records.tries(code, maze_of(code)).hinted
    assert records.tries(drawing).hinted
    assert not records.tries(KRUSKAL, maze_of(KRUSKAL)).hinted
    clear(records, Game(drawing))
    assert not records.tries(level, maze).hinted


@pytest.mark.parametrize("hinted", [DAILY.level, slower(DAILY.level), Level(DAILY.level.recipe)])
def test_no_clear_under_any_name_lifts_the_bar_on_a_daily(tmp_path, hinted):
    code = Level(DAILY.level.recipe)
    records = after_hint(tmp_path, hinted)
    records.note_try(DAILY.level, started=True)
    for game in (DAILY, Game(DAILY.level), Game(code)):
        clear(records, game)
    records = Sitting(tmp_path)
    assert records.tries(DAILY.level).hinted
    assert records.tries(slower(DAILY.level)).hinted
    assert records.tries(DAILY.level).count == 1
    assert not records.tries(code).hinted


def test_a_daily_that_was_tried_and_cleared_without_a_hint_is_not_barred(tmp_path):
    records = Sitting(tmp_path)
    records.note_try(DAILY.level, started=True)
    clear(records, Game(Level(DAILY.level.recipe)))
    assert not records.tries(DAILY.level).hinted


@pytest.mark.parametrize("name", SAME_MAZE)
def test_a_hint_that_an_earlier_release_stored_counts_until_the_maze_is_cleared(tmp_path, name):
    records = after_earlier_release_stored_hint(tmp_path, SAME_MAZE[name])
    assert records.tries(SAME_MAZE[name]).hinted
    assert records.tries(KRUSKAL).hinted
    assert not records.tries(KRUSKAL.carved_by("prim")).hinted
    clear(records, Game(KRUSKAL))
    assert not Sitting(tmp_path).tries(SAME_MAZE[name]).hinted


def test_a_daily_keeps_the_hint_and_the_tries_that_an_earlier_release_stored(tmp_path):
    records = after_earlier_release_stored_hint(tmp_path, DAILY.level, count=2)
    records.note_try(DAILY.level, started=True)
    clear(records, DAILY)
    tries = Sitting(tmp_path).tries(DAILY.level)
    assert (tries.count, tries.hinted) == (3, True)
