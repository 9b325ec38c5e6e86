"""The player's settings, and the JSON file that keeps them. docs/dev/formats.md describes the file."""

# Ruff takes each call of `_setting` for a shared default value, but it returns a field of attrs.
# ruff: noqa: RUF009

import json
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import attrs
from attrs.validators import (
    and_,
    deep_iterable,
    deep_mapping,
    ge,
    in_,
    instance_of,
    le,
    matches_re,
    max_len,
    min_len,
    not_,
    optional,
)

from game.errors import InputError, quoted
from game.files.atomic_write import cause_of, keep_copy, replacing
from game.files.languages import languages, parse_language
from game.rules.modes.race import PACES
from game.words import N_, _

Values = dict[str, Any]
Validator = Callable[[Any, Any, Any], object]


def _version_2_from_1(values: Values) -> Values:
    return {"window_size": None, "music_volume": 40, "tips": {}} | values


# The first function makes version 2 from version 1, and so on.
MIGRATIONS = (_version_2_from_1,)
FILE_NAME = "settings.json"
VERSION = len(MIGRATIONS) + 1


def _list_of(member: Validator) -> Validator:
    return deep_iterable(member, instance_of(list))


def _dict_of(value: Validator) -> Validator:
    return deep_mapping(instance_of(str), value, instance_of(dict))


# Python counts True and False as whole numbers, but a setting must not.
_WHOLE_NUMBER: Validator = and_(instance_of(int), not_(instance_of(bool)))
_NUMBER: Validator = and_(instance_of((int, float)), not_(instance_of(bool)))
_NAMES = _list_of(instance_of(str))
_INITIALS = matches_re(r"(?s)\s*+.{0,3}\s*")  # up to three letters, not counting spaces round them


def _setting(default: object, allowed: str, *validators: Validator) -> Any:
    """Declare a setting. `allowed` tells the player in words what the validators accept."""
    return attrs.field(default=default, validator=list(validators), metadata={"allowed": allowed})


def _switch(default: bool) -> Any:
    return _setting(default, N_("true or false"), instance_of(bool))


def _volume(default: int) -> Any:
    return _setting(default, N_("a whole number from 0 to 100"), _WHOLE_NUMBER, ge(0), le(100))


# Values are checked as they come from the file. The game's own assignments are not, so they never raise.
@attrs.define(on_setattr=attrs.setters.NO_OP)
class Settings:
    """The fields' names are the names in the file, so never rename one."""

    volume: int = _volume(70)
    music_volume: int = _volume(40)
    muted: bool = _switch(False)
    dash_by_default: bool = _switch(False)
    gentle: bool = _switch(False)
    carving_speed: float = _setting(1.0, N_("a number from 0.25 to 4"), _NUMBER, ge(0.25), le(4))
    reduced_motion: bool = _switch(False)
    high_contrast: bool = _switch(False)
    ghost: bool = _switch(True)
    full_screen: bool = _switch(False)
    lesson: bool = _switch(False)
    true_pace: bool = _switch(False)
    large_text: bool = _switch(False)
    # This is what Watch was last set up to show.
    watch: dict[str, list[str]] = _setting(
        attrs.Factory(dict), N_("lists of codes and solvers"), _dict_of(_NAMES)
    )
    # These are the initials of a race's players, in order.
    initials: list[str] = _setting(
        attrs.Factory(list), N_("a list of up to three letters for each player"), _list_of(_INITIALS)
    )
    rival_pace: str = _setting("even", N_("easy, even or hard"), in_(list(PACES)))
    paper: str = _setting("a4", N_("a4 or letter"), in_(["a4", "letter"]))
    # None stands for the system's language.
    language: str | None = _setting(
        None, N_("a language's code, such as ko, or null"), optional(in_(languages()))
    )
    window_size: list[int] | None = _setting(
        None, N_("two whole numbers"), optional(and_(_list_of(_WHOLE_NUMBER), min_len(2), max_len(2)))
    )
    # For each tip, this counts the runs that it has been shown in.
    tips: dict[str, int] = _setting(attrs.Factory(dict), N_("a count for each tip"), _dict_of(_WHOLE_NUMBER))
    # Only rebound actions are here. Each is checked by itself, so that a bad one does not cost the others.
    keys: dict[str, list[str]] = _setting(
        attrs.Factory(dict), N_("a list of key names for each action"), instance_of(dict)
    )

    def initials_of(self, number: int) -> str:
        """Return the initials of the player who has that number in a race, from 1."""
        if number > len(self.initials):
            return ""
        return self.initials[number - 1].strip().upper()

    @property
    def own_initials(self) -> str:
        """The initials on a challenge, which are those of a race's first player."""
        return self.initials_of(1)


_FIELDS = attrs.fields_dict(Settings)


class _Decoded(NamedTuple):
    values: Values  # empty if nothing in the file can be used
    faults: list[str]


class SettingsFile:
    """Nothing here raises. The player is told of any trouble, and the settings then last for this sitting."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self._path = folder / FILE_NAME
        self._tell = tell
        self._trouble_told = ""
        self.settings = Settings()
        self._as_saved = attrs.asdict(self.settings)
        self.save()  # With nothing changed yet, this only reads the file.

    def save(self) -> None:
        """Write what this game has changed, and take over the rest from the file, which may be edited."""
        try:
            self._merge_with_file()
        except (OSError, InputError) as error:
            cause = cause_of(error, self._path)
            if cause != self._trouble_told:
                self._tell(_("Not saving settings: {cause}.", cause=cause))
            self._trouble_told = cause
        else:
            self._as_saved = attrs.asdict(self.settings)
            self._trouble_told = ""

    def _merge_with_file(self) -> None:
        current = attrs.asdict(self.settings)
        changed = {name: value for name, value in current.items() if value != self._as_saved[name]}
        content = b""
        stored = _Decoded({}, [])
        if self._path.exists():
            content = self._path.read_bytes()
            stored = _decode(content, self._as_saved)

        self._as_saved |= stored.values
        for name, value in deepcopy(self._as_saved | changed).items():
            setattr(self.settings, name, value)

        if stored.faults:
            copy = keep_copy(self._path, content)
            self._write()
            self._tell(_damage_notice(stored, copy))
        elif changed:
            self._write()

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"version": VERSION} | attrs.asdict(self.settings), indent=2)
        with replacing(self._path) as file:
            file.write(f"{text}\n".encode())


def stored_language(folder: Path) -> str | None:
    """Return the language that the settings name, if any, before they are loaded and can give a warning."""
    try:
        settings = json.loads((folder / FILE_NAME).read_bytes())
        if isinstance(settings, dict) and isinstance(settings.get("language"), str):
            return parse_language(settings["language"])
    except (OSError, ValueError, RecursionError):
        pass  # `SettingsFile` reports the file's faults.
    return None


def stored_settings(folder: Path) -> Settings:
    """Return the settings for a command that only reads them. Whatever cannot be read has its default."""
    try:
        stored = _decode((folder / FILE_NAME).read_bytes(), before=attrs.asdict(Settings()))
    except (OSError, InputError):
        return Settings()
    return Settings(**stored.values)


def _damage_notice(stored: _Decoded, copy: Path) -> str:
    more = ""
    if len(stored.faults) > 1:
        more = " " + _("(and {count} more)", count=len(stored.faults) - 1)
    return _(
        "In the settings file, {fault}{more}. {use}, and it is kept as {name}.",
        fault=stored.faults[0],
        more=more,
        use=_("Its good values are in use") if stored.values else _("None of it is in use"),
        name=copy.name,
    )


def _decode(content: bytes, before: Values) -> _Decoded:
    """Read a settings file of any version. A setting with a wrong value stays as it was `before`."""
    try:
        written = json.loads(content, parse_float=_parse_number)
    except (ValueError, RecursionError) as error:
        return _Decoded({}, [_("line {line} is not JSON", line=getattr(error, "lineno", 1))])
    if not isinstance(written, dict):
        return _Decoded({}, [_("there are no settings")])

    faults = []
    version = written.pop("version", 1)
    if isinstance(version, int | float) and version > VERSION:
        raise InputError(_("the file is from a newer release, and is left untouched; update Mazecarver"))
    if version not in range(1, VERSION + 1):
        faults.append(_("`version` must be 1 to {version}", version=VERSION))
        version = VERSION
    for migrate in MIGRATIONS[version - 1 :]:
        written = migrate(written)

    checked = _check(written, before)
    return _Decoded(checked.values, faults + checked.faults)


def _parse_number(text: str) -> int | float:
    """Read a number that has a point. Some editors write 70.0 for 70."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _check(written: Values, before: Values) -> _Decoded:
    """Check each setting by itself, so that a wrong one does not cost the others."""
    values = attrs.asdict(Settings())
    faults = []
    for written_name, written_value in written.items():
        name = _tidy(written_name)
        value = _tidy(written_value)
        if name not in _FIELDS:
            faults.append(_("{name} is not a setting", name=quoted(name)))
        elif _accepts(_FIELDS[name].validator, _FIELDS[name], value):
            values[name] = value
        else:
            values[name] = before[name]
            allowed = _(_FIELDS[name].metadata["allowed"])
            faults.append(_("`{name}` must be {allowed}", name=name, allowed=allowed))

    for action, keys in list(values["keys"].items()):
        if not _accepts(_NAMES, _FIELDS["keys"], keys):
            del values["keys"][action]
            faults.append(_("the keys for {action} must be a list of names", action=quoted(action)))
    return _Decoded(values, faults)


def _tidy(value: Any) -> Any:
    """Drop letter case and outer spaces from a name or a word. Other values are left alone."""
    return value.strip().lower() if isinstance(value, str) else value


def _accepts(validator: Any, field: "attrs.Attribute[Any]", value: object) -> bool:
    try:
        validator(None, field, value)
    except (TypeError, ValueError, RecursionError):  # attrs quotes the value, which may be nested too deeply.
        return False
    return True
