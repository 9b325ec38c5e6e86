"""Translation of the text that players see.

The window chooses a language with `use_translations`. Until then all text is English, as in the commands.
"""

import re
from gettext import NullTranslations

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """Use these translations for all text from now on."""
    global _translations
    _translations = translations


def _(message: str | None, /, **values: object) -> str:
    """Translate a whole sentence or label, and fill in its {values}."""
    if not message:
        return ""  # For an empty message, gettext would return the catalogue's header.
    text = _translations.gettext(message)
    if values:
        return text.format(**values)
    return text


def N_(message: str) -> str:
    """Mark a message for the catalogue without translating it. Pass it through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate the singular or the plural message, as the count needs, and fill in {count} and {values}."""
    return _translations.ngettext(one, many, count).format(count=count, **values)


def pgettext(context: str, message: str, /) -> str:
    """Translate words that have another sense, and so another translation, elsewhere in the game."""
    return _translations.pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int, /) -> str:
    """Do as `ngettext` does, in a context as for `pgettext`."""
    return _translations.npgettext(context, one, many, count).format(count=count)


def translate_name(name: str | None) -> str:
    """Translate the name or description of a shipped tier or level. A number or a date at its end is kept."""
    if not name:
        return ""
    stem = re.sub(r" [0-9-]+\Z", "", name)
    number_or_date = name.removeprefix(stem)
    return _translations.pgettext("name", stem) + number_or_date
