"""The daily maze: which maze a date gives, and the streak."""

from datetime import date, timedelta
from statistics import median

import pytest

from game.files.records.hints import is_daily
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.rules.bots.pilot import piloted
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.level import Level
from game.rules.modes.daily import Daily, streak
from game.rules.par import par

FIRST_THEMED_DAY = date(2026, 12, 29)
MONDAY = date(2027, 1, 4)


def days_from(first, count, step=1):
    return [first + timedelta(days=number * step) for number in range(count)]


def carved(level):
    return make(level.recipe, demand_of(level.rules))


def test_the_plain_maze_of_a_date_is_the_one_that_earlier_releases_give():
    levels = [Daily.in_any_release(day)[-1].level for day in days_from(MONDAY, 7)]
    assert [(level.recipe.code, level.rules.fog) for level in levels] == [
        ("growing-tree-22x13-20270104", None),
        ("growing-tree-26x16-20270105", None),
        ("dfs-30x18-20270106-loops15", None),
        ("growing-tree-34x20-20270107", None),
        ("hunt-and-kill-24x14-20270108", 7),
        ("hunt-and-kill-42x24-20270109-loops10", None),
        ("prim-30x18-20270110-loops10", 6),
    ]


def test_the_themes_start_on_the_29th_of_december_2026():
    assert Daily.of(date(2026, 12, 28)).level.recipe.code.endswith("-22x13-20261228")
    assert Daily.of(FIRST_THEMED_DAY).level.recipe.grid == "round"


def test_each_weekday_has_its_own_grid_or_thing():
    def theme_of(level):
        recipe = level.recipe
        counts = {"digs": recipe.digs, "minotaur": level.rules.minotaur, **recipe.thing_counts}
        names = [recipe.grid, *(name for name, count in counts.items() if count)]
        return " ".join(names).removeprefix("square ")

    themes = [theme_of(Daily.of(day).level) for day in days_from(MONDAY, 14)]
    assert themes == ["hex", "round", "digs", "weave", "doors", "gates", "minotaur"] * 2


def check_that_it_can_be_cleared(day):
    """Returns the walls of the day's maze."""
    level = Daily.of(day).level
    recipe, maze = carved(level)
    assert piloted(maze, level.rules).outcome is Outcome.CLEARED, day
    from_code = make(parse_code(recipe.code)).maze
    assert (from_code.sides, from_code.things, from_code.digs) == (maze.sides, maze.things, maze.digs), day
    return bytes(maze.sides)


def test_the_pilot_clears_the_first_week_and_each_printed_code_gives_its_maze():
    for day in days_from(FIRST_THEMED_DAY, 7):
        check_that_it_can_be_cleared(day)


@pytest.mark.sweep
@pytest.mark.parametrize("weekday", range(7))
def test_three_years_of_a_weekday_can_be_cleared_and_no_maze_comes_twice(weekday):
    days = days_from(MONDAY + timedelta(days=weekday), 3 * 52, step=7)
    assert len({check_that_it_can_be_cleared(day) for day in days}) == len(days)


@pytest.mark.sweep
def test_par_rises_through_the_week():
    usual_pars = []
    for first in days_from(MONDAY, 7):
        levels = [Daily.of(day).level for day in days_from(first, 26, step=7)]
        usual_pars.append(median(par(carved(level).maze, level.rules) for level in levels))
    assert usual_pars == sorted(set(usual_pars))


def test_both_mazes_of_a_day_are_known_as_dailies_and_their_bare_codes_are_not():
    themed, plain = Daily.in_any_release(FIRST_THEMED_DAY)
    assert themed == Daily.of(FIRST_THEMED_DAY)
    assert plain.level.recipe.code.endswith("-26x16-20261229")
    for daily in (themed, plain):
        assert is_daily(daily.level)
        assert not is_daily(Level(daily.level.recipe))


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_counts_days_in_a_row_up_to_today_or_yesterday(days_ago, length):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(days=days) for days in days_ago}, today) == length
