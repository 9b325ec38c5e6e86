"""What a solo run and a race have in common: the countdown, the steering, the music and the ending."""

from collections.abc import Hashable

from game.look.level_palettes import palette_of
from game.maze.grids.grid import Point
from game.rules.inputs import Command, Input
from game.rules.run import Run
from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.controls.controls import MOUSE, Press
from game.ui.drawing.painter import Click
from game.ui.play.countdown import Countdown
from game.ui.play.view import Prepared
from game.ui.screens.screen import Context, Screen
from game.ui.sound.music import Music
from game.ui.widgets.footer import Offer
from game.words import _


class PlayingScreen(Screen):
    """Counts down, plays until there is an ending, stores the result, lingers, and goes on."""

    fades_in = False
    linger_seconds: float  # between the ending and the next screen

    def __init__(self, context: Context, prepared: Prepared) -> None:
        super().__init__(context)
        self._level = prepared.game.level
        self.palette = palette_of(self._level.palette)
        self.directions = 8 if prepared.maze.grid.is_slanted else 4
        self._has_digs = prepared.maze.digs > 0
        # For each direction that was last pressed while standing, the steps that its run had then.
        self._steps_at_press: dict[Press, int] = {}
        self._music = Music(self._level.palette)
        self._countdown = Countdown(is_quick=prepared.game.follows_a_maze)
        self._go_on: Click | None = None  # opens the next screen, once the result is stored
        self._since_end = 0.0
        self._set_title("ready")

    # Each kind of play fills in these.

    def _is_dash_held(self, device: Hashable) -> bool:
        """Return whether the player who uses this device holds the dash key."""
        raise NotImplementedError

    def _run_under_way(self, device: Hashable) -> Run | None:
        """Return the run that this device steers, unless there is none or it still waits for its start."""
        raise NotImplementedError

    def _steer(self, press: Press, given: Input) -> None:
        """Hand the input, which a direction or the dig key became, to the right seat."""
        raise NotImplementedError

    def right_click(self, point: Point) -> None:
        self.dig_at(point)

    def dig_at(self, point: Point) -> None:
        """Dig where the mouse points, if this kind of play has a mouse."""

    def _start(self) -> None:
        """React to the countdown running out by itself."""

    def _play(self, seconds: float) -> None:
        """Advance the runs by a frame."""
        raise NotImplementedError

    def _animate(self, seconds: float) -> None:
        """Advance what is shown by a frame. This also happens during the countdown."""
        raise NotImplementedError

    def _ending(self) -> str | None:
        """Return how the play ended, in the words of the window's title, or None while it goes on."""
        raise NotImplementedError

    def _store_result(self) -> Click:
        """Store the result, and return what opens the next screen."""
        raise NotImplementedError

    # Steering

    @property
    def can_dig(self) -> bool:
        return self._has_digs and not self._ending()

    def press(self, press: Press) -> None:
        if press.is_repeat:  # A run times held keys itself.
            return
        if press.action in DIRECTIONS:
            self._press_direction(press)
        elif press.action is Action.DIG and press.device != MOUSE and self.can_dig:
            self._raise_pick(press)
        else:
            super().press(press)

    def release(self, press: Press) -> None:
        if press.action in DIRECTIONS:
            self._steer(press, Input(Command.RELEASE, DIRECTIONS[press.action]))
        elif press.action is Action.DIG and self.can_dig:
            self._steer(press, Input(Command.LOWER_PICK))

    def _press_direction(self, press: Press) -> None:
        dashes = self._is_dash_held(press.device) != self.settings.dash_by_default
        command = Command.DASH if dashes else Command.PRESS
        self._steer(press, Input(command, DIRECTIONS[press.action]))
        self._steps_at_press.pop(press, None)
        run = self._run_under_way(press.device)
        if run and run.walker.is_idle:
            self._steps_at_press[press] = run.steps

    def _raise_pick(self, press: Press) -> None:
        """Raise the pick, and aim it with any direction that is held and has not moved the player.

        Two fingers never land together, so the direction of a dig often comes just before the dig key.
        """
        run = self._run_under_way(press.device)
        aiming = self._unused_directions(run) if run else []
        if aiming:
            self._steer(press, Input(Command.LET_GO))  # The run must not count those directions twice.
        self._steer(press, Input(Command.RAISE_PICK))
        for held in aiming:
            self._press_direction(held)

    def _unused_directions(self, run: Run) -> list[Press]:
        """Return the held directions that were pressed in the room where this run's player still stands."""
        if not run.walker.is_idle:
            return []
        unused = []
        for held in dict.fromkeys(self.context.controls.held.values()):
            if self._steps_at_press.get(held) == run.steps and self._run_under_way(held.device) is run:
                unused.append(held)
        return unused

    def _press_held_directions(self) -> None:
        """Press again each direction that went down during the carving or a pause, and is still held."""
        for press in list(self.context.controls.held.values()):
            if press.action in DIRECTIONS:
                self.press(press)

    def _pause_offers(self) -> list[Offer]:
        return [Offer(Action.BACK, _("Pause"), self.interrupt), Offer(Action.PAUSE, "", self.interrupt)]

    # Time

    def update(self, seconds: float) -> None:
        if self._countdown.is_running:
            self._countdown.update(seconds, self.context.speaker)
            if not self._countdown.is_running:
                self._start()
        else:
            self._play(seconds)
        self._animate(seconds)

        if ending := self._ending():
            self._set_title(ending)
            self._linger(seconds)
        else:
            self._set_title("ready" if self._countdown.is_running else "playing")

    def _linger(self, seconds: float) -> None:
        if self._go_on is None:
            self._go_on = self._store_result()
        self._since_end += seconds
        if self._since_end > self.linger_seconds:
            self._go_on()

    def _play_music(self, seconds: float, tension: float) -> None:
        for note in self._music.advance(seconds, tension):
            self.context.speaker.play(note, is_music=True)

    def _set_title(self, state: str) -> None:
        self.title = f"{self._level.title} - {state}"
