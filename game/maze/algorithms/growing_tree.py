from array import array

from game.maze.acts import ACTIVE, CARVED, DIG, MARK, VISIT, Acts
from game.maze.dice import Below
from game.maze.grid import DIRECTIONS, Grid


def growing_tree(grid: Grid, below: Below) -> Acts:
    """Dig from an active room: the newest half of the time, otherwise any."""
    offsets, rock = grid.offsets, bytearray(grid.inside)
    active = array("I", [grid.first_room])
    rock[active[0]] = False
    yield MARK, active[0], ACTIVE
    while active:
        index = -1 if below(2) else below(len(active))
        room = active[index]
        ways = [way for way in DIRECTIONS if rock[room + offsets[way]]]
        if ways:
            way = ways[below(len(ways))]
            ahead = room + offsets[way]
            rock[ahead] = False
            active.append(ahead)
            yield MARK, ahead, ACTIVE
            yield DIG, room, way
        else:
            del active[index]
            yield MARK, room, CARVED
            yield VISIT, room, 0
