from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.guide import Guide
from game.maze.solvers.attempt import Attempt
from game.maze.things.door import Door
from game.maze.work import finish
from game.rules.bots.pilot import Pilot
from game.rules.events import Outcome
from game.rules.hazards.flood import Flood
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.modes.race import RIVALS, USUAL_MAZE, Entrant, Match, Race
from game.rules.session import Playback, Session
from game.rules.ticks import TICK_RATE
from tests.players import Human, human_wins

ANN, BOB = Entrant(1, "ANN"), Entrant(2, "BOB")
MOUSE = Entrant(3, "Mouse", "random-mouse", speed=0.01)


def race_in(code, *entrants, seats=(), **rules):
    race = Race(Guide(make(parse_code(code))[1]), Rules(**rules), entrants)
    race.seats[: len(seats)] = seats
    return race


def run_out(race, seconds=600):
    race.play(seconds * TICK_RATE)
    assert race.is_over
    return race


def test_a_dead_heat_is_a_draw_and_one_tick_is_a_win():
    race = run_out(race_in("prim-8x6-1", ANN, BOB, seats=[Pilot(), Pilot()]))
    assert (race.places(), race.winner) == ([1, 1], None)
    ahead = replace(BOB, head_start=1 / TICK_RATE)
    race = run_out(race_in("prim-8x6-1", ANN, ahead, seats=[Pilot(), Pilot()]))
    assert (race.places(), race.winner) == ([2, 1], ahead)
    assert race.runs[0].tick == race.runs[1].tick + 1


def test_a_round_ends_ten_seconds_after_the_first_is_home():
    race = run_out(race_in("prim-8x6-1", ANN, BOB, seats=[Pilot()]))
    assert race.tick == race.runs[0].tick + 10 * TICK_RATE
    assert (race.runs[1].outcome, race.winner) == (None, ANN)


def test_it_ends_at_once_when_all_the_people_are_home():
    race = run_out(race_in("prim-8x6-1", ANN, MOUSE, seats=[Pilot()]))
    assert race.tick == race.runs[0].tick


def test_when_the_water_takes_the_people_the_rivals_still_decide_it():
    rival = Entrant(2, "Rival", "dfs")
    race = run_out(race_in("dfs-60x1-1", ANN, rival, flood=1))
    assert (race.runs[0].outcome, race.winner) == (Outcome.FLOODED, rival)


def test_nobody_wins_when_nobody_gets_home():
    race = run_out(race_in("prim-8x6-1", ANN, BOB, time_limit=2))
    assert (race.tick, race.winner) == (2 * TICK_RATE, None)


def test_speed_and_head_start_do_what_they_say():
    slow, early = replace(ANN, speed=0.5), replace(BOB, head_start=2)
    race = run_out(race_in("dfs-31x1-1", slow, early, seats=[Pilot(), Pilot()]))
    assert [run.seconds for _, run in race.racers] == pytest.approx([2 + 30 / 5, 30 / 10], abs=0.02)


def test_water_and_clock_wait_for_the_last_to_set_off():
    plain = race_in("prim-9x9-1", ANN, BOB, flood=4, time_limit=30)
    race = race_in("prim-9x9-1", ANN, replace(BOB, head_start=20), flood=4, time_limit=30)
    for _, run in race.racers:
        assert run.hazard(Flood).start == plain.runs[0].hazard(Flood).start + 20 * TICK_RATE
        assert run.limit == 50 * TICK_RATE


def test_there_are_no_hints():
    race = race_in("prim-8x6-1", ANN, BOB)
    race.seats[0].waiting.append(Input(Command.HINT))
    race.play(2)
    assert race.runs[0].hints == 0


def test_each_has_keys_and_gems_of_its_own():
    race = run_out(race_in("kruskal-12x9-1-doors2", ANN, BOB, seats=[Pilot()]))
    (_, ann), (_, bob) = race.racers
    assert (len(ann.taken), bob.taken) == (2, set())
    assert not any(door.beyond in bob.walkable.neighbours(door.room) for door in bob.maze.things_of(Door))
    assert (race.steps_to_go(ann), race.steps_to_go(bob)) == (0, ann.steps)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("rules", [{}, {"shifting": 5}])
def test_a_run_is_the_same_as_if_it_were_alone(grid, rules):
    maze = make(parse_code(f"kruskal-10x10-2-{grid}-doors1-portals1"))[1]
    race = Race(Guide(maze), Rules(**rules), [ANN, BOB, Entrant(3, "Rival", "tremaux")])
    race.seats[:2] = Human(maze, 1), Human(maze, 2)
    for _, run in run_out(race).racers:
        alone = Session(maze, Rules(**rules), Playback(run.replay))
        alone.play(run.tick)
        assert alone.runs[0].footsteps == run.footsteps
        assert run.steps > 5


def test_all_see_the_same_shifting_walls_but_for_the_passage_that_each_is_in():
    race = race_in("kruskal-9x9-1", Entrant(1, "A", "random-mouse"), ANN, shifting=20)
    run, first = race.runs[0], bytes(race.onlooker.maze.sides)
    while not run.outcome and race.tick < 20 * TICK_RATE:
        sides = zip(run.maze.sides, race.onlooker.maze.sides, strict=True)
        differing = {room for room, (own, shown) in enumerate(sides) if own != shown}
        assert differing <= {run.walker.room, run.walker.other_room}
        race.play(1)
    assert race.onlooker.maze.sides != first


@pytest.mark.parametrize("solver", ["dfs", "wall-follower"])
@pytest.mark.parametrize("grid", GRIDS)
def test_a_rival_walks_as_its_solver_does_in_watch_and_never_halts(solver, grid):
    race = run_out(race_in(f"prim-9x8-4-{grid}", Entrant(1, "Rival", solver), ANN))
    run, search = race.runs[0], finish(Attempt(solver, race.onlooker.maze, 0).run())
    assert run.steps == len(search.visited) - 2
    assert len(run.visited) == search.visited[-1]
    assert run.seconds == pytest.approx(run.steps / 10, abs=0.02)


THINGS = "doors2", "portals2-loops30", "doors1-portals1-gems3"
MAZES_WITH_THINGS = [
    f"kruskal-11x11-{seed}-{grid}-{things}" for seed, (grid, things) in enumerate(product(GRIDS, THINGS))
]


@pytest.mark.parametrize("solver", ["dfs", "tremaux"])
@pytest.mark.parametrize("code", MAZES_WITH_THINGS)
@pytest.mark.quick_cases("*-gems3-dfs", "*-square-*-tremaux")
def test_rivals_get_through_every_grid_and_thing(solver, code):
    for rules in ({}, {"shifting": 2}):
        race = race_in(code, Entrant(1, "Rival", solver), ANN, **rules)
        assert run_out(race).winner.solver == solver


@pytest.mark.parametrize("solver", RIVALS)
def test_a_rival_knows_only_what_it_has_seen(solver):
    """Wall up all that lay out of its reach: it must walk just the same until then."""
    race = race_in("kruskal-20x20-3", rival := Entrant(1, "Rival", solver), ANN)
    race.play(3 * TICK_RATE)
    run, maze = race.runs[0], race.onlooker.maze
    known = {*run.visited, run.walker.arriving}
    rubble = bytes(
        sides if room in known or room == maze.exit else Random(room).randrange(16) & sides
        for room, sides in enumerate(maze.sides)
    )
    other = Race(Guide(replace(maze, sides=rubble)), Rules(), [rival, ANN])
    other.play(3 * TICK_RATE)
    assert other.runs[0].footsteps == run.footsteps
    assert run.steps > 25
    assert all(ahead in maze.neighbours(room) for (_, room), (_, ahead) in pairwise(run.footsteps))


@pytest.mark.parametrize(("pace", "share"), [("easy", 0.8), ("even", 0.5), ("hard", 0.2)])
@pytest.mark.sweep
def test_the_human_player_wins_its_share_against_the_best_rival(pace, share):
    wins = fmean(human_wins(USUAL_MAZE, RIVALS[0], pace, seed) for seed in range(1000, 1080))
    assert wins == pytest.approx(share, abs=0.12)


@pytest.mark.sweep
def test_the_human_player_wins_more_often_at_the_easy_pace_than_at_the_hard_one():
    def wins(pace):
        return sum(human_wins(USUAL_MAZE, RIVALS[0], pace, seed) for seed in range(1000, 1005))

    assert wins("easy") > wins("hard")


def test_a_match_is_first_to_three_and_draws_count_for_nobody():
    match = Match([ANN, BOB], [ANN, None, BOB, ANN, None, BOB])
    assert match.champion is None
    match.winners.append(BOB)
    assert match.champion == BOB
