"""Nothing but the square grid knows that a room has four sides: here is one whose rooms have six."""

import io
from itertools import combinations, product
from math import cos, dist, pi, sin

import pytest

from game.files.export import svg
from game.files.export.plan import picture
from game.maze.algorithms import ALGORITHMS
from game.maze.build import carve
from game.maze.carving import Carving
from game.maze.cursor import Cursor
from game.maze.grids.grid import Grid
from game.maze.maze import survey
from game.maze.recipe import Recipe
from game.maze.work import finish
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.session import Playback, Session
from tests.players import Human, Perfect


class Honeycomb(Grid):
    """Nineteen rooms in a hexagon. Each row of the array lies half a room further right than the last."""

    stride, extent = 7, (5, 5)
    offsets = ((0, 1, 0, -1, -6, 7, 6, -7),) * 49

    def centre(self, room):
        row, column = divmod(room, 7)
        return column + row / 2 - 2, (row - 3) * 0.75**0.5 + 2.5

    def room_at(self, point):
        return min(self.rooms(), key=lambda room: dist(self.centre(room), point))

    def wall(self, room, way):
        (x, y), sixth = self.centre(room), (1, 5, 6, 3, 7, 4).index(way)
        angles = ((sixth + half) * pi / 3 for half in (-0.5, 0.5))
        return [(x + cos(angle) / 3**0.5, y + sin(angle) / 3**0.5) for angle in angles]


GRID = Honeycomb(5, 5, bytes(max(abs(q), abs(r), abs(q + r)) < 3 for r, q in product(range(-3, 4), repeat=2)))
ROOMS = list(GRID.rooms())
TOUCHING = {pair for pair in combinations(ROOMS, 2) if dist(*map(GRID.centre, pair)) < 1.01}


def carved(algorithm, loops=0, carving=None):
    sides = finish(carve(Recipe(algorithm, seed=3, loops=loops), GRID, carving))
    return finish(survey(GRID, sides, GRID.first_room))


def passages(maze):
    return {(room, near) for room in ROOMS for near in maze.neighbours(room) if room < near}


@pytest.mark.parametrize("loops", [0, 100])
@pytest.mark.parametrize("algorithm", [name for name, each in ALGORITHMS.items() if not each.needs_rectangle])
def test_it_is_carved_searched_and_walked(algorithm, loops):
    maze = carved(algorithm, loops, carving := Carving(GRID))
    assert passages(maze) <= TOUCHING
    assert (len(passages(maze)) == 18) == (maze.dead_ends > 0) == (not loops)

    reached, depth = {maze.entrance}, 0
    while len(reached) < 19 and depth < 19:
        reached |= {room for pair in passages(maze) if reached & set(pair) for room in pair}
        depth += 1
    assert maze.steps == depth < 19

    (cursor := Cursor(carving)).seek(carving.last_step)
    assert [cursor.state(room)[1] for room in ROOMS] == [maze.sides[room] for room in ROOMS]
    assert Perfect(maze).play(Rules()).steps == depth
    assert Human(maze, 1).play(Rules(fog=2)).walker.room == maze.exit


def test_the_mouse_steers_to_each_neighbour_and_walks_back():
    maze = carved("dfs")
    replay = [(20 * index, Input(Command.STEER, room)) for index, room in enumerate(maze.route[:-1])]
    session = Session(maze, Rules(), Playback([*replay, (500, Input(Command.WALK_TO, maze.entrance))]))
    session.play(1000)
    assert [room for _, room in session.runs[0].footsteps] == [*maze.route[:-1], *maze.route[-3::-1]]


def test_it_is_drawn_with_a_stroke_for_each_wall():
    svg.write_svg(file := io.BytesIO(), picture(carved("prim"), "Hive", solution=False), "Hive")
    (walls,) = (line for line in file.getvalue().decode().splitlines() if 'stroke="#000000"' in line)
    assert walls.count("M") == 30 + len(TOUCHING) - 18  # the rim, and what was not opened
