"""The player's settings, and the JSON file that keeps them. docs/storage.md describes it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.errors import printable, quoted
from game.files.damaged import keep_copy
from game.files.replacing import replacing

FILE_NAME = "settings.json"
VERSION = 1
MAX_VOLUME = 100
MIN_CARVING_SPEED, MAX_CARVING_SPEED = 0.25, 4.0


@dataclass
class Settings:
    volume: int = 70
    muted: bool = False
    dash_by_default: bool = False
    gentle: bool = False
    carving_speed: float = 1.0
    reduced_motion: bool = False
    high_contrast: bool = False
    ghost: bool = True
    full_screen: bool = False
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the actions that the player rebound


def _is_volume(value: Any) -> bool:
    return type(value) in (int, float) and value in range(MAX_VOLUME + 1)


def _is_speed(value: Any) -> bool:
    return type(value) in (int, float) and MIN_CARVING_SPEED <= value <= MAX_CARVING_SPEED


def _is_binding(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(key, str) for key in value)


_SWITCH = (lambda value: isinstance(value, bool), "true or false")

# The names in the file, each with its test and what passes it. Never rename one.
_ALLOWED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "volume": (_is_volume, f"a whole number from 0 to {MAX_VOLUME}"),
    "muted": _SWITCH,
    "dash_by_default": _SWITCH,
    "gentle": _SWITCH,
    "carving_speed": (_is_speed, f"a number from {MIN_CARVING_SPEED:g} to {MAX_CARVING_SPEED:g}"),
    "reduced_motion": _SWITCH,
    "high_contrast": _SWITCH,
    "ghost": _SWITCH,
    "full_screen": _SWITCH,
    "keys": (lambda value: isinstance(value, dict), "a list of key names for each action"),
}


class _NewerFileError(Exception):
    pass


class SettingsFile:
    """Never raises: trouble becomes a notice, and the settings then last for this sitting."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._notices: list[str] = []
        self._trouble: str | None = None
        self.settings = Settings()
        self._as_saved = Settings()
        try:
            content, stored, faults = self._read()
            self.settings, self._as_saved = stored, deepcopy(stored)
            if faults:
                self._keep(content, faults)
                self._write(stored)
        except (OSError, _NewerFileError) as error:
            self._report(error)

    def save(self) -> None:
        """Write what this game has changed over what is in the file, which a second game may have changed."""
        try:
            content, stored, faults = self._read()
            if faults:
                self._keep(content, faults)
            if faults or content is None:
                stored = self.settings
            for name in _ALLOWED:
                if getattr(self.settings, name) != getattr(self._as_saved, name):
                    setattr(stored, name, getattr(self.settings, name))
            self._write(stored)
        except (OSError, _NewerFileError) as error:
            self._report(error)
        else:
            self._as_saved, self._trouble = deepcopy(self.settings), None

    def take_notices(self) -> list[str]:
        """What the player has not yet been told."""
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> tuple[bytes | None, Settings, list[str]]:
        try:
            content = self._path.read_bytes()
        except FileNotFoundError:
            return None, Settings(), []
        return content, *_decode(content)

    def _write(self, settings: Settings) -> None:
        values = {"version": VERSION} | {name: getattr(settings, name) for name in _ALLOWED}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self._path) as file:
            file.write(f"{json.dumps(values, indent=2)}\n".encode())

    def _keep(self, content: bytes | None, faults: list[str]) -> None:
        copy = keep_copy(self._path, content or b"")
        more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
        self._notices.append(
            f"The settings file is damaged: {faults[0]}{more}. "
            f"It is kept as {copy.name}, and its good values are in use."
        )

    def _report(self, error: OSError | _NewerFileError) -> None:
        if isinstance(error, OSError):
            trouble = (
                f"Not saving settings: {error.strerror}. "
                f"Check the disk's space and the permissions of {printable(str(self._path))}."
            )
        else:
            trouble = (
                "The settings file is from a newer release and is left untouched. "
                "Not saving settings until you update Mazecarver."
            )
        if trouble != self._trouble:
            self._trouble = trouble
            self._notices.append(trouble)


def _decode(content: bytes) -> tuple[Settings, list[str]]:
    """The good values, and what is wrong with the rest."""
    values, faults = _parse(content)
    version = values.pop("version", VERSION)
    if type(version) in (int, float) and version > VERSION:
        raise _NewerFileError
    if version != VERSION:
        faults.append(f"`version` must be {VERSION}")
    settings = Settings()
    for name, value in values.items():
        if name not in _ALLOWED:
            faults.append(f"{quoted(name)} is not a setting")
            continue
        is_allowed, allowed = _ALLOWED[name]
        if is_allowed(value):
            setattr(settings, name, value)
        else:
            faults.append(f"`{name}` must be {allowed}")
    settings.volume = int(settings.volume)  # some editors write 70.0
    for action in [action for action, keys in settings.keys.items() if not _is_binding(keys)]:
        del settings.keys[action]
        faults.append(f"the keys for {quoted(action)} must be a list of names")
    return settings, faults


def _parse(content: bytes) -> tuple[dict[str, Any], list[str]]:
    try:
        values = json.loads(content)
    except json.JSONDecodeError as error:
        return _legible_values(error.doc), [f"line {error.lineno} is not JSON"]
    except (ValueError, RecursionError):
        values = None
    return (values, []) if isinstance(values, dict) else ({}, ["it holds no settings"])


def _legible_values(text: str) -> dict[str, Any]:
    """The settings that are whole in broken JSON, so that one stray comma does not cost them all."""
    values = {}
    for name in ("version", *_ALLOWED):
        if found := re.search(rf'"{name}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                value, end = json.JSONDecoder().raw_decode(text, found.end())
                # A number must be seen to end: 3 may be what is left of 35, and 1 of 1,5.
                if re.match(r"\s|}|,(?!\d)", text[end : end + 2]):
                    values[name] = value
    return values
