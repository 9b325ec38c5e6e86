"""The screen that shows while a job takes longer than a moment, so that the window goes on answering."""

from collections.abc import Callable
from typing import TypeVar

from game.maze.work import Job, Work
from game.ui.board.carver import BUILD_SECONDS
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.words import _

MOMENT_SECONDS = 0.1  # A job that is done within this time needs no screen.

Result = TypeVar("Result")


def wait_for(
    context: Context,
    words: str,
    work: Work[Result],
    on_result: Callable[[Result], object],
    on_problem: Callable[[str], object],
) -> None:
    """Do the work, with the words on screen if it is slow. Neither function is called if it is cancelled."""
    job = Job(work)

    def report() -> None:
        if job.result is None:
            on_problem(job.problem)
        else:
            on_result(job.result)

    job.run(MOMENT_SECONDS)
    if job.done:
        report()
    else:
        context.push(WaitingScreen(context, words, job, report))


class WaitingScreen(Screen):
    def __init__(self, context: Context, words: str, job: Job[Result], report: Callable[[], None]) -> None:
        super().__init__(context)
        self.title = context.screen.title
        self.palette = context.screen.palette
        self._words = words
        self._job = job
        self._report = report

    def offers(self) -> list[Offer]:
        return [Offer(Action.BACK, _("Cancel"), self.context.back)]

    def update(self, seconds: float) -> None:
        self._job.run(BUILD_SECONDS)
        if self._job.done:
            self.context.back()
            self._report()

    def close(self) -> None:
        self._job.cancel()

    def paint(self, painter: Painter, box: Box) -> None:
        painter.text(self._words, box, BODY, painter.palette.paper, CENTRE)
