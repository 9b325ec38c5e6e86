"""What the game says as it starts is already in the player's language."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.files.settings import stored_language

# This runs the real command, and prints the messages in place of entering the event loop.
PRINT_FIRST_MESSAGES = """
import json
import arcade
from game.cli import main

def print_messages(window):
    problems = [problem for file in window.app.campaign.files for problem in file.problems]
    print(json.dumps([*window.app.footer.warnings, *problems]))

arcade.Window.run = print_messages
main()
"""
BROKEN_TIER = "levels:\n  - algoritm: prim\n"


def is_korean(text):
    return re.search("[가-힣]", text) is not None


@pytest.mark.parametrize(
    ("flags", "stored", "system", "in_korean"),
    [
        pytest.param(["--language", "ko"], None, "en", True, id="flag"),
        pytest.param([], "ko", "en", True, id="setting"),
        pytest.param([], None, "ko", True, id="system"),
        pytest.param(["--language", "en"], "ko", "ko", False, id="flag over setting"),
    ],
)
@pytest.mark.quick_cases("setting")
def test_warnings_about_settings_records_keys_and_tiers_are_in_the_chosen_language(
    game, tmp_path, monkeypatch, flags, stored, system, in_korean
):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "broken.yaml").write_text(BROKEN_TIER)
    (tmp_path / "records.sqlite").write_text("This is no database." * 99)
    settings = {"language": stored, "volume": -1, "keys": {"fly": ["J"]}}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    # Choosing a level by name reads the tiers before the window opens.
    command = [sys.executable, "-c", PRINT_FIRST_MESSAGES, "play", "--level", "First Steps", *flags]
    with monkeypatch.context() as patch:
        patch.setenv("MAZECARVER_HOME", str(tmp_path))
        patch.setenv("LANGUAGE", system)
        output = subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=60)
    messages = json.loads(output)  # The tier's mistake is both a warning and one of its problems.
    assert [is_korean(message) for message in messages] == [in_korean] * 5, messages


def test_the_mistakes_of_a_tier_follow_a_change_of_language(game, home):
    (home / "levels").mkdir(exist_ok=True)
    (home / "levels" / "broken.yaml").write_text(BROKEN_TIER)
    assert not is_korean(game.app.campaign.reload()[-1].problems[0])
    game.click_on("Settings")
    game.click_on("Language")
    assert is_korean(game.app.campaign.reload()[-1].problems[0])


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"language": 3}', b'{"language": "tlh"}'])
def test_a_damaged_settings_file_names_no_language(home, content):
    (home / "settings.json").write_bytes(content)
    assert stored_language(home) is None
