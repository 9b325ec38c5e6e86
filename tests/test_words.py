"""Translating the names of tiers and levels."""

from gettext import NullTranslations

import pytest

from game import words


class Shouting(NullTranslations):
    def pgettext(self, context, message):
        return message.upper()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Level 12", "LEVEL 12"),
        ("Daily 2026-03-01", "DAILY 2026-03-01"),
        ("Made in 2026\n", "MADE IN 2026\n"),
        (None, ""),
    ],
)
def test_a_name_is_translated_and_keeps_the_number_at_its_end(name, shown, monkeypatch):
    monkeypatch.setattr(words, "_translations", Shouting())
    assert words.translate_name(name) == shown
