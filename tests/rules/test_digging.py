"""Digging, gates and levers in a run, with the real inputs."""

from dataclasses import replace
from random import Random

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, NORTH, NORTH_EAST, SOUTH, SOUTH_WEST, WEST
from game.maze.guide import Guide
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.rules.events import EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.movement.diagonals import ARROWS_FOR, fewest_arrows
from game.rules.run import Run
from game.rules.session import Playback, Session
from tests.drawing import maze_in
from tests.maze.brute_force import BruteForce
from tests.rules.scenes import dig_key, first_that_fits, furnish, random_inputs
from tests.rules.walking import Walk, dash, hold, tap

WALLS = maze_in("""
#############
#S          #
########### #
#           #
# ###########
#          E#
#############
""")
SNAKE = furnish(WALLS, digs=2)
room = WALLS.grid.room


def dig(way, start):
    return dig_key(start) + tap(way, start + 20)


def spent(walk):
    return walk.run.maze.digs - walk.run.walker.digs_left


def first_tick_of(kind, run):
    again = Session(run.maze, run.rules, Playback(run.replay))
    while kind not in [event.kind for event in again.play(1)[0]]:
        assert again.runs[0].tick <= run.tick
    return again.runs[0].tick


def test_a_dig_is_one_step_and_the_rock_closes_behind_the_player():
    walk = Walk(SNAKE, dig(SOUTH, 0), tap(NORTH, 1000))
    assert walk.rooms == [(0, 0), (0, 1)]
    assert walk.events == [EventKind.SWUNG, EventKind.DUG, EventKind.MOVED, EventKind.BUMPED]
    assert (spent(walk), walk.run.dug, walk.run.maze.sides) == (1, [(room(0, 0), room(0, 1))], WALLS.sides)


@pytest.mark.parametrize(("gentle", "ticks"), [(False, 30), (True, 60)])
def test_the_wind_up_takes_a_quarter_of_a_second_and_twice_that_at_the_slower_pace(gentle, ticks):
    run = Walk(SNAKE, dig(SOUTH, 0), rules=Rules(gentle=gentle)).run
    assert first_tick_of(EventKind.DUG, run) - first_tick_of(EventKind.SWUNG, run) == ticks


ACCIDENTS = {
    "leaning on a wall": [hold(SOUTH, 0)],
    "dashing at a wall": [dash(SOUTH)],
    "the dig key alone": [dig_key(0, 2000)],
    "an arrow after the dig key came up": [dig_key(0), tap(SOUTH, 150)],
    "the dig key after a tap at a wall": [tap(SOUTH, 0), dig_key(100)],
    "the dig key on the run": [hold(EAST, 0), dig_key(300, 2000)],
    "the dig key after running into a dead end": [tap(EAST, 0), hold(WEST, 300), dig_key(1500)],
    "the dig key while a turn waits for its opening": [hold(EAST, 0), hold(SOUTH, 250), dig_key(270)],
    "a tap at a wall that is still queued": [tap(EAST, 0), tap(SOUTH, 25), dig_key(60)],
    "a pause with the dig key down": [dig_key(0, 2000), [(100, Input(Command.LET_GO))], tap(SOUTH, 300)],
    "steering at a wall": [[(0, Input(Command.STEER, room(0, 2)))]],
}


@pytest.mark.parametrize("scripts", ACCIDENTS.values(), ids=ACCIDENTS)
def test_nothing_is_dug_by_accident(scripts):
    walk = Walk(SNAKE, *scripts, until=2500)
    assert EventKind.SWUNG not in walk.events and spent(walk) == 0


def test_keys_that_stay_down_dig_only_once():
    walk = Walk(SNAKE, tap(EAST, 0), dig_key(300, 3000), hold(SOUTH, 400, 800), hold(SOUTH, 1300))
    assert (walk.place, spent(walk)) == ((1, 1), 1)


@pytest.mark.parametrize("fps", [30, 60, 120])
@pytest.mark.parametrize("lead", [-200, -5, 0, 5, 200])
def test_the_arrow_and_the_dig_key_may_go_down_in_either_order(lead, fps):
    walk = Walk(SNAKE, hold(SOUTH, 300 - lead, 500), dig_key(300, 500), fps=fps)
    assert (walk.place, spent(walk)) == ((0, 1), 1)


def test_with_the_dig_key_down_an_opening_is_walked_through_for_nothing():
    walk = Walk(SNAKE, dig_key(0, 1000), tap(EAST, 100), tap(EAST, 400))
    assert (walk.place, spent(walk)) == ((2, 0), 0)


@pytest.mark.parametrize("gentle", [False, True])
def test_taps_that_are_queued_before_and_after_a_dig_are_walked_in_their_order(gentle):
    before = [tap(EAST, start) for start in (0, 40, 80)]
    walk = Walk(SNAKE, *before, dig_key(120, 50), tap(SOUTH, 130), tap(WEST, 190), rules=Rules(gentle=gentle))
    assert walk.rooms == [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 1)]


def test_a_dig_on_the_run_is_made_from_the_next_room():
    walk = Walk(SNAKE, hold(EAST, 0), dig(SOUTH, 300))
    assert walk.rooms == [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)]


def test_the_player_cannot_turn_round_inside_the_rock():
    walk = Walk(SNAKE, dig(SOUTH, 0), tap(NORTH, 320))
    assert (walk.place, spent(walk)) == ((0, 1), 1)


def test_a_click_digs_only_into_a_neighbouring_room():
    near, far = (Walk(SNAKE, [(0, Input(Command.DIG_INTO, room(0, row)))]) for row in (1, 2))
    assert (near.place, spent(near)) == ((0, 1), 1)
    assert (far.events, spent(far)) == ([EventKind.DIG_REFUSED], 0)


REFUSALS = {
    "the outer wall": (SNAKE, NORTH),
    "a door": (furnish(WALLS, Door(room(0, 0), room(1, 0), room(0, 2)), digs=1), EAST),
    "a gate": (furnish(WALLS, Gate(room(1, 0), room(0, 0)), digs=1), EAST),
    "no digs": (WALLS, SOUTH),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_dig_that_cannot_be_made_costs_nothing(case):
    maze, way = REFUSALS[case]
    walk = Walk(maze, dig(way, 0))
    assert (walk.place, spent(walk), walk.events[-1]) == ((0, 0), 0, EventKind.DIG_REFUSED)


def test_the_digs_run_out():
    walk = Walk(SNAKE, dig(SOUTH, 0), dig(NORTH, 1000), dig(SOUTH, 2000))
    assert (walk.place, spent(walk), walk.events[-1]) == ((0, 0), 2, EventKind.DIG_REFUSED)


def dig_from(maze, start, arrows, apart=0):
    """The run of a player who starts in that room, and taps the arrows so many ticks apart to dig."""
    run = Run(replace(maze, entrance=start), Rules())
    run.advance([Input(Command.RAISE_PICK)])
    for arrow in arrows:
        run.advance([Input(Command.PRESS, arrow)])
        for _tick in range(apart):
            run.advance()
    for _tick in range(55):
        run.advance()
    return run


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("round")
def test_every_wall_can_be_dug_with_the_arrows_except_the_outer_wall(grid):
    maze = make(parse_code(f"kruskal-7x7-1-{grid}-digs1")).maze
    truth = BruteForce(maze)
    for start in set(maze.grid.rooms()) - {maze.exit}:
        for way in set(maze.grid.sides_of(start)) - set(maze.onward(start)):
            ahead = maze.grid.ahead(start, way)
            is_soft = truth.numbers.get(ahead) in truth.walls[truth.numbers[start]]
            for arrows in {ARROWS_FOR[way], fewest_arrows(maze, start, way, to_dig=True)}:
                run = dig_from(maze, start, arrows)
                assert (run.walker.room, run.walker.digs_left) == ((ahead, 0) if is_soft else (start, 1))


def test_nobody_digs_off_a_bridge_or_out_from_under_it():
    maze = make(parse_code("kruskal-7x7-1-weave-digs1")).maze
    at_crossings = [start for start in maze.grid.rooms() if len(maze.grid.stacked(start)) > 1]
    assert at_crossings
    for start in at_crossings:
        for arrow in {NORTH, EAST, SOUTH, WEST} - set(maze.onward(start)):
            walker = dig_from(maze, start, [arrow]).walker
            assert (walker.room, walker.digs_left) == (start, 1)


@pytest.mark.parametrize("apart", [0, 5])
@pytest.mark.parametrize("grid", ["hex", "round"])
def test_two_arrows_dig_a_diagonal_in_either_order_and_a_little_apart(grid, apart):
    maze = make(parse_code(f"dfs-7x7-1-{grid}-digs1")).maze
    walls = [(start, way) for start in maze.grid.rooms() for way in maze.diggable(start)]
    diagonals = [wall for wall in walls if wall[1] in (NORTH_EAST, SOUTH_WEST) and wall[0] != maze.exit]
    assert diagonals
    for start, way in diagonals[:6]:
        for arrows in (ARROWS_FOR[way], ARROWS_FOR[way][::-1]):
            assert dig_from(maze, start, arrows, apart).walker.room == maze.grid.ahead(start, way)


def test_a_wall_that_shifts_open_during_the_swing_costs_no_dig():
    run = Run(SNAKE, Rules(shifting=0.01))
    run.advance([Input(Command.DIG_INTO, room(0, 1))])
    run.walker.course.set_passage(frozenset((room(0, 0), room(0, 1))), is_open=True)
    for _tick in range(60):
        run.advance()
    assert (run.walker.room, run.walker.digs_left, run.dug) == (room(0, 1), 2, [])


def test_the_water_does_not_follow_through_a_dig_and_drowns_a_player_who_digs_back_into_it():
    rules = Rules(flood=2)
    at_home = Walk(SNAKE, rules=rules).run
    beyond = Walk(SNAKE, dig(SOUTH, 0), rules=rules, until=2900).run
    back = Walk(SNAKE, dig(SOUTH, 0), dig(NORTH, 2300), rules=rules, until=2900).run
    assert (at_home.outcome, at_home.seconds) == (Outcome.FLOODED, 2)
    assert (beyond.outcome, back.outcome) == (None, Outcome.FLOODED)


SIDING = maze_in("""
#############
#S         E#
### #########
### #########
#############
""")
LEVER = SIDING.grid.room(1, 1)
GATED = furnish(SIDING, Gate(SIDING.grid.room(3, 0), SIDING.grid.room(2, 0)), Lever(LEVER))
PULL = tap(EAST, 0), tap(SOUTH, 200), tap(NORTH, 400)


def test_a_gate_is_a_wall_from_one_side_until_a_lever_turns_it():
    assert Walk(GATED, hold(EAST, 0)).place == (2, 0)
    walk = Walk(GATED, *PULL, hold(EAST, 600))
    assert (walk.run.outcome, walk.run.steps, GATED.steps) == (Outcome.CLEARED, 7, 7)
    assert walk.events.count(EventKind.GATES_TURNED) == 1


def test_a_gate_that_was_passed_bars_the_way_back_to_keys_and_mouse():
    through = *PULL, tap(EAST, 600), tap(EAST, 800)
    assert Walk(GATED, *through, hold(WEST, 1200)).place == (3, 0)
    assert Walk(GATED, *through, [(1200, Input(Command.WALK_TO, SIDING.entrance))]).place == (3, 0)


def test_entering_a_lever_again_turns_the_gates_back_but_a_half_step_out_does_not():
    assert Walk(GATED, *PULL, tap(SOUTH, 600), tap(NORTH, 800), hold(EAST, 1000)).place == (2, 0)
    wavering = Walk(GATED, *PULL, tap(SOUTH, 440))
    assert (wavering.place, wavering.events.count(EventKind.GATES_TURNED)) == ((1, 1), 1)


def test_the_guide_knows_at_once_when_a_dig_has_left_no_way_out():
    maze = furnish(WALLS, Gate(room(0, 2), room(0, 1)), digs=1)
    guide = Guide(maze)
    assert guide.steps_left(maze.start) == 7
    assert guide.steps_left(Walk(maze, dig(SOUTH, 0)).run.walker.state) is None


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("hex")
def test_random_input_makes_only_legal_steps_and_replays_exactly(grid):
    maze = first_that_fits(parse_code(f"kruskal-10x10-1-{grid}-doors1-portals1-digs5-gates3")).maze
    truth = BruteForce(maze)
    digs_made = 0
    for seed in range(6):
        random = Random(seed)
        run = Run(maze, Rules(speed=20))
        spot = truth.start
        while run.tick < 2000 and not run.outcome:
            for event in run.advance(random_inputs(random, run)):
                if event.kind is EventKind.MOVED:
                    spot = truth.step(spot, truth.numbers[event.room])
            assert truth.state_of(spot) == run.walker.state
        assert len(run.dug) == maze.digs - run.walker.digs_left
        digs_made += len(run.dug)
        again = Session(maze, run.rules, Playback(run.replay))
        again.play(run.tick)
        assert again.runs[0].footsteps == run.footsteps
    assert digs_made > 6
