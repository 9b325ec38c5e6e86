"""The Minotaur in a run, and the escapes that are proved before a maze is played."""

from dataclasses import replace
from math import dist
from random import Random

import pytest

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import make, settle
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, NORTH, SOUTH
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.portal import Portal
from game.rules.bots.pilot import piloted
from game.rules.escape import EXACT, SLOW, demand_of, escape_from
from game.rules.events import EventKind, Outcome
from game.rules.hazards.minotaur import Minotaur
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.run import Run
from game.rules.ticks import to_ticks
from tests.drawing import maze_in
from tests.maze.brute_force import BruteForce
from tests.rules.scenes import dig_key, first_that_fits, furnish, random_inputs
from tests.rules.walking import Walk, tap

HUNTED = Rules(minotaur=5)
COMB = maze_in("""
#######################
#S                   E#
### ############# #####
### ############# #####
#######################
""")
room = COMB.grid.room
HAIRPIN = maze_in("""
#############
#S          #
########### #
#E          #
#############
""")


def his_place(walk):
    x, y = walk.run.hazard(Minotaur).point
    return round(x - 0.5, 6), round(y - 0.5, 6)


def test_he_sleeps_at_the_exit_until_the_first_move_and_a_bump_does_not_wake_him():
    walk = Walk(COMB, tap(NORTH, 0), dig_key(500), rules=HUNTED)
    assert (his_place(walk), walk.events) == ((10, 0), [EventKind.BUMPED])
    woken = Walk(COMB, tap(EAST, 3000), rules=HUNTED)
    assert (his_place(woken), woken.events.count(EventKind.MINOTAUR_WOKE)) == ((5, 0), 1)


def test_a_swing_of_the_pick_wakes_him():
    walk = Walk(furnish(HAIRPIN, digs=1), dig_key(0), tap(SOUTH, 0), rules=HUNTED, until=100)
    assert EventKind.MINOTAUR_WOKE in walk.events


@pytest.mark.parametrize(("gentle", "seconds"), [(False, 1.7), (True, 3.4)])
def test_he_walks_at_his_speed_and_catches_a_player_whose_room_he_enters(gentle, seconds):
    run = Walk(COMB, tap(EAST, 0), rules=replace(HUNTED, gentle=gentle)).run
    assert (run.outcome, run.medal) == (Outcome.CAUGHT, None)
    assert run.seconds == pytest.approx(seconds, abs=0.01)


def test_he_takes_the_shorter_way_round_a_loop_and_shows_his_next_rooms():
    ring = maze_in("""
#########
#S      #
# ##### #
#  E    #
#########
""")
    run = Walk(ring, tap(EAST, 0), rules=Rules(minotaur=1), until=200).run
    ahead = run.hazard(Minotaur).next_rooms(run.walker, 3)
    assert [ring.grid.place(each) for each in ahead] == [(0, 1), (0, 0), (1, 0)]


def test_a_locked_door_stops_him_until_the_player_has_its_key():
    locked = furnish(COMB, Door(room(4, 0), room(5, 0), room(1, 1)))
    assert his_place(Walk(locked, tap(EAST, 0), rules=HUNTED)) == (10, 0)
    assert Walk(locked, tap(EAST, 0), tap(SOUTH, 200), rules=HUNTED).run.outcome is Outcome.CAUGHT


def test_a_gate_stops_him_from_one_side_and_only_the_player_pulls_a_lever():
    gated = furnish(COMB, Gate(room(4, 0), room(5, 0)), Lever(room(1, 1)), Lever(room(7, 0)))
    assert his_place(Walk(gated, tap(EAST, 0), rules=HUNTED)) == (10, 0)
    walk = Walk(gated, tap(EAST, 0), tap(SOUTH, 200), rules=HUNTED)
    assert (walk.run.outcome, walk.events.count(EventKind.GATES_TURNED)) == (Outcome.CAUGHT, 1)


def rooms_that_he_enters(maze, first_move):
    run = Run(maze, HUNTED)
    events = run.advance([Input(Command.STEER, first_move)])
    while not run.outcome:
        events += run.advance()
    return [maze.grid.place(event.room) for event in events if event.kind is EventKind.MINOTAUR_STEPPED]


def test_he_uses_no_portal_and_does_not_dig():
    portals = furnish(COMB, Portal(room(1, 1), room(8, 1)))
    assert rooms_that_he_enters(portals, room(1, 0)) == [(x, 0) for x in range(9, 0, -1)]
    assert len(rooms_that_he_enters(furnish(HAIRPIN, digs=2), HAIRPIN.grid.room(1, 0))) == 10


@pytest.mark.parametrize(("speed", "his_speed"), [(1, 0.9), (10, 1), (10, 9.9), (33, 7), (60, 59)])
@pytest.mark.parametrize("command", [Command.PRESS, Command.DASH])
def test_a_player_who_runs_straight_at_him_is_caught_whatever_the_timing(speed, his_speed, command):
    for length in range(2, 12):
        wall = "#" * (2 * length + 1)
        corridor = maze_in(f"{wall}\n#S{' ' * (2 * length - 3)}E#\n{wall}")
        rules = Rules(speed=speed, minotaur=his_speed)
        run = Run(corridor, rules)
        run.advance([Input(command, EAST)])
        while not run.outcome:
            run.advance()
        assert run.outcome is Outcome.CAUGHT


@pytest.mark.parametrize(("speed", "his_speed"), [(4, 3), (10, 1), (10, 7), (60, 2), (60, 59)])
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square-10-7", "hex-60-59")
def test_under_random_input_he_makes_legal_steps_never_passes_the_player_and_repeats_himself(
    grid, speed, his_speed
):
    maze = first_that_fits(parse_code(f"kruskal-7x7-1-loops40-{grid}-digs2-gates2")).maze
    truth = BruteForce(maze)
    rules = Rules(speed=speed, minotaur=his_speed)
    for seed in range(8):
        random = Random(seed)
        run = Run(maze, rules)
        twin = Run(maze, rules)
        minotaur = run.hazard(Minotaur)
        while run.tick < 1500 and not run.outcome:
            before = minotaur.position
            inputs = random_inputs(random, run)
            assert run.advance(inputs) == twin.advance(inputs)
            now = minotaur.position
            if not now.is_standing and now.entering != before.entering:
                turned = run.walker.state.inventory.gates_turned
                spot = truth.start._replace(room=truth.numbers[now.leaving], digs=0, turned=turned)
                assert now.leaving == before.entering and truth.step(spot, truth.numbers[now.entering])
            shares_a_passage = {now.leaving, now.entering} == run.walker.passage
            if shares_a_passage and not run.outcome:
                # Each is still on their own side of the other.
                own_end = maze.grid.centre(run.walker.nearest_room)
                assert dist(run.walker.position, own_end) < dist(minotaur.point, own_end)


def played(maze, rules, skill):
    """Play the proved escape as it stands, with no second thoughts, at a pace and with a reaction time."""
    escape = escape_from(maze, rules)
    run = Run(maze, replace(rules, speed=rules.speed * skill.pace))
    walker = run.walker
    minotaur = run.hazard(Minotaur)
    came_from = None

    def play_while(condition):
        while condition() and not run.outcome:
            run.advance()

    for action in escape.actions:
        move = action.move
        if move is None or move.is_dig or came_from in (None, move.entered) or walker.arriving in maze.twins:
            play_while(lambda: not walker.is_idle)
        if move is None:
            play_while(lambda until=action.until: until in minotaur.next_rooms(walker, len(maze.grid)))
            came_from = None
            continue
        if move.is_dig or came_from in (None, move.entered):
            ready_at = run.tick + to_ticks(skill.reaction)
            play_while(lambda ready_at=ready_at: run.tick < ready_at)
        run.advance([Input(Command.DIG_INTO if move.is_dig else Command.STEER, move.entered)])
        play_while(lambda move=move: walker.arriving != move.entered or walker.room == move.entered)
        came_from = action.state.room
    play_while(lambda: not walker.is_idle)
    return run


@pytest.mark.parametrize("his_speed", [3, 5, 7])
@pytest.mark.parametrize("things", ["loops30", "loops20-gates3", "loops10-doors1-portals1", "digs2"])
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square-digs2-5")
def test_the_proved_escape_clears_for_an_exact_and_for_a_slow_player(grid, things, his_speed):
    rules = Rules(minotaur=his_speed)
    for seed, algorithm in enumerate(["dfs", "kruskal"]):
        recipe = parse_code(f"{algorithm}-12x10-{100 * seed}-{grid}-{things}")
        recipe, maze = make(replace(recipe, any_seed=True), demand_of(rules))
        escape = escape_from(maze, rules)
        assert BruteForce(maze).steps_of(escape.rooms()) == len(escape.moves)
        exact = played(maze, rules, EXACT)
        assert exact.outcome is Outcome.CLEARED, recipe.code
        assert exact.seconds == pytest.approx(escape.seconds, rel=0.05, abs=0.1)
        assert played(maze, rules, SLOW).outcome is Outcome.CLEARED, recipe.code
        assert piloted(maze, rules).outcome is Outcome.CLEARED, recipe.code


@pytest.mark.sweep
def test_nearly_all_looped_mazes_can_be_escaped_at_two_thirds_of_the_speed_and_most_need_a_detour():
    rules = Rules(minotaur=20 / 3)
    mazes = [make(Recipe("dfs", 20, 13, seed, 30)).maze for seed in range(60)]
    escapes = [(maze, escape) for maze in mazes if (escape := escape_from(maze, rules))]
    detours = sum(len(escape.moves) > maze.steps for maze, escape in escapes)
    assert len(escapes) >= 54 and detours >= 40


def test_a_given_seed_with_no_escape_is_refused_and_without_one_the_next_seeds_are_tried():
    recipe = Recipe("prim", 6, 6, 0, 10)
    refused = [seed for seed in range(8) if not escape_from(make(replace(recipe, seed=seed)).maze, HUNTED)]
    hopeless = replace(recipe, seed=refused[0])
    with pytest.raises(InputError, match="no safe way past the Minotaur"):
        make(hopeless, demand_of(HUNTED))
    found, maze = make(replace(hopeless, any_seed=True), demand_of(HUNTED))
    assert found.seed > hopeless.seed and make(parse_code(found.code), demand_of(HUNTED)).maze == maze


@pytest.mark.parametrize(
    ("code", "his_speed"),
    [("dfs-12x9-1", 5), ("dfs-26x16-1-doors2", 5), ("dfs-40x40-1-gates12", 5), ("dfs-40x40-1-loops1", 9.9)],
)
@pytest.mark.quick_cases("dfs-12x9-*")
def test_a_hopeless_level_without_a_seed_is_refused_after_a_few_thousand_pauses(code, his_speed):
    work = settle(replace(parse_code(code), any_seed=True), demand_of(Rules(minotaur=his_speed)))
    with pytest.raises(InputError, match="no safe way past the Minotaur"):
        for pauses, _status in enumerate(work):
            assert pauses < 8000


def test_a_mix_that_cannot_be_made_fair_is_refused_with_the_reason():
    with pytest.raises(InputError, match="has to be slower than the player"):
        Rules(minotaur=10)
    with pytest.raises(InputError, match="among shifting walls"):
        Rules(minotaur=5, shifting=1)
    with pytest.raises(InputError, match="the Minotaur and a flood"):
        Rules(minotaur=5, flood=5)
    with pytest.raises(InputError, match="up to 1,600 rooms"):
        Level(parse_code("dfs-41x40-1-loops30"), HUNTED)
    Level(parse_code("dfs-40x40-1-loops30"), HUNTED)
