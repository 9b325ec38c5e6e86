"""The languages that there are catalogues for, and which of them the system speaks."""

import io
import locale
import os
import re
import subprocess
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game.errors import InputError, quoted
from game.files.paths import shipped

FOLDER = shipped("assets") / "languages"


def languages() -> list[str]:
    """Return the codes of the game's languages, with English first."""
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]


def parse_language(text: str) -> str:
    code = _language_code(text)
    if code not in languages():
        choices = ", ".join(languages())
        raise InputError(f"{quoted(text)} is not a language of the game; choose from {choices}")
    return code


def _language_code(locale_name: str) -> str:
    """Return the `ko` of a name such as `ko_KR.UTF-8` or `ko-KR`."""
    return re.split("[-_.]", locale_name.strip().casefold())[0]


def system_language() -> str:
    """Return the first of the system's preferred languages that the game has, or else English."""
    for locale_name in _system_locales():
        code = _language_code(locale_name)
        if code in languages():
            return code
    return "en"


def _system_locales() -> list[str]:
    """Return the names of the locales that the user prefers, with the favourite first."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # A program that the Finder starts has none of those variables.
        return [subprocess.getoutput("defaults read -g AppleLocale")]
    return []


@cache
def translations(code: str) -> NullTranslations:
    """Return a language's translations. Its catalogue is compiled here, so that a language is one file."""
    if code == "en":
        return NullTranslations()
    # Babel is slow to import, and English does not need it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)
