"""Keys, portals, gems, the flood and shifting walls, in a run."""

from dataclasses import replace
from random import Random

import pytest

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST
from game.maze.route import solved
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.events import EventKind, Outcome
from game.rules.hazards.flood import Flood
from game.rules.hazards.shifting import Shifting
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.par import Medal, par
from game.rules.review import route_back, wrong_turns
from game.rules.run import Run
from game.rules.session import Playback, Session
from tests.drawing import maze_in
from tests.players import Collector, Perfect
from tests.rules.walking import Walk, hold, tap

COMB = maze_in("""
###############
#S           E#
### ####### ###
### ####### ###
###############
""")
LEFT_TOOTH, RIGHT_TOOTH = COMB.grid.room(1, 1), COMB.grid.room(5, 1)
LOCKED = finish(solved(replace(COMB, things=(Door(COMB.grid.room(3, 0), COMB.grid.room(4, 0), LEFT_TOOTH),))))
PORTALS = finish(solved(replace(COMB, things=(Portal(LEFT_TOOTH, RIGHT_TOOTH),))))
FETCH = tap(EAST, 0), tap(SOUTH, 200), tap(NORTH, 400), hold(EAST, 600)


def test_a_door_is_a_wall_until_its_key_is_fetched():
    assert Walk(LOCKED, hold(EAST, 0)).place == (3, 0)
    walk = Walk(LOCKED, *FETCH)
    assert (walk.run.outcome, walk.run.steps, LOCKED.steps) == (Outcome.CLEARED, 8, 8)
    assert walk.events.count(EventKind.PICKED_UP) == 1
    assert Walk(LOCKED, hold(EAST, 0)).place == (3, 0), "one run has opened the door for the next"


def test_a_portal_costs_no_step_and_a_held_key_runs_on_out_of_its_twin():
    walk = Walk(PORTALS, tap(EAST, 0), hold(SOUTH, 200), tap(EAST, 900))
    assert walk.rooms == [(0, 0), (1, 0), (1, 1), (5, 1), (5, 0), (6, 0)]
    assert walk.run.steps == PORTALS.steps == 4


def test_a_tap_into_a_portal_stays_in_its_twin_and_a_click_leads_back_through_it():
    there = tap(EAST, 0), tap(SOUTH, 200)
    assert Walk(PORTALS, *there).place == (5, 1)
    assert Walk(PORTALS, *there, tap(NORTH, 500), [(900, Input(Command.WALK_TO, COMB.entrance))]).place == (
        0,
        0,
    )


def test_all_gems_earn_a_star_and_fetching_one_is_no_wrong_turn():
    one, two = (
        replace(COMB, things=tuple(map(Gem, gems))) for gems in ((LEFT_TOOTH,), (LEFT_TOOTH, RIGHT_TOOTH))
    )
    runs = [Walk(maze, *FETCH).run for maze in (one, two, COMB)]
    assert [(run.gems, run.star) for run in runs] == [(1, True), (1, False), (0, False)]
    assert [len(wrong_turns(run, list(route_back(run, run.maze)))) for run in runs] == [0, 0, 1]
    assert Walk(one, hold(EAST, 0)).run.medal is Medal.GOLD


def test_an_ace_is_a_nearly_perfect_run_and_still_a_gold():
    assert [(run.medal, run.ace) for run in (Walk(COMB, hold(EAST, wait)).run for wait in (0, 1500))] == [
        (Medal.GOLD, True),
        (Medal.GOLD, False),
    ]


def test_a_hint_seen_in_an_earlier_try_costs_the_medal_too():
    session = Session(COMB, Rules(), Playback([(0, Input(Command.PRESS, EAST))]))
    session.runs[0].hinted_before = True
    session.play(200)
    assert (session.runs[0].outcome, session.runs[0].medal) == (Outcome.CLEARED, None)


def test_the_water_comes_after_the_head_start_and_follows_the_corridors():
    rules = Rules(flood=2)
    at_home = Walk(COMB, rules=rules)
    assert (at_home.run.outcome, at_home.run.seconds) == (Outcome.FLOODED, 2)
    ahead, aside = (
        Walk(COMB, tap(EAST, 0), tap(way, 200), rules=rules, until=9000).run for way in (EAST, SOUTH)
    )
    assert ahead.outcome is Outcome.FLOODED and ahead.tick == aside.tick > at_home.run.tick


@pytest.mark.parametrize("things", ["", "-doors2", "-portals2", "-loops10-doors1-portals1"])
@pytest.mark.parametrize("grid", GRIDS)
def test_the_flood_spares_a_player_who_makes_par_and_catches_one_who_takes_three_times_that(grid, things):
    tried = 0
    for seed in range(6):
        try:
            maze, rules = make(parse_code(f"wilson-18x14-{seed}-{grid}{things}"))[1], Rules(flood=4)
            flood = Run(maze, rules).hazard(Flood)
        except InputError:
            continue
        tried += 1
        for pars, is_caught in ((1, False), (3, True)):
            ticks = pars * par(maze, rules) * 120 / len(maze.route)
            leads = [
                maze.depths[room] - flood.front(ticks * index) for index, room in enumerate(maze.route, 1)
            ]
            assert (min(leads) <= 0) == is_caught
    assert tried >= 3


def test_a_head_start_is_lengthened_until_the_route_has_left_the_entrance():
    assert Walk(COMB, hold(EAST, 0), rules=Rules(flood=0)).run.outcome is Outcome.CLEARED


def test_going_to_a_door_without_its_key_is_a_wrong_turn():
    run = Walk(
        LOCKED,
        hold(EAST, 0),
        hold(WEST, 1000),
        *(tap(way, 2000 + 200 * n) for n, way in enumerate((EAST, SOUTH, NORTH))),
        hold(EAST, 2600),
        until=9000,
    ).run
    (turn,) = wrong_turns(run, list(route_back(run, run.maze)))
    assert [COMB.grid.place(room)[0] for room in turn.rooms] == [1, 2, 3, 2, 1]


def test_what_cannot_be_made_fair_is_refused_with_the_reason():
    with pytest.raises(InputError, match="a flood among shifting walls cannot be made fair"):
        Rules(flood=5, shifting=1)
    with pytest.raises(InputError, match="up to 10,000 rooms"):
        Level(parse_code("dfs-101x100-1"), Rules(shifting=1))


def reach(maze, start):
    rooms = {start}
    while further := {near for room in rooms - {maze.exit} for near in maze.neighbours(room)} - rooms:
        rooms |= further
    return rooms


@pytest.mark.parametrize("things", ["", "-loops10", "-to.centre-doors2-portals1-gems3"])
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square-*", "hex-")
def test_shifting_walls_warn_spare_the_player_and_never_cut_off_the_exit_or_open_round_a_door(grid, things):
    maze, random = make(replace(parse_code(f"kruskal-11x11-1-{grid}{things}"), any_seed=True))[1], Random(1)
    run, before, warned, moves = Run(maze, Rules(shifting=20, speed=20)), reach(maze, maze.entrance), {}, 0
    while run.tick < 1200 and not run.outcome:
        warned = {passage: warned.get(passage, run.tick) for passage in run.hazard(Shifting).closing}
        events = run.advance([Input(Command.STEER, run.hazard(Shifting).origin)] * (random.random() < 0.1))
        closed = [event.room for event in events if event.kind is EventKind.WALL_CLOSED]
        moves += len(closed) // 2
        assert all(
            run.tick - warned[frozenset(pair)] >= 118 for pair in zip(closed[::2], closed[1::2], strict=True)
        )
        assert run.walker.other_room in (run.walker.room, *run.walkable.neighbours(run.walker.room))
        if closed:
            assert reach(run.maze, maze.entrance) == before
            assert all(len(run.maze.onward(room)) == 1 for room in maze.twins)
            assert not {door.beyond for door in maze.things_of(Door) if door.key not in run.taken} & reach(
                run.walkable, maze.entrance
            )
    assert moves > 2 * (run.seconds - 1) and run.maze.sides != maze.sides


@pytest.mark.parametrize(("rate", "gentle"), [(0.5, False), (3, False), (4, True)])
def test_walls_move_at_their_rate(rate, gentle):
    session = Session(
        make(parse_code("wilson-20x20-1"))[1], Rules(shifting=rate, gentle=gentle), Playback([])
    )
    opened = [event for event in session.play(1200)[0] if event.kind is EventKind.WALL_OPENED]
    assert len(opened) / 2 == 10 * rate / (1 + gentle)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(flood=9), Rules(shifting=5)], ids=["still", "flood", "shifting"]
)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square-*", "*-still")
def test_every_mix_is_cleared_and_replays_exactly(grid, rules):
    maze = make(parse_code(f"growing-tree-18x16-3-{grid}-doors2-portals2-gems4"))[1]
    for run in (
        Perfect(maze).play(rules),
        piloted(maze, rules),
        Collector(maze).play(replace(rules, flood=None)),
    ):
        assert run.outcome is Outcome.CLEARED
        assert rules.shifting or run.star or run.steps == maze.steps
        session = Session(maze, run.rules, Playback(run.replay))
        session.play(run.tick)
        assert (session.runs[0].footsteps, session.runs[0].maze) == (run.footsteps, run.maze)
