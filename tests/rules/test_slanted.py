"""Steering where ways lie between the arrows. Keys are timed in milliseconds."""

from dataclasses import replace
from itertools import pairwise, permutations
from random import Random

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids.grid import EAST, NORTH, OPPOSITE, SOUTH, WAYS, WEST
from game.maze.grids.hex import HexGrid
from game.maze.grids.round import RoundGrid
from game.maze.maze import survey
from game.maze.work import finish
from game.rules.events import EventKind
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.movement.diagonals import ARROWS_FOR, fewest_arrows
from game.rules.par import Medal
from game.rules.session import Playback, Session
from tests.players import Perfect
from tests.rules.walking import Walk, dash, hold, tap

SLANTED = ["hex", "triangle", "round"]
NAMES = dict(zip(["n", "e", "s", "w", "ne", "se", "sw", "nw"], range(8), strict=True))


def dug(grid, start, *trails):
    """A maze of trails from the entrance, each given by the names of its ways. The first ends at the exit."""
    sides, ends = bytearray(len(grid)), []
    for trail in trails:
        room = start
        for way in map(NAMES.get, trail.split()):
            sides[room] |= 1 << way
            sides[room := grid.ahead(room, way)] |= 1 << OPPOSITE[way]
        ends.append(room)
    return finish(survey(grid, bytes(sides), start, ends[:1]))


def hive(*trails):
    grid = HexGrid.of(24, 24)
    return dug(grid, grid.room(6, 10), *trails)


def ways_of(walk):
    rooms, names = (room for _, room in walk.run.footsteps), list(NAMES)
    return " ".join(names[walk.run.maze.grid.way_to(*pair)] for pair in pairwise(rooms))


def chord(arrows, start, apart=0, length=60):
    return [each for index, arrow in enumerate(arrows) for each in hold(arrow, start + index * apart, length)]


@pytest.mark.parametrize("grid", SLANTED)
@pytest.mark.parametrize("loops", [0, 100])
@pytest.mark.quick_cases("*-triangle", "0-hex", "100-round")
def test_every_way_out_of_every_room_is_one_tap_of_its_arrows_in_either_order(grid, loops):
    maze = make(parse_code(f"prim-13x13-1-loops{loops}-{grid}"))[1]
    for room in maze.grid.rooms():
        from_here = replace(maze, entrance=room, exit=0)
        for way in WAYS[maze.sides[room]]:
            for arrows in {fewest_arrows(maze, room, way), *permutations(ARROWS_FOR[way])}:
                walk = Walk(from_here, chord(arrows, 0, apart=45), until=400)
                assert [each for _, each in walk.run.footsteps] == [room, maze.grid.ahead(room, way)]


@pytest.mark.parametrize("fps", [30, 60, 144])
@pytest.mark.parametrize("apart", [0, 20, 50])
def test_two_arrows_within_50_ms_are_one_press_and_one_room(fps, apart):
    star = hive("ne ne ne", "e e", "nw", "se", "w")
    for start in range(0, 33, 4):
        for length in (apart + 35, 140):
            assert ways_of(Walk(star, chord((EAST, NORTH), start, apart, length), fps=fps, until=700)) == "ne"


def test_two_taps_that_do_not_overlap_are_two_presses_however_quick():
    assert ways_of(Walk(hive("e ne ne", "ne"), tap(EAST, 0), tap(NORTH, 30))) == "e ne"


def test_a_step_waits_for_a_second_arrow_only_where_one_could_change_it():
    def first_moving_tick(maze):
        positions = Walk(maze, hold(EAST, 0), until=200).positions
        start = Walk(maze, until=10).place
        return next(tick for tick, place in enumerate(positions) if place != start)

    assert [first_moving_tick(hive(*trails)) for trails in (["e e"], ["ne e"], ["e e", "se"])] == [0, 0, 8]


def test_one_arrow_takes_the_one_way_that_leans_there_and_bumps_where_two_do():
    assert ways_of(Walk(hive("se sw se se"), tap(SOUTH, 0), tap(SOUTH, 200), tap(SOUTH, 400))) == "se sw se"
    walk = Walk(hive("se se", "sw"), tap(SOUTH, 0))
    assert (walk.run.steps, walk.events) == (0, [EventKind.BUMPED])


@pytest.mark.parametrize("grid", SLANTED)
@pytest.mark.parametrize("gap", [45, 90, 200])
def test_no_tap_is_lost_along_a_whole_route(grid, gap):
    for seed in range(4):
        maze, random = make(parse_code(f"kruskal-14x12-{seed}-loops30-{grid}"))[1], Random(seed)
        ways = (maze.grid.way_to(*pair) for pair in pairwise(maze.route))
        taps = [chord(ARROWS_FOR[way], gap * n, random.randrange(12), 25) for n, way in enumerate(ways)]
        walk = Walk(maze, *taps, until=maze.steps * max(gap, 110) + 500)
        assert [room for _, room in walk.run.footsteps] == list(maze.route)


def test_holding_follows_sharp_bends_without_a_halt_and_stops_where_it_must_choose():
    walk = Walk(hive("e ne w nw e e se e", "e ne w nw e e ne"), hold(EAST, 0))
    assert ways_of(walk) == "e ne w nw e e"
    assert all(later - tick == 12 for (tick, _), (later, _) in pairwise(walk.run.footsteps[2:]))


def test_holding_runs_right_round_a_ring():
    grid = RoundGrid.of(16, 16)
    rim = range(grid.first_room, grid.first_room + 48)
    trail = " ".join(list(NAMES)[grid.way_to(*pair)] for pair in pairwise(rim))
    assert Walk(dug(grid, rim[0], trail), hold(EAST, 0), until=6000).run.steps == 47


# Running east, the player reaches the opening at about 580 ms.
@pytest.mark.parametrize("pressed_at", [310, 420, 540])
@pytest.mark.parametrize(
    ("arrows", "opening"),
    [((NORTH,), "ne"), ((NORTH,), "nw"), ((SOUTH,), "se"), ((WEST, NORTH), "nw"), ((SOUTH, WEST), "sw")],
)
def test_a_turn_tapped_early_waits_for_its_opening(pressed_at, arrows, opening):
    maze = hive(f"e e e e e {opening}", "e e e e e e e e")
    walk = Walk(maze, hold(EAST, 0), chord(arrows, pressed_at, apart=30))
    assert ways_of(walk) == f"e e e e e {opening}"


def test_an_early_turn_is_not_spent_on_the_bends_before_its_opening():
    zigzag = "se sw se sw se"
    walk = Walk(hive(f"{zigzag} e", f"{zigzag} sw se"), hold(SOUTH, 0), tap(EAST, 330))
    assert ways_of(walk) == f"{zigzag} e"


def test_an_arrow_added_to_a_held_one_makes_a_diagonal_and_one_taken_away_leaves_the_other():
    forks = hive("e e e e ne e e", "e e e e nw", "e e e e e", "e e e e ne ne")
    assert ways_of(Walk(forks, hold(EAST, 0), hold(NORTH, 350, 150))) == "e e e e ne e e"
    assert (
        ways_of(Walk(hive("ne ne ne e", "ne ne ne ne"), hold(EAST, 0), hold(NORTH, 10, 250))) == "ne ne ne e"
    )


@pytest.mark.parametrize(("trail", "arrow"), [("e " * 12, EAST), ("se sw " * 6, SOUTH), ("ne se " * 6, EAST)])
@pytest.mark.parametrize("let_go_at", [480, 540, 9000])
def test_the_opposite_arrow_turns_the_player_round_within_a_room(trail, arrow, let_go_at):
    walk = Walk(hive(trail), hold(arrow, 0, let_go_at), hold(OPPOSITE[arrow], 500))
    rooms = [room for _, room in walk.run.footsteps]
    assert len(set(rooms)) <= 6 and rooms[-1] == rooms[0]


def test_a_dash_with_two_arrows_runs_to_the_next_junction():
    maze = hive("ne e se e e", "ne e se sw", "e")
    assert ways_of(Walk(maze, dash(NORTH, 0, 80), dash(EAST, 30, 80))) == "ne e se"


@pytest.mark.parametrize("grid", [*SLANTED, "weave"])
@pytest.mark.parametrize("algorithm", ["dfs", "prim", "wilson"])
def test_a_perfect_player_runs_the_route_at_full_speed_and_takes_gold(grid, algorithm):
    for seed in range(5):
        maze = make(parse_code(f"{algorithm}-20x16-{seed}-loops{seed * 20}-{grid}"))[1]
        run = Perfect(maze).play(Rules())
        assert (run.steps, run.medal) == (maze.steps, Medal.GOLD)
        assert run.seconds < maze.steps / 10 + 0.3


@pytest.mark.parametrize("grid", [*SLANTED, "weave"])
def test_any_keys_keep_the_player_in_the_passages_and_leave_nothing_running(grid):
    for seed in range(12):
        random, maze = Random(seed), make(parse_code(f"kruskal-9x9-{seed}-loops50-{grid}"))[1]
        commands = [Command.PRESS, Command.PRESS, Command.DASH, *[Command.RELEASE] * 4]
        ticks = sorted(random.choices(range(1500), k=400))
        replay = [(tick, Input(random.choice(commands), random.randrange(4))) for tick in ticks]
        replay += [(1500, Input(Command.RELEASE, arrow)) for arrow in range(4)]
        session = Session(replace(maze, exit=0), Rules(), Playback(replay))
        session.play(6000)
        (run,) = session.runs
        assert run.steps > 10 and run.walker.heading is None
        assert all(b in maze.neighbours(a) for (_, a), (_, b) in pairwise(run.footsteps))


def test_a_held_arrow_never_bounces_the_player_out_of_a_dead_end():
    walk = Walk(hive("w", "e e e se se e ne"), hold(EAST, 0, 260), hold(SOUTH, 240))
    assert ways_of(walk) == "e e e se se e ne"
