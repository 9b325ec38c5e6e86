"""Eller's algorithm, which carves one row at a time and remembers only that row.

Two rooms of the row are in the same set if the rows so far connect them. Neighbours in different sets are
joined at random, and then every set is carried down to the next row at least once, so that none is cut off.
The last row joins all of the sets that are left.
"""

from game.maze.grids.grid import EAST, SOUTH, Grid
from game.maze.grids.square import rectangle
from game.maze.log.acts import CARVED, JOIN, MARK, REGION, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def eller(grid: Grid, rng: Rng) -> Acts:
    """Row by row, join sets sideways at random, and then carry every set down at least once."""
    grid = rectangle(grid)
    stride = grid.stride
    set_of = list(grid.row(0))  # The set in each column. A set is named after the room where it began.
    for y in range(grid.height):
        row = grid.row(y)
        is_last_row = y == grid.height - 1
        columns_of: dict[int, list[int]] = {each_set: [] for each_set in set_of}
        for x, room in enumerate(row):
            columns_of[set_of[x]].append(x)
            yield MARK, room, REGION

        # Join neighbours that are in different sets.
        for x in range(grid.width - 1):
            kept = set_of[x]
            merged = set_of[x + 1]
            if kept != merged and (is_last_row or rng.toss()):
                if len(columns_of[kept]) < len(columns_of[merged]):
                    kept, merged = merged, kept  # The smaller set has fewer columns to move.
                for column in columns_of.pop(merged):
                    set_of[column] = kept
                    columns_of[kept].append(column)
                yield JOIN, row[x], EAST

        # One room of each set is sure to open downwards, and its other rooms have an even chance.
        if not is_last_row:
            sure_columns = {rng.choice(columns) for columns in columns_of.values()}
            for x, room in enumerate(row):
                if x in sure_columns or rng.toss():
                    yield JOIN, room, SOUTH
                else:
                    set_of[x] = room + stride  # The room below begins a new set.

        for room in row:
            yield MARK, room, CARVED


LESSON = Lesson(
    holds="Sets in this row",
    mark=REGION,
    lines=[
        Line("for each row:"),
        Line(
            "  give each new room a set of its own",
            lit_by=(MARK, REGION),
            did="The row has {rooms}.",
            why="Those that nothing leads down to start a new set.",
        ),
        Line(
            "  join neighbouring sets at random",
            lit_by=(JOIN, EAST),
            did="The sets of {room} and {ahead} join.",
            why="They differ, so no loop can form.",
        ),
        Line("    (in the last row, all of them)"),
        Line(
            "  carry each set down at least once",
            lit_by=(JOIN, SOUTH),
            did="Room {room} carries its set down.",
            why="A set with no way down would be cut off.",
        ),
        Line("    (but not from the last row)"),
        Line(
            "  forget the row",
            lit_by=(MARK, CARVED),
            did="The row is done.",
            why="The next row knows all that matters.",
        ),
    ],
)
