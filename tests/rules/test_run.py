from dataclasses import replace

import pytest

from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST
from game.rules.events import EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.par import Medal, medal_for, par, time_limit
from game.rules.review import efficiency, route_back, wrong_turns
from game.rules.run import Run
from game.rules.session import Playback, Seat, Session
from game.rules.ticks import clock_text
from tests.drawing import maze_in

FORK = maze_in("""
#########
#S     E#
### #####
#   #   #
# ### # #
#     # #
#########
""")
HINT = [Input(Command.HINT)]


def walk(run, *ways):
    """A tap every tenth of a second, which is exactly the speed of walking."""
    for way in ways:
        run.advance([Input(Command.PRESS, way), Input(Command.RELEASE, way)])
        wait(run, 11)
    return run


def wait(run, ticks):
    return [event.kind for _ in range(ticks) for event in run.advance()]


def wrong_turn(run):
    return max((turn.cost for turn in wrong_turns(run, list(route_back(run, run.maze)))), default=None)


def test_reaching_the_exit_stops_the_clock():
    run = walk(Run(FORK, Rules()), EAST, EAST, EAST, WEST)
    assert (run.outcome, run.seconds, run.steps, run.medal) == (Outcome.CLEARED, 0.3, 3, Medal.GOLD)


def test_nothing_moves_once_time_is_up():
    run = walk(Run(FORK, Rules(time_limit=0.15)), EAST, EAST, EAST)
    assert (run.outcome, run.seconds, run.medal) == (Outcome.TIME_UP, 0.15, None)
    assert run.walker.position == (2, 0.5)


def test_arriving_on_the_last_tick_clears():
    assert walk(Run(FORK, Rules(time_limit=0.3)), EAST, EAST, EAST).outcome is Outcome.CLEARED


def test_each_showing_of_the_hint_costs_and_hiding_it_is_free():
    run = Run(FORK, Rules(hints=2, hint_cost=5))
    events = [event.kind for _ in range(5) for event in run.advance(HINT)]
    assert events == [EventKind.HINT_SHOWN, EventKind.HINT_HIDDEN] * 2 + [EventKind.HINT_REFUSED]
    assert run.clock == 5 + 2 * 600


def test_a_hint_that_would_use_up_the_clock_is_refused():
    run = Run(FORK, Rules(time_limit=5, hint_cost=5))
    assert (run.advance(HINT)[0].kind, run.outcome, run.hints) == (EventKind.HINT_REFUSED, None, 0)


def test_the_path_stays_for_hint_time_after_it_is_drawn():
    run = Run(FORK, Rules(hint_time=2))
    run.advance(HINT)
    assert (wait(run, 418), wait(run, 1)) == ([], [EventKind.HINT_HIDDEN])


def test_a_run_with_a_hint_clears_but_wins_nothing():
    run = Run(FORK, Rules())
    run.advance(HINT)
    walk(run, EAST, EAST, EAST)
    assert (run.outcome, run.counts, run.medal) == (Outcome.CLEARED, False, None)


def test_the_slower_pace_halves_speed_doubles_time_and_has_its_own_records():
    rules = Rules(time_limit=30, gentle=True)
    assert walk(Run(FORK, rules), EAST).walker.position == (1, 0.5)
    assert (time_limit(FORK, rules), par(FORK, rules)) == (60, 2 * par(FORK, Rules()))
    assert Level(rules=rules).record_key != Level(rules=replace(rules, gentle=False)).record_key


def test_records_follow_the_maze_and_rules_but_not_the_name():
    level = Level(Recipe("prim", 9, 7, 1), name="One")
    recipes = {
        "algorithm": "dfs",
        "width": 8,
        "height": 8,
        "seed": 2,
        "loops": 5,
        "min_route": 9,
        "grid": "hex",
        "entrance": "far",
        "exit": "edge",
        "doors": 1,
        "portals": 1,
        "gems": 1,
        "outline": b"\1" * 62 + b"\0",
    }
    rules = {
        "time_limit": 9,
        "par_multiple": 9,
        "hints": 1,
        "hint_cost": 1,
        "hint_time": 1,
        "speed": 9,
        "fog": 9,
        "flood": 9,
        "shifting": 9,
    }
    edited = [replace(level, recipe=replace(level.recipe, **{key: value})) for key, value in recipes.items()]
    edited += [replace(level, rules=Rules(**{key: value})) for key, value in rules.items()]
    assert len({each.record_key for each in (level, *edited)}) == 23
    assert replace(level, name="Two", tier="Mine", carve_time=1).record_key == level.record_key


def test_par_follows_the_algorithm_the_fog_and_the_speed():
    dfs, prim = (make(Recipe(name, 32, 20, 1))[1] for name in ("dfs", "prim"))
    assert par(dfs, Rules()) > par(prim, Rules()) > par(prim, Rules(speed=20))
    assert par(prim, Rules(fog=3)) > par(prim, Rules(fog=8)) > par(prim, Rules())
    assert time_limit(dfs, Rules(par_multiple=3)) == 3 * par(dfs, Rules())


@pytest.mark.parametrize(
    ("seconds", "medal"),
    [
        (20.09, Medal.GOLD),
        (20.1, Medal.SILVER),
        (30, Medal.SILVER),
        (30.1, Medal.BRONZE),
        (50, Medal.BRONZE),
        (50.1, None),
    ],
)
def test_medals_hang_on_par_and_on_the_time_that_is_shown(seconds, medal):
    assert medal_for(seconds, 20) is medal


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0, "0:00.0"), (0.3, "0:00.3"), (59.99, "0:59.9"), (67.3, "1:07.3"), (3723, "1:02:03.0")],
)
def test_the_clock_shows_tenths_and_never_rounds_up(seconds, text):
    assert clock_text(seconds) == text


def test_the_costliest_wrong_turn_is_the_longest_time_off_the_route():
    run = walk(Run(FORK, Rules()), EAST, SOUTH, NORTH, SOUTH, WEST, SOUTH, NORTH, EAST, NORTH, EAST, EAST)
    assert wrong_turn(run) == pytest.approx(0.6)
    assert efficiency(run, FORK) == 3 / 11


def test_neither_a_clean_run_nor_an_equally_short_way_round_is_a_wrong_turn():
    assert wrong_turn(walk(Run(FORK, Rules()), EAST, EAST, EAST)) is None
    ring = maze_in("#####\n#S  #\n# # #\n#  E#\n#####")
    for ways in ((EAST, SOUTH), (SOUTH, EAST)):
        assert wrong_turn(walk(Run(ring, Rules()), *ways)) is None


@pytest.mark.parametrize("ways", [(EAST, SOUTH), (SOUTH, EAST)])
def test_of_several_shortest_routes_the_review_takes_the_one_that_was_walked(ways):
    run = walk(Run(maze_in("#####\n#S  #\n# # #\n#  E#\n#####"), Rules()), *ways)
    assert list(route_back(run, run.maze))[::-1] == [room for _, room in run.footsteps]


def test_each_event_carries_the_room_that_it_happened_in():
    taps = {0: EAST, 30: EAST, 60: NORTH, 120: EAST}
    halves = Command.PRESS, Command.RELEASE
    replay = [(tick, Input(half, way)) for tick, way in taps.items() for half in halves]
    (events,) = Session(FORK, Rules(), Playback([*replay, (90, *HINT)])).play(200)
    columns = [f"{kind.name} {FORK.grid.place(room)[0]}" for kind, room in events]
    assert columns == ["MOVED 1", "MOVED 2", "BUMPED 2", "HINT_SHOWN 2", "MOVED 3", "ENDED 3"]


def test_a_session_plays_each_seat_on_one_clock_and_goes_on_after_the_first_has_finished():
    quick, slow = ([(tick, Input(Command.PRESS, EAST))] for tick in (0, 50))
    session = Session(FORK, Rules(), Playback(quick), Playback(slow), Seat())
    session.play(200)
    first, second, idle = session.runs
    assert (first.outcome, second.outcome, idle.outcome) == (Outcome.CLEARED, Outcome.CLEARED, None)
    assert (second.tick - first.tick, idle.tick) == (50, 200)


def test_sight_follows_corridors_and_not_through_walls():
    seen = {FORK.grid.place(room): steps for room, steps in FORK.within(3, FORK.entrance).items()}
    assert seen == {(0, 0): 0, (1, 0): 1, (2, 0): 2, (1, 1): 2, (3, 0): 3, (0, 1): 3}


def test_a_stored_replay_ends_on_the_same_tick_in_every_release():
    """Players' ghosts are inputs alone, so a change to how inputs move the walker needs a migration."""
    maze = make(Recipe("kruskal", 8, 6, 3, loops=20))[1]
    replay = [(tick, Input(Command(number), value)) for tick, number, value in REPLAY]
    session = Session(maze, Rules(hint_cost=2), Playback(replay))
    session.play(2000)
    assert (session.runs[0].outcome, session.runs[0].footsteps) == (Outcome.CLEARED, FOOTSTEPS)


# fmt: off
REPLAY = [
    (2, 3, 1), (11, 3, 1), (48, 4, 0), (62, 3, 3), (105, 1, 2), (114, 1, 1), (121, 1, 1), (147, 7, 47),
    (149, 3, 2), (155, 2, 0), (181, 7, 63), (188, 4, 0), (205, 3, 3), (233, 1, 3), (246, 7, 61),
    (249, 5, 0), (254, 1, 0), (271, 4, 0), (308, 4, 0), (315, 1, 2), (318, 2, 2), (320, 6, 13), (340, 3, 2),
    (347, 1, 2), (363, 3, 0), (395, 1, 1), (401, 2, 3), (409, 1, 2), (434, 7, 26), (449, 1, 1), (467, 3, 0),
    (490, 1, 0), (504, 1, 1), (529, 2, 2), (540, 3, 1), (546, 2, 0), (598, 4, 0), (607, 2, 2), (623, 1, 0),
    (679, 5, 0),
]
FOOTSTEPS = [
    (0, 11), (121, 21), (133, 22), (145, 23), (157, 24), (169, 25), (177, 15), (193, 25), (255, 24),
    (267, 23), (279, 13), (329, 23), (341, 13), (369, 23), (381, 33), (446, 34), (458, 44), (470, 45),
    (482, 55), (502, 45), (537, 55), (554, 45), (615, 55), (645, 45), (657, 35), (669, 36), (681, 26),
    (693, 16), (705, 17), (717, 18), (729, 28), (741, 38),
]
# fmt: on
