"""The one place where keys, buttons and clicks on key hints become presses and releases of actions."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from game.ui.controls.actions import DIRECTIONS, Action

# A device is one of these names, the name of a player's hand on a shared keyboard, or a gamepad object.
KEYBOARD = "keyboard"
MOUSE = "mouse"

# These actions repeat while they are held. The times are in seconds.
_REPEATING_ACTIONS = {*DIRECTIONS, Action.ZOOM_IN, Action.ZOOM_OUT}
REPEAT_AFTER = 0.35
REPEAT_EVERY = 0.07


class Press(NamedTuple):
    action: Action
    device: Hashable
    is_repeat: bool = False


class Hold(NamedTuple):
    """One action that is held down by one control, such as a key or a button, of one device."""

    device: Hashable
    control: Hashable
    action: Action


class Listener(Protocol):
    @property
    def can_dig(self) -> bool: ...
    def press(self, press: Press) -> None: ...
    def release(self, press: Press) -> None: ...


class Controls:
    """Keeps track of what is held, and tells its listener of each press, repeat and release."""

    def __init__(self) -> None:
        self.listener: Listener | None = None
        self.held: dict[Hold, Press] = {}  # The oldest comes first.
        self.directions = 0  # How many directions the screen steers in: 0, 4 or 8.
        self.on_gamepad = False  # Whether the hints show a gamepad's buttons in place of keys.
        self.unplugged: set[Hashable] = set()  # The gamepads that have been unplugged.
        self.repeating: Press | None = None
        self._seconds_until_repeat = 0.0
        self.poll: Callable[[], None] = lambda: None  # It is called once a frame, to read the sticks.

    @property
    def can_dig(self) -> bool:
        """Whether a control that both digs and confirms would dig if it went down now.

        A control keeps its meaning until it comes up, so a press that closed a menu never digs.
        """
        return self.listener is not None and self.listener.can_dig

    def is_held(self, action: Action) -> bool:
        return any(press.action is action for press in self.held.values())

    def down(self, device: Hashable, control: Hashable, *actions: Action) -> None:
        """Press the actions of a control. A diagonal key has two."""
        for action in actions:
            press = Press(action, device)
            self.held[Hold(device, control, action)] = press
            self.repeating = press if action in _REPEATING_ACTIONS else None
            self._seconds_until_repeat = REPEAT_AFTER
            if self.listener:
                self.listener.press(press)

    def up(self, device: Hashable, control: Hashable) -> None:
        """Release the actions of a control, except those that another control of the device still holds."""
        holds = [hold for hold in self.held if hold.device == device and hold.control == control]
        for hold in holds:
            press = self.held.pop(hold)
            if self.listener and press not in self.held.values():
                self.listener.release(press)

    def tap(self, action: Action) -> None:
        """Press and release an action, as a click on its key hint does."""
        control = action  # Each key hint counts as a control of the mouse.
        self.down(MOUSE, control, action)
        self.up(MOUSE, control)

    def let_go(self) -> None:
        """Release everything that is held."""
        for hold in list(self.held):
            self.up(hold.device, hold.control)

    def update(self, seconds: float) -> None:
        """Read the sticks, and repeat the latest press if it has been held for long enough."""
        self.poll()
        if self.listener and self.repeating and self.repeating in self.held.values():
            self._seconds_until_repeat -= seconds
            if self._seconds_until_repeat <= 0:
                self._seconds_until_repeat = REPEAT_EVERY
                self.listener.press(self.repeating._replace(is_repeat=True))
