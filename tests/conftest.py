from gettext import NullTranslations

import pytest

from game.words import speak


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the player's own records, settings or tiers."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZECARVER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the system speaks, or the test before this one chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    speak(NullTranslations())
