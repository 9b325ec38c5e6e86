"""Every grid on screen, and under each device."""

from itertools import pairwise
from math import cos, dist, sin

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.codes import parse_code
from game.maze.grids import GRIDS
from game.rules.level import Level
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from tests.desktop import AMBER, BLUE, GHOST, INK, LIME, PAPER, RED, count, count_colourful
from tests.ui.pad import Pad

WALL, THREAD = (0x1A, 0x20, 0x40), (0xE8, 0x94, 0x10)
ON_ANY_GRID = [name for name, algorithm in ALGORITHMS.items() if not algorithm.needs_rectangle]
each_grid = pytest.mark.parametrize("grid", ["hex", "triangle", "round", "weave"])


def on_screen(game):
    """A function from a point along a way out of a room to the colour there."""
    picture, camera = game.picture(), game.camera

    def at(room, way, share=None):
        # Half way, but clear of a bridge's shadow.
        share = share or (0.45 if camera.grid.stacked(room)[0] == room else 0.55)
        return picture.getpixel(camera.point(camera.grid.between(room, way, share)))

    return at


def play_still(game, code, **rules):
    game.app.settings.reduced_motion = True
    return game.play(code, **rules)


@each_grid
@pytest.mark.parametrize("size", ["15x13", "150x150"])
@pytest.mark.quick_cases("15x13-*", "150x150-hex")
def test_the_board_shows_every_wall_and_passage_where_it_is(game, grid, size):
    maze = play_still(game, f"kruskal-{size}-2-loops20-{grid}-from.centre").maze
    game.wait(1)
    at, laid, camera, checked = on_screen(game), maze.grid, game.camera, 0
    ends = [laid.centre(room) for room in (maze.entrance, maze.exit)]
    for room in laid.rooms():
        # Clear of the markers, and of the pointer at the panel's edge.
        is_clear = all(dist(laid.centre(room), end) > 2.6 for end in ends)
        if is_clear and camera.box.inset(90, 90).holds(camera.centre_of(room)):
            for way in laid.sides_of(room):
                if laid.inside[laid.ahead(room, way)]:
                    assert at(room, way) == (PAPER if way in maze.onward(room) else WALL)
                    checked += 1
    assert checked > 150


@each_grid
def test_the_thread_and_the_path_follow_the_route(game, grid):
    maze = play_still(game, f"wilson-16x14-3-{grid}").maze
    game.walk(maze.route[:12])
    game.tap("H")
    game.wait(0.5)
    game.screen.view.scene._signposts.draw = lambda *_: None
    at, laid = on_screen(game), maze.grid
    shown = [at(a, laid.way_to(a, b)) for a, b in pairwise(maze.route)]
    assert shown[1:10] == [THREAD] * 9 and shown[12:-1] == [RED] * (maze.steps - 13)


@each_grid
def test_fog_hides_what_was_never_in_sight(game, grid):
    maze = play_still(game, f"dfs-16x14-3-{grid}", fog=3).maze
    game.walk(maze.route[:10])
    game.down("TAB")
    game.wait(2)
    picture, laid = game.picture(), maze.grid
    seen = {laid.centre(room) for step in maze.route[:10] for room in maze.within(3, step)}
    for place in map(laid.centre, laid.rooms()):
        if dist(place, laid.centre(maze.exit)) > 3:
            assert (picture.getpixel(game.camera.point(place)) != WALL) == (place in seen)


@each_grid
@pytest.mark.parametrize("algorithm", ON_ANY_GRID)
@pytest.mark.quick_cases("dfs-hex", "prim-triangle", "kruskal-round", "wilson-weave")
def test_each_algorithm_shows_its_work(game, grid, algorithm):
    game.start(Level(parse_code(f"{algorithm}-16x12-1-{grid}")))
    game.wait(1.5)
    assert count_colourful(game.picture().crop((150, 90, 1130, 660))) > 500


@each_grid
@pytest.mark.quick_cases("hex")
def test_watch_carves_and_solves_four_mazes(game, grid):
    lineup = Lineup.of(" ".join(ON_ANY_GRID[:4]), parse_code(f"dfs-9x9-1-{grid}"))
    game.app.push(WatchScreen(game.app, lineup))
    game.wait(21)
    assert min(map(game.count, (RED, LIME, BLUE))) > 100


@each_grid
@pytest.mark.quick_cases("weave")
def test_a_run_is_continued_cleared_replayed_and_raced_as_a_ghost(game, grid):
    route = game.play(f"prim-9x9-2-{grid}-from.random-to.edge").maze.route
    game.walk(route[:4])
    run = game.save_and_restart().continue_run()
    game.walk(route[3:])
    game.wait_until(lambda: game.on == "Result")
    game.tap("V")
    replayed = game.screen.view.run
    game.wait_until(lambda: game.on == "Result")
    assert replayed.footsteps == run.footsteps and run.steps == len(route) - 1
    game.tap("R")
    game.wait(2.4 + 0.25)
    ghost = game.screen.view.session.runs[1]
    game.wait_until(lambda: ghost.steps and game.count(GHOST) > 50, seconds=1)


@each_grid
@pytest.mark.parametrize("rooms_a_second", [8, 30])
@pytest.mark.quick_cases("8-hex", "30-round")
def test_dragging_the_mouse_along_the_route_leads_to_the_exit(game, grid, rooms_a_second):
    run = game.play(f"kruskal-16x14-4-{grid}")
    laid, camera = run.maze.grid, game.camera
    game.mouse("press", camera.centre_of(run.maze.entrance))
    for room, ahead in pairwise(run.maze.route):
        for share in (0.5, 1):
            game.mouse("drag", camera.point(laid.between(room, laid.way_to(room, ahead), share)))
            game.wait(0.5 / rooms_a_second)
    game.wait_until(lambda: run.outcome, seconds=20)
    assert run.steps == run.maze.steps


@each_grid
@pytest.mark.quick_cases("triangle")
def test_flicking_a_stick_along_each_passage_leads_to_the_exit(game, grid):
    run, pad = game.play(f"kruskal-14x14-5-{grid}"), Pad(game)
    for room, ahead in pairwise(run.maze.route):
        bearing = run.maze.grid.bearing(room, run.maze.grid.way_to(room, ahead))
        for push in (0.3, 0.7, 1, 1, 1, 0):
            pad.push(push * cos(bearing), push * sin(bearing))
            game.wait(1 / 60)
        game.wait(0.2)
        assert run.walker.room == ahead


@pytest.mark.parametrize(
    "numbers",
    [
        "NUM_8 NUM_6 NUM_2 NUM_4 NUM_9 NUM_3 NUM_1 NUM_7",
        "NUM_UP NUM_RIGHT NUM_DOWN NUM_LEFT NUM_PAGE_UP NUM_PAGE_DOWN NUM_END NUM_HOME",
        "UP RIGHT DOWN LEFT PAGEUP PAGEDOWN END HOME",
    ],
    ids=["on", "off", "off on Windows"],
)
def test_the_keypad_steers_whatever_num_lock_says(game, numbers):
    run, keys = game.play("dfs-14x14-1-round"), numbers.split()
    ways = [run.maze.grid.way_to(*pair) for pair in pairwise(run.maze.route)]
    game.tap(*(keys[way] for way in ways))
    game.wait_until(lambda: run.outcome)
    assert (run.steps, len(set(ways))) == (run.maze.steps, 8)


def test_the_keypads_corners_do_nothing_on_a_square_grid_and_its_digits_type_in_a_menu(game):
    run = game.play("prim-9x9-1-loops100")
    game.tap("NUM_3", "PAGEDOWN")
    assert run.tick == 0
    game.restart().tap("NUM_2")
    assert game.screen.menu.index == 0


def test_marks_come_up_at_a_junction_of_a_slanted_grid_only(game):
    def marks(code):
        maze = play_still(game.restart(), code).maze
        counts = {}
        for room, ahead in pairwise(maze.route[:12]):
            game.walk([room, ahead])
            game.wait(0.4)
            board = game.picture().crop(game.app.painter.snapped(game.camera.box.inset(12, 12)))
            counts.setdefault(len(maze.onward(ahead)) > 2, []).append(count(board, INK))
        return sum(ink > max(counts[False]) + 200 for ink in counts[True]) / len(counts[True])

    assert marks("kruskal-14x10-1-hex") == 1
    assert marks("kruskal-14x10-1") == 0


def test_a_bridge_shows_above_its_passage_and_the_player_dims_beneath_it(game):
    maze = play_still(game, "dfs-12x9-3-weave").maze
    index, under = next(
        (index, room) for index, room in enumerate(maze.route) if maze.grid.stacked(room)[0] != room
    )
    at, way = on_screen(game), maze.onward(under)[0]
    assert [at(under, way, share) for share in (0.2, 0.305, 0.55)] == [PAPER, WALL, PAPER]
    amber = []
    for rooms in (maze.route[:index], maze.route[index - 1 : index + 1]):
        game.walk(rooms)
        game.wait(0.3)
        amber.append(count(game.picture().crop((0, 80, 1280, 680)), AMBER))
    assert amber[0] > 300 and amber[1] == 0


def test_custom_offers_only_what_can_be_carved(game):
    game.click_on("Custom")
    game.tap("DOWN", *["LEFT"] * 7, "DOWN", "RIGHT")
    assert game.shows("Algorithm Depth-first Grid Hex")
    game.tap("UP", "LEFT")
    assert game.shows("Algorithm Blobby division")
    game.click_on("Entrance")
    game.type("3,7")
    game.tap("ENTER", "DOWN", "RIGHT")
    game.click_on("Grid")
    game.tap("RIGHT")  # past round, which has no 3,7
    game.click_on("Play")
    assert game.window.caption.split(" - ")[0].endswith("-weave-from.3.7-to.edge")


def test_watch_changes_its_grid_on_screen(game):
    game.click_on("Watch")
    game.tap("V", "DOWN", "DOWN", *["LEFT"] * 7)
    game.click_on("Grid")
    game.tap("ESCAPE")
    assert [pane.recipe.code.split("-")[::3] for pane in game.screen.timeline.panes] == [
        [name, "hex"] for name in ("dfs", "prim", "kruskal")
    ]


def down_through_a_corridor(game):
    """Returns the colours from the wall above a level passage to the wall below it."""
    maze, picture, camera = game.screen.run.maze, game.picture(), game.camera
    laid, centre = maze.grid, camera.centre_of

    def is_level(room, way):
        (x, y), (next_x, next_y) = centre(room), centre(laid.ahead(room, way))
        is_clear = min(dist((x, y), centre(end)) for end in (maze.entrance, maze.exit)) > 3 * camera.room_size
        is_plain = all(len(maze.onward(end)) == 2 for end in (room, laid.ahead(room, way)))
        in_view = camera.box.inset(90, 90).holds((x, y))
        return is_clear and is_plain and in_view and abs(next_y - y) < 0.6 * abs(next_x - x)

    room, way = next((room, way) for room in laid.rooms() for way in maze.onward(room) if is_level(room, way))
    x, y = camera.point(laid.between(room, way, 0.5))
    reach = round(camera.room_size * 0.48)
    return [picture.getpixel((x, y + down)) for down in range(-reach, reach + 1)]


def count_shaded(colours):
    """Counts the pixels that are well clear of both the wall's brightness and the corridor's."""
    return sum(120 < red < 190 for red, _green, _blue in colours)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square", "round")
def test_the_rock_has_a_lip_along_the_top_of_a_corridor_except_in_high_contrast(game, grid):
    play_still(game, f"dfs-13x9-3-{grid}")
    colours = down_through_a_corridor(game)
    middle = len(colours) // 2
    assert colours[middle] == PAPER
    assert 3 <= count_shaded(colours[:middle]) < len(colours) / 5
    assert count_shaded(colours[middle:]) <= 1  # The smoothing of an edge may shade one pixel.
    game.app.settings.high_contrast = True
    assert count_shaded(down_through_a_corridor(game)[:middle]) <= 1


def test_tiny_rooms_have_no_lip(game):
    play_still(game, "kruskal-120x70-1")
    game.down("TAB")
    game.wait(2)
    corridor = [colour for colour in down_through_a_corridor(game) if colour != WALL]
    assert 4 <= game.camera.room_size <= 9
    assert PAPER in corridor and corridor == corridor[::-1]
