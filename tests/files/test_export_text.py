from random import Random

import pytest

from game.files.exporting.text import maze_text
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.maze.maze import survey
from game.maze.work import finish
from tests.drawing import maze_in


def test_walls_passages_ends_and_solution_stand_where_the_format_says():
    grid = SquareGrid.of(3, 2)
    maze = finish(survey(grid, bytes([0] * 6 + [2, 10, 12, 0, 0, 2, 10, 9] + [0] * 6), grid.first_room))
    assert maze_text(maze) == "#######\n#S    #\n##### #\n#E    #\n#######\n"
    assert maze_text(maze, solution=True) == "#######\n#S....#\n#####.#\n#E....#\n#######\n"


def test_a_room_outside_a_shape_is_solid():
    maze = make(Recipe("dfs", 2, 2, 1, outline=b"\0\1\1\1"))[1]
    assert maze_text(maze) == "#####\n###S#\n### #\n#E  #\n#####\n"


def test_a_drawing_keeps_its_loop_its_sealed_room_and_its_own_ends():
    drawing = "#########\n#   #   #\n# # #####\n#  S   E#\n#########\n"
    assert maze_text(maze_in(drawing)) == drawing


def skyline(width, height, random):
    """Columns of any height on a common floor, so always in one piece."""
    tops = [random.randrange(height) for _ in range(width)]
    return bytes(y >= top for y in range(height) for top in tops)


@pytest.mark.parametrize("solution", [False, True])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_exported_text_read_back_gives_the_same_maze(algorithm, solution):
    random = Random(algorithm)
    sizes = [
        (1, 2),
        (2, 1),
        (1, 9),
        (9, 1),
        (2, 2),
        *((random.randint(2, 14), random.randint(1, 14)) for _ in range(30)),
    ]
    for seed, (width, height) in enumerate(sizes):
        shaped = width > 1 and seed % 2 and not ALGORITHMS[algorithm].needs_rectangle
        outline = skyline(width, height, random) if shaped else None
        maze = make(Recipe(algorithm, width, height, seed, random.choice([0, 20, 100]), outline=outline))[1]
        text = maze_text(maze, solution)
        assert [len(line) for line in text.splitlines()] == [2 * width + 1] * (2 * height + 1)
        assert text.count(".") == (2 * maze.steps - 1 if solution else 0)
        assert maze_in(text) == maze
