"""Turns the buttons and sticks of gamepads into actions. A gamepad may be plugged in at any time."""

from collections.abc import Callable
from math import atan2, degrees
from typing import NamedTuple

import pyglet
from pyglet.input import Controller
from pyglet.input.base import DeviceException
from pyglet.math import Vec2

from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls

Actions = tuple[Action, ...]


class Button(NamedTuple):
    action: Action
    label: str  # Its name in key hints.


# The buttons and triggers, by pyglet's names for them.
BUTTONS = {
    "a": Button(Action.CONFIRM, "A"),
    "b": Button(Action.BACK, "B"),
    "x": Button(Action.RETRY, "X"),
    "y": Button(Action.HINT, "Y"),
    "start": Button(Action.PAUSE, "Start"),
    "back": Button(Action.VIEW, "Select"),
    "leftshoulder": Button(Action.OVERVIEW, "LB"),
    "rightshoulder": Button(Action.DASH, "RB"),
    "leftstick": Button(Action.NEW, "LS"),
    "rightstick": Button(Action.COPY, "RS"),
    "lefttrigger": Button(Action.ZOOM_OUT, "LT"),
    "righttrigger": Button(Action.ZOOM_IN, "RT"),
}
DIG_BUTTON = "a"  # It digs instead of confirming while a maze with digs is being run.
PAD_LABELS = {button.action: button.label for button in BUTTONS.values()}
PAD_LABELS[Action.DIG] = BUTTONS[DIG_BUTTON].label
PAD_LABELS |= {Action.UP: "↑", Action.DOWN: "↓", Action.LEFT: "←", Action.RIGHT: "→"}

# A stick or trigger is pressed further out than it is released, so that it does not chatter at the edge.
PRESSED_AT = 0.5
RELEASED_AT = 0.35
# A new direction takes over from the one that is held only once it is nearer by this many degrees.
TAKE_OVER_DEGREES = 12

# The actions of the stick's directions, by their angle in degrees anticlockwise from the right.
_FOUR_DIRECTIONS: dict[int, Actions] = {
    0: (Action.RIGHT,),
    90: (Action.UP,),
    180: (Action.LEFT,),
    270: (Action.DOWN,),
}
_EIGHT_DIRECTIONS: dict[int, Actions] = _FOUR_DIRECTIONS | {
    45: (Action.UP, Action.RIGHT),
    135: (Action.UP, Action.LEFT),
    225: (Action.DOWN, Action.LEFT),
    315: (Action.DOWN, Action.RIGHT),
}


class Gamepads:
    """pyglet calls the methods whose names start with `on_`."""

    def __init__(
        self, controls: Controls, pressed: Callable[[], None], unplugged: Callable[[], None]
    ) -> None:
        """`pressed` is called at each press on any pad, and `unplugged` when a pad goes away."""
        self._controls = controls
        self._report_press = pressed
        self._report_unplugged = unplugged
        self.listening = True  # The window turns this off, since a pad reports to it even without the focus.
        self._held: dict[tuple[Controller, str], Actions] = {}  # By pad and control.
        self._moved_sticks: dict[Controller, Vec2] = {}  # Those that have moved since the last frame.
        self._manager: pyglet.input.ControllerManager | None = None  # It is only kept alive here.
        controls.poll = self._read_sticks

    def look_for_pads(self) -> None:
        try:
            self._manager = pyglet.input.ControllerManager()
        except (OSError, AttributeError):  # There is no /dev/input, or no manager on this platform.
            return
        self.listen_to(self._manager)

    def listen_to(self, manager: "pyglet.input.ControllerManager") -> None:
        """Take the manager's pads, now and whenever one is plugged in."""
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for pad in manager.get_controllers():
            self.on_connect(pad)

    def on_connect(self, pad: Controller) -> None:
        try:
            pad.open()
        except (DeviceException, OSError):  # DirectInput raises the OSError.
            return
        self._controls.unplugged.discard(pad)
        pad.remove_handlers(self)  # A pad that comes back is the same object, and must not report twice.
        pad.push_handlers(self)

    def on_disconnect(self, pad: Controller) -> None:
        self._moved_sticks.pop(pad, None)
        for owner, control in list(self._held):
            if owner is pad:
                self._release(pad, control)
        self._controls.on_gamepad = False
        self._controls.unplugged.add(pad)
        self._report_unplugged()

    def on_button_press(self, pad: Controller, button: str) -> None:
        if button == DIG_BUTTON and self._controls.can_dig:
            self._hold(pad, button, (Action.DIG,))
        elif button in BUTTONS:
            self._hold(pad, button, (BUTTONS[button].action,))

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._release(pad, button)

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        threshold = RELEASED_AT if (pad, trigger) in self._held else PRESSED_AT
        if value > threshold:
            self.on_button_press(pad, trigger)
        else:
            self.on_button_release(pad, trigger)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._hold(pad, "dpad x", _along_axis(vector.x, Action.LEFT, Action.RIGHT))
        self._hold(pad, "dpad y", _along_axis(vector.y, Action.DOWN, Action.UP))

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        """Note where the left stick points, for the next frame to act on.

        Its two axes report one after the other, and between the two reports it may seem to point anywhere.
        """
        if stick == "leftstick":
            self._moved_sticks[pad] = vector
            if vector.length() > PRESSED_AT and self.listening:
                self._report_press()

    def _read_sticks(self) -> None:
        while self._moved_sticks:
            pad, vector = self._moved_sticks.popitem()
            self._read_stick(pad, vector)

    def _read_stick(self, pad: Controller, vector: Vec2) -> None:
        held = self._held.get((pad, "stick"), ())
        actions = self._nearest_direction(vector, held)
        is_diagonal = len(actions) == 2
        push = vector.length() if is_diagonal else max(abs(vector.x), abs(vector.y))
        if push >= PRESSED_AT:
            self._hold(pad, "stick", actions)
        elif push <= RELEASED_AT:
            self._release(pad, "stick")

    def _nearest_direction(self, vector: Vec2, held: Actions) -> Actions:
        """Return the actions of the direction that the stick points in, favouring the one that is held."""
        directions = _EIGHT_DIRECTIONS if self._controls.directions == 8 else _FOUR_DIRECTIONS
        stick_angle = degrees(atan2(vector.y, vector.x))

        def degrees_away(angle: int) -> float:
            away = abs((stick_angle - angle + 180) % 360 - 180)  # The shorter way round the circle.
            if directions[angle] == held:
                return away - TAKE_OVER_DEGREES
            return away

        return directions[min(directions, key=degrees_away)]

    def _release(self, pad: Controller, control: str) -> None:
        self._hold(pad, control, ())

    def _hold(self, pad: Controller, control: str, actions: Actions) -> None:
        """Make a control hold exactly these actions, by pressing and releasing what has changed."""
        before = self._held.pop((pad, control), ())
        if actions:
            self._held[pad, control] = actions
        if actions == before:
            return
        # Presses come before releases, so that swinging the stick round is one unbroken run.
        if self.listening:
            added = [action for action in actions if action not in before]
            # When a diagonal narrows to one direction, nothing is added, and that one is pressed again.
            for action in added or actions:
                self._controls.on_gamepad = True
                self._controls.down(pad, (control, action), action)
                self._report_press()
        for action in before:
            if action not in actions:
                self._controls.up(pad, (control, action))


def _along_axis(position: float, negative: Action, positive: Action) -> Actions:
    """Return the action that one axis of a D-pad holds, if any."""
    if position > 0:
        return (positive,)
    if position < 0:
        return (negative,)
    return ()
