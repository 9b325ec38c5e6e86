"""In a maze of free-form tiles, open floor is no bend and no junction."""

import pytest

from game.errors import InputError
from game.files.importing import parse_drawing
from game.maze.grids.grid import EAST, SOUTH
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.run import Run

HALL = parse_drawing("""
############
#S       ###
#        ###
#        ###
##### ######
#E    ######
############
""")


def stop_after(*inputs):
    run = Run(HALL.drawn, Rules())
    for given in inputs:
        run.advance(given)
        for _ in range(240):
            run.advance()
    return run.maze.grid.place(run.walker.room)


def tap(way):
    return [Input(Command.PRESS, way), Input(Command.RELEASE, way)]


def dash(way):
    return [Input(Command.DASH, way), Input(Command.RELEASE, way)]


def test_a_held_key_stops_in_a_halls_corner_and_does_not_go_round_it():
    assert stop_after([Input(Command.PRESS, EAST)]) == (7, 0)


def test_a_dash_crosses_a_hall_and_stops_at_a_doorway():
    assert stop_after(tap(SOUTH), dash(EAST)) == (7, 1)
    assert stop_after(dash(SOUTH), dash(EAST)) == (4, 2)


def test_a_corridor_is_still_followed_round_its_bends():
    assert stop_after(dash(SOUTH), dash(EAST), [Input(Command.PRESS, SOUTH)]) == (0, 4)


def test_tiles_have_no_walls_to_shift():
    with pytest.raises(InputError, match="leave shifting out"):
        Level(HALL, Rules(shifting=1))
