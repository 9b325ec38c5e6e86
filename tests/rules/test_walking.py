"""How moving feels. Scenes are drawn, and keys are timed in milliseconds."""

from itertools import pairwise
from random import Random

import pytest

from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST
from game.rules.events import EventKind
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.run import Run
from game.rules.session import Playback, Seat, Session
from tests.drawing import maze_in
from tests.rules.walking import Walk, dash, hold, tap

CORRIDOR = """
#########################
#S                     E#
#########################
"""
BENDS = """
###########
#S    #   #
##### # # #
#   #   # #
# # ##### #
#E#       #
##### #####
#         #
###########
"""
SIDE_DOOR = """
###################
#S                #
######### #########
#E                #
###################
"""
U_TURN = """
###########
#S        #
######### #
#         #
### #######
#        E#
###########
"""
OPEN_FIELD = """
#########
#S      #
# # # # #
#       #
# # # # #
#      E#
#########
"""


@pytest.mark.parametrize("fps", [20, 30, 60, 144])
@pytest.mark.parametrize("speed", [3, 10, 60])
def test_a_tap_of_up_to_150_ms_moves_exactly_one_room(fps, speed):
    for length in (1, 30, 80, 120, 150):
        for start in (0, 7, 24, 49):
            assert Walk(
                CORRIDOR, hold(EAST, start, length), fps=fps, until=700, rules=Rules(speed=speed)
            ).place == (1, 0)


def test_a_hold_starts_at_once_and_never_halts():
    xs = [x for x, _ in Walk(CORRIDOR, hold(EAST, 0), until=900).positions]
    assert xs[0] > 0
    assert all(0.04 < after - before < 0.084 for before, after in pairwise(xs))


def test_running_covers_the_levels_speed_and_dashing_half_as_much_again():
    def ticks_for_six_rooms(script, speed):
        footsteps = Walk(CORRIDOR, script, rules=Rules(speed=speed)).run.footsteps
        return footsteps[9][0] - footsteps[3][0]

    assert ticks_for_six_rooms(hold(EAST, 0), 10) == 72
    assert ticks_for_six_rooms(hold(EAST, 0), 4) == 180
    assert ticks_for_six_rooms(dash(EAST), 10) == 48


def test_holding_follows_the_bends_and_stops_at_a_junction():
    walk = Walk(BENDS, hold(EAST, 0))
    assert walk.rooms == [
        (0, 0),
        (1, 0),
        (2, 0),
        (2, 1),
        (3, 1),
        (3, 0),
        (4, 0),
        (4, 1),
        (4, 2),
        (3, 2),
        (2, 2),
    ]
    assert EventKind.BUMPED not in walk.events


def test_holding_runs_through_a_junction_that_is_open_that_way_and_stays_in_a_dead_end():
    assert Walk(SIDE_DOOR, hold(EAST, 0)).rooms == [(x, 0) for x in range(9)]


def test_a_held_key_never_turns_the_player_back():
    assert Walk(U_TURN, hold(EAST, 0)).rooms[-4:] == [(4, 1), (3, 1), (2, 1), (1, 1)]


def test_letting_go_ends_the_step_that_is_under_way():
    assert Walk(CORRIDOR, hold(EAST, 0, 420)).place == (4, 0)


def test_a_dash_runs_to_the_next_junction_even_if_its_key_stays_down():
    assert Walk(SIDE_DOOR, dash(EAST, length=3000)).place == (4, 0)
    assert Walk(BENDS, dash(EAST)).place == (2, 2)


def test_a_second_dash_waits_for_the_junction():
    assert Walk(SIDE_DOOR, dash(EAST), dash(EAST, 30)).place == (8, 0)
    assert Walk(SIDE_DOOR, dash(EAST), dash(SOUTH, 30)).place == (4, 1)


@pytest.mark.parametrize("fps", [20, 60, 144])
def test_taps_30_ms_apart_all_count_in_order(fps):
    ways = EAST, EAST, SOUTH, WEST, SOUTH, EAST, NORTH
    walk = Walk(OPEN_FIELD, *(tap(way, 30 * index) for index, way in enumerate(ways)), fps=fps)
    assert walk.rooms == [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (2, 2), (2, 1)]


def test_a_tap_into_a_wall_does_not_swallow_the_next():
    walk = Walk(CORRIDOR, tap(EAST, 0), tap(NORTH, 30), tap(EAST, 60))
    assert (walk.place, walk.events.count(EventKind.BUMPED)) == ((2, 0), 1)


# Running east, the player reaches the side door at about 480 ms.
@pytest.mark.parametrize("pressed_at", [200, 300, 400, 465])
def test_a_turn_tapped_early_is_taken_at_the_opening(pressed_at):
    assert (4, 1) in Walk(SIDE_DOOR, hold(EAST, 0), tap(SOUTH, pressed_at)).rooms


def test_a_turn_tapped_long_before_is_forgotten():
    assert Walk(SIDE_DOOR, hold(EAST, 0), tap(SOUTH, 100)).place == (8, 0)


def test_a_turn_that_is_held_waits_for_as_long_as_it_takes():
    assert Walk(SIDE_DOOR, hold(EAST, 0, 250), hold(SOUTH, 200), rules=Rules(speed=4)).place == (4, 1)


def test_a_turn_tapped_a_room_early_is_taken_after_the_run_key_was_let_go():
    assert Walk(SIDE_DOOR, hold(EAST, 0, 310), tap(SOUTH, 320)).place == (4, 1)


def test_the_newest_key_wins_and_the_older_one_takes_over_again():
    assert Walk(OPEN_FIELD, hold(EAST, 0), hold(SOUTH, 200, 100)).rooms == [
        (0, 0),
        (1, 0),
        (2, 0),
        (2, 1),
        (3, 1),
    ]


def test_reversing_is_instant():
    xs = [x for x, _ in Walk(CORRIDOR, hold(EAST, 0, 540), hold(WEST, 525), until=600).positions]
    assert xs[63] < xs[62] > xs[61]


def test_of_two_opposite_keys_the_one_that_stays_down_counts():
    walk = Walk(CORRIDOR, hold(EAST, 0), hold(WEST, 500, 200))
    assert walk.rooms[4:8] == [(4, 0), (3, 0), (4, 0), (5, 0)]
    assert walk.place == (11, 0)


def test_a_step_that_is_taken_back_half_way_is_no_step():
    walk = Walk(CORRIDOR, tap(EAST, 0), tap(WEST, 40))
    assert (walk.place, walk.run.steps) == ((0, 0), 0)


def test_a_wall_bumps_once_however_long_it_is_pushed():
    walk = Walk(CORRIDOR, hold(NORTH, 0))
    assert (walk.events, walk.place, walk.run.walker.facing) == ([EventKind.BUMPED], (0, 0), NORTH)


def test_the_same_keys_give_the_same_run_at_20_and_at_144_frames_a_second():
    # Keys are read once a frame, so these change at moments when both rates begin one.
    scripts = hold(EAST, 0, 1500), hold(SOUTH, 1000, 0), dash(WEST, 1750, 0), hold(EAST, 2500, 250)
    slow, fast = (Walk(BENDS, *scripts, fps=fps) for fps in (20, 144))
    assert slow.rooms == fast.rooms
    # A press is dated to the end of its frame, which at 20 a second is six ticks long.
    assert all(abs(a[0] - b[0]) < 6 for a, b in zip(slow.run.footsteps, fast.run.footsteps, strict=True))
    assert (slow.run.tick, fast.run.tick) == (480, 480)
    assert slow.run.steps > 11


def test_a_stalled_frame_counts_as_a_fifteenth_of_a_second():
    session = Session(maze_in(CORRIDOR), Rules(), Seat())
    session.advance(5.0)
    assert session.runs[0].tick == 8


def test_a_click_walks_back_through_visited_rooms_only():
    round_about = [
        (index * 150, Input(command, way))
        for index, way in enumerate((EAST, EAST, SOUTH, SOUTH, WEST, WEST))
        for command in (Command.PRESS, Command.RELEASE)
    ]
    entrance = maze_in(OPEN_FIELD).entrance
    walk = Walk(OPEN_FIELD, round_about, [(1500, Input(Command.WALK_TO, entrance))])
    assert walk.rooms[6:] == walk.rooms[6::-1]


def test_a_click_on_a_room_not_yet_visited_finds_no_way():
    assert Walk(BENDS, [(0, Input(Command.WALK_TO, maze_in(BENDS).exit))]).run.steps == 0


def test_steering_goes_straight_for_the_pointer_and_stops_at_a_wall():
    grid = maze_in(SIDE_DOOR).grid
    assert Walk(SIDE_DOOR, [(0, Input(Command.STEER, grid.room(6, 0)))]).place == (6, 0)
    assert Walk(SIDE_DOOR, [(0, Input(Command.STEER, grid.room(0, 1)))]).place == (0, 0)


@pytest.mark.parametrize("seed", range(25))
def test_any_inputs_keep_the_player_in_the_passages_and_replay_exactly(seed):
    random = Random(seed)
    maze = make(Recipe(random.choice(["dfs", "kruskal"]), 9, 7, seed, loops=random.choice([0, 50])))[1]
    rules, rooms = Rules(speed=random.choice([0.5, 10, 60]), hint_cost=1), list(maze.grid.rooms())
    run = Run(maze, rules)
    for _ in range(2500):
        command = random.choice([*Command, Command.PRESS, Command.PRESS, Command.RELEASE])
        value = random.choice(rooms) if command in (Command.WALK_TO, Command.STEER) else random.randrange(4)
        before = run.walker.position
        run.advance([Input(command, value)] * (random.random() < 0.15))
        walker = run.walker
        assert walker.other_room in (walker.room, *maze.neighbours(walker.room))
        assert (
            sum(abs(now - then) for now, then in zip(walker.position, before, strict=True))
            <= rules.speed / 80 + 1e-4
        )
    assert all(ahead in maze.neighbours(room) for (_, room), (_, ahead) in pairwise(run.footsteps))

    session = Session(maze, rules, Playback(run.replay))
    session.play(2500)
    (again,) = session.runs
    assert (again.footsteps, again.clock, again.walker.position) == (
        run.footsteps,
        run.clock,
        run.walker.position,
    )
