"""The names of keys, as the settings file stores them. They are pyglet's names, in upper case."""

import sys

from pyglet.window import key

from game.ui.systems import x11

# Shortcuts start with this key. It is the one that pyglet's MOD_ACCEL stands for.
ACCELERATOR = "Cmd" if sys.platform == "darwin" else "Ctrl"

# Keys that mean the same, such as the two Shift keys, share one name.
_SHARED_NAMES = {
    "LSHIFT": "SHIFT",
    "RSHIFT": "SHIFT",
    "LCTRL": "CTRL",
    "RCTRL": "CTRL",
    "LALT": "ALT",
    "RALT": "ALT",
    "RETURN": "ENTER",
    "NUM_ENTER": "ENTER",
    "NUM_UP": "UP",
    "NUM_DOWN": "DOWN",
    "NUM_LEFT": "LEFT",
    "NUM_RIGHT": "RIGHT",
}


def exact_key_name(symbol: int) -> str:
    """Return the name of the very key that has this symbol, such as LSHIFT."""
    if sys.platform.startswith("linux") and symbol in x11.KEY_NAMES:
        return x11.KEY_NAMES[symbol]
    return key.symbol_string(symbol).upper()


def key_name(symbol: int) -> str:
    """Return the name under which a key is bound to an action, such as SHIFT."""
    name = exact_key_name(symbol)
    return _SHARED_NAMES.get(name, name)


def shortcut_name(name: str, modifiers: int) -> str:
    """Return how an offer spells a key with the modifiers that are held, such as Ctrl+Shift+Z or Delete."""
    parts = []
    if modifiers & key.MOD_ACCEL:
        parts.append(ACCELERATOR)
    if modifiers & key.MOD_SHIFT:
        parts.append("Shift")
    return "+".join([*parts, name.capitalize()])


def tidy_key_name(text: str) -> str:
    """Return what `key_name` would call the key that a player has named in the settings file."""
    name = text.strip().upper()
    return _SHARED_NAMES.get(name, name)


def is_key_name(name: str) -> bool:
    # pyglet calls a key that it does not know by its scan code or its symbol's number.
    if name.startswith("USER_KEY(") or name.isdigit():
        return True
    return name in _SHARED_NAMES.values() or isinstance(getattr(key, name, None), int)
