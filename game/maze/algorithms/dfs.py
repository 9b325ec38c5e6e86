from array import array

from game.maze.acts import ACTIVE, CARVED, DIG, MARK, VISIT, Acts
from game.maze.dice import Below
from game.maze.grid import DIRECTIONS, Grid


def dfs(grid: Grid, below: Below) -> Acts:
    """The recursive backtracker: dig on at random, and back up when there is nowhere to dig."""
    offsets, rock = grid.offsets, bytearray(grid.inside)
    room = grid.first_room
    rock[room] = False
    stack = array("I")
    yield MARK, room, ACTIVE
    while True:
        ways = [way for way in DIRECTIONS if rock[room + offsets[way]]]
        if ways:
            way = ways[below(len(ways))]
            ahead = room + offsets[way]
            rock[ahead] = False
            yield MARK, ahead, ACTIVE
            yield DIG, room, way
            stack.append(room)
            room = ahead
        else:
            yield MARK, room, CARVED
            if not stack:
                return
            room = stack.pop()
            yield VISIT, room, 0
