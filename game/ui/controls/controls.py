"""The one place where keys, buttons and clicks on key hints become presses and releases of actions."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from game.ui.controls.actions import DIRECTIONS, Action

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07
KEYBOARD, MOUSE = "keyboard", "mouse"  # a share of the keyboard has a name too; a gamepad is an object
_REPEATING = {*DIRECTIONS, Action.ZOOM_IN, Action.ZOOM_OUT}


class Press(NamedTuple):
    action: Action
    device: Hashable
    is_repeat: bool = False


class Listener(Protocol):
    def press(self, press: Press) -> None: ...
    def release(self, press: Press) -> None: ...


class Controls:
    def __init__(self) -> None:
        self.listener: Listener | None = None
        self.held: dict[tuple[Hashable, Hashable, Action], Press] = {}  # by device and control, oldest first
        self.directions = 0  # that the screen steers in: none, 4 or 8
        self.on_gamepad = False  # which kind of hints to show
        self.unplugged: set[Hashable] = set()
        self.repeating: Press | None = None
        self._until_repeat = 0.0
        self.poll: Callable[[], None] = lambda: None  # reads the devices that are read once a frame

    def is_held(self, action: Action) -> bool:
        return any(press.action is action for press in self.held.values())

    def down(self, device: Hashable, control: Hashable, *actions: Action) -> None:
        """A diagonal is two actions."""
        for action in actions:
            press = self.held[device, control, action] = Press(action, device)
            self.repeating, self._until_repeat = press if action in _REPEATING else None, REPEAT_AFTER
            if self.listener:
                self.listener.press(press)

    def up(self, device: Hashable, control: Hashable) -> None:
        """An action that another of the device's keys still holds is not released."""
        for key in [key for key in self.held if key[:2] == (device, control)]:
            press = self.held.pop(key)
            if press not in self.held.values() and self.listener:
                self.listener.release(press)

    def tap(self, action: Action) -> None:
        self.down(MOUSE, action, action)
        self.up(MOUSE, action)

    def let_go(self) -> None:
        for device, control, _ in list(self.held):
            self.up(device, control)

    def update(self, seconds: float) -> None:
        self.poll()
        if self.listener and self.repeating and self.repeating in self.held.values():
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_EVERY
                self.listener.press(self.repeating._replace(is_repeat=True))
