"""The perfect run, the crown, and what a finished run is measured against."""

from dataclasses import replace

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.perfect import earns_crown, perfect_run
from game.rules.review import as_walked, efficiency, rooms_of, route_back, without_loops, wrong_turns
from game.rules.run import Run
from game.rules.session import Playback, Session
from tests.players import Collector, Perfect


def maze_of(code):
    return make(parse_code(code)).maze


def replayed(maze, rules, replay):
    session = Session(maze, rules, Playback(replay))
    session.play(120 * 60)
    return session.runs[0]


def review(run):
    maze = finish(as_walked(run))
    route = list(route_back(run, maze))
    return efficiency(run, maze), route[::-1], wrong_turns(run, route)


@pytest.mark.parametrize("things", ["", "-loops20-doors1-portals1", "-gates3-digs1"])
@pytest.mark.parametrize("grid", GRIDS)
def test_a_perfect_run_takes_the_fewest_steps_at_a_dash_and_earns_the_crown(grid, things):
    maze = maze_of(f"kruskal-16x14-3-{grid}{things}")
    perfect = finish(perfect_run(maze, Rules()))
    run = replayed(maze, Rules(), perfect.replay)
    assert (run.outcome, run.steps, run.seconds) == ("cleared", maze.steps, perfect.seconds)
    at_a_dash = maze.steps / 15
    assert at_a_dash <= perfect.seconds <= at_a_dash * 1.05 + 0.4 * len(run.dug) + 0.1
    assert finish(earns_crown(run, maze))


@pytest.mark.parametrize(
    "rules", [Rules(minotaur=4), Rules(shifting=3), Rules(flood=3, gentle=True)], ids=str
)
def test_a_perfect_run_gets_past_every_hazard_and_is_no_slower_than_the_pilot(rules):
    maze = maze_of("wilson-12x9-1-loops20")
    perfect = finish(perfect_run(maze, rules))
    assert replayed(maze, rules, perfect.replay).outcome == "cleared"
    assert perfect.seconds <= piloted(maze, rules).seconds


def test_an_ace_that_never_dashes_earns_no_crown_and_neither_does_a_perfect_run_with_a_hint():
    maze = maze_of("dfs-12x8-20")
    walked = Perfect(maze).play(Rules())
    assert walked.ace and not finish(earns_crown(walked, maze))
    hinted = replayed(maze, Rules(), [(0, Input(Command.HINT)), *finish(perfect_run(maze, Rules())).replay])
    assert hinted.outcome == "cleared" and not finish(earns_crown(hinted, maze))


@pytest.mark.parametrize("code", ["prim-12x9-4-gems4", "wilson-14x10-2-loops10-hex-doors1-gems3"])
def test_a_faultless_run_for_all_the_gems_is_fully_efficient_and_its_detours_are_on_the_route(code):
    maze = maze_of(code)
    run = Collector(maze).play(Rules())
    share, route, wrong = review(run)
    assert run.star and run.steps > maze.steps
    assert (share, wrong) == (1, [])
    assert set(maze.pickups) <= set(route)


def test_a_step_astray_on_the_way_to_a_gem_still_costs_efficiency():
    maze = maze_of("prim-12x9-4-gems1")
    way = rooms_of(Collector(maze).play(Rules()))
    index, astray = next(
        (index, near)
        for index, room in enumerate(way[1:], 1)
        for near in maze.neighbours(room)
        if near not in way
    )
    run = Run(maze, Rules())
    for room in [*way[1 : index + 1], astray, *way[index:]]:
        run.advance([Input(Command.STEER, room)])
        while run.walker.room != room:
            run.advance()
    share, route, _wrong = review(run)
    assert (route, share) == (way, (len(way) - 1) / (len(way) + 1))


def test_among_shifting_walls_a_walk_that_never_turns_back_has_no_wrong_turn():
    for seed in range(8):
        run = piloted(maze_of(f"dfs-10x8-{seed}"), replace(Rules(), shifting=3))
        share, route, wrong = review(run)
        rooms = rooms_of(run)
        turned_back = len(set(rooms)) < len(rooms)
        assert (share < 1, bool(wrong)) == (turned_back, turned_back)
        assert set(route) <= set(rooms)


def test_loops_are_cut_out_of_a_walk_and_the_first_visit_stays():
    assert without_loops("abcbdedf") == [0, 1, 4, 7]
