"""How digs, gates and the Minotaur look on the board."""

import pytest

from game.look import colours
from game.look.colours import LIVERIES, STANDARD, as_bytes
from game.maze.grids import GRIDS
from game.maze.things.gate import Gate, Lever
from game.rules.hazards.minotaur import Minotaur
from game.rules.inputs import Command, Input
from tests.desktop import BLUE, PAPER, count, mask
from tests.ui.test_racing import begin, go

GATE, HIDE, MUZZLE, PICK = map(as_bytes, (colours.GATE, colours.HIDE, colours.MUZZLE, colours.PICK))
WALL = as_bytes(STANDARD.wall)
DIGS = "dfs-12x9-3-digs2"
GATES = "kruskal-14x10-3-gates4"
LOOPS = "kruskal-14x10-3-loops30"


def patch(game, place, rooms=0.5, camera=None):
    """The picture within so many rooms of a place."""
    camera = camera or game.camera
    x, y = camera.point(place)
    half = camera.room_size * rooms
    return game.picture().crop((x - half, y - half, x + half, y + half))


def give(game, command, value=0):
    game.screen.view.session.seats[0].waiting.append(Input(command, value))


def settle(game):
    """A board counts as changed until it has been drawn."""
    game.wait(1)
    game.draw()
    game.wait(2.2)


def walk_to_a_wall(game):
    """Walk to a room with a wall to dig. Return that wall's middle, and the room behind it."""
    run = game.screen.run
    maze = run.maze
    while True:
        room = run.walker.room
        ways = [way for way in maze.diggable(room) if maze.grid.ahead(room, way) not in run.visited]
        if ways and run.steps > 1:
            game.wait(0.3)
            return maze.grid.between(room, ways[0], 0.5), maze.grid.ahead(room, ways[0])
        game.walk([room, min(maze.neighbours(room), key=lambda near: near in run.visited)])


def way_to_the_lever(maze):
    levers = {lever.room for lever in maze.things_of(Lever)}
    route = list(maze.route)
    return route[: 1 + min(route.index(room) for room in levers if room in route)]


def room_pointed_at(game, gate):
    """Chevrons have their wings behind their middle line, so that line reaches further ahead than back."""
    grid = game.camera.grid
    way = grid.way_to(gate.tail, gate.head)
    towards_head = count(patch(game, grid.between(gate.tail, way, 0.77), rooms=0.04), GATE)
    towards_tail = count(patch(game, grid.between(gate.tail, way, 0.23), rooms=0.04), GATE)
    assert bool(towards_head) != bool(towards_tail)
    return gate.head if towards_head else gate.tail


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square")
def test_a_dig_opens_the_rock_which_closes_again_and_keeps_a_scar(game, grid):
    run = game.play(f"dfs-12x9-3-{grid}-digs2")
    wall, behind = walk_to_a_wall(game)
    before = patch(game, wall, rooms=0.1)
    assert count(before, WALL) and not count(before, PICK)
    give(game, Command.DIG_INTO, behind)
    game.wait_until(lambda: run.walker.pick.swing is not None and run.walker.pick.wind_up > 0.8)
    assert count(patch(game, wall, rooms=0.1), WALL) < count(before, WALL)
    game.wait_until(lambda: run.walker.room == behind)
    game.wait(0.1)
    assert not count(patch(game, wall, rooms=0.1), WALL)
    settle(game)
    assert game.screen.view.scene.is_at_rest
    assert count(patch(game, wall, rooms=0.2), WALL) and count(patch(game, wall, rooms=0.1), PICK)


def test_raising_the_pick_wakes_a_resting_scene_and_marks_only_the_walls_that_can_be_dug(game):
    run = game.play(DIGS)
    walk_to_a_wall(game)
    scene = game.screen.view.scene
    settle(game)
    assert scene.is_at_rest
    grid = run.maze.grid
    room = run.walker.room

    def marked():
        middles = {way: grid.between(room, way, 0.5) for way in grid.sides_of(room)}
        return {way for way, middle in middles.items() if count(patch(game, middle, 0.03), (255, 255, 255))}

    assert not marked()
    give(game, Command.RAISE_PICK)
    game.wait(0.5)
    assert not scene.is_at_rest and marked() == set(run.maze.diggable(room))
    game.wait(2)
    assert scene.is_at_rest
    give(game, Command.LOWER_PICK)
    game.wait(0.5)
    assert not marked()


@pytest.mark.parametrize("calm", [False, True])
def test_a_strike_shakes_the_board_unless_motion_is_reduced(game, calm):
    game.app.settings.reduced_motion = calm
    run = game.play(DIGS)
    _wall, behind = walk_to_a_wall(game)
    still = mask(game.picture(), BLUE).getbbox()
    give(game, Command.DIG_INTO, behind)
    game.wait_until(lambda: run.dug)
    assert (mask(game.picture(), BLUE).getbbox() == still) == calm
    game.wait(0.3)
    assert mask(game.picture(), BLUE).getbbox() == still


def test_a_refused_dig_nudges_the_player(game):
    run = game.play(DIGS)
    game.tap("LEFT")
    settle(game)
    entrance = run.maze.grid.centre(run.maze.entrance)
    before = patch(game, entrance)
    give(game, Command.RAISE_PICK)
    give(game, Command.PRESS, 3)
    give(game, Command.LOWER_PICK)
    game.wait(0.08)
    assert not run.dug and patch(game, entrance) != before
    settle(game)
    assert patch(game, entrance) == before


@pytest.mark.sweep
def test_a_ghost_swings_its_pick_but_leaves_no_scar(game):
    run = game.play("dfs-12x9-611-digs1")
    maze = run.maze
    route = list(maze.route)
    ((room, behind),) = maze.digs_along(route)
    game.walk(route[: route.index(behind)])
    give(game, Command.DIG_INTO, behind)
    game.wait_until(lambda: run.walker.room == behind)
    game.walk(route[route.index(behind) :])
    game.wait_until(lambda: game.on == "Result")
    game.tap("R")
    game.wait_until(lambda: game.on == "Run")
    game.draw()
    wall = maze.grid.between(room, maze.grid.way_to(room, behind), 0.5)
    solid = count(patch(game, wall, rooms=0.1), WALL)
    _player, ghost = game.screen.view.session.runs
    game.wait_until(lambda: ghost.walker.room == behind)
    game.wait(0.1)
    assert count(patch(game, wall, rooms=0.1), WALL) < solid
    game.wait(1)
    assert count(patch(game, wall, rooms=0.1), WALL) == solid


def test_a_lane_keeps_a_scar_in_its_runners_colour(game):
    race = begin(game, DIGS)
    go(game)
    run = race.runs[1]
    maze = run.maze
    way = maze.diggable(maze.entrance)[0]
    behind = maze.grid.ahead(maze.entrance, way)
    colour = as_bytes(LIVERIES[1].colour)
    race.seats[1].waiting.append(Input(Command.DIG_INTO, behind))
    game.wait(2)
    scarred = game.count(colour)
    run.dug.clear()
    assert not game.screen.is_split and scarred > game.count(colour) + 20


@pytest.mark.parametrize("calm", [False, True])
def test_every_gate_turns_round_when_the_lever_is_pulled_and_the_scene_rests(game, calm):
    game.app.settings.reduced_motion = calm
    maze = game.play(GATES).maze
    gates = maze.things_of(Gate)
    assert [room_pointed_at(game, gate) for gate in gates] == [gate.head for gate in gates]
    game.walk(way_to_the_lever(maze))
    settle(game)
    assert [room_pointed_at(game, gate) for gate in gates] == [gate.tail for gate in gates]
    assert game.screen.view.scene.is_at_rest


@pytest.mark.sweep
def test_fog_hides_the_gates_but_not_the_levers_and_a_remembered_gate_turns_too(game):
    maze = game.play(GATES, fog=2).maze
    game.wait(2.5)
    scene = game.screen.view.scene
    assert [sprite.name for sprite in scene.things()] == ["lever"] * len(maze.things_of(Lever))
    way = way_to_the_lever(maze)
    game.walk(way)
    game.wait(1)
    passed = next(gate for gate in maze.things_of(Gate) if gate.tail in way and gate.head in way)
    assert room_pointed_at(game, passed) == passed.tail


def test_sight_goes_through_a_gate_from_either_side(game):
    maze = game.play(GATES, fog=2).maze
    sight = game.screen.view.scene._sight
    for gate in maze.things_of(Gate):
        sight.look_from(gate.head)
        assert sight.sees(gate.tail)


def test_the_minotaur_sleeps_on_a_blue_exit_then_shows_his_way_and_reaches_the_player(game):
    run = game.play(LOOPS, minotaur=5)
    maze = run.maze
    minotaur = run.hazard(Minotaur)
    game.wait(5)
    asleep = patch(game, maze.grid.centre(maze.exit))
    assert count(asleep, BLUE) > 200 and count(asleep, MUZZLE) and game.screen.view.scene.is_at_rest
    game.walk(maze.route[:2])
    game.wait(2)
    assert not game.screen.view.scene.is_at_rest
    assert count(patch(game, minotaur.point), MUZZLE)
    assert not count(patch(game, maze.grid.centre(maze.exit)), MUZZLE)
    rooms = minotaur.next_rooms(run.walker, 7)
    assert all(count(patch(game, maze.grid.centre(room), 0.05), HIDE) for room in rooms[:4])
    assert count(patch(game, maze.grid.centre(rooms[6]), 0.05), PAPER)
    game.wait_until(lambda: run.outcome)
    game.wait(0.4)
    assert count(patch(game, run.walker.position, rooms=0.8), MUZZLE)


@pytest.mark.sweep
def test_a_continued_run_shows_the_gates_as_they_were_left(game):
    maze = game.play(GATES).maze
    game.walk(way_to_the_lever(maze))
    game.save_and_restart().continue_run()
    game.wait(1)
    game.draw()
    assert all(room_pointed_at(game, gate) == gate.tail for gate in maze.things_of(Gate))


@pytest.mark.sweep
def test_in_fog_the_minotaur_gives_a_sign_when_near_and_shows_only_in_sight(game):
    run = game.play(LOOPS, minotaur=5, fog=3)
    game.wait(3)
    game.walk(run.maze.route[:8])

    def glow():
        return sum(n for n, (red, green, blue) in game.picture().getcolors(1 << 24) if red > blue > green + 8)

    game.wait(0.6)
    far = glow()
    assert run.lead > 13 and not game.count(MUZZLE)
    game.wait_until(lambda: run.lead < 6)
    assert glow() > far + 500 and not game.count(MUZZLE)
    game.wait_until(lambda: run.lead < 2)
    assert game.count(MUZZLE)


@pytest.mark.sweep
def test_out_of_view_the_minotaur_is_on_a_pointer_and_on_the_minimap(game):
    run = game.play("kruskal-22x14-3-loops30", minotaur=2)
    game.type("++++")
    game.wait(3)

    def badges():
        picture = game.picture()
        edge = game.camera.box.right
        parts = picture.crop((0, 80, edge, 670)), picture.crop((edge, 80, 1280, 670))
        return [count(part, as_bytes(STANDARD.warning)) > 0 for part in parts]

    assert badges() == [False, False]
    game.walk(run.maze.route[:2])
    game.wait(1)
    assert badges() == [True, True]


@pytest.mark.parametrize(("code", "rules"), [(GATES, {}), (LOOPS, {"minotaur": 5})])
def test_a_race_with_gates_or_the_minotaur_has_a_view_for_each_runner(game, code, rules):
    begin(game, code, **rules)
    game.draw()
    assert game.screen.is_split
