"""The language that the window speaks. Until one is chosen, as in the commands, that is English."""

import re
from gettext import NullTranslations

_chosen = [NullTranslations()]


def speak(translations: NullTranslations) -> None:
    _chosen[0] = translations


def _(message: str | None, /, **values: object) -> str:
    """A whole sentence or label, with its {values} filled in."""
    text = _chosen[0].gettext(message) if message else ""
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is only stored. It goes through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _chosen[0].ngettext(one, many, count).format(count=count, **values)


def named(name: str | None) -> str:
    """A shipped tier's or level's name, or its description. A number or a date at its end stays."""
    stem = re.sub(" [0-9-]+$", "", name or "")
    return _chosen[0].pgettext("name", stem) + name[len(stem) :] if name else ""
