"""Rebinding keys."""

from collections.abc import Sequence
from functools import partial

from game.ui.controls.actions import Action
from game.ui.controls.keyboard import key_label
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer, label_of
from game.ui.widgets.menu import Row
from game.words import N_, _


class KeyBindingsScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, N_("Keys"))
        self._wait_for(None)

    def rows(self) -> list[Row]:
        def row(action: Action) -> Row:
            keys = ",  ".join(map(key_label, self.context.bindings.keys[action]))
            value = _("press a key") if action is self._waiting else keys
            note = _("The new key replaces the first one.")
            return Row(_(action.value), partial(self._wait_for, action), value, note=note)

        # Esc stays Back, so that there is always a way out.
        rows = [row(action) for action in Action if action is not Action.BACK]
        return [*rows, Row(_("Reset all keys"), partial(self._store, {}))]

    def offers(self) -> Sequence[Offer]:
        if not self._waiting:
            return super().offers()
        return [
            Offer(each, _("Cancel") * (each is Action.BACK), partial(self._wait_for, None)) for each in Action
        ]

    def _wait_for(self, action: Action | None) -> None:
        self._waiting, self._clashing, self.menu.problem = action, "", ""

    def _store(self, keys: dict[str, list[str]]) -> None:
        self.context.controls.let_go()
        self.context.set("keys", keys)
        self._wait_for(None)

    def take_key(self, name: str) -> bool:
        bindings, action = self.context.bindings, self._waiting
        owner = bindings.action_of(name)
        if action is None or owner is Action.BACK:
            return False
        if owner and owner is not action and name != self._clashing:
            words = {
                "key": key_label(name),
                "action": _(owner.value),
                "other": label_of(action, bindings, False) or "–",
            }
            self.menu.problem = (
                _(
                    "{key} already means “{action}”. Press another key, or this one again: "
                    "“{action}” then gets {other}.",
                    **words,
                )
                if bindings.keys[owner][0] == name
                else _(
                    "{key} already means “{action}”. Press another key, or this one again: "
                    "it is then taken from there.",
                    **words,
                )
            )
            self._clashing = name
        else:
            self._store(bindings.rebound(action, name))
        return True
