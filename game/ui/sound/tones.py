"""The game's sounds as notes: soft bells on one pentatonic scale, so that any two sound well together.

Rock, iron and hooves have some rumble mixed into their notes.
"""

import wave
from array import array
from collections.abc import Sequence
from io import BytesIO
from math import exp, sin, tau
from random import Random
from typing import NamedTuple

SAMPLE_RATE = 22_050
_BYTES_PER_SAMPLE = 2
_LOUDEST_SAMPLE = 32767

_MIDDLE_C = 261.63  # In hertz.
_PENTATONIC = (0, 2, 4, 7, 9)  # The semitones from C to each degree of the scale.
_SEMITONES_PER_OCTAVE = 12

# These give a note the sound of a bell.
_ATTACK_SECONDS = 0.004
_DECAY = 3  # The exponent by which a note dies away over its length.
_OVERTONE = 0.25  # The loudness of the octave above the note.

# A rumble is noise that glides to a new random level this many times in each period of its note.
_RUMBLE_RATE = 8


class Note(NamedTuple):
    start: float  # In seconds from the start of the sound.
    degree: int  # In degrees of the scale from middle C.
    seconds: float
    loudness: float
    slide: float = 0  # In octaves a second.
    rumble: float = 0  # The share of the note that is noise.


Sound = tuple[Note, ...]


def _single(degree: int, *, seconds: float, loudness: float, slide: float = 0) -> Sound:
    return (Note(0, degree, seconds, loudness, slide),)


def _arpeggio(
    degrees: Sequence[int], *, gap: float, seconds: float, loudness: float, slide: float = 0
) -> Sound:
    """Return notes that start one after another, `gap` seconds apart."""
    return tuple(Note(index * gap, degree, seconds, loudness, slide) for index, degree in enumerate(degrees))


def _scale(name: str, degrees: range, *, seconds: float, loudness: float) -> dict[str, Sound]:
    """Return a sound for each degree. They are called "name 0", "name 1" and so on."""
    sounds = {}
    for number, degree in enumerate(degrees):
        sounds[f"{name} {number}"] = _single(degree, seconds=seconds, loudness=loudness)
    return sounds


def _hoofbeats() -> dict[str, Sound]:
    """Return the Minotaur's step at each loudness. "hoof 0" is the nearest."""
    sounds: dict[str, Sound] = {}
    for number, loudness in enumerate(HOOF_LOUDNESS):
        sounds[f"hoof {number}"] = (Note(0, -4, seconds=0.15, loudness=loudness, slide=-6, rumble=0.4),)
    return sounds


HOOF_LOUDNESS = (0.46, 0.34, 0.24, 0.16, 0.1, 0.06)
CARVING_NOTES = 10
SOUNDS: dict[str, Sound] = {
    **_scale("carve", range(2, 2 + CARVING_NOTES), seconds=0.22, loudness=0.1),
    "step 0": _single(0, seconds=0.05, loudness=0.13, slide=-4),
    "step 1": _single(1, seconds=0.05, loudness=0.11, slide=-4),
    "bump": _single(-5, seconds=0.12, loudness=0.4, slide=-5),
    "move": _single(5, seconds=0.06, loudness=0.1),
    "count": _single(3, seconds=0.16, loudness=0.2),
    "go": _single(8, seconds=0.3, loudness=0.22),
    "hint": _arpeggio([3, 5, 7, 8, 10], gap=0.07, seconds=0.25, loudness=0.12),
    "refuse": _arpeggio([-1, -3], gap=0.09, seconds=0.14, loudness=0.25),
    "tick": _single(9, seconds=0.09, loudness=0.2),
    "key": _arpeggio([7, 10, 5, 12], gap=0.06, seconds=0.3, loudness=0.16),
    "gem": _arpeggio([12, 15], gap=0.05, seconds=0.22, loudness=0.14),
    "portal": (
        Note(start=0, degree=2, seconds=0.28, loudness=0.2, slide=7),
        Note(start=0.1, degree=12, seconds=0.25, loudness=0.1, slide=-3),
    ),
    "shift": _single(-8, seconds=0.16, loudness=0.25, slide=-2),
    "water": _arpeggio([-3, 0, -2, 2, -1], gap=0.08, seconds=0.14, loudness=0.14, slide=6),
    "flooded": _arpeggio([4, 1, -1, -4, -6], gap=0.11, seconds=0.25, loudness=0.2, slide=3),
    "wind-up": (Note(start=0, degree=-2, seconds=0.25, loudness=0.2, slide=7, rumble=0.6),),
    "strike": (
        Note(start=0, degree=-4, seconds=0.42, loudness=0.4, slide=-4, rumble=0.25),
        Note(start=0, degree=6, seconds=0.07, loudness=0.16, rumble=1),
        # Two chips of rock fall afterwards.
        Note(start=0.13, degree=9, seconds=0.05, loudness=0.08, rumble=0.8),
        Note(start=0.22, degree=7, seconds=0.06, loudness=0.06, rumble=0.8),
    ),
    "clink": _arpeggio([14, 13], gap=0.05, seconds=0.06, loudness=0.16, slide=-1),
    "lever": (
        Note(start=0, degree=4, seconds=0.05, loudness=0.3, rumble=0.6),
        # The gates swing round, and fall into place.
        *(Note(0.08 + 0.05 * degree, degree, seconds=0.07, loudness=0.16, rumble=0.4) for degree in range(4)),
        Note(start=0.3, degree=-2, seconds=0.22, loudness=0.3, rumble=0.2),
    ),
    "gate": (
        Note(start=0, degree=1, seconds=0.2, loudness=0.2, rumble=0.15),
        Note(start=0, degree=9, seconds=0.28, loudness=0.12),
        Note(start=0.07, degree=8, seconds=0.16, loudness=0.08),
    ),
    "roar": (
        Note(start=0, degree=-6, seconds=0.3, loudness=0.26, slide=3, rumble=0.5),
        Note(start=0.14, degree=-2, seconds=0.75, loudness=0.32, slide=-1.4, rumble=0.45),
    ),
    **_hoofbeats(),
    "caught": (
        Note(start=0, degree=-1, seconds=0.3, loudness=0.4, slide=-5, rumble=0.6),
        *(
            Note(0.2 + 0.14 * index, degree, seconds=0.4, loudness=0.22)
            for index, degree in enumerate([0, -2, -5])
        ),
    ),
    "no way out": _arpeggio([2, 1, -1], gap=0.2, seconds=0.3, loudness=0.2, slide=-0.3),
    **_scale("tune", range(10), seconds=0.85, loudness=0.1),
    **_scale("bass", range(-5, 0), seconds=0.95, loudness=0.14),
    "cleared": _arpeggio([5, 7, 8, 10], gap=0.085, seconds=0.5, loudness=0.2),
    "time up": _arpeggio([4, 2, -1], gap=0.17, seconds=0.45, loudness=0.25),
}


def wav(name: str) -> BytesIO:
    """Return a sound as a WAV file in memory."""
    whole_samples = [round(sample * _LOUDEST_SAMPLE) for sample in samples(SOUNDS[name])]
    frames = array("h", whole_samples).tobytes()
    # PulseAudio never starts a sound that is too short to fill its buffer, so each is padded to a second.
    frames = frames.ljust(_BYTES_PER_SAMPLE * SAMPLE_RATE, b"\0")
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(_BYTES_PER_SAMPLE)
        writer.setframerate(SAMPLE_RATE)
        writer.writeframes(frames)
    file.seek(0)
    return file


def samples(notes: Sound) -> list[float]:
    """Return the notes mixed together, as samples from -1 to 1."""
    seconds = max(note.start + note.seconds for note in notes)
    mixed = [0.0] * (1 + int(SAMPLE_RATE * seconds))
    for note in notes:
        _mix_in(note, mixed)
    return mixed


def _mix_in(note: Note, mixed: list[float]) -> None:
    first = int(note.start * SAMPLE_RATE)
    count = int(note.seconds * SAMPLE_RATE)
    attack_samples = _ATTACK_SECONDS * SAMPLE_RATE
    slide_per_sample = 2 ** (note.slide / SAMPLE_RATE)
    phase = 0.0
    phase_step = tau * _frequency(note.degree) / SAMPLE_RATE
    noise = _noise(note, count)
    for index in range(count):
        # The envelope rises from silence and returns to it exactly, so that neither end clicks.
        progress = index / count
        envelope = min(1.0, index / attack_samples) * exp(-_DECAY * progress) * (1 - progress)
        tone = sin(phase) + _OVERTONE * envelope * sin(2 * phase)
        if noise:
            tone += note.rumble * (noise[index] - tone)
        mixed[first + index] += note.loudness * envelope * tone
        phase += phase_step
        phase_step *= slide_per_sample


def _noise(note: Note, count: int) -> list[float]:
    """Return so many samples of noise at about the note's pitch, or none if the note has no rumble."""
    if not note.rumble:
        return []
    random = Random(note.degree)  # The seed makes a sound the same each time.
    glide_length = max(1, round(SAMPLE_RATE / (_RUMBLE_RATE * _frequency(note.degree))))
    noise = [0.0]
    while len(noise) < count:
        level = noise[-1]
        change = random.uniform(-1, 1) - level
        noise += [level + change * step / glide_length for step in range(1, glide_length + 1)]
    return noise


def _frequency(degree: int) -> float:
    """Return the pitch of a degree of the scale, in hertz."""
    octave, degree_in_octave = divmod(degree, len(_PENTATONIC))
    return _MIDDLE_C * 2 ** (octave + _PENTATONIC[degree_in_octave] / _SEMITONES_PER_OCTAVE)
