"""Plays the game's sounds, or nothing where there is no sound card."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic

from pyglet import media

from game.files.settings import Settings
from game.ui.sound.tones import CARVING_NOTES, SOUNDS, wav

MOST_VOICES = 18  # One sound more than this cuts off the oldest.
RETRY_SECONDS = 2  # How long to stay silent after the sound device has gone away.

CARVING_BEAT = 0.11  # In seconds.
# The carving's patter repeats this figure. Each number is the degrees of the scale above its lowest note.
_CARVING_FIGURE = (0, 2, 1, 3)


class _Voice(media.Player):
    """A player of one sound, which can be deleted even after its device has gone away."""

    def delete(self) -> None:
        with suppress(Exception):  # Every driver has its own error for this.
            super().delete()


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sources: dict[str, media.Source] = {}  # The sounds that have been made so far, by name.
        self._voices: deque[media.Player] = deque()  # The oldest comes first.
        self._seconds_until_beat = 0.0
        self._beat_count = 0
        self._retry_at = 0.0
        driver = media.get_audio_driver()
        self._silent = driver is None or type(driver).__name__ == "SilentDriver"

    def load_next_sound(self) -> None:
        """Make one more sound. With one in each early frame, none has to be made in the middle of a run."""
        if self._silent:
            return
        for name in SOUNDS:
            if name not in self._sources:
                self._source(name)
                return

    def _source(self, name: str) -> media.Source:
        """Return a sound, which is made at its first use."""
        if name not in self._sources:
            # The file name only tells pyglet the format.
            self._sources[name] = media.load("sound.wav", wav(name), streaming=False)
        return self._sources[name]

    def play(self, name: str, is_music: bool = False) -> None:
        percent = self._settings.music_volume if is_music else self._settings.volume
        if self._silent or self._settings.muted or percent == 0 or monotonic() < self._retry_at:
            return
        if len(self._voices) >= MOST_VOICES:
            self._voices.popleft().delete()
        voice = _Voice()
        voice.volume = (percent / 100) ** 2  # Squared, the setting's steps sound about even.
        voice.queue(self._source(name))
        try:
            voice.play()
        except Exception:  # The device has gone away, and every driver has its own error for that.
            self._retry_at = monotonic() + RETRY_SECONDS
        else:
            self._voices.append(voice)

    def play_all(self, names: Iterable[str]) -> None:
        for name in names:
            self.play(name)

    def carving(self, seconds: float, fraction: float) -> None:
        """Play a patter that climbs the scale with the `fraction` of the carving that is done."""
        self._seconds_until_beat -= seconds
        if self._seconds_until_beat > 0:
            return
        self._seconds_until_beat = CARVING_BEAT
        self._beat_count += 1
        highest_start = CARVING_NOTES - 1 - max(_CARVING_FIGURE)
        start = int(fraction * highest_start)
        note = start + _CARVING_FIGURE[self._beat_count % len(_CARVING_FIGURE)]
        self.play(f"carve {note}")

    def close(self) -> None:
        while self._voices:
            self._voices.pop().delete()
