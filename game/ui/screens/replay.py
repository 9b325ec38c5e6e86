"""A finished run, played again from its inputs."""

from game.rules.inputs import Replay
from game.rules.run import Playback, Run
from game.rules.ticks import Metronome
from game.ui.app import App
from game.ui.board.follower import Follower
from game.ui.board.picture import Picture
from game.ui.board.stage import Stage
from game.ui.controls.actions import UP_DOWN, Action
from game.ui.course import Course
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Screen
from game.ui.sound.run_sounds import play_events
from game.ui.widgets import hud
from game.ui.widgets.key_hints import KeyHint

FASTEST = 8
LINGER_SECONDS = 1.2


class ReplayScreen(Screen):
    def __init__(self, app: App, course: Course, replay: Replay) -> None:
        super().__init__(app)
        self._course, self._game, self._replay = course, course.game, replay
        self._speed = 1
        self._restart()

    def _restart(self) -> None:
        course, app = self._course, self.app
        self.run = Run(course.maze, self._game.level.rules)
        self._playback, self._metronome = Playback(self.run, self._replay), Metronome()
        self._stage = Stage(
            Picture.of(course.maze), self.run, course.to_exit, None, app.settings.reduced_motion
        )
        self._follower = Follower(self._stage, app.pixel_ratio, zoomed=True)
        self._paused, self._since_end = False, 0.0

    @property
    def title(self) -> str:
        return f"{self._game.level.title} - replay"

    def hints(self) -> list[KeyHint]:
        pause = KeyHint(Action.PAUSE, "Resume" if self._paused else "Pause")
        return [
            pause,
            KeyHint(UP_DOWN, "Speed"),
            KeyHint(Action.RETRY, "From the start"),
            KeyHint(Action.BACK, "Back"),
        ]

    def press(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.CONFIRM):
            self._paused = not self._paused
        elif action in UP_DOWN:
            self._speed = min(FASTEST, self._speed * 2) if action is Action.UP else max(1, self._speed // 2)
        elif action is Action.RETRY:
            self._restart()
        elif action is Action.BACK:
            self.app.back()

    def update(self, seconds: float) -> None:
        for _ in range(0 if self._paused else self._metronome.ticks_in(seconds) * self._speed):
            self._stage.before_tick()
            events = self._playback.advance()
            self._stage.react(events)
            if self._speed == 1:
                play_events(self.app.speaker, self.run, events)
        self._stage.update(seconds * self._speed, self._metronome.fraction)
        self._follower.update(seconds * self._speed, self.app.controls.is_held(Action.OVERVIEW))
        self._since_end += seconds * bool(self.run.outcome)
        if self._since_end > LINGER_SECONDS:
            self.app.back()

    def paint(self, painter: Painter, box: Box) -> None:
        frame = hud.lay_out(painter, box)
        self._follower.draw(
            painter, self.app.renderer, self._follower.aim(painter, frame.board), with_ghost=False
        )
        hud.paint_sides(
            painter, frame, self._game, "Replay", "paused" if self._paused else f"{self._speed}× speed"
        )
        hud.paint_clock(painter, frame, self.run, counts_down=bool(self._game.rush))
