"""A finished run, played again from its inputs."""

from game.look.palettes import palette_of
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

SPEEDS = 1, 2, 4, 8
LINGER_SECONDS = 1.2


class ReplayScreen(Screen):
    def __init__(self, context: Context, prepared: Prepared, replay: Replay) -> None:
        super().__init__(context)
        self.title = f"{prepared.game.level.title} - replay"
        self.palette = palette_of(prepared.game.level.palette)
        self._prepared, self._replay, self._speed = prepared, replay, 1
        self._restart()

    def _restart(self) -> None:
        board = Board.of(self._prepared.maze)
        self.view = SessionView.solo(self._prepared, board, self.settings, Playback(self._replay))
        self._paused, self._since_end = False, 0.0

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _change_speed(self, change: int) -> None:
        self._speed = stepped(SPEEDS, self._speed, -change)

    def offers(self) -> list[Offer]:
        return [
            Offer(Action.PAUSE, _("Resume") if self._paused else _("Pause"), self._toggle),
            Offer(Action.CONFIRM, "", self._toggle),
            *either_way(UP_DOWN, _("Speed"), self._change_speed),
            Offer(Action.RETRY, _("From the start"), self._restart),
            Offer(Action.BACK, _("Back"), self.context.back),
        ]

    def update(self, seconds: float) -> None:
        context, view = self.context, self.view
        if not self._paused:
            events = view.session.advance(seconds, self._speed)[0]
            view.react(events, context.speaker if self._speed == 1 else None)
        view.update(seconds * self._speed, context.controls.is_held(Action.OVERVIEW))
        self._since_end += seconds * bool(view.run.outcome)
        if self._since_end > LINGER_SECONDS:
            context.back()

    def paint(self, painter: Painter, box: Box) -> None:
        game, state = (
            self._prepared.game,
            _("paused") if self._paused else _("{times}× speed", times=self._speed),
        )
        camera = self.view.aim(painter, hud.board_area(painter, box), self.context.pixel_ratio)
        self.view.draw(painter, self.context.renderer, camera)
        middle = hud.paint_sides(painter, box, self.view.frame, game, _("Replay"), state)
        hud.paint_clock(painter, middle, game, self.view.run)
