"""A solo run: the countdown, the walking, and the moment at the exit."""

from collections.abc import Callable, Hashable

from game.files.records.records import best_of
from game.maze.grids.grid import Point
from game.maze.things.door import Door
from game.maze.work import Job, Work
from game.rules.events import EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.modes.game import SavedRun
from game.rules.perfect import PerfectRun
from game.rules.run import Run
from game.rules.session import Playback, Seat
from game.rules.ticks import clock_text
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.controls.actions import ARROWS, DIRECTIONS, Action
from game.ui.controls.controls import MOUSE, Press
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import HEADING, STRONG
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.play import confetti, hud
from game.ui.play.coach import Coach
from game.ui.play.countdown import Countdown
from game.ui.play.fog import FOG_DELAY
from game.ui.play.ghost_gap import GhostGap
from game.ui.play.mouse import MouseSeat
from game.ui.play.sounds import tension_of
from game.ui.play.view import Prepared, SessionView
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.phrases import challenger_mark, challenger_time, hint_price
from game.words import _

OPENING_LOOK_SECONDS = 0.7  # at the whole of a large maze, before the camera closes in
BANNER_FADE_SECONDS = 0.15
PREPARING_SECONDS = 0.002  # of each frame
_ZOOM_NOTCHES = {"+": 1, "=": 1, "-": -1}  # by the character that is typed


class RunScreen(PlayingScreen):
    linger_seconds = confetti.SECONDS

    def __init__(
        self,
        context: Context,
        prepared: Prepared,
        board: Board,
        restarts: list[Offer],
        pause: Click,
        finish: Callable[[Run], Click],
        perfect: PerfectRun | None = None,
    ) -> None:
        """`finish` stores the run, and returns what follows its celebration.

        The ghost is the `perfect` run if one is given, and otherwise the player's best.
        """
        super().__init__(context, prepared)
        self._game = prepared.game
        self._carved_maze = prepared.maze  # Hints are remembered by it, since the run's walls may shift.
        self._restarts = restarts
        self._pause = pause
        self._finish = finish

        records = context.records
        self._best = best_of(records.clears(self._level))
        self._opening_look = self._opening_look_at(board)
        self._overview_clicked = False

        self._seat = MouseSeat()
        seats: list[Seat] = [self._seat]
        self._perfect = perfect
        challenger = self._game.challenger
        ghost = perfect.replay if perfect else records.ghost(self._level)
        if challenger:
            ghost = challenger.replay  # The view gives this ghost its seat, since replays show it too.
        elif ghost:
            seats.append(Playback(ghost))
        self.view = SessionView.solo(prepared, board, self.settings, *seats)
        self.run = self.view.run
        if perfect:
            self.view.always_shows_ghosts = True
        self._ghost_gap = GhostGap(prepared.maze, self.run, ghost) if ghost else None
        if not self._level.countdown:
            self._countdown = Countdown.until_first_move()
        if self._game.earlier_hints_count:
            self.run.hinted_before = records.tries(self._level, maze=self._carved_maze).hinted
        self._coach = Coach(self._game, self.run, self.settings)

        self._guide = prepared.guide
        self._stranded_for: float | None = None  # the seconds since the last way to the exit was lost
        # The scene prepares this guide, unless walls shift. No wall shifts round a door, so the guide
        # can then still tell who has dug past one without its key.
        needs_preparing = self._has_digs and self._level.rules.shifting and self.run.maze.things_of(Door)
        self._preparing = Job(self._guide.prepare()) if needs_preparing else None

    def _opening_look_at(self, board: Board) -> float:
        """Return for how many seconds the whole maze stays in view. Only a board fresh from carving does."""
        if board.settled:
            return 0.0
        if self._level.rules.fog:
            return OPENING_LOOK_SECONDS + FOG_DELAY
        return OPENING_LOOK_SECONDS

    def catch_up(self, saved: SavedRun) -> Work[None]:
        """Play a saved run's inputs in silence, up to the tick at which it was left."""
        session = self.view.session
        session.seats[0] = Playback(saved.replay)
        for _tick in range(saved.ticks):
            self.view.react(session.play(1)[0])
            yield None
        session.seats[0] = self._seat
        self._countdown.skip()

    # Input

    def offers(self) -> list[Offer]:
        move = _("Move, or two at once") if self.directions == 8 else _("Move")
        offers = [Offer(action, move) for action in ARROWS]
        if self._has_digs:
            offers.append(Offer(Action.DIG, _("Dig"), self._explain_digging))
        offers += [
            Offer(Action.DASH, _("Step") if self.settings.dash_by_default else _("Dash")),
            Offer(Action.HINT, self._hint_label(), self._toggle_hint),
            Offer(Action.OVERVIEW, _("Whole maze") if self.view.follows else ""),
            *either_way((Action.ZOOM_IN, Action.ZOOM_OUT), "", lambda change: self.view.zoom_by(-change)),
            *self._restarts,
            *self._pause_offers(),
        ]
        if self._go_on:
            offers.append(Offer(Action.CONFIRM, "", self._go_on))
        return offers

    def _explain_digging(self) -> None:
        """A click on the key hint cannot be held, so it says how the mouse digs."""
        self.context.footer.say(_("To dig with the mouse, right-click a wall beside you"))

    def _hint_label(self) -> str:
        run = self.run
        if run.hint_since is not None:
            return _("Hide path")
        forfeit = "" if run.assisted else _(self._game.hint_forfeit)
        price = hint_price(run.rules, run.hints_left, self._game.clock_counts_down, forfeit)
        return _("Show path ({price})", price=price)

    def _toggle_hint(self) -> None:
        self._seat.waiting.append(Input(Command.HINT))
        self._start_at_once()

    def _start_at_once(self) -> None:
        self._countdown.skip()
        self._opening_look = 0

    def press(self, press: Press) -> None:
        if press.action is Action.OVERVIEW:
            # The overview lasts while its key is held. A click cannot be held, so it is a switch.
            self._overview_clicked = press.device == MOUSE and not self._overview_clicked
        else:
            super().press(press)

    def _is_dash_held(self, device: Hashable) -> bool:
        """Every device is the one player's, so any dash key counts."""
        return self.context.controls.is_held(Action.DASH)

    def _run_under_way(self, device: Hashable) -> Run | None:
        return None if self._countdown.is_running else self.run

    def _steer(self, press: Press, given: Input) -> None:
        is_still_held = self.context.controls.is_held(press.action)
        if given.command is Command.RELEASE:
            if not self._countdown.is_running and not is_still_held:
                self._seat.waiting.append(given)
        elif given.command is Command.LOWER_PICK:
            if not is_still_held:
                self._seat.waiting.append(given)
        else:
            self._seat.let_go()  # A key takes over from the mouse.
            self._seat.waiting.append(given)
            if press.action in DIRECTIONS:
                self._start_at_once()

    def scroll(self, point: Point, notches: float) -> None:
        self.view.zoom_by(notches)

    def type_text(self, text: str) -> None:
        self.view.zoom_by(_ZOOM_NOTCHES.get(text, 0))

    def grab(self, point: Point) -> None:
        if self.can_dig and self.context.controls.is_held(Action.DIG):
            self.dig_at(point)
        elif self._seat.is_on_board(point):
            self._seat.grab(self.run, point)
            self._start_at_once()

    def dig_at(self, point: Point) -> None:
        if not self.can_dig or not self._seat.is_on_board(point):
            return
        if room := self._seat.neighbour_at(self.run, point):
            self._seat.dig_into(room)
            self._start_at_once()

    def drag(self, point: Point) -> None:
        self._seat.drag(self.run, point)

    def drop(self) -> None:
        self._seat.drop(self.run)

    def interrupt(self) -> None:
        if self._go_on:
            # The run is over, so the screen that follows is the one to pause.
            self._go_on()
            self.context.screen.interrupt()
            return
        self._seat.let_go()
        self._seat.waiting.append(Input(Command.LET_GO))
        if self.run.tick:
            self._countdown = Countdown(is_quick=True)
        self._pause()

    # Time

    def _start(self) -> None:
        controls = self.context.controls
        # A direction that has been held since before the countdown was not meant for the pick.
        if controls.is_held(Action.DIG) and any(controls.is_held(arrow) for arrow in ARROWS):
            self._seat.waiting.append(Input(Command.LOWER_PICK))
        self._press_held_directions()

    def _play(self, seconds: float) -> None:
        run = self.run
        tick_before = run.tick
        events = self.view.session.advance(seconds)[0]
        self.view.react(events, self.context.speaker)

        records = self.context.records
        if tick_before == 0 and run.tick > 0 and self._game.calendar_day:
            records.note_try(self._level, started=True)
        kinds = {event.kind for event in events}
        if EventKind.HINT_SHOWN in kinds:
            records.note_try(self._level, hinted=True, maze=self._carved_maze)
        if EventKind.HINT_REFUSED in kinds:
            reason = _("No hints left") if run.hints_left == 0 else _("A hint costs more than the time left")
            self.context.footer.say(reason)
        if EventKind.DIG_REFUSED in kinds:
            reason = _("That cannot be dug") if run.walker.digs_left else _("No digs left")
            self.context.footer.say(reason)
        if not run.outcome:
            self._play_music(seconds, tension_of(run))

    def _is_stranded(self) -> bool:
        """Return whether no way to the exit is left. It never searches, since that would stall the frame."""
        state = self.run.walker.state
        if self.run.outcome or not self._guide.knows(state):
            return False
        return self._guide.steps_left(state) is None

    def _watch_for_no_way_out(self, seconds: float) -> None:
        if self._preparing:
            self._preparing.run(PREPARING_SECONDS)
        if not self._is_stranded():
            self._stranded_for = None
        elif self._stranded_for is None:
            self._stranded_for = 0.0
            self.context.speaker.play("no way out")
            self.view.scene.stir()
        else:
            self._stranded_for += seconds

    def _animate(self, seconds: float) -> None:
        if self._countdown.is_waiting and any(self.context.controls.is_held(arrow) for arrow in DIRECTIONS):
            # A direction that has been held since the carving is the first move.
            self._start()
        self._coach.update(seconds)
        if self._ghost_gap:
            self._ghost_gap.update()
        self._watch_for_no_way_out(seconds)
        self._opening_look -= seconds
        wants_overview = self._overview_clicked or self.context.controls.is_held(Action.OVERVIEW)
        self.view.update(seconds, overview=wants_overview or self._opening_look > 0)
        # While nothing else moves, the picture changes only with the tenths of a second on the clock.
        self.changing_number = int(self.run.seconds * 10) if self.view.scene.is_at_rest else None

    def _ending(self) -> str | None:
        return self.run.outcome

    def _store_result(self) -> Click:
        return self._finish(self.run)

    # Painting

    def paint(self, painter: Painter, box: Box) -> None:
        context = self.context
        area = hud.board_area(painter, box, self._coach.needs_a_line)
        camera = self.view.aim(painter, area, context.pixel_ratio)
        self._seat.camera = camera
        self.view.draw(painter, context.renderer, camera)

        middle = self._paint_sides(painter, box)
        if self._coach.needs_a_line and self._stranded_for is None:
            hud.paint_tip(painter, box, self._coach.line(context.label_of, context.controls.on_gamepad))
        self._paint_clock(painter, middle)
        if self.run.outcome:
            self._paint_ending(painter, camera, self.run.outcome)
        elif self._stranded_for is not None:
            with painter.fading(smooth(self._stranded_for / BANNER_FADE_SECONDS)):
                self._paint_no_way_out(painter, camera)

    def _paint_clock(self, painter: Painter, middle: Box) -> None:
        """The countdown takes the clock's place, unless that clock runs on from maze to maze."""
        if not self._countdown.is_running or self._countdown.is_waiting:
            shows_ghost = self.settings.ghost or self.view.always_shows_ghosts
            hud.paint_clock(
                painter, middle, self._game, self.run, gap=self._ghost_gap if shows_ghost else None
            )
        elif self._game.clock_counts_down:
            beside_clock = hud.paint_stopped_clock(painter, middle, self.run.seconds_left or 0)
            self._countdown.paint(painter, beside_clock)
        else:
            self._countdown.paint(painter, hud.clock_line(middle))
            hud.paint_clock(painter, middle, self._game, self.run, with_time=False)

    def _half_away_from_player(self, camera: Camera) -> Box:
        upper_half, lower_half = camera.box.rows(2)
        _x, players_y = camera.point(self.run.walker.position)
        return lower_half if players_y < camera.box.centre_y else upper_half

    def _paint_no_way_out(self, painter: Painter, camera: Camera) -> None:
        """Paint the bad news and the offer of a retry, in the half of the board that the player is not in."""
        palette = painter.palette
        half = self._half_away_from_player(camera)
        retry = next((offer for offer in self._restarts if offer.action is Action.RETRY), None)
        heading = _("No way out is left")
        width = painter.measure(heading, HEADING) + 64
        height = 104 if retry else 72
        banner = Box(half.centre_x - width / 2, half.centre_y - height / 2, width, height)
        painter.panel(banner, palette.ink, 20, palette.warning)
        painter.text(heading, banner.line(36), HEADING, palette.paper, CENTRE)
        if retry:
            offer = _("Press {key} to retry", key=self.context.label_of(Action.RETRY))
            painter.text(offer, banner.line(76), STRONG, palette.accent, CENTRE)
            painter.add_hotspot(banner, retry.do)

    def _paint_sides(self, painter: Painter, box: Box) -> Box:
        """Paint the level and what there is to beat, and return the middle of the strip."""
        par = _("Par {time}", time=clock_text(self.run.par, tenths=False))
        if tally := self._game.tally:
            goal = f"{tally.score:,}"
            aside = par
        elif challenger := self._game.challenger:
            goal = challenger_time(challenger)
            aside = challenger_mark(challenger) or par
        elif self._perfect:
            goal = par
            aside = _("Perfect {time}", time=clock_text(self._perfect.seconds))
        else:
            goal = par
            aside = _("Best {time}", time=clock_text(self._best.seconds)) if self._best else ""
        return hud.paint_sides(painter, box, self.view.frame, self._game, goal, aside)

    def _paint_ending(self, painter: Painter, camera: Camera, outcome: Outcome) -> None:
        if outcome is not Outcome.CLEARED:
            self._paint_banner(painter, camera, _(outcome).capitalize())
            return
        if not self.settings.reduced_motion:
            confetti.draw_confetti(painter, camera.centre_of(self.run.maze.exit), self._since_end)
        if seconds_won := self._game.seconds_won(self.run):
            self._paint_banner(painter, camera, "+" + _("{seconds:g} s", seconds=seconds_won))

    def _paint_banner(self, painter: Painter, camera: Camera, words: str) -> None:
        palette = painter.palette
        half = self._half_away_from_player(camera)
        banner = Box(half.centre_x - 110, half.centre_y - 36, 220, 72)
        with painter.fading(smooth(self._since_end / BANNER_FADE_SECONDS)):
            painter.panel(banner, palette.ink, 20, palette.accent)
            painter.text(words, banner, HEADING, palette.accent, CENTRE)
