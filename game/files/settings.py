"""The player's settings, and the JSON file that keeps them. docs/storage.md describes it."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.errors import InputError, printable, quoted
from game.files.atomic_write import keep_copy, replacing
from game.files.languages import languages
from game.rules.modes.race import PACES
from game.words import N_, _

Values = dict[str, Any]

# The first makes version 2 from version 1, and so on.
MIGRATIONS: tuple[Callable[[Values], Values], ...] = (
    lambda values: {"window_size": None, "music_volume": 40, "tips": {}} | values,
)
VERSION = len(MIGRATIONS) + 1


@dataclass
class Settings:
    """These are the names in the file: never rename one."""

    volume: int = 70
    music_volume: int = 40
    muted: bool = False
    dash_by_default: bool = False
    gentle: bool = False
    carving_speed: float = 1.0
    reduced_motion: bool = False
    high_contrast: bool = False
    ghost: bool = True
    full_screen: bool = False
    lesson: bool = False
    true_pace: bool = False
    large_text: bool = False
    watch: dict[str, list[str]] = field(default_factory=dict)  # what it was last set up to show
    initials: list[str] = field(default_factory=list)  # of a race's players, in order
    rival_pace: str = "even"
    paper: str = "a4"
    language: str | None = None  # or the system's
    window_size: list[int] | None = None
    tips: dict[str, int] = field(default_factory=dict)  # the runs that each has been shown in
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the actions that the player rebound


def _is_list(value: Any, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


# What each may be, in words and as a test. The others are switches.
_SWITCH = N_("true or false"), lambda value: isinstance(value, bool)
_VOLUME = N_("a whole number from 0 to 100"), lambda value: type(value) is int and 0 <= value <= 100
_ALLOWED: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "volume": _VOLUME,
    "music_volume": _VOLUME,
    "tips": (
        N_("a count for each tip"),
        lambda value: isinstance(value, dict) and _is_list([*value.values()], int),
    ),
    "carving_speed": (
        N_("a number from 0.25 to 4"),
        lambda value: type(value) in (int, float) and 0.25 <= value <= 4,
    ),
    "window_size": (
        N_("two whole numbers"),
        lambda value: value is None or (_is_list(value, int) and len(value) == 2),
    ),
    "watch": (
        N_("lists of codes and solvers"),
        lambda value: isinstance(value, dict) and all(_is_list(each, str) for each in value.values()),
    ),
    "initials": (
        N_("a list of up to three letters for each player"),
        lambda value: _is_list(value, str) and all(len(each.strip()) <= 3 for each in value),
    ),
    "rival_pace": (N_("easy, even or hard"), lambda value: value in [*PACES]),
    "paper": (N_("a4 or letter"), lambda value: value in ("a4", "letter")),
    "language": (N_("a language's code, such as ko, or null"), lambda value: value in (None, *languages())),
    "keys": (N_("a list of key names for each action"), lambda value: isinstance(value, dict)),
}


class SettingsFile:
    """Never raises: trouble is told, and the settings then last for this sitting."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self._path, self._tell = folder / "settings.json", tell
        self._trouble = ""
        self.settings = Settings()
        self._as_saved = asdict(self.settings)
        self.save()

    def save(self) -> None:
        """Write what this game has changed. Take over the rest from the file, which may have been edited."""
        now = asdict(self.settings)
        changed = {name: value for name, value in now.items() if value != self._as_saved[name]}
        try:
            content = self._path.read_bytes() if self._path.exists() else None
            good, faults = _decode(content, self._as_saved) if content is not None else ({}, [])
            self._as_saved |= good
            vars(self.settings).update(deepcopy(self._as_saved | changed))
            if content is not None and faults:
                copy = keep_copy(self._path, content)
            if changed or faults:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                text = json.dumps({"version": VERSION} | asdict(self.settings), indent=2)
                with replacing(self._path) as file:
                    file.write(f"{text}\n".encode())
        except (OSError, InputError) as error:
            cause = (
                _("{strerror}; check {path}", strerror=error.strerror, path=self._path)
                if isinstance(error, OSError)
                else str(error)
            )
            if cause != self._trouble:
                self._tell(_("Not saving settings: {cause}.", cause=printable(cause)))
            self._trouble = cause
            return
        self._as_saved, self._trouble = asdict(self.settings), ""
        if faults:
            more = " " + _("(and {count} more)", count=len(faults) - 1) if faults[1:] else ""
            use = _("Its good values are in use") if good else _("None of it is in use")
            self._tell(
                _(
                    "In the settings file, {fault}{more}. {use}, and it is kept as {name}.",
                    fault=faults[0],
                    more=more,
                    use=use,
                    name=copy.name,
                )
            )


def _decode(content: bytes, before: Values) -> tuple[Values, list[str]]:
    """The settings, with a wrong one left as it was before, and what is wrong."""
    try:
        # Some editors write 70.0 for 70.
        values = json.loads(
            content, parse_float=lambda text: int(x) if (x := float(text)).is_integer() else x
        )
    except (ValueError, RecursionError) as error:
        return {}, [_("line {line} is not JSON", line=getattr(error, "lineno", 1))]
    if not isinstance(values, dict):
        return {}, [_("there are no settings")]
    good, faults, version = asdict(Settings()), [], values.pop("version", 1)
    if type(version) in (int, float) and version > VERSION:
        raise InputError(_("the file is from a newer release, and is left untouched; update Mazecarver"))
    if version not in range(1, VERSION + 1):
        version, faults = VERSION, [_("`version` must be 1 to {version}", version=VERSION)]
    for migrate in MIGRATIONS[version - 1 :]:
        values = migrate(values)
    for entry in values.items():
        name, value = (each.strip().lower() if isinstance(each, str) else each for each in entry)
        allowed, is_allowed = _ALLOWED.get(name, _SWITCH)
        if name not in good:
            faults.append(_("{name} is not a setting", name=quoted(name)))
        elif is_allowed(value):
            good[name] = value
        else:
            good[name] = before[name]
            faults.append(_("`{name}` must be {allowed}", name=name, allowed=_(allowed)))
    for action in [action for action, keys in good["keys"].items() if not _is_list(keys, str)]:
        del good["keys"][action]
        faults.append(_("the keys for {action} must be a list of names", action=quoted(action)))
    return good, faults
