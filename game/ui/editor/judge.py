"""Keeps the verdict on a draft up to date, with a few milliseconds of searching in each frame."""

from game.maze.work import WAITING, Job, Work
from game.rules.draft import Draft
from game.rules.verdict import Verdict, judge_flaws, judge_route

# The last verdict stays on screen for this many seconds, so that it does not flicker during a drag.
PATIENCE = 0.25
# Little of the editor changes while the judge works, so the rest of such a frame is short.
SEARCHING_SECONDS = 0.011


class Judge:
    def __init__(self) -> None:
        self.verdict: Verdict | None = None  # It is None until the route of the latest draft is known.
        self._last_verdict: Verdict | None = None
        self._draft: Draft | None = None
        self._job: Job[None] | None = None
        self._seconds_waited = 0.0

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def shown(self) -> Verdict | None:
        """The verdict to show. It may be about the design as it was a moment ago."""
        if self.verdict or self._seconds_waited > PATIENCE:
            return self.verdict
        return self._last_verdict

    def consider(self, draft: Draft) -> None:
        """Start again if the design or the rules have changed."""
        last = self._draft
        if last and last.plays_like(draft):
            return
        is_same_grid = last is not None and last.design.grid == draft.design.grid
        self._last_verdict = self.shown if is_same_grid else None
        self._draft = draft
        self.verdict = None
        self._job = Job(self._judge(draft))

    def _judge(self, draft: Draft) -> Work[None]:
        verdict = yield from judge_route(draft)
        self.verdict = verdict
        self._seconds_waited = 0
        yield WAITING  # This frame has the new route to draw, so the search for flaws begins in the next.
        self.verdict = yield from judge_flaws(verdict)

    def update(self, seconds: float) -> None:
        if self.verdict is None:
            self._seconds_waited += seconds
        if self._job:
            self._job.run(SEARCHING_SECONDS)
