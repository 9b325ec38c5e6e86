"""A finished run, played again from its inputs."""

from game.look.level_palettes import palette_of
from game.rules.inputs import Replay
from game.rules.session import Playback
from game.ui.board.board import Board
from game.ui.controls.actions import UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.play import hud
from game.ui.play.view import Prepared, SessionView
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import stepped
from game.words import _

SPEEDS = (1, 2, 4, 8)
LINGER_SECONDS = 1.2  # between the end of the run and the way back


class ReplayScreen(Screen):
    def __init__(self, context: Context, prepared: Prepared, replay: Replay) -> None:
        super().__init__(context)
        self.title = f"{prepared.game.level.title} - replay"
        self.palette = palette_of(prepared.game.level.palette)
        self._prepared = prepared
        self._replay = replay
        self._speed = 1
        self._restart()

    def _restart(self) -> None:
        board = Board.of(self._prepared.maze)
        self.view = SessionView.solo(self._prepared, board, self.settings, Playback(self._replay))
        self._is_paused = False
        self._since_end = 0.0

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused

    def _change_speed(self, change: int) -> None:
        """Up gives a `change` of -1, and means faster."""
        self._speed = stepped(SPEEDS, self._speed, -change)

    def offers(self) -> list[Offer]:
        return [
            Offer(Action.PAUSE, _("Resume") if self._is_paused else _("Pause"), self._toggle_pause),
            Offer(Action.CONFIRM, "", self._toggle_pause),
            *either_way(UP_DOWN, _("Speed"), self._change_speed),
            Offer(Action.RETRY, _("From the start"), self._restart),
            Offer(Action.BACK, _("Back"), self.context.back),
        ]

    def update(self, seconds: float) -> None:
        view = self.view
        if not self._is_paused:
            events = view.session.advance(seconds, self._speed)[0]
            speaker = self.context.speaker if self._speed == 1 else None  # A faster replay is silent.
            view.react(events, speaker)
        view.update(seconds * self._speed, self.context.controls.is_held(Action.OVERVIEW))
        if view.run.outcome:
            self._since_end += seconds
        if self._since_end > LINGER_SECONDS:
            self.context.back()

    def paint(self, painter: Painter, box: Box) -> None:
        game = self._prepared.game
        camera = self.view.aim(painter, hud.board_area(painter, box), self.context.pixel_ratio)
        self.view.draw(painter, self.context.renderer, camera)
        state = _("paused") if self._is_paused else _("{times}× speed", times=self._speed)
        middle = hud.paint_sides(painter, box, self.view.frame, game, _("Replay"), state)
        hud.paint_clock(painter, middle, game, self.view.run)
