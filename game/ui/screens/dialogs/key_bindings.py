"""The screen on which the player gives actions other keys."""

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
        self._rebinding: Action | None = None  # the action whose new key is awaited
        self._clashing_key = ""  # a key of another action, which a second press takes from that action

    def rows(self) -> list[Row]:
        # Esc always means Back, so that there is always a way out.
        rows = [self._action_row(action) for action in Action if action is not Action.BACK]
        rows.append(Row(_("Reset all keys"), partial(self._store, {})))
        return rows

    def _action_row(self, action: Action) -> Row:
        if action is self._rebinding:
            value = _("press a key")
        else:
            value = ",  ".join(key_label(key) for key in self.context.bindings.keys[action])
        note = _("The new key replaces the first one.")
        return Row(_(action.value), partial(self._wait_for_key, action), value, note=note)

    def offers(self) -> Sequence[Offer]:
        if self._rebinding is None:
            return super().offers()
        # Every action cancels the wait, because a gamepad has no key to give. Only Back is shown.
        offers = []
        for action in Action:
            label = _("Cancel") if action is Action.BACK else ""
            offers.append(Offer(action, label, self._stop_waiting))
        return offers

    def _wait_for_key(self, action: Action) -> None:
        self._stop_waiting()
        self._rebinding = action

    def _stop_waiting(self) -> None:
        self._rebinding = None
        self._clashing_key = ""
        self.menu.problem = ""

    def _store(self, keys: dict[str, list[str]]) -> None:
        self.context.controls.let_go()
        self.context.set("keys", keys)
        self._stop_waiting()

    def take_key(self, name: str) -> bool:
        """Binds the key to the action that waits for one. Another action's key must be pressed twice."""
        bindings = self.context.bindings
        action = self._rebinding
        if action is None or bindings.action_of(name) is Action.BACK:
            return False
        owners = bindings.clashes(action, name)
        if owners and name != self._clashing_key:
            # Space both confirms and digs. The warning names the action that needs the key most.
            owner = min(owners, key=lambda each: bindings.keys[each].index(name))
            self.menu.problem = self._clash_warning(name, owner, action)
            self._clashing_key = name
        else:
            self._store(bindings.rebound(action, name))
        return True

    def _clash_warning(self, key: str, owner: Action, action: Action) -> str:
        """Says what will happen to the key's owner if the key is given to `action`."""
        bindings = self.context.bindings
        is_first_key = bindings.keys[owner][0] == key
        if is_first_key:
            return _(
                "{key} already means “{action}”. Press another key, or this one again: "
                "“{action}” then gets {other}.",
                key=key_label(key),
                action=_(owner.value),
                other=label_of(action, bindings, on_gamepad=False) or "–",
            )
        return _(
            "{key} already means “{action}”. Press another key, or this one again: "
            "it is then taken from there.",
            key=key_label(key),
            action=_(owner.value),
        )
