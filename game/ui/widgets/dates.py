"""The names of months and weekdays in the window's language.

They come from Babel, which is slow to import, so it is imported only when a name is first needed.
"""

from functools import cache

_language = "en"


def name_dates_in(language: str) -> None:
    global _language
    _language = language
    month_name.cache_clear()
    weekday_letters.cache_clear()


@cache
def month_name(month: int) -> str:
    """Returns the name of a month, where January is 1."""
    from babel.dates import get_month_names

    return str(get_month_names("wide", "stand-alone", _language)[month])


@cache
def weekday_letters() -> tuple[str, ...]:
    """Returns the shortest names of the seven weekdays, from Monday on."""
    from babel.dates import get_day_names

    letters = get_day_names("narrow", "stand-alone", _language)
    return tuple(letters[weekday] for weekday in range(7))
