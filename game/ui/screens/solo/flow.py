"""Which screen follows which while playing: carving, the run, its result, and round again."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from secrets import token_hex

from game.errors import InputError
from game.files.records.packing import UNREADABLE, unpack_saved_run
from game.files.records.records import best_of
from game.files.records.rows import Unfinished
from game.maze.rng import fresh_seed
from game.maze.work import Work
from game.rules.events import Outcome
from game.rules.inputs import Replay
from game.rules.level import Level
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click
from game.ui.play.scorecard import verdict
from game.ui.play.view import Prepared
from game.ui.screens.carving import CarvingScreen
from game.ui.screens.dialogs.pause import PauseScreen, confirmed
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.replay import ReplayScreen
from game.ui.screens.solo.result import ResultScreen
from game.ui.screens.solo.running import RunScreen
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.words import _, named


class SoloFlow:
    """Leaving a run never loses it: it is saved, and only finishing it or giving it up forgets it."""

    def __init__(self, context: Context, adjust: Callable[[Level], Level] | None = None) -> None:
        """`adjust` lays the player's choices over a level whose file was edited."""
        self._context, self._records, self._below = context, context.records, context.screens
        self._adjust = adjust or context.campaign.as_chosen
        self._token = token_hex(16)  # names the run under way among the saved ones
        self._run: Run | None = None
        self._aside: dict[str, SavedRun] = {}  # by token: what Retry and New maze have left, oldest first

    def start(self, game: Game, skip_carving: bool = False) -> None:
        level = self._context.campaign.stamped(self._context.paced(game.level)).seeded()
        self._carve(SavedRun(replace(game, level=level), [], 0), skip_carving)

    def start_rush(self, wild: bool = False) -> None:
        self.start(Rush.at(fresh_seed(), self._context.settings.gentle, wild=wild))

    def replay(self, level: Level, inputs: Replay) -> None:
        def show(prepared: Prepared, board: Board) -> Work[None]:
            self._show(ReplayScreen(self._context, prepared, inputs))
            yield None

        cancel = Offer(Action.BACK, _("Cancel"), self._leave)
        self._show(screen := CarvingScreen(self._context, Game(level), [cancel], lambda: None, show))
        screen.carver.skip()

    def resume(self, row: Unfinished) -> None:
        try:
            saved = unpack_saved_run(row.run)
        except UNREADABLE:
            self._context.footer.warn(
                _("The saved run of {title} is damaged, and cannot be continued.", title=named(row.title))
            )
            self._records.discard_unfinished(row.token)
            self._context.stack(self._below)
        else:
            self._token = row.token
            self._carve(saved, saved.ticks > 0)

    def _show(self, screen: Screen) -> None:
        self._context.stack([*self._below, screen])

    def _leave(self) -> None:
        self._context.stack(self._below)

    def _carve(self, saved: SavedRun, skip: bool = False) -> None:
        game, self._run = saved.game, None
        # Esc must not cancel a carving that is part of something longer.
        goes_on = saved.ticks or isinstance(game, Rush) or self._aside
        again = [] if saved.ticks else self._again(game)
        pause = partial(self._pause, game, again)
        back = (
            Offer(Action.BACK, _("Pause"), pause) if goes_on else Offer(Action.BACK, _("Cancel"), self._leave)
        )
        ways_out = [back, *(offer._replace(label="") for offer in again)]
        screen = CarvingScreen(self._context, game, ways_out, pause, partial(self._begin, saved))
        if skip:
            screen.carver.skip()
        self._show(screen)

    def _begin(self, saved: SavedRun, prepared: Prepared, board: Board) -> Work[None]:
        screen = self._run_screen(prepared, Board.of(prepared.maze) if saved.ticks else board)
        if saved.ticks:
            yield from screen.catch_up(saved)
        self._run = screen.run
        self._show(screen)
        if saved.ticks:
            screen.interrupt()  # a countdown would be free time to study the maze

    def _run_screen(self, prepared: Prepared, board: Board) -> RunScreen:
        again = self._again(prepared.game, prepared)
        pause = partial(self._pause, prepared.game, again)
        return RunScreen(self._context, prepared, board, again, pause, partial(self._finish, prepared))

    def _save(self, game: Game) -> SavedRun | None:
        run = self._run
        if not run or run.outcome or not (run.steps or run.hints or (isinstance(game, Rush) and run.tick)):
            return None
        self._records.save_unfinished(self._token, saved := SavedRun(game, run.replay, run.tick))
        return saved

    def _pause(self, game: Game, again: list[Offer]) -> None:
        self._save(game)  # a game that is left paused is the one that a shutdown or a flat battery ends
        run, rows, clock = self._run, [], ""
        if run:
            left = _("{time} left", time=clock_text(run.seconds_left or 0))
            clock = left if isinstance(game, Rush) else clock_text(run.seconds)
        if self._aside:
            note = _("{level}, as you left it.", level=named([*self._aside.values()][-1].game.level.title))
            rows.append(Row(_("Back to the last run"), partial(self._go_back, game), note=note))
        if any(row.token == self._token for row in self._records.unfinished):
            kept = _("Continue, on the title screen, picks it up.")
            rows.append(Row(_("Save and leave"), self._leave, note=kept))
            rows.append(Row(_("Save and quit"), self._context.quit, note=kept))
            label, note = _("Give up"), _("Forgets this run.")
            if isinstance(game, Rush):
                label, note = _("End the Rush"), _("Its score enters the table, once it has cleared a maze.")
            rows.append(confirmed(label, partial(self._give_up, game), note))
        else:
            rows.append(Row(_("Leave"), self._leave))
        self._context.push(PauseScreen(self._context, game.level, clock, again, rows))

    def _again(self, game: Game, prepared: Prepared | None = None) -> list[Offer]:
        """The ways to start afresh. A Rush has none."""
        offers = [Offer(Action.RETRY, _("Retry"), partial(self._restart, game, prepared))] * bool(prepared)
        if not game.level.recipe.drawn:
            offers.append(Offer(Action.NEW, _("New maze"), partial(self._restart, game)))
        return [] if isinstance(game, Rush) else offers

    def _restart(self, game: Game, same_maze: Prepared | None = None) -> None:
        context, level = self._context, game.level
        try:
            edited = (written := context.campaign.edited(level)) and self._adjust(written)
        except InputError as error:  # it no longer suits the command's flags
            edited = None
            context.footer.warn(str(error))
        if same_maze and not edited:
            self._put_aside(game)
            screen = self._run_screen(same_maze, Board.of(same_maze.maze))
            self._run = screen.run
            self._show(screen)
            return
        level = edited or (replace(level, name=None) if isinstance(game, Daily) else level)
        if not same_maze and level.tier and level.recipe.seed is not None and not level.seed_was_drawn:
            context.footer.say(_("Another maze, with records of its own"))
        self._put_aside(game)
        self.start(Game(level if same_maze else level.with_seed(None)))

    def _put_aside(self, game: Game) -> None:
        if saved := self._save(game):
            # Only the last and the longest are kept, or quick retries would pile up.
            self._aside[self._token] = saved
            longest = max(reversed(self._aside), key=lambda token: self._aside[token].ticks)
            self._forget(self._aside.keys() - {self._token, longest})
            self._context.footer.say(_("That run is kept: pause to go back to it"))
        self._token = token_hex(16)

    def _forget(self, tokens: Iterable[str]) -> None:
        for token in tokens:
            self._records.discard_unfinished(token)
            del self._aside[token]

    def _go_back(self, game: Game) -> None:
        token, saved = self._aside.popitem()
        self._put_aside(game)
        self._token = token
        self._carve(saved, skip=True)

    def _give_up(self, game: Game) -> None:
        if isinstance(game, Rush) and game.cleared:
            place = self._records.add_rush(game)
            self._context.footer.say(
                _("Rush over: {score:,} points, in place {place}", score=game.score, place=place)
            )
        self._records.discard_unfinished(self._token)
        self._leave()

    def _finish(self, prepared: Prepared, run: Run) -> Click:
        """Store a run the moment that it ends, and give what follows its celebration."""
        context, records, game = self._context, self._records, prepared.game
        best_before, cleared = best_of(records.clears(game.level)), run.outcome is Outcome.CLEARED
        records.add_run(game, run, prepared.code)
        context.save_settings()  # for the tips that were learnt
        if isinstance(game, Rush) and cleared:
            records.save_unfinished(self._token, following := SavedRun(game.after(run), [], 0))
            return partial(self._carve, following)
        place = records.add_rush(game) if isinstance(game, Rush) and game.cleared else 0
        records.discard_unfinished(self._token)
        self._forget([token for token, earlier in self._aside.items() if cleared and earlier.game == game])

        ways_on = self._again(game, prepared)
        if isinstance(game, Rush):
            ways_on.append(Offer(Action.CONFIRM, _("New Rush"), partial(self.start_rush, game.wild)))
        elif context.settings.ghost and (run.counts or best_before):
            ways_on[0] = ways_on[0]._replace(label=_("Race your ghost"))
        if cleared and context.campaign.after(game.level):
            ways_on.insert(0, Offer(Action.CONFIRM, _("Next level"), partial(self._next_level, game.level)))
        words = verdict(run, best_before)
        return lambda: self._show(ResultScreen(context, prepared, run, ways_on, words, place))

    def _next_level(self, level: Level) -> None:
        campaign = self._context.campaign
        if following := campaign.after(level):
            campaign.selected, self._adjust, self._aside = following, campaign.as_chosen, {}
            self.start(Game(campaign.as_chosen(following)))
        else:
            self._leave()
