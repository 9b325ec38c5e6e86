"""Playing a level from the editor. Such a run starts at once, enters no records, and ends in the editor."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.maze.guide import Guide
from game.maze.maze import Maze
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click
from game.ui.play.view import Prepared
from game.ui.screens.dialogs.pause import PauseScreen
from game.ui.screens.screen import Context
from game.ui.screens.solo.running import RunScreen
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.words import _


@dataclass(frozen=True)
class _TrialGame(Game):
    earlier_hints_count = False

    @property
    def follows_a_maze(self) -> bool:
        """This shortens the countdown, as the designer knows the maze."""
        return True


class TrialScreen(RunScreen):
    linger_seconds = 0.9

    def __init__(self, context: Context, prepared: Prepared, trial: "Trial") -> None:
        retry = Offer(Action.RETRY, _("Retry"), trial.start)
        pause = partial(trial.pause, [retry])
        super().__init__(context, prepared, Board.of(prepared.maze), [retry], pause, trial.finish)
        self._leave = trial.leave

    def _pause_offers(self) -> list[Offer]:
        return [
            Offer(Action.BACK, _("Back to the editor"), self._leave),
            Offer(Action.PAUSE, "", self.interrupt),
        ]


class Trial:
    def __init__(self, context: Context, level: Level, maze: Maze, report: Callable[[Run], object]) -> None:
        """The editor must be the top screen. `report` is given each run that comes to an end."""
        self._context = context
        self._screens_below = context.screens
        self._prepared = Prepared(_TrialGame(context.paced(level)), None, maze, Guide(maze))
        self._report = report
        self._run: Run | None = None

    def start(self) -> None:
        screen = TrialScreen(self._context, self._prepared, self)
        self._run = screen.run
        self._context.stack([*self._screens_below, screen])

    def pause(self, restarts: list[Offer]) -> None:
        clock = clock_text(self._run.seconds) if self._run else ""
        ways_out = [Row(_("Back to the editor"), self.leave)]
        self._context.push(PauseScreen(self._context, self._prepared.game.level, clock, restarts, ways_out))

    def finish(self, run: Run) -> Click:
        self._report(run)
        return self.leave

    def leave(self) -> None:
        self._context.stack(self._screens_below)
