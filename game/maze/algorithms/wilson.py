from game.maze.acts import CARVED, DIG, MARK, PASS, ROCK, SKETCH, SKETCHED, VISIT, Acts
from game.maze.dice import Below
from game.maze.grid import Direction, Grid, Room


def wilson(grid: Grid, below: Below) -> Acts:
    """From each room in turn, wander until the maze is met, erasing loops; then dig what is left."""
    offsets, inside = grid.offsets, grid.inside
    carved, on_walk = bytearray(len(grid)), bytearray(len(grid))
    # Any root gives the same odds, and the first walks find a central one soonest.
    root = inside.find(1, grid.room(grid.width // 2, grid.height // 2))
    root = root if root >= 0 else inside.rindex(1)
    carved[root] = True
    yield MARK, root, CARVED
    for room in grid.rooms():
        yield PASS, room, 0
        walk: list[tuple[Room, Direction]] = []
        while not carved[room]:
            if not on_walk[room]:
                on_walk[room] = True
                yield MARK, room, SKETCHED
            yield VISIT, room, 0
            way = below(4)
            while not inside[room + offsets[way]]:
                way = below(4)
            ahead = room + offsets[way]
            if on_walk[ahead]:
                while room != ahead:
                    on_walk[room] = False
                    yield MARK, room, ROCK
                    room, way = walk.pop()
                    yield SKETCH, room, way
            else:
                walk.append((room, way))
                yield SKETCH, room, way
                room = ahead
        for step, way in walk:
            carved[step], on_walk[step] = True, False
            yield MARK, step, CARVED
            yield DIG, step, way
