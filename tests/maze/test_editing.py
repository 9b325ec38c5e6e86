"""The changes that the editor makes to a design, with networkx as the judge of what is joined to what."""

from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from game.errors import InputError
from game.files.design_data import design_as_data, design_of_data
from game.maze.design import Design
from game.maze.editing.corridors import carved, filled, walled
from game.maze.editing.growing import cell_of, grown, recipe_for
from game.maze.editing.history import History
from game.maze.editing.placing import Part, Spot, moved, pieces_of, placed, removed, turned, with_end_at
from game.maze.editing.sizes import blank, is_blank, resized
from game.maze.editing.strokes import neighbours_of, rooms_entered, step_towards
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import COMPASS, EAST, NORTH, SOUTH, WAYS, WEST
from game.maze.grids.square import SquareGrid, TileGrid
from game.maze.grids.weave import WeaveGrid
from game.maze.log.cursor import Cursor
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.maze.work import finish


def graph_of(design):
    graph = nx.Graph()
    graph.add_nodes_from(room for room in design.grid.rooms() if design.rooms[room])
    for room in design.grid.rooms():
        graph.add_edges_from((room, design.grid.ahead(room, way)) for way in WAYS[design.sides[room]])
    return graph


def stroke_through(grid, *places):
    stroke = [grid.room_at(places[0])]
    for start, end in pairwise(places):
        stroke += rooms_entered(grid, stroke[-1], start, end)
    return stroke


def line(design, *cells):
    """Return the stroke through these columns and rows."""
    return stroke_through(design.grid, *[(x + 0.5, y + 0.5) for x, y in cells])


def with_route(name, width=9, height=7):
    design = blank(GRIDS[name], width, height)
    grid = design.grid
    return carved(design, stroke_through(grid, grid.centre(design.entrance), grid.centre(design.exit)))


def piece(design, part):
    return next(each for each in pieces_of(design) if each.part is part)


@pytest.mark.parametrize("name", GRIDS)
def test_a_stroke_has_no_gap_however_far_the_mouse_jumps(name):
    grid = GRIDS[name].of(21, 21)
    random = Random(1)
    places = [(random.uniform(-3, 24), random.uniform(-3, 24)) for _ in range(15)]
    goal = grid.room_at(grid.middle)
    stroke = stroke_through(grid, *places, grid.centre(goal))
    assert stroke[-1] == goal
    for room, ahead in pairwise(stroke):
        assert ahead - room in grid.offsets[room]
        assert grid.inside[ahead]


def test_a_hand_that_shakes_along_a_wall_carves_one_straight_corridor():
    grid = SquareGrid.of(8, 3)
    places = [(0.5 + step / 3, 1 + (-0.08, 0.08)[step % 2]) for step in range(21)]
    assert stroke_through(grid, *places) == list(grid.row(0))


@pytest.mark.parametrize("name", GRIDS)
def test_the_arrow_keys_can_cross_every_wall(name):
    grid = GRIDS[name].of(9, 9)
    ways = COMPASS if grid.is_slanted else (NORTH, EAST, SOUTH, WEST)
    for room in grid.rooms():
        reached = {step_towards(grid, room, way, None) for way in ways} - {None}
        assert reached == set(neighbours_of(grid, room).values())


def test_holding_down_on_hexes_zigzags_straight_down():
    grid = GRIDS["hex"].of(9, 9)
    rooms = [None, grid.room(4, 0)]
    for _ in range(8):
        rooms.append(step_towards(grid, rooms[-1], SOUTH, rooms[-2]))
    assert rooms[-1] == grid.room(4, 8)


def test_filling_takes_the_things_in_a_room_but_only_walls_an_end_in():
    design = blank(SquareGrid, 5, 1)
    first, second, third, fourth, _last = design.grid.rooms()
    design = carved(design, list(design.grid.rooms()))
    design = placed(placed(design, Gem(fourth)), Door(second, third, key=second))
    design = filled(design, [first, second])
    assert design.things == (Gem(fourth),)
    assert design.entrance == first
    assert sorted(map(len, nx.connected_components(graph_of(design)))) == [1, 3]


def test_closing_a_passage_removes_its_gate():
    design = with_route("square", 4, 1)
    _first, second, third, _last = design.grid.rooms()
    design = walled(placed(design, Gate(second, third)), third, second)
    assert design.things == ()
    assert not nx.has_path(graph_of(design), design.entrance, design.exit)


def test_tiles_that_touch_are_always_joined():
    design = blank(TileGrid, 4, 3)
    design = carved(carved(design, line(design, (0, 0), (3, 0))), line(design, (0, 1), (3, 1)))
    design = filled(design, [design.entrance, design.grid.room(2, 0)])
    assert design.sides == design.grid.keeping(design.rooms).open_sides()


def test_a_stroke_across_a_weaves_corridor_builds_a_bridge_and_a_turn_on_it_makes_a_junction():
    design = blank(WeaveGrid, 5, 5)
    west, north = design.grid.room(0, 2), design.grid.room(2, 0)
    design = carved(design, line(design, (0, 2), (4, 2)))
    design = carved(design, line(design, (2, 0), (2, 4)))
    assert len(design.grid.crossings) == 1
    assert sorted(map(len, nx.connected_components(graph_of(design)))) == [1, 1, 5, 5]
    design = carved(design, line(design, (0, 2), (2, 2), (2, 0)))
    assert design.grid.crossings == ()
    assert nx.shortest_path_length(graph_of(design), west, north) == 4


def test_a_stroke_that_crosses_itself_on_a_weave_builds_a_bridge_too():
    design = blank(WeaveGrid, 5, 5)
    design = carved(design, line(design, (0, 0), (0, 2), (3, 2), (3, 1), (2, 1), (2, 4), (4, 4)))
    assert nx.shortest_path_length(graph_of(design), design.entrance, design.exit) == 12


def test_a_moved_door_keeps_its_colour_and_a_moved_thing_leaves_rock_behind():
    design = with_route("square", 6, 6)
    room = design.grid.room
    design = placed(design, Door(room(1, 4), room(1, 5), key=room(5, 0)))
    design = placed(design, Door(room(4, 0), room(4, 1), key=room(0, 3)))
    design = moved(design, piece(design, Part.KEY), Spot(room(0, 5), room(0, 4)))
    assert [door.key for door in design.things] == [room(0, 5), room(0, 3)]
    assert not design.rooms[room(5, 0)]
    assert [door.key for door in removed(design, piece(design, Part.DOOR)).things] == [room(0, 3)]


def test_a_gate_can_be_turned_and_no_two_things_share_a_room():
    design = with_route("square", 5, 1)
    _first, second, third, _fourth, _last = design.grid.rooms()
    design = placed(placed(design, Gate(second, third)), Gem(third))
    assert turned(design, piece(design, Part.GATE)).things[0] == Gate(third, second)
    for room in (third, design.entrance):
        with pytest.raises(InputError, match="taken"):
            with_end_at(design, Part.EXIT, room)


def every_pairing():
    return [(name, each) for name in GRIDS for each in recipe_for(with_route(name)).algorithms()]


@pytest.mark.parametrize(("name", "algorithm"), every_pairing())
@pytest.mark.quick_cases("*-dfs", "square-*")
def test_a_grown_maze_is_a_tree_round_the_drawn_route_and_its_animation_ends_there(name, algorithm):
    design = with_route(name)
    after, log = finish(grown(design, algorithm, seed=3))
    drawn, graph = graph_of(design), graph_of(after)
    assert nx.is_tree(graph)
    assert len(graph) == after.grid.room_count
    assert nx.utils.edges_equal(graph.subgraph(drawn).edges, drawn.edges)
    assert graph.degree(design.exit) == 1

    cursor = Cursor(log)
    for step in range(log.last_step + 1):
        cursor.seek(step)
        assert all(cursor.open_sides_of(room) & design.sides[room] == design.sides[room] for room in drawn)
    for room in after.grid.rooms():
        assert cursor.cells[room] & ((1 << log.cell_bits) - 1) == cell_of(after, room)


def test_growing_does_not_join_what_a_portal_joins_already():
    design = blank(SquareGrid, 7, 7)
    room = design.grid.room
    design = carved(carved(design, line(design, (0, 0), (3, 0))), line(design, (3, 6), (6, 6)))
    design = placed(design, Portal(room(3, 0), room(3, 6)))
    after = finish(grown(design, "kruskal", seed=1)).design
    assert nx.number_connected_components(graph_of(after)) == 2
    assert finish(after.to_maze()).steps == 6
    with pytest.raises(InputError, match="no rock"):
        finish(grown(after, "kruskal", seed=1))


@pytest.mark.parametrize("name", GRIDS)
def test_a_larger_size_keeps_the_maze_and_the_old_size_gives_it_back(name):
    maze = make(Recipe("kruskal", 11, 11, seed=2, grid=name, gems=2, doors=1)).maze
    design = Design.of(maze)
    larger = resized(design, 25, 25)
    assert finish(larger.to_maze()).steps == maze.steps
    assert resized(larger, 11, 11) == design
    assert is_blank(resized(blank(GRIDS[name], 5, 5), 9, 7))


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.quick_cases("weave")
def test_any_run_of_changes_leaves_a_design_that_can_be_stored(name):
    random = Random(4)
    design = blank(GRIDS[name], 9, 9)
    for _ in range(120):
        across, down = design.grid.extent
        places = [(random.uniform(0, across), random.uniform(0, down)) for _ in range(2)]
        stroke = stroke_through(design.grid, *places)
        beside = random.choice(list(neighbours_of(design.grid, stroke[0]).values()))
        change, *arguments = random.choice([
            (carved, stroke), (carved, stroke), (filled, stroke), (walled, stroke[0], beside),
            (placed, Gate(stroke[0], beside)), (placed, Door(stroke[0], beside, stroke[-1])),
            (with_end_at, Part.EXIT, beside), (resized, random.randint(5, 12), random.randint(5, 12)),
            (lambda design: finish(grown(design, "prim", 1)).design,),
        ])  # fmt: skip
        try:
            design = change(design, *arguments)
        except InputError:
            continue
        assert design_of_data(design_as_data(design)) == design
        if design.entrance and design.exit:
            finish(design.to_maze())


def test_undo_and_redo_go_all_the_way_and_a_gesture_is_one_step():
    history = History(0)
    for number in range(1, 1001):
        history.record(-number, gesture=number)
        assert history.before(number) == number - 1
        history.record(number, gesture=number)
    for number in reversed(range(1000)):
        history.undo()
        assert history.present == number
    assert not history.can_undo
    while history.can_redo:
        history.redo()
    assert history.present == 1000
