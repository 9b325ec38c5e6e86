from dataclasses import replace

import pytest

from game.files.drawn import parse_drawing
from game.maze.build import make
from game.maze.grid import EAST, NORTH, SOUTH, WEST
from game.maze.recipe import Recipe
from game.rules.inputs import Command, Event, Input
from game.rules.level import Level, Rules
from game.rules.par import Medal, medal_for, par, time_limit
from game.rules.review import costliest_wrong_turn, efficiency
from game.rules.run import Outcome, Playback, Run
from game.rules.sight import in_sight
from game.rules.thread import Thread
from game.rules.ticks import clock_text

FORK = parse_drawing("""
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
    return [event for _ in range(ticks) for event in run.advance()]


def test_reaching_the_exit_stops_the_clock():
    run = walk(Run(FORK, Rules()), EAST, EAST, EAST, WEST)
    assert (run.outcome, run.seconds, run.steps, run.medal) == (Outcome.CLEARED, 0.3, 3, Medal.GOLD)


def test_nothing_moves_once_time_is_up():
    run = walk(Run(FORK, Rules(time_limit=0.15)), EAST, EAST, EAST)
    assert (run.outcome, run.seconds, run.walker.position, run.medal) == (
        Outcome.TIME_UP,
        0.15,
        (1.5, 0),
        None,
    )


def test_arriving_on_the_last_tick_clears():
    assert walk(Run(FORK, Rules(time_limit=0.3)), EAST, EAST, EAST).outcome is Outcome.CLEARED


def test_each_showing_of_the_hint_costs_and_hiding_it_is_free():
    run = Run(FORK, Rules(hints=2, hint_cost=5))
    events = [event for _ in range(5) for event in run.advance(HINT)]
    assert events == [Event.HINT_SHOWN, Event.HINT_HIDDEN] * 2 + [Event.HINT_REFUSED]
    assert run.clock == 5 + 2 * 600


def test_a_hint_that_would_use_up_the_clock_is_refused():
    run = Run(FORK, Rules(time_limit=5, hint_cost=5))
    assert (run.advance(HINT), run.outcome, run.hints) == ([Event.HINT_REFUSED], None, 0)


def test_the_path_stays_for_hint_time_after_it_is_drawn():
    run = Run(FORK, Rules(hint_time=2))
    run.advance(HINT)
    assert (wait(run, 418), wait(run, 1)) == ([], [Event.HINT_HIDDEN])


def test_a_run_with_a_hint_clears_but_wins_nothing():
    run = Run(FORK, Rules())
    run.advance(HINT)
    walk(run, EAST, EAST, EAST)
    assert (run.outcome, run.counts, run.medal) == (Outcome.CLEARED, False, None)


def test_the_slower_pace_halves_speed_doubles_time_and_has_its_own_records():
    rules = Rules(time_limit=30, gentle=True)
    assert walk(Run(FORK, rules), EAST).walker.position == (0.5, 0)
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
    }
    edited = [replace(level, recipe=replace(level.recipe, **{key: value})) for key, value in recipes.items()]
    edited += [replace(level, rules=Rules(**{key: value})) for key, value in rules.items()]
    assert len({each.record_key for each in (level, *edited)}) == 15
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
    assert costliest_wrong_turn(run) == pytest.approx(0.6)
    assert efficiency(run) == 3 / 11


def test_neither_a_clean_run_nor_an_equally_short_way_round_is_a_wrong_turn():
    assert costliest_wrong_turn(walk(Run(FORK, Rules()), EAST, EAST, EAST)) is None
    ring = parse_drawing("#####\n#S  #\n# # #\n#  E#\n#####")
    for ways in ((EAST, SOUTH), (SOUTH, EAST)):
        assert costliest_wrong_turn(walk(Run(ring, Rules()), *ways)) is None


def test_the_thread_rewinds_and_gives_up_a_closed_loop():
    thread = Thread(1)
    assert [thread.follow(room) for room in (2, 3, 2, 4, 5, 6, 2)] == [[], [], [3], [], [], [], [6, 5, 4]]
    assert thread.rooms == [1, 2]


def test_sight_follows_corridors_and_not_through_walls():
    seen = {FORK.grid.place(room): steps for room, steps in in_sight(FORK, FORK.entrance, 3).items()}
    assert seen == {(0, 0): 0, (1, 0): 1, (2, 0): 2, (1, 1): 2, (3, 0): 3, (0, 1): 3}


def test_a_stored_replay_ends_on_the_same_tick_in_every_release():
    """Players' ghosts are inputs alone, so a change to how inputs move the walker needs a migration."""
    maze = make(Recipe("kruskal", 8, 6, 3, loops=20))[1]
    playback = Playback(
        Run(maze, Rules(hint_cost=2)),
        [(tick, Input(Command(number), value)) for tick, number, value in REPLAY],
    )
    for _ in range(2000):
        playback.advance()
    assert (playback.run.outcome, playback.run.footsteps) == (Outcome.CLEARED, FOOTSTEPS)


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
