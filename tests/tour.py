"""A walk through every screen, with the longest names and figures that it might have to hold."""

from game.maze.codes import parse_code
from game.rules.level import Level, Rules
from game.ui.screens.solo.ending import EndingScreen
from game.ui.widgets.footer import BRIEF_SECONDS, WARNING_SECONDS
from tests.challenges import forged, received

TIER_NAME = "A tier with a very long name "
TIER_DESCRIPTION = "밖으로 나갈 때까지 계속 가세요. "
LEVEL_NAME = "미로 Лабиринт 迷宮 labyrinth "
TIER = f"""
name: {TIER_NAME * 4}
description: {TIER_DESCRIPTION * 12}
levels:
  - name: {LEVEL_NAME * 12}
    algorithm: aldous-broder
    size: 3x2
    seed: {"1234567890" * 4}
    time_limit: 59:00
    hints: 12
    hint_cost: 100
    fog: 40
    loops: 100
"""
WORLD = f"""
name: {TIER_NAME * 4}
size: 2x1
seed: 1
carve_time: 0
levels: [{f"{{name: {LEVEL_NAME * 3}}}, " * 5}{{name: {LEVEL_NAME}, bonus: true}}]
"""


def tour(game, home):
    """Yields the name of each screen while it is showing."""
    (home / "levels").mkdir(exist_ok=True)
    (home / "levels" / "long.yaml").write_text(TIER, encoding="utf-8")
    (home / "levels" / "a.yaml").write_text(WORLD, encoding="utf-8")
    (home / "levels" / "wrong.yaml").write_text("levels:\n" + "  - algoritm: prim\n" * 30)

    def stop(name, seconds=1.0):
        game.draw()
        game.wait(seconds)
        return name

    yield stop("title", 5)
    game.app.footer.warnings.clear()  # The notice about wrong.yaml would hide the next screens' keys.
    game.tap("ENTER", *["TAB"] * 2, "DOWN", "DOWN")
    yield stop("levels", 4)
    game.tap("ENTER")
    yield stop("carving", 2)
    route = game.skip_carving().maze.route
    yield "ready"
    game.walk(route[:20])
    game.tap("H")
    yield stop("playing", 2)
    game.tap("ESCAPE")
    yield stop("paused")
    game.click_on("How to play")
    yield stop("how to play")
    game.tap("ESCAPE", "ESCAPE")
    game.walk(route[19:])
    yield stop("result", 2)
    game.tap("E")
    yield stop("print")
    game.tap("UP", "ENTER")
    yield stop("name-maze")
    game.tap("ESCAPE", "UP", "ENTER")
    yield stop("booklet")
    game.tap("ESCAPE")
    game.tap("ESCAPE", "V")
    yield stop("replay")
    game.tap("ESCAPE", "S")
    yield stop("initials")
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Result")
    game.app.footer.update(WARNING_SECONDS)
    game.tap("ESCAPE")
    while game.app.campaign.selected:
        game.tap("TAB")
    yield stop("broken tier")
    game.tap("UP")
    yield stop("long names")
    game.tap("ENTER")
    game.skip_carving()
    game.tap("H")
    yield stop("long names, playing")
    game.clear()
    yield stop("long names, result")
    game.tap("ESCAPE", "UP")
    yield stop("bonus levels")
    game.tap(*["UP"] * 5, "ENTER")
    while game.on != "WorldCleared":
        game.wait_until(lambda: game.on == "Run")
        game.clear()
        game.tap("ENTER")
    yield stop("world cleared", 2)
    game.app.push(EndingScreen(game.app))
    yield stop("ending", 2)
    game.tap("ESCAPE", "ESCAPE", "ESCAPE")

    sent = forged(initials="미로왕", name=LEVEL_NAME * 12, hint_seen=True, inputs=[[15_000, 2, 1]])
    game.app.accept(received(sent).game)
    game.skip_carving()
    yield stop("challenge")
    game.clear()
    yield stop("challenge, result")
    game.tap("ESCAPE")

    game.play("prim-26x16-4821-loops10-triangle-from.centre-to.opposite")
    yield stop("slanted")
    game.app.back()
    run = game.play("kruskal-30x20-2-doors4-portals4-gems40", flood=9, time_limit=900, hint_cost=100)
    game.tap("H")
    yield stop("things", 10)
    game.wait_until(lambda: run.outcome, frame=0.05)
    yield stop("flooded", 2)
    game.app.back()
    game.play("kruskal-30x20-2-doors4-gems40-digs5-gates4", flood=30, time_limit=900, hint_cost=100)
    game.tap("H")
    yield stop("digs and gates")
    yield stop("digs and gates, second tip", 4)
    game.app.back()
    run = game.play("kruskal-14x9-2-loops30-digs2", minotaur=5)
    yield "minotaur"
    game.walk(run.maze.route[:2])
    game.wait_until(lambda: game.on == "Result", frame=0.05)
    yield stop("caught", 2)
    game.app.back()
    game.play("kruskal-140x80-1", time_limit=3)
    yield stop("following", 2)
    yield stop("time up", 4)
    game.tap("ESCAPE")
    game.click_on("Rush")
    game.skip_carving()
    game.clear()
    yield stop("rush", 2)
    game.wait_until(lambda: game.on == "Result", frame=0.05)
    yield stop("rush over")
    game.tap("ESCAPE")

    for name, keys in (("Custom", ["UP"]), ("Records", []), ("Settings", ["DOWN"] * 3)):
        game.click_on(name)
        game.tap(*keys)
        yield stop(name.lower(), 3)
        game.tap("ESCAPE")
    game.click_on("Race")
    game.tap("UP", "W")
    game.click_on("Runner {number}", number=2)
    game.type("www")
    game.tap("LEFT", "DOWN", *["RIGHT"] * 9)
    yield stop("player")
    game.tap("ESCAPE", "DOWN", "LEFT", "DOWN", "RIGHT", "RIGHT")
    yield stop("lobby")
    game.app.race(Level(parse_code("kruskal-14x12-2-digs5"), carve_time=0), 3, ["dfs"])
    game.down("ESCAPE")
    game.up("ESCAPE")
    yield stop("lobby with digs")
    for name, rules in (("race", Rules()), ("split race", Rules(fog=4))):
        level = Level(parse_code("kruskal-14x12-2-doors4-portals4-gems20-digs5"), rules, carve_time=0)
        game.app.race(level, 2, ["wall-follower", "random-mouse"])
        game.wait_until(lambda: game.on == "Race")
        game.app.footer.update(BRIEF_SECONDS)  # The notice about the dig keys gives way to the key hints.
        yield stop(f"{name}, ready")
        yield stop(name, 6)
    game.wait_until(lambda: game.on == "Podium", 600, frame=0.05)
    yield stop("podium")
    game.app.stack(game.app.screens[:1])
    game.click_on("Custom")
    game.click_on("Twists")
    game.tap(*["RIGHT", "DOWN"] * 7)
    yield stop("twists", 6)
    game.tap("DOWN", "DOWN", "RIGHT")
    yield stop("twists, Minotaur", 3)
    game.tap("ESCAPE", "ESCAPE")
    game.click_on("Settings")
    game.click_on("Keys")
    game.tap("ENTER", "H")
    yield stop("keys")
    game.tap("ESCAPE", "ESCAPE", "ESCAPE")
    game.click_on("Editor")
    yield stop("what to edit")
    game.tap("ENTER")
    yield stop("editor")
    game.tap("N", "_6", "RIGHT", "SPACE")
    yield stop("editor, unsolvable")
    game.tap("N", "V", "UP", "ENTER")
    game.type(LEVEL_NAME * 3)
    yield stop("editor, naming", 4)
    game.tap("ENTER", *["DOWN"] * 4, *["LEFT"] * 5)
    yield stop("editor, set-up")
    game.click_on("More rules")
    yield stop("editor, more rules")
    game.tap("ESCAPE", "ESCAPE", "SLASH")
    yield stop("editor, more keys")
    game.tap("ESCAPE", "ESCAPE")
    yield stop("drafts")
    game.tap("ESCAPE")
    game.click_on("Watch")
    yield stop("watch", 7)
    game.tap("V", *["DOWN"] * 5, "LEFT", "LEFT", "LEFT")
    yield stop("watch set-up")
    game.tap("ESCAPE", "PAGEUP")
    yield stop("four-way watch", 21)
    game.tap("SLASH")
    yield stop("more keys")
    game.tap("ESCAPE", "V", "RIGHT", "RIGHT", "ESCAPE")
    yield stop("lesson", 25)
    game.tap("X")
    yield stop("lesson in large text")
    game.tap(*["UP"] * 6)
    yield stop("lesson with the card", 9)
    game.tap("V", "RIGHT", "RIGHT", "ESCAPE", "P")
    game.screen.timeline.go_to(game.screen.timeline.end)
    yield stop("solvers")
