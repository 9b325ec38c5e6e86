"""Which screen follows which in solo play: the carving, the run, its result, and round again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.files.records.packing import UNREADABLE, unpack_saved_run
from game.files.records.records import best_of
from game.files.records.rows import Unfinished
from game.maze.rng import fresh_seed
from game.maze.work import Work, finish
from game.rules.events import Outcome
from game.rules.inputs import Replay
from game.rules.level import Level
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush
from game.rules.par import Medal
from game.rules.perfect import MOST_ROOMS, PerfectRun, earns_crown, perfect_run
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click
from game.ui.play.scorecard import challenge_verdict, verdict
from game.ui.play.view import Prepared
from game.ui.screens.carving import CarvingScreen
from game.ui.screens.dialogs.pause import PauseScreen, row_with_confirmation
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.milestones import Milestones
from game.ui.screens.solo.replay import ReplayScreen
from game.ui.screens.solo.result import ResultScreen
from game.ui.screens.solo.running import RunScreen
from game.ui.screens.solo.saves import Saves
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.words import _, translate_name


def _unplayed(game: Game) -> SavedRun:
    return SavedRun(game, replay=[], ticks=0)


class SoloFlow:
    """A run that has more than barely begun is saved, and is forgotten only when finished or given up."""

    def __init__(
        self,
        context: Context,
        adjust: Callable[[Level], Level] | None = None,
        edit: Callable[[Level], None] | None = None,
    ) -> None:
        """`adjust` lays the player's choices over a level whose file was edited.

        `edit` opens a level in the editor. If it is given, the pause menu offers that for a file's maze.
        """
        self._edit = edit
        self._context = context
        self._records = context.records
        self._screens_below = context.screens
        self._adjust = adjust or context.campaign.as_chosen
        self._saves = Saves(context.records)
        self._milestones = Milestones(context, self._show, self._play_level)
        self._run: Run | None = None  # None while a maze is being carved
        self._prepared: Prepared | None = None
        self._perfect: PerfectRun | None = None  # while the player races it, in place of their best run

    # Ways in

    def start(self, game: Game, skip_carving: bool = False) -> None:
        level = game.level if game.challenger else self._context.paced(game.level)
        level = self._context.campaign.stamped(level).seeded()
        self._carve(_unplayed(replace(game, level=level)), skip_carving)

    def start_rush(self, wild: bool = False) -> None:
        self.start(Rush.at(fresh_seed(), self._context.settings.gentle, wild=wild))

    def replay(self, level: Level, inputs: Replay) -> None:
        def show_replay(prepared: Prepared, board: Board) -> Work[None]:
            self._show(ReplayScreen(self._context, prepared, inputs))
            yield None

        cancel = Offer(Action.BACK, _("Cancel"), self._leave)
        screen = CarvingScreen(self._context, Game(level), [cancel], pause=lambda: None, start=show_replay)
        self._show(screen)
        screen.skip()

    def resume(self, row: Unfinished) -> None:
        try:
            saved = unpack_saved_run(row.run)
        except UNREADABLE:
            self._context.footer.warn(
                _(
                    "The saved run of {title} is damaged, and cannot be continued.",
                    title=translate_name(row.title),
                )
            )
            self._records.discard_unfinished(row.token)
            self._leave()
            return
        self._saves.token = row.token
        self._carve(saved, skip=saved.ticks > 0)

    def discard(self, row: Unfinished) -> None:
        """Give a saved run up without opening it. A Rush's score still enters its table."""
        try:
            game = unpack_saved_run(row.run).game
        except UNREADABLE:
            self._records.discard_unfinished(row.token)
            return
        self._saves.token = row.token
        self._end_unfinished(game)

    def _show(self, screen: Screen) -> None:
        self._context.stack([*self._screens_below, screen])

    def _leave(self) -> None:
        self._context.stack(self._screens_below)

    # From the carving to the run

    def _carve(self, saved: SavedRun, skip: bool = False) -> None:
        game = saved.game
        self._run = None
        self._prepared = None
        self._perfect = None
        is_resumed = saved.ticks > 0
        restarts = [] if is_resumed else self._restarts(game)
        pause = partial(self._pause, game, restarts)
        # Esc must not cancel a carving that is part of something longer.
        if is_resumed or game.tally or self._saves.last_aside:
            back = Offer(Action.BACK, _("Pause"), pause)
        else:
            back = Offer(Action.BACK, _("Cancel"), self._leave)
        hidden_restarts = [offer._replace(label="") for offer in restarts]
        begin = partial(self._begin, saved)
        screen = CarvingScreen(self._context, game, [back, *hidden_restarts], pause, begin)
        if skip:
            screen.skip()
        self._show(screen)

    def _begin(self, saved: SavedRun, prepared: Prepared, board: Board) -> Work[None]:
        if saved.ticks == 0:
            self._show_run(self._run_screen(prepared, board))
            return
        screen = self._run_screen(prepared, Board.of(prepared.maze))
        yield from screen.catch_up(saved)
        self._show_run(screen)
        screen.interrupt()  # It starts paused, since a countdown would be free time to study the maze.

    def _run_screen(self, prepared: Prepared, board: Board) -> RunScreen:
        restarts = self._restarts(prepared.game, prepared)
        pause = partial(self._pause, prepared.game, restarts)
        self._prepared = prepared
        store = partial(self._finish, prepared)
        return RunScreen(self._context, prepared, board, restarts, pause, store, self._perfect)

    def _show_run(self, screen: RunScreen) -> None:
        self._run = screen.run
        self._show(screen)

    # The pause

    def _progress(self, game: Game) -> SavedRun | None:
        """Return the run under way as it would be saved, or None if there is nothing to save."""
        run = self._run
        if run is None or run.outcome or not game.is_worth_saving(run):
            return None
        return SavedRun(game, run.replay, run.tick)

    def _pause(self, game: Game, restarts: list[Offer]) -> None:
        # A game that is left paused is the one that a shutdown or a flat battery ends, so it is saved now.
        if progress := self._progress(game):
            self._saves.autosave(progress)
        clock = self._paused_clock(game)
        rows = self._pause_rows(game)
        is_challenge = game.challenger is not None
        self._context.push(
            PauseScreen(self._context, game.level, clock, restarts, rows, is_challenge=is_challenge)
        )

    def _paused_clock(self, game: Game) -> str:
        if self._run is None:
            return ""
        if game.clock_counts_down:
            return _("{time} left", time=clock_text(self._run.seconds_left or 0))
        return clock_text(self._run.seconds)

    def _pause_rows(self, game: Game) -> list[Row]:
        rows = []
        if self._prepared and self._may_race_perfect_run(self._prepared):
            rows.append(Row(self._other_ghost_label(game), partial(self._race_other_ghost, self._prepared)))
        if self._edit and game.level.recipe.reading:
            rows.append(Row(_("Open in the editor"), partial(self._open_in_editor, game, self._edit)))
        if last := self._saves.last_aside:
            note = _("{level}, as you left it.", level=translate_name(last.game.level.title))
            rows.append(Row(_("Back to the last run"), partial(self._go_back, game), note=note))
        if self._saves.has_current or self._progress(game):
            note = _("Continue, on the title screen, picks it up.")
            rows.append(Row(_("Save and leave"), partial(self._save_and_leave, game), note=note))
            rows.append(
                row_with_confirmation(
                    _(game.give_up_label), partial(self._give_up, game), _(game.give_up_note)
                )
            )
        else:
            rows.append(Row(_("Leave"), self._leave))
        return rows

    def _open_in_editor(self, game: Game, edit: Callable[[Level], None]) -> None:
        if progress := self._progress(game):
            self._saves.save(progress)
        edit(game.level)

    def _save_and_leave(self, game: Game) -> None:
        """The player has asked for this save, so it keeps even a run that has barely begun."""
        if progress := self._progress(game):
            self._saves.save(progress)
        self._leave()

    def _go_back(self, game: Game) -> None:
        progress = self._progress(game)
        last = self._saves.swap_with_last(progress)
        if progress:
            self._say_that_run_is_kept()
        self._carve(last, skip=True)

    def _give_up(self, game: Game) -> None:
        self._end_unfinished(game)
        self._leave()

    def _end_unfinished(self, game: Game) -> None:
        tally = game.tally
        if tally and tally.cleared:
            place = self._records.add_rush(tally)
            self._context.footer.say(
                _("Rush over: {score:,} points, in place {place}", score=tally.score, place=place)
            )
        self._saves.discard_current()

    # Starting afresh

    def _restarts(self, game: Game, prepared: Prepared | None = None) -> list[Offer]:
        """Return the ways to start afresh. Retry needs the `prepared` maze."""
        if not game.can_restart:
            return []
        offers = []
        if prepared:
            offers.append(Offer(Action.RETRY, _("Retry"), partial(self._retry, prepared)))
        if not game.level.recipe.drawn and not game.challenger:
            offers.append(Offer(Action.NEW, _("New maze"), partial(self._new_maze, game)))
        return offers

    def _retry(self, prepared: Prepared) -> None:
        edited = self._edited(prepared.game.level)
        self._put_aside(prepared.game)
        if edited:
            self.start(Game(edited))
        else:
            self._show_run(self._run_screen(prepared, Board.of(prepared.maze)))

    def _may_race_perfect_run(self, prepared: Prepared) -> bool:
        """A perfect run shows the way, so this very maze must have been cleared first."""
        game = prepared.game
        if not game.can_restart or game.challenger or prepared.maze.grid.room_count > MOST_ROOMS:
            return False
        key = game.level.record_key
        return any(run.key == key for run in self._records.clears(game.level))

    def _other_ghost_label(self, game: Game) -> str:
        if not self._perfect:
            return _("Race a perfect run")
        has_own_best = best_of(self._records.clears(game.level)) is not None
        return _("Race your own best") if has_own_best else _("Run alone")

    def _race_other_ghost(self, prepared: Prepared) -> None:
        """Retry against the perfect run, or against the player's own best again."""
        rules = prepared.game.level.rules
        self._perfect = None if self._perfect else finish(perfect_run(prepared.maze, rules))
        self._retry(prepared)

    def _new_maze(self, game: Game) -> None:
        level = self._edited(game.level) or game.level_for_new_maze
        has_own_seed = level.recipe.seed is not None and not level.seed_was_drawn
        if level.tier and has_own_seed:
            self._context.footer.say(_("Another maze, with records of its own"))
        self._put_aside(game)
        self.start(Game(level.with_seed(None)))

    def _edited(self, level: Level) -> Level | None:
        """Return the level as its file has it now, or None if the file has not changed it."""
        try:
            written = self._context.campaign.edited(level)
            return self._adjust(written) if written else None
        except InputError as error:  # The edited level no longer suits the command's flags.
            self._context.footer.warn(str(error))
            return None

    def _put_aside(self, game: Game) -> None:
        progress = self._progress(game)
        self._saves.put_aside(progress)
        if progress:
            self._say_that_run_is_kept()

    def _say_that_run_is_kept(self) -> None:
        self._context.footer.say(_("That run is kept: pause to go back to it"))

    # The end of a run

    def _finish(self, prepared: Prepared, run: Run) -> Click:
        """Store a run the moment that it ends, and return what follows its celebration."""
        game = prepared.game
        is_cleared = run.outcome is Outcome.CLEARED
        best_before = best_of(self._records.clears(game.level))
        world_at_stake = self._milestones.world_at_stake(game.level)
        run.crown = finish(earns_crown(run, prepared.maze))
        self._records.add_run(game, run, prepared.code, maze=prepared.maze)
        self._milestones.note_run(world_at_stake)
        self._context.save_settings()  # The settings hold the tips that were learnt.
        if is_cleared and (following := game.after(run)):
            self._saves.save(_unplayed(following))
            return partial(self._carve, _unplayed(following))

        tally = game.tally
        place = self._records.add_rush(tally) if tally and tally.cleared else None
        self._saves.discard_current()
        if is_cleared:
            self._saves.discard_tries_at(game)
        if challenger := game.challenger:
            ways_on = self._restarts(game, prepared)
            words = challenge_verdict(run, challenger)
        else:
            ways_on = self._ways_on(prepared, run, has_ghost=run.counts or best_before is not None)
            words = verdict(run, best_before)
        return lambda: self._show(ResultScreen(self._context, prepared, run, ways_on, words, place))

    def _ways_on(self, prepared: Prepared, run: Run, has_ghost: bool) -> list[Offer]:
        """Return what the result screen offers to play next."""
        game = prepared.game
        is_cleared = run.outcome is Outcome.CLEARED
        offers = self._milestones.offers()
        if not offers and is_cleared and self._context.campaign.after(game.level):
            offers.append(Offer(Action.CONFIRM, _("Next level"), partial(self._next_level, game.level)))
        races_own_ghost = has_ghost and self._context.settings.ghost and not self._perfect
        for offer in self._restarts(game, prepared):
            if offer.action is Action.RETRY and races_own_ghost:
                offer = offer._replace(label=_("Race your ghost"))
            offers.append(offer)
        # On a gamepad that button prints, and the pause menu offers the perfect run.
        if self._may_race_perfect_run(prepared) and not self._context.controls.on_gamepad:
            # The key always works, but a player who is still short of gold needs no hint of it.
            label = self._other_ghost_label(game) if run.medal is Medal.GOLD or self._perfect else ""
            offers.append(Offer(Action.HINT, label, partial(self._race_other_ghost, prepared)))
        if tally := game.tally:
            offers.append(Offer(Action.CONFIRM, _("New Rush"), partial(self.start_rush, tally.wild)))
        return offers

    def _next_level(self, level: Level) -> None:
        following = self._context.campaign.after(level)
        if following is None:  # The tier's file has been edited since the offer was made.
            self._leave()
        else:
            self._play_level(following)

    def _play_level(self, level: Level) -> None:
        """Go on to another level of the campaign, which is given as its file has it."""
        campaign = self._context.campaign
        campaign.selected = level
        self._adjust = campaign.as_chosen
        self._saves.leave_aside_to_the_records()
        self.start(Game(campaign.as_chosen(level)))
