"""Racing a perfect run, the gap to a ghost, the crown, and a clock that waits for the first move."""

import re

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.guide import Guide
from game.maze.work import finish
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.modes.race import Entrant, Race
from game.rules.perfect import perfect_run
from game.rules.session import Playback
from game.ui.race.standings import Bar

CODE = "dfs-12x8-20"


def gap_shown(game):
    gaps = [text for text, _box in game.texts() if re.fullmatch(r"[+−]\d+\.\d", text)]
    return float(gaps[0].replace("−", "-")) if gaps else None


def play_perfectly(game):
    run = game.screen.run
    game.screen.view.session.seats[0] = Playback(finish(perfect_run(run.maze, run.rules)).replay)
    game.wait_until(lambda: run.tick)


def test_a_perfect_run_can_be_raced_only_once_the_maze_is_cleared(game):
    game.play(CODE)
    game.tap("ESCAPE")
    assert not game.shows("Race a perfect run")
    game.tap("ESCAPE")
    game.clear()
    game.click_on("Race a perfect run")
    assert game.on == "Run" and game.shows("Perfect 0:0")
    game.wait_until(lambda: game.screen.view.session.runs[1].outcome)
    ghost = game.screen.view.session.runs[1]
    assert (ghost.outcome, ghost.steps) == ("cleared", ghost.maze.steps)
    assert ghost.seconds < ghost.maze.steps / 14
    game.tap("R")
    assert game.shows("Perfect 0:0")
    game.tap("ESCAPE")
    game.click_on("Race your own best")
    assert game.shows("Best 0:0")


def test_a_player_with_no_best_is_not_offered_a_race_against_it(game):
    game.play(CODE)
    game.tap("H")
    game.clear()
    game.tap("H", "ESCAPE")
    assert not game.shows("Race your own best")
    game.click_on("Run alone")
    assert game.on == "Run" and len(game.screen.view.session.runs) == 1


def test_a_result_short_of_gold_does_not_mention_the_perfect_run_but_its_key_works(game):
    game.walk(game.play(CODE).maze.route[:2])
    game.wait(12)
    game.walk(game.screen.run.maze.route[1:])
    game.wait_until(lambda: game.on == "Result")
    assert game.screen.run.medal != "gold" and not game.shows("perfect run")
    game.tap("H")
    assert game.on == "Run" and game.shows("Perfect 0:0")


def test_the_gap_to_a_ghost_grows_while_the_player_waits_and_is_negative_when_ahead(game):
    route = list(game.play(CODE).maze.route)
    assert gap_shown(game) is None
    game.walk(route[:4])
    game.wait(2)
    game.walk(route[3:])
    game.wait_until(lambda: game.on == "Result")
    first_time = game.screen.run.seconds

    game.tap("R")
    game.walk(route[:8])
    assert -2.3 < gap_shown(game) < -1.8
    game.wait(5)
    assert 2.6 < gap_shown(game) < 3.2
    game.walk(route[7:])
    game.wait(0.1)
    assert abs(gap_shown(game) - (game.screen.run.seconds - first_time)) < 0.06


def test_the_crown_is_offered_after_an_ace_and_kept_in_the_records(game):
    game.play(CODE)
    game.clear()
    assert game.screen.run.ace and game.shows("Crown at 0:0")
    assert not game.shows("Hints") and not game.shows("none")
    game.tap("R")
    play_perfectly(game)
    game.wait_until(lambda: game.on == "Result")
    assert game.shows("Crown") and game.shows("A perfect run takes")
    assert [(run.ace, run.crown) for run in game.restart().app.records.runs] == [(True, False), (True, True)]


def test_without_a_countdown_the_clock_waits_for_the_first_move(game):
    game.start(Level(parse_code(CODE), countdown=False))
    run = game.skip_carving()
    game.wait(20)
    assert run.tick == 0 and game.shows("0:00.0") and game.window.caption.endswith("ready - Mazecarver")
    game.walk(run.maze.route[:2])
    assert 0 < run.seconds < 0.3


def test_every_row_of_the_settings_is_explained(game):
    game.click_on("Settings")
    assert all(row.note for row in game.screen.rows())


def test_the_pause_menu_has_one_way_to_leave_beside_giving_up(game):
    game.walk(game.play(CODE).maze.route[:3])
    game.tap("ESCAPE")
    assert [row.label for row in game.screen.rows()][-3:] == ["Settings", "Save and leave", "Give up"]


def test_a_wrong_turn_does_not_move_a_runner_on_the_race_bar():
    maze = make(parse_code("prim-12x8-1")).maze
    race = Race(Guide(maze), Rules(), [Entrant(1, "Ann")])
    bar = Bar(race)

    def share_after_walking(rooms):
        for room in rooms:
            race.seats[0].waiting.append(Input(Command.STEER, room))
            race.play(30)
        bar.update(10)
        return round(bar._shares[0], 3)

    half_way = list(maze.route[1 : (maze.steps + 1) // 2 + 1])
    assert share_after_walking(half_way[:2]) == 0
    assert share_after_walking(half_way[2:]) == 0.5
    assert share_after_walking(half_way[::-1]) == 0.5
