from itertools import pairwise

import pytest
from pyglet import media

from game.ui.sound.tones import SAMPLE_RATE, SOUNDS, Note, samples, wav


@pytest.mark.parametrize("name", SOUNDS)
def test_every_sound_is_soft_short_and_free_of_clicks(name):
    heard = samples(SOUNDS[name])
    assert 0.03 < max(map(abs, heard)) < 0.5
    assert max(abs(heard[0]), abs(heard[-1])) < 0.001
    assert len(heard) < SAMPLE_RATE
    # Padded, since PulseAudio stays silent for anything much shorter.
    assert media.load("sound.wav", wav(name), streaming=False).duration == 1


def test_the_fifth_degree_of_the_scale_is_concert_pitch():
    heard = samples((Note(0, 4, 1, 0.5),))
    assert sum(before < 0 <= after for before, after in pairwise(heard)) == pytest.approx(440, abs=1)


def test_each_thing_that_happens_has_its_sound(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.speaker, "play", lambda name, is_music=False: is_music or heard.append(name))
    game.tap("ENTER", "ENTER")
    game.wait(1)
    game.tap("ESCAPE", "ESCAPE")
    game.play("dfs-3x1-1", time_limit=12)
    game.wait(5)
    game.tap("UP", "H")
    game.clear()
    game.tap("R")
    game.wait_until(lambda: game.on == "Result")
    kinds = {name.rstrip("0123456789 ") for name in heard}
    assert kinds == {"carve", "count", "go", "tick", "bump", "hint", "step", "cleared", "time up"}


def test_volume_and_mute_reach_the_player(game):
    speaker, settings = game.app.speaker, game.app.settings
    speaker._silent = False  # pyglet's silent driver plays like any other
    settings.volume = 50
    speaker.play("bump")
    assert [(voice.volume, voice.playing) for voice in speaker._voices] == [(0.25, True)]
    settings.music_volume = 20
    speaker.play("tune 0", is_music=True)
    assert speaker._voices[1].volume == pytest.approx(0.04)
    game.tap("M")
    speaker.play("bump")
    speaker.play("tune 0", is_music=True)
    assert len(speaker._voices) == 2
