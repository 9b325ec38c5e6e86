"""Choosing the exit of a maze that names some."""

import pytest

from game.errors import InputError
from game.maze.grids.square import SquareGrid
from game.maze.maze import survey
from game.maze.work import finish

# A corridor of five rooms, and then a sealed one.
GRID = SquareGrid.of(6, 1)
SIDES = bytes([0] * 8 + [0, 2, 10, 10, 10, 8, 0, 0] + [0] * 8)


def exit_column(entrance, exits):
    maze = finish(survey(GRID, SIDES, GRID.room(entrance, 0), [GRID.room(x, 0) for x in exits]))
    return GRID.place(maze.exit)[0]


def test_the_nearest_exit_that_can_be_reached_counts():
    assert exit_column(0, [4, 5, 2]) == 2


def test_with_no_exit_the_furthest_room_that_can_be_reached_counts():
    assert exit_column(3, []) == 0


@pytest.mark.parametrize(("entrance", "exits"), [(0, [5]), (5, [])])
def test_a_maze_with_no_way_to_an_exit_is_refused(entrance, exits):
    with pytest.raises(InputError, match="no exit can be reached"):
        exit_column(entrance, exits)
