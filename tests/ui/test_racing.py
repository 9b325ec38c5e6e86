"""Races in the window: the lobby, the start, each player's keys, the pause and the podium."""

import json

import pytest

from game.cli import main
from game.files.importing import read_drawing
from game.files.progress import CampaignProgress
from game.look.colours import LIVERIES, RED, as_bytes
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.rules.bots.pilot import Pilot
from game.rules.level import Level, Rules
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from tests.desktop import count
from tests.ui.pad import Pad

LINE = "dfs-30x1-1"


def begin(game, code=LINE, players=2, rivals=(), **rules):
    level = code if isinstance(code, Level) else Level(parse_code(code), Rules(**rules), carve_time=0)
    game.app.race(level, players, rivals)
    return ready(game)


def ready(game):
    game.wait_until(lambda: game.on == "Race")
    return game.screen.race


def go(game):
    game.wait_until(lambda: game.screen.title.endswith("playing"))


def steps(race):
    return [run.steps for _, run in race.racers]


def win(game, key):
    ready(game)
    game.down(key)
    game.wait_until(lambda: game.on == "Podium")
    game.up(key)


def test_nobody_can_cut_the_countdown_short_and_only_a_held_key_counts(game):
    race = begin(game)
    game.tap("RIGHT", "RIGHT", "ENTER", "SPACE", "H")
    game.click((640, 360))
    game.down("D")
    game.wait(2.1)
    assert race.tick == 0
    go(game)
    game.wait(1)
    assert steps(race)[0] == 0
    assert steps(race)[1] >= 9


def test_interleaved_keys_never_move_delay_or_drop_each_other(game):
    def play(*hands):
        race = begin(game.restart(), "kruskal-12x9-1", players=3)
        go(game)
        for frame in range(400):
            for number, keys in hands:
                beat, phase = divmod(frame + number, 9 + 4 * number)
                key = keys[beat * beat // 3 % len(keys)]
                if phase == 0:
                    game.down(key)
                elif phase == 5 + number:
                    game.up(key)
            game.wait(1 / 60)
        return [run.footsteps for _, run in race.racers]

    arrows = ["RIGHT", "DOWN", "UP", "RSHIFT", "LEFT"]
    hands = list(enumerate([arrows, ["D", "S", "W", "A", "LSHIFT"], ["K", "L", "H", "I", "J"]]))
    together = play(*hands)
    for number, hand in enumerate(hands):
        alone = play(hand)
        assert alone[number] == together[number]
        assert [len(footsteps) > 1 for footsteps in alone] == [index == number for index in range(3)]


def test_each_dashes_with_a_key_of_its_own(game):
    race = begin(game)
    go(game)
    game.down("LSHIFT")
    game.tap("RIGHT", "D")
    game.wait(1)
    assert steps(race)[0] == 1
    assert steps(race)[1] > 10


def test_people_join_by_a_direction_and_that_press_does_nothing_else(game):
    game.click_on("Race")
    assert game.shows("drop a third key")
    pad = Pad(game)
    game.tap("K", "S")
    pad.tap("dpdown")
    assert game.screen.menu.index == 0
    assert game.screen.roster.numbers == {"IJKL": 3, "WASD": 2, pad.controller: 1}
    game.tap("DOWN")
    assert game.screen.roster.numbers["arrows"] == 4
    Pad(game).tap("dpup")
    assert len(game.screen.roster.numbers) == 4


def test_a_newcomer_is_two_presses_from_a_race(game):
    game.click_on("Race")
    game.tap("ENTER")
    assert [each.solver for each in ready(game).entrants] == [None, "dfs"]


def test_initials_are_typed_or_stepped_and_remembered(game):
    game.click_on("Race")
    game.tap("A")
    game.click_on("Runner 2")
    game.type("wax")
    game.event("on_text_motion", 65288)
    game.tap("RIGHT", "RIGHT", "ESCAPE")
    assert game.shows("WAB")
    race = begin(game.restart())
    assert [each.name for each in race.entrants] == ["Player 1", "WAB"]


def test_a_head_start_holds_the_others_back_and_keeps_their_held_key(game):
    game.app.race(Level(parse_code(LINE), carve_time=0), 0, ())
    game.tap("UP", "W")
    game.click_on("Runner 1")
    game.tap(*["DOWN"] * 4, "RIGHT", "RIGHT", "ESCAPE")
    game.click_on("Start")
    race = ready(game)
    go(game)
    game.tap("D", "D", "D", "RIGHT")
    game.down("D")
    game.wait(1.8)
    assert steps(race) == [1, 0]
    game.wait_until(lambda: race.tick >= 2.5 * 120)
    assert steps(race) == [1, 4]


def test_a_match_is_first_to_three_on_new_mazes_with_a_rematch_at_one_press(game):
    begin(game, "dfs-4x1-7")
    titles = []
    for key in ("RIGHT", "D", "RIGHT", "RIGHT"):
        win(game, key)
        titles.append(game.screen.title)
        heading = game.screen.heading
        game.tap("ENTER")
    assert titles[0] == "dfs-4x1-7 - race over"
    assert len(set(titles)) == 4
    assert heading == "Player 1 wins the match"
    ready(game)
    assert game.shows("Round 1")


def test_no_single_press_loses_a_match_that_is_under_way(game):
    begin(game, "dfs-4x1-7")
    win(game, "D")
    game.tap("R", "ESCAPE")
    assert game.on == "Pause"
    game.tap("ESCAPE", "ENTER")
    ready(game)
    assert game.shows("Round 2")


def test_nobody_waits_for_the_rivals_once_the_water_has_taken_the_people(game):
    race = begin(game, "dfs-200x1-1", 1, ["dfs"], flood=1)
    game.wait_until(lambda: race.runs[0].outcome)
    game.wait_until(lambda: game.on == "Podium", seconds=4)
    assert game.screen.heading == "Depth-first wins round 1"


def test_a_dead_heat_is_shown_as_a_draw(game):
    begin(game, "dfs-4x1-7")
    game.down("RIGHT")
    win(game, "D")
    assert game.shows("A dead heat")
    assert game.screen.match.winners == [None]


def test_races_are_listed_but_are_never_a_best_a_medal_or_a_ghost(game, capsys):
    level = game.app.campaign.levels[0]
    race = begin(game, level, players=3, rivals=["dfs"])
    race.seats[0] = Pilot()
    race.seats[2] = Pilot()
    game.wait_until(lambda: game.on == "Podium")
    records = game.restart().app.records
    assert (records.clears(level), records.ghost(level)) == ([], None)
    assert not CampaignProgress(records, False).of(level).cleared
    assert main(["records", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["mode"], row["player"], row["medal"]) for row in rows] == [
        ("race", 1, None),
        ("race", 3, None),
    ]
    game.click_on("Records")
    assert game.shows("race, Player 3, place 1")
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Replay")
    run = game.screen.view.run
    game.wait_until(lambda: run.outcome)
    assert run.footsteps == race.runs[2].footsteps
    game.tap("ESCAPE", "RIGHT")
    assert game.shows("Nothing here yet")


def test_h_shows_nothing(game):
    race = begin(game, "prim-9x6-1")
    go(game)
    game.tap("H", "F1")
    game.wait(2)
    assert (game.count(as_bytes(RED)), race.runs[0].hints) == (0, 0)


def test_an_unplugged_pad_pauses_and_gets_its_seat_back(game):
    first = Pad(game)
    second = Pad(game)
    game.app.race(Level(parse_code(LINE), carve_time=0), 0, ())
    first.tap("dpup")
    second.tap("dpup", "a")
    race = ready(game)
    go(game)
    second.manager.dispatch_event("on_disconnect", second.controller)
    tick = race.tick
    game.wait(2)
    assert (game.on, race.tick) == ("Pause", tick)
    assert game.shows("No gamepad: Player 2")
    second.manager.dispatch_event("on_connect", second.controller)
    second.tap("a")
    go(game)
    second.tap("dpright")
    game.wait(0.3)
    assert steps(race) == [0, 1]

    # It may come back as another device.
    second.manager.dispatch_event("on_disconnect", second.controller)
    again = Pad(game)
    again.tap("a")
    go(game)
    again.tap("dpright")
    Pad(game).tap("dpright")
    game.wait(0.3)
    assert steps(race) == [0, 2]


def test_a_pad_takes_a_place_whose_keys_are_not_in_use(game):
    race = begin(game)
    go(game)
    game.tap("RIGHT")
    Pad(game).tap("dpright", "dpright")
    game.wait(0.5)
    assert steps(race) == [1, 2]


def test_a_key_that_is_let_go_in_a_pause_does_not_run_on(game):
    race = begin(game)
    game.down("D")
    go(game)
    game.wait(0.5)
    game.tap("ESCAPE")
    game.up("D")
    before = steps(race)[1]
    game.tap("ESCAPE")
    go(game)
    game.wait(1)
    assert steps(race)[1] <= before + 1


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("size", "rules", "is_split"),
    [("12x10", {"shifting": 3}, False), ("12x10", {"fog": 4}, True), ("90x90", {"flood": 9}, True)],
)
@pytest.mark.quick_cases("12x10-*-False-square", "12x10-*-True-hex", "90x90-*-round")
def test_every_runner_is_seen_on_every_grid(game, grid, size, rules, is_split):
    begin(game, f"kruskal-{size}-1-{grid}-doors1-gems3", 1, ["dfs", "tremaux", "random-mouse"], **rules)
    go(game)
    game.wait(2)
    board = game.picture().crop((0, 130, 1280, 640))
    assert game.screen.is_split == is_split
    assert all(count(board, as_bytes(livery.colour)) > 20 for livery in LIVERIES)


def test_the_podium_shows_every_route(game):
    begin(game, "prim-12x9-1", 0, ["dfs", "tremaux", "wall-follower", "random-mouse"])
    game.wait_until(lambda: game.on == "Podium")
    game.wait(1)
    board = game.picture().crop((0, 100, 840, 660))
    assert all(count(board, as_bytes(livery.colour)) > 150 for livery in LIVERIES)


def test_a_drawn_maze_is_raced_again_in_every_round(game, tmp_path):
    path = tmp_path / "line.txt"
    path.write_text("#######\n#S   E#\n#######\n")
    begin(game, Level(read_drawing(path), name="Line"))
    for _ in range(2):
        win(game, "D")
        assert game.screen.title == "Line - race over"
        game.tap("ENTER")


def test_one_key_in_watch_races_the_solver_in_its_maze(game):
    game.app.push(WatchScreen(game.app, Lineup.of("prim", Recipe("dfs", 9, 7, 5), "bfs tremaux")))
    assert game.shows("Race Trémaux")
    game.tap("O")
    assert [each.solver for each in ready(game).entrants] == [None, "tremaux"]
    assert game.screen.title == "prim-9x7-5 - ready"


def test_the_lobby_chooses_its_maze_in_the_custom_form(game):
    game.click_on("Race")
    game.click_on("Maze")
    game.tap("DOWN", "DOWN", "RIGHT")
    game.click_on("Done")
    game.click_on("Start")
    assert ready(game).onlooker.maze.grid.name == "hex"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--players 1", "2 to 4 runners, not 1"),
        ("--players 3 --rivals dfs,tremaux", "not 5"),
        ("--players 9", "--players a whole number from 0 to 4"),
        ("--rivals bfs", "choose from dfs, wall-follower, tremaux, random-mouse"),
        ("--rivals tremo", "did you mean"),
        ("--rivals dfs --pace brisk", "easy, even, hard"),
    ],
)
def test_a_race_that_cannot_be_is_refused(flags, words, capsys):
    assert main(["race", *flags.split()]) == 2
    assert words in capsys.readouterr().err
