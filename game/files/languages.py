"""The languages that there are catalogues for, and which of them the system speaks."""

import io
import locale
import os
import subprocess
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game.errors import InputError, quoted
from game.files.paths import shipped

FOLDER = shipped("assets") / "languages"


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]


def parse_language(text: str) -> str:
    if (code := _code(text)) not in languages():
        raise InputError(
            f"{quoted(text)} is not a language of the game; choose from {', '.join(languages())}"
        )
    return code


def _code(name: str) -> str:
    """Of a name such as `ko_KR.UTF-8`."""
    return name.strip().casefold().replace("-", "_").replace(".", "_").partition("_")[0]


def system_language() -> str:
    names = [os.environ.get(variable, "") for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        from ctypes import windll

        names.append(locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":  # what the Finder starts has none of those variables
        names.append(subprocess.getoutput("defaults read -g AppleLocale"))
    wanted = map(_code, next(filter(None, names), "").split(":"))
    return next((code for code in wanted if code in languages()), "en")


@cache
def translations(code: str) -> NullTranslations:
    """A catalogue is compiled as it is read, so that a language is that one file."""
    if code == "en":
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (FOLDER / f"{code}.po").open("rb") as file:
        write_mo(compiled := io.BytesIO(), read_po(file))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
