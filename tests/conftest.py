import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the player's own records, settings or tiers."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZECARVER_HOME", str(folder))
    return folder
