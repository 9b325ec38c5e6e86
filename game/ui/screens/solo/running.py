"""The run itself: countdown, walking, and the moment at the exit."""

from collections.abc import Callable
from math import ceil

from game.files.records.records import best_of
from game.look.palette import faded
from game.look.palettes import palette_of
from game.maze.grids.grid import Point
from game.maze.work import Work
from game.rules.events import EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.modes.daily import Daily
from game.rules.modes.game import SavedRun
from game.rules.modes.rush import Rush
from game.rules.run import Run
from game.rules.session import Playback
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.controls.actions import ARROWS, DIRECTIONS, Action
from game.ui.controls.controls import MOUSE, Press
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import CLOCK, HEADING
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.play import confetti, hud
from game.ui.play.coach import Coach, has_tips
from game.ui.play.mouse import MouseSeat
from game.ui.play.scene import FOG_DELAY
from game.ui.play.sounds import tension_of
from game.ui.play.view import Prepared, SessionView
from game.ui.screens.screen import Context, Screen
from game.ui.sound.music import Music
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.phrases import hint_price
from game.words import _

COUNT_SECONDS, QUICK_COUNT_SECONDS = 0.8, 0.4  # for each of 3, 2 and 1
OPENING_LOOK = 0.7  # at the whole of a large maze, before the camera closes in


class RunScreen(Screen):
    fades_in = False

    def __init__(
        self, context: Context, prepared: Prepared, board: Board, again: list[Offer], pause: Click,
        ended: Callable[[Run], Click],
    ) -> None:  # fmt: skip
        """`ended` stores the run, and gives the way on from its celebration."""
        super().__init__(context)
        game = self._game = prepared.game
        self._again, self._pause, self._ended = again, pause, ended
        self._best, ghost = best_of(context.records.clears(game.level)), context.records.ghost(game.level)
        self._opening_look = 0.0 if board.settled else OPENING_LOOK + FOG_DELAY * bool(game.level.rules.fog)
        self._seat = MouseSeat()
        ghosts = [Playback(ghost)] if ghost else []
        self.view = SessionView.solo(prepared, board, self.settings, self._seat, *ghosts)
        self.run, self.directions = self.view.run, 8 if prepared.maze.grid.is_slanted else 4
        self.run.hinted_before = not isinstance(game, Rush) and context.records.tries(game.level).hinted
        self.palette, self._music = palette_of(game.level.palette), Music(game.level.palette)
        self._with_tip = has_tips(self.settings.tips) or (
            isinstance(game, Rush) and "rush" not in self.settings.tips
        )
        self._coach = Coach(game, self.run, self.settings)
        self._beat = QUICK_COUNT_SECONDS if isinstance(game, Rush) and game.cleared else COUNT_SECONDS
        self._countdown = 3 * self._beat + 1e-9
        self._overview_clicked, self._since_end = False, 0.0
        self._go_on: Click | None = None
        self.title = f"{game.level.title} - ready"

    def catch_up(self, saved: SavedRun) -> Work[None]:
        session = self.view.session
        session.seats[0] = Playback(saved.replay)
        for _tick in range(saved.ticks):
            self.view.react(session.play(1)[0])
            yield None
        session.seats[0], self._countdown = self._seat, 0

    def offers(self) -> list[Offer]:
        run, is_rush = self.run, isinstance(self._game, Rush)
        forfeit = "" if run.assisted else _("half points") if is_rush else _("no medal")
        price = hint_price(run.rules, run.hints_left, is_rush, forfeit)
        path = _("Show path ({price})", price=price) if self.run.hint_since is None else _("Hide path")
        return [
            *(
                Offer(action, _("Move, or two at once") if self.directions == 8 else _("Move"))
                for action in ARROWS
            ),
            Offer(Action.DASH, _("Step") if self.settings.dash_by_default else _("Dash")),
            Offer(Action.HINT, path, lambda: self._give(Input(Command.HINT))),
            Offer(Action.OVERVIEW, _("Whole maze") * self.view.follows),
            *either_way((Action.ZOOM_IN, Action.ZOOM_OUT), "", lambda change: self.view.zoom_by(-change)),
            *self._again,
            Offer(Action.BACK, _("Pause"), self.interrupt),
            Offer(Action.PAUSE, "", self.interrupt),
            *([Offer(Action.CONFIRM, "", self._go_on)] if self._go_on else []),
        ]

    def press(self, press: Press) -> None:
        if press.is_repeat:  # the run times held keys itself
            return
        if press.action in DIRECTIONS:
            dash = self.context.controls.is_held(Action.DASH) != self.settings.dash_by_default
            self._seat.let_go()
            self._give(Input(Command.DASH if dash else Command.PRESS, DIRECTIONS[press.action]))
        elif press.action is Action.OVERVIEW:
            # A key is held for it, but a click on its hint has to be a switch.
            self._overview_clicked = press.device == MOUSE and not self._overview_clicked
        else:
            super().press(press)

    def release(self, press: Press) -> None:
        held_elsewhere = self.context.controls.is_held(press.action)
        if press.action in DIRECTIONS and self._countdown <= 0 and not held_elsewhere:
            self._seat.waiting.append(Input(Command.RELEASE, DIRECTIONS[press.action]))

    def scroll(self, point: Point, notches: float) -> None:
        self.view.zoom_by(notches)

    def type_text(self, text: str) -> None:
        self.view.zoom_by({"+": 1, "=": 1, "-": -1}.get(text, 0))

    def grab(self, point: Point) -> None:
        if self._seat.camera and self._seat.camera.box.holds(point):
            self._seat.grab(self.run, point)
            self._countdown = self._opening_look = 0

    def drag(self, point: Point) -> None:
        self._seat.drag(self.run, point)

    def drop(self) -> None:
        self._seat.drop(self.run)

    def interrupt(self) -> None:
        if self._go_on:
            self._go_on()
            self.context.screen.interrupt()
        else:
            self._seat.let_go()
            self._seat.waiting.append(Input(Command.LET_GO))
            if self.run.tick:
                self._beat, self._countdown = QUICK_COUNT_SECONDS, 3 * QUICK_COUNT_SECONDS + 1e-9
            self._pause()

    def _press_held(self) -> None:
        """A direction that went down before the clock started, or in a pause, counts from when it runs."""
        for press in list(self.context.controls.held.values()):
            if self._countdown <= 0 and press.action in DIRECTIONS:
                self.press(press)

    def _give(self, given: Input) -> None:
        self._seat.waiting.append(given)
        self._countdown = self._opening_look = 0

    def update(self, seconds: float) -> None:
        context, run = self.context, self.run
        if self._countdown > 0:
            number = ceil(self._countdown / self._beat)
            self._countdown -= seconds
            if ceil(self._countdown / self._beat) != number:
                context.speaker.play("count" if self._countdown > 0 else "go")
            self._press_held()
        else:
            self._play(seconds)
        self._coach.update(seconds)
        self._opening_look -= seconds
        asked = self._overview_clicked or context.controls.is_held(Action.OVERVIEW)
        self.view.update(seconds, overview=asked or self._opening_look > 0)
        self.only_change = int(run.seconds * 10) if self.view.scene.is_at_rest else None  # the clock
        state = run.outcome or ("ready" if self._countdown > 0 else "playing")
        self.title = f"{self._game.level.title} - {state}"
        if run.outcome:
            self._go_on = self._go_on or self._ended(run)
            self._since_end += seconds
            if self._since_end > confetti.SECONDS:
                self._go_on()

    def _play(self, seconds: float) -> None:
        context, run, game, was_ready = self.context, self.run, self._game, not self.run.tick
        events = self.view.session.advance(seconds)[0]
        self.view.react(events, context.speaker)
        kinds = {event.kind for event in events}
        if EventKind.HINT_REFUSED in kinds:
            context.footer.say(
                _("No hints left") if run.hints_left == 0 else _("A hint costs more than the time left")
            )
        started, hinted = (
            was_ready and run.tick > 0 and isinstance(game, Daily),
            EventKind.HINT_SHOWN in kinds,
        )
        if (started or hinted) and not isinstance(game, Rush):
            context.records.note_try(game.level, started, hinted)
        for note in [] if run.outcome else self._music.advance(seconds, tension_of(run)):
            context.speaker.play(note, is_music=True)

    def paint(self, painter: Painter, box: Box) -> None:
        context, palette, game, run = self.context, painter.palette, self._game, self.run
        par = _("Par {time}", time=clock_text(run.par, tenths=False))
        best = _("Best {time}", time=clock_text(self._best.seconds)) if self._best else ""
        goal, aside = (f"{game.score:,}", par) if isinstance(game, Rush) else (par, best)
        area = hud.board_area(painter, box, self._with_tip)
        camera = self._seat.camera = self.view.aim(painter, area, context.pixel_ratio)
        self.view.draw(painter, context.renderer, camera)
        middle = hud.paint_sides(painter, box, self.view.frame, game, goal, aside)
        if self._with_tip:
            hud.paint_tip(painter, box, self._coach.line(context.label_of, context.controls.on_gamepad))
        if self._countdown > 0:
            whole, part = divmod(min(self._countdown / self._beat, 2.999), 1)
            colour = faded(palette.accent, 0.25 + 0.75 * smooth(part * 2))
            painter.text(str(int(whole) + 1), middle.line(29), CLOCK, colour, CENTRE)
        hud.paint_clock(painter, middle, game, run, with_time=self._countdown <= 0)

        if run.outcome is Outcome.CLEARED and not self.settings.reduced_motion:
            confetti.draw_confetti(painter, camera.centre_of(run.maze.exit), self._since_end)
        won = "+" + _("{seconds:g} s", seconds=game.seconds_won(run)) if isinstance(game, Rush) else ""
        if run.outcome and (words := won if run.outcome is Outcome.CLEARED else _(run.outcome).capitalize()):
            banner = Box(camera.box.centre_x - 110, camera.box.centre_y - 36, 220, 72)
            with painter.fading(smooth(self._since_end / 0.15)):
                painter.panel(banner, palette.ink, 20, palette.accent)
                painter.text(words, banner, HEADING, palette.accent, CENTRE)
