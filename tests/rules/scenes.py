"""Small scenes with things in them, whose rooms are named by column and row."""

from dataclasses import replace

from game.maze.generate.build import make
from game.maze.route import solved
from game.maze.work import finish
from game.rules.inputs import Command, Input


def furnish(maze, *things, digs=0):
    return finish(solved(replace(maze, things=things, digs=digs)))


def first_that_fits(recipe):
    """The first maze from that seed on that has room for its things, however good it is to dig in."""
    walled = make(replace(recipe, digs=0, any_seed=True)).recipe
    return make(replace(walled, digs=recipe.digs))


def dig_key(start, length=100):
    return [(start, Input(Command.RAISE_PICK)), (start + length, Input(Command.LOWER_PICK))]


def random_inputs(random, run):
    """What a player who mashes the keys and the mouse does in one tick."""
    if random.random() > 0.15:
        return []
    grid = run.maze.grid
    room = run.walker.room
    arrow = random.randrange(4)
    neighbour = grid.ahead(room, random.choice(grid.sides_of(room)))
    choices = {
        Input(Command.PRESS, arrow): 8,
        Input(Command.RELEASE, arrow): 6,
        Input(Command.DASH, arrow): 3,
        Input(Command.STEER, neighbour): 1,
        Input(Command.WALK_TO, random.choice(run.footsteps).room): 0.3,
        Input(Command.LET_GO): 0.3,
        Input(Command.RAISE_PICK): 0.5,
        Input(Command.LOWER_PICK): 2,
        Input(Command.DIG_INTO, neighbour): 0.2,
    }
    return random.choices(list(choices), list(choices.values()))
