"""The window in Korean."""

import re

from tests.tour import TIER, tour

KEYS = "Enter Esc Tab Shift Ctrl Space PgUp PgDn Backspace Delete Insert Pause WASD IJKL"
NAMES = "MAZECARVER Mazecarver PDF PNG YAML Letter WWW yaml mazecarver check FILE wrong algoritm algorithm"
CODES_AND_PATHS = r"\S*(\d+x\d|/|\.yaml)\S*"


def test_no_english_is_left_on_any_screen(newcomer, home):
    newcomer.app.choose_language("ko")
    allowed, left = f"{KEYS} {NAMES} {TIER}", set()
    for name in tour(newcomer, home):
        for text, _box in newcomer.texts():
            words = re.findall("[A-Za-z]{3,}", re.sub(CODES_AND_PATHS, "", text))
            left |= {(name, text) for word in words if word not in allowed}
    assert not left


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
