"""Digs, gates and the Minotaur in the HUD, the sounds, the tips, the menus and the records."""

from collections import deque
from itertools import pairwise

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.guide import Guide
from game.maze.movement import moves
from game.maze.things.gate import Gate
from game.rules.bots.pilot import Pilot
from game.rules.escape import escape_from
from game.rules.events import Outcome
from game.rules.level import Level, Rules
from game.rules.modes.race import RIVALS, objection_to_rival
from game.rules.movement.diagonals import ARROWS_FOR
from game.ui.play import hud
from game.ui.sound.tones import HOOF_LOUDNESS, SOUNDS, samples
from tests.driver import ARROWS
from tests.ui.test_digging import MAZE, dig, wall_of

TRAP = "dfs-8x6-1-doors2-digs1"
GATES = "kruskal-12x9-2-gates4"
HUNTED = "kruskal-14x9-2-loops30"
ALL_THREE = "kruskal-14x9-2-loops30-digs2-gates2"


def walks_from(maze, start):
    """Each state that can be reached, with a shortest walk to it."""
    walks = {start: [start.room]}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for move in moves(maze, state):
            if move.state not in walks:
                walks[move.state] = [*walks[state], move.entered]
                queue.append(move.state)
    return walks


def walk_into_a_trap(maze):
    for state, walk in walks_from(maze, maze.start).items():
        if not state.inventory.digs and all(each.room != maze.exit for each in walks_from(maze, state)):
            return walk
    raise AssertionError("this maze has no trap")


@pytest.fixture
def heard(game, monkeypatch):
    names = []

    def play(name, is_music=False):
        assert name in SOUNDS
        if not is_music:
            names.append(name)

    monkeypatch.setattr(game.app.speaker, "play", play)
    return names


def picks_in_the_hud(game, monkeypatch):
    """The opacity of each pick that the HUD draws."""
    opacities = []
    pick = hud.pick_marker(game.app.painter.palette.ink)

    def note(painter, marker, *rest):
        if marker == pick:
            opacities.append(painter.opacity)

    with monkeypatch.context() as patch:
        patch.setattr(hud, "draw_marker", note)
        game.draw()
    return opacities


@pytest.mark.parametrize("rules", [{}, {"time_limit": 90}])
def test_the_hud_dims_a_pick_for_each_dig_that_is_spent(game, monkeypatch, rules):
    game.play(MAZE, **rules)
    assert picks_in_the_hud(game, monkeypatch) == [1, 1]
    dig(game)
    assert picks_in_the_hud(game, monkeypatch) == [1, 0.35]


@pytest.mark.parametrize("size", [(480, 360), (480, 640)])
@pytest.mark.parametrize("fog", [None, 4])
def test_every_runner_of_a_crowded_race_shows_its_digs(game, monkeypatch, size, fog):
    game.resize(*size)
    level = Level(parse_code("kruskal-14x12-2-doors4-gems20-digs5"), Rules(fog=fog), carve_time=0)
    game.app.race(level, 2, ["wall-follower", "random-mouse"])
    game.wait_until(lambda: game.on == "Race" and game.screen.race.tick)
    # A runner has either five picks, or one pick and the number 5.
    numbers = [text for text, _box in game.texts()].count("5")
    assert len(picks_in_the_hud(game, monkeypatch)) == numbers + 5 * (4 - numbers)


def test_a_dig_is_heard_and_a_refused_one_says_why(game, heard):
    game.play("dfs-12x9-3-digs1")
    heard.clear()
    game.down("SPACE")
    game.tap("UP")
    game.up("SPACE")
    assert game.shows("That cannot be dug")
    dig(game)
    dig(game)
    assert game.shows("No digs left")
    assert [name for name in heard if "step" not in name] == ["clink", "wind-up", "strike", "clink"]


def test_a_lever_and_a_gate_have_sounds_of_their_own(game, heard):
    run = game.play(GATES)
    walks = walks_from(run.maze, run.maze.start)
    state, behind = next(
        (state, gate.direction(state.inventory)[0])
        for state in walks
        for gate in run.maze.things_of(Gate)
        if state.inventory.gates_turned and gate.direction(state.inventory)[1] == state.room
    )
    game.walk(walks[state])
    assert "lever" in heard
    heard.clear()
    game.tap(*[ARROWS[arrow] for arrow in ARROWS_FOR[run.maze.grid.way_to(state.room, behind)]])
    assert heard == ["gate"]


@pytest.mark.parametrize("fog", [None, 2])
def test_the_minotaur_is_heard_coming_and_r_retries_in_the_moment_after_the_catch(game, heard, fog):
    run = game.play(HUNTED, minotaur=5, fog=fog)
    heard.clear()
    game.walk(run.maze.route[:2])
    game.wait_until(lambda: run.outcome)
    levels = [int(name.split()[1]) for name in heard if "hoof" in name]
    assert (heard[0], heard[-1]) == ("roar", "caught")
    assert levels == sorted(levels, reverse=True)
    assert set(levels) == set(range(len(HOOF_LOUDNESS)))
    assert game.window.caption == f"{HUNTED} - caught - Mazecarver"

    game.tap("R")
    assert (game.on, game.screen.run.tick) == ("Run", 0)
    assert [stored.outcome for stored in game.app.records.runs] == [Outcome.CAUGHT]


def test_each_hoofbeat_is_plainly_softer_than_the_nearer_one():
    peaks = [max(map(abs, samples(SOUNDS[f"hoof {level}"]))) for level in range(len(HOOF_LOUDNESS))]
    assert all(nearer > 1.25 * further for nearer, further in pairwise(peaks))


def test_a_dig_that_leaves_no_way_out_is_told_at_once_with_a_retry(game, heard):
    run = game.play(TRAP)
    walk = walk_into_a_trap(run.maze)
    game.walk(walk[:-1])
    assert not game.shows("No way out")
    game.walk(walk[-2:])
    assert game.shows("No way out is left")
    game.wait(1)
    assert heard.count("no way out") == 1
    game.click_on("Press {key} to retry", key="R")
    assert game.screen.run.steps == 0
    assert not game.shows("No way out")


def test_no_way_out_is_told_among_shifting_walls_too(game):
    run = game.play(TRAP, shifting=0.1)
    game.walk(walk_into_a_trap(run.maze))
    assert game.shows("No way out is left")


def test_the_watch_for_a_way_out_never_searches_within_a_frame(game, monkeypatch):
    monkeypatch.setattr(Guide, "knows", lambda guide, state: False)
    game.play(TRAP)
    monkeypatch.setattr(Guide, "steps_left", lambda guide, state: pytest.fail("searched"))
    dig(game)


def test_a_runner_with_no_way_out_is_shown_as_such_and_holds_nobody_up(game):
    game.app.race(Level(parse_code(TRAP), carve_time=0), 1, ["dfs"])
    game.wait_until(lambda: game.on == "Race" and game.screen.race.tick)
    race = game.screen.race
    game.screen.run = race.runs[0]  # for the driver to walk
    game.walk(walk_into_a_trap(race.runs[0].maze))
    assert game.shows("no way out")
    game.wait_until(lambda: game.on == "Podium", seconds=20)
    assert race.places() == [2, 1]
    assert race.tick - race.runs[1].tick <= 1
    assert game.shows("no way out")


def test_a_race_with_digs_among_shifting_walls_never_searches_within_a_frame(game, monkeypatch):
    game.app.race(Level(parse_code(MAZE), Rules(shifting=20), carve_time=0), 1, ["wall-follower"])
    game.wait_until(lambda: game.on == "Race")
    monkeypatch.setattr("game.maze.guide.finish", lambda work: pytest.fail("searched"))
    game.wait(4)
    game.draw()
    assert game.screen._bar._guide.maze.sides != game.screen.race.first_guide.maze.sides


def test_each_twist_is_taught_in_its_turn_and_only_until_it_is_learnt(game):
    for name in ("minotaur", "dig", "gates"):
        del game.app.settings.tips[name]
    game.play("dfs-12x9-3")
    assert not game.screen._coach.needs_a_line
    game.play(ALL_THREE, minotaur=2)
    for words in ("lead him round a loop", "Hold Space and press towards a wall", "Step on a lever"):
        assert game.shows(words)
        game.wait(4)
    game.play(MAZE)
    dig(game)
    assert not game.shows("Hold Space")


def open_twists(game, code):
    game.click_on("Custom")
    game.screen.paste(code)
    game.click_on("Twists")
    game.tap("UP", "UP", "UP")
    assert game.screen.menu.selected.label == "Minotaur"


def test_choosing_the_minotaur_brings_loops(game):
    open_twists(game, "kruskal-14x9-2")
    game.tap("RIGHT")
    assert (game.screen.recipe.code, game.screen.rules.minotaur) == (HUNTED, 2)


def test_customs_preview_refuses_the_maze_that_play_would_refuse(game):
    open_twists(game, "dfs-9x1-2-loops5")
    game.tap("RIGHT")
    game.wait(1)
    assert game.shows("no safe way")


def test_the_level_screen_passes_over_algorithms_whose_maze_has_no_escape(game, home):
    tier = home / "hunted.yaml"
    tier.write_text("levels:\n - {algorithm: kruskal, size: 7x5, seed: 2, loops: 30, minotaur: 6}\n")
    game.restart(tier).tap("ENTER")
    (level,) = game.app.campaign.levels
    playable = {name for name in level.recipe.algorithms() if has_an_escape(level.carved_by(name))}
    assert 1 < len(playable) < len(level.recipe.algorithms())
    offered = set()
    for _step in playable:
        game.tap("RIGHT")
        game.wait(2)
        offered.add(game.app.campaign.as_chosen(level).recipe.algorithm)
    assert offered == playable


def has_an_escape(level):
    return escape_from(make(level.recipe).maze, level.rules) is not None


def test_a_rival_is_refused_by_the_gates_of_a_drawn_maze_too():
    drawn = Recipe.of_drawing(make(parse_code(GATES)).maze)
    assert "gates" in objection_to_rival("tremaux", Level(drawn))


def test_the_lobby_names_the_dig_keys_and_says_that_rivals_do_not_dig(game):
    game.app.race(Level(parse_code(MAZE)), 0, [])
    game.tap("UP", "W")
    assert game.shows("Enter digs") and game.shows("Space digs") and game.shows("Rivals do not dig.")


def test_the_lobby_passes_over_a_rival_that_cannot_reckon_with_gates(game):
    game.app.race(Level(parse_code(GATES)), 0, [])
    game.tap("UP", "DOWN", "DOWN", "DOWN", "RIGHT", "RIGHT")
    assert game.shows("Wall follower: It cannot reckon with gates")
    assert game.screen.roster.rivals == {2: "random-mouse"}


def test_choosing_a_maze_with_the_minotaur_sends_the_rivals_home_and_start_plays_it_alone(game):
    game.click_on("Race")
    lobby = game.screen
    lobby.roster.rivals = dict(enumerate(RIVALS[:2], start=2))
    game.click_on("Maze")
    game.click_on("Twists")
    game.tap("UP", "UP", "UP", "RIGHT", "DOWN", "DOWN", "ENTER")
    assert lobby.roster.rivals == {}
    assert game.shows("It cannot run from the Minotaur.")
    game.click_on("Start")
    assert game.skip_carving().rules.minotaur == 2


@pytest.mark.parametrize("gentle", [False, True])
def test_a_run_saved_in_the_middle_of_a_wind_up_finishes_its_dig(game, gentle):
    game.app.set("gentle", gentle)
    run = game.play(ALL_THREE, minotaur=2)
    game.walk([run.walker.room, next(iter(run.walkable.neighbours(run.walker.room)))])
    arrows, behind = wall_of(run)
    game.down("SPACE")
    game.tap(*arrows)
    game.wait(0.1)
    assert 0 < run.walker.pick.wind_up < 1

    continued = game.save_and_restart().continue_run()
    assert (continued.tick, continued.lead) == (run.tick, run.lead)
    assert continued.walker.pick.wind_up == run.walker.pick.wind_up
    game.wait(2.2)
    assert (continued.walker.room, continued.walker.digs_left) == (behind, 1)
    assert not continued.walker.pick.is_raised


@pytest.mark.parametrize("gentle", [False, True])
def test_a_clear_with_all_three_has_a_ghost_a_replay_and_a_second_go_from_the_records(game, gentle):
    game.app.set("gentle", gentle)
    first = game.play(ALL_THREE, minotaur=4)
    game.screen.view.session.seats[0] = Pilot()
    game.wait_until(lambda: game.on == "Result")
    assert first.outcome is Outcome.CLEARED and first.dug

    def is_the_same(run):
        return (run.outcome, run.footsteps) == (first.outcome, first.footsteps)

    game.restart().click_on("Records")
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Replay")
    replayed = game.screen.view.run
    game.wait_until(lambda: game.on == "Records")
    assert is_the_same(replayed)

    game.tap("R")
    again = game.skip_carving()
    assert (again.rules, again.maze.things, again.maze.digs) == (first.rules, first.maze.things, 2)
    ghost = game.screen.view.session.runs[1]
    game.wait_until(lambda: ghost.outcome)
    assert is_the_same(ghost)
