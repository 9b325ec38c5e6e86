"""Which screen follows which while playing: carving, the run, its result, and round again."""

from dataclasses import replace
from functools import partial

from game.maze.dice import fresh_seed
from game.maze.work import Work
from game.rules.game import Game, SavedRun
from game.rules.run import Outcome, Run
from game.rules.rush import Rush
from game.ui.app import App
from game.ui.board.picture import Picture
from game.ui.course import Course, Sequels
from game.ui.drawing.painter import Click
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
    sequels = _giving_up(app, game, Sequels(app.back, new=_new_maze(app, game)))
    return CarvingScreen(app, game, sequels, partial(_start, app, saved), skip, continued=bool(saved))


def _carve(app: App, game: Game) -> None:
    app.replace(_carving(app, game))


def _start(app: App, saved: SavedRun | None, course: Course, picture: Picture) -> Work[None]:
    if saved and saved.ticks:
        # It goes on from a pause, since a countdown would be free time to study the maze.
        screen = _run(app, course, Picture.of(course.maze))
        yield from screen.catch_up(saved)
        app.replace(screen)
        screen.interrupt()
    else:
        app.replace(_run(app, course, picture))


def _run(app: App, course: Course, picture: Picture) -> RunScreen:
    sequels = _giving_up(app, course.asked, _sequels(app, course))
    return RunScreen(app, course, picture, sequels, partial(_store, app, course))


def _store(app: App, course: Course, run: Run) -> Click:
    """Store a run the moment that it ends, and give what follows its celebration."""
    game, records = course.game, app.records
    best_before = records.best(course.key)
    records.add_run(game, run, course.key)
    if game.rush and run.outcome is Outcome.CLEARED:
        rush = game.rush.after(run)
        following = Game(rush.level(), rush)
        records.save_unfinished(SavedRun(following, [], 0))
        return partial(_carve, app, following)
    if game.rush:
        standing = Standing(best_before, _enter_in_table(app, game.rush))
        sequels = Sequels(app.back, next=lambda: _carve(app, new_rush(app)))
    else:
        standing, sequels = Standing(best_before), _sequels(app, course)
        if run.outcome is Outcome.CLEARED and app.campaign.goes_on_after(game.level):
            sequels = sequels._replace(next=partial(_next_level, app, game))
    records.discard_unfinished()
    return lambda: app.replace(ResultScreen(app, course, run, standing, sequels))


def _enter_in_table(app: App, rush: Rush) -> int | None:
    """The place of a Rush that has ended. One that cleared no maze takes none."""
    return app.records.add_rush(rush) if rush.cleared else None


def _sequels(app: App, course: Course) -> Sequels:
    def retry() -> None:
        app.replace(_run(app, course, Picture.of(course.maze)))

    return Sequels(app.back, retry, _new_maze(app, course.asked))


def _new_maze(app: App, game: Game) -> Click | None:
    def carve() -> None:
        level = app.paced(game.level.with_seed(None))
        if level.tier:
            app.notices.say("Another maze, with records of its own")
        _carve(app, Game(replace(level, name=None) if game.day else level))

    return None if game.level.recipe.drawn else carve


def _next_level(app: App, game: Game) -> None:
    if level := app.campaign.advance_from(game.level):
        _carve(app, Game(app.paced(level)))
    else:
        app.back()


def _giving_up(app: App, game: Game, sequels: Sequels) -> Sequels:
    """The ways out of a game that is under way. Each forgets its saved run, and a Rush can only be ended."""

    def give_up(then: Click) -> None:
        if (rush := game.rush) and (place := _enter_in_table(app, rush)):
            app.notices.say(f"Rush over: {rush.score:,} points, in place {place}")
        app.records.discard_unfinished()
        then()

    retry, new = (
        partial(give_up, then) if then and not game.rush else None for then in (sequels.retry, sequels.new)
    )
    return Sequels(partial(give_up, sequels.leave), retry, new)
