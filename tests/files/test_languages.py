"""The catalogues against the game's words, and the choice of a language."""

from string import Formatter

import pytest

from game.errors import InputError
from game.files import languages
from game.files.fonts import BOLD, SANS, bundled_for
from game.words import _, ngettext, translate_name, use_translations
from tests.catalogue import read, template

CATALOGUES = sorted(languages.FOLDER.glob("*.po"))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module", params=CATALOGUES, ids=lambda path: path.stem)
def messages(request):
    return [message for message in read(request.param) if message.id]


def test_every_message_of_the_game_is_translated_and_no_other(messages):
    wanted = {(message.context, *forms(message.id)) for message in template() if message.id}
    done = {
        (each.context, *forms(each.id)) for each in messages if all(forms(each.string)) and not each.fuzzy
    }
    assert done == wanted, "run `python -m tests.catalogue`, and fill in what is empty"


def test_a_translation_has_the_values_of_its_original(messages):
    for message in messages:
        for text in forms(message.string):
            assert fields(text) == fields(forms(message.id)[-1]), message.id


def test_the_bundled_fonts_have_every_letter_in_both_weights(messages):
    for letter in {letter for message in messages for text in forms(message.string) for letter in text}:
        assert bundled_for(letter, SANS), letter
        assert "bold" in bundled_for(letter, BOLD).name.lower(), letter


def test_korean_has_its_own_word_order_plural_and_names():
    use_translations(languages.translations("ko"))
    assert _("{number} of {count}", number=2, count=5) == "5개 중 2개"
    assert [ngettext("{count:,} step", "{count:,} steps", count) for count in (1, 2000)] == [
        "1걸음",
        "2,000걸음",
    ]
    assert [translate_name(name) for name in ("Thicket", "Daily 2026-12-26", "Mine")] == [
        "덤불",
        "데일리 2026-12-26",
        "Mine",
    ]
    assert translate_name("Settings") == "Settings"  # a player's level, which is no word of the game's


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.system_language() == code


def test_a_new_language_is_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    with pytest.raises(InputError, match=r"choose from en$"):
        languages.parse_language("eo")
    (tmp_path / "eo.po").write_text('msgid "Play"\nmsgstr "Ludi"\n')
    use_translations(languages.translations(languages.parse_language(" EO ")))
    assert (_("Play"), _("Quit")) == ("Ludi", "Quit")
