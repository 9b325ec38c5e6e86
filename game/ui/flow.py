"""Which screen follows which while playing: carving, the run, its result, and round again."""

from dataclasses import replace
from functools import partial

from game.maze.dice import fresh_seed
from game.rules.game import Game, SavedRun
from game.rules.run import Outcome, Run
from game.rules.rush import Rush
from game.ui.app import App
from game.ui.board.picture import Picture
from game.ui.course import Course, Sequels
from game.ui.screens.carving import CarvingScreen
from game.ui.screens.result import ResultScreen, Standing
from game.ui.screens.running import RunScreen


def play(app: App, game: Game, skip_carving: bool = False) -> None:
    app.push(_carving(app, game, skip_carving))


def resume(app: App, saved: SavedRun) -> None:
    app.push(_carving(app, saved.game, skip=saved.ticks > 0, saved=saved))


def new_rush(app: App) -> Game:
    rush = Rush(fresh_seed(), app.settings.gentle)
    return Game(rush.level(), rush)


def _carving(app: App, game: Game, skip: bool = False, saved: SavedRun | None = None) -> CarvingScreen:
    game = replace(game, level=replace(game.level, recipe=game.level.recipe.seeded()))
    sequels = _in_mid_rush(app, game.rush) if game.rush else Sequels(app.back, new=_new_maze(app, game))
    return CarvingScreen(app, game, sequels, partial(_run, app, saved=saved), skip, saved)


def _carve(app: App, game: Game) -> None:
    app.replace(_carving(app, game))


def _run(app: App, course: Course, picture: Picture | None = None, saved: SavedRun | None = None) -> None:
    rush = course.asked.rush
    sequels = _in_mid_rush(app, rush) if rush else _sequels(app, course)
    picture = picture or Picture.of(course.maze)
    app.replace(RunScreen(app, course, picture, sequels, partial(_store, app, course), saved))


def _store(app: App, course: Course, run: Run) -> RunScreen.Afterwards:
    """Store a run the moment that it ends, and say what follows its celebration."""
    game, records = course.game, app.records
    best_before = records.best(course.key)
    records.add_run(game, run, course.key)
    if game.rush and run.outcome is Outcome.CLEARED:
        rush = game.rush.after(run)
        following = Game(rush.level(), rush)
        return RunScreen.Afterwards(partial(_carve, app, following), following)
    if game.rush:
        standing = Standing(best_before, records.add_rush(game.rush))
        sequels = Sequels(app.back, next=lambda: _carve(app, new_rush(app)))
    else:
        standing, sequels = Standing(best_before), _sequels(app, course)
        if run.outcome is Outcome.CLEARED and app.campaign.goes_on_after(game.level):
            sequels = sequels._replace(next=partial(_next_level, app, game))
    return RunScreen.Afterwards(lambda: app.replace(ResultScreen(app, course, run, standing, sequels)))


def _sequels(app: App, course: Course) -> Sequels:
    return Sequels(app.back, retry=partial(_run, app, course), new=_new_maze(app, course.asked))


def _new_maze(app: App, game: Game) -> "partial[None] | None":
    if game.level.recipe.drawn:
        return None
    level = game.level.with_seed(None)
    return partial(_carve, app, Game(replace(level, name=None) if game.day else level))


def _next_level(app: App, game: Game) -> None:
    if level := app.campaign.advance_from(game.level):
        _carve(app, Game(app.paced(level)))
    else:
        app.back()


def _in_mid_rush(app: App, rush: Rush) -> Sequels:
    def leave() -> None:
        if rush.cleared:
            app.notices.say(f"Rush over: {rush.score:,} points, in place {app.records.add_rush(rush)}")
        app.back()

    return Sequels(leave)
