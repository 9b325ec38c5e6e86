from game.maze.acts import ACTIVE, CARVED, DIG, MARK, VISIT, Acts
from game.maze.dice import Below
from game.maze.grids.grid import Grid


def aldous_broder(grid: Grid, below: Below) -> Acts:
    """Wander at random, and dig whenever the step leads into rock."""
    offsets, inside, rock = grid.offsets, grid.inside, bytearray(grid.inside)
    room = grid.first_room
    rock[room] = False
    left, ways = grid.room_count - 1, grid.side_bits
    while left:
        way = below(ways)
        ahead = room + offsets[room][way]
        if ahead == room or not inside[ahead]:
            continue
        yield MARK, room, CARVED
        yield MARK, ahead, ACTIVE
        if rock[ahead]:
            rock[ahead] = False
            left -= 1
            yield DIG, room, way
        else:
            yield VISIT, ahead, 0
        room = ahead
    yield MARK, room, CARVED
