"""Which action each key is bound to: by default, by the player's choice, and on a shared keyboard."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pyglet.window import key

from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.controls.key_names import exact_key_name, is_key_name, tidy_key_name

KeysByAction = dict[Action, list[str]]  # An action's first key is the one that its key hint shows.

# Every action has a key that is no letter, since an input method may hide letters from games.
# Z and Q are where AZERTY has W and A.
DEFAULT_KEYS: KeysByAction = {
    Action.UP: ["UP", "W", "Z"],
    Action.DOWN: ["DOWN", "S"],
    Action.LEFT: ["LEFT", "A", "Q"],
    Action.RIGHT: ["RIGHT", "D"],
    Action.DASH: ["SHIFT"],
    Action.HINT: ["H", "F1"],
    Action.CONFIRM: ["ENTER", "SPACE"],
    Action.DIG: ["SPACE"],
    Action.BACK: ["ESCAPE"],
    Action.PAUSE: ["P", "PAUSE"],
    Action.RETRY: ["R", "F5"],
    Action.NEW: ["N", "F2"],
    Action.OVERVIEW: ["TAB"],
    Action.VIEW: ["V", "F4"],
    Action.COPY: ["C", "F3"],
    Action.PRINT: ["E", "DELETE"],
    Action.SEND: ["K", "END"],
    Action.GHOST: ["G", "F6"],
    Action.ZOOM_IN: ["PAGEUP"],
    Action.ZOOM_OUT: ["PAGEDOWN"],
    Action.LESSON: ["L", "F7"],
    Action.TRUE_PACE: ["T", "F10"],
    Action.LARGE_TEXT: ["X", "F12"],
    Action.REWIND: ["BACKSPACE", "_0"],
    Action.RACE: ["O", "INSERT"],
    Action.AMBIENT: ["B", "F9"],
    Action.MORE: ["SLASH", "QUESTION"],
    Action.MUTE: ["M", "F8"],
    Action.FULL_SCREEN: ["F11"],
}

# These two actions may have the same key, because no screen needs both at once.
_KEY_SHARERS = {Action.CONFIRM, Action.DIG}
# If the player has given Space to another action, the first of these keys that is free digs.
_SPARE_DIG_KEYS = ["F", "U", "Y", "J", "K", "I"]

# The keypad steers in eight directions. Systems give its keys several names, with Num Lock on and off.
KEYPAD: dict[str, tuple[Action, ...]] = {
    "NUM_8": (Action.UP,),
    "NUM_2": (Action.DOWN,),
    "NUM_4": (Action.LEFT,),
    "NUM_6": (Action.RIGHT,),
    **dict.fromkeys(["NUM_7", "NUM_HOME", "HOME"], (Action.UP, Action.LEFT)),
    **dict.fromkeys(["NUM_9", "NUM_PAGE_UP", "NUM_PRIOR", "PAGEUP"], (Action.UP, Action.RIGHT)),
    **dict.fromkeys(["NUM_1", "NUM_END", "END"], (Action.DOWN, Action.LEFT)),
    **dict.fromkeys(["NUM_3", "NUM_PAGE_DOWN", "NUM_NEXT", "PAGEDOWN"], (Action.DOWN, Action.RIGHT)),
}

# In a race, up to three players share the keyboard. Each has a "hand" of keys, which counts as a device.
HANDS: dict[str, KeysByAction] = {
    "arrows": {
        Action.UP: ["UP", "NUM_UP"],
        Action.RIGHT: ["RIGHT", "NUM_RIGHT"],
        Action.DOWN: ["DOWN", "NUM_DOWN"],
        Action.LEFT: ["LEFT", "NUM_LEFT"],
        Action.DASH: ["RSHIFT"],
        Action.DIG: ["ENTER", "RETURN", "NUM_ENTER"],
    },
    "WASD": {
        Action.UP: ["W", "Z"],
        Action.RIGHT: ["D"],
        Action.DOWN: ["S"],
        Action.LEFT: ["A", "Q"],
        Action.DASH: ["LSHIFT"],
        Action.DIG: ["SPACE"],
    },
    "IJKL": {
        Action.UP: ["I"],
        Action.RIGHT: ["L"],
        Action.DOWN: ["K"],
        Action.LEFT: ["J"],
        Action.DASH: ["H"],
        Action.DIG: ["U"],
    },
}

# The modifiers that start the desktop's shortcuts, and the keys that set each of them.
_DESKTOP_MODIFIERS = {
    key.MOD_CTRL: ["CTRL"],
    key.MOD_ALT: ["ALT"],
    key.MOD_WINDOWS: ["LWINDOWS", "RWINDOWS"],
    key.MOD_COMMAND: ["LCOMMAND", "RCOMMAND"],
}

_LABELS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "ESCAPE": "Esc",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "SLASH": "?",
    "QUESTION": "?",
}


class HandKey(NamedTuple):
    """Whose a key is on a shared keyboard, and what it does for that player."""

    hand: str
    actions: Sequence[Action]


def hand_key(symbol: int) -> HandKey | None:
    """Return what a key means on a shared keyboard, or None if it is in nobody's hand."""
    name = exact_key_name(symbol)
    if name in KEYPAD:
        return HandKey("arrows", KEYPAD[name])
    for hand, keys in HANDS.items():
        if action := _action_of(name, keys):
            return HandKey(hand, [action])
    return None


def key_label(name: str) -> str:
    """Return how a key hint shows the key with this name."""
    if name in _LABELS:
        return _LABELS[name]
    return name.replace("USER_KEY", "key ").replace("_", " ").strip().capitalize()


class Bindings:
    """The keys in use outside a race: the default keys, with the player's own laid over them."""

    def __init__(self, stored: dict[str, list[str]]) -> None:
        """`stored` holds the actions that the player rebound. If it cannot work, the defaults are used."""
        keys = _apply_stored_keys(stored)
        self.usable = keys is not None
        self.keys = keys or DEFAULT_KEYS

    def action_of(self, name: str) -> Action | None:
        """Return the action that a key is bound to."""
        return _action_of(name, self.keys)

    def clashes(self, action: Action, name: str) -> list[Action]:
        """Return the other actions that would lose the key if it were given to this action."""
        return [other for other, names in self.keys.items() if name in names and _compete(action, other)]

    def actions_of(self, name: str, directions: int, can_dig: bool = False) -> Sequence[Action]:
        """Return what a key does on a screen that steers in so many directions: 0, 4 or 8."""
        if can_dig and name in self.keys[Action.DIG]:
            return [Action.DIG]
        action = self.action_of(name)
        # These actions give way to steering, because Page Up, Page Down and End are also the keypad's keys.
        if name in KEYPAD and action in (None, Action.ZOOM_IN, Action.ZOOM_OUT, Action.SEND):
            is_diagonal = len(KEYPAD[name]) == 2
            directions_needed = 8 if is_diagonal else 4
            if directions >= directions_needed:
                return KEYPAD[name]
        return [action] if action else []

    def is_desktop_shortcut(self, name: str, modifiers: int) -> bool:
        """Return whether a key press is meant for the desktop, as Alt+Tab, Alt+F4 and Ctrl+N are."""
        action = self.action_of(name)
        # Moving goes on whatever else is held, and Ctrl+C copies the code just as C does.
        if action in DIRECTIONS or name in KEYPAD or action is Action.COPY:
            return False
        for modifier, modifier_keys in _DESKTOP_MODIFIERS.items():
            # A modifier that the player has bound to an action, such as dashing, belongs to the game.
            if modifiers & modifier and not any(self.action_of(each) for each in modifier_keys):
                return True
        return False

    def rebound(self, action: Action, name: str) -> dict[str, list[str]]:
        """Return what to store in the settings to make `name` the action's first key."""
        keys = {each: list(names) for each, names in self.keys.items()}
        old_first_key = keys[action][0] if keys[action] else None
        if old_first_key and name in keys[action]:
            keys[action][keys[action].index(name)] = old_first_key
        for owner in self.clashes(action, name):
            # The two keys swap places if this was the first key of another action.
            if old_first_key and keys[owner][0] == name:
                keys[owner][0] = old_first_key
                for sharer in self.clashes(owner, old_first_key):
                    if sharer is not action:
                        keys[sharer].remove(old_first_key)
            else:
                keys[owner].remove(name)
        if old_first_key:
            keys[action][0] = name
        else:
            keys[action].append(name)

        stored = {}
        for each, names in keys.items():
            if names and names != DEFAULT_KEYS[each]:
                stored[each.name.lower()] = names
        return stored


def _compete(one: Action, other: Action) -> bool:
    """Return whether two actions must not have the same key."""
    return one is not other and {one, other} != _KEY_SHARERS


def _action_of(name: str, keys: KeysByAction) -> Action | None:
    for action, names in keys.items():
        if name in names:
            return action
    return None


def _apply_stored_keys(stored: dict[str, list[str]]) -> KeysByAction | None:
    """Return the keys of every action, or None if the stored ones are unknown, missing or clash."""
    chosen: KeysByAction = {}
    for text, names in stored.items():
        action_name = re.sub("[- ]", "_", text.strip().upper())
        if action_name not in Action.__members__:
            return None
        chosen[Action[action_name]] = [tidy_key_name(name) for name in names]
    chosen.pop(Action.BACK, None)  # Escape always leads back, so that nobody can be locked into a screen.
    if not all(chosen.values()):
        return None

    # A default key gives way, so that an action from a later release never undoes what the player chose.
    keys = {}
    for action, names in DEFAULT_KEYS.items():
        taken = _keys_of_competitors(action, chosen) - {"ESCAPE"}
        free_defaults = [name for name in names if name not in taken]
        keys[action] = chosen.get(action, free_defaults)
    if not keys[Action.DIG]:
        keys[Action.DIG] = _spare_dig_keys(keys)

    for action, names in chosen.items():
        has_clash = len(set(names)) < len(names) or _keys_of_competitors(action, keys) & set(names)
        if has_clash or not all(is_key_name(name) for name in names):
            return None
    return keys


def _spare_dig_keys(keys: KeysByAction) -> list[str]:
    """Return a free key to dig with, or else the keys that confirm. Some mazes cannot do without one."""
    for name in _SPARE_DIG_KEYS:
        if _action_of(name, keys) is None:
            return [name]
    return list(keys[Action.CONFIRM])


def _keys_of_competitors(action: Action, keys: KeysByAction) -> set[str]:
    taken = set()
    for other, names in keys.items():
        if _compete(action, other):
            taken.update(names)
    return taken
