"""Things, palettes and music, as they are seen and heard."""

from itertools import pairwise

import pytest

from game.look.colours import GEM, KEY_COLOURS, LIVERIES, PORTAL, WATER, as_bytes
from game.look.level_palettes import NAMED, palette_of
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.rules.level import Level
from game.ui.play.effects import Bursts
from game.ui.play.trail import Trail
from game.ui.sound.music import TUNES
from game.ui.sound.tones import SOUNDS
from tests.desktop import AMBER, BLUE, PAPER, RED, count
from tests.driver import ARROWS
from tests.players import Perfect, campaign
from tests.ui.test_playing import as_passages, passages_in
from tests.ui.test_racing import begin, go

KEY, GEM, PORTAL = map(as_bytes, (KEY_COLOURS[0], GEM, PORTAL))
WORLDS = [level for level in campaign() if level.palette != "paper"]


@pytest.fixture
def heard(game, monkeypatch):
    names = []
    monkeypatch.setattr(game.app.speaker, "play", lambda name, is_music=False: names.append(name))
    return names


def around(game, room, colour):
    """The number of pixels of a colour in a room."""
    x, y = game.camera.centre_of(room)
    half = game.camera.room_size / 2
    return count(game.picture().crop((x - half, y - half, x + half, y + half)), colour)


@pytest.mark.parametrize("level", WORLDS, ids=lambda level: level.name)
@pytest.mark.quick_cases(
    "Six Ways",
    "Something Shiny",
    "One Key",
    "Small Moon",
    "Wet Feet",
    "Three Ways",
    "Here and There",
    "Over and Under",
    "Tremor",
)
def test_every_level_of_the_worlds_is_cleared_with_the_arrows_for_an_ace(game, level):
    game.start(level, skip_carving=True)
    game.wait_until(lambda: game.on == "Run")
    run = game.screen.run
    player = Perfect(run.maze)
    while not run.outcome:
        for given in player.inputs(run, 1):
            name = "SPACE" if given.command.name.endswith("PICK") else ARROWS[given.value]
            (game.down if given.command.name in ("PRESS", "RAISE_PICK") else game.up)(name)
        game.app.update(1 / 120)
    game.wait_until(lambda: game.on == "Result")
    game.wait(1)
    assert run.ace
    assert game.shows(f"{level.name} cleared") and game.shows("Crown" if run.crown else "Ace")
    assert game.count(as_bytes(palette_of(level.palette).corridor)) > 20_000


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square", "round")
def test_a_key_is_gone_with_its_door_once_it_is_fetched_even_after_continuing(game, heard, grid):
    maze = game.play(f"kruskal-13x11-1-{grid}-doors1").maze
    (door,) = maze.things_of(Door)
    route = list(maze.route)
    game.wait(2.5)
    assert around(game, door.key, KEY) and around(game, door.room, KEY)
    game.walk(route[: route.index(door.key) + 2])
    game.wait(1)
    assert (around(game, door.key, KEY), around(game, door.room, KEY), heard.count("key")) == (0, 0, 1)
    run = game.save_and_restart().continue_run()
    game.walk(route[route.index(door.key) + 1 :])
    assert (run.outcome, run.steps) == ("cleared", maze.steps)


def test_the_hint_leads_to_the_key_first_and_then_on_to_the_exit(game):
    game.app.settings.reduced_motion = True
    maze = game.play("kruskal-13x9-1-doors1").maze
    route = list(maze.route)
    at_key = route.index(maze.things_of(Door)[0].key)
    game.tap("H")
    game.wait(0.3)
    assert passages_in(game, RED) == as_passages(route[: at_key + 1])
    game.walk(route[: at_key + 1])
    game.wait(0.3)
    assert passages_in(game, RED) == as_passages(route[at_key:])


def test_the_hint_and_the_player_go_through_a_portal(game, heard):
    game.app.settings.reduced_motion = True
    run = game.play("kruskal-13x9-1-portals1")
    maze = run.maze
    route = list(maze.route)
    assert all(around(game, room, PORTAL) for room in maze.twins)
    game.tap("H")
    game.wait(0.3)
    assert passages_in(game, RED) == as_passages(route) - as_passages(maze.things_of(Portal)[0].rooms)
    entry = next(index for index, room in enumerate(route) if room in maze.twins)
    game.walk(route[: entry + 1])
    game.wait(0.1)
    assert around(game, route[entry + 1], AMBER) > 300 and "portal" in heard


def test_a_drag_that_ends_in_a_portal_does_not_pull_the_player_out_of_its_twin(game):
    run = game.play("dfs-8x5-40-portals1")
    route = list(run.maze.route)
    camera = game.camera
    entry = next(index for index, room in enumerate(route) if room in run.maze.twins)
    game.mouse("press", camera.centre_of(route[0]))
    for room in route[1 : entry + 1]:
        game.mouse("drag", camera.centre_of(room))
        game.wait(0.3)
    x, y = camera.centre_of(route[entry])
    game.mouse("drag", (x + 20, y + 20))
    game.wait(1)
    assert run.walker.room == route[entry + 1]
    for room in route[entry + 1 :]:
        game.mouse("drag", camera.centre_of(room))
        game.wait(0.3)
    assert run.steps == run.maze.steps


def test_the_level_screen_passes_over_an_algorithm_that_leaves_no_room_for_the_things(game):
    game.tap("ENTER", *["TAB"] * 12, "DOWN", "DOWN", "DOWN")
    for _ in range(16):
        game.tap("RIGHT")
        assert make(game.app.campaign.as_chosen(game.app.campaign.selected).recipe)[1].twins


def test_the_hint_is_redrawn_as_the_walls_move(game):
    game.app.settings.reduced_motion = True
    run = game.play("wilson-9x7-2", shifting=6)
    paths = set()
    game.tap("H")
    game.screen.view.scene.draw = lambda *_: None  # what stands on the board would cover the pixels read
    for _ in range(12):
        game.wait(1)
        ring = {run.walker.room}
        seen = set()
        steps = 0
        while run.maze.exit not in ring:
            seen |= ring
            ring = {near for room in ring for near in run.walkable.neighbours(room)} - seen
            steps += 1
        red = frozenset(passages_in(game, RED))
        paths.add(red)
        assert len(red) == steps - 1  # the first step is drawn from the player
    assert len(paths) > 2


def test_a_gem_is_counted_and_all_of_them_earn_the_star(game, heard):
    run = game.play("dfs-7x5-8-gems1")
    (gem,) = run.maze.pickups
    route = list(run.maze.route)
    detour = [gem]
    while detour[0] not in route:
        detour.insert(0, min(run.walkable.neighbours(detour[0]), key=run.maze.depths.__getitem__))
    assert around(game, gem, GEM) and game.shows("0/1")
    game.walk([*route[: route.index(detour[0])], *detour, *detour[-2::-1]])
    game.wait(1)
    assert not around(game, gem, GEM) and game.shows("1/1") and "gem" in heard
    game.walk(route[route.index(detour[0]) :])
    assert game.app.records.runs[-1].star


def test_the_water_shows_catches_the_player_and_r_retries_at_once(game, heard):
    run = game.play("dfs-20x1-1", flood=1)
    assert game.shows("Water in 1 s")
    game.walk(run.maze.route[:12])
    game.wait_until(lambda: run.lead < 3)
    red, _, blue = game.picture().getpixel(game.camera.point((8.5, 0.7)))
    assert blue > red + 60 and game.shows("Water 2 back")
    assert game.picture().getpixel(game.camera.point((14.5, 0.5))) == PAPER
    game.wait_until(lambda: run.outcome)
    assert game.window.caption == "dfs-20x1-1 - flooded - Mazecarver" and {"water", "flooded"} <= {*heard}
    game.tap("R")
    assert (game.on, game.screen.run.tick, game.app.records.runs[-1].outcome) == ("Run", 0, "flooded")


@pytest.mark.parametrize("calm", [False, True])
def test_a_thing_bursts_unless_motion_is_reduced(game, calm):
    game.app.settings.reduced_motion = calm
    maze = game.play("kruskal-13x9-1-doors1").maze
    game.walk(maze.route[: maze.route.index(maze.things_of(Door)[0].key) + 1])
    pictures = []
    for _ in range(2):
        game.wait(0.1)
        x, y = game.camera.centre_of(maze.things_of(Door)[0].room)
        pictures.append(game.picture().crop((x - 40, y - 40, x + 40, y + 40)))
    assert (pictures[0] == pictures[1]) == calm


def test_on_a_shared_board_a_burst_marks_the_runner_who_clears_and_not_one_who_is_flooded(game, monkeypatch):
    bursts = []
    monkeypatch.setattr(Bursts, "add", lambda _self, place, colour: bursts.append((place, colour)))
    race = begin(game, "dfs-8x1-1", flood=1)
    go(game)
    game.down("D")
    game.wait_until(lambda: race.is_over)
    maze = race.onlooker.maze
    assert [run.outcome for _entrant, run in race.racers] == ["flooded", "cleared"]
    assert bursts == [(maze.grid.centre(maze.exit), LIVERIES[1].colour)]


def test_a_trail_winds_back_to_a_room_that_it_has_passed_and_has_no_line_across_a_jump():
    _log, maze = make(parse_code("dfs-5x1-1"))
    first, second, third, fourth, fifth = maze.route
    trail = Trail(maze)
    assert [trail.enter(room) for room in (second, third, fourth)] == [[], [], []]
    assert trail.enter(second) == [fourth, third]
    trail.enter(fifth)
    assert list(trail.links()) == [(first, second), (second, fifth)]
    assert trail.newest(2) == [fifth, second]
    assert [trail.has_line_between(*link) for link in trail.links()] == [True, False]


def test_high_contrast_overrides_a_palette_and_keeps_the_things(game):
    game.app.settings.high_contrast = True
    game.start(Level(parse_code("kruskal-13x9-1-doors1-portals1-gems2"), palette="rose"))
    game.skip_carving()
    assert game.count((255, 255, 255)) > 200_000 and min(map(game.count, (KEY, GEM, PORTAL))) > 100


def test_nothing_new_uses_the_colours_of_entrance_exit_and_path():
    colours = [*KEY_COLOURS, WATER, *(colour for name in NAMED for colour in palette_of(name)[:10])]
    for colour in [GEM, PORTAL, *map(as_bytes, colours)]:
        for kept in ((0, 255, 0), BLUE, RED):
            assert sum(abs(a - b) for a, b in zip(colour, kept, strict=True)) > 120


def test_every_palette_has_a_tune_of_its_own_that_can_be_played():
    assert TUNES.keys() == NAMED.keys() and len({tune.melody for tune in TUNES.values()}) == len(TUNES)
    for _, melody, bass in TUNES.values():
        assert len(melody) == 8 * len(bass)
        assert {f"tune {note}" for note in melody if note != "."} | {f"bass {n}" for n in bass} <= {*SOUNDS}


def test_the_music_tightens_as_time_runs_out_and_rests_in_a_pause(game, heard):
    game.play("dfs-9x1-1", time_limit=41)
    game.tap("LEFT")
    basses = []
    for _ in range(4):
        heard.clear()
        game.wait(10)
        basses.append(sum(name.startswith("bass") for name in heard))
    assert all(a <= b + 1 for a, b in pairwise(basses)) and basses[-1] > 4 * basses[0] > 0
    game.tap("ESCAPE")
    heard.clear()
    game.wait(3)
    assert heard == []


def test_the_camera_moves_in_on_fog_and_the_player_can_zoom(game):
    def room_size():
        game.wait(3)
        game.draw()
        return game.camera.room_size

    game.play("prim-40x24-1")
    whole = room_size()
    game.type("++")
    assert room_size() > 1.6 * whole
    game.event("on_mouse_scroll", 0, 0, 0, -3)
    assert room_size() == whole
    game.app.back()
    game.play("prim-40x24-1", fog=3)
    assert room_size() > 2 * whole
    game.tap(*["PAGEDOWN"] * 6)
    assert room_size() == whole


def test_the_minimap_shows_what_was_explored_and_the_player_and_the_exit(game):
    def minimap():
        game.wait(1)
        return game.picture().crop((game.camera.box.right + 4, 80, 1280, 670))

    def explored(picture):
        return sum(number for number, (red, _, _) in picture.getcolors(1 << 24) if red > 64)

    route = game.play("dfs-100x60-1").maze.route
    before = explored(minimap())
    game.walk(route[:300])
    after = minimap()
    assert 800 < explored(after) - before < 4000
    assert count(after, AMBER) > 10 and count(after, BLUE) > 5


def test_custom_offers_every_thing_and_refuses_an_unfair_mix(game):
    game.click_on("Custom")
    game.click_on("Twists")
    game.tap("DOWN", "DOWN", *["RIGHT", "DOWN"] * 3, "DOWN", "DOWN", "RIGHT", "DOWN", "RIGHT")
    assert game.shows("cannot be made fair")
    game.click_on("Play")
    run = game.skip_carving()
    assert [len(run.maze.things_of(kind)) for kind in (Door, Portal, Gem)] == [1, 1, 1]
    assert run.rules.flood == 15
