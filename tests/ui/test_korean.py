"""The window in Korean."""

import re
import subprocess

import pytest

from game.files.languages import translations
from tests.desktop import running, wait_for
from tests.tour import TIER_DESCRIPTION, TIER_NAME, tour

KEYS = "Enter Esc Tab Shift Ctrl Space PgUp PgDn Backspace Delete WASD IJKL"
NAMES = "MAZECARVER PDF PNG WWW mazecarver check FILE wrong algoritm algorithm"
CODES_AND_PATHS = r"\S*(\d+x\d|/|\.yaml)\S*"
ALLOWED = set(f"{KEYS} {NAMES}".split())
# The words of these phrases are allowed only together, since the game has some of them as messages.
PHRASES = TIER_NAME, TIER_NAME[:15] + "…", TIER_DESCRIPTION, "迷宮 labyrinth", "P,  Pause"


def english_on_screen(game):
    """The lines that hold an English word, other than the names of keys, of files and of the tour's tier."""
    lines = []
    for text, _box in game.texts():
        ours = re.sub(CODES_AND_PATHS, "", text)
        for phrase in PHRASES:
            ours = ours.replace(phrase.strip(), "")
        if set(re.findall("[A-Za-z]{2,}", ours)) - ALLOWED:
            lines.append(text)
    return lines


@pytest.mark.sweep
def test_no_english_is_left_on_any_screen(newcomer, home):
    newcomer.app.choose_language("ko")
    left = set()
    for name in tour(newcomer, home):
        left |= {(name, text) for text in english_on_screen(newcomer)}
    assert not left


@pytest.mark.parametrize("message", ["Back", "on", "Keys"])
def test_a_message_that_lacks_its_translation_is_noticed(game, monkeypatch, message):
    """Back is the start of Backspace, which stays in English, and the tour's own tier has the word on."""
    game.app.choose_language("ko")
    game.click_on("Settings")
    assert english_on_screen(game) == []
    monkeypatch.delitem(translations("ko")._catalog, message)
    assert set(english_on_screen(game)) == {message}


def test_the_setting_outlasts_a_restart_and_records_are_shared_between_languages(game):
    game.click_on("Settings")
    game.click_on("Language")
    assert game.shows("한국어") and game.shows("음량")
    game.restart()
    assert game.shows("플레이")
    game.tap("ENTER", "ENTER")
    game.skip_carving()
    game.clear()
    assert game.shows("첫걸음 클리어")
    game.app.set("language", "en")
    game.restart().click_on("Records")
    assert game.shows("First Steps")


def test_another_program_pastes_the_whole_of_a_korean_result(game):
    game.window.set_clipboard_text(line := "Mazecarver 2026-12-26: 0:31.20, 에이스, 첫 도전")
    paste = "xclip", "-out", "-selection", "clipboard"
    with running(*paste, stdout=subprocess.PIPE) as other_program:

        def has_pasted():
            game.window.display.select()  # This lets the window answer the other program.
            return other_program.poll() is not None

        wait_for(has_pasted, "the paste")
        assert other_program.stdout.read() == line.encode()
    assert game.window.get_clipboard_text() == line
