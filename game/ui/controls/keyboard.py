"""Keys by name, whatever the layout, and which action each is bound to."""

import re
import sys
from collections.abc import Sequence

from pyglet.window import key

from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.systems import x11

# Every action has a key that is no letter, since an input method may hide letters from games.
# Z and Q are where AZERTY has W and A.
DEFAULT_KEYS = {
    Action.UP: ["UP", "W", "Z"],
    Action.DOWN: ["DOWN", "S"],
    Action.LEFT: ["LEFT", "A", "Q"],
    Action.RIGHT: ["RIGHT", "D"],
    Action.DASH: ["SHIFT"],
    Action.HINT: ["H", "F1"],
    Action.CONFIRM: ["ENTER", "SPACE"],
    Action.BACK: ["ESCAPE"],
    Action.PAUSE: ["P", "PAUSE"],
    Action.RETRY: ["R", "F5"],
    Action.NEW: ["N", "F2"],
    Action.OVERVIEW: ["TAB"],
    Action.VIEW: ["V", "F4"],
    Action.COPY: ["C", "F3"],
    Action.PRINT: ["E", "DELETE"],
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

_TWINS = {
    **{"LSHIFT": "SHIFT", "RSHIFT": "SHIFT", "LCTRL": "CTRL", "RCTRL": "CTRL", "LALT": "ALT", "RALT": "ALT"},
    **{"RETURN": "ENTER", "NUM_ENTER": "ENTER", "NUM_UP": "UP", "NUM_DOWN": "DOWN"},
    **{"NUM_LEFT": "LEFT", "NUM_RIGHT": "RIGHT"},
}
# The keypad, under each name that systems give its keys with Num Lock on and off.
KEYPAD = {
    name: actions
    for names, *actions in (
        ("NUM_8", Action.UP),
        ("NUM_2", Action.DOWN),
        ("NUM_4", Action.LEFT),
        ("NUM_6", Action.RIGHT),
        ("NUM_7 NUM_HOME HOME", Action.UP, Action.LEFT),
        ("NUM_9 NUM_PAGE_UP NUM_PRIOR PAGEUP", Action.UP, Action.RIGHT),
        ("NUM_1 NUM_END END", Action.DOWN, Action.LEFT),
        ("NUM_3 NUM_PAGE_DOWN NUM_NEXT PAGEDOWN", Action.DOWN, Action.RIGHT),
    )
    for name in names.split()
}
# In a race the keyboard is three devices. Each has its directions, and a key to dash.
HANDS = {
    "arrows": ("UP NUM_UP", "RIGHT NUM_RIGHT", "DOWN NUM_DOWN", "LEFT NUM_LEFT", "RSHIFT"),
    "WASD": ("W Z", "D", "S", "A Q", "LSHIFT"),
    "IJKL": ("I", "L", "K", "J", "H"),
}
_BY_HAND = {name: ("arrows", actions) for name, actions in KEYPAD.items()} | {
    name: (hand, [action])
    for hand, keys in HANDS.items()
    for names, action in zip(keys, [*DIRECTIONS, Action.DASH], strict=True)
    for name in names.split()
}
_DESKTOP_MODIFIERS = {
    key.MOD_CTRL: ("CTRL",),
    key.MOD_ALT: ("ALT",),
    key.MOD_WINDOWS: ("LWINDOWS", "RWINDOWS"),
    key.MOD_COMMAND: ("LCOMMAND", "RCOMMAND"),
}
_LABELS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_LABELS |= {"ESCAPE": "Esc", "PAGEUP": "PgUp", "PAGEDOWN": "PgDn", "SLASH": "?", "QUESTION": "?"}


def _own_name(symbol: int) -> str:
    if sys.platform.startswith("linux") and symbol in x11.KEYS:
        return x11.KEYS[symbol]
    return key.symbol_string(symbol).upper()


def key_name(symbol: int) -> str:
    """Twins, such as the two Shift keys, have one name."""
    return _TWINS.get(name := _own_name(symbol), name)


def hand_of(symbol: int) -> tuple[str, Sequence[Action]]:
    """Whose a key is where players share the keyboard, and what it does there. Most are nobody's."""
    return _BY_HAND.get(_own_name(symbol), ("", ()))


def key_label(name: str) -> str:
    return _LABELS.get(name) or name.replace("USER_KEY", "key ").replace("_", " ").strip().capitalize()


def _is_key(name: str) -> bool:
    is_unnamed = name.startswith("USER_KEY(") or name.isdigit()
    return is_unnamed or name in _TWINS.values() or isinstance(getattr(key, name, None), int)


class Bindings:
    def __init__(self, stored: dict[str, list[str]]) -> None:
        """`stored` holds the actions that the player rebound. If it cannot work, the usual keys are used."""
        rebound = {re.sub("[- ]", "_", action.strip().upper()): names for action, names in stored.items()}
        chosen = {
            action: [
                _TWINS.get(name, name) for name in (name.strip().upper() for name in rebound[action.name])
            ]
            for action in Action
            if action is not Action.BACK and action.name in rebound
        }
        # A usual key gives way, so that an action from a later release never undoes what the player chose.
        taken = {name for names in chosen.values() for name in names} - {"ESCAPE"}
        left = {
            action: [name for name in names if name not in taken] for action, names in DEFAULT_KEYS.items()
        }
        self.keys = left | chosen
        names = [name for keys in self.keys.values() for name in keys]
        known = rebound.keys() <= Action.__members__.keys() and all(map(_is_key, names))
        self.usable = known and all(chosen.values()) and len(names) == len(set(names))
        if not self.usable:
            self.keys = DEFAULT_KEYS

    def action_of(self, name: str) -> Action | None:
        return next((action for action, names in self.keys.items() if name in names), None)

    def actions_of(self, name: str, directions: int) -> Sequence[Action]:
        """On a screen that steers in so many directions, so does a keypad key that means nothing else."""
        action, steering = self.action_of(name), KEYPAD.get(name, ())
        if action in (None, Action.ZOOM_IN, Action.ZOOM_OUT) and 0 < 4 * len(steering) <= directions:
            return steering
        return [action] if action else []

    def is_desktop_shortcut(self, name: str, modifiers: int) -> bool:
        """Alt+Tab, Alt+F4, Ctrl+N and their like. Moving is never one, and Ctrl+C still copies."""
        if self.action_of(name) in (*DIRECTIONS, Action.COPY) or name in KEYPAD:
            return False
        return any(
            modifiers & flag and not any(map(self.action_of, keys))
            for flag, keys in _DESKTOP_MODIFIERS.items()
        )

    def rebound(self, action: Action, name: str) -> dict[str, list[str]]:
        """What to store once `name` is the action's first key. If it was another's first, the two swap."""
        keys = {each: list(names) for each, names in self.keys.items()}
        if owner := self.action_of(name):
            place = keys[owner].index(name)
            keys[owner][place : place + 1] = keys[action][:1] if place == 0 or owner is action else []
        keys[action][:1] = [name]
        return {
            each.name.lower(): names for each, names in keys.items() if names not in ([], DEFAULT_KEYS[each])
        }
