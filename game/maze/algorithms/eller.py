from game.maze.grids.grid import EAST, SOUTH, Grid
from game.maze.grids.square import rectangle
from game.maze.log.acts import CARVED, JOIN, MARK, REGION, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def eller(grid: Grid, rng: Rng) -> Acts:
    """Row by row, join sets sideways at random, then carry every set down at least once."""
    grid = rectangle(grid)
    set_of = list(range(grid.width))
    next_set = grid.width
    for y in range(grid.height):
        row, last = grid.row(y), y == grid.height - 1
        columns: dict[int, list[int]] = {}
        for x, room in enumerate(row):
            columns.setdefault(set_of[x], []).append(x)
            yield MARK, room, REGION

        for x in range(grid.width - 1):
            kept, merged = set_of[x], set_of[x + 1]
            if kept != merged and (last or rng.below(2)):
                if len(columns[kept]) < len(columns[merged]):
                    kept, merged = merged, kept
                for column in columns.pop(merged):
                    set_of[column] = kept
                    columns[kept].append(column)
                yield JOIN, row[x], EAST

        if not last:
            # Each set's sure way down, then an even chance for its other rooms.
            sure = {number: rng.choice(members) for number, members in columns.items()}
            for x, room in enumerate(row):
                if sure[set_of[x]] == x or rng.below(2):
                    yield JOIN, room, SOUTH
                else:
                    set_of[x], next_set = next_set, next_set + 1
        for room in row:
            yield MARK, room, CARVED


LESSON = Lesson(
    "Sets in this row",
    REGION,
    Line("for each row:"),
    Line(
        "  give each new room a set of its own",
        (MARK, REGION),
        "The row has {rooms}.",
        "Those that nothing leads down to start a new set.",
    ),
    Line(
        "  join neighbouring sets at random",
        (JOIN, EAST),
        "The sets of {room} and {ahead} join.",
        "They differ, so no loop can form.",
    ),
    Line("    (in the last row, all of them)"),
    Line(
        "  carry each set down at least once",
        (JOIN, SOUTH),
        "Room {room} carries its set down.",
        "A set with no way down would be cut off.",
    ),
    Line("  forget the row", (MARK, CARVED), "The row is done.", "The next row knows all that matters."),
)
