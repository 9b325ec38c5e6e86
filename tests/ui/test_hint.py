"""The hint and the result with digs, gates and the Minotaur, read from the pixels and the board."""

from itertools import pairwise

import pytest

from game.maze.things.gate import Lever
from game.rules.bots.pilot import Pilot
from game.rules.inputs import Command, Input
from tests.benchmark.hints import frames_from_h_to_wave
from tests.desktop import RED
from tests.driver import FRAME
from tests.players import campaign
from tests.ui.test_playing import as_passages, colours_at, passages_in

HUNTED = "wilson-12x9-0-loops10"


@pytest.fixture
def calm(game):
    """The hint shows whole at once."""
    game.app.settings.reduced_motion = True
    return game


def hint(game):
    game.tap("H")
    game.wait(0.4)


def give(game, command, value=0):
    game.screen.view.session.seats[0].waiting.append(Input(command, value))


def dashed_passages(game):
    """Those whose middle is a paler red than the bright line's."""
    maze, at = game.screen.run.maze, colours_at(game)
    pairs = ((room, near) for room in maze.grid.rooms() for near in maze.neighbours(room) if near > room)
    return {pair for pair in pairs if at(*pair) != RED and at(*pair)[0] > 230 and at(*pair)[1] < 140}


def let_the_pilot_play(game):
    game.tap("H", "H")  # which ends the countdown
    game.screen.view.session.seats[0] = Pilot()


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.name)
@pytest.mark.quick_cases("Undermine", "Daylight", "Epicentre")
def test_the_wave_starts_in_the_frame_after_h_on_every_shipped_level(game, level):
    for is_half_way in (False, True):
        assert frames_from_h_to_wave(game, lambda: game.wait(FRAME), level, is_half_way) == 1
        game.app.back()


def test_the_next_leg_is_bright_and_the_rest_of_the_way_is_dashed(calm):
    maze = calm.play("kruskal-13x9-1-doors1").maze
    route = list(maze.route)
    at_key = route.index(next(iter(maze.pickups)))
    hint(calm)
    bright = as_passages(route[: at_key + 1])
    door = as_passages(maze.things[0].rooms[:2])
    assert passages_in(calm, RED) == bright
    assert dashed_passages(calm) == as_passages(route[at_key:]) - bright - door


def test_the_hint_leads_to_a_lever_and_then_on_from_there(calm):
    maze = calm.play("prim-13x9-1-gates1").maze
    route = list(maze.route)
    at_lever = route.index(maze.things_of(Lever)[0].room)
    gates = {tuple(sorted(thing.passage)) for thing in maze.things if thing.passage}
    hint(calm)
    assert passages_in(calm, RED) - gates == as_passages(route[: at_lever + 1]) - gates
    calm.walk(route[: at_lever + 1])
    calm.wait(0.4)
    assert passages_in(calm, RED) - gates == as_passages(route[at_lever:]) - gates


def test_the_hint_marks_the_wall_to_dig_and_changes_its_mind_once_the_dig_is_spent_elsewhere(calm):
    run = calm.play("dfs-12x9-611-digs1")
    maze = run.maze
    (best,) = maze.digs_along(maze.route)
    wall = colours_at(calm)(*best)
    hint(calm)
    assert colours_at(calm)(*best) != wall

    room = next(room for room in maze.route if maze.diggable(room) and room != best[0])
    calm.walk(maze.route[: maze.route.index(room) + 1])
    give(calm, Command.DIG_INTO, maze.grid.ahead(room, maze.diggable(room)[0]))
    calm.wait(2)
    assert run.walker.digs_left == 0
    # With no dig left, the way is the one walk through this perfect maze.
    way = [maze.exit]
    from_player = maze.within(200, run.walker.room)
    while way[-1] != run.walker.room:
        way.append(min(maze.neighbours(way[-1]), key=from_player.get))
    assert passages_in(calm, RED) == as_passages(way)
    assert colours_at(calm)(*best) == wall


def test_the_hint_shows_a_way_past_the_minotaur_and_keeps_up_with_both(calm):
    run = calm.play(HUNTED, minotaur=5)
    hint(calm)
    assert passages_in(calm, RED) and dashed_passages(calm)
    calm.screen.view.session.seats[0] = Pilot()
    shown = []
    while run.walker.room not in run.maze.within(3, run.maze.exit):
        calm.wait(1.2)
        shown.append(frozenset(passages_in(calm, RED) | dashed_passages(calm)))
        if run.outcome:
            break
    assert all(shown[:-1]) and len(set(shown)) > 3
    calm.wait_until(lambda: run.outcome)
    assert run.outcome == "cleared"


def test_the_way_past_the_minotaur_is_not_the_route_that_he_stands_on(calm):
    run = calm.play("wilson-12x9-1-loops10", minotaur=5)
    hint(calm)
    assert (passages_in(calm, RED) | dashed_passages(calm)) - as_passages(run.maze.route)


def test_the_result_shows_the_best_dig_beside_the_players_own(calm):
    run = calm.play("dfs-12x9-611-digs1")
    let_the_pilot_play(calm)
    calm.wait_until(lambda: calm.on == "Result")
    calm.wait(0.5)
    assert len(run.dug) == 1
    assert calm.shows("Best dig") and calm.shows("Your dig") and calm.shows("Digs 1 of 1")
    assert calm.shows("100 %")


def test_a_run_that_never_dug_is_still_shown_the_best_dig(calm):
    run = calm.play("dfs-7x5-3-digs1")
    way = [run.maze.exit]
    while way[-1] != run.maze.entrance:
        way.append(min(run.maze.neighbours(way[-1]), key=run.maze.depths.__getitem__))
    calm.walk(way[::-1])
    calm.wait_until(lambda: calm.on == "Result")
    calm.wait(0.5)
    assert calm.shows("Best dig") and not calm.shows("Your dig")
    assert calm.shows(f"{len(way) - 1}, shortest {run.maze.steps}") and run.maze.steps < len(way) - 1


def test_a_run_past_the_minotaur_is_measured_against_an_escape(calm):
    run = calm.play("wilson-12x9-1-loops10", minotaur=5)
    let_the_pilot_play(calm)
    calm.wait_until(lambda: calm.on == "Result")
    calm.wait(0.5)
    assert run.steps > run.maze.steps
    assert calm.shows(f"{run.steps}, a safe way {run.steps}") and calm.shows("100 %")


def test_after_a_catch_the_result_shows_only_what_was_walked(calm):
    run = calm.play(HUNTED, minotaur=5)
    calm.walk(run.maze.route[:3])
    calm.wait_until(lambda: calm.on == "Result")
    calm.wait(0.5)
    assert calm.window.caption == f"{HUNTED} - caught - Mazecarver"
    assert calm.shows("The Minotaur caught you")
    board = calm.screen._board
    drawn = {pair for pair in pairwise(run.maze.route) if board.has_path(*pair)}
    assert drawn == set(pairwise(run.maze.route[:3]))
