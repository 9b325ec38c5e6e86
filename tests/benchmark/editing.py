"""A probe of how soon the editor shows the new route after an edit."""

from random import Random

from game.maze.codes import parse_code
from game.maze.editing.placing import Spot
from game.maze.generate.build import make
from game.rules.level import Level
from game.ui.editor.hand import middle_of

MOST_FRAMES = 600
EDITS_PER_DESIGN = 8
# The editor opens on each of these mazes. The last three have every kind of thing that changes the route.
DESIGNS = (
    "dfs-40x25-1-doors4-gems20",
    "kruskal-40x25-1-loops20-portals4-digs2",
    "dfs-40x25-1-doors4-portals2-gems20-digs1-gates6",
    "kruskal-40x25-1-loops20-doors4-portals2-gems20-digs2-gates6",
    "kruskal-40x25-1-doors4-portals4-gems99-digs5-gates12",
)


def click_on_a_wall(driver, random):
    """Open or close a wall of a room on the route, so that the edit matters to the route."""
    editor = driver.screen
    before = editor.desk.draft.design
    route = editor.desk.judge.verdict.route
    while editor.desk.draft.design is before:
        room = random.choice(route)
        beside = before.grid.ahead(room, random.choice(before.grid.sides_of(room)))
        if before.is_carved(beside):
            point = editor.steering.camera.point(middle_of(before.grid, Spot(room, beside)))
            driver.mouse("press", point)
            driver.mouse("release", point)


def frames_to_verdict(driver, frame):
    """Count the frames up to the one that shows the new route, or says why there is none."""
    judge = driver.screen.desk.judge
    for count in range(1, MOST_FRAMES):
        frame()
        if judge.verdict:
            return count
    return MOST_FRAMES


def frames_by_design():
    """For each design, the frames that each edit took. If one leaves no route, its undoing counts instead."""
    # Importing the stage opens a window, and the game's screens can only be imported afterwards.
    from tests.benchmark.stage import app, back_to_title, driver, frame  # noqa: I001
    from game.ui.screens.menus.editor_start import open_on_maze

    random = Random(1)
    counts = {}
    for code in DESIGNS:
        recipe, maze = make(parse_code(code))
        open_on_maze(app, maze, Level(recipe))
        desk = driver.screen.desk
        frames_to_verdict(driver, frame)
        counts[code] = []
        for _edit in range(EDITS_PER_DESIGN):
            click_on_a_wall(driver, random)
            count = frames_to_verdict(driver, frame)
            if desk.judge.verdict.problem:
                desk.history.undo()
                count = frames_to_verdict(driver, frame)
            counts[code].append(count)
        back_to_title()
    return counts


def frames_to_route():
    """The most frames from an edit to its new route."""
    return max(max(counts) for counts in frames_by_design().values())
