"""The run itself: countdown, walking, and the moment at the exit."""

from collections.abc import Callable
from math import ceil

from game.maze.work import Work
from game.rules.game import SavedRun
from game.rules.inputs import Command, Event, Input
from game.rules.run import Outcome, Playback, Run
from game.rules.ticks import Metronome, clock_text
from game.ui.app import App
from game.ui.board import confetti
from game.ui.board.follower import Follower
from game.ui.board.picture import Picture
from game.ui.board.stage import Stage
from game.ui.controls.actions import ARROWS, DIRECTIONS, Action
from game.ui.controls.input_queue import InputQueue
from game.ui.controls.mouse_steering import MouseSteering
from game.ui.course import Course, Sequels
from game.ui.drawing.box import Box, Point
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Click, Painter
from game.ui.drawing.theme import CLOCK, HEADING, faded
from game.ui.screens.pause import PauseScreen
from game.ui.screens.screen import Screen
from game.ui.sound.run_sounds import play_events
from game.ui.widgets import hud
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.phrases import hint_price, whole_clock

COUNT_SECONDS, RUSH_COUNT_SECONDS = 0.8, 0.4  # for each of 3, 2 and 1
OPENING_LOOK = 0.7  # at the whole of a large maze, before the camera closes in


class RunScreen(Screen):
    fades_in = False

    def __init__(
        self, app: App, course: Course, picture: Picture, sequels: Sequels, ended: Callable[[Run], Click]
    ) -> None:
        """`ended` stores the run, and gives the way on from its celebration."""
        super().__init__(app)
        self._course, self._game, self._sequels, self._ended = course, course.game, sequels, ended
        rules, rush = self._game.level.rules, self._game.rush
        self.run = Run(course.maze, rules)
        self._best, best_replay = app.records.best(course.key), app.records.ghost(course.key)
        ghost = Playback(Run(course.maze, rules), best_replay) if best_replay else None
        retrying = picture.settled == 1
        self.stage = Stage(picture, self.run, course.to_exit, ghost, app.settings.reduced_motion)
        self.follower = Follower(self.stage, app.pixel_ratio, zoomed=retrying)
        self._metronome, self._mouse = Metronome(), MouseSteering(self.run)
        self._inputs = InputQueue()
        self._beat = RUSH_COUNT_SECONDS if rush and rush.cleared else COUNT_SECONDS
        self._countdown = 3 * self._beat + 1e-9
        self._opening_look = 0.0 if retrying else OPENING_LOOK
        self._overview_clicked = False
        self._go_on: Click | None = None
        self._since_end = 0.0

    def catch_up(self, saved: SavedRun) -> Work[None]:
        playback = Playback(self.run, saved.replay)
        while self.run.tick < saved.ticks and not self.run.outcome:
            self.stage.before_tick()
            self.stage.react(playback.advance())
            yield
        self._countdown = 0

    @property
    def title(self) -> str:
        state = self.run.outcome.value if self.run.outcome else "ready" if self._countdown > 0 else "playing"
        return f"{self._game.level.title} - {state}"

    @property
    def can_be_covered(self) -> bool:
        return False

    def hints(self) -> list[KeyHint]:
        run = self.run
        price = hint_price(run.rules, run.hints_left, counts_down=bool(self._game.rush))
        path = "Hide path" if run.hint_since is not None else f"Show path ({price})"
        hints = [
            KeyHint(ARROWS, "Move"),
            KeyHint(Action.DASH, "Step" if self.app.settings.dash_by_default else "Dash"),
        ]
        hints.append(KeyHint(Action.HINT, path))
        hints += [KeyHint(Action.OVERVIEW, "Whole maze")] * self.follower.follows
        hints += [KeyHint(Action.RETRY, "Retry")] * bool(self._sequels.retry)
        hints += [KeyHint(Action.NEW, "New maze")] * bool(self._sequels.new)
        return [*hints, KeyHint(Action.BACK, "Pause")]

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.PAUSE):
            self.interrupt()
        elif sequel := self._sequels.asked_for_by(action):
            sequel()
        elif self._go_on:
            if action is Action.CONFIRM:
                self._go_on()
        elif action in DIRECTIONS:
            dash = self.app.controls.is_held(Action.DASH) != self.app.settings.dash_by_default
            self._give(Input(Command.DASH if dash else Command.PRESS, DIRECTIONS[action]))
        elif action is Action.HINT:
            self._give(Input(Command.HINT))
        elif action is Action.OVERVIEW:
            # A key is held for it, but a click on its hint has to be a switch.
            self._overview_clicked = self.app.controls.by_click and not self._overview_clicked

    def repeat(self, action: Action) -> None:
        """The run times held keys itself."""

    def scroll(self, point: Point, notches: float) -> None:
        self._overview_clicked = notches < 0

    def release(self, action: Action) -> None:
        if action in DIRECTIONS and self._countdown <= 0:
            self._inputs.add(Input(Command.RELEASE, DIRECTIONS[action]))

    def grab(self, point: Point) -> None:
        if (camera := self.follower.camera) and camera.box.holds(point):
            self._give(self._mouse.grab(camera, point))

    def drag(self, point: Point) -> None:
        self._mouse.drag(point)

    def drop(self) -> None:
        self._mouse.drop()

    def interrupt(self) -> None:
        if self._go_on:
            self._go_on()
            self.app.screen.interrupt()
            return
        self._mouse.drop()
        self._inputs.add(Input(Command.LET_GO))
        self.save()  # a game that is left paused is the one that a shutdown or a flat battery ends
        self.app.push(PauseScreen(self.app, self._game, self._sequels, self.run))

    def on_show_view(self) -> None:
        self.stage.calm = self.app.settings.reduced_motion
        self._take_up_held_keys()

    def save(self) -> None:
        if self.run.tick and not self.run.outcome:
            self.app.records.save_unfinished(SavedRun(self._course.asked, self.run.replay, self.run.tick))

    def _take_up_held_keys(self) -> None:
        """A direction that went down before the clock started counts from when it does."""
        if self._countdown <= 0:
            for action in self.app.controls.held:
                if action in DIRECTIONS:
                    self.press(action)

    def _give(self, given: Input) -> None:
        self._inputs.add(given)
        self._countdown = self._opening_look = 0

    def update(self, seconds: float) -> None:
        if self._countdown > 0:
            self._count_down(seconds)
        else:
            for ticks_left in range(self._metronome.ticks_in(seconds, hurry=bool(self._inputs)), 0, -1):
                self._tick(self._inputs.take(ticks_left))
        self._opening_look -= seconds
        overview = (
            self._opening_look > 0 or self._overview_clicked or self.app.controls.is_held(Action.OVERVIEW)
        )
        self.stage.update(seconds, self._metronome.fraction)
        self.follower.update(seconds, overview)
        if self._go_on:
            self._since_end += seconds
            if self._since_end > confetti.SECONDS:
                self._go_on()

    def _count_down(self, seconds: float) -> None:
        number = ceil(self._countdown / self._beat)
        self._countdown -= seconds
        if ceil(self._countdown / self._beat) != number:
            self.app.speaker.play("count" if self._countdown > 0 else "go")
        self._take_up_held_keys()

    def _tick(self, inputs: list[Input]) -> None:
        if self.follower.camera and not inputs:
            inputs = self._mouse.inputs(self.follower.camera)
        self.stage.before_tick()
        events = self.run.advance(inputs)
        self.stage.react(events)
        play_events(self.app.speaker, self.run, events)
        if Event.HINT_REFUSED in events:
            self.app.notices.say(
                "No hints left" if self.run.hints_left == 0 else "A hint costs more than the time left"
            )
        if self.run.outcome and not self._go_on:
            self._go_on = self._ended(self.run)

    def paint(self, painter: Painter, box: Box) -> None:
        frame, theme, rush = hud.lay_out(painter, box), painter.theme, self._game.rush
        camera = self.follower.aim(painter, frame.board)
        self.follower.draw(painter, self.app.renderer, camera, self.app.settings.ghost)

        par = f"Par {whole_clock(self.run.par)}"
        best = f"Best {clock_text(self._best.seconds)}" if self._best else ""
        hud.paint_sides(painter, frame, self._game, *((f"{rush.score:,}", par) if rush else (par, best)))
        if self._countdown > 0:
            whole, part = divmod(min(self._countdown / self._beat, 2.999), 1)
            colour = faded(theme.accent, 0.25 + 0.75 * smooth(part * 2))
            painter.text(
                str(int(whole) + 1), frame.middle.centre_x, frame.middle.centre_y - 3, CLOCK, colour, "centre"
            )
        else:
            hud.paint_clock(painter, frame, self.run, counts_down=bool(rush))

        if self.run.outcome is Outcome.CLEARED:
            if not self.stage.calm:
                confetti.draw_confetti(painter, camera.centre_of(self.run.maze.exit), self._since_end)
            if rush:
                self._paint_banner(painter, camera.box, f"+{rush.seconds_won(self.run):g} s")
        elif self.run.outcome is Outcome.TIME_UP:
            self._paint_banner(painter, camera.box, "Time up")

    def _paint_banner(self, painter: Painter, board: Box, text: str) -> None:
        theme, banner = painter.theme, Box(board.centre_x - 110, board.centre_y - 36, 220, 72)
        painter.opacity *= smooth(self._since_end / 0.15)
        painter.panel(banner, theme.ink, 20, theme.accent)
        painter.text(text, banner.centre_x, banner.centre_y, HEADING, theme.accent, "centre")
