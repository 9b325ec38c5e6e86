"""Plays the game's sounds, or nothing where there is no sound card."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic

from pyglet import media

from game.files.settings import Settings
from game.ui.sound.tones import CARVING_NOTES, SOUNDS, wav

MOST_VOICES = 14
CARVING_BEAT = 0.11
RETRY_SECONDS = 2


class _Voice(media.Player):
    def delete(self) -> None:
        with suppress(Exception):  # every driver has its own error for a device that has gone away
            super().delete()


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sources: dict[str, media.Source] = {}
        self._voices: deque[media.Player] = deque()
        self._until_beat = 0.0
        self._beats = 0
        self._back_at = 0.0  # when to try again, after the device went away
        driver = media.get_audio_driver()
        self._silent = driver is None or type(driver).__name__ == "SilentDriver"

    def rehearse(self) -> None:
        """Make one more sound, so that none has to be made in the middle of a run."""
        if not self._silent and (name := next((name for name in SOUNDS if name not in self._sources), None)):
            self._source(name)

    def _source(self, name: str) -> media.Source:
        if name not in self._sources:
            self._sources[name] = media.load("sound.wav", wav(name), streaming=False)
        return self._sources[name]

    def play(self, name: str, is_music: bool = False) -> None:
        volume = self._settings.music_volume if is_music else self._settings.volume
        if self._silent or self._settings.muted or not volume or monotonic() < self._back_at:
            return
        if len(self._voices) >= MOST_VOICES:
            self._voices.popleft().delete()
        voice = _Voice()
        voice.volume = (volume / 100) ** 2
        voice.queue(self._source(name))
        try:
            voice.play()
            self._voices.append(voice)
        except Exception:
            self._back_at = monotonic() + RETRY_SECONDS

    def play_all(self, names: Iterable[str]) -> None:
        for name in names:
            self.play(name)

    def carving(self, seconds: float, fraction: float) -> None:
        """A patter that climbs the scale as the carving nears its end."""
        self._until_beat -= seconds
        if self._until_beat <= 0:
            self._until_beat = CARVING_BEAT
            self._beats += 1
            self.play(f"carve {int(fraction * (CARVING_NOTES - 4)) + (0, 2, 1, 3)[self._beats % 4]}")

    def close(self) -> None:
        while self._voices:
            self._voices.pop().delete()
