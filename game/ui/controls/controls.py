"""The one place where keys, buttons and clicks on key hints become presses and releases of actions."""

from collections.abc import Hashable
from typing import Protocol

from game.ui.controls.actions import DIRECTIONS, Action

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07
_CLICK = "click"
_REPEATING = {*DIRECTIONS, Action.ZOOM_IN, Action.ZOOM_OUT}


class Listener(Protocol):
    def press(self, action: Action) -> None: ...
    def repeat(self, action: Action) -> None: ...
    def release(self, action: Action) -> None: ...


class Controls:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._held: dict[Hashable, Action] = {}  # by what holds it: a key, or a pad's button
        self._repeating: Action | None = None
        self._until_repeat = 0.0
        self.on_gamepad = False  # which kind of hints to show

    @property
    def by_click(self) -> bool:
        """The action that is being pressed comes from a click on its key hint."""
        return _CLICK in self._held

    @property
    def held(self) -> list[Action]:
        """Oldest first."""
        return list(self._held.values())

    def is_held(self, action: Action) -> bool:
        return action in self._held.values()

    def down(self, source: Hashable, action: Action) -> None:
        self._held[source] = action
        self._repeating, self._until_repeat = action if action in _REPEATING else None, REPEAT_AFTER
        self._listener.press(action)

    def up(self, source: Hashable) -> None:
        action = self._held.pop(source, None)
        if action is not None and not self.is_held(action):
            self._listener.release(action)

    def tap(self, action: Action) -> None:
        self.down(_CLICK, action)
        self.up(_CLICK)

    def let_go(self) -> None:
        for source in list(self._held):
            self.up(source)

    def stop_repeating(self) -> None:
        self._repeating = None

    def update(self, seconds: float) -> None:
        if self._repeating and self.is_held(self._repeating):
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_EVERY
                self._listener.repeat(self._repeating)
