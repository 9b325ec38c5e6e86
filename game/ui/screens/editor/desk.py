"""The level on the editor's desk: its history, its verdict, its file, and what can be done to all of it."""

from dataclasses import replace

from game.errors import InputError, printable
from game.files.atomic_write import cause_of
from game.files.drafts import Keeper, KeptDraft
from game.files.paths import home, own_levels
from game.files.saving import save_level
from game.maze.editing.history import History
from game.maze.maze import Maze
from game.rules.draft import Draft
from game.rules.events import Outcome
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.drawing.painter import Click
from game.ui.editor.grower import Grower
from game.ui.editor.judge import Judge
from game.ui.editor.rows import Setup
from game.ui.screens.editor.trial import Trial
from game.ui.screens.screen import Context
from game.ui.widgets.phrases import as_sentence, dotted
from game.words import _, translate_name

KEEP_DRAG_EVERY = 1.0  # The draft is written after each change, and this often in seconds during one.
RETRY_SECONDS = 3.0  # A disk that has refused the draft is tried again after this time.


class Desk:
    def __init__(self, context: Context, opened: KeptDraft, is_unsaved: bool) -> None:
        """`is_unsaved` says that even the unchanged draft is work that no level, code or file holds."""
        self._context = context
        self.history = History(opened.draft)
        self.setup = Setup(self.history)
        self.judge = Judge()
        self.grower: Grower | None = None  # the latest, which may have finished
        self._design_in_growth = opened.draft.design  # Any other design ends the growing.
        self._keeper = Keeper(opened.draft, opened.origin, is_unsaved)
        self._seconds_unkept = 0.0
        self._disk_warning = ""
        self._once_judged: Click | None = None  # Playing and saving wait here for the verdict.
        self._played: list[tuple[Draft, Run]] = []
        self.notice_changes()

    @property
    def draft(self) -> Draft:
        return self.history.present

    @property
    def is_busy(self) -> bool:
        return self.judge.is_busy or (self.grower is not None and self.grower.is_busy)

    @property
    def is_untouched(self) -> bool:
        return not self.history.can_undo and not self._keeper.holds_work(self.draft)

    def refuse(self, message: str) -> None:
        self._context.footer.say(as_sentence(message))
        self._context.speaker.play("refuse")

    def update(self, seconds: float, is_mid_gesture: bool) -> None:
        self.notice_changes()
        self._update_grower(seconds)
        self.notice_changes()
        self.judge.update(seconds)
        self._seconds_unkept += seconds
        pause = KEEP_DRAG_EVERY if is_mid_gesture else 0
        if self._seconds_unkept >= (RETRY_SECONDS if self._disk_warning else pause):
            self.keep()
        self._act_on_verdict()

    def notice_changes(self) -> None:
        """Drop what was about an earlier version. Par is judged at the pace that the designer plays at."""
        if self.grower and self.draft.design is not self._design_in_growth:
            self.grower.stop()
        rules = replace(self.draft.rules, gentle=self._context.settings.gentle)
        self.judge.consider(replace(self.draft, rules=rules))

    # The draft's file

    def keep(self) -> None:
        """Write the draft if it has changed. If the disk refuses, say so once."""
        self._seconds_unkept = 0
        if not self._keeper.is_behind(self.draft):
            return
        footer = self._context.footer
        try:
            self._keeper.keep(self.draft)
        except OSError as error:
            if not self._disk_warning:
                self._disk_warning = _("The draft cannot be kept: {cause}", cause=cause_of(error, home()))
                footer.warn(self._disk_warning)
        else:
            footer.warn(self._disk_warning, holds=False)
            self._disk_warning = ""

    @property
    def is_at_risk(self) -> bool:
        """Whether leaving would lose work, because the disk has refused it."""
        return bool(self._disk_warning) and self._keeper.holds_work(self.draft)

    def status(self) -> str:
        """Return a few words on where the level is stored."""
        tier = ""
        if origin := self._keeper.origin_of(self.draft):
            for file in self._context.campaign.files:
                if file.path.name == origin.file.name:
                    tier = translate_name(file.name)
        if self.is_at_risk:
            return _("not kept: the disk refuses it")
        if self._keeper.is_saved(self.draft):
            return dotted(tier, _("saved"))
        if self._keeper.holds_work(self.draft):
            return dotted(tier, _("kept as a draft"))
        return ""

    # Growing

    @property
    def can_grow_again(self) -> bool:
        """Whether the design is as the algorithm left it, so that carving takes that maze's place."""
        return self.grower is not None and self.grower.result is self.draft.design

    def grow(self) -> None:
        start = self.grower.start if self.grower and self.can_grow_again else self.draft.design
        self.grower = Grower(start, self.setup.algorithm)
        self._design_in_growth = self.draft.design

    def stop_waiting(self) -> None:
        """The designer has gone on to something else, so skip the animation and drop a waiting press."""
        self._once_judged = None
        if self.grower:
            self.grower.stop()

    def _update_grower(self, seconds: float) -> None:
        grower = self.grower
        settings = self._context.settings
        if grower is None:
            return
        if not grower.job.done:
            grower.build(is_animated=not settings.reduced_motion)
            if grower.result:
                self.history.record(self.draft.with_design(grower.result))
                self._design_in_growth = self.draft.design
            elif grower.job.problem:
                self.refuse(grower.job.problem)
        elif grower.playhead:
            grower.animate(seconds, settings.carving_speed)
            self._context.speaker.carving(seconds, grower.fraction)

    # Playing and saving

    def play(self) -> None:
        self._once_judged = self._play
        self._act_on_verdict()

    def save(self) -> None:
        self._once_judged = self._save
        self._act_on_verdict()

    def _act_on_verdict(self) -> None:
        self.notice_changes()
        is_growing = self.grower is not None and not self.grower.job.done
        if self._once_judged and self.judge.verdict and not is_growing:
            act = self._once_judged
            self.stop_waiting()
            self.keep()
            act()

    def _solvable_maze(self) -> Maze | None:
        verdict = self.judge.verdict
        return verdict.maze if verdict and not verdict.problem else None

    def _play(self) -> None:
        draft = self.draft
        maze = self._solvable_maze()
        if maze is None:
            self.refuse(_("It can be played once it can be solved."))
            return
        level = replace(draft.level(maze), name=name_of(draft))
        Trial(self._context, level, maze, lambda run: self._played.append((draft, run))).start()

    def own_time(self) -> str:
        """Return the designer's best time on the level as it is, or else how their last run ended."""
        runs = [run for draft, run in self._played if draft.plays_like(self.draft)]
        clears = [run.seconds for run in runs if run.outcome is Outcome.CLEARED]
        if clears:
            return clock_text(min(clears))
        return _(runs[-1].outcome) if runs else ""

    def _save(self) -> None:
        context = self._context
        maze = self._solvable_maze()
        if maze is None:
            self.refuse(_("It is kept as a draft, and can be saved once it can be solved."))
            return
        try:
            saved = save_level(self.draft.level(maze), self._keeper.origin_of(self.draft))
        except (OSError, InputError) as error:
            context.footer.warn(_("The level cannot be saved: {cause}", cause=cause_of(error, own_levels())))
            context.speaker.play("refuse")
            return
        self.history.record(replace(self.draft, name=saved.origin.name))
        self._keeper.note_saved(self.draft, saved.origin)
        self.keep()

        context.campaign.reload()
        for level in context.campaign.levels:
            if level.file == saved.origin.file and level.name == saved.origin.name:
                context.campaign.selected = level
        context.speaker.play("gem")
        if saved.copy:
            context.footer.say(
                _("Saved. The file as it was typed is kept as {file}", file=printable(saved.copy.name))
            )
        else:
            context.footer.say(
                _("Saved in {tier}, which is on the level screen", tier=translate_name(saved.tier))
            )


def name_of(draft: Draft) -> str:
    return draft.name or _("Untitled")
