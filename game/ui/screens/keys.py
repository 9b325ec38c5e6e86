"""Rebinding keys."""

from collections.abc import Sequence
from functools import partial

from game.ui.app import App
from game.ui.controls.actions import Action
from game.ui.controls.keyboard import key_label
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import MenuScreen
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.menu import Row


class KeysScreen(MenuScreen):
    title = "Keys"
    is_still = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: Action | None = None
        self._clashing: str | None = None

    def rows(self) -> list[Row]:
        def row(action: Action) -> Row:
            keys = ",  ".join(map(key_label, self.app.bindings.keys[action]))
            value = "press a key" if action is self._waiting else keys
            return Row(
                action.value,
                partial(self._wait_for, action),
                value,
                note="The new key replaces the first one.",
            )

        # Esc stays Back, so that there is always a way out.
        return [
            *(row(action) for action in Action if action is not Action.BACK),
            Row("Reset all keys", self._reset),
        ]

    def hints(self) -> Sequence[KeyHint]:
        return [KeyHint(Action.BACK, "Cancel")] if self._waiting else super().hints()

    def _wait_for(self, action: Action | None) -> None:
        self._waiting, self._clashing, self.menu.problem = action, None, ""

    def _reset(self) -> None:
        self._wait_for(None)
        self.app.bindings.reset()
        self.app.save_settings()

    def press(self, action: Action) -> None:
        if self._waiting:
            self._wait_for(None)
        else:
            super().press(action)

    def take_key(self, name: str) -> bool:
        bindings, action = self.app.bindings, self._waiting
        owner = bindings.action_of(name)
        if action is None or owner is Action.BACK:
            return False
        if owner and owner is not action and name != self._clashing:
            self._clashing = name
            swapped = bindings.keys[owner][0] == name
            effect = (
                f"“{owner.value}” then gets {key_label(bindings.keys[action][0])}"
                if swapped
                else "it is then taken from there"
            )
            self.menu.problem = (
                f"{key_label(name)} already means “{owner.value}”. "
                f"Press another key, or this one again: {effect}."
            )
            return True
        self.app.controls.let_go()
        bindings.bind(action, name)
        self.app.save_settings()
        self._wait_for(None)
        return True

    def paint(self, painter: Painter, box: Box) -> None:
        self.paint_form(painter, box, self.title)
