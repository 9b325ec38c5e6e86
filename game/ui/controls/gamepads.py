"""Gamepads, plugged in at any time."""

from collections.abc import Callable
from math import atan2, degrees

import pyglet
from pyglet.input import Controller
from pyglet.input.base import DeviceException
from pyglet.math import Vec2

from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls

# Each control's action, and its name in key hints.
BUTTONS = {
    "a": (Action.CONFIRM, "A"),
    "b": (Action.BACK, "B"),
    "x": (Action.RETRY, "X"),
    "y": (Action.HINT, "Y"),
    "start": (Action.PAUSE, "Start"),
    "back": (Action.VIEW, "Select"),
    "leftshoulder": (Action.OVERVIEW, "LB"),
    "rightshoulder": (Action.DASH, "RB"),
    "leftstick": (Action.NEW, "LS"),
    "rightstick": (Action.COPY, "RS"),
    "lefttrigger": (Action.ZOOM_OUT, "LT"),
    "righttrigger": (Action.ZOOM_IN, "RT"),
}
PAD_LABELS = dict(BUTTONS.values()) | {Action.UP: "↑", Action.DOWN: "↓", Action.LEFT: "←", Action.RIGHT: "→"}

# A direction starts further out than it ends, so that a stick resting near the edge does not chatter.
PUSHED, LET_BACK = 0.5, 0.35
# Another direction takes over only once it is nearer by this angle, in degrees.
TAKE_OVER = 12
_STICK = {
    **{0: (Action.RIGHT,), 90: (Action.UP,), 180: (Action.LEFT,), 270: (Action.DOWN,)},
    **{45: (Action.UP, Action.RIGHT), 135: (Action.UP, Action.LEFT)},
    **{225: (Action.DOWN, Action.LEFT), 315: (Action.DOWN, Action.RIGHT)},
}


class Gamepads:
    def __init__(
        self, controls: Controls, pressed: Callable[[], None], unplugged: Callable[[], None]
    ) -> None:
        self._controls, self._pressed, self._unplugged = controls, pressed, unplugged
        self.listening = True  # unlike keys, a pad reports to a window that has no focus
        self._held: dict[tuple[Controller, str], tuple[Action, ...]] = {}
        self._sticks: dict[Controller, Vec2] = {}  # those that have moved since the last frame
        self._manager: object = None
        controls.poll = self._read_sticks

    def look_for_pads(self) -> None:
        try:
            manager = self._manager = pyglet.input.ControllerManager()
        except (OSError, AttributeError):  # no /dev/input, or no manager on this platform
            return
        self.listen_to(manager)

    def listen_to(self, manager: "pyglet.input.ControllerManager") -> None:
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for pad in manager.get_controllers():
            self.on_connect(pad)

    def on_connect(self, pad: Controller) -> None:
        try:
            pad.open()
        except (DeviceException, OSError):  # the second is DirectInput's
            return
        self._controls.unplugged.discard(pad)
        pad.remove_handlers(self)  # a pad that comes back is the same object
        pad.push_handlers(self)

    def on_disconnect(self, pad: Controller) -> None:
        self._sticks.pop(pad, None)
        for owner, control in list(self._held):
            if owner is pad:
                self._set(pad, control)
        self._controls.on_gamepad = False
        self._controls.unplugged.add(pad)
        self._unplugged()

    def on_button_press(self, pad: Controller, button: str) -> None:
        if button in BUTTONS:
            self._set(pad, button, BUTTONS[button][0])

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._set(pad, button)

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        pulled = value > (LET_BACK if (pad, trigger) in self._held else PUSHED)
        self._set(pad, trigger, BUTTONS[trigger][0] if pulled and trigger in BUTTONS else None)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._set(pad, "dpad x", Action.RIGHT if vector.x > 0 else Action.LEFT if vector.x < 0 else None)
        self._set(pad, "dpad y", Action.UP if vector.y > 0 else Action.DOWN if vector.y < 0 else None)

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        """Only noted: its two axes report one after the other, and in between it points anywhere."""
        if stick == "leftstick":
            self._sticks[pad] = vector
            if vector.length() > PUSHED and self.listening:
                self._pressed()

    def _read_sticks(self) -> None:
        while self._sticks:
            pad, vector = self._sticks.popitem()
            held, angle = self._held.get((pad, "stick")), degrees(atan2(vector.y, vector.x))
            nearest = min(
                list(_STICK)[: max(4, self._controls.directions)],
                key=lambda each: abs((angle - each + 180) % 360 - 180) - TAKE_OVER * (_STICK[each] == held),
            )
            push = vector.length() if nearest % 90 else max(abs(vector.x), abs(vector.y))
            if not (held and LET_BACK < push < PUSHED):
                self._set(pad, "stick", *_STICK[nearest] * (push >= PUSHED))

    def _set(self, pad: Controller, control: str, *asked: Action | None) -> None:
        actions, before = tuple(filter(None, asked)), self._held.pop((pad, control), ())
        if actions:
            self._held[pad, control] = actions
        # The new direction comes first, so that swinging the stick round is one unbroken run.
        added = [action for action in actions if action not in before]
        for action in (added or actions) if actions != before and self.listening else ():
            self._controls.on_gamepad = True
            self._controls.down(pad, (control, action), action)
            self._pressed()
        for action in set(before) - set(actions):
            self._controls.up(pad, (control, action))
